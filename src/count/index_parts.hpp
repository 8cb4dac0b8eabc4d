#pragma once

#include <memory>
#include <span>
#include <vector>

#include "accrue/count/index.hpp"
#include "count/alphabet.hpp"
#include "count/build_job.hpp"
#include "count/index_file.hpp"
#include "count/wavelet_matrix.hpp"

namespace accrue::count {

struct Index::Parts {
  /// `Element` is char, char32_t or Symbol.
  template <class Element>
  [[nodiscard]] static std::shared_ptr<const Parts> build(std::span<const Element> sequence,
                                                          BuildJob& job);
  [[nodiscard]] static std::shared_ptr<const Parts> open(SavedIndex& file,
                                                         const Execution& execution);
  [[nodiscard]] std::vector<Section> sections() const;

  Alphabet alphabet;
  WaveletMatrix codes;
};

}  // namespace accrue::count
