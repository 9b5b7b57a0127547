#pragma once

#include <unordered_map>

#include "pdlvm/ir/definition/effects.h"

namespace pdlvm {

/// `ir::isTriviallyDead`, for a driver that asks about a loop again after each change inside it. It
/// remembers where in a body it found an effect, and starts there the next time.
class DeadCodeFinder {
 public:
  bool isDead(const ir::Operation& op) {
    if (!ir::mayBeRemovable(op.getName()) || !op.useEmpty()) return false;
    return ir::isRemovableApartFromBody(op) && (op.getNumRegions() == 0 || !runsEffect(op));
  }

  /// Before `op` is erased.
  void forget(const ir::Operation& op) {
    if (!starts_.empty()) moveOnFrom(op);
  }

 private:
  bool runsEffect(const ir::Operation& op);
  void moveOnFrom(const ir::Operation& op);
  void setStart(const ir::Operation* holder, const ir::Operation* start);

  /// For an operation with a body, the one directly in it that last had an effect; and the reverse.
  std::unordered_map<const ir::Operation*, const ir::Operation*> starts_;
  std::unordered_map<const ir::Operation*, const ir::Operation*> holders_;
};

}  // namespace pdlvm
