#include "accrue/count/coverage.hpp"
#include "accrue/count/tables.hpp"
#include "cli/count.hpp"

namespace accrue::cli {
namespace {

class CountCoverage : public Action {
 public:
  void declare(Options& options) override {
    options.text("-i", "READS", "The reads or fragments, in any order: BED, GFF or VCF", reads_)
        .required();
    options.text("-g", "SIZES", "The sequences and their lengths: chrom.sizes or .fai", sizes_)
        .required();
    options.flag("-bg", "Print bedGraph of the bases that are covered", only_covered_);
    options.flag("-bga", "Print bedGraph of all the bases, with 0 where there is no read",
                 wanted_.with_zeros);
    options.real("-scale", "X", "Multiply each depth by this", wanted_.scale,
                 {-kLargestScale, kLargestScale});
    options.choice<count::Strand>("-strand", "STRAND", "Count only the reads on this strand",
                                  wanted_.strand, std::array{"+", "-"});
    options.flag("-split", "Count only the blocks of BED12", splits_);
    options.flag("-5", "Count only the 5' end of each read", takes_five_prime_);
    options.flag("-3", "Count only the 3' end of each read", takes_three_prime_);
    options.refuse("-ibam", "BAM",
                   "Not offered; pipe BAM to -i - from `bedtools bamtobed -i FILE`");
    options.one_of(only_covered_, wanted_.with_zeros);
    options.excludes(splits_, takes_five_prime_, takes_three_prime_);
    options.excludes(takes_five_prime_, takes_three_prime_);
  }
  [[nodiscard]] io::Formats formats() const override { return count::table_extensions(true); }
  [[nodiscard]] Help output_help() const override {
    return "Write to this file, whole or not at all; .gz is gzip, and .bw is bigWig";
  }

  Exit run(Invocation& call) override {
    if (reads_ == "stdin") reads_ = "-";
    if (splits_) wanted_.part = count::ReadPart::kBlocks;
    if (takes_five_prime_) wanted_.part = count::ReadPart::kFivePrime;
    if (takes_three_prime_) wanted_.part = count::ReadPart::kThreePrime;
    check_inputs(call, {sizes_}, reads_);
    const Execution& execution = call.execution_while_printing();
    const count::Sizes sizes = count::read_sizes(sizes_, execution);
    if (count::names_bigwig(call.output_name())) {
      count::write_bigwig(count::coverage({.file = reads_}, sizes, wanted_, execution), call.out(),
                          execution);
    } else {
      count::write_coverage({.file = reads_}, sizes, call.out(), wanted_, execution);
    }
    return Exit::kDone;
  }

 private:
  /// With it, no depth passes the largest float.
  static constexpr double kLargestScale = 1e18;

  std::string reads_;
  std::string sizes_;
  count::CoverageOptions wanted_;
  bool only_covered_ = false;
  bool splits_ = false;
  bool takes_five_prime_ = false;
  bool takes_three_prime_ = false;
};

}  // namespace

Command count_coverage_command() {
  return command<CountCoverage>(
      "coverage", "Count the reads over each base, as `bedtools genomecov` does",
      "accrue count coverage -i examples/reads.bed -g examples/genome.sizes -bg");
}

}  // namespace accrue::cli
