#include "pdlvm/analysis/explain/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "pdlvm/analysis/explain/calls.h"
#include "pdlvm/support/predicate/adapter.h"

namespace pdlvm::explain {

using rule::Position;
using rule::PositionId;
using rule::Question;
using Step = Position::Step;
using Ask = Question::Kind;

namespace {

std::string_view textOf(ir::Attribute string) { return string.cast<ir::StringAttr>().getValue(); }

std::string_view nounFor(List list) { return list == List::kOperands ? "operand" : "result"; }

uint32_t groupOf(const Position& position) { return bytecode::GroupRef(position.index).index(); }

bool asksName(const Question& question) {
  return question.kind == Ask::kName || question.kind == Ask::kNameAmong;
}

std::string listNames(ir::Attribute names) {
  std::string text;
  for (const ir::Attribute name : names.cast<ir::ArrayAttr>().getValue()) {
    text.append(text.empty() ? "" : " or ").append(textOf(name));
  }
  return text;
}

/// A place is named by the nearest operation that was found on the way to it, not by its whole
/// path, so sentences stay short however deep the pattern is.
class Wording {
 public:
  explicit Wording(Evaluator& evaluator)
      : evaluator_(evaluator),
        questions_(evaluator.questions()),
        inspector_(evaluator.inspector()) {}

  std::string failure(const rule::Test& test) {
    const Question& question = questions_[test.question];
    for (const PositionId subject : question.subjects) {
      const bool needsSubjects = !asksName(question) && question.numBodies == 0;
      if (needsSubjects && evaluator_.at(subject) == 0) return absence(subject);
    }
    const PositionId subject = question.subjects.empty() ? PositionId::kRoot : question.subjects[0];
    const auto expected = [&] { return rule::expectedCount(question, test); };
    switch (question.kind) {
      case Ask::kName:
        return wrongName(subject, textOf(test.answer));
      case Ask::kNameAmong:
        return wrongName(subject, listNames(questions_[question.subjects.back()].attribute));
      case Ask::kOperandCount:
        return wrongCount(subject, List::kOperands, "", expected());
      case Ask::kResultCount:
        return wrongCount(subject, List::kResults, "", expected());
      case Ask::kMinOperands:
        return wrongCount(subject, List::kOperands, "at least ", expected());
      case Ask::kMinResults:
        return wrongCount(subject, List::kResults, "at least ", expected());
      case Ask::kRegionCount:
        return fmt::format("{} has {}, expected {}", owner(subject),
                           countOf(inspector_.numRegions(evaluator_.at(subject)), "region"),
                           expected());
      case Ask::kConstant:
        return fmt::format(
            "{}, expected {}", statement(subject),
            nameAt(subject, evaluator_.constant(test.answer, questions_[subject].type)));
      case Ask::kEqual:
        return fmt::format("{}, but {}; expected the same", statement(question.subjects.back()),
                           statement(subject));
      case Ask::kConstraint:
        return failedConstraint(question);
      case Ask::kNot:
        return unwantedSolution(questions_.bodyOf(question));
      case Ask::kAny:
        return noAlternative(question);
      case Ask::kMap:
        return fmt::format("for element {} of the list, {}", index(subject),
                           failureIn(questions_.bodyOf(question)));
      case Ask::kFilter:
        return undecidedElement(subject);
      case Ask::kList:
      case Ask::kNotNull:
      case Ask::kForEach:
        break;
    }
    return absence(subject);
  }

  /// Why a test passed that stands under a `not`.
  std::string success(const rule::Test& test) {
    const Question& question = questions_[test.question];
    switch (question.kind) {
      case Ask::kNot:
        return "the `not` inside it holds";
      case Ask::kAny:
        return "one of its alternatives holds";
      case Ask::kList:
      case Ask::kFilter:
        return "its list can be made";
      case Ask::kMap:
        return "it holds for each element of the list";
      case Ask::kConstraint:
        return call(question);
      case Ask::kEqual:
        return fmt::format("{} and {} are the same", place(question.subjects.back()),
                           place(question.subjects.front()));
      case Ask::kName:
      case Ask::kNameAmong:
      case Ask::kOperandCount:
      case Ask::kResultCount:
      case Ask::kMinOperands:
      case Ask::kMinResults:
      case Ask::kRegionCount:
      case Ask::kConstant:
      case Ask::kNotNull:
      case Ask::kForEach:
        break;
    }
    const PositionId subject = question.subjects.front();
    const Position& position = questions_[subject];
    if (position.step == Step::kUser || position.step == Step::kDefiningOp) {
      return fmt::format("{} is {} by {}", place(position.parent),
                         position.step == Step::kUser ? "used" : "defined", entity(subject));
    }
    return statement(subject);
  }

 private:
  std::string entity(PositionId id) { return nameAt(id, evaluator_.at(id)); }

  std::string nameAt(PositionId id, Word word) {
    const Position& position = questions_[id];
    std::optional<std::string> keyword;
    if (position.step == Step::kAttribute && word != 0) {
      keyword =
          inspector_.enumCase(evaluator_.at(position.parent), textOf(position.attribute), word);
    }
    return keyword ? *keyword : nameEntity({word, position.type}, inspector_);
  }

