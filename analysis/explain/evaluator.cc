#include "pdlvm/analysis/explain/evaluator.h"

#include <algorithm>
#include <iterator>
#include <string>

#include "pdlvm/analysis/explain/phrases.h"
#include "pdlvm/engine/vm/machine.h"
#include "pdlvm/engine/vm/queries.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::explain {

using ir::PdlType;
using rule::Position;
using rule::PositionId;
using rule::Question;
using vm::fromWord;
using vm::toWord;
using Step = Position::Step;
using Ask = Question::Kind;

namespace {

template <class ElementAt>
Word makeRange(Arena& arena, size_t size, ElementAt elementAt) {
  vm::Range* range = vm::Range::make(arena, size);
  for (uint32_t i = 0; i < size; ++i) range->words()[i] = elementAt(i);
  return toWord(range);
}

Word firstOf(Word range) {
  return range == 0 || elementsOf(range).empty() ? 0 : elementsOf(range).front();
}

}  // namespace

std::optional<Miss> Evaluator::findMiss(Tests tests, Word root) {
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

void Evaluator::revisit(Tests tests, Word root, const Miss& miss) {
  start(root);
  search(tests, 0, [&](size_t test) { return test == miss.test; });
}

void Evaluator::start(Word root) {
  bindings_ = {{PositionId::kRoot, root}};
  ranges_.reset();
  stepsLeft_ = maxSteps_;
}

void Evaluator::giveUp(std::string message) {
  stepsLeft_ = 0;
  if (!error_) error_ = std::move(message);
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
  const Word parent = at(position.parent);
  if (position.step == Step::kUser) return inspector_.users(parent);
  if (parent == 0) return {};
  if (position.step == Step::kElement)
    return {elementsOf(parent).begin(), elementsOf(parent).end()};
  if (inspector_.count(parent, List::kOperands) < 2) return {};
  const Word first = inspector_.element(parent, List::kOperands, 0);
  const Word second = inspector_.element(parent, List::kOperands, 1);
  return first == second ? std::vector{first} : std::vector{first, second};
}

size_t Evaluator::countFaults(Tests tests) {
  return std::ranges::count_if(tests, [&](const rule::Test& test) {
    const Question& question = questions_[test.question];
    const bool isPlain =
        question.kind != Ask::kConstraint && question.kind != Ask::kList && question.numBodies == 0;
    return isPlain && !holds(test);
  });
}

bool Evaluator::holds(const rule::Test& test) {
  unanswered_.reset();
  const Question& question = questions_[test.question];
  const PositionId position = question.subjects.empty() ? PositionId::kRoot : question.subjects[0];
  const Word subject = at(position);
  const auto expected = [&] { return rule::expectedCount(question, test); };
  switch (question.kind) {
    case Ask::kName:
      return subject != 0 &&
             inspector_.opName(subject) == test.answer.cast<ir::StringAttr>().getValue();
    case Ask::kOperandCount:
      return subject != 0 && inspector_.count(subject, List::kOperands) == expected();
    case Ask::kResultCount:
      return subject != 0 && inspector_.count(subject, List::kResults) == expected();
    case Ask::kMinOperands:
      return subject != 0 && inspector_.count(subject, List::kOperands) >= expected();
    case Ask::kMinResults:
      return subject != 0 && inspector_.count(subject, List::kResults) >= expected();
    case Ask::kRegionCount:
      return subject != 0 && inspector_.numRegions(subject) == expected();
    case Ask::kConstant:
      return areEqual(subject, constant(test.answer, questions_[position].type), position);
    case Ask::kEqual:
      return areEqual(subject, at(question.subjects.back()), position);
    case Ask::kNotNull:
    case Ask::kForEach:
      return subject != 0;
    case Ask::kConstraint:
      return callConstraint(test.question);
    case Ask::kNameAmong: {
      const auto names = questions_[question.subjects.back()].attribute.cast<ir::ArrayAttr>();
      return subject != 0 && std::ranges::any_of(names.getValue(), [&](ir::Attribute name) {
               return inspector_.opName(subject) == name.cast<ir::StringAttr>().getValue();
             });
    }
    case Ask::kAny:
      return solve(questions_.bodiesOf(question));
    case Ask::kList:
      return join(test.question);
    case Ask::kMap:
    case Ask::kFilter:
      return collect(test.question);
    case Ask::kNot:
      break;
  }
  // A solution stays bound, so that it can be shown.
  return !solve(questions_.bodiesOf(question)) && !unanswered_;
}

bool Evaluator::solve(std::span<const std::vector<rule::Test>> bodies) {
  const size_t numBindings = bindings_.size();
  const std::vector<rule::Test>* open = nullptr;
  for (const std::vector<rule::Test>& body : bodies) {
    const auto goOn = [&](size_t) {
      if (std::exchange(unanswered_, std::nullopt) && open == nullptr) open = &body;
      return false;
    };
    if (search(body, 0, goOn)) return true;
    bindings_.resize(numBindings);
  }
  // Back to the question with no answer, so that its arguments can be shown.
  if (open != nullptr) search(*open, 0, [&](size_t) { return unanswered_.has_value(); });
  return false;
}

void Evaluator::bindRange(rule::QuestionId id, std::span<const Word> elements) {
  bindings_.push_back(
      {questions_.resultOf(id, 0),
       makeRange(ranges_, elements.size(), [&](uint32_t i) { return elements[i]; })});
}

bool Evaluator::join(rule::QuestionId id) {
  std::vector<Word> elements;
  for (const PositionId part : questions_[id].subjects) {
    const Word word = at(part);
    if (word == 0) return true;
    const auto more = ir::isRange(questions_[part].type) ? elementsOf(word) : std::span(&word, 1);
    elements.insert(elements.end(), more.begin(), more.end());
  }
  bindRange(id, elements);
  return true;
}

/// The element at which it fails stays bound, so that it can be shown.
bool Evaluator::collect(rule::QuestionId id) {
  const Question& question = questions_[id];
  const bool isFilter = question.kind == Ask::kFilter;
  const PositionId element = question.subjects.front();
  const size_t numBindings = bindings_.size();
  std::vector<Word> collected;
  for (const Word choice : choicesFor(questions_[element])) {
    bindings_.push_back({element, choice});
    const bool passes = solve(questions_.bodiesOf(question));
    if (!passes && (!isFilter || unanswered_)) return false;
    if (passes) collected.push_back(at(question.subjects.back()));
    bindings_.resize(numBindings);
  }
  bindRange(id, collected);
  return true;
}

const rule::Test* Evaluator::visitMissIn(Tests body) {
  const size_t numBindings = bindings_.size();
  size_t furthest = 0;
  const bool passes = search(body, 0, [&](size_t test) {
    furthest = std::max(furthest, test);
    return false;
  });
  if (passes) return nullptr;
  bindings_.resize(numBindings);
  search(body, 0, [&](size_t test) { return test == furthest; });
  return &body[furthest];
}

bool Evaluator::areEqual(Word a, Word b, PositionId position) const {
  if (!ir::isRange(questions_[position].type)) return a == b;
  return vm::areEqual(fromWord<const vm::Range*>(a), fromWord<const vm::Range*>(b));
}

bool Evaluator::callConstraint(rule::QuestionId id) {
  const Question& question = questions_[id];
  const bool isNegated = question.number != 0;
  std::vector<Word> results(question.hookResults.size());
  if (!passes(question, isNegated, results)) {
    if (isUnanswered(question)) unanswered_ = id;
    return false;
  }
  for (uint32_t i = 0; i < results.size(); ++i) {
    bindings_.push_back({questions_.resultOf(id, i), isNegated ? 0 : results[i]});
  }
  return true;
}

bool Evaluator::isUnanswered(const Question& call) {
  std::vector<Word> results(call.hookResults.size());
  return rule::isLibraryHook(call.hookName) && !passes(call, false, results) &&
         !passes(call, true, results);
}

bool Evaluator::passes(const Question& call, bool isNegated, std::span<Word> results) {
  const auto kindOf = [](PdlType type) { return static_cast<bytecode::Kind>(type); };
  bytecode::Import import{.name = std::string(call.hookName.getValue())};
  std::ranges::transform(call.hookResults, std::back_inserter(import.results), kindOf);
  std::vector<Word> arguments;
  for (const PositionId subject : call.subjects) {
    const Word word = arguments.emplace_back(at(subject));
    const bool isRange = ir::isRange(questions_[subject].type);
    if (word == 0 || (isRange && std::ranges::count(elementsOf(word), 0) != 0)) return false;
    import.arguments.push_back(kindOf(questions_[subject].type));
  }

  const vm::Hook* hook = vm::findHook(*hooks_, import);
  vm::HookState state;
  const bool succeeded =
      hook != nullptr &&
      vm::invokeHook(*hook, {inspector_.host(), arguments, results, ranges_, state, isNegated});
  if (!state.error.empty()) giveUp(vm::describeHookError(import.name, state.error));
  return succeeded != isNegated;
}

Word Evaluator::boundTo(PositionId id) const {
  const auto found = std::find_if(bindings_.rbegin(), bindings_.rend(),
                                  [&](const Binding& each) { return each.position == id; });
  return found != bindings_.rend() ? found->word : 0;
}

Word Evaluator::at(PositionId id) {
  const Position& position = questions_[id];
  const Position& from = questions_[position.parent];
  const auto parent = [&] { return at(position.parent); };
  switch (position.step) {
    case Step::kRoot:
    case Step::kUser:
    case Step::kEitherOperand:
    case Step::kHookResult:
    case Step::kElement:
      break;
    case Step::kConstant:
      return constant(position.attribute, position.type);
    case Step::kOperand:
      return inspector_.element(parent(), List::kOperands, position.index);
    case Step::kResult:
      return inspector_.element(parent(), List::kResults, position.index);
    case Step::kOperandGroup:
      return group(position, List::kOperands, parent());
    case Step::kResultGroup:
      return group(position, List::kResults, parent());
    case Step::kAttribute:
      return inspector_.attribute(parent(), position.attribute.cast<ir::StringAttr>().getValue());
    case Step::kDefiningOp:
      return inspector_.definingOp(ir::isRange(from.type) ? firstOf(parent()) : parent());
    case Step::kType:
      return typeOf(parent(), from.type);
    case Step::kFirst:
      return firstOf(parent());
    case Step::kOtherOperand: {
      const Word either = parent();
      const Word owner = either != 0 ? at(from.parent) : 0;
      const Word first = inspector_.element(owner, List::kOperands, 0);
      return first == either ? inspector_.element(owner, List::kOperands, 1) : first;
    }
  }
  return boundTo(id);
}

Word Evaluator::group(const Position& position, List list, Word op) {
  const auto found = inspector_.group(op, list, position.index);
  if (!found) return 0;
  const auto valueAt = [&](uint32_t i) { return inspector_.element(op, list, found->start + i); };
  if (ir::isRange(position.type)) return makeRange(ranges_, found->size, valueAt);
  return found->size == 1 ? valueAt(0) : 0;
}

Word Evaluator::typeOf(Word subject, PdlType type) {
  if (type == PdlType::kAttribute) return inspector_.typeOfAttribute(subject);
  if (type == PdlType::kValue || subject == 0) return inspector_.typeOfValue(subject);
  const std::span<const Word> values = elementsOf(subject);
  return makeRange(ranges_, values.size(),
                   [&](uint32_t i) { return inspector_.typeOfValue(values[i]); });
}

Word Evaluator::constant(ir::Attribute attribute, PdlType type) {
  if (type != PdlType::kTypeRange) return constantElement(attribute, type);
  const std::span<const ir::Attribute> types = attribute.cast<ir::ArrayAttr>().getValue();
  return makeRange(ranges_, types.size(),
                   [&](uint32_t i) { return constantElement(types[i], PdlType::kType); });
}

/// Goes through text, as a constant in bytecode does.
Word Evaluator::constantElement(ir::Attribute attribute, PdlType type) {
  const bool isType = type == PdlType::kType;
  auto [found, isNew] = (isType ? types_ : attributes_).try_emplace(attribute);
  if (isNew) {
    const std::string text = ir::toString(attribute);
    found.value() = isType ? inspector_.parseType(text) : inspector_.parseAttribute(text);
  }
  return found->second;
}

}  // namespace pdlvm::explain
