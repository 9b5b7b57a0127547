#pragma once

#include <cstdint>

#include "pdlvm/ir/block.h"
#include "pdlvm/support/chunked_vector.h"

namespace pdlvm {

/// What a conversion knows of the operations that it has touched. Each one holds the position of
/// its record, so there is no hash table, and records lie in the order in which they are used.
class OpRecords {
 public:
  enum Mark : uint8_t {
    /// It goes at the commit, with all that it then holds.
    kReplaced = 1,
    /// It is within a recursively legal operation.
    kIgnored = 2,
    /// The driver made it, only to change the type of its operands.
    kTypeCast = 4,
  };

  struct Record {
    static constexpr uint32_t kNone = UINT32_MAX;

    ir::Operation* op;
    /// What the operation held before, which may belong to a driver further out. A larger
    /// one would take 50 GB of operations.
    uint32_t savedSlot : 29;
    uint32_t marks : 3 = 0;
    /// Where `ValueMapping` keeps its results.
    uint32_t firstResult = kNone;
  };

  const Record* find(ir::Operation* op) const {
    const uint32_t index = op->driverState().worklistSlot - 1;
    return index < records_.size() && records_[index].op == op ? &records_[index] : nullptr;
  }

  [[gnu::always_inline]] void prefetch(ir::Operation* op) const {
    const uint32_t index = op->driverState().worklistSlot - 1;
    if (index < records_.size()) __builtin_prefetch(&records_[index]);
  }

  Record& get(ir::Operation* op) {
    uint32_t& slot = op->driverState().worklistSlot;
    if (find(op) == nullptr) {
      records_.pushBack({op, slot});
      slot = static_cast<uint32_t>(records_.size());
    }
    return records_[slot - 1];
  }

  bool has(ir::Operation* op, Mark mark) const {
    const Record* record = find(op);
    return record != nullptr && (record->marks & mark) != 0;
  }

  /// Whether `op` goes at the commit: by itself, or with an operation or a block around it.
  bool isGoing(ir::Operation* op) const {
    for (; op != nullptr; op = op->getParentOp()) {
      if (has(op, kReplaced)) return true;
      if (op->getBlock() != nullptr && op->getBlock()->getParent() == nullptr) return true;
    }
    return false;
  }

  /// Must come before any of the operations is freed. Those that are replaced are about to be.
  void clear() {
    constexpr size_t kLookAhead = 32;
    for (size_t i = 0; i < records_.size(); ++i) {
      if (i + kLookAhead < records_.size()) {
        __builtin_prefetch(&records_[i + kLookAhead].op->driverState());
      }
      const Record& record = records_[i];
      if ((record.marks & kReplaced) == 0) record.op->driverState().worklistSlot = record.savedSlot;
    }
    records_.truncate(0);
  }

 private:
  ChunkedVector<Record> records_;
};

}  // namespace pdlvm
