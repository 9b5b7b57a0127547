#include "pdlvm/frontend/pdl/match_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "pdlvm/frontend/pdl/op_access.h"
#include "pdlvm/frontend/pdl/search_plan.h"
#include "pdlvm/frontend/pdl/slots.h"
#include "pdlvm/frontend/pdl/test_list.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm::pdl {
namespace {

using Step = Position::Step;
using Ask = Question::Kind;

/// Bounds the recursion below, which goes as deep as the pattern.
constexpr size_t kMaxOperations = 1000;
constexpr size_t kMaxNegationDepth = 16;
/// Each is one more loop inside all the others.
constexpr size_t kMaxCommutative = 32;
constexpr size_t kMaxSearches = 96;

Status checkSize(const ir::Operation& pattern) {
  size_t numOperations = 0;
  size_t numCommutative = 0;
  ir::walk(
      pattern,
      [&](const ir::Operation& op) {
        if (!is(op, pdl_op::kOperation)) return is(op, pdl_op::kNot);
        ++numOperations;
        if (findUser(op.getResult(0), pdl_op::kCommutative) != nullptr) ++numCommutative;
        return false;
      },
      [](const ir::Operation&) {});
  if (numOperations > kMaxOperations) {
    return pattern.error(fmt::format("matches more than {} operations", kMaxOperations));
  }
  if (numCommutative <= kMaxCommutative) return {};
  return pattern.error(fmt::format("has more than {} commutative operations", kMaxCommutative));
}

bool hasRangeBeforeEnd(const Values& list) {
  for (uint32_t i = 0; i + 1 < list.size(); ++i) {
    if (isRange(list[i])) return true;
  }
  return false;
}

/// Walks a pattern as its matcher will walk the IR, giving each variable a position.
class MatchReader {
 public:
  MatchReader(const ir::Operation& pattern, Questions& questions)
      : pattern_(pattern), questions_(questions), tests_(questions) {}

  Result<BoundMatch> run(const SearchPlan& plan) {
    result_.match.rootName = plan.root.getDefiningOp()->getAttrOfType<ir::StringAttr>("opName");
    match(plan.root, PositionId::kRoot);
    for (const std::vector<ir::Value>& path : plan.climbs) climb(path);
    for (const ir::Operation& op : bodyOf(pattern_).getOps()) PDLVM_TRY(addLooseEnd(op));
    result_.match.tests = tests_.take();
    return std::move(result_);
  }

 private:
  bool isBound(ir::Value variable) const { return result_.positions.contains(variable); }

  /// Returns false if the variable had a position, which must then hold the same entity.
  bool bind(ir::Value variable, PositionId position) {
    const auto [bound, isNew] = result_.positions.try_emplace(variable, position);
    if (!isNew) requireEqual(bound->second, position);
    return isNew;
  }

  void requireEqual(PositionId a, PositionId b) {
    if (a != b) tests_.require({Ask::kEqual, {std::min(a, b), std::max(a, b)}});
  }

  PositionId requireNotNull(PositionId position) {
    tests_.requireGuard({Ask::kNotNull, {position}});
    return position;
  }

  PositionId typeOf(PositionId position) {
    const PdlType type = isRange(questions_[position].type) ? PdlType::kTypeRange : PdlType::kType;
    return tests_.step({Step::kType, type, position});
  }

  /// A position before the first range needs no null check, as the count implies it.
  PositionId positionOf(const Slot& slot, PositionId op, Step single, Step group) {
    const PdlType type = isRange(slot.variable) ? PdlType::kValueRange : PdlType::kValue;
    const PositionId position = tests_.step({slot.isGroup ? group : single, type, op, slot.index});
    return slot.isGroup && slot.index != bytecode::kAllGroups ? requireNotNull(position) : position;
  }

  /// What a `pdl.result` or `pdl.results` selects from the operation at `op`.
  PositionId selection(const ir::Operation& select, PositionId op) {
    const uint32_t index = resultIndexOf(select);
    result_.match.expectsSegments |=
        is(select, pdl_op::kResults) && index != 0 && index != bytecode::kAllGroups;
    return positionOf(slotOf(select), op, Step::kResult, Step::kResultGroup);
  }

