#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace accrue::count {

/// What a region holds. Case is ignored, and U counts as T. A ratio is absent if its divisor is 0.
struct Composition {
  std::uint64_t a = 0;
  std::uint64_t c = 0;
  std::uint64_t g = 0;
  std::uint64_t t = 0;
  std::uint64_t n = 0;
  std::uint64_t other = 0;
  std::uint64_t cpg = 0;         ///< The pairs CG that lie wholly inside.
  std::uint64_t lower_case = 0;  ///< The soft-masked letters.

  [[nodiscard]] std::uint64_t length() const { return a + c + g + t + n + other; }
  /// (C + G) / (A + C + G + T)
  [[nodiscard]] std::optional<double> gc() const { return ratio(real(c + g), a + c + g + t); }
  /// (G - C) / (G + C)
  [[nodiscard]] std::optional<double> gc_skew() const { return ratio(real(g) - real(c), g + c); }
  /// CpG observed over expected: cpg * (A + C + G + T) / (C * G)
  [[nodiscard]] std::optional<double> cpg_oe() const {
    if (c == 0 || g == 0) return std::nullopt;
    return real(cpg) * real(a + c + g + t) / (real(c) * real(g));
  }
  /// lower_case / length
  [[nodiscard]] std::optional<double> masked() const { return ratio(real(lower_case), length()); }

  /// As of both regions together, with no CG across them.
  Composition& operator+=(const Composition& more) {
    return *this = {a + more.a, c + more.c,         g + more.g,     t + more.t,
                    n + more.n, other + more.other, cpg + more.cpg, lower_case + more.lower_case};
  }

  friend bool operator==(const Composition&, const Composition&) = default;

 private:
  static double real(std::uint64_t count) { return static_cast<double>(count); }
  static std::optional<double> ratio(double dividend, std::uint64_t divisor) {
    if (divisor == 0) return std::nullopt;
    return dividend / real(divisor);
  }
};

/// One figure of a Composition: a count or a ratio. The other of the two functions is null.
struct CompositionColumn {
  std::string_view name;
  std::uint64_t (*count)(const Composition&) = nullptr;
  std::optional<double> (*ratio)(const Composition&) = nullptr;

  /// Whichever it is, as a real number.
  [[nodiscard]] std::optional<double> value(const Composition& counts) const {
    return ratio != nullptr ? ratio(counts) : static_cast<double>(count(counts));
  }
};

/// The columns of `write_bases` that follow chrom, start and end, in order.
inline constexpr std::array kCompositionColumns{
    CompositionColumn{"length", [](const Composition& in) { return in.length(); }},
    CompositionColumn{"A", [](const Composition& in) { return in.a; }},
    CompositionColumn{"C", [](const Composition& in) { return in.c; }},
    CompositionColumn{"G", [](const Composition& in) { return in.g; }},
    CompositionColumn{"T", [](const Composition& in) { return in.t; }},
    CompositionColumn{"N", [](const Composition& in) { return in.n; }},
    CompositionColumn{"other", [](const Composition& in) { return in.other; }},
    CompositionColumn{"gc", nullptr, [](const Composition& in) { return in.gc(); }},
    CompositionColumn{"gc_skew", nullptr, [](const Composition& in) { return in.gc_skew(); }},
    CompositionColumn{"cpg", [](const Composition& in) { return in.cpg; }},
    CompositionColumn{"cpg_oe", nullptr, [](const Composition& in) { return in.cpg_oe(); }},
    CompositionColumn{"masked", nullptr, [](const Composition& in) { return in.masked(); }},
};

}  // namespace accrue::count
