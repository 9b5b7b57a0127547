#include "pdlvm/analysis/explain/wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "pdlvm/analysis/explain/calls.h"
#include "pdlvm/engine/vm/queries.h"
#include "pdlvm/frontend/matcher/pdl_ops.h"
#include "pdlvm/support/predicate/adapter.h"

namespace pdlvm::explain {

using ir::PdlType;
using matcher::Position;
using matcher::PositionId;
using matcher::Question;
using Step = Position::Step;
using Ask = Question::Kind;

namespace {

std::string_view textOf(ir::Attribute string) { return string.cast<ir::StringAttr>().getValue(); }

uint32_t groupOf(const Position& position) { return bytecode::GroupRef(position.index).index(); }

/// A place is named by the nearest operation that was found on the way to it, not by its whole
/// path, so sentences stay short however deep the pattern is.
class Wording {
 public:
  Wording(Evaluator& evaluator, ValueNames names)
      : evaluator_(evaluator), questions_(evaluator.questions()), names_(names) {}

  std::string failure(const matcher::Test& test) {
    const Question& question = questions_[test.question];
    if (question.kind == Ask::kNot) return unwantedSolution(questions_.negated(question.number));
    if (question.kind == Ask::kName) return wrongName(question.subjects.front(), test.answer);
    for (const PositionId subject : question.subjects) {
      if (evaluator_.at(subject) == 0) return absence(subject);
    }
    if (question.kind == Ask::kConstraint) return failedConstraint(question);

    const PositionId subject = question.subjects.front();
    if (question.kind == Ask::kEqual) {
      return fmt::format("{}, but {}; expected the same", statement(question.subjects.back()),
                         statement(subject));
    }
    if (question.kind == Ask::kConstant) {
      const PdlType type = questions_[subject].type;
      return fmt::format("{}, expected {}", statement(subject),
                         nameAt(subject, evaluator_.constant(test.answer, type)));
    }
    return wrongCount(question, expectedCount(question, test));
  }

  /// Why a test passed that stands under a `not`.
  std::string success(const matcher::Test& test) {
    const Question& question = questions_[test.question];
    if (question.kind == Ask::kNot) return "the `not` inside it holds";
    if (question.kind == Ask::kConstraint) return call(question);
    const PositionId subject = question.subjects.front();
    if (question.kind == Ask::kEqual) {
      return fmt::format("{} and {} are the same", place(question.subjects.back()), place(subject));
    }
    const Position& position = questions_[subject];
    if (position.step == Step::kUser || position.step == Step::kDefiningOp) {
      return fmt::format("{} is {} by {}", place(position.parent),
                         position.step == Step::kUser ? "used" : "defined", entity(subject));
    }
    return statement(subject);
  }

 private:
  std::string entity(PositionId id) { return nameAt(id, evaluator_.at(id)); }

  std::string nameAt(PositionId id, vm::Word word) {
    const Position& position = questions_[id];
    std::optional<std::string> keyword;
    if (position.step == Step::kAttribute && word != 0) {
      keyword = nameEnumCase(*evaluator_.at<ir::Operation*>(position.parent),
                             textOf(position.attribute), vm::fromWord<ir::Attribute>(word));
    }
    return keyword ? *keyword : nameEntity({word, position.type}, names_);
  }

  std::string statement(PositionId id) {
    return fmt::format("{} {} {}", place(id), isPlural(id) ? "are" : "is", entity(id));
  }

  /// An operation as an operand stands for all its results, so it is matched as a group. Where that
  /// holds one operand, the author thinks of it by its index.
  std::optional<uint32_t> soleOperandIn(PositionId id) {
    const Position& position = questions_[id];
    if (position.step != Step::kOperandGroup) return std::nullopt;
    const auto group = vm::Queries<IrHost>::operandGroup(
        evaluator_.at<ir::Operation*>(position.parent), position.index);
    return group && group->size == 1 ? std::optional(group->start) : std::nullopt;
  }

  bool isPlural(PositionId id) {
    return matcher::isRange(questions_[id].type) && !soleOperandIn(id);
  }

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
        return fmt::format("the type{} of {}", matcher::isRange(position.type) ? "s" : "",
                           place(position.parent));
      case Step::kFirst:
        return "the first of " + place(position.parent);
      case Step::kConstant:
        return "the constant";
      case Step::kHookResult:
        return resultOfCall(position);
      case Step::kOtherOperand:
        return fmt::format("operand {}{}", 1 - indexOfChoice(position.parent),
                           ofOwner(questions_[position.parent].parent));
      case Step::kEitherOperand:
        return fmt::format("operand {}{}", indexOfChoice(id), ofOwner(position.parent));
      default:
        if (const std::optional<uint32_t> index = soleOperandIn(id)) {
          return fmt::format("operand {}{}", *index, ofOwner(position.parent));
        }
        return part(position) + ofOwner(position.parent);
    }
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
    const bool isRange = matcher::isRange(position.type);
    if (position.index == matcher::kAll) return fmt::format("the {}{}", noun, isRange ? "s" : "");
    return fmt::format("the {}{} in group {}", noun, isRange ? "s" : "", groupOf(position));
  }

