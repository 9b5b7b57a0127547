#pragma once

#include <cstdint>
#include <vector>

#include "ir/operation.h"

namespace pdlvm {

/// What a conversion knows of the operations that it has touched. Each one holds the position of
/// its record, so there is no hash table, and records lie in the order in which they are used.
class OpRecords {
 public:
  enum Mark : uint8_t {
    /// It goes at the commit, by itself or with something around it.
    kReplaced = 1,
    /// It is within a recursively legal operation.
    kIgnored = 2,
    /// The driver made it, only to change the type of its operands.
    kTypeCast = 4,
  };

  struct Record {
    static constexpr uint32_t kNone = UINT32_MAX;

    ir::Operation* op;
    /// What the operation held before, which may belong to a driver further out.
    uint32_t savedSlot;
    /// Where `ValueMapping` keeps its results.
    uint32_t firstResult = kNone;
    uint8_t marks = 0;
  };

  const Record* find(ir::Operation* op) const {
    const uint32_t index = op->driverState().worklistSlot - 1;
    return index < records_.size() && records_[index].op == op ? &records_[index] : nullptr;
  }

  Record& get(ir::Operation* op) {
    uint32_t& slot = op->driverState().worklistSlot;
    if (find(op) == nullptr) {
      records_.push_back({op, slot});
      slot = static_cast<uint32_t>(records_.size());
    }
    return records_[slot - 1];
  }

  bool hasAny(ir::Operation* op, unsigned marks) const {
    const Record* record = find(op);
    return record != nullptr && (record->marks & marks) != 0;
  }

  /// Must come before any of the operations is freed.
  void clear() {
    for (const Record& record : records_) record.op->driverState().worklistSlot = record.savedSlot;
    records_.clear();
  }

 private:
  std::vector<Record> records_;
};

}  // namespace pdlvm
