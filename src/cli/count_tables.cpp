// The count commands that print a table of a genome or of tracks.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <ranges>
#include <system_error>

#include "accrue/count/tables.hpp"
#include "accrue/error.hpp"
#include "cli/count.hpp"
#include "cli/terminal.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

struct GenomeFile {
  void declare(Options& options, const char* name = "FASTA", const char* value = "") {
    options.text(name, value, "The sequences: FASTA, 2bit or a saved index", path).required();
    declare_naming(options, naming);
  }
  [[nodiscard]] count::Genome read(const Invocation& call,
                                   const std::string& intervals = {}) const {
    check_inputs(call, {path}, intervals);
    return count::Genome::read(path, naming, call.execution());
  }

  std::string path;
  count::Naming naming = count::Naming::kFirstWord;
};

/// A command that prints a row for each interval.
class IntervalTable : public Action {
 public:
  [[nodiscard]] io::Formats formats() const override { return count::table_extensions(); }

 protected:
  void declare_intervals(Options& options) {
    options.add(
        "--bed", "FILE",
        "The intervals: BED, GFF, GTF, VCF, interval_list, or a table (default: each sequence)",
        intervals_.file, [](const Option&, std::string_view typed) {
          if (typed.empty()) throw InputError("--bed needs the name of a file");
          return std::filesystem::path(typed);
        });
    declare_records(options, intervals_);
    options.number("--window", "N", "Use windows of N bases instead", windows_.size, {1});
    options.number("--step", "N", "Start a window every N bases (default: the window's length)",
                   windows_.step, {1});
    options.text("--region", "REGION", "Use one such as chr1:1,001-2,000 instead; may be repeated",
                 intervals_.regions);
    options.flag("--keep", "Print the file's other columns after the end", intervals_.keep);
    options.flag("--split", "Take only the blocks of BED12, such as exons (the default)",
                 says_split_);
    options.flag("--no-split", "Take the whole span of BED12, with the gaps between its blocks",
                 intervals_.split, false);
    options.flag("--stranded", "Take the reverse complement on the strand -", intervals_.stranded);
    options.flag("--skip-bad", "Give a row of NA to an interval that is not inside a sequence",
                 intervals_.skip_bad);
    options.excludes(intervals_.file, windows_.size, windows_.step, intervals_.regions);
    options.excludes(intervals_.regions, windows_.size, windows_.step, intervals_.one_based);
    options.excludes(windows_.size, intervals_.one_based);
    options.excludes(intervals_.group_by, intervals_.keep);
    options.needs(intervals_.feature, intervals_.file);
    options.needs(intervals_.group_by, intervals_.file);
    options.excludes(says_split_, intervals_.split);
    options.needs(windows_.step, windows_.size);
  }

  [[nodiscard]] const count::Intervals& intervals() {
    if (windows_.size > 0) intervals_.windows = windows_;
    return intervals_;
  }

  count::Intervals intervals_;
  count::Windows windows_;
  bool says_split_ = false;
};

/// One that can also print a single column, as bedGraph or bigWig.
class ColumnTable : public IntervalTable {
 public:
  [[nodiscard]] io::Formats formats() const override { return count::table_extensions(true); }
  [[nodiscard]] Help output_help() const override {
    return "Write to this file, whole or not at all; .gz is gzip, and .bw with --bedgraph is "
           "bigWig";
  }

 protected:
  void declare_column(Options& options, std::string& bedgraph, const auto& names) {
    declare_intervals(options);
    options.choice<std::string>("--bedgraph", "COLUMN", "Print only this column, as bedGraph",
                                bedgraph, names);
    options.excludes(bedgraph, intervals_.keep);
  }

  [[nodiscard]] static bool writes_bigwig(const Invocation& call, const std::string& bedgraph) {
    const bool is_bigwig = count::names_bigwig(call.output_name());
    const std::string_view format =
        io::format_named(call.output_name(), count::table_extensions(true));
    if (!bedgraph.empty() || std::ranges::count(count::table_extensions(), format) > 0)
      return is_bigwig;
    throw InputError(fmt::format("a {} holds one column, which --bedgraph must name",
                                 is_bigwig ? "bigWig" : "bedGraph"));
  }
};

