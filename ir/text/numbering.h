#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/text/result_names.h"

namespace pdlvm::ir {

/// The numbers that the printer gives to values and blocks. As in MLIR's custom form, a region
/// counts on from the end of the region around it. Only the open regions are held, so the table
/// stays small, and neighbours in memory are neighbours in it.
class Numbering {
 public:
  /// With `namesResults`, some results get names in place of numbers.
  explicit Numbering(bool namesResults) : namesResults_(namesResults) {}

  /// Numbers the blocks of `region`, their arguments, and the results of their operations.
  void enter(const Region& region);
  /// Numbers the results of an operation that is in no region.
  void enter(const Operation& op);
  /// Forgets what the last `enter` added.
  void leave();

  /// An operation's results share one number. The arguments of entry blocks count apart from other
  /// values. Nothing if the value or block is not in an open region.
  std::optional<uint32_t> numberOf(Value value) const {
    const Operation* op = value.getDefiningOp();
    return op != nullptr ? find(op) : find(value.storage());
  }
  /// Whether `number`, which a value has, stands for a name.
  static bool isName(uint32_t number) { return number >= kFirstName; }
  const ResultNames::Name& getName(uint32_t number, uint32_t result) const {
    return names_[number - kFirstName + result];
  }
  std::optional<uint32_t> numberOf(const Block* block) const { return find(block); }
  /// The number that the first argument of the next region to be entered will get.
  uint32_t nextArgumentNumber() const { return counts_.arguments; }

 private:
  static constexpr uint32_t kNoEntry = ~uint32_t{0};
  static constexpr uint32_t kFirstName = uint32_t{1} << 31U;

  struct Entry {
    const void* key;
    uint32_t number;
    /// The previous entry in the same bucket.
    uint32_t older;
  };

  struct Counts {
    uint32_t values = 0;
    uint32_t arguments = 0;
  };

  struct Scope {
    size_t entries;
    Counts counts;
    ResultNames::Mark names;
  };

  size_t bucketOf(const void* key) const {
    // No key's object is smaller than 32 bytes.
    return (reinterpret_cast<uintptr_t>(key) / 32) & (buckets_.size() - 1);
  }

  std::optional<uint32_t> find(const void* key) const {
    for (uint32_t i = buckets_[bucketOf(key)]; i != kNoEntry; i = entries_[i].older) {
      if (entries_[i].key == key) return entries_[i].number;
    }
    return std::nullopt;
  }

  void addResults(const Operation& op);
  void add(const void* key, uint32_t number);
  void link(uint32_t index);

  /// The newest entry of each; a power of two of them.
  std::vector<uint32_t> buckets_ = std::vector<uint32_t>(256, kNoEntry);
  std::vector<Entry> entries_;
  std::vector<Scope> scopes_;
  Counts counts_;
  bool namesResults_;
  ResultNames names_;
};

}  // namespace pdlvm::ir
