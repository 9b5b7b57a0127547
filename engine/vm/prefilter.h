#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <unordered_set>
#include <utility>
#include <vector>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/engine/vm/cell.h"
#include "pdlvm/engine/vm/queries.h"
#include "pdlvm/support/hash.h"

namespace pdlvm::vm {

struct HostTables;

/// Turns away most operations that no pattern of a unit matches, before its matcher runs.
///
/// The matcher's loads wait for each other, and its branches are hard to predict. This looks at
/// the result's type and what defines the first operands all at once. Each pattern's outline has a
/// bit, which is set in the mask of each type or name that it accepts there; the masks must share a
/// bit. Names are hashed and outlines share bits, which can only let more through.
class Prefilter {
 public:
  /// `matcher` is the linked code.
  void build(const bytecode::Unit& unit, const HostTables& tables, const Cell* matcher);

  /// Its low bits pick a bucket. A host's numbers for names need no mixing, and their masks then
  /// share cache lines.
  template <std::integral Key>
  static Word hash(Key key) {
    return sizeof(Key) < sizeof(uint64_t) ? key : scatter(key) >> 40U;
  }

  bool hasPatternFor(Word key) const { return hasAnyRoot_ || rootKeys_.contains(key); }

  /// Where the matcher may start for `op`, or null if it need not.
  template <Host H>
  [[gnu::always_inline]] const Cell* findStart(H::Operation op) const {
    const auto key = H::key(H::name(op));
    const RootEntry& entry = entries_[hash(key) % kNumEntries];
    // The count first, since a mispredicted branch costs less the sooner it is settled.
    const bool isLooking = H::numOperands(op) != 0 && entry.isSelective;
    if (isLooking ? !admits<H>(*entry.filter, op) : !entry.admitsUnseen) return nullptr;
    return entry.root == key ? entry.start : matcher_;
  }

 private:
  /// A byte for each set of operands whose definers an outline names. Seven of its bits are for
  /// outlines that differ in those names or the type, and the last for all that need equal
  /// operands.
  using Mask = uint64_t;
  static constexpr Mask kNeedsNoDefiner = 0xFF;
  static constexpr Mask kNeedsNothing = 0x40;
  static constexpr Mask kNeedsEqualOperands = 0x8080808080808080;

  static constexpr size_t kNumEntries = 512;
  static constexpr size_t kNumNames = 128;
  static constexpr size_t kNumTypes = 64;
  static constexpr size_t kNumDefiners = bytecode::Outline::kNumDefiners;
  static_assert(kNumDefiners == 3);

  /// A mask for each name, or for each type.
  template <size_t Size>
  class Masks {
   public:
    Mask at(Word hash) const { return masks_[hash % Size]; }

    void accept(Mask bit, Word hash) { masks_[hash % Size] |= bit; }
    void acceptAll(Mask bit) {
      if ((std::exchange(inAll_, inAll_ | bit) & bit) != 0) return;
      for (Mask& mask : masks_) mask |= bit;
    }

   private:
    std::array<Mask, Size> masks_{};
    Mask inAll_ = 0;
  };

  struct OutlineFilter {
    /// Those that are in use.
    Mask bits = 0;
    Masks<kNumTypes> types;
    std::array<Masks<kNumNames>, kNumDefiners> definers;
  };

  /// For the roots in one bucket.
  struct RootEntry {
    /// One of the names, and where the matcher's first switch sends it.
    Word root = 0;
    const Cell* start = nullptr;
    /// Null if no pattern has such a root.
    OutlineFilter* filter = nullptr;
    /// Whether the filter lets some roots through and not others.
    bool isSelective = false;
    /// The answer where it is not, or a root has no operands.
    bool admitsUnseen = false;
  };

  template <Host H>
  [[gnu::always_inline]] static auto definerKey(H::Value value, H::Operation standIn) {
    if constexpr (HostDefinerKeys<H>) {
      return H::definerKey(value);
    } else {
      // As arithmetic, since the compiler would make a branch of `?:`.
      const Word definer = toWord(H::definingOp(value));
      const Word named = definer | (toWord(standIn) & (0 - Word{definer == 0}));
      return H::key(H::name(fromWord<typename H::Operation>(named)));
    }
  }

  template <Host H>
  [[gnu::always_inline]] static bool admits(const OutlineFilter& filter, H::Operation op) {
    const uint32_t count = H::numOperands(op);
    // A pattern that asks for a definition that is not there fails anyway, so any stand-in will do.
    const auto operand = [&](uint32_t i) { return H::operand(op, std::min(i, count - 1)); };
    const auto maskAt = [&](uint32_t i) {
      return filter.definers[i].at(hash(definerKey<H>(operand(i), op)));
    };
    const Mask barred = toWord(operand(0)) == toWord(operand(1)) ? 0 : kNeedsEqualOperands;
    const Word type = H::numResults(op) != 0 ? toWord(H::valueType(H::result(op, 0))) : 0;
    return (maskAt(0) & maskAt(1) & maskAt(2) & filter.types.at(hash(type)) & ~barred) != 0;
  }

  OutlineFilter* addOutlineFilter(const OutlineFilter* original);
  static void add(RootEntry& entry, const bytecode::Outline& outline, const HostTables& tables);

  std::array<RootEntry, kNumEntries> entries_;
  std::vector<std::unique_ptr<OutlineFilter>> filters_;
  std::unordered_set<Word> rootKeys_;
  const Cell* matcher_ = nullptr;
  bool hasAnyRoot_ = false;
};

}  // namespace pdlvm::vm
