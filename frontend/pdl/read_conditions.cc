// The part of MatchReader for what no operand leads to: constraints, `is`, and nested bodies.
#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <unordered_set>
#include <utility>

#include "pdlvm/frontend/pdl/match_reading.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm::pdl {
namespace {

constexpr size_t kMaxBodyDepth = 16;
/// Each is one more loop inside all the others.
constexpr size_t kMaxSearches = 96;

bool belongsInRewrite(const ir::Operation& op) {
  return is(op, pdl_op::kApplyNativeRewrite) || is(op, pdl_op::kErase) ||
         is(op, pdl_op::kReplace) || is(op, pdl_op::kRange);
}

/// The variables that some `pdlvm.match` of `block` will bind, so that none needs a search.
std::unordered_set<ir::Value, ir::ValueHash> findSubpatterns(const ir::Block& block) {
  std::vector<ir::Value> pending;
  for (const ir::Operation& op : block.getOps()) {
    if (is(op, pdl_op::kMatch)) pending.push_back(op.getOperand(1));
  }
  std::unordered_set<ir::Value, ir::ValueHash> found;
  while (!pending.empty()) {
    const ir::Value variable = pending.back();
    pending.pop_back();
    const ir::Operation& op = *variable.getDefiningOp();
    const bool hasParts = is(op, pdl_op::kOperation) || is(op, pdl_op::kList) || selectsResults(op);
    if (!found.insert(variable).second || !hasParts) continue;
    pending.insert(pending.end(), op.getOperands().begin(), op.getOperands().end());
  }
  return found;
}

}  // namespace

bool MatchReader::hasInputs(const ir::Operation& op) const {
  // Variables are mostly bound in order, so a long list that must wait is told by its end.
  for (uint32_t i = op.getNumOperands(); i-- != 0;) {
    if (!isBound(op.getOperand(i))) return false;
  }
  bool hasAll = true;
  ir::walkPreOrder(op, [&](const ir::Operation& inner) {
    for (const ir::Value input : inner.getOperands()) {
      hasAll = hasAll && (isBound(input) || op.isAncestor(input.getDefiningOp()));
    }
  });
  return hasAll;
}

bool MatchReader::mustWait(const ir::Operation& op) const {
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

Status MatchReader::readRest(const ir::Block& block) {
  PDLVM_TRY(searchAll(block));
  std::vector<const ir::Operation*> waiting;
  for (const ir::Operation& op : block.getOps()) {
    if (mustWait(op)) {
      waiting.push_back(&op);
      continue;
    }
    PDLVM_TRY(addLooseEnd(op));
    if (is(op, pdl_op::kMatch)) PDLVM_TRY(readReady(waiting));
  }
  PDLVM_TRY(readReady(waiting));
  while (!waiting.empty()) {
    PDLVM_TRY(unblock(waiting));
    PDLVM_TRY(readReady(waiting));
  }
  return {};
}

Status MatchReader::readReady(std::vector<const ir::Operation*>& waiting) {
  for (size_t before = 0; before != waiting.size();) {
    before = waiting.size();
    for (const ir::Operation* op : std::exchange(waiting, {})) {
      if (mustWait(*op)) {
        waiting.push_back(op);
      } else {
        PDLVM_TRY(addLooseEnd(*op));
      }
    }
  }
  return std::exchange(error_, {});
}

Status MatchReader::unblock(std::vector<const ir::Operation*>& waiting) {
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

Status MatchReader::checkSearches() const {
  if (numSearches_ <= kMaxSearches) return {};
  return pattern_.error(fmt::format("needs more than {} steps up to a user", kMaxSearches));
}

Diagnostic MatchReader::unconnected(const ir::Operation& op) {
  const bool isNegated = is(*op.getParentOp(), pdl_op::kNot);
  return {op.getPosition(),
          fmt::format("no operand connects this operation to what is matched {}",
                      isNegated ? "outside the `not`" : "by the rest of the pattern")};
}

Status MatchReader::addLooseEnd(const ir::Operation& op) {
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

PositionId MatchReader::positionOfOperand(const ir::Operation& op) const {
  return result_.positions.at(op.getOperand(0));
}

Position MatchReader::elementOf(const ir::Operation& element, PositionId range) {
  return {Step::kElement, pdlTypeOf(element.getResult(0)), range, numLoops_++};
}

void MatchReader::addVariable(const ir::Operation& op) {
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

SmallVector<PositionId, 2> MatchReader::positionsOf(const Values& variables) const {
  SmallVector<PositionId, 2> positions;
  for (const ir::Value variable : variables) positions.push_back(result_.positions.at(variable));
  return positions;
}

Status MatchReader::addNested(const ir::Operation& op) {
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

Status MatchReader::readBody(const ir::Operation& owner, Question& question,
                             std::vector<Test>& tests) {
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

Status MatchReader::searchAll(const ir::Block& block) {
  const auto isKnown = [&](ir::Value variable) { return isBound(variable); };
  std::vector<ir::Value> unknown;
  for (const ir::Operation& op : block.getOps()) {
    if (is(op, pdl_op::kOperation) && !isBound(op.getResult(0))) unknown.push_back(op.getResult(0));
  }
  if (unknown.empty()) return {};
  const auto reached = findSubpatterns(block);
  std::erase_if(unknown, [&](ir::Value op) { return reached.contains(op); });
  // The last first, as one search from a user finds the operations that feed it too.
  std::ranges::reverse(unknown);
  do {
    for (const ir::Value op : unknown) {
      if (!isBound(op)) climb(planClimb(op, isKnown));
      PDLVM_TRY(checkSearches());
    }
  } while (std::erase_if(unknown, isKnown) != 0);
  return {};
}

void MatchReader::addConstraint(const ir::Operation& op) {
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

}  // namespace pdlvm::pdl
