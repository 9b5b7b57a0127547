#include "pdlvm/analysis/explain/evaluator.h"

#include <algorithm>
#include <iterator>
#include <string>

#include "pdlvm/engine/vm/machine.h"
#include "pdlvm/engine/vm/queries.h"
#include "pdlvm/frontend/matcher/pdl_ops.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::explain {

using ir::PdlType;
using matcher::Position;
using matcher::PositionId;
using matcher::Question;
using vm::fromWord;
using vm::toWord;
using vm::Word;
using Step = Position::Step;
using Ask = Question::Kind;
using Get = vm::Queries<IrHost>;

namespace {

template <class ElementAt>
Word makeRange(Arena& arena, size_t size, ElementAt elementAt) {
  vm::Range* range = vm::Range::make(arena, size);
  for (uint32_t i = 0; i < size; ++i) range->words()[i] = toWord(elementAt(i));
  return toWord(range);
}

Word firstOf(Word range) { return elementsOf(range).empty() ? 0 : elementsOf(range).front(); }

}  // namespace

uint64_t expectedCount(const Question& question, const matcher::Test& test) {
  return test.answer ? test.answer.cast<ir::IntegerAttr>().getUInt() : question.number;
}

std::optional<Miss> Evaluator::findMiss(Tests tests, ir::Operation& root) {
  start(root);
  Miss miss;
  const auto keepFurthest = [&](size_t test) {
    if (miss.attempts++ == 0 || test > miss.test) {
      miss.test = test;
      miss.faults = countFaults(tests.subspan(test));
    }
    return false;
  };
  return search(tests, 0, keepFurthest) ? std::nullopt : std::optional(miss);
}

void Evaluator::revisit(Tests tests, ir::Operation& root, const Miss& miss) {
  start(root);
  search(tests, 0, [&](size_t test) { return test == miss.test; });
}

void Evaluator::start(ir::Operation& root) {
  bindings_ = {{PositionId::kRoot, toWord(&root)}};
  ranges_.reset();
  stepsLeft_ = vm::kMaxSteps;
}

void Evaluator::giveUp(std::string deed) {
  stepsLeft_ = 0;
  if (!error_) error_ = std::move(deed);
}

// The recursion is as deep as the pattern's loops, which the bytecode limits.
bool Evaluator::search(Tests tests, size_t first, OnFailure onFailure) {
  if (stepsLeft_ <= tests.size() - first) {
    giveUp("has too many ways to match for each to be explained");
    return true;
  }
  stepsLeft_ -= tests.size() - first;

  size_t next = first;
  for (; next < tests.size() && questions_[tests[next].question].kind != Ask::kForEach; ++next) {
    if (!holds(tests[next])) return onFailure(next);
  }
  if (next == tests.size()) return true;

  const PositionId position = questions_[tests[next].question].subjects.front();
  const std::vector<Word> choices = choicesFor(questions_[position]);
  if (choices.empty()) return onFailure(next);
  const size_t numBindings = bindings_.size();
  const Arena::Mark mark = ranges_.mark();
  for (const Word choice : choices) {
    bindings_.push_back({position, choice});
    if (search(tests, next + 1, onFailure)) return true;
    bindings_.resize(numBindings);
    ranges_.rewind(mark);
  }
  return false;
}

std::vector<Word> Evaluator::choicesFor(const Position& position) {
  std::vector<Word> choices;
  const Word parent = at(position.parent);
  if (parent == 0) return choices;
  if (position.step == Step::kUser) {
    IrHost::forEachUser(fromWord<ir::Value>(parent),
                        [&](ir::Operation* user) { choices.push_back(toWord(user)); });
  } else if (const auto* op = fromWord<ir::Operation*>(parent); op->getNumOperands() == 2) {
    choices.push_back(toWord(op->getOperand(0)));
    if (op->getOperand(1) != op->getOperand(0)) choices.push_back(toWord(op->getOperand(1)));
  }
  return choices;
}

