#include "ir/value.h"

#include "ir/operation.h"

namespace pdlvm::ir {

uint32_t OpOperand::getOperandNumber() const {
  return static_cast<uint32_t>(this - getOwner()->getOpOperands().data());
}

Block* Value::getParentBlock() const {
  return isBlockArgument() ? argument()->owner : getDefiningOp()->getBlock();
}

uint32_t Value::getIndex() const {
  if (isBlockArgument()) return argument()->index;
  return static_cast<uint32_t>(getDefiningOp()->getResult(0).storage() - storage_);
}

Location Value::getLoc() const {
  return isBlockArgument() ? argument()->location : getDefiningOp()->getLoc();
}

}  // namespace pdlvm::ir
