#include "pdlvm/ir/format/printable.h"

#include "pdlvm/ir/definition/definition_check.h"
#include "pdlvm/ir/op_builder.h"

namespace pdlvm::ir {

bool isPrintableAsDefined(const Operation& op) {
  for (const Value operand : op.getOperands()) {
    if (!operand) return false;
  }
  for (const NamedAttribute& entry : op.getProperties().dynCast<DictionaryAttr>().getValue()) {
    if (getPropertyName(op.getName(), entry.name) != entry.name) return false;
  }
  for (const NamedAttribute& entry : op.getDiscardableAttrs().getValue()) {
    if (getPropertyName(op.getName(), entry.name)) return false;
  }
  return checkDefinition(op).ok();
}

}  // namespace pdlvm::ir
