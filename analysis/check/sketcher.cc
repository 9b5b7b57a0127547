#include "pdlvm/analysis/check/sketcher.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "pdlvm/analysis/check/invariants.h"
#include "pdlvm/bytecode/group.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::check {
namespace {

using Ask = rule::Question::Kind;
using Step = rule::Position::Step;
using ir::PdlType;

/// Each doubles the orders, and comparing two patterns takes every pair of orders.
constexpr uint32_t kMaxSwaps = 4;

/// Whether a sketch can hold all that the question demands. Of the others it holds nothing.
bool isModelled(const rule::Question& question) {
  return question.numBodies == 0 && question.kind != Ask::kNameAmong;
}

std::string describeConflict(const Sketch::Conflict& conflict) {
  if (!conflict.had) return "the numbers of operands or results that it needs cannot agree";
  return fmt::format("it needs both `{}` and `{}` in one place", ir::toString(conflict.had),
                     ir::toString(conflict.wanted));
}

std::string describeRefutation(ir::Attribute hook) {
  constexpr std::string_view kLibraryPrefix = "pdlvm.";
  std::string_view name = hook.cast<ir::StringAttr>().getValue();
  if (name.starts_with(kLibraryPrefix)) name.remove_prefix(kLibraryPrefix.size());
  return fmt::format("it needs `{}` both to hold and to fail on the same arguments", name);
}

}  // namespace

Order countOrders(const Rule& rule) {
  return Order{1} << std::min(rule.match.numCommutative, kMaxSwaps);
}
bool triesEveryOrder(const Rule& rule) { return rule.match.numCommutative <= kMaxSwaps; }

Sketcher::Sketcher(Sketch sketch, const Rule& rule, Order order, const rule::Questions& questions)
    : sketch_(std::move(sketch)),
      rule_(rule),
      order_(order),
      questions_(questions),
      context_(*rule.context) {}

std::optional<Contradiction> Sketcher::impose() {
  for (const rule::Test& test : rule_.match.tests) {
    apply(test);
    if (refutedHook_) return {{test.location, describeRefutation(refutedHook_)}};
    if (const auto& conflict = sketch_.conflict()) {
      return {{test.location, describeConflict(*conflict)}};
    }
  }
  linkResults(sketch_);
  unifyCompatibleTypes(sketch_, context_, Compatible::kOnlyScalars);
  if (const auto& conflict = sketch_.conflict()) return {{{}, describeConflict(*conflict)}};

  for (const rule::Test& test : rule_.match.tests) {
    const rule::Question& question = questions_[test.question];
    if (question.kind == Ask::kNot && Sketcher(*this).isImplied(questions_.bodyOf(question))) {
      return {{test.location, "it rules out with `not` what the rest of it requires"}};
    }
  }
  return std::nullopt;
}

bool Sketcher::isImplied(std::span<const rule::Test> tests) {
  const uint32_t before = sketch_.specificity();
  return std::ranges::all_of(tests, [&](const rule::Test& test) {
    apply(test);
    return isModelled(questions_[test.question]) && sketch_.specificity() == before &&
           !sketch_.conflict() && !refutedHook_;
  });
}

void Sketcher::apply(const rule::Test& test) {
  using enum Field::Kind;
  const rule::Question& question = questions_[test.question];
  const auto subject = [&] { return question.subjects.front(); };
  const auto type = [&] { return questions_[subject()].type; };
  const auto part = [&](Field::Kind kind) { return sketch_.get(operationAt(subject()), {kind}); };
  const auto count = [&] { return static_cast<uint32_t>(rule::expectedCount(question, test)); };
  switch (question.kind) {
    case Ask::kName:
      setName(sketch_, context_, operationAt(subject()), test.answer);
      break;
    case Ask::kOperandCount:
      sketch_.setLength(part(kOperands), count());
      break;
    case Ask::kResultCount:
      sketch_.setLength(part(kResults), count());
      break;
    case Ask::kMinOperands:
      sketch_.drop(part(kOperands), count());
      break;
    case Ask::kMinResults:
      sketch_.drop(part(kResults), count());
      break;
    case Ask::kRegionCount: {
      const ir::Attribute number =
          ir::IntegerAttr::get(context_, ir::IntegerType::get(context_, 64), count());
      const Term regions = part(kRegionCount);
      sketch_.unify(regions, sketch_.constant(context_, number));
      break;
    }
    case Ask::kConstant:
    case Ask::kEqual: {
      const Term first = at(subject());
      requireSame(first, test.answer ? constant(test.answer, type()) : at(question.subjects.back()),
                  type());
      break;
    }
    case Ask::kNotNull: {
      // For a value, finding its term demands that already.
      const Term term = at(subject());
      if (type() == PdlType::kOperation) sketch_.require(term, Sketch::Form::kOperation);
      if (type() == PdlType::kAttribute) sketch_.require(term, Sketch::Form::kPresent);
      break;
    }
    case Ask::kForEach:
      openLoop(subject());
      break;
    case Ask::kConstraint:
    case Ask::kList:
      call(test.question);
      break;
    case Ask::kMap:
    case Ask::kFilter:
      calls_[test.question] = sketch_.make();
      break;
    case Ask::kNameAmong:
      operationAt(subject());
      break;
    case Ask::kNot:
    case Ask::kAny:
      break;
  }
}

