accrue_add_part(io
  SOURCES input.cpp table_reader.cpp text.cpp text_reader.cpp
  USES runtime)
if(ACCRUE_CORE_ONLY OR accrue_engines STREQUAL "sums")
  return()
endif()

accrue_add_part(files
  SOURCES files/job_files.cpp
          files/open_input.cpp files/output_file.cpp files/scratch_file.cpp files/unpack.cpp
  USES io platform
  LINKS PkgConfig::accrue_zlib PkgConfig::accrue_libdeflate PkgConfig::accrue_libarchive)

if(life IN_LIST accrue_engines OR tile IN_LIST accrue_engines)
  accrue_add_part(checkpoints
    SOURCES files/checkpoint_file.cpp files/long_job.cpp
    USES files
    LINKS PkgConfig::accrue_libxxhash)
endif()