  std::string statement(PositionId id) {
    return fmt::format("{} {} {}", place(id), isPlural(id) ? "are" : "is", entity(id));
  }

  /// An operation as an operand stands for all its results, so it is matched as a group. Where that
  /// holds one operand, the author thinks of it by its index.
  std::optional<uint32_t> soleOperandIn(PositionId id) {
    const Position& position = questions_[id];
    if (position.step != Step::kOperandGroup) return std::nullopt;
    const auto group =
        inspector_.group(evaluator_.at(position.parent), List::kOperands, position.index);
    return group && group->size == 1 ? std::optional(group->start) : std::nullopt;
  }

  bool isPlural(PositionId id) { return ir::isRange(questions_[id].type) && !soleOperandIn(id); }

  std::string place(PositionId id) {
    const Position& position = questions_[id];
    switch (position.step) {
      case Step::kRoot:
        return "the operation";
      case Step::kDefiningOp:
        return "the definition of " + place(position.parent);
      case Step::kUser:
        return "a user of " + place(position.parent);
      case Step::kType:
        return fmt::format("the type{} of {}", ir::isRange(position.type) ? "s" : "",
                           place(position.parent));
      case Step::kFirst:
        return "the first of " + place(position.parent);
      case Step::kConstant:
        return "the constant";
      case Step::kHookResult:
        return resultOfCall(position);
      case Step::kElement:
        return "the element";
      case Step::kOtherOperand:
        return fmt::format("operand {}{}", 1 - indexOfChoice(position.parent),
                           ofOwner(questions_[position.parent].parent));
      case Step::kEitherOperand:
        return fmt::format("operand {}{}", indexOfChoice(id), ofOwner(position.parent));
      case Step::kOperand:
      case Step::kResult:
      case Step::kOperandGroup:
      case Step::kResultGroup:
      case Step::kAttribute:
        break;
    }
    if (const std::optional<uint32_t> index = soleOperandIn(id)) {
      return fmt::format("operand {}{}", *index, ofOwner(position.parent));
    }
    return part(position) + ofOwner(position.parent);
  }

  /// An operand, a result, a group of those, or an attribute.
  static std::string part(const Position& position) {
    if (position.step == Step::kAttribute) {
      return fmt::format("attribute '{}'", textOf(position.attribute));
    }
    const bool isOperand = position.step == Step::kOperand || position.step == Step::kOperandGroup;
    const std::string_view noun = isOperand ? "operand" : "result";
    if (position.step == Step::kOperand || position.step == Step::kResult) {
      return fmt::format("{} {}", noun, position.index);
    }
    const bool isRange = ir::isRange(position.type);
    if (position.index == bytecode::kAllGroups)
      return fmt::format("the {}{}", noun, isRange ? "s" : "");
    return fmt::format("the {}{} in group {}", noun, isRange ? "s" : "", groupOf(position));
  }

  std::string ofOwner(PositionId op) { return op == PositionId::kRoot ? "" : " of " + entity(op); }
  std::string owner(PositionId op) { return op == PositionId::kRoot ? place(op) : entity(op); }

  int indexOfChoice(PositionId either) {
    const Word op = evaluator_.at(questions_[either].parent);
    return inspector_.element(op, List::kOperands, 0) == evaluator_.at(either) ? 0 : 1;
  }

  std::string resultOfCall(const Position& position) {
    const Question& question = questions_[position.call];
    if (question.kind != Ask::kConstraint) return "the list";
    if (auto part = namePart(textOf(question.hookName), argumentsOf(question), inspector_)) {
      return std::move(*part);
    }
    return question.hookResults.size() == 1
               ? call(question)
               : fmt::format("result {} of {}", position.index, call(question));
  }

  std::vector<Entity> argumentsOf(const Question& question) {
    std::vector<Entity> arguments;
    arguments.reserve(question.subjects.size());
    for (const PositionId id : question.subjects) {
      arguments.push_back({evaluator_.at(id), questions_[id].type});
    }
    return arguments;
  }

  std::string call(const Question& question) {
    return spellCall(textOf(question.hookName), argumentsOf(question), question.number != 0,
                     inspector_);
  }

  /// Why the position holds nothing: the first step on its path that leads nowhere.
  std::string absence(PositionId id) {
    while (questions_[id].hasParent() && evaluator_.at(questions_[id].parent) == 0) {
      id = questions_[id].parent;
    }
    const Position& position = questions_[id];
    switch (position.step) {
      case Step::kDefiningOp:
        return notDefined(position.parent) + ", expected the result of an operation";
      case Step::kUser:
        return place(position.parent) + " has no users";
      case Step::kType:
        return statement(position.parent) + ", which has no type";
      case Step::kFirst:
        return place(position.parent) + " are empty";
      case Step::kElement:
        return "the list is empty";
      case Step::kEitherOperand:
        return wrongCount(position.parent, List::kOperands, "", 2);
      case Step::kOperandGroup:
      case Step::kResultGroup:
        return missingGroup(position);
      case Step::kConstant:
      case Step::kHookResult:
        return place(id) + " has no value";
      case Step::kRoot:
      case Step::kOperand:
      case Step::kResult:
      case Step::kOtherOperand:
      case Step::kAttribute:
        break;
    }
    return fmt::format("{} has no {}", owner(position.parent), part(position));
  }

