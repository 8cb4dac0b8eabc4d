# host_headers(TARGET FOLDER HEADER) makes an imported library of the host's FOLDER of headers.
# The folder is linked into the build, so that the host's C library stays off the include path.
function(host_headers target folder header)
  find_path(ACCRUE_HOST_${folder} ${folder}/${header} PATHS /usr/include /usr/local/include
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/host)
  file(CREATE_LINK ${ACCRUE_HOST_${folder}}/${folder} ${CMAKE_BINARY_DIR}/host/${folder} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${CMAKE_BINARY_DIR}/host)
endfunction()
