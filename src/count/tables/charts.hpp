// What the SVG pictures of count share.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>

namespace accrue::count {

/// The start of a picture, to be closed with "</svg>".
[[nodiscard]] inline std::string open_svg(std::size_t width, std::size_t height) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(font-family="sans-serif" font-size="11" fill="#444">)"
      "\n"
      R"(<rect width="100%" height="100%" fill="white"/>)"
      "\n",
      width, height);
}

/// The least of 1, 2 or 5 times a power of ten that cuts `span` into at most `parts`.
[[nodiscard]] inline double round_step(double span, int parts) {
  const double power = std::pow(10.0, std::floor(std::log10(span / parts)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power * parts >= span) return factor * power;
  }
  return 10 * power;
}

/// A vertical axis of so many pixels. It runs between two multiples of a round step.
class ValueAxis {
 public:
  ValueAxis(double least, double most, int height) : height_(height) {
    if (least > most) least = most = 0;
    // Values that are the same but for rounding error get an axis around them.
    const double margin = most - least < 1e-6 ? std::max(0.05, std::abs(most) / 10) : 0;
    step_ = round_step(most - least + 2 * margin, 4);
    first_ = std::llround(std::floor((least - margin) / step_ + 1e-6));
    last_ = std::max(first_ + 1, std::llround(std::ceil((most + margin) / step_ - 1e-6)));
  }

  [[nodiscard]] double y(double value) const {
    return height_ * (static_cast<double>(last_) - value / step_) /
           static_cast<double>(last_ - first_);
  }

  [[nodiscard]] std::string draw(std::size_t width) const {
    std::string svg;
    for (auto tick = first_; tick <= last_; ++tick) {
      const double value = static_cast<double>(tick) * step_;
      svg += fmt::format(R"(<path d="M0 {0:.1f}h{1}" stroke="#ddd"/>)"
                         R"(<text x="-6" y="{0:.1f}" dy="4" text-anchor="end">{2:.9g}</text>)"
                         "\n",
                         y(value), width, value);
    }
    return svg;
  }

 private:
  int height_;
  double step_;
  long long first_;
  long long last_;
};

}  // namespace accrue::count
