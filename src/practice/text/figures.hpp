// The pictures that several explanations draw.

#pragma once

#include <functional>
#include <span>

#include "practice/common/numbers.hpp"
#include "practice/text/page.hpp"

namespace accrue::practice {

/// The entry of a figure at a row and a column, as they are numbered in it.
using EntryAt = std::function<Entry(std::int64_t row, std::int64_t column)>;
/// An entry of a summed-area table: the sum of so many rows and columns.
using SumAt = std::function<std::int64_t(std::int64_t rows, std::int64_t columns)>;

/// `text` in ( ) if it is `marked`.
[[nodiscard]] Entry bracketed(const std::string& text, bool marked);
/// A number that a formula adds (`sign` is 1), subtracts (-1) or leaves alone (0).
[[nodiscard]] Entry signed_entry(std::int64_t number, int sign);
/// 1 at the range's end, -1 at its beginning, and otherwise 0.
[[nodiscard]] int sign_at(std::int64_t at, Range range);

/// A row for each of `labels`, below the `positions`, which `positions_to_show` has chosen.
[[nodiscard]] Table labelled_rows(std::initializer_list<std::string_view> labels,
                                  const std::vector<std::int64_t>& positions, const EntryAt& entry);
/// The same with numbered rows.
[[nodiscard]] Table numbered_grid(const std::vector<std::int64_t>& rows,
                                  const std::vector<std::int64_t>& columns, const EntryAt& entry);

/// A list A from 1, with `range` marked, above its running totals P, with the two that sum it.
[[nodiscard]] Table totals_figure(const Numbers& values, Range range);
/// A grid's cells from 1, with `box` marked.
[[nodiscard]] Table box_figure(const Grid& grid, Box box,
                               const std::function<std::string(std::int64_t, std::int64_t)>& cell);
/// A grid's summed-area table, with the four corners of `box` marked.
[[nodiscard]] Table corners_figure(const Grid& grid, Box box, const SumAt& sum);
/// The parts A to D, and the four terms that give D. The message `noun` names the box.
void show_four_corners(Box box, const SumAt& sum, std::string_view noun, Page& page);

}  // namespace accrue::practice