size_t Evaluator::countFaults(Tests tests) {
  return std::ranges::count_if(tests, [&](const matcher::Test& test) {
    const Ask kind = questions_[test.question].kind;
    return kind != Ask::kConstraint && kind != Ask::kNot && !holds(test);
  });
}

bool Evaluator::holds(const matcher::Test& test) {
  const Question& question = questions_[test.question];
  if (question.kind == Ask::kConstraint) return callConstraint(test.question);
  if (question.kind == Ask::kNot) return hasNoSolution(questions_.negated(question.number));

  const PositionId position = question.subjects.front();
  const Word subject = at(position);
  switch (question.kind) {
    case Ask::kEqual:
      return areEqual(subject, at(question.subjects.back()), position);
    case Ask::kConstant:
      return areEqual(subject, constant(test.answer, questions_[position].type), position);
    case Ask::kNotNull:
    case Ask::kForEach:
      return subject != 0;
    default:
      return subject != 0 && holdsOfOperation(test, *fromWord<ir::Operation*>(subject));
  }
}

bool Evaluator::holdsOfOperation(const matcher::Test& test, const ir::Operation& op) {
  const Question& question = questions_[test.question];
  switch (question.kind) {
    case Ask::kOperandCount:
      return op.getNumOperands() == expectedCount(question, test);
    case Ask::kResultCount:
      return op.getNumResults() == expectedCount(question, test);
    case Ask::kRegionCount:
      return op.getNumRegions() == expectedCount(question, test);
    case Ask::kMinOperands:
      return op.getNumOperands() >= expectedCount(question, test);
    case Ask::kMinResults:
      return op.getNumResults() >= expectedCount(question, test);
    default:
      return op.getName().str() == test.answer.cast<ir::StringAttr>().getValue();
  }
}

bool Evaluator::areEqual(Word a, Word b, PositionId position) const {
  if (!matcher::isRange(questions_[position].type)) return a == b;
  return vm::areEqual(fromWord<const vm::Range*>(a), fromWord<const vm::Range*>(b));
}

bool Evaluator::callConstraint(matcher::QuestionId id) {
  const Question& question = questions_[id];
  const bool isNegated = question.number != 0;
  std::vector<Word> results(question.hookResults.size());
  if (!passes(question, isNegated, results)) {
    if (negationDepth_ != 0 && !unanswered_ && isUnanswered(question)) unanswered_ = id;
    return false;
  }
  for (uint32_t i = 0; i < results.size(); ++i) {
    const Position result{Step::kHookResult, question.hookResults[i], {}, i, {}, id};
    bindings_.push_back({questions_.idOf(result), isNegated ? 0 : results[i]});
  }
  return true;
}

bool Evaluator::isUnanswered(const Question& call) {
  std::vector<Word> results(call.hookResults.size());
  return matcher::isLibraryHook(call.hookName) && !passes(call, false, results) &&
         !passes(call, true, results);
}

bool Evaluator::passes(const Question& call, bool isNegated, std::span<Word> results) {
  const auto kindOf = [](PdlType type) { return static_cast<bytecode::Kind>(type); };
  bytecode::Import import{.name = std::string(call.hookName.cast<ir::StringAttr>().getValue())};
  std::ranges::transform(call.hookResults, std::back_inserter(import.results), kindOf);
  std::vector<Word> arguments;
  for (const PositionId subject : call.subjects) {
    const Word word = arguments.emplace_back(at(subject));
    const bool isRange = matcher::isRange(questions_[subject].type);
    if (word == 0 || (isRange && std::ranges::count(elementsOf(word), 0) != 0)) return false;
    import.arguments.push_back(kindOf(questions_[subject].type));
  }

  const vm::Hook* hook = vm::findHook(hooks_, import);
  vm::HookState state;
  const bool succeeded = hook != nullptr && vm::invokeHook(*hook, {&host_, arguments, results,
                                                                   ranges_, state, isNegated});
  if (!state.complaint.empty()) giveUp(vm::describeComplaint(import.name, state.complaint));
  return succeeded != isNegated;
}

