#pragma once

#include <xxhash.h>

#include <cstddef>
#include <string_view>
#include <vector>

#include "pdlvm/ir/storage/node.h"

namespace pdlvm::ir {

struct SpellingHash {
  size_t operator()(std::string_view text) const { return XXH3_64bits(text.data(), text.size()); }
};

/// Remembers what short pieces of text were parsed to. Real files spell the same few types and
/// dictionaries over and over, and one hash is far cheaper than parsing and interning their parts.
/// A new spelling evicts the one in its slot, so the size is fixed.
class SpellingCache {
 public:
  static constexpr size_t kMaxLength = 256;

  struct Entry {
    std::string_view spelling;
    Handle value;
  };

  bool isEnabled() const { return !entries_.empty(); }
  void enable() { entries_.resize(kSlots); }

  /// Where `spelling` is, or would go. The cache is enabled.
  Entry& slotFor(std::string_view spelling) { return entries_[SpellingHash()(spelling) % kSlots]; }

 private:
  static constexpr size_t kSlots = 4096;

  std::vector<Entry> entries_;
};

}  // namespace pdlvm::ir