  void match(ir::Value variable, PositionId position) {
    const ir::Attribute constant = constantOf(variable);
    if (!constant && !bind(variable, position)) return;

    const ir::Operation& op = *variable.getDefiningOp();
    const ir::Location outer = tests_.setLocation(op.getLoc());
    if (!constant && pdlTypeOf(variable) == PdlType::kAttribute &&
        findUser(variable, pdl_op::kOptional) == nullptr) {
      requireNotNull(position);
    }
    if (constant) {
      tests_.require({Ask::kConstant, {position}}, constant);
    } else if (is(op, pdl_op::kOperation)) {
      matchOperation(op, position);
    } else if (selectsResults(op)) {
      matchProducer(op, position);
    } else if (!is(op, pdl_op::kApplyNativeConstraint) && op.getNumOperands() != 0) {
      match(op.getOperand(0), typeOf(position));
    }
    tests_.setLocation(outer);
  }

  /// The value at `operand` must be what `select` takes from its operation.
  void matchProducer(const ir::Operation& select, PositionId operand) {
    const ir::Value producer = select.getOperand(0);
    const PositionId definer = tests_.step({Step::kDefiningOp, PdlType::kOperation, operand});
    const ir::Operation& op = *producer.getDefiningOp();
    if (isBound(producer)) {
      // Equal values have equal definitions, but an empty range has none.
      if (isRange(select.getResult(0))) requireNotNull(definer);
    } else if (is(op, pdl_op::kOperation)) {
      match(producer, definer);
      const Values types = resultTypesOf(op);
      const bool hasOneResult = types.size() == 1 && !isRange(types[0]);
      if (hasOneResult && is(select, pdl_op::kResult) && resultIndexOf(select) == 0) return;
    } else {
      bind(producer, requireNotNull(definer));
    }
    requireEqual(selection(select, result_.positions.at(producer)), operand);
  }

  void requireCount(const Values& list, PositionId op, Ask exactly, Ask atLeast) {
    const auto singles = static_cast<uint32_t>(
        std::count_if(list.begin(), list.end(), [](ir::Value each) { return !isRange(each); }));
    if (singles == list.size()) {
      ir::Context& context = pattern_.getContext();
      tests_.require({exactly, {op}},
                     ir::IntegerAttr::get(context, ir::IntegerType::get(context, 32), singles));
    } else if (singles != 0) {
      tests_.require({atLeast, {op}, singles});
    }
  }

  void matchOperation(const ir::Operation& op, PositionId position) {
    result_.match.operations.push_back(position);
    if (const ir::Attribute name = op.getAttr("opName")) {
      tests_.requireGuard({Ask::kName, {position}}, name);
    } else if (questions_[position].step == Step::kDefiningOp) {
      requireNotNull(position);
    }
    const Values operands = operandsOf(op);
    const Values types = resultTypesOf(op);
    result_.match.expectsSegments |= hasRangeBeforeEnd(operands) || hasRangeBeforeEnd(types);
    requireCount(operands, position, Ask::kOperandCount, Ask::kMinOperands);
    requireCount(types, position, Ask::kResultCount, Ask::kMinResults);

    forEachSlot(op, List::kResultTypes, [&](const Slot& slot) {
      match(slot.variable, typeOf(positionOf(slot, position, Step::kResult, Step::kResultGroup)));
    });
    const auto names = op.getAttrOfType<ir::ArrayAttr>("attributeValueNames").getValue();
    const Values attributes = attributesOf(op);
    for (uint32_t i = 0; i < attributes.size(); ++i) {
      match(attributes[i],
            tests_.step({Step::kAttribute, PdlType::kAttribute, position, 0, names[i]}));
    }
    if (findUser(op.getResult(0), pdl_op::kCommutative) != nullptr) {
      matchEitherWay(operands, position);
      return;
    }
    forEachSlot(op, List::kOperands, [&](const Slot& slot) {
      match(slot.variable, positionOf(slot, position, Step::kOperand, Step::kOperandGroup));
    });
  }

