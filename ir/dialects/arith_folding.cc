#include "pdlvm/ir/dialects/arith_folding.h"

#include "pdlvm/ir/builtin/elements_attributes.h"

namespace pdlvm::ir::arith {
namespace {

Operation* materializeConstant(OpBuilder& builder, Attribute value, Type type, Location location) {
  const bool isNumeric =
      value.isa<IntegerAttr>() || value.isa<FloatAttr>() || value.isa<ElementsAttr>();
  if (!isNumeric || value.getType() != type) return nullptr;
  return builder.create(
      {.name = builder.getContext().getOperationName("arith.constant"),
       .location = location,
       .types = {&type, 1},
       .properties = builder.getDictionaryAttr({builder.getNamedAttr("value", value)})});
}

}  // namespace

const Operation* getFoldableDefinition(Value value, std::string_view name) {
  const Operation* op = value.getDefiningOp();
  return op != nullptr && op->getName().str() == name && isFoldable(*op) ? op : nullptr;
}

Value getOtherOperand(Value result, std::string_view name, Value operand) {
  const Operation* op = getFoldableDefinition(result, name);
  if (op == nullptr) return {};
  if (op->getOperand(1) == operand) return op->getOperand(0);
  return op->getOperand(0) == operand ? op->getOperand(1) : Value();
}

Value getExtended(Value value) {
  for (const std::string_view name : {"arith.extsi", "arith.extui"}) {
    if (const Operation* op = getFoldableDefinition(value, name)) return op->getOperand(0);
  }
  return {};
}

void addFolder(OpDefinition& definition) {
  for (const std::span<const NamedFolder> folders :
       {getArithmeticFolders(), getBitFolders(), getComparisonFolders(), getCastFolders()}) {
    for (const NamedFolder& folder : folders) {
      if (folder.name != definition.name) continue;
      definition.fold = folder.hook;
      definition.materializeConstant = materializeConstant;
    }
  }
}

}  // namespace pdlvm::ir::arith
