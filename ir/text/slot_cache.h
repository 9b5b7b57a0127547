#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace pdlvm::ir {

/// A cache in which a hash picks a pair of slots, and a new entry evicts the older of those. With
/// one slot, two lines of a model's layer would evict each other in every layer. Entries are made
/// as they are needed, since a small file would spend much of its time on clearing them.
template <class Entry>
class SlotCache {
 public:
  /// May be null. The caller must check that the entry is the one that it wants.
  const Entry* find(uint64_t hash) const {
    if (pairs_.empty()) return nullptr;
    const Pair& pair = pairs_[hash % kNumPairs];
    const Slot slot = pair[pair[0].tag == tagOf(hash) ? 0 : 1];
    return slot.tag == tagOf(hash) ? &entries_[slot.index] : nullptr;
  }

  /// The entry to overwrite. It is valid until the next call.
  Entry& claim(uint64_t hash) {
    if (pairs_.empty()) {
      pairs_.resize(kNumPairs);
      entries_.reserve(kNumPairs / 4);
    }
    auto& [newer, older] = pairs_[hash % kNumPairs];
    if (newer.tag != tagOf(hash)) std::swap(newer, older);
    if (std::exchange(newer.tag, tagOf(hash)) == 0) {
      newer.index = static_cast<uint16_t>(entries_.size());
      entries_.emplace_back();
    }
    return entries_[newer.index];
  }

 private:
  static constexpr size_t kNumPairs = 2048;

  struct Slot {
    /// More of the hash. 0 if the slot is empty.
    uint16_t tag = 0;
    uint16_t index = 0;
  };
  using Pair = std::array<Slot, 2>;

  static uint16_t tagOf(uint64_t hash) { return static_cast<uint16_t>((hash / kNumPairs) | 1U); }

  std::vector<Entry> entries_;
  std::vector<Pair> pairs_;
};

}  // namespace pdlvm::ir
