// The members of Interpreter that run a rule's actions.
#include <algorithm>
#include <utility>

#include "pdlvm/analysis/prove/interpreter.h"
#include "pdlvm/support/overloaded.h"

namespace pdlvm::prove {

std::optional<std::vector<Value*>> Interpreter::rewrite(const rule::Rewrite& rewrite,
                                                        Op::Origin origin) {
  origin_ = origin;
  locals_.resize(rewrite.locals.size());
  try {
    for (const rule::Action& action : rewrite.actions) run(action, rewrite);
    finishCreated();
  } catch (const Invalid&) {
    return std::nullopt;
  }
  if (replacements_) return replacements_;
  if (changedRoot_ == nullptr) throw Unsupported{"it does not replace its root"};
  return changedRoot_->results;
}

Interpreter::Entity Interpreter::get(const rule::Term& term) {
  const auto* local = std::get_if<rule::LocalId>(&term);
  return local != nullptr ? locals_[static_cast<size_t>(*local)]
                          : at(std::get<rule::PositionId>(term), Asking::kDecide);
}

Interpreter::Entities Interpreter::getAll(const rule::Terms& terms) {
  Entities all;
  for (const rule::Term& term : terms) flatten(get(term), all);
  if (std::ranges::any_of(all, &Entity::isNull)) throw Invalid();
  return all;
}

void Interpreter::run(const rule::Action& action, const rule::Rewrite& rewrite) {
  const auto set = [&](rule::LocalId local, Entity entity) {
    locals_[static_cast<size_t>(local)] = std::move(entity);
  };
  const auto getOp = [&](const rule::Term& term) -> Op& {
    return requireNamed(**getAll({term}).front().as<Op*>());
  };
  const auto loops = [](const auto&) { throw Unsupported{"its rewrite loops over a list"}; };
  std::visit(Overloaded{
                 [&](const rule::Create& each) {
                   if (each.numRegions.value_or(0) != 0 || !each.successors.empty())
                     throw Unsupported{"it creates a region or a branch"};
                   Op op{std::string(each.name.getValue())};
                   for (size_t i = 0; i < each.attributes.size(); ++i) {
                     const Entity value = get(each.attributes[i]);
                     if (!value.isNull()) {
                       op.attributes.emplace(
                           each.attributeNames.getValue()[i].cast<ir::StringAttr>().getValue(),
                           *value.as<Attr*>());
                     }
                   }
                   set(each.result,
                       &create(std::move(op), getAll(each.operands),
                               each.resultTypes ? std::optional(getAll(*each.resultTypes))
                                                : std::nullopt));
                 },
                 [&](const rule::Replace& each) { replace(getOp(each.op), getAll(each.values)); },
                 [&](const rule::Erase& each) {
                   if (&getOp(each.op) != &root_)
                     throw Unsupported{"it erases another operation than its root"};
                   const auto isUnused = [&](Value* result) {
                     return graph_.getUses(*result) == Value::Uses::kNone;
                   };
                   if (!std::ranges::all_of(root_.results, isUnused)) throw Invalid();
                   replacements_ = root_.results;
                 },
                 [&](const rule::Call& each) {
                   Entities arguments;
                   for (const rule::Term& term : each.arguments) arguments.push_back(get(term));
                   std::vector<ir::PdlType> types;
                   for (const rule::LocalId result : each.results)
                     types.push_back(rewrite[result].type);
                   Entities results;
                   if (std::ranges::any_of(arguments, &Entity::isNull) ||
                       call(each.hook, arguments, types, results,
                            callsMayFail_ ? Asking::kDecide : Asking::kAssume,
                            Truth::kYes) != Truth::kYes) {
                     if (callsMayFail_) throw Invalid();
                     throw DeadEnd();
                   }
                   for (size_t i = 0; i < results.size(); ++i) set(each.results[i], results[i]);
                 },
                 [&](const rule::MakeRange& each) { set(each.result, getAll(each.parts)); },
                 [&](const rule::GetResults& each) {
                   const std::vector<Value*>& results = getOp(each.op).results;
                   if (each.isGroup) {
                     set(each.result,
                         getGroup(results, each.index, ir::isRange(rewrite[each.result].type)));
                   }
                   if (!each.isGroup && each.index < results.size())
                     set(each.result, results[each.index]);
                 },
                 [&](const rule::GetType& each) {
                   if (const Entity value = get(each.value); !value.isNull())
                     set(each.result, getType(value));
                 },
                 [](const rule::MoveRegion&) { throw Unsupported{"it moves a region"}; },
                 [&](const rule::BeginMap& each) { loops(each); },
                 [&](const rule::EndMap& each) { loops(each); },
             },
             action.what);
}

Op& Interpreter::create(Op op, const Entities& operands, const std::optional<Entities>& types) {
  op.origin = origin_;
  op.semantics = findSemantics(op.name);
  for (const Entity& each : operands) op.operands.push_back(*each.as<Value*>());
  Op& added = *created_.emplace_back(&graph_.addOp(std::move(op)));
  const auto addResult = [&](ir::Type type) {
    added.results.push_back(&graph_.addValue({type, &added}));
  };
  for (const Entity& each : types.value_or(Entities())) addResult(resolveType(each));

  // A lowering is what tells the types that a user's operation may have.
  const bool hasOpenType =
      std::ranges::any_of(added.operands, [](Value* operand) { return !operand->resolve().type; });
  if (origin_ == Op::Origin::kLowered && added.semantics != nullptr && hasOpenType) {
    const std::string_view typing = added.semantics->typing;
    for (size_t i = typing.find(':') + 1; !types && i < typing.size(); ++i) addResult({});
    graph_.chooseTyping(added);
  } else if (!types) {
    const std::optional<std::vector<ir::Type>> inferred =
        graph_.typings().inferResults(graph_.getOutline(added));
    if (!inferred && added.semantics == nullptr) findLowerings(added);
    if (!inferred) throw Invalid();
    std::ranges::for_each(*inferred, addResult);
  }
  return added;
}

Op& Interpreter::remake(Op& model, const Entities& operands, const Entities& types) {
  if (const ir::OpDefinition* definition =
          graph_.context().getOperationName(model.name).getDefinition()) {
    for (const ir::AttributeDefinition& each : definition->attributes)
      graph_.getAttribute(model, each.name.getValue());
  }
  return create({.name = model.name, .attributes = model.attributes}, operands, types);
}

Op& Interpreter::makeChangeable(Op& op) {
  if (op.origin != Op::Origin::kMatched && &op != &root_) return op;
  if (&op != &root_) throw Unsupported{"it changes another operation than its root"};
  if (changedRoot_ == nullptr) {
    const Entity types = getType(Entities(op.results.begin(), op.results.end()));
    changedRoot_ = &remake(op, {op.operands.begin(), op.operands.end()}, *types.as<Entities>());
  }
  return *changedRoot_;
}

void Interpreter::replace(const Op& op, const Entities& values) {
  if (&op != &root_) throw Unsupported{"it replaces another operation than its root"};
  if (replacements_ || values.size() != op.results.size()) throw Invalid();
  replacements_.emplace();
  for (size_t i = 0; i < values.size(); ++i) {
    Value* value = replacements_->emplace_back(*values[i].as<Value*>());
    // Nothing sees the type of what is not used.
    if (op.results[i]->resolve().uses == Value::Uses::kNone) continue;
    const Asking asking = origin_ == Op::Origin::kLowered ? Asking::kAssume : Asking::kDecide;
    if (value->resolve().definer == &root_ ||
        !areEqual(TypeOf{op.results[i]}, TypeOf{value}, asking))
      throw Invalid();
  }
}

/// A later action may have changed an operation, so only now is it what it will be.
void Interpreter::finishCreated() {
  for (Op* op : created_) {
    const auto usesRoot = [&](Value* operand) { return operand->resolve().definer == &root_; };
    if (std::ranges::any_of(op->operands, usesRoot) ||
        !graph_.typings().isValid(graph_.getOutline(*op)))
      throw Invalid();
    if (op->semantics == nullptr) defineCreated(*op);
  }
}

}  // namespace pdlvm::prove
