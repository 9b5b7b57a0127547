#include "pdlvm/compiler/compile_rules.h"

#include <utility>

#include "pdlvm/bytecode/emit/emitter.h"
#include "pdlvm/frontend/matcher/lower.h"
#include "pdlvm/ir/dialects/pdl_ops.h"

namespace pdlvm {

Result<bytecode::Program> compileRules(const rule::RuleSet& set) {
  ir::Operation* module = matcher::lowerRules(set, matcher::Reader::kEmitter);
  Result<bytecode::Unit> unit = bytecode::emitUnit(*ir::pdl_op::bodyOf(*module).getFirstOp());
  module->erase();
  PDLVM_TRY(unit);
  bytecode::Program program;
  program.units.push_back(std::move(*unit));
  return program;
}

}  // namespace pdlvm