class SumSignal : public ColumnTable {
 public:
  void declare(Options& options) override {
    options
        .text("TRACK", "",
              "bigWig, bedGraph, wiggle or a saved index; several give a column of means each",
              tracks_.paths)
        .required();
    options.text("--stat", "LIST",
                 "The columns of each track, with commas: length, covered, sum, mean0, mean, min, "
                 "max, std",
                 statistics_);
    options.text("--labels", "LIST", "What the heading calls the tracks, with commas", labels_);
    declare_column(options, wanted_.bedgraph, count::kStatisticNames);
    declare_track(options, tracks_.sizes, tracks_.options);
    options.flag("--ucsc", "Print what bigWigAverageOverBed does", wanted_.as_ucsc);
    options.excludes(wanted_.as_ucsc, wanted_.bedgraph, intervals_.keep, statistics_, labels_);
    options.excludes(wanted_.bedgraph, statistics_, labels_);
  }

  Exit run(Invocation& call) override {
    for (const std::string& name : items_of(statistics_))
      wanted_.statistics.push_back(statistic_named(name));
    wanted_.labels = items_of(labels_);
    wanted_.as_bigwig = writes_bigwig(call, wanted_.bedgraph);
    check_inputs(call, tracks_.paths, intervals_.file.string());
    runtime::MemoryBudget held(call.execution(), "holding these tracks");
    const std::vector<count::Track> tracks = tracks_.read(call, held);
    if (count::write_signal(tracks, intervals(), call.out(), wanted_,
                            call.execution_while_printing()) > 0) {
      call.out().flush();
      call.note(
          "a row ends at NA where the length of its sequence is not known; give the lengths with "
          "--sizes");
    }
    return Exit::kDone;
  }

 private:
  static std::vector<std::string> items_of(const std::vector<std::string>& lists) {
    std::vector<std::string> items;
    for (const std::string& list : lists) {
      for (const std::string_view item : io::split(list, ',')) items.emplace_back(io::trim(item));
    }
    return items;
  }

  static count::Statistic statistic_named(std::string_view name) {
    const auto* found = std::ranges::find(count::kStatisticNames, io::to_lower(name));
    if (found != count::kStatisticNames.end())
      return static_cast<count::Statistic>(found - count::kStatisticNames.begin());
    throw InputError(fmt::format("--stat has no {}; there are {}", runtime::quoted(name),
                                 fmt::join(count::kStatisticNames, ", ")));
  }

  TrackFiles tracks_;
  /// As they were typed.
  std::vector<std::string> statistics_;
  std::vector<std::string> labels_;
  count::SignalOptions wanted_;
};

class CountBases : public ColumnTable {
 public:
  void declare(Options& options) override {
    const auto columns =
        count::kCompositionColumns | std::views::transform(&count::CompositionColumn::name);
    genome_.declare(options);
    declare_column(options, wanted_.bedgraph, columns);
    options.text("--plot", "FILE.svg", "Also draw a column along each sequence", plot_);
    options.choice<std::string>("--plot-column", "COLUMN",
                                "The column to draw (default: that of --bedgraph, or gc)",
                                wanted_.plot_column, columns);
    options.flag("--gc-counter", "With --window, print what HMMcopy's gcCounter does",
                 as_gc_counter_);
    options.needs(wanted_.plot_column, plot_);
    options.excludes(as_gc_counter_, windows_.step, wanted_.bedgraph, plot_);
    options.needs(as_gc_counter_, windows_.size);
  }
  [[nodiscard]] io::Formats formats() const override {
    return as_gc_counter_ ? io::Formats{"*", ".wig"} : ColumnTable::formats();
  }

  Exit run(Invocation& call) override {
    wanted_.as_bigwig = !as_gc_counter_ && writes_bigwig(call, wanted_.bedgraph);
    wanted_.plot = plot_.value_or("");
    // Refuse a bad path before the genome is read. A named pipe can be opened only once.
    if (std::error_code unknown; plot_ && !is_fifo(std::filesystem::status(*plot_, unknown))) {
      const io::OutputFile trial(*plot_, {".svg"}, call.execution());
    }
    const count::Genome genome = genome_.read(call, intervals_.file.string());
    if (plot_) catch_interrupts();
    if (as_gc_counter_) {
      count::write_gc_counter(genome, windows_.size, call.out(), call.execution_while_printing());
    } else {
      count::write_bases(genome, intervals(), call.out(), wanted_, call.execution_while_printing());
    }
    return Exit::kDone;
  }

