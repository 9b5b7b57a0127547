#include "pdlvm/analysis/check/sketcher.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "pdlvm/analysis/check/invariants.h"
#include "pdlvm/bytecode/group.h"
#include "pdlvm/frontend/matcher/pdl_ops.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::check {
namespace {

using Ask = matcher::Question::Kind;
using Step = matcher::Position::Step;
using ir::PdlType;

/// Each doubles the orders, and comparing two patterns takes every pair of orders.
constexpr uint32_t kMaxSwaps = 4;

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

Order countOrders(const Rule& rule) { return Order{1} << std::min(rule.numCommutative, kMaxSwaps); }
bool triesEveryOrder(const Rule& rule) { return rule.numCommutative <= kMaxSwaps; }

Sketcher::Sketcher(Sketch sketch, const Rule& rule, Order order,
                   const matcher::Questions& questions)
    : sketch_(std::move(sketch)),
      rule_(rule),
      order_(order),
      questions_(questions),
      context_(rule.pattern->getContext()) {}

std::optional<Contradiction> Sketcher::impose() {
  for (const matcher::Test& test : rule_.tests) {
    apply(test);
    if (refutedHook_) return {{test.location, describeRefutation(refutedHook_)}};
    if (const auto& conflict = sketch_.conflict()) {
      return {{test.location, describeConflict(*conflict)}};
    }
  }
  linkResults(sketch_);
  unifyCompatibleTypes(sketch_, context_, Compatible::kOnlyScalars);
  if (const auto& conflict = sketch_.conflict()) return {{{}, describeConflict(*conflict)}};

  for (const matcher::Test& test : rule_.tests) {
    const matcher::Question& question = questions_[test.question];
    if (question.kind == Ask::kNot &&
        Sketcher(*this).isImplied(questions_.negated(question.number))) {
      return {{test.location, "it rules out with `not` what the rest of it requires"}};
    }
  }
  return std::nullopt;
}

bool Sketcher::isImplied(std::span<const matcher::Test> tests) {
  const uint32_t before = sketch_.specificity();
  return std::ranges::all_of(tests, [&](const matcher::Test& test) {
    apply(test);
    return questions_[test.question].kind != Ask::kNot && sketch_.specificity() == before &&
           !sketch_.conflict() && !refutedHook_;
  });
}

void Sketcher::apply(const matcher::Test& test) {
  const matcher::Question& question = questions_[test.question];
  if (question.kind == Ask::kConstraint) {
    call(test.question);
  } else if (question.kind == Ask::kForEach) {
    openLoop(question.subjects.front());
  } else if (question.kind != Ask::kNot) {
    applyToSubject(test);
  }
}

void Sketcher::applyToSubject(const matcher::Test& test) {
  const matcher::Question& question = questions_[test.question];
  const matcher::PositionId position = question.subjects.front();
  const PdlType type = questions_[position].type;
  const Term subject = at(position);
  if (question.kind == Ask::kEqual) {
    requireSame(subject, at(question.subjects.back()), type);
  } else if (question.kind == Ask::kConstant) {
    requireSame(subject, constant(test.answer, type), type);
  } else if (type == PdlType::kOperation) {
    applyToOperation(test, subject);
  } else if (type == PdlType::kAttribute) {
    // The test is `kNotNull`. For a value, finding its term has demanded that already.
    sketch_.require(subject, Sketch::Form::kPresent);
  }
}

void Sketcher::applyToOperation(const matcher::Test& test, Term op) {
  using enum Field::Kind;
  const matcher::Question& question = questions_[test.question];
  const auto count = [&] {
    return static_cast<uint32_t>(test.answer.cast<ir::IntegerAttr>().getUInt());
  };
  sketch_.require(op, Sketch::Form::kOperation);
  switch (question.kind) {
    case Ask::kName:
      setName(sketch_, context_, op, test.answer);
      break;
    case Ask::kOperandCount:
      sketch_.setLength(sketch_.get(op, {kOperands}), count());
      break;
    case Ask::kResultCount:
      sketch_.setLength(sketch_.get(op, {kResults}), count());
      break;
    case Ask::kMinOperands:
      sketch_.drop(sketch_.get(op, {kOperands}), question.number);
      break;
    case Ask::kMinResults:
      sketch_.drop(sketch_.get(op, {kResults}), question.number);
      break;
    case Ask::kRegionCount: {
      const ir::Attribute number =
          ir::IntegerAttr::get(context_, ir::IntegerType::get(context_, 64), question.number);
      sketch_.unify(sketch_.get(op, {kRegionCount}), sketch_.constant(context_, number));
      break;
    }
    default:
      break;
  }
}

void Sketcher::openLoop(matcher::PositionId id) {
  if (questions_[id].step == Step::kUser) {
    sketch_.require(at(id), Sketch::Form::kOperation);
  } else {
    choices_[id] = order_ & 1U;
    order_ >>= 1U;
  }
}

void Sketcher::call(matcher::QuestionId id) {
  const matcher::Question& question = questions_[id];
  std::vector<Term> arguments;
  arguments.reserve(question.subjects.size());
  for (const matcher::PositionId subject : question.subjects) arguments.push_back(at(subject));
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

Term Sketcher::at(matcher::PositionId id) {
  const matcher::Position& position = questions_[id];
  const auto operand = [&](matcher::PositionId op, uint32_t index) {
    return sketch_.element(sketch_.get(at(op), {Field::Kind::kOperands}), index);
  };
  switch (position.step) {
    case Step::kRoot:
      return Term::kRoot;
    case Step::kConstant:
      return constant(position.attribute, position.type);
    case Step::kHookResult:
      return sketch_.get(calls_.at(position.call), {Field::Kind::kHookResult, position.index});
    case Step::kOperand:
      return operand(position.parent, position.index);
    case Step::kEitherOperand:
      return operand(position.parent, choices_.at(id));
    case Step::kOtherOperand:
      return operand(questions_[position.parent].parent, 1 - choices_.at(position.parent));
    default:
      return step(position, at(position.parent));
  }
}

Term Sketcher::step(const matcher::Position& position, Term parent) {
  using enum Field::Kind;
  const bool isFromRange = matcher::isRange(questions_[position.parent].type);
  switch (position.step) {
    case Step::kResult:
      return sketch_.element(sketch_.get(parent, {kResults}), position.index);
    case Step::kAttribute:
      return sketch_.get(parent, {kAttribute, 0, position.attribute});
    case Step::kDefiningOp:
      return sketch_.get(isFromRange ? sketch_.element(parent, 0) : parent, {kDefiner});
    case Step::kType:
      return isFromRange ? parent : sketch_.get(parent, {kType});
    case Step::kFirst:
      return sketch_.element(parent, 0);
    case Step::kUser:
      return sketch_.get(parent, {kUser, position.index});
    default: {
      const Term list = group(position, parent);
      if (matcher::isRange(position.type)) return list;
      sketch_.setLength(list, 1);
      return sketch_.element(list, 0);
    }
  }
}

/// With neither segment sizes nor a layout, group `i` is all that follows the first `i` values.
Term Sketcher::group(const matcher::Position& position, Term op) {
  using enum Field::Kind;
  const bool ofOperands = position.step == Step::kOperandGroup;
  const Term all = sketch_.get(op, {ofOperands ? kOperands : kResults});
  if (position.index == matcher::kAll) return all;

  const ir::OpDefinition* definition = definitionOf(sketch_, context_, op);
  const ir::Trait sized = ofOperands ? ir::Trait::kAttrSizedOperands : ir::Trait::kAttrSizedResults;
  const bool hasSegments =
      definition != nullptr ? definition->traits.has(sized) : rule_.expectsSegments;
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
