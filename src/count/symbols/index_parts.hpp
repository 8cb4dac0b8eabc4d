#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "accrue/count/index.hpp"
#include "count/symbols/alphabet.hpp"
#include "count/symbols/pieces.hpp"
#include "count/symbols/wavelet_matrix.hpp"

namespace accrue::count {

struct Index::Parts {
  /// `Element` is char, char32_t or Symbol.
  template <class Element>
  [[nodiscard]] static std::shared_ptr<const Parts> build(std::span<const Element> sequence,
                                                          runtime::Job& job,
                                                          std::string origin = {});
  [[nodiscard]] static std::shared_ptr<const Parts> open(SectionSource& file,
                                                         const Execution& execution,
                                                         std::string origin);
  [[nodiscard]] std::vector<Section> sections() const;

  Alphabet alphabet;
  WaveletMatrix codes;
  /// As io::Input::origin. No output may replace that file.
  std::string origin;
};

}  // namespace accrue::count
