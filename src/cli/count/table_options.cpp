#include "cli/count/table_options.hpp"

#include "accrue/error.hpp"
#include "cli/count/group.hpp"
#include "cli/interrupt.hpp"

namespace accrue::cli {

Option table_output_option() {
  return {
      "-o,--output", "FILE",
      "Write to this file, whole or not at all; .gz is gzip, and .bw with --bedgraph is bigWig"};
}

std::vector<Option> with_table_options(std::vector<Option> first, const std::vector<Option>& last) {
  first.insert(
      first.end(),
      {{"--bed", "FILE",
        "The intervals: BED, GFF, GTF, VCF, interval_list, or a table (default: each sequence)"},
       {"--one-based", "", "Take the starts of BED or of a table to count from 1"},
       {"--window", "N", "Use windows of N bases instead"},
       {"--step", "N", "Start a window every N bases (default: the window's length)"},
       {.names = "--region",
        .value = "REGION",
        .help = "Use one such as chr1:1,001-2,000 instead; may be repeated",
        .repeats = true},
       {"--keep", "", "Print the file's other columns after the end"},
       {"--split", "", "Take only the blocks of BED12, such as exons (the default)"},
       {"--no-split", "", "Take the whole span of BED12, with the gaps between its blocks"},
       {"--stranded", "", "Take the reverse complement on the strand -"},
       {"--skip-bad", "", "Give a row of NA to an interval that is not inside a sequence"},
       table_output_option()});
  first.insert(first.end(), last.begin(), last.end());
  return first;
}

count::Intervals intervals_of(const Invocation& call, const std::vector<std::string>& inputs) {
  for (const char* other : {"--window", "--step", "--region"}) call.forbid_both("--bed", other);
  for (const char* other : {"--window", "--step", "--one-based"})
    call.forbid_both("--region", other);
  call.forbid_both("--window", "--one-based");
  call.forbid_both("--split", "--no-split");
  if (call.has("--step") && !call.has("--window")) throw InputError("--step needs --window");
  if (call.has("--bed") && call.text("--bed").empty())
    throw InputError("--bed needs the name of a file");
  for (const std::string& input : inputs) {
    io::note_input(input, call.execution());
    if (call.has("--bed")) check_inputs(call, input, call.text("--bed"));
  }
  return {.file = call.text("--bed"),
          .windows = call.has("--window")
                         ? std::optional(count::Windows{*call.number("--window", 1),
                                                        call.number("--step", 1).value_or(0)})
                         : std::nullopt,
          .regions = call.texts("--region"),
          .one_based = call.has("--one-based"),
          .skip_bad = call.has("--skip-bad"),
          .keep = call.has("--keep"),
          .split = !call.has("--no-split"),
          .stranded = call.has("--stranded")};
}

TableOutput::TableOutput(Invocation& call) : call_(call) {
  const std::string path = call.text("--output", "-");
  if (path == "-") return;
  catch_interrupts();
  if (call.has("--gc-counter")) {
    file_.emplace(path, io::Formats{"*", ".wig"}, call.execution());
    return;
  }
  is_bigwig_ = count::names_bigwig(path);
  if (is_bigwig_ && !call.has("--bedgraph"))
    throw InputError("a bigWig holds one column, which --bedgraph must name");
  file_.emplace(path, count::table_extensions(call.has("--bedgraph")), call.execution());
}

std::ostream& TableOutput::stream() { return file_ ? file_->stream() : call_.out(); }

Execution TableOutput::execution() const {
  return file_ ? call_.execution() : while_printing(call_);
}

void TableOutput::commit() {
  if (file_) file_->commit();
}

}  // namespace accrue::cli
