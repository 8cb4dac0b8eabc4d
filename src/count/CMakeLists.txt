accrue_add_part(count_core
  SOURCES row_buffer.cpp
          symbols/alphabet.cpp symbols/digit_kernels.cpp
          symbols/index.cpp symbols/wavelet_matrix.cpp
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
          storage/binary_file.cpp storage/saved_index.cpp storage/string_table.cpp
          text/text.cpp text/text_queries.cpp
          genome/fasta_reader.cpp genome/genome.cpp genome/islands.cpp genome/sequences.cpp
          genome/two_bit_reader.cpp
          track/bigwig_reader.cpp track/bigwig_writer.cpp track/item_table.cpp
          track/signal_sums.cpp track/sizes.cpp track/text_track.cpp track/totals.cpp
          track/track.cpp track/track_rows.cpp
          coverage/coverage.cpp coverage/position_queue.cpp
          intervals/columns.cpp intervals/groups.cpp intervals/interval_layout.cpp
          intervals/interval_parser.cpp intervals/interval_source.cpp intervals/read_regions.cpp
          tables/bases_table.cpp tables/kmers.cpp tables/nuc_table.cpp tables/plot.cpp
          tables/signal_table.cpp tables/table_stream.cpp tables/track_set.cpp
          matrix/binned_rows.cpp matrix/heat_map.cpp matrix/matrix.cpp
  USES count_core files sums
  LINKS PkgConfig::accrue_libdeflate PkgConfig::accrue_libutf8proc PkgConfig::accrue_libxxhash)
