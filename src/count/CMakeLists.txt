accrue_add_part(count SOURCES
  ranges.cpp row_buffer.cpp saving.cpp
  storage/growing_array.cpp storage/saved_index.cpp storage/section.cpp storage/string_table.cpp
  storage/whole_input.cpp
  symbols/alphabet.cpp symbols/digit_kernels.cpp symbols/digit_level.cpp
  symbols/distinct_symbols.cpp symbols/index.cpp symbols/index_parts.cpp
  symbols/wavelet_matrix.cpp
  text/text.cpp text/text_data.cpp text/text_queries.cpp
  genome/base_kernels.cpp genome/fasta_reader.cpp genome/genome.cpp genome/genome_data.cpp
  genome/packed_bases.cpp genome/sequence_list.cpp
  tables/bases_table.cpp tables/interval_parser.cpp tables/interval_source.cpp
  tables/nuc_table.cpp tables/plot.cpp tables/table_stream.cpp
  USES files
  LINKS PkgConfig::accrue_libutf8proc PkgConfig::accrue_libxxhash)

# GCC would pair the two ranks of a query in one vector, which costs more than it saves.
set_source_files_properties(symbols/digit_kernels.cpp
  PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
