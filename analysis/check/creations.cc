#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <utility>

#include "pdlvm/analysis/check/checks.h"
#include "pdlvm/ir/dialects/linalg_bodies.h"

namespace pdlvm::check {
namespace {

// Each of these three gives the part that the new operation lacks, or nothing.

std::string findMissingAttribute(const Rule& rule, const rule::Create& create,
                                 const ir::OpDefinition& definition) {
  if (reachesHook(rule, create.result, {"SetAttr", "CopyAttrs"})) return {};
  const auto given = create.attributeNames.getValue();
  for (const ir::AttributeDefinition& each : definition.attributes) {
    if (each.optional || each.defaultValue || std::ranges::count(given, each.name) != 0) continue;
    return fmt::format("its attribute `{}`", each.name.getValue());
  }
  return {};
}

std::string findMissingRegion(const Rule& rule, const rule::Create& create,
                              ir::OperationName name) {
  // The host gives it its body.
  if (isNamedLinalgOp(name) && create.numRegions.value_or(0) == 0) return {};
  const std::vector<ir::RegionGroup>& groups = name.getDefinition()->regions;
  for (uint32_t i = 0; i < groups.size() && groups[i].arity == ir::Arity::kSingle; ++i) {
    if (i >= create.numRegions.value_or(0)) return fmt::format("its region `{}`", groups[i].name);
    const auto fills = [&](const rule::Action& action) {
      const auto* move = action.as<rule::MoveRegion>();
      return move != nullptr && move->to == rule::Term(create.result) && move->toIndex == i;
    };
    const bool staysEmpty =
        std::ranges::none_of(rule.rewrite.actions, fills) &&
        !reachesHook(rule, create.result, {"MoveRegion", "CloneRegion", "BeginBlock"});
    if (staysEmpty && (groups[i].minBlocks != 0 || isNamedLinalgOp(name))) {
      return fmt::format("a block in its region `{}`", groups[i].name);
    }
  }
  return {};
}

std::string findMissingSuccessor(const rule::Create& create, const ir::OpDefinition& definition) {
  size_t numNeeded = 0;
  for (const auto& group : definition.successors) {
    if (group.arity == ir::Arity::kSingle && ++numNeeded > create.successors.size()) {
      return fmt::format("its successor `{}`", group.name);
    }
  }
  return {};
}

void checkCreation(const Rule& rule, const rule::Create& create, ir::Location location,
                   std::vector<Warning>& warnings) {
  const ir::OperationName name = rule.context->getOperationName(create.name.getValue());
  if (name.getDefinition() == nullptr) return;
  const auto warn = [&](const std::string& part, std::string_view note) {
    if (part.empty()) return;
    Diagnostic diagnostic(
        location.getPosition(*rule.context),
        fmt::format("{} creates `{}` without {}", describe(rule), name.str(), part));
    if (!note.empty()) diagnostic.addNote({}, std::string(note));
    warnings.push_back({Kind::kInvalidCreation, std::move(diagnostic)});
  };
  warn(findMissingAttribute(rule, create, *name.getDefinition()), {});
  warn(findMissingRegion(rule, create, name),
       isNamedLinalgOp(name)
           ? "the body of a named `linalg` operation is its meaning; with no list of regions, it "
             "gets its own"
           : "");
  warn(findMissingSuccessor(create, *name.getDefinition()),
       "match it with `[target: Block]`, and give `[target]` here");
}

}  // namespace

void checkCreations(const rule::RuleSet& set, std::vector<Warning>& warnings) {
  for (const Rule& rule : set.rules) {
    for (const rule::Action& action : rule.rewrite.actions) {
      if (const auto* create = action.as<rule::Create>()) {
        checkCreation(rule, *create, action.location, warnings);
      }
    }
  }
}

}  // namespace pdlvm::check
