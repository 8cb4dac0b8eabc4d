target_sources(accrue_commands PRIVATE
  bases.cpp group.cpp index.cpp islands.cpp kmers.cpp nuc.cpp signal.cpp table_options.cpp text.cpp)