/// A solution stays bound, so that it can be shown. So do the arguments of an unanswered question.
bool Evaluator::hasNoSolution(Tests tests) {
  const size_t numBindings = bindings_.size();
  if (negationDepth_++ == 0) unanswered_.reset();
  const bool hasStopped = search(tests, 0, [&](size_t) { return unanswered_.has_value(); });
  --negationDepth_;
  if (!hasStopped) bindings_.resize(numBindings);
  return !hasStopped;
}

Word Evaluator::at(PositionId id) {
  const Position& position = questions_[id];
  switch (position.step) {
    case Step::kRoot:
    case Step::kUser:
    case Step::kEitherOperand:
    case Step::kHookResult: {
      const auto found = std::find_if(bindings_.rbegin(), bindings_.rend(),
                                      [&](const Binding& each) { return each.position == id; });
      return found != bindings_.rend() ? found->word : 0;
    }
    case Step::kConstant:
      return constant(position.attribute, position.type);
    default: {
      const Word parent = at(position.parent);
      return parent != 0 ? step(position, parent) : 0;
    }
  }
}

Word Evaluator::step(const Position& position, Word parent) {
  const Position& from = questions_[position.parent];
  auto* op = fromWord<ir::Operation*>(parent);
  switch (position.step) {
    case Step::kOperand:
      return toWord(Get::operand(op, position.index));
    case Step::kResult:
      return toWord(Get::result(op, position.index));
    case Step::kOperandGroup:
    case Step::kResultGroup:
      return group(position, op);
    case Step::kAttribute:
      return toWord(op->getAttr(position.attribute.cast<ir::StringAttr>().getValue()));
    case Step::kDefiningOp:
      return toWord(Get::definingOp(
          fromWord<ir::Value>(matcher::isRange(from.type) ? firstOf(parent) : parent)));
    case Step::kFirst:
      return firstOf(parent);
    case Step::kOtherOperand: {
      const auto* owner = at<ir::Operation*>(from.parent);
      return toWord(owner->getOperand(toWord(owner->getOperand(0)) == parent ? 1 : 0));
    }
    default:
      return typeOf(parent, from.type);
  }
}

Word Evaluator::group(const Position& position, ir::Operation* op) {
  const bool ofOperands = position.step == Step::kOperandGroup;
  const auto found = (ofOperands ? Get::operandGroup : Get::resultGroup)(op, position.index);
  if (!found) return 0;
  const auto valueAt = [&](uint32_t i) {
    return (ofOperands ? Get::operand : Get::result)(op, found->start + i);
  };
  if (matcher::isRange(position.type)) return makeRange(ranges_, found->size, valueAt);
  return found->size == 1 ? toWord(valueAt(0)) : 0;
}

Word Evaluator::typeOf(Word subject, PdlType type) {
  if (type == PdlType::kAttribute) return toWord(fromWord<ir::Attribute>(subject).getType());
  if (type == PdlType::kValue) return Get::type(fromWord<ir::Value>(subject));
  const std::span<const Word> values = elementsOf(subject);
  return makeRange(ranges_, values.size(),
                   [&](uint32_t i) { return Get::type(fromWord<ir::Value>(values[i])); });
}

Word Evaluator::constant(ir::Attribute attribute, PdlType type) {
  const ir::Attribute own = inContext(attribute);
  if (!own || type == PdlType::kAttribute) return toWord(own);
  if (type == PdlType::kType) return toWord(own.cast<ir::TypeAttr>().getValue());
  const std::span<const ir::Attribute> types = own.cast<ir::ArrayAttr>().getValue();
  return makeRange(ranges_, types.size(),
                   [&](uint32_t i) { return types[i].cast<ir::TypeAttr>().getValue(); });
}

/// Goes through text, as a constant in bytecode does.
ir::Attribute Evaluator::inContext(ir::Attribute attribute) {
  auto [found, isNew] = constants_.try_emplace(attribute);
  if (isNew) {
    Result<ir::Attribute> own = ir::parseAttribute(rewriter_.getContext(), ir::toString(attribute));
    if (own.ok()) found.value() = *own;
  }
  return found->second;
}

}  // namespace pdlvm::explain
