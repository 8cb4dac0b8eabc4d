#pragma once

#include <memory>
#include <string_view>

#include "accrue/error.hpp"
#include "io/input.hpp"

namespace accrue::io {

/// Compressed data that is cut short or damaged.
class DamagedData : public InputError {
  using InputError::InputError;
};

/// What `input` holds if its first bytes show it to be compressed, and otherwise `input` itself.
[[nodiscard]] Input unpack(Input input);

/// Reads gzip and bgzip, of any number of members.
[[nodiscard]] std::unique_ptr<Source> gzip_source(Input packed);

/// Reads xz, zstd and bzip2. Messages call the data `format`.
[[nodiscard]] std::unique_ptr<Source> archive_source(Input packed, std::string_view format);

[[noreturn]] void throw_damaged_data(const Input& packed, std::string_view format);

}  // namespace accrue::io