  std::string missingGroup(const Position& position) {
    const List list = position.step == Step::kOperandGroup ? List::kOperands : List::kResults;
    const std::string_view noun = nounFor(list);
    const auto group = inspector_.group(evaluator_.at(position.parent), list, position.index);
    if (!group) {
      return fmt::format("{} has no {} group {}", owner(position.parent), noun, groupOf(position));
    }
    const bool isAll = position.index == bytecode::kAllGroups;
    return fmt::format("{} has {}{}, expected 1", owner(position.parent),
                       countOf(group->size, noun),
                       isAll ? "" : fmt::format(" in group {}", groupOf(position)));
  }

  /// Of a value or a range that is there, but has no defining operation.
  std::string notDefined(PositionId value) {
    if (!isPlural(value)) return place(value) + " is a block argument";
    const bool isEmpty = elementsOf(evaluator_.at(value)).empty();
    return place(value) + (isEmpty ? " are empty" : " start with a block argument");
  }

  std::string wrongName(PositionId id, std::string_view expected) {
    const Position& position = questions_[id];
    const Word op = evaluator_.at(id);
    if (op == 0) {
      if (position.step != Step::kDefiningOp || evaluator_.at(position.parent) == 0) {
        return absence(id);
      }
      return fmt::format("{}, expected the result of {}", notDefined(position.parent), expected);
    }
    if (position.step == Step::kDefiningOp) {
      return fmt::format("{} {} defined by {}, expected {}", place(position.parent),
                         isPlural(position.parent) ? "are" : "is", inspector_.opName(op), expected);
    }
    if (position.step == Step::kUser) {
      return fmt::format("{} is used by {}, expected {}", place(position.parent), entity(id),
                         expected);
    }
    return fmt::format("{} is {}, expected {}", place(id), inspector_.opName(op), expected);
  }

  std::string wrongCount(PositionId op, List list, std::string_view bound, uint64_t expected) {
    return fmt::format("{} has {}, expected {}{}", owner(op),
                       countOf(inspector_.count(evaluator_.at(op), list), nounFor(list)), bound,
                       expected);
  }

  std::string failedConstraint(const Question& question) {
    const bool isNegated = question.number != 0;
    const std::string_view name = textOf(question.hookName);
    if ((name == predicate::kTypeSatisfiesHook || name == predicate::kAttrSatisfiesHook) &&
        question.subjects.size() == 2 &&
        questions_[question.subjects.back()].step == Step::kConstant) {
      return fmt::format("{}, which {} the TableGen constraint {}",
                         statement(question.subjects.front()),
                         isNegated ? "must not satisfy" : "does not satisfy",
                         namePredicate(questions_[question.subjects.back()].attribute));
    }
    if (isNegated && evaluator_.isUnanswered(question)) return unanswered(question);
    return describeFailedCall(name, argumentsOf(question), isNegated, inspector_);
  }

  std::string unanswered(const Question& question) {
    return fmt::format(
        "{} has no answer, which fails the match under `not` too",
        spellCall(textOf(question.hookName), argumentsOf(question), false, inspector_));
  }

  /// A loop over a list goes over its indices, so the element is the number to show.
  std::string index(PositionId element) {
    const std::string text = entity(element);
    return text.substr(0, text.find(" : "));
  }

  std::string failureIn(Tests body) {
    const rule::Test* test = evaluator_.visitMissIn(body);
    return test != nullptr ? failure(*test) : "a constraint changes its answer";
  }

  std::string noAlternative(const Question& question) {
    std::vector<std::string> reasons;
    for (const Tests body : questions_.bodiesOf(question)) reasons.push_back(failureIn(body));
    if (reasons.size() == 1) return "it holds for no element of the list: " + reasons.front();
    return fmt::format("no alternative holds: {}", fmt::join(reasons, "; "));
  }

  std::string undecidedElement(PositionId element) {
    const auto asked = evaluator_.unansweredCall();
    return fmt::format("for element {} of the list, {} has no answer, so `if` cannot decide",
                       index(element), asked ? call(questions_[*asked]) : "the condition");
  }

  /// Shows the operation that the tests found, if they look for one, and otherwise the last test.
  std::string unwantedSolution(Tests tests) {
    if (const auto call = evaluator_.unansweredCall()) return unanswered(questions_[*call]);
    const auto named = std::ranges::find_if(
        tests, [&](const rule::Test& test) { return asksName(questions_[test.question]); });
    return "the condition under `not` holds: " +
           success(named != tests.end() ? *named : tests.back());
  }

  Evaluator& evaluator_;
  const rule::Questions& questions_;
  const Inspector& inspector_;
};

}  // namespace

std::string describeFailure(const rule::Test& test, Evaluator& evaluator) {
  return Wording(evaluator).failure(test);
}

}  // namespace pdlvm::explain
