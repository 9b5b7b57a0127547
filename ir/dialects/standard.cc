#include "pdlvm/ir/dialects/standard.h"

#include "pdlvm/ir/dialects/stablehlo/spellings.h"
#include "pdlvm/ir/dialects/stablehlo/stablehlo.h"
#include "pdlvm/ir/dialects/tables.h"
#include "pdlvm/ir/dialects/upstream/table.h"

namespace pdlvm::ir {
namespace {

/// These are too many to define in each context, and most programs use none of them.
std::optional<OpDefinition> findInCatalog(Context& context, std::string_view name) {
  std::optional<OpDefinition> found = stablehlo::findDefinition(context, name);
  return found ? std::move(found) : upstream::findDefinition(context, name);
}

}  // namespace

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
    definition.origin = Origin::kStandard;
    context.define(std::move(definition));
  }
  context.setCatalog(findInCatalog);
  context.setSpeller(stablehlo::respell);
}

bool isStandardOp(OperationName name) {
  return name.getDefinition() != nullptr && name.getDefinition()->origin == Origin::kStandard;
}

}  // namespace pdlvm::ir
