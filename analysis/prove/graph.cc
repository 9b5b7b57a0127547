#include "pdlvm/analysis/prove/graph.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <vector>

namespace pdlvm::prove {

Op& Graph::addOp(Op op) {
  // It bounds the depth of all that follows operands.
  constexpr size_t kMaxOps = 500;
  if (ops_.size() == kMaxOps)
    throw Unsupported{fmt::format("it has more than {} operations", kMaxOps)};
  return ops_.emplace_back(std::move(op));
}

bool Graph::ask(Asking asking, const Term& condition) {
  if (condition.is(true) || condition.is(false)) return condition.is(true);
  const bool holds = ask(asking);
  formula_.assume(holds ? condition : formula_.negate(condition));
  return holds;
}

Op* Graph::findDefiner(Value& value, Asking asking) {
  Value& own = value.resolve();
  if (own.definer == nullptr && !own.isArgument) {
    own.isArgument = !ask(asking);
    if (!own.isArgument) own.definer = &addOp({.results = {&own}});
  }
  return own.definer;
}

ir::Type Graph::getType(Value& value) {
  ir::Type& type = value.resolve().type;
  if (!type) type = typings_.types()[choices_.choose(typings_.types().size())];
  return type;
}

bool Graph::hasType(Value& value, ir::Type type, Asking asking) {
  if (asking == Asking::kAssume && !value.resolve().type) value.resolve().type = type;
  return getType(value) == type;
}

void Graph::chooseTyping(Op& op) {
  std::vector<Value*> values = op.operands;
  values.insert(values.end(), op.results.begin(), op.results.end());
  const auto fits = [&](const std::vector<ir::Type>& typing) {
    return std::ranges::equal(values, typing, [](Value* value, ir::Type type) {
      return !value->resolve().type || value->resolve().type == type;
    });
  };
  std::vector<const std::vector<ir::Type>*> fitting;
  for (const std::vector<ir::Type>& typing : typings_.listFor(*op.semantics)) {
    if (fits(typing)) fitting.push_back(&typing);
  }
  const std::vector<ir::Type>& chosen = *fitting[choices_.choose(fitting.size())];
  for (size_t i = 0; i < values.size(); ++i) {
    // One value may stand twice.
    if (!hasType(*values[i], chosen[i], Asking::kAssume)) throw DeadEnd();
  }
}

Value::Uses Graph::getUses(Value& value) {
  std::optional<Value::Uses>& uses = value.resolve().uses;
  if (!uses) uses = static_cast<Value::Uses>(choices_.choose(3));
  return *uses;
}

bool Graph::dependsOn(Value& value, const Value& other) {
  std::set<const Value*> seen;
  for (std::vector<Value*> pending = {&value}; !pending.empty();) {
    const Op* definer = pending.back()->resolve().definer;
    pending.pop_back();
    for (size_t i = 0; definer != nullptr && i < definer->operands.size(); ++i) {
      Value& operand = definer->operands[i]->resolve();
      if (seen.insert(&operand).second) pending.push_back(&operand);
    }
  }
  return seen.contains(&other);
}

bool Graph::areSame(Value& first, Value& second, Asking asking) {
  Value& a = first.resolve();
  Value& b = second.resolve();
  if (&a == &b) return true;
  if (a.type && b.type && a.type != b.type) return false;
  if (!ask(asking)) {
    distinct_.emplace_back(&a, &b);
    return false;
  }
  const auto isMerged = [](const auto& pair) {
    return &pair.first->resolve() == &pair.second->resolve();
  };
  if (!merge(a, b) || std::ranges::any_of(distinct_, isMerged)) throw DeadEnd();
  return true;
}

bool Graph::merge(Value& first, Value& second) {
  Value* kept = &first.resolve();
  Value* other = &second.resolve();
  if (kept == other) return true;
  const auto isNamed = [](const Value* value) {
    return value->definer != nullptr && !value->definer->name.empty();
  };
  if (kept->definer == nullptr || (isNamed(other) && !isNamed(kept))) std::swap(kept, other);
  const bool differ = (kept->type && other->type && kept->type != other->type) ||
                      (kept->uses && other->uses && kept->uses != other->uses) ||
                      (kept->definer != nullptr && other->isArgument) ||
                      (kept->definer != nullptr && kept->definer == other->definer);
  if (differ || dependsOn(*kept, *other) || dependsOn(*other, *kept)) return false;
  if (!kept->type) kept->type = other->type;
  if (!kept->uses) kept->uses = other->uses;
  kept->isArgument = kept->isArgument || other->isArgument;
  other->same = kept;
  return other->definer == nullptr || mergeDefiners(*kept->definer, *other->definer);
}

/// `other` goes on as a copy, for the positions that lead to it.
bool Graph::mergeDefiners(Op& kept, Op& other) {
  if (other.name.empty()) {
    if (kept.name.empty())
      throw Unsupported{"it compares two operations of which it knows nothing"};
    if (other.excludedNames.contains(kept.name)) return false;
  } else {
    if (kept.name != other.name) return false;
    if (kept.semantics == nullptr || kept.results.size() != 1)
      throw Unsupported{"it matches one operation by two patterns"};
    for (size_t i = 0; i < kept.operands.size(); ++i) {
      if (!merge(*kept.operands[i], *other.operands[i])) return false;
    }
    for (const auto& [name, attribute] : other.attributes) {
      if (!areSame(getAttribute(kept, name), attribute, Asking::kAssume)) return false;
    }
  }
  // All that may yet be asked of either must have one answer.
  if (const ir::OpDefinition* definition = context_.getOperationName(kept.name).getDefinition()) {
    for (const ir::AttributeDefinition& each : definition->attributes)
      getAttribute(kept, each.name.getValue());
  }
  other = kept;
  return true;
}

}  // namespace pdlvm::prove
