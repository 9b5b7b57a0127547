#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <mutex>
#include <vector>

#include "pdlvm/ir/storage/node.h"
#include "pdlvm/support/arena.h"

namespace pdlvm::ir {

/// A hash set that only grows, and in which finding an entry takes no lock and writes no memory.
template <class Entry>
class InternTable {
 public:
  /// The entry that `matches`, or else the one that `create` returns. Calls of `create` take turns.
  template <class Matches, class Create>
  Entry* findOrCreate(uint64_t hash, Matches matches, Create create) {
    if (Entry* found = probe(*current_.load(std::memory_order_acquire), hash, matches).entry) {
      return found;
    }
    const std::scoped_lock lock(mutex_);
    // Another thread may have been here first.
    const Probe again = probe(tables_.back(), hash, matches);
    if (again.entry != nullptr) return again.entry;
    Entry* created = create();
    again.slot->fill(hash, created);
    if (++size_ > tables_.back().size() / 2) grow();
    return created;
  }

 private:
  /// Filled once. Whoever sees the entry may read it and the hash.
  struct Slot {
    void fill(uint64_t newHash, Entry* newEntry) {
      hash = newHash;
      entry.store(newEntry, std::memory_order_release);
    }

    uint64_t hash = 0;
    std::atomic<Entry*> entry = nullptr;
  };

  /// Open addressing; a power of two in size, and about half full at most.
  using Slots = std::vector<Slot>;

  struct Probe {
    Slot* slot;
    /// Null if the slot was free.
    Entry* entry;
  };

  static constexpr size_t kInitialSlots = 1024;
  static constexpr size_t kCacheLine = 64;

  template <class Matches>
  static Probe probe(Slots& slots, uint64_t hash, Matches matches) {
    for (size_t index = hash;; ++index) {
      Slot& slot = slots[index & (slots.size() - 1)];
      Entry* entry = slot.entry.load(std::memory_order_acquire);
      if (entry == nullptr || (slot.hash == hash && matches(*entry))) return {&slot, entry};
    }
  }

  void grow() {
    const Slots& old = tables_.back();
    Slots& grown = tables_.emplace_back(old.size() * 2);
    for (const Slot& slot : old) {
      Entry* entry = slot.entry.load(std::memory_order_relaxed);
      if (entry == nullptr) continue;
      probe(grown, slot.hash, [](const Entry&) { return false; }).slot->fill(slot.hash, entry);
    }
    current_.store(&grown, std::memory_order_release);
  }

  /// The last is current. A reader may still be in any other, so they are kept.
  std::deque<Slots> tables_;
  std::atomic<Slots*> current_ = &tables_.emplace_back(kInitialSlots);
  /// What an insertion writes lies apart from what every look-up reads.
  alignas(kCacheLine) std::mutex mutex_;
  size_t size_ = 0;
};

/// Interns nodes by value, for any number of threads.
class NodeTable {
 public:
  const Node* intern(const NodeKey& key);

 private:
  const Node* store(const NodeKey& key);

  InternTable<const Node> nodes_;
  Arena arena_;
  uint32_t size_ = 0;
};

}  // namespace pdlvm::ir
