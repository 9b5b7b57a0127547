#include "pdlvm/ir/value.h"

#include "pdlvm/ir/operation.h"

namespace pdlvm::ir {

uint32_t OpOperand::getOperandNumber() const {
  return static_cast<uint32_t>(this - getOwner()->getOpOperands().data());
}

Block* Value::getParentBlock() const {
  return isBlockArgument() ? argument()->owner : getDefiningOp()->getBlock();
}

Location Value::getLoc() const {
  return isBlockArgument() ? argument()->location : getDefiningOp()->getLoc();
}

}  // namespace pdlvm::ir
