#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "pdlvm/engine/conversion/op_records.h"
#include "pdlvm/engine/conversion/type_converter.h"
#include "pdlvm/engine/conversion/value_mapping.h"
#include "pdlvm/engine/rewrite/rewriter.h"
#include "pdlvm/support/arena.h"
#include "pdlvm/support/chunked_vector.h"

namespace pdlvm {
namespace change {

struct CreatedOp {
  ir::Operation* op;
};
struct CreatedCast {
  ir::Operation* op;
  /// The values that now lead to its results.
  const ValueMapping::Values* mapped;
};
struct MovedOp {
  ir::Operation* op;
  const ir::InsertPoint* previous;
};
/// All operations of `from` went to `to`, which was empty. A listener cannot be told of it.
struct MovedBody {
  ir::Block* from;
  ir::Block* to;
};
struct CreatedBlock {
  ir::Block* block;
};
struct MovedBlock {
  ir::Block* block;
  const ir::BlockInsertPoint* previous;
};
struct ErasedBlock {
  ir::Block* block;
  const ir::BlockInsertPoint* previous;
};
/// An erasure is a replacement with no values.
struct ReplacedOp {
  ir::Operation* op;
  const TypeConverter* converter;
};
struct ReplacedValue {
  ir::Value value;
  const TypeConverter* converter;
};
struct IgnoredOp {
  ir::Operation* op;
};
/// Only tells of a change in place. The entries below take it back.
struct ModifiedOp {
  ir::Operation* op;
  bool needsLegalizing;
};

/// A use by its owner and number, since an operation's operands can move in memory.
struct UseName {
  ir::Operation* owner = nullptr;
  uint32_t number = 0;
};
template <class Target>
struct UsePlace {
  UseName use;
  Target target;
  /// The use before it in the target's list, if any.
  UseName newer;
};
template <class Target>
struct SavedUse {
  const UsePlace<Target>* place;
};

struct OpFields {
  ir::Location location;
  ir::Attribute properties;
  ir::DictionaryAttr attributes;
  uint32_t numOperands;
};
/// Undoing it leaves the operands and successors null, for the `SavedUse` entries before it.
struct SavedOp {
  ir::Operation* op;
  const OpFields* fields;
};
struct SavedType {
  ir::Value value;
  ir::Type type;
};

}  // namespace change

using Change = std::variant<change::CreatedOp, change::CreatedCast, change::MovedOp,
                            change::MovedBody, change::CreatedBlock, change::MovedBlock,
                            change::ErasedBlock, change::ReplacedOp, change::ReplacedValue,
                            change::IgnoredOp, change::ModifiedOp, change::SavedUse<ir::Value>,
                            change::SavedUse<ir::Block*>, change::SavedOp, change::SavedType>;

/// Every change of a conversion, in order. Undoing them newest first puts each thing back beside
/// the neighbour that it had, so that even the use lists are as they were.
class RewriteLog final : public Rewriter::Listener {
 public:
  /// What an undo has unlinked. Its uses still stand, for the caller to drop.
  struct Leftovers {
    std::vector<ir::Operation*> ops;
    std::vector<ir::Block*> blocks;
  };

  RewriteLog(OpRecords& records, ValueMapping& mapping, Rewriter::Listener* next)
      : records_(records), mapping_(mapping), next_(next) {}

  size_t size() const { return changes_.size(); }
  const Change& operator[](size_t index) const { return changes_[index]; }
  void add(const Change& change) { changes_.pushBack(change); }
  void addCast(ir::Operation* cast, ValueMapping::Values mapped);

  // These make a change and log it.
  void ignoreContents(const ir::Operation& op);
  void setUse(ir::OpOperand& use, ir::Value value);
  void setUse(ir::BlockOperand& use, ir::Block* block);
  void moveBody(ir::Block* from, ir::Block* to);
  void unlinkBlock(ir::Block* block);

  /// Between a start and an end, `op` changes without the log's knowing.
  void startModification(ir::Operation* op);
  /// Returns false if none was started.
  bool endModification(ir::Operation* op, bool isCancelled);
  /// Null if none is under way.
  ir::Operation* getUnfinishedModification() const {
    return pending_.empty() ? nullptr : pending_.back().op;
  }

  Leftovers undoTo(size_t size);
  void clear();

  /// Rises whenever the blocks of a region may have changed.
  uint64_t getBlockEpoch() const { return blockEpoch_; }
  /// The reason of the last match failure.
  std::string& failureReason() { return failureReason_; }

  void notifyOperationInserted(ir::Operation* op, ir::InsertPoint previous) override;
  void notifyBlockInserted(ir::Block* block, ir::BlockInsertPoint previous) override;
  void notifyMatchFailure(ir::Location location, std::string_view reason) override;

 private:
  class Undo;

  struct Modification {
    ir::Operation* op;
    /// The entries that its start added.
    size_t begin;
    size_t end;
  };

  template <class T>
  const T* store(const T& value);
  template <class Use>
  void saveUse(Use& use);
  void savePendingOps();
  void restoreValues(const Modification& modification);

  OpRecords& records_;
  ValueMapping& mapping_;
  Rewriter::Listener* next_;
  ChunkedVector<Change> changes_;
  /// Holds what would make every entry larger.
  Arena details_;
  std::vector<Modification> pending_;
  uint64_t blockEpoch_ = 0;
  std::string failureReason_;
};

}  // namespace pdlvm
