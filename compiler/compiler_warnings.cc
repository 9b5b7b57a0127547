// The members of Compiler that warn of what is probably a mistake.
#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>
#include <utility>

#include "pdlvm/compiler/compiler.h"
#include "pdlvm/compiler/unknown_operations.h"
#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/dialects/pdl_ops.h"
#include "pdlvm/ir/dialects/pdl_types.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm {
namespace {

/// Where an operation has segment sizes, a list with a range in it has one entry for each group,
/// and says nothing of the groups after those. This gives the first such group of a `pdl.operation`
/// in a match. An unused range at the end of the list shows that the author has meant to ignore it.
const ir::ValueGroup* findIgnoredGroup(const ir::Operation& op, ir::OperationName matched) {
  if (!matched.hasTrait(ir::Trait::kAttrSizedOperands)) return nullptr;
  const auto entries = ir::getOperandGroup(op, 0);
  const std::vector<ir::ValueGroup>& groups = matched.getDefinition()->operands;
  if (entries.size() < 2 || entries.size() >= groups.size()) return nullptr;
  const auto isRange = [](ir::Value entry) {
    return ir::asPdlType(entry.getType()) == ir::PdlType::kValueRange;
  };
  const ir::Value last = entries[entries.size() - 1];
  const bool isWildcard =
      last.getDefiningOp()->getName().str() == ir::pdl_op::kOperands && last.hasOneUse();
  return std::ranges::any_of(entries, isRange) && !isWildcard ? &groups[entries.size()] : nullptr;
}

}  // namespace

std::vector<Diagnostic> Compiler::findIgnoredOperands() const {
  std::vector<Diagnostic> warnings;
  const ir::OperationName operation = context_.getOperationName(ir::pdl_op::kOperation);
  const ir::StringAttr key = ir::StringAttr::get(context_, "opName");
  for (const std::vector<ir::Operation*>& patterns : getPdlByUnit()) {
    for (const ir::Operation* pattern : patterns) {
      for (const ir::Operation& op : ir::pdl_op::bodyOf(*pattern).getOps()) {
        if (op.getName() != operation || !op.getAttr(key)) continue;
        const std::string_view name = op.getAttr(key).cast<ir::StringAttr>().getValue();
        const ir::ValueGroup* group = findIgnoredGroup(op, context_.getOperationName(name));
        if (group == nullptr) continue;
        warnings.emplace_back(
            op.getPosition(),
            fmt::format("this ignores the operands of `{}` from its group `{}` on; list each "
                        "group, or end the list with `_: ValueRange`",
                        name, group->name));
      }
    }
  }
  return warnings;
}

std::vector<Diagnostic> Compiler::findUnknownOperations() const {
  UnknownOperations unknown(context_, annotations_.includedOperations);
  std::vector<Diagnostic> warnings;
  // A function that several patterns call is expanded in each of them.
  std::set<std::tuple<std::string, uint32_t, uint32_t, std::string>> seen;
  const auto check = [&](std::string_view name, const auto& getPosition) {
    std::optional<Diagnostic> warning = unknown.describe(name);
    if (!warning) return;
    const SourcePosition& at = warning->position = getPosition();
    if (seen.emplace(at.file, at.line, at.column, name).second) {
      warnings.push_back(std::move(*warning));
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
        const auto checkName = [&](ir::Attribute name) {
          check(name.cast<ir::StringAttr>().getValue(), [&] { return op.getPosition(); });
        };
        if (op.getName() == operation && op.getAttr(key)) checkName(op.getAttr(key));
        if (op.getName().str() == ir::pdl_op::kNames) {
          std::ranges::for_each(op.getAttrOfType<ir::ArrayAttr>("names").getValue(), checkName);
        }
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
  std::ranges::move(findIgnoredOperands(), std::back_inserter(all));
  std::ranges::move(findFilesWithoutPatterns(), std::back_inserter(all));
  return all;
}

}  // namespace pdlvm
