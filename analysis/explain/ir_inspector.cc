#include "pdlvm/analysis/explain/ir_inspector.h"

#include "pdlvm/analysis/explain/dead_code.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::explain {

ValueOrigin IrInspector::origin(Word value) const {
  using enum ValueOrigin::Kind;
  const uint32_t index = asValue(value).getIndex();
  if (const Word op = definingOp(value)) return {kResult, op, index};
  const ir::Block& block = *asValue(value).getParentBlock();
  return {block.isEntryBlock() ? kEntryArgument : kOtherArgument, vm::toWord(block.getParentOp()),
          index};
}

std::string IrInspector::printAttribute(Word attribute) const {
  return ir::toString(asAttribute(attribute));
}

std::string IrInspector::printType(Word type) const {
  return ir::toString(vm::fromWord<ir::Type>(type));
}

std::string IrInspector::valueName(Word value) const {
  return names_ != nullptr ? names_->findName(asValue(value)) : "";
}

std::optional<std::string> IrInspector::enumCase(Word op, std::string_view name, Word value) const {
  const ir::OpDefinition* definition = asOp(op)->getName().getDefinition();
  const auto number = asAttribute(value).dynCast<ir::IntegerAttr>();
  if (definition == nullptr || !number) return std::nullopt;
  for (const ir::AttributeDefinition& attribute : definition->attributes) {
    const ir::AttributeConstraint& constraint = attribute.constraint;
    if (attribute.name.getValue() == name && constraint.enumeration && constraint.admits(number)) {
      return constraint.enumeration->spell(number.getUInt());
    }
  }
  return std::nullopt;
}

void IrInspector::walk(Word root, FunctionRef<void(Word, std::optional<DeadReason>)> visit) const {
  const DeadOperations dead = findDeadOperations(*asOp(root));
  ir::walkPreOrder(*asOp(root), [&](ir::Operation& op) {
    const auto found = dead.find(&op);
    visit(vm::toWord(&op), found != dead.end() ? std::optional(found->second) : std::nullopt);
  });
}

}  // namespace pdlvm::explain
