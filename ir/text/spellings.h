#pragma once

#include <xxhash.h>

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "pdlvm/ir/storage/node.h"

namespace pdlvm::ir {

struct SpellingHash {
  size_t operator()(std::string_view text) const { return XXH3_64bits(text.data(), text.size()); }
};

/// What a piece of text has counted against the parser's limits. It does so again each time that
/// a cache stands in for it.
struct Charge {
  /// The bytes that it stands for beyond its own, and how many of them take memory.
  uint64_t expansion = 0;
  uint64_t stored = 0;
  /// How deep it nests.
  uint32_t depth = 0;
};

/// What a short piece of text was parsed to. Real files spell the same few types and attributes
/// over and over, and one hash is far cheaper than parsing and interning their parts.
struct KnownSpelling {
  static constexpr size_t kMaxLength = 512;

  std::string_view text;
  Handle value;
  Charge charge;
};

}  // namespace pdlvm::ir
