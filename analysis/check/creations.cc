#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <utility>

#include "pdlvm/analysis/check/checks.h"
#include "pdlvm/frontend/matcher/pdl_ops.h"

namespace pdlvm::check {
namespace {

// Each of these three gives the part that the `pdl.operation` lacks, or nothing.

std::string findMissingAttribute(const ir::Operation& op, const ir::OpDefinition& definition) {
  if (reachesHook(op, {"pdlvm.SetAttr", "pdlvm.CopyAttrs"})) return {};
  const auto given = op.getAttrOfType<ir::ArrayAttr>("attributeValueNames").getValue();
  for (const ir::AttributeDefinition& each : definition.attributes) {
    if (each.optional || each.defaultValue || std::ranges::count(given, each.name) != 0) continue;
    return fmt::format("its attribute `{}`", each.name.getValue());
  }
  return {};
}

std::string findMissingRegion(const ir::Operation& op, ir::OperationName name) {
  const ir::Operation* list = matcher::findUser(op.getResult(0), "pdlvm.regions");
  const std::vector<ir::RegionGroup>& groups = name.getDefinition()->regions;
  for (uint32_t i = 0; i < groups.size() && groups[i].arity == ir::Arity::kSingle; ++i) {
    if (list == nullptr || i + 1 >= list->getNumOperands()) {
      return fmt::format("its region `{}`", groups[i].name);
    }
    const bool staysEmpty =
        list->getOperand(i + 1).hasOneUse() && !reachesHook(op, {"pdlvm.MoveRegion"});
    if (staysEmpty && (groups[i].minBlocks != 0 || isNamedLinalgOp(name))) {
      return fmt::format("a block in its region `{}`", groups[i].name);
    }
  }
  return {};
}

std::string findMissingSuccessor(const ir::OpDefinition& definition) {
  for (const auto& group : definition.successors) {
    if (group.arity == ir::Arity::kSingle) return fmt::format("its successor `{}`", group.name);
  }
  return {};
}

void checkCreation(const Rule& rule, const ir::Operation& op, std::vector<Warning>& warnings) {
  const ir::OperationName name = nameGivenBy(op);
  if (!name || name.getDefinition() == nullptr) return;
  const auto warn = [&](const std::string& part, std::string_view note) {
    if (part.empty()) return;
    Diagnostic diagnostic(op.getPosition(), fmt::format("{} creates `{}` without {}",
                                                        rule.describe(), name.str(), part));
    if (!note.empty()) diagnostic.addNote({}, std::string(note));
    warnings.push_back({Kind::kInvalidCreation, std::move(diagnostic)});
  };
  warn(findMissingAttribute(op, *name.getDefinition()), {});
  warn(findMissingRegion(op, name),
       isNamedLinalgOp(name)
           ? "the body of a named `linalg` operation is its meaning, so it must come "
             "from an operation of the same name, or from a hook"
           : "");
  warn(findMissingSuccessor(*name.getDefinition()), "only a hook can give an operation successors");
}

}  // namespace

void checkCreations(std::span<const Rule> rules, std::vector<Warning>& warnings) {
  for (const Rule& rule : rules) {
    const ir::Operation& rewrite = matcher::rewriteOf(*rule.pattern);
    if (rewrite.getAttr("name")) continue;
    for (const ir::Operation& op : matcher::bodyOf(rewrite).getOps()) {
      checkCreation(rule, op, warnings);
    }
  }
}

}  // namespace pdlvm::check
