#include "practice/text/figures.hpp"

#include <algorithm>

#include "accrue/prefix/prefix_sum.hpp"

namespace accrue::practice {
namespace {

Entry label(std::int64_t at) { return {at == kGap ? ": " : fmt::format(" {} ", at), Tint::kFaint}; }

Table labels_of(const std::vector<std::int64_t>& positions, std::string corner) {
  Table table{{Entry{std::move(corner), Tint::kFaint}}};
  for (const std::int64_t at : positions) table.back().push_back(label(at));
  return table;
}

Table figure_around(const Grid& grid, Box box, std::int64_t first, const EntryAt& entry) {
  return numbered_grid(positions_to_show(first, grid.rows, {box.rows.begin, box.rows.end}),
                       positions_to_show(first, grid.columns, {box.columns.begin, box.columns.end}),
                       entry);
}

/// `at` counts from 1.
bool is_inside(std::int64_t at, Range range) { return range.begin < at && at <= range.end; }

}  // namespace

Entry bracketed(const std::string& text, bool marked) {
  return marked ? Entry{'(' + text + ')', Tint::kYellow} : Entry{text + ' '};
}

Entry signed_entry(std::int64_t number, int sign) {
  if (sign == 0) return {fmt::format("{} ", number)};
  return {fmt::format("{}[{}]", sign > 0 ? '+' : '-', number),
          sign > 0 ? Tint::kGreen : Tint::kRed};
}

int sign_at(std::int64_t at, Range range) {
  return static_cast<int>(at == range.end) - static_cast<int>(at == range.begin);
}

Table labelled_rows(std::initializer_list<std::string_view> labels,
                    const std::vector<std::int64_t>& positions, const EntryAt& entry) {
  Table table = labels_of(positions, "i");
  for (const std::string_view name : labels) {
    const std::int64_t row = std::ssize(table) - 1;
    table.push_back({{std::string(name)}});
    for (const std::int64_t at : positions) {
      table.back().push_back(at == kGap ? label(kGap) : entry(row, at));
    }
  }
  return table;
}

Table numbered_grid(const std::vector<std::int64_t>& rows, const std::vector<std::int64_t>& columns,
                    const EntryAt& entry) {
  Table table = labels_of(columns, "");
  for (const std::int64_t row : rows) {
    table.push_back({label(row)});
    for (const std::int64_t column : columns) {
      table.back().push_back(row == kGap || column == kGap ? label(kGap) : entry(row, column));
    }
  }
  return table;
}

Table totals_figure(const Numbers& values, Range range) {
  const PrefixSum<std::int64_t> totals(values);
  return labelled_rows({"A[i]", "P[i]"},
                       positions_to_show(0, totals.size(), {range.begin, range.end}),
                       [&](std::int64_t row, std::int64_t at) -> Entry {
                         if (row == 1) return signed_entry(totals.sum({0, at}), sign_at(at, range));
                         if (at == 0) return {};
                         return bracketed(std::to_string(values[at - 1]), is_inside(at, range));
                       });
}

Table box_figure(const Grid& grid, Box box,
                 const std::function<std::string(std::int64_t, std::int64_t)>& cell) {
  return figure_around(grid, box, 1, [&](std::int64_t row, std::int64_t column) {
    return bracketed(cell(row - 1, column - 1),
                     is_inside(row, box.rows) && is_inside(column, box.columns));
  });
}

Table corners_figure(const Grid& grid, Box box, const SumAt& sum) {
  return figure_around(grid, box, 0, [&](std::int64_t row, std::int64_t column) {
    return signed_entry(sum(row, column), sign_at(row, box.rows) * sign_at(column, box.columns));
  });
}

void show_four_corners(Box box, const SumAt& sum, std::string_view noun, Page& page) {
  const auto [top, bottom] = box.rows;
  const auto [left, right] = box.columns;
  page.show("+---+---+\n| A | B |\n+---+---+\n| C | D |\n+---+---+");
  std::vector<std::pair<std::string, Words>> terms;
  std::size_t width = 0;
  std::int64_t total = 0;
  const auto term = [&](char sign, std::int64_t row, std::int64_t column, std::string_view why) {
    terms.emplace_back(fmt::format("{} S[{}][{}] = {}", sign, row, column, sum(row, column)),
                       Words(why, Words(noun)));
    width = std::max(width, terms.back().first.size());
    total += sign == '+' ? sum(row, column) : -sum(row, column);
  };
  term('+', bottom, right, "figure.all");
  term('-', top, right, "figure.above");
  term('-', bottom, left, "figure.left");
  term('+', top, left, "figure.twice");
  std::string lines;
  for (const auto& [formula, why] : terms) {
    lines += fmt::format("{:{}}   {}\n", formula, width, why.in(page.language()));
  }
  page.show(lines + fmt::format("\nD = {} - {} - {} + {} = {}", sum(bottom, right), sum(top, right),
                                sum(bottom, left), sum(top, left), total));
}

}  // namespace accrue::practice
