accrue_add_part(count_core
  SOURCES ranges.cpp row_buffer.cpp
          storage/growing_array.cpp storage/section.cpp
          symbols/alphabet.cpp symbols/digit_kernels.cpp symbols/digit_level.cpp
          symbols/distinct_symbols.cpp symbols/index.cpp symbols/index_parts.cpp
          symbols/wavelet_matrix.cpp
          genome/base_kernels.cpp genome/packed_bases.cpp
  USES io)
# GCC would pair the two ranks of a query in one vector, which costs more than it saves.
set_source_files_properties(symbols/digit_kernels.cpp
  PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
if(ACCRUE_CORE_ONLY)
  return()
endif()

accrue_add_part(count
  SOURCES saving.cpp
          storage/binary_file.cpp storage/mapped_file.cpp storage/saved_index.cpp
          storage/string_table.cpp storage/whole_input.cpp
          text/text.cpp text/text_data.cpp text/text_queries.cpp
          genome/fasta_reader.cpp genome/genome.cpp genome/genome_data.cpp genome/sequence_list.cpp
          genome/two_bit_reader.cpp words/islands.cpp words/kmer_counter.cpp
          signal/bigwig_file.cpp signal/bigwig_reader.cpp signal/bigwig_writer.cpp
          signal/item_table.cpp signal/row_spool.cpp signal/signal_sums.cpp signal/sizes.cpp
          signal/size_list.cpp signal/text_track.cpp signal/track.cpp signal/track_data.cpp
          signal/track_parser.cpp signal/track_rows.cpp
          intervals/blocks.cpp intervals/chosen_intervals.cpp
          intervals/annotations.cpp intervals/interval_columns.cpp intervals/interval_parser.cpp
          intervals/interval_source.cpp intervals/regions.cpp intervals/sequence_finder.cpp
          tables/bases_table.cpp tables/bigwig_column.cpp tables/gc_counter.cpp
          tables/kmer_table.cpp tables/nuc_table.cpp tables/plot.cpp tables/signal_table.cpp tables/table_stream.cpp
  USES count_core files
  LINKS PkgConfig::accrue_libdeflate PkgConfig::accrue_libutf8proc PkgConfig::accrue_libxxhash)
