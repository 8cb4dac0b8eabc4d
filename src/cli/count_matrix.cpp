#include "accrue/count/matrix.hpp"
#include "cli/count.hpp"
#include "cli/terminal.hpp"

namespace accrue::cli {
namespace {

/// The flags and their defaults are those of deepTools' computeMatrix.
template <bool kScalesRegions>
class CountMatrix : public Action {
 public:
  void declare(Options& options) override {
    count::Bins& bins = wanted_.bins;
    options
        .text("-S,--scoreFileName", "TRACK...", "bigWig, bedGraph, wiggle or saved indexes",
              tracks_.paths)
        .as_list()
        .required();
    options
        .text("-R,--regionsFileName", "FILE...",
              "The regions, as BED or GTF; each file is a group of rows", regions_)
        .as_list()
        .required();
    options
        .text("-o,-out,--outFileName,--output", "FILE.gz",
              "The matrix, for plotHeatmap and plotProfile", path_)
        .required();
    options.number("-b,--upstream,--beforeRegionStartLength", "N",
                   kScalesRegions ? "The bases before each region (default: 0)"
                                  : "The bases before the point (default: 500)",
                   bins.before);
    options.number("-a,--downstream,--afterRegionStartLength", "N",
                   kScalesRegions ? "The bases after each region (default: 0)"
                                  : "The bases after the point (default: 1500)",
                   bins.after);
    if (kScalesRegions) {
      options.number("-m,--regionBodyLength", "N", "Scale each region to N bases (default: 1000)",
                     bins.body, {1});
    } else {
      options.choice<count::ReferencePoint>("--referencePoint", "POINT",
                                            "Its start, end or middle (default: TSS)", bins.point,
                                            count::kReferencePointNames);
    }
    options.number("-bs,--binSize", "N", "The bases in a bin (default: 10)", bins.size, {1});
    options.choice<count::BinStatistic>("--averageTypeBins", "STATISTIC",
                                        "What a bin holds (default: mean)", bins.statistic,
                                        count::kBinStatisticNames);
    options.flag("--missingDataAsZero", "Count a base that has no value as 0",
                 bins.missing_as_zero);
    options.flag("--skipZeros", "Leave out the rows that have only 0 and nan", wanted_.skip_zeros);
    options
        .text("--samplesLabel", "LABEL...", "One for each track (default: its file's name)",
              wanted_.labels)
        .as_list();
    options.text("--outFileNameMatrix", "FILE", "Also write the numbers alone, as a table",
                 wanted_.table);
    options.text("--plot", "FILE.svg", "Also draw the mean profiles and the heat maps",
                 wanted_.plot);
    declare_records(options, records_);
    declare_track(options, tracks_.sizes, tracks_.options);
    options.text("-p,--numberOfProcessors", "N", "Has no effect; see --threads", processors_);
    options.refuse("-bl,--blackListFileName", "FILE",
                   "Not offered; filter the regions with `bedtools intersect -v`");
  }

  Exit run(Invocation& call) override {
    std::ignore = wanted_.bins.count();
    std::vector<std::string> inputs = tracks_.paths;
    std::vector<count::Intervals> groups;
    for (const std::string& file : regions_) {
      inputs.push_back(file);
      groups.emplace_back(records_).file = file;
    }
    check_inputs(call, inputs, "");
    catch_interrupts();
    runtime::MemoryBudget held(call.execution(), "holding these tracks");
    count::write_matrix(tracks_.read(call, held), groups, path_, wanted_, call.execution());
    return Exit::kDone;
  }

 private:
  TrackFiles tracks_;
  std::vector<std::string> regions_;
  /// deepTools too goes on past a region on a sequence that the tracks lack.
  count::Intervals records_{.skip_bad = true};
  std::string path_;
  count::MatrixOptions wanted_{kScalesRegions ? count::Bins{.body = 1000}
                                              : count::Bins{.before = 500, .after = 1500}};
  std::string processors_;
};

}  // namespace

Command count_matrix_command() {
  constexpr const char* kAroundPoints =
      "accrue count matrix reference-point -S examples/coverage.bedGraph -R examples/peaks.bed -o "
      "peaks.mat.gz";
  return {.name = "matrix",
          .summary = "Bin tracks along regions for a heat map, as deepTools' computeMatrix does",
          .example = kAroundPoints,
          .subcommands = {
              command<CountMatrix<false>>(
                  "reference-point", "Bin the bases around the start, end or middle of each region",
                  kAroundPoints),
              command<CountMatrix<true>>(
                  "scale-regions", "Stretch each region to one length, and bin it with its flanks",
                  "accrue count matrix scale-regions -S examples/coverage.bedGraph -R "
                  "examples/peaks.bed -o peaks.mat.gz")}};
}

}  // namespace accrue::cli
