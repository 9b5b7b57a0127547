// The members of Compiler that warn of what is probably a mistake.
#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>
#include <utility>

#include "pdlvm/compiler/compiler.h"
#include "pdlvm/compiler/unknown_operations.h"
#include "pdlvm/ir/dialects/pdl_ops.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm {

std::vector<Diagnostic> Compiler::findUnknownOperations() const {
  UnknownOperations unknown(context_, annotations_.includedOperations);
  std::vector<Diagnostic> warnings;
  // A function that several patterns call is expanded in each of them.
  std::set<std::tuple<std::string, uint32_t, uint32_t, std::string>> seen;
  const auto check = [&](std::string_view name, const auto& getPosition) {
    std::optional<std::string> message = unknown.describe(name);
    if (!message) return;
    SourcePosition at = getPosition();
    if (seen.emplace(at.file, at.line, at.column, name).second) {
      warnings.emplace_back(std::move(at), std::move(*message));
    }
  };

  for (const auto& named : annotations_.operationsInSignatures) {
    check(named.name, [&] { return named.position; });
  }
  const ir::OperationName operation = context_.getOperationName(ir::pdl_op::kOperation);
  const ir::StringAttr key = ir::StringAttr::get(context_, "opName");
  for (const std::vector<ir::Operation*>& patterns : getPdlByUnit()) {
    for (const ir::Operation* pattern : patterns) {
      ir::walkPreOrder(*pattern, [&](const ir::Operation& op) {
        if (op.getName() != operation || !op.getAttr(key)) return;
        check(op.getAttr(key).cast<ir::StringAttr>().getValue(), [&] { return op.getPosition(); });
      });
    }
  }
  for (const Input& input : inputs_) {
    const auto* program = std::get_if<bytecode::Program>(&input.content);
    if (program == nullptr) continue;
    for (const bytecode::Unit& unit : program->units) {
      // The definitions that it carries may add to a dialect, and are not read until it is linked.
      if (!unit.definitions.empty()) continue;
      for (const std::string& name : unit.opNames) {
        check(name, [&] { return SourcePosition{input.file}; });
      }
    }
  }
  return warnings;
}

std::vector<Diagnostic> Compiler::findFilesWithoutPatterns() const {
  std::vector<Diagnostic> warnings;
  warnings.reserve(emptyFiles_.size());
  for (const std::string& file : emptyFiles_) {
    warnings.emplace_back(SourcePosition{file}, "this file has no patterns");
  }
  return warnings;
}

std::vector<Diagnostic> Compiler::findAllWarnings() const {
  std::vector<Diagnostic> all = warnings_;
  std::ranges::move(findUnknownOperations(), std::back_inserter(all));
  std::ranges::move(findFilesWithoutPatterns(), std::back_inserter(all));
  return all;
}

}  // namespace pdlvm