  std::string ofOwner(PositionId op) { return op == PositionId::kRoot ? "" : " of " + entity(op); }
  std::string owner(PositionId op) { return op == PositionId::kRoot ? place(op) : entity(op); }

  int indexOfChoice(PositionId either) {
    const auto* op = evaluator_.at<ir::Operation*>(questions_[either].parent);
    return op->getOperand(0) == evaluator_.at<ir::Value>(either) ? 0 : 1;
  }

  std::string resultOfCall(const Position& position) {
    const Question& question = questions_[position.call];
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
                     names_);
  }

  /// Why the position holds nothing: the first step on its path that leads nowhere.
  std::string absence(PositionId id) {
    while (hasParent(questions_[id]) && evaluator_.at(questions_[id].parent) == 0) {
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
      case Step::kEitherOperand:
        return wrongCount({Ask::kOperandCount, {position.parent}}, 2);
      case Step::kOperandGroup:
      case Step::kResultGroup:
        return missingGroup(position);
      case Step::kConstant:
      case Step::kHookResult:
        return place(id) + " has no value";
      default:
        return fmt::format("{} has no {}", owner(position.parent), part(position));
    }
  }

  static bool hasParent(const Position& position) {
    return position.step != Step::kConstant && position.step != Step::kHookResult;
  }

  std::string missingGroup(const Position& position) {
    using Get = vm::Queries<IrHost>;
    const bool ofOperands = position.step == Step::kOperandGroup;
    const std::string_view noun = ofOperands ? "operand" : "result";
    const auto group = (ofOperands ? Get::operandGroup : Get::resultGroup)(
        evaluator_.at<ir::Operation*>(position.parent), position.index);
    if (!group) {
      return fmt::format("{} has no {} group {}", owner(position.parent), noun, groupOf(position));
    }
    const bool isAll = position.index == matcher::kAll;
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

  std::string wrongName(PositionId id, ir::Attribute answer) {
    const Position& position = questions_[id];
    const std::string_view expected = textOf(answer);
    const auto* op = evaluator_.at<ir::Operation*>(id);
    if (op == nullptr) {
      if (position.step != Step::kDefiningOp || evaluator_.at(position.parent) == 0) {
        return absence(id);
      }
      return fmt::format("{}, expected the result of {}", notDefined(position.parent), expected);
    }
    if (position.step == Step::kDefiningOp) {
      return fmt::format("{} {} defined by {}, expected {}", place(position.parent),
                         isPlural(position.parent) ? "are" : "is", op->getName().str(), expected);
    }
    if (position.step == Step::kUser) {
      return fmt::format("{} is used by {}, expected {}", place(position.parent), entity(id),
                         expected);
    }
    return fmt::format("{} is {}, expected {}", place(id), op->getName().str(), expected);
  }

  std::string wrongCount(const Question& question, uint64_t expected) {
    const PositionId subject = question.subjects.front();
    const auto* op = evaluator_.at<ir::Operation*>(subject);
    const Ask kind = question.kind;
    std::string found = countOf(op->getNumRegions(), "region");
    if (kind == Ask::kOperandCount || kind == Ask::kMinOperands) {
      found = countOf(op->getNumOperands(), "operand");
    } else if (kind == Ask::kResultCount || kind == Ask::kMinResults) {
      found = countOf(op->getNumResults(), "result");
    }
    const bool isLeast = kind == Ask::kMinOperands || kind == Ask::kMinResults;
    return fmt::format("{} has {}, expected {}{}", owner(subject), found,
                       isLeast ? "at least " : "", expected);
  }

  std::string failedConstraint(const Question& question) {
    const bool isNegated = question.number != 0;
    const std::string_view name = textOf(question.hookName);
    if ((name == predicate::kTypeSatisfiesHook || name == predicate::kAttrSatisfiesHook) &&
        question.subjects.size() == 2 &&
        questions_[question.subjects.back()].type == PdlType::kAttribute) {
      return fmt::format("{}, which {} the TableGen constraint {}",
                         statement(question.subjects.front()),
                         isNegated ? "must not satisfy" : "does not satisfy",
                         namePredicate(evaluator_.at<ir::Attribute>(question.subjects.back())));
    }
    if (isNegated && evaluator_.isUnanswered(question)) return unanswered(question);
    return describeFailedCall(name, argumentsOf(question), isNegated, names_);
  }

  std::string unanswered(const Question& question) {
    return fmt::format("{} has no answer, which fails the match under `not` too",
                       spellCall(textOf(question.hookName), argumentsOf(question), false, names_));
  }

  /// Shows the operation that the tests found, if they look for one, and otherwise the last test.
  std::string unwantedSolution(Tests tests) {
    if (const auto call = evaluator_.unansweredUnderNot()) return unanswered(questions_[*call]);
    const auto named = std::ranges::find_if(tests, [&](const matcher::Test& test) {
      return questions_[test.question].kind == Ask::kName;
    });
    return "the condition under `not` holds: " +
           success(named != tests.end() ? *named : tests.back());
  }

  Evaluator& evaluator_;
  const matcher::Questions& questions_;
  ValueNames names_;
};

}  // namespace

std::string describeFailure(const matcher::Test& test, Evaluator& evaluator, ValueNames names) {
  return Wording(evaluator, names).failure(test);
}

}  // namespace pdlvm::explain
