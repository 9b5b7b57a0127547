#include "pdlvm/ir/value.h"

#include "pdlvm/ir/operation.h"

namespace pdlvm::ir {

uint32_t OpOperand::getOperandNumber() const {
  if (tag() != SpilledOperand::kTag) return static_cast<uint32_t>(tag());
  const auto* first = static_cast<const SpilledOperand*>(&getOwner()->getOpOperand(0));
  return static_cast<uint32_t>(static_cast<const SpilledOperand*>(this) - first);
}

Block* Value::getParentBlock() const {
  return isBlockArgument() ? argument()->owner : getDefiningOp()->getBlock();
}

Location Value::getLoc() const {
  return isBlockArgument() ? argument()->location : getDefiningOp()->getLoc();
}

}  // namespace pdlvm::ir