  /// The two orders are the rounds of one loop, so what is below is matched by one piece of code.
  void matchEitherWay(const Values& operands, PositionId op) {
    ++result_.match.numCommutative;
    const PositionId either = openLoop({Step::kEitherOperand, PdlType::kValue, op});
    match(operands[0], either);
    match(operands[1], tests_.step({Step::kOtherOperand, PdlType::kValue, either}));
  }

  PositionId openLoop(const Position& element, std::span<const PositionId> otherSources = {}) {
    const PositionId id = tests_.step(element);
    Question question{Ask::kForEach, {id}};
    question.subjects.insert(question.subjects.end(), otherSources.begin(), otherSources.end());
    tests_.requireLast(question);
    tests_.markAsYielded(id);
    return id;
  }

  PositionId firstValueAt(PositionId position) {
    if (!isRange(questions_[position].type)) return position;
    return tests_.step({Step::kFirst, PdlType::kValue, position});
  }

  /// The known values besides `source` that `op` uses. It is among the users of each.
  std::vector<PositionId> findOtherSources(const ir::Operation& op, PositionId source) {
    constexpr size_t kMostSources = 8;
    std::vector<PositionId> sources;
    for (const ir::Value operand : operandsOf(op)) {
      const ir::Operation& definer = *operand.getDefiningOp();
      const bool isKnownResult = selectsResults(definer) && isBound(definer.getOperand(0));
      if ((!isBound(operand) && !isKnownResult) || sources.size() == kMostSources) continue;
      const PositionId value = firstValueAt(
          isBound(operand) ? result_.positions.at(operand)
                           : selection(definer, result_.positions.at(definer.getOperand(0))));
      if (value != source && std::ranges::count(sources, value) == 0) sources.push_back(value);
    }
    return sources;
  }

  /// Matching each user in full also checks that it takes the value at the right operand.
  void climb(std::span<const ir::Value> path) {
    for (size_t i = 1; i < path.size(); ++i) {
      if (isBound(path[i])) continue;
      PositionId below = result_.positions.at(path[i - 1]);
      const ir::Operation& op = *path[i].getDefiningOp();
      if (selectsResults(op)) {
        bind(path[i], selection(op, below));
        continue;
      }
      below = firstValueAt(below);
      tests_.setLocation(op.getLoc());
      match(path[i], openLoop({Step::kUser, PdlType::kOperation, below, numSearches_++},
                              findOtherSources(op, below)));
    }
  }

  /// Handles what no operation's operands lead to: constants, constraints and unused results.
  Status addLooseEnd(const ir::Operation& op) {
    tests_.setLocation(op.getLoc());
    if (is(op, pdl_op::kApplyNativeConstraint)) return addConstraint(op);
    if (is(op, pdl_op::kNot)) return addNegation(op);
    if (is(op, pdl_op::kRegions)) return addRegionCount(op);
    if (op.getNumResults() != 1 || isBound(op.getResult(0))) return {};

    const ir::Value variable = op.getResult(0);
    if (const ir::Attribute constant = constantOf(variable)) {
      bind(variable, tests_.step({Step::kConstant, pdlTypeOf(variable), {}, 0, constant}));
    } else if (selectsResults(op)) {
      if (!isBound(op.getOperand(0))) return unboundVariable(op.getOperand(0));
      const PositionId producer = result_.positions.at(op.getOperand(0));
      if (questions_[producer].step == Step::kHookResult) requireNotNull(producer);
      const PositionId position = selection(op, producer);
      bind(variable, is(op, pdl_op::kResult) ? requireNotNull(position) : position);
    }
    return {};
  }

  Status addRegionCount(const ir::Operation& op) {
    const ir::Value owner = op.getOperand(0);
    if (!isBound(owner)) return unboundVariable(owner);
    tests_.require({Ask::kRegionCount, {result_.positions.at(owner)}, op.getNumOperands() - 1});
    return {};
  }

