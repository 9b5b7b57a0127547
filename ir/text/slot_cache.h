#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace pdlvm::ir {

/// A cache in which a hash picks one slot, and a new entry evicts the one that is there. Entries
/// are made as they are needed, since a small file would spend much of its time on clearing them.
template <class Entry>
class SlotCache {
 public:
  /// Null if the slot is empty. The caller must check that the entry is the one that it wants.
  const Entry* find(uint64_t hash) const {
    const uint16_t place = places_.empty() ? 0 : places_[hash % kNumSlots];
    return place != 0 ? &entries_[place - 1] : nullptr;
  }

  /// The entry in the slot, or a new one. It is valid until the next call.
  Entry& claim(uint64_t hash) {
    if (places_.empty()) {
      places_.resize(kNumSlots);
      entries_.reserve(kNumSlots / 8);
    }
    uint16_t& place = places_[hash % kNumSlots];
    if (place == 0) {
      entries_.emplace_back();
      place = static_cast<uint16_t>(entries_.size());
    }
    return entries_[place - 1];
  }

 private:
  static constexpr size_t kNumSlots = 4096;

  std::vector<Entry> entries_;
  /// By slot: one more than an index into those.
  std::vector<uint16_t> places_;
};

}  // namespace pdlvm::ir