 private:
  GenomeFile genome_;
  count::BasesOptions wanted_;
  std::optional<std::string> plot_;
  bool as_gc_counter_ = false;
};

class CountKmers : public IntervalTable {
 public:
  void declare(Options& options) override {
    genome_.declare(options);
    options
        .number("-k", "K", "The letters in a k-mer, from 1 to 8", wanted_.kmers.k,
                {1, count::Kmers::kLongest})
        .required();
    declare_intervals(options);
    options.flag("--canonical", "Count a k-mer together with its reverse complement",
                 wanted_.kmers.canonical);
    options.flag("--total", "Print one row, the sum over all the intervals", wanted_.total);
  }

  Exit run(Invocation& call) override {
    const count::Genome genome = genome_.read(call, intervals_.file.string());
    count::write_kmers(genome, intervals(), call.out(), wanted_, call.execution_while_printing());
    return Exit::kDone;
  }

 private:
  GenomeFile genome_;
  count::KmerOptions wanted_;
};

class FindIslands : public Action {
 public:
  void declare(Options& options) override { genome_.declare(options); }
  [[nodiscard]] io::Formats formats() const override { return count::table_extensions(); }

  Exit run(Invocation& call) override {
    const count::Genome genome = genome_.read(call);
    count::write_islands(genome, call.out(), call.execution_while_printing());
    return Exit::kDone;
  }

 private:
  GenomeFile genome_;
};

class CountNuc : public Action {
 public:
  void declare(Options& options) override {
    genome_.declare(options, "-fi", "FASTA");
    options.text("-bed", "FILE", "The intervals: BED, GFF, GTF or VCF", bed_).required();
    options.flag("-s", "Reverse-complement the intervals on the strand -", wanted_.stranded);
    options.flag("-seq", "Print each interval's sequence", wanted_.print_sequence);
    options.text("-pattern", "LETTERS", "Count the matches of these letters, overlapping ones too",
                 pattern_);
    options.flag("-C", "Ignore case in -pattern", wanted_.ignore_case);
  }
  [[nodiscard]] io::Formats formats() const override { return count::table_extensions(); }

  Exit run(Invocation& call) override {
    if (pattern_ == "") throw InputError("-pattern needs at least one letter");
    wanted_.pattern = pattern_.value_or("");
    if (bed_ == "stdin") bed_ = "-";
    const count::Genome genome = genome_.read(call, bed_);
    count::write_nuc(genome, bed_, call.out(), wanted_, call.execution_while_printing());
    return Exit::kDone;
  }

 private:
  GenomeFile genome_;
  std::string bed_;
  std::optional<std::string> pattern_;
  count::NucOptions wanted_;
};

}  // namespace

Command count_signal_command() {
  return command<SumSignal>(
      "signal", "Sum coverage, conservation or any other track over intervals, exactly",
      "accrue count signal examples/coverage.bedGraph --bed examples/peaks.bed");
}

Command count_bases_command() {
  return command<CountBases>(
      "bases", "Tabulate GC, skew, CpG and masking over intervals or windows",
      "accrue count bases examples/genome.fa --window 200 --plot gc.svg >gc.tsv");
}

Command count_kmers_command() {
  return command<CountKmers>(
      "kmers", "Count each k-mer in intervals or windows",
      "accrue count kmers examples/genome.fa -k 3 --bed examples/peaks.bed --total");
}

Command count_islands_command() {
  return command<FindIslands>("islands", "Find the CpG islands, as UCSC's track defines them",
                              "accrue count islands examples/genome.fa");
}

Command count_nuc_command() {
  return command<CountNuc>(
      "nuc", "Print what `bedtools nuc` prints, from the same flags",
      "accrue count nuc -fi examples/genome.fa -bed examples/peaks.bed -s -seq");
}

}  // namespace accrue::cli
