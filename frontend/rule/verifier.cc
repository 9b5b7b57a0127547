#include "pdlvm/frontend/rule/verifier.h"

#include <algorithm>

namespace pdlvm::rule {
namespace {

using enum ir::PdlType;

template <class Element>
bool isArrayOf(ir::Attribute value) {
  return value.isa<ir::ArrayAttr>() &&
         std::ranges::all_of(value.cast<ir::ArrayAttr>().getValue(),
                             [](ir::Attribute each) { return each.isa<Element>(); });
}

bool isConstantOf(ir::PdlType type, ir::Attribute value) {
  if (type == kTypeRange) return isArrayOf<ir::TypeAttr>(value);
  return type == kType ? value.isa<ir::TypeAttr>() : type == kAttribute && value;
}

}  // namespace

bool isValid(const Position& position, const Questions& questions) {
  using Step = Position::Step;
  const Position& parent = questions[position.parent];
  const auto leads = [&](ir::PdlType from, ir::PdlType to) {
    return parent.type == from && position.type == to;
  };
  switch (position.step) {
    case Step::kRoot:
      return position == Position();
    case Step::kOperand:
    case Step::kResult:
    case Step::kEitherOperand:
      return leads(kOperation, kValue);
    case Step::kOperandGroup:
    case Step::kResultGroup:
      return leads(kOperation, kValue) || leads(kOperation, kValueRange);
    case Step::kAttribute:
      return leads(kOperation, kAttribute) && position.attribute.isa<ir::StringAttr>();
    case Step::kDefiningOp:
      return leads(kValue, kOperation) || leads(kValueRange, kOperation);
    case Step::kType:
      return leads(kAttribute, kType) || leads(kValue, kType) || leads(kValueRange, kTypeRange);
    case Step::kFirst:
      return leads(kValueRange, kValue);
    case Step::kUser:
      return leads(kValue, kOperation);
    case Step::kOtherOperand:
      return leads(kValue, kValue) && parent.step == Step::kEitherOperand;
    case Step::kElement:
      return ir::isRange(parent.type) && position.type == ir::getElementOf(parent.type);
    case Step::kConstant:
      return isConstantOf(position.type, position.attribute);
    case Step::kHookResult: {
      const std::vector<ir::PdlType>& results = questions[position.call].hookResults;
      return position.index < results.size() && results[position.index] == position.type;
    }
  }
  return false;
}

bool isValid(const Question& question, const Questions& questions) {
  using Kind = Question::Kind;
  const size_t count = question.subjects.size();
  const auto subject = [&](size_t i) -> const Position& { return questions[question.subjects[i]]; };
  const bool isCollection = question.kind == Kind::kMap || question.kind == Kind::kFilter;
  const bool givesRange = isCollection || question.kind == Kind::kList;
  const bool hasOneBody = isCollection || question.kind == Kind::kNot;
  if (question.kind != Kind::kConstraint &&
      (question.hookName || question.hookResults.size() != (givesRange ? 1 : 0))) {
    return false;
  }
  if (question.kind != Kind::kAny && question.numBodies != (hasOneBody ? 1 : 0)) return false;
  const auto belongsInResult = [&](PositionId part) {
    return ir::getRangeOf(questions[part].type) == question.hookResults.front();
  };
  switch (question.kind) {
    case Kind::kName:
    case Kind::kOperandCount:
    case Kind::kResultCount:
    case Kind::kMinOperands:
    case Kind::kMinResults:
    case Kind::kRegionCount:
      return count == 1 && subject(0).type == kOperation;
    case Kind::kConstant:
    case Kind::kNotNull:
      return count == 1;
    case Kind::kEqual:
      return count == 2 && subject(0).type == subject(1).type;
    case Kind::kForEach:
      return count != 0 && (subject(0).step == Position::Step::kUser ||
                            subject(0).step == Position::Step::kEitherOperand ||
                            subject(0).step == Position::Step::kElement);
    case Kind::kConstraint:
      return question.hookName && std::ranges::all_of(question.hookResults, [](ir::PdlType type) {
               return type <= kValueRange;
             });
    case Kind::kNot:
      return count == 0 && !questions.bodyOf(question).empty();
    case Kind::kNameAmong:
      return count == 2 && subject(0).type == kOperation &&
             subject(1).step == Position::Step::kConstant &&
             isArrayOf<ir::StringAttr>(subject(1).attribute);
    case Kind::kAny:
      return count == 0 && question.numBodies != 0;
    case Kind::kList:
      return ir::isRange(question.hookResults.front()) &&
             question.hookResults.front() <= kValueRange &&
             std::ranges::all_of(question.subjects, belongsInResult);
    case Kind::kMap:
    case Kind::kFilter:
      return count == 2 && subject(0).step == Position::Step::kElement &&
             !ir::isRange(subject(1).type) && belongsInResult(question.subjects.back());
  }
  return false;
}

bool isValid(const Test& test, const Questions& questions) {
  using Kind = Question::Kind;
  const Question& question = questions[test.question];
  switch (question.kind) {
    case Kind::kName:
      return test.answer.isa<ir::StringAttr>();
    case Kind::kOperandCount:
    case Kind::kResultCount:
      return test.answer.isa<ir::IntegerAttr>();
    case Kind::kConstant:
      return isConstantOf(questions[question.subjects.front()].type, test.answer);
    case Kind::kNotNull:
    case Kind::kMinOperands:
    case Kind::kMinResults:
    case Kind::kRegionCount:
    case Kind::kEqual:
    case Kind::kForEach:
    case Kind::kConstraint:
    case Kind::kNot:
    case Kind::kNameAmong:
    case Kind::kAny:
    case Kind::kList:
    case Kind::kMap:
    case Kind::kFilter:
      return !test.answer;
  }
  return false;
}

}  // namespace pdlvm::rule
