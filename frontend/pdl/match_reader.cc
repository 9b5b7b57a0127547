#include "pdlvm/frontend/pdl/match_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "pdlvm/frontend/pdl/match_reading.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm::pdl {
namespace {

/// Bounds the recursion below, which goes as deep as the pattern.
constexpr size_t kMaxOperations = 1000;
/// Each is one more loop inside all the others.
constexpr size_t kMaxCommutative = 32;

Status checkSize(const ir::Operation& pattern) {
  size_t numOperations = 0;
  size_t numCommutative = 0;
  ir::walk(
      pattern,
      [&](const ir::Operation& op) {
        if (!is(op, pdl_op::kOperation)) return !is(op, pdl_op::kRewrite);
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

/// Whether it is a variable whose operand is its type.
bool isTypedVariable(const ir::Operation& op) {
  return op.getNumOperands() != 0 &&
         (is(op, pdl_op::kOperand) || is(op, pdl_op::kOperands) || is(op, pdl_op::kAttribute));
}

}  // namespace

Result<BoundMatch> MatchReader::run(const SearchPlan& plan) {
  result_.match.rootName = plan.root.getDefiningOp()->getAttrOfType<ir::StringAttr>("opName");
  match(plan.root, PositionId::kRoot);
  for (const std::vector<ir::Value>& path : plan.climbs) climb(path);
  PDLVM_TRY(readRest(bodyOf(pattern_)));
  result_.match.tests = tests_.take();
  return std::move(result_);
}

bool MatchReader::bind(ir::Value variable, PositionId position) {
  const auto [bound, isNew] = result_.positions.try_emplace(variable, position);
  if (!isNew) requireEqual(bound->second, position);
  return isNew;
}

void MatchReader::requireEqual(PositionId a, PositionId b) {
  if (a != b) tests_.require({Ask::kEqual, {std::min(a, b), std::max(a, b)}});
}

PositionId MatchReader::requireNotNull(PositionId position) {
  tests_.requireGuard({Ask::kNotNull, {position}});
  return position;
}

PositionId MatchReader::typeOf(PositionId position) {
  const PdlType type = isRange(questions_[position].type) ? PdlType::kTypeRange : PdlType::kType;
  return tests_.step({Step::kType, type, position});
}

PositionId MatchReader::positionOf(const Slot& slot, PositionId op, Step single, Step group) {
  const PdlType type = isRange(slot.variable) ? PdlType::kValueRange : PdlType::kValue;
  const PositionId position = tests_.step({slot.isGroup ? group : single, type, op, slot.index});
  return slot.isGroup && slot.index != bytecode::kAllGroups ? requireNotNull(position) : position;
}

PositionId MatchReader::selection(const ir::Operation& select, PositionId op) {
  const uint32_t index = resultIndexOf(select);
  result_.match.expectsSegments |=
      is(select, pdl_op::kResults) && index != 0 && index != bytecode::kAllGroups;
  return positionOf(slotOf(select), op, Step::kResult, Step::kResultGroup);
}

void MatchReader::match(ir::Value variable, PositionId position) {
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
  } else if (is(op, pdl_op::kList)) {
    matchList(op, position);
  } else if (isTypedVariable(op)) {
    match(op.getOperand(0), typeOf(position));
  }
  tests_.setLocation(outer);
}

void MatchReader::matchProducer(const ir::Operation& select, PositionId operand) {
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

ir::Attribute MatchReader::count(int64_t number) const {
  ir::Context& context = pattern_.getContext();
  return ir::IntegerAttr::get(context, ir::IntegerType::get(context, 64), number);
}

PositionId MatchReader::countAt(int64_t number) {
  return tests_.step({Step::kConstant, PdlType::kAttribute, {}, 0, count(number)});
}

PositionId MatchReader::ask(const Question& question) {
  const PositionId result = questions_.resultOf(tests_.requireLast(question), 0);
  tests_.markAsYielded(result);
  return result;
}

PositionId MatchReader::callLibrary(std::string_view function, SmallVector<PositionId, 2> arguments,
                                    PdlType result) {
  return ask({.kind = Ask::kConstraint,
              .subjects = std::move(arguments),
              .hookName = rule::libraryHook(pattern_.getContext(), function),
              .hookResults = {result}});
}

void MatchReader::matchList(const ir::Operation& pattern, PositionId list) {
  const Values parts = pattern.getOperands();
  const PdlType type = questions_[list].type;
  const bool ofValues = type == PdlType::kValueRange;
  const int64_t size = parts.size();
  const int64_t numRanges =
      std::count_if(parts.begin(), parts.end(), [](ir::Value each) { return isRange(each); });
  if (numRanges > 1 || (!ofValues && type != PdlType::kTypeRange)) {
    error_ = Diagnostic(pattern.getPosition(),
                        "a list that is matched must hold values or types, and one range at most");
    return;
  }
  const PositionId length =
      callLibrary(ofValues ? "NumValues" : "NumTypes", {list}, PdlType::kAttribute);
  if (numRanges == 0) {
    tests_.require({Ask::kConstant, {length}}, count(size));
  } else {
    // A call that is out of range has no answer, but a list that is too short is simply no match.
    tests_.requireLast({.kind = Ask::kConstraint,
                        .subjects = {length, countAt(size - 1)},
                        .hookName = rule::libraryHook(pattern_.getContext(), "Ge")});
  }
  bool isPastRange = false;
  for (uint32_t i = 0; i < size; ++i) {
    if (isRange(parts[i])) {
      const PositionId rest = callLibrary("Sub", {length, countAt(size - 1)}, PdlType::kAttribute);
      match(parts[i],
            callLibrary(ofValues ? "SliceValues" : "SliceTypes", {list, countAt(i), rest}, type));
      isPastRange = true;
    } else {
      match(parts[i],
            callLibrary(ofValues ? "ValueAt" : "TypeAt",
                        {list, countAt(isPastRange ? i - size : i)}, ir::getElementOf(type)));
    }
  }
}

void MatchReader::requireCount(const Values& list, PositionId op, Ask exactly, Ask atLeast) {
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

void MatchReader::matchOperation(const ir::Operation& op, PositionId position) {
  const bool followsOperands =
      position != PositionId::kRoot && pattern_.getAttr(pdl_op::kTablegenOrder);
  if (!followsOperands) result_.match.operations.push_back(position);
  if (const ir::Attribute name = op.getAttr("opName")) {
    tests_.requireGuard({Ask::kName, {position}}, name);
  } else if (const ir::Operation* among = findUser(op.getResult(0), pdl_op::kNames)) {
    const PositionId names =
        tests_.step({Step::kConstant, PdlType::kAttribute, {}, 0, among->getAttr("names")});
    tests_.requireGuard({Ask::kNameAmong, {position, names}});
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
  const bool isCommutative = findUser(op.getResult(0), pdl_op::kCommutative) != nullptr;
  if (isCommutative) matchEitherWay(operands, position);
  uint32_t index = 0;
  forEachSlot(op, List::kOperands, [&](const Slot& slot) {
    if (index++ < 2 && isCommutative) return;
    match(slot.variable, positionOf(slot, position, Step::kOperand, Step::kOperandGroup));
  });
  if (followsOperands) result_.match.operations.push_back(position);
}

void MatchReader::matchEitherWay(const Values& operands, PositionId op) {
  ++result_.match.numCommutative;
  const PositionId either =
      openLoop({Step::kEitherOperand, PdlType::kValue, op, operands.size() > 2 ? 1U : 0U});
  match(operands[0], either);
  match(operands[1], tests_.step({Step::kOtherOperand, PdlType::kValue, either}));
}

PositionId MatchReader::openLoop(const Position& element,
                                 std::span<const PositionId> otherSources) {
  const PositionId id = tests_.step(element);
  Question question{Ask::kForEach, {id}};
  question.subjects.insert(question.subjects.end(), otherSources.begin(), otherSources.end());
  tests_.requireLast(question);
  tests_.markAsYielded(id);
  return id;
}

PositionId MatchReader::firstValueAt(PositionId position) {
  if (!isRange(questions_[position].type)) return position;
  return tests_.step({Step::kFirst, PdlType::kValue, position});
}

std::vector<PositionId> MatchReader::findOtherSources(const ir::Operation& op, PositionId source) {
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

void MatchReader::climb(std::span<const ir::Value> path) {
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
