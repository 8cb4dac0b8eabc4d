target_sources(accrue PRIVATE input_file.cpp output_file.cpp text.cpp text_reader.cpp)