  /// Its body sees all that is bound so far, and binds nothing for the rest of the pattern.
  Status addNegation(const ir::Operation& op) {
    if (negationDepth_ == kMaxNegationDepth) {
      return op.error(fmt::format("is nested more than {} deep", kMaxNegationDepth));
    }
    MatchReader inner(pattern_, questions_);
    inner.result_.positions = result_.positions;
    inner.numSearches_ = numSearches_;
    inner.negationDepth_ = negationDepth_ + 1;
    PDLVM_TRY(inner.searchAll(bodyOf(op)));
    for (const ir::Operation& each : bodyOf(op).getOps()) PDLVM_TRY(inner.addLooseEnd(each));
    result_.match.numCommutative += inner.result_.match.numCommutative;
    result_.match.expectsSegments |= inner.result_.match.expectsSegments;
    std::vector<Test> tests = inner.tests_.take();
    if (tests.empty()) {
      return Diagnostic(op.getPosition(), "this negates what always holds, so it can never hold");
    }
    tests_.requireLast(questions_.negate(std::move(tests)));
    return {};
  }

  /// Finds each operation of `block` among the users of what is known.
  Status searchAll(const ir::Block& block) {
    // The last first, as one search from a user finds the operations that feed it too.
    std::vector<ir::Value> unknown;
    for (const ir::Operation& op : block.getOps()) {
      if (is(op, pdl_op::kOperation)) unknown.push_back(op.getResult(0));
    }
    std::ranges::reverse(unknown);
    const auto isKnown = [&](ir::Value variable) { return isBound(variable); };
    while (!unknown.empty()) {
      const size_t before = unknown.size();
      for (const ir::Value op : unknown) {
        if (!isBound(op)) climb(planClimb(op, isKnown));
        if (numSearches_ > kMaxSearches) {
          return pattern_.error(fmt::format("needs more than {} steps up to a user", kMaxSearches));
        }
      }
      std::erase_if(unknown, isKnown);
      if (unknown.size() == before) {
        return Diagnostic(
            unknown.front().getDefiningOp()->getPosition(),
            "no operand connects this operation to what is matched outside the `not`");
      }
    }
    return {};
  }

  Status addConstraint(const ir::Operation& op) {
    Question question{.kind = Ask::kConstraint,
                      .hookName = op.getAttrOfType<ir::StringAttr>("name")};
    const auto negated = op.getAttrOfType<ir::IntegerAttr>("isNegated");
    question.number = negated ? static_cast<uint32_t>(negated.getUInt()) : 0;
    for (const ir::Value argument : op.getOperands()) {
      if (!isBound(argument)) return unboundVariable(argument);
      question.subjects.push_back(result_.positions.at(argument));
    }
    for (const ir::Value result : op.getResults()) {
      question.hookResults.push_back(pdlTypeOf(result));
    }

    const QuestionId call = tests_.requireLast(question);
    for (uint32_t i = 0; i < op.getNumResults(); ++i) {
      const PositionId position = questions_.resultOf(call, i);
      tests_.markAsYielded(position);
      bind(op.getResult(i), position);
    }
    return {};
  }

  const ir::Operation& pattern_;
  Questions& questions_;
  TestList tests_;
  BoundMatch result_;
  uint32_t numSearches_ = 0;
  size_t negationDepth_ = 0;
};

}  // namespace

Result<BoundMatch> readMatch(const ir::Operation& pattern, Questions& questions) {
  PDLVM_TRY(checkSize(pattern));
  Result<SearchPlan> plan = planSearch(pattern);
  PDLVM_TRY(plan);
  return MatchReader(pattern, questions).run(*plan);
}

Diagnostic unboundVariable(ir::Value variable) {
  return variable.getDefiningOp()->error(
      "has no value: it is neither constant nor part of a matched operation");
}

}  // namespace pdlvm::pdl
