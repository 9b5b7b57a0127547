#include "ir/dialects/standard.h"

#include "ir/dialects/tables.h"

namespace pdlvm::ir {

void registerStandardDialects(Context& context) {
  OpTable table(context);
  addBuiltinOps(table);
  addFuncOps(table);
  addArithOps(table);
  addMathOps(table);
  addCfOps(table);
  addScfOps(table);
  addPdlOps(table);
  addPdlInterpOps(table);
  addPdlvmOps(table);
  for (OpDefinition& definition : table.getDefinitions()) {
    definition.isStandard = true;
    context.define(std::move(definition));
  }
}

bool isStandardOp(OperationName name) {
  return name.getDefinition() != nullptr && name.getDefinition()->isStandard;
}

}  // namespace pdlvm::ir
