#pragma once

#include <span>
#include <string>
#include <vector>

#include "accrue/count/index.hpp"
#include "count/symbols/alphabet.hpp"
#include "count/symbols/pieces.hpp"
#include "count/symbols/wavelet_matrix.hpp"

namespace accrue::count {

/// What an Index holds.
struct IndexData {
  /// `Element` is char, char32_t or Symbol.
  template <class Element>
  [[nodiscard]] static IndexData build(std::span<const Element> sequence, runtime::Job& job,
                                       std::string origin = {});
  [[nodiscard]] static IndexData open(SectionSource& file, const Execution& execution,
                                      std::string origin);
  [[nodiscard]] std::vector<Section> sections() const;

  Alphabet alphabet;
  WaveletMatrix codes;
  /// As io::Input::origin. No output may replace that file.
  std::string origin;
};

/// A member may look inside its class, which so needs no friend in the public header.
struct Index::Data : IndexData {
  static const Data& of(const Index& owner) { return *owner.data_; }
  friend const IndexData& data_of(const Index& owner) { return of(owner); }
  static Index wrap(IndexData data) { return Index(Data{std::move(data)}); }
  friend Index index_of(IndexData data) { return wrap(std::move(data)); }
};
Index index_of(IndexData data);
const IndexData& data_of(const Index& owner);

}  // namespace accrue::count
