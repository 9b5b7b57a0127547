#include "pdlvm/frontend/pdl/match_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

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
constexpr size_t kMaxBodyDepth = 16;
/// Each is one more loop inside all the others.
constexpr size_t kMaxCommutative = 32;
constexpr size_t kMaxSearches = 96;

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

bool belongsInRewrite(const ir::Operation& op) {
  return is(op, pdl_op::kApplyNativeRewrite) || is(op, pdl_op::kErase) ||
         is(op, pdl_op::kReplace) || is(op, pdl_op::kRange);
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
    PDLVM_TRY(readRest(bodyOf(pattern_)));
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
    } else if (is(op, pdl_op::kList)) {
      matchList(op, position);
    } else if (isTypedVariable(op)) {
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

  ir::Attribute count(int64_t number) const {
    ir::Context& context = pattern_.getContext();
    return ir::IntegerAttr::get(context, ir::IntegerType::get(context, 64), number);
  }

  PositionId countAt(int64_t number) {
    return tests_.step({Step::kConstant, PdlType::kAttribute, {}, 0, count(number)});
  }

  /// Adds a question that has one result, and gives that.
  PositionId ask(const Question& question) {
    const PositionId result = questions_.resultOf(tests_.requireLast(question), 0);
    tests_.markAsYielded(result);
    return result;
  }

  PositionId callLibrary(std::string_view function, SmallVector<PositionId, 2> arguments,
                         PdlType result) {
    return ask({.kind = Ask::kConstraint,
                .subjects = std::move(arguments),
                .hookName = rule::libraryHook(pattern_.getContext(), function),
                .hookResults = {result}});
  }

  /// A range among `parts` takes what the single elements leave.
  void matchList(const ir::Operation& pattern, PositionId list) {
    const Values parts = pattern.getOperands();
    const PdlType type = questions_[list].type;
    const bool ofValues = type == PdlType::kValueRange;
    const int64_t size = parts.size();
    const int64_t numRanges =
        std::count_if(parts.begin(), parts.end(), [](ir::Value each) { return isRange(each); });
    if (numRanges > 1 || (!ofValues && type != PdlType::kTypeRange)) {
      error_ =
          Diagnostic(pattern.getPosition(),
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
        const PositionId rest =
            callLibrary("Sub", {length, countAt(size - 1)}, PdlType::kAttribute);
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
  }

  /// The two orders are the rounds of one loop, so what is below is matched by one piece of code.
  void matchEitherWay(const Values& operands, PositionId op) {
    ++result_.match.numCommutative;
    const PositionId either =
        openLoop({Step::kEitherOperand, PdlType::kValue, op, operands.size() > 2 ? 1U : 0U});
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

  /// Whether all that `op` and its body take from outside it is bound.
  bool hasInputs(const ir::Operation& op) const {
    bool hasAll =
        std::ranges::all_of(op.getOperands(), [&](ir::Value each) { return isBound(each); });
    if (op.getNumRegions() == 0) return hasAll;
    ir::walkPreOrder(op, [&](const ir::Operation& inner) {
      for (const ir::Value input : inner.getOperands()) {
        hasAll = hasAll && (isBound(input) || op.isAncestor(input.getDefiningOp()));
      }
    });
    return hasAll;
  }

  /// Whether `op` has to wait for something else to be bound.
  bool mustWait(const ir::Operation& op) const {
    if (is(op, pdl_op::kOperation)) return !isBound(op.getResult(0));
    if (is(op, pdl_op::kMatch) || is(op, pdl_op::kRegions) || is(op, pdl_op::kSuccessors)) {
      return !isBound(op.getOperand(0));
    }
    if (selectsResults(op) || is(op, pdl_op::kList)) {
      return !isBound(op.getResult(0)) && !hasInputs(op);
    }
    const bool asks = is(op, pdl_op::kApplyNativeConstraint) || is(op, pdl_op::kElement) ||
                      (op.getNumRegions() != 0 && !is(op, pdl_op::kRewrite));
    return asks && !hasInputs(op);
  }

  /// Reads what no operation's operands lead to, in the order of `block` as far as that can be: a
  /// constraint on a part of a body comes before the call that reaches that body.
  Status readRest(const ir::Block& block) {
    std::vector<const ir::Operation*> waiting;
    for (const ir::Operation& op : block.getOps()) waiting.push_back(&op);
    while (!waiting.empty()) {
      std::vector<const ir::Operation*> still;
      for (const ir::Operation* op : waiting) {
        if (mustWait(*op)) {
          still.push_back(op);
        } else {
          PDLVM_TRY(addLooseEnd(*op));
        }
      }
      PDLVM_TRY(error_);
      if (still.size() == waiting.size()) PDLVM_TRY(unblock(still));
      waiting = std::move(still);
    }
    return {};
  }

  /// Nothing in `waiting` has its inputs. Perhaps an operation is among the users of what is known,
  /// or a body binds a variable from outside it.
  Status unblock(std::vector<const ir::Operation*>& waiting) {
    const auto isKnown = [&](ir::Value variable) { return isBound(variable); };
    for (const ir::Operation* op : std::views::reverse(waiting)) {
      if (!is(*op, pdl_op::kOperation)) continue;
      const std::vector<ir::Value> path = planClimb(op->getResult(0), isKnown);
      if (path.empty()) continue;
      climb(path);
      return checkSearches();
    }
    const ir::Operation& first = *waiting.front();
    if (is(first, pdl_op::kOperation)) return unconnected(first);
    if (first.getNumRegions() == 0) {
      const Values inputs = first.getOperands();
      return unboundVariable(*std::ranges::find_if_not(inputs, isKnown));
    }
    waiting.erase(waiting.begin());
    return addLooseEnd(first);
  }

  Status checkSearches() const {
    if (numSearches_ <= kMaxSearches) return {};
    return pattern_.error(fmt::format("needs more than {} steps up to a user", kMaxSearches));
  }

  static Diagnostic unconnected(const ir::Operation& op) {
    const bool isNegated = is(*op.getParentOp(), pdl_op::kNot);
    return {op.getPosition(),
            fmt::format("no operand connects this operation to what is matched {}",
                        isNegated ? "outside the `not`" : "by the rest of the pattern")};
  }

  /// `op` need not wait.
  Status addLooseEnd(const ir::Operation& op) {
    tests_.setLocation(op.getLoc());
    if (is(op, pdl_op::kApplyNativeConstraint)) {
      addConstraint(op);
    } else if (is(op, pdl_op::kMatch)) {
      match(op.getOperand(1), positionOfOperand(op));
    } else if (is(op, pdl_op::kRegions)) {
      tests_.require({Ask::kRegionCount, {positionOfOperand(op)}, op.getNumOperands() - 1});
    } else if (is(op, pdl_op::kSuccessors)) {
      tests_.require({Ask::kConstant,
                      {callLibrary("NumSuccessors", {positionOfOperand(op)}, PdlType::kAttribute)}},
                     count(op.getNumOperands() - 1));
    } else if (op.getNumRegions() != 0 && !is(op, pdl_op::kRewrite)) {
      return addNested(op);
    } else if (bodyDepth_ != 0 && belongsInRewrite(op)) {
      return op.error("belongs in a rewrite");
    } else {
      addVariable(op);
    }
    return {};
  }

  PositionId positionOfOperand(const ir::Operation& op) const {
    return result_.positions.at(op.getOperand(0));
  }

  Position elementOf(const ir::Operation& element, PositionId range) {
    return {Step::kElement, pdlTypeOf(element.getResult(0)), range, numLoops_++};
  }

  void addVariable(const ir::Operation& op) {
    if (op.getNumResults() != 1 || isBound(op.getResult(0))) return;
    const ir::Value variable = op.getResult(0);
    if (const ir::Attribute constant = constantOf(variable)) {
      bind(variable, tests_.step({Step::kConstant, pdlTypeOf(variable), {}, 0, constant}));
    } else if (selectsResults(op)) {
      const PositionId producer = positionOfOperand(op);
      if (questions_[producer].step == Step::kHookResult) requireNotNull(producer);
      const PositionId position = selection(op, producer);
      bind(variable, is(op, pdl_op::kResult) ? requireNotNull(position) : position);
    } else if (is(op, pdl_op::kElement)) {
      bind(variable, openLoop(elementOf(op, positionOfOperand(op))));
    } else if (is(op, pdl_op::kList)) {
      bind(variable, ask({.kind = Ask::kList,
                          .subjects = positionsOf(op.getOperands()),
                          .hookResults = {pdlTypeOf(variable)}}));
    }
  }

  SmallVector<PositionId, 2> positionsOf(const Values& variables) const {
    SmallVector<PositionId, 2> positions;
    for (const ir::Value variable : variables) positions.push_back(result_.positions.at(variable));
    return positions;
  }

  /// Adds a `not`, an `any`, a `map` or a `filter`.
  Status addNested(const ir::Operation& op) {
    if (bodyDepth_ == kMaxBodyDepth) {
      return op.error(fmt::format("is nested more than {} deep", kMaxBodyDepth));
    }
    Question question{is(op, pdl_op::kAny) ? Ask::kAny : Ask::kNot};
    std::vector<std::vector<Test>> bodies;
    if (question.kind == Ask::kAny) {
      for (const ir::Operation& each : bodyOf(op).getOps()) {
        PDLVM_TRY(readBody(each, question, bodies.emplace_back()));
      }
    } else {
      PDLVM_TRY(readBody(op, question, bodies.emplace_back()));
    }
    if (question.kind == Ask::kNot && bodies.front().empty()) {
      return Diagnostic(op.getPosition(), "this negates what always holds, so it can never hold");
    }
    question = questions_.withBodies(std::move(question), std::move(bodies));
    if (op.getNumResults() == 0) {
      tests_.requireLast(question);
    } else {
      bind(op.getResult(0), ask(question));
    }
    return {};
  }

  /// A body sees all that is bound so far, and binds nothing for the rest of the pattern. That of a
  /// `map` or a `filter` also says what `question` is.
  Status readBody(const ir::Operation& owner, Question& question, std::vector<Test>& tests) {
    MatchReader inner(pattern_, questions_);
    inner.result_.positions = result_.positions;
    inner.numSearches_ = numSearches_;
    inner.bodyDepth_ = bodyDepth_ + 1;
    const ir::Block& body = bodyOf(owner);
    const bool collects = owner.getNumResults() != 0;
    if (collects) {
      const ir::Operation& element = *body.getFirstOp();
      if (!hasInputs(element)) return unboundVariable(element.getOperand(0));
      question.subjects = {questions_.intern(elementOf(element, positionOfOperand(element)))};
      inner.bind(element.getResult(0), question.subjects.front());
    }
    inner.numLoops_ = numLoops_;
    if (!pdl_op::hasSubpatterns(body)) PDLVM_TRY(inner.searchAll(body));
    PDLVM_TRY(inner.readRest(body));
    if (collects) {
      const ir::Operation& yield = *body.getLastOp();
      if (!inner.hasInputs(yield)) return unboundVariable(yield.getOperand(0));
      question.kind = is(owner, pdl_op::kMap) ? Ask::kMap : Ask::kFilter;
      question.subjects.push_back(inner.positionOfOperand(yield));
      question.hookResults = {pdlTypeOf(owner.getResult(0))};
    }
    result_.match.numCommutative += inner.result_.match.numCommutative;
    result_.match.expectsSegments |= inner.result_.match.expectsSegments;
    tests = inner.tests_.take();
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
        PDLVM_TRY(checkSearches());
      }
      std::erase_if(unknown, isKnown);
      if (unknown.size() == before) return unconnected(*unknown.front().getDefiningOp());
    }
    return {};
  }

  void addConstraint(const ir::Operation& op) {
    Question question{.kind = Ask::kConstraint,
                      .subjects = positionsOf(op.getOperands()),
                      .hookName = op.getAttrOfType<ir::StringAttr>("name")};
    const auto negated = op.getAttrOfType<ir::IntegerAttr>("isNegated");
    question.number = negated ? static_cast<uint32_t>(negated.getUInt()) : 0;
    for (const ir::Value result : op.getResults()) {
      question.hookResults.push_back(pdlTypeOf(result));
    }

    const QuestionId call = tests_.requireLast(question);
    for (uint32_t i = 0; i < op.getNumResults(); ++i) {
      const PositionId position = questions_.resultOf(call, i);
      tests_.markAsYielded(position);
      bind(op.getResult(i), position);
    }
  }

  const ir::Operation& pattern_;
  Questions& questions_;
  TestList tests_;
  BoundMatch result_;
  uint32_t numSearches_ = 0;
  uint32_t numLoops_ = 0;
  size_t bodyDepth_ = 0;
  /// What `match` has refused.
  Status error_;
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