Term Sketcher::operationAt(rule::PositionId id) {
  const Term op = at(id);
  sketch_.require(op, Sketch::Form::kOperation);
  return op;
}

void Sketcher::openLoop(rule::PositionId id) {
  if (questions_[id].step == Step::kUser) {
    operationAt(id);
  } else if (questions_[id].step == Step::kElement) {
    at(id);
  } else {
    choices_[id] = order_ & 1U;
    order_ >>= 1U;
  }
}

void Sketcher::call(rule::QuestionId id) {
  const rule::Question& question = questions_[id];
  std::vector<Term> arguments;
  arguments.reserve(question.subjects.size());
  for (const rule::PositionId subject : question.subjects) arguments.push_back(at(subject));
  const bool isNegated = question.number != 0;
  const Sketch::Call& known = sketch_.addCall(question.hookName, isNegated, std::move(arguments));
  if (known.isNegated != isNegated) refutedHook_ = known.hook;
  calls_[id] = known.results;
}

void Sketcher::requireSame(Term a, Term b, PdlType type) {
  if (type != PdlType::kTypeRange) {
    sketch_.unify(a, b);
    return;
  }
  const auto unifyTypes = [&](Term first, Term second) {
    sketch_.unify(sketch_.get(first, {Field::Kind::kType}),
                  sketch_.get(second, {Field::Kind::kType}));
  };
  const auto known = static_cast<uint32_t>(
      std::max(sketch_.prefixOf(a).elements.size(), sketch_.prefixOf(b).elements.size()));
  for (uint32_t i = 0; i < known; ++i) unifyTypes(sketch_.element(a, i), sketch_.element(b, i));

  const Term restOfA = sketch_.drop(a, known);
  const Term restOfB = sketch_.drop(b, known);
  const Sketch::Form empty = Sketch::Form::kEmptyList;
  if (sketch_.formOf(restOfA) == empty || sketch_.formOf(restOfB) == empty) {
    sketch_.unify(restOfA, restOfB);
  } else {
    unifyTypes(restOfA, restOfB);
  }
}

Term Sketcher::at(rule::PositionId id) {
  using enum Field::Kind;
  const rule::Position& position = questions_[id];
  const auto parent = [&] { return at(position.parent); };
  const bool isFromRange = ir::isRange(questions_[position.parent].type);
  const auto operand = [&](rule::PositionId op, uint32_t index) {
    return sketch_.element(sketch_.get(at(op), {kOperands}), index);
  };
  switch (position.step) {
    case Step::kRoot:
      break;
    case Step::kConstant:
      return constant(position.attribute, position.type);
    case Step::kHookResult:
      return sketch_.get(calls_.at(position.call), {kHookResult, position.index});
    case Step::kOperand:
      return operand(position.parent, position.index);
    case Step::kEitherOperand:
      return operand(position.parent, choices_.at(id));
    case Step::kOtherOperand:
      return operand(questions_[position.parent].parent, 1 - choices_.at(position.parent));
    case Step::kResult:
      return sketch_.element(sketch_.get(parent(), {kResults}), position.index);
    case Step::kAttribute:
      return sketch_.get(parent(), {kAttribute, 0, position.attribute});
    case Step::kDefiningOp:
      return sketch_.get(isFromRange ? sketch_.element(parent(), 0) : parent(), {kDefiner});
    case Step::kType:
      return isFromRange ? parent() : sketch_.get(parent(), {kType});
    case Step::kFirst:
      return sketch_.element(parent(), 0);
    case Step::kUser:
    case Step::kElement:
      return sketch_.get(parent(), {kUser, position.index});
    case Step::kOperandGroup:
    case Step::kResultGroup: {
      const Term list = group(position, parent());
      if (ir::isRange(position.type)) return list;
      sketch_.setLength(list, 1);
      return sketch_.element(list, 0);
    }
  }
  return Term::kRoot;
}

/// With neither segment sizes nor a layout, group `i` is all that follows the first `i` values.
Term Sketcher::group(const rule::Position& position, Term op) {
  using enum Field::Kind;
  const bool ofOperands = position.step == Step::kOperandGroup;
  const Term all = sketch_.get(op, {ofOperands ? kOperands : kResults});
  if (position.index == bytecode::kAllGroups) return all;

  const ir::OpDefinition* definition = definitionOf(sketch_, context_, op);
  const ir::Trait sized = ofOperands ? ir::Trait::kAttrSizedOperands : ir::Trait::kAttrSizedResults;
  const bool hasSegments =
      definition != nullptr ? definition->traits.has(sized) : rule_.match.expectsSegments;
  const bytecode::GroupRef reference(position.index);
  if (!hasSegments && !reference.hasLayout()) return sketch_.drop(all, position.index);
  const Term segment =
      sketch_.get(op, {ofOperands ? kOperandGroup : kResultGroup, reference.index()});
  sketch_.require(segment, Sketch::Form::kPresent);
  return segment;
}

Term Sketcher::constant(ir::Attribute value, PdlType type) {
  if (type != PdlType::kTypeRange) return sketch_.constant(context_, value);
  return sketch_.constantTypes(context_, value.cast<ir::ArrayAttr>());
}

}  // namespace pdlvm::check
