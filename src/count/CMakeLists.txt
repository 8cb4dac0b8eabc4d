target_sources(accrue PRIVATE
  growing_array.cpp index_file.cpp ranges.cpp section.cpp whole_input.cpp
  alphabet.cpp digit_kernels.cpp digit_level.cpp distinct_symbols.cpp index.cpp index_parts.cpp
  wavelet_matrix.cpp)
