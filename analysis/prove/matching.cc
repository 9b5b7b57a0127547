// The members of Interpreter that run a rule's tests.
#include <algorithm>
#include <utility>

#include "pdlvm/analysis/prove/interpreter.h"
#include "pdlvm/bytecode/group.h"
#include "pdlvm/ir/builtin/shaped_types.h"
#include "pdlvm/support/function_ref.h"

namespace pdlvm::prove {
namespace {

/// Whether one of `count` ways matches.
Truth searchAny(Choices& choices, size_t count, Asking asking, FunctionRef<Truth(size_t)> tryWay) {
  if (asking == Asking::kAssume) return tryWay(choices.choose(count));
  Truth all = Truth::kNo;
  for (size_t i = 0; i < count; ++i) {
    const Truth truth = tryWay(i);
    if (truth == Truth::kYes) return truth;
    if (truth == Truth::kNoAnswer) all = truth;
  }
  return all;
}

}  // namespace

using rule::Question;

void addResults(Graph& graph, Op& op, size_t count) {
  Value* found = op.results.empty() ? nullptr : op.results.front();
  const size_t place = found != nullptr ? graph.choices().choose(count) : count;
  op.results.clear();
  for (size_t i = 0; i < count; ++i)
    op.results.push_back(i == place ? found : &graph.addValue({.definer = &op}));
}

Truth Interpreter::search(rule::Tests tests, Asking asking) {
  for (size_t i = 0; i < tests.size(); ++i) {
    if (questions_[tests[i].question].kind == Question::Kind::kForEach)
      return searchLoop(tests.subspan(i), asking);
    if (const Truth truth = holds(tests[i], asking); truth != Truth::kYes) return truth;
  }
  return Truth::kYes;
}

/// The VM keeps the first round that matches. To assume any one takes in more, which is safe.
Truth Interpreter::searchLoop(rule::Tests tests, Asking asking) {
  const rule::PositionId id = questions_[tests.front().question].subjects.front();
  const rule::Position& position = questions_[id];
  if (position.step == rule::Position::Step::kUser)
    throw Unsupported{"it searches the users of a value"};
  const Entity source = at(position.parent, asking);
  if (source.isNull()) return Truth::kNo;
  Entities candidates;
  if (position.step == rule::Position::Step::kElement) {
    candidates = *source.as<Entities>();
  } else if (const Op& owner = requireNamed(**source.as<Op*>()); owner.operands.size() >= 2) {
    candidates = {owner.operands[0], owner.operands[1]};
  }
  return searchAny(graph_.choices(), candidates.size(), asking, [&](size_t index) {
    bindings_[id] = candidates[index];
    return search(tests.subspan(1), asking);
  });
}

Truth Interpreter::collect(const rule::Test& test, Asking asking) {
  const Question& question = questions_[test.question];
  const bool isFilter = question.kind == Question::Kind::kFilter;
  const Entity list = at(questions_[question.subjects[0]].parent, asking);
  if (list.isNull()) return Truth::kNo;
  Entities collected;
  for (const Entity& element : *list.as<Entities>()) {
    bindings_[question.subjects[0]] = element;
    const Truth truth = searchBodies(question, isFilter ? Asking::kDecide : asking);
    if (truth == Truth::kYes) flatten(at(question.subjects[1], asking), collected);
    if (truth != Truth::kYes && !isFilter) return truth;
  }
  bindings_[questions_.resultOf(test.question, 0)] = std::move(collected);
  return Truth::kYes;
}

Truth Interpreter::searchBodies(const Question& question, Asking asking) {
  const std::span<const std::vector<rule::Test>> bodies = questions_.bodiesOf(question);
  return searchAny(graph_.choices(), bodies.size(), asking,
                   [&](size_t index) { return search(bodies[index], asking); });
}

Truth Interpreter::holds(const rule::Test& test, Asking asking) {
  using enum Question::Kind;
  const Question& question = questions_[test.question];
  if (question.kind == kMap || question.kind == kFilter) return collect(test, asking);
  const auto say = [](bool isTrue) { return isTrue ? Truth::kYes : Truth::kNo; };
  const auto invert = [&](Truth truth) {
    return truth == Truth::kNoAnswer ? truth : say(truth == Truth::kNo);
  };
  Entities subjects;
  for (const rule::PositionId id : question.subjects) subjects.push_back(at(id, asking));
  Op* op = subjects.empty() || subjects[0].as<Op*>() == nullptr ? nullptr : *subjects[0].as<Op*>();
  const auto counts = [&](std::vector<Value*> Op::* list, bool isLeast) {
    if (op == nullptr) return Truth::kNo;
    const size_t size = (requireNamed(*op).*list).size();
    return say(isLeast ? size >= expectedCount(question, test)
                       : size == expectedCount(question, test));
  };

  switch (question.kind) {
    case kName:
      return say(op != nullptr &&
                 hasName(*op, test.answer.cast<ir::StringAttr>().getValue(), asking));
    case kNameAmong: {
      std::span<const ir::Attribute> names =
          questions_[question.subjects.back()].attribute.cast<ir::ArrayAttr>().getValue();
      if (asking == Asking::kAssume)
        names = names.subspan(graph_.choices().choose(names.size()), 1);
      return say(op != nullptr && std::ranges::any_of(names, [&](ir::Attribute name) {
                   return hasName(*op, name.cast<ir::StringAttr>().getValue(), asking);
                 }));
    }
    case kOperandCount:
    case kMinOperands:
      return counts(&Op::operands, question.kind == kMinOperands);
    case kResultCount:
    case kMinResults:
      return counts(&Op::results, question.kind == kMinResults);
    case kRegionCount:
      if (expectedCount(question, test) != 0) throw Unsupported{"it matches a region"};
      return say(op != nullptr);
    case kConstant:
      return say(areEqual(subjects[0],
                          getConstant(test.answer, questions_[question.subjects[0]].type), asking));
    case kEqual:
      return say(areEqual(subjects[0], subjects[1], asking));
    case kNotNull:
    case kForEach:
      return say(!subjects[0].isNull());
    case kAny:
      return searchBodies(question, asking);
    case kNot:
      return invert(searchBodies(question, Asking::kDecide));
    case kList: {
      Entities elements;
      for (const Entity& each : subjects) flatten(each, elements);
      bindings_[questions_.resultOf(test.question, 0)] =
          std::ranges::any_of(elements, &Entity::isNull) ? Entity() : Entity(elements);
      return Truth::kYes;
    }
    case kMap:
    case kFilter:
    case kConstraint:
      break;
  }
  if (std::ranges::any_of(subjects, &Entity::isNull)) return Truth::kNoAnswer;
  const bool isNegated = question.number != 0;
  Entities results;
  const Truth truth = call(question.hookName, subjects, question.hookResults, results, asking,
                           isNegated ? Truth::kNo : Truth::kYes);
  for (uint32_t i = 0; i < results.size() && !isNegated; ++i)
    bindings_[questions_.resultOf(test.question, i)] = results[i];
  return isNegated ? invert(truth) : truth;
}

Op& Interpreter::requireNamed(Op& op) {
  if (op.name.empty()) throw Unsupported{"it matches an operation of any name"};
  return op;
}

bool Interpreter::hasName(Op& op, std::string_view name, Asking asking) {
  if (!op.name.empty() || op.excludedNames.contains(std::string(name))) return op.name == name;
  if (!graph_.ask(asking)) {
    op.excludedNames.emplace(name);
    return false;
  }
  setName(op, name);
  return true;
}

void Interpreter::setName(Op& op, std::string_view name) {
  op.name = name;
  op.semantics = findSemantics(name);
  if (op.semantics == nullptr) {
    defineMatched(op);
    return;
  }
  const size_t numOperands = op.semantics->typing.find(':');
  for (size_t i = 0; i < numOperands; ++i) op.operands.push_back(&graph_.addValue());
  addResults(graph_, op, op.semantics->typing.size() - numOperands - 1);
  graph_.chooseTyping(op);
}

ir::Type Interpreter::resolveType(const Entity& type) {
  return type.as<TypeOf>() != nullptr ? graph_.getType(*type.as<TypeOf>()->value)
                                      : *type.as<ir::Type>();
}

bool Interpreter::areEqual(const Entity& first, const Entity& second, Asking asking) {
  if (first.isNull() || second.isNull()) return first.isNull() && second.isNull();
  if (const auto* list = first.as<Entities>()) {
    return std::ranges::equal(*list, *second.as<Entities>(), [&](const Entity& a, const Entity& b) {
      return areEqual(a, b, asking);
    });
  }
  if (const auto* value = first.as<Value*>())
    return graph_.areSame(**value, **second.as<Value*>(), asking);
  if (const auto* attribute = first.as<Attr*>())
    return graph_.areSame(*attribute, *second.as<Attr*>(), asking);
  if (const auto* op = first.as<Op*>()) {
    Op* other = *second.as<Op*>();
    if (*op == other) return true;
    if ((*op)->results.size() != 1 || other->results.size() != 1)
      throw Unsupported{"it matches one operation by two patterns"};
    return graph_.areSame(*(*op)->results[0], *other->results[0], asking);
  }
  const auto* open = first.as<TypeOf>();
  if (open != nullptr && !open->value->resolve().type)
    return graph_.hasType(*open->value, resolveType(second), asking);
  const ir::Type type = resolveType(first);
  return second.as<TypeOf>() != nullptr ? graph_.hasType(*second.as<TypeOf>()->value, type, asking)
                                        : resolveType(second) == type;
}

void Interpreter::flatten(const Entity& entity, Entities& into) {
  const auto* list = entity.as<Entities>();
  if (list == nullptr) into.push_back(entity);
  if (list != nullptr) into.insert(into.end(), list->begin(), list->end());
}

Interpreter::Entity Interpreter::getConstant(ir::Attribute attribute, ir::PdlType type) {
  const auto noted = [&](ir::Type named) {
    if (named.isa<ir::ShapedType>()) tools_.note(ShapeUse::kKinds);
    return named;
  };
  if (type == ir::PdlType::kAttribute) {
    noted(attribute.getType());
    return graph_.addKnown(attribute);
  }
  if (type == ir::PdlType::kType) return noted(attribute.cast<ir::TypeAttr>().getValue());
  Entities types;
  for (const ir::Attribute each : attribute.cast<ir::ArrayAttr>().getValue())
    types.emplace_back(noted(each.cast<ir::TypeAttr>().getValue()));
  return types;
}

Interpreter::Entity Interpreter::getGroup(const std::vector<Value*>& values, uint32_t group,
                                          bool isRange) {
  const auto size = static_cast<uint32_t>(values.size());
  const auto extent = group == bytecode::kAllGroups ? bytecode::GroupRef::Extent{0, size}
                                                    : bytecode::GroupRef(group).locate(size);
  if (!extent || (!isRange && extent->size != 1)) return {};
  const auto first = values.begin() + extent->start;
  return isRange ? Entity(Entities(first, first + extent->size)) : Entity(*first);
}

Interpreter::Entity Interpreter::getType(const Entity& subject) {
  if (const auto* value = subject.as<Value*>()) return TypeOf{*value};
  if (const auto* attribute = subject.as<Attr*>()) {
    const ir::Type type = graph_.getType(**attribute);
    return type ? Entity(type) : Entity();
  }
  Entities types;
  for (const Entity& each : *subject.as<Entities>()) types.push_back(getType(each));
  return types;
}

Interpreter::Entity Interpreter::at(rule::PositionId id, Asking asking) {
  using enum rule::Position::Step;
  const rule::Position& position = questions_[id];
  const bool isBound =
      position.step == kEitherOperand || position.step == kUser || position.step == kElement;
  Entity parent = position.hasParent() && !isBound ? at(position.parent, asking) : Entity();
  const bool takesFirst = position.step == kFirst || position.step == kDefiningOp;
  if (const auto* list = parent.as<Entities>(); list != nullptr && takesFirst)
    parent = list->empty() ? Entity() : Entity(list->front());
  if (position.hasParent() && !isBound && parent.isNull()) return {};
  const auto op = [&]() -> Op& { return requireNamed(**parent.as<Op*>()); };
  const auto pick = [&](const std::vector<Value*>& values) {
    return position.index < values.size() ? Entity(values[position.index]) : Entity();
  };

  switch (position.step) {
    case kRoot:
      return &root_;
    case kConstant:
      return getConstant(position.attribute, position.type);
    case kOperand:
      return pick(op().operands);
    case kResult:
      return pick(op().results);
    case kOperandGroup:
      return getGroup(op().operands, position.index, ir::isRange(position.type));
    case kResultGroup:
      return getGroup(op().results, position.index, ir::isRange(position.type));
    case kAttribute:
      return orNull(
          graph_.getAttribute(op(), position.attribute.cast<ir::StringAttr>().getValue()));
    case kDefiningOp: {
      Op* definer = graph_.findDefiner(**parent.as<Value*>(), asking);
      return definer != nullptr ? Entity(definer) : Entity();
    }
    case kType:
      return getType(parent);
    case kFirst:
      return parent;
    case kOtherOperand: {
      const Op& owner = **at(questions_[position.parent].parent, asking).as<Op*>();
      return owner.operands[owner.operands[0] == *parent.as<Value*>() ? 1 : 0];
    }
    case kUser:
    case kEitherOperand:
    case kHookResult:
    case kElement:
      break;
  }
  const auto found = bindings_.find(id);
  return found != bindings_.end() ? found->second : Entity();
}

}  // namespace pdlvm::prove
