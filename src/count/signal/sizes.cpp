// Reads chrom.sizes and .fai.
#include "accrue/count/track.hpp"
#include "io/files/open_input.hpp"
#include "io/table_reader.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

struct SizesFormat final : io::TableFormat {
  bool is_remark(std::string_view line) override { return line.front() == '#'; }
  bool take_heading(const io::Row& row) override {
    return row.size() >= 2 && !row.trimmed(1).empty() && !io::parse_number<double>(row.trimmed(1));
  }
  bool take_record(const io::Row& row) override {
    const auto length = row.size() >= 2 ? row.whole_number(1) : std::nullopt;
    if (!length || row.trimmed(0).empty()) {
      throw io::BadRow("each line needs a name and then a length, and " +
                       runtime::quoted(row.line()) + " has not");
    }
    size = {std::string(row.trimmed(0)), *length};
    return true;
  }
  [[nodiscard]] bool may_start_empty() const override { return false; }

  SequenceSize size;
};

}  // namespace

std::vector<SequenceSize> read_sizes(const std::filesystem::path& path,
                                     const Execution& execution) {
  runtime::Job job(execution, "holding these sizes");
  SizesFormat format;
  io::TableReader table(io::open_input(path, execution), io::TableReader::Style::kAny, format, job);
  std::vector<SequenceSize> sizes;
  while (table.next()) {
    job.budget().acquire(2 * (sizeof(SequenceSize) + format.size.name.size()));
    sizes.push_back(format.size);
  }
  if (sizes.empty()) throw InputError(table.text().name() + ": there is no size in it");
  return sizes;
}

}  // namespace accrue::count
