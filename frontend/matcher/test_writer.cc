#include "pdlvm/frontend/matcher/test_writer.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/support/unreachable.h"

namespace pdlvm::matcher {
namespace {

using Ask = Question::Kind;

/// The operations and property names with which a question of many answers is asked.
struct Comparison {
  std::string_view check;
  std::string_view property;
  std::string_view select;
};

Comparison comparisonFor(Ask kind, PdlType subject) {
  if (kind == Ask::kName) {
    return {"pdl_interp.check_operation_name", "name", "pdl_interp.switch_operation_name"};
  }
  if (kind == Ask::kOperandCount || kind == Ask::kMinOperands) {
    return {"pdl_interp.check_operand_count", "count", "pdl_interp.switch_operand_count"};
  }
  if (kind == Ask::kResultCount || kind == Ask::kMinResults) {
    return {"pdl_interp.check_result_count", "count", "pdl_interp.switch_result_count"};
  }
  if (subject == PdlType::kAttribute) {
    return {"pdl_interp.check_attribute", "constantValue", "pdl_interp.switch_attribute"};
  }
  if (subject == PdlType::kType) return {"pdl_interp.check_type", "type", "pdl_interp.switch_type"};
  return {"pdl_interp.check_types", "types", "pdl_interp.switch_types"};
}

}  // namespace

void TestWriter::remember(PositionId position, ir::Value value) {
  scope_ = scopes_.add(scope_, position, value);
}

ir::Value TestWriter::valueAt(PositionId id) {
  const Position& position = questions_[id];
  const bool isCheap = position.type != PdlType::kOperation && !isRange(position.type) &&
                       position.step != Step::kHookResult && position.step != Step::kElement &&
                       position.step != Step::kEitherOperand &&
                       position.step != Step::kOtherOperand;
  if (isCheap && position.step != Step::kAttribute) return read(position);
  if (const ir::Value known = scopes_.find(scope_, id)) return known;
  if (isCheap) return read(position);
  remember(id, read(position));
  return scope_->value;
}

ir::Value TestWriter::read(const Position& at) {
  const ir::Value parent = at.hasParent() ? valueAt(at.parent) : ir::Value();
  switch (at.step) {
    case Step::kOperand:
      return builder_.readAt("pdl_interp.get_operand", parent, at.type, at.index);
    case Step::kResult:
      return builder_.readAt("pdl_interp.get_result", parent, at.type, at.index);
    case Step::kOperandGroup:
      return builder_.readAt("pdl_interp.get_operands", parent, at.type, at.index);
    case Step::kResultGroup:
      return builder_.readAt("pdl_interp.get_results", parent, at.type, at.index);
    case Step::kFirst:
      return builder_.readAt("pdl_interp.extract", parent, at.type, 0);
    case Step::kAttribute:
      return builder_.read("pdl_interp.get_attribute", parent, at.type, {"name", at.attribute});
    case Step::kDefiningOp:
      return builder_.read("pdl_interp.get_defining_op", parent, at.type);
    case Step::kType:
      return questions_[at.parent].type == PdlType::kAttribute
                 ? builder_.read("pdl_interp.get_attribute_type", parent, at.type)
                 : builder_.typeOf(parent);
    case Step::kConstant:
      return builder_.constant(at.attribute, at.type);
    case Step::kRoot:
    case Step::kUser:
    case Step::kEitherOperand:
    case Step::kOtherOperand:
    case Step::kHookResult:
    case Step::kElement:
      break;
  }
  unreachable("roots, and what loops and hooks give, are remembered where they arise");
}

ir::Operation* TestWriter::addCheck(InterpBuilder::Spec spec) {
  spec.successors = {newBlock(), failure_};
  ir::Operation* check = builder_.add(spec);
  builder_.appendTo(spec.successors.front());
  return check;
}

ir::Value TestWriter::subjectOf(const Question& question) {
  const PositionId position = question.subjects.front();
  const ir::Value subject = valueAt(position);
  const bool asksName = question.kind == Ask::kName || question.kind == Ask::kNameAmong;
  if (reader_ == Reader::kAny && asksName && questions_[position].step == Step::kDefiningOp) {
    addCheck({"pdl_interp.is_not_null", {subject}});
  }
  return subject;
}

void TestWriter::writeTest(QuestionId id, ir::Attribute answer) {
  const Question& question = questions_[id];
  switch (question.kind) {
    case Ask::kNotNull: {
      // No read folds into this check, so an attribute that it has looked up is worth keeping.
      const PositionId subject = question.subjects.front();
      const ir::Value value = valueAt(subject);
      if (questions_[subject].step == Step::kAttribute) remember(subject, value);
      addCheck({"pdl_interp.is_not_null", {value}});
      break;
    }
    case Ask::kEqual:
      addCheck({"pdl_interp.are_equal", valuesAt(question.subjects)});
      break;
    case Ask::kForEach:
      writeSearch(question);
      break;
    case Ask::kRegionCount:
      writeRegionCount(question);
      break;
    case Ask::kNot:
      writeNegation(question);
      break;
    case Ask::kNameAmong:
      writeNames(question);
      break;
    case Ask::kAny:
      writeAlternatives(question);
      break;
    case Ask::kList:
      remember(
          questions_.resultOf(id, 0),
          builder_.add({"pdlvm.list", valuesAt(question.subjects), {}, {question.hookResults[0]}})
              ->getResult(0));
      break;
    case Ask::kMap:
    case Ask::kFilter:
      writeCollection(id);
      break;
    case Ask::kConstraint:
      writeConstraint(id);
      break;
    case Ask::kName:
    case Ask::kOperandCount:
    case Ask::kResultCount:
    case Ask::kConstant:
    case Ask::kMinOperands:
    case Ask::kMinResults:
      writeComparison(question, answer);
      break;
  }
}

void TestWriter::writeComparison(const Question& question, ir::Attribute answer) {
  const Comparison how = comparisonFor(question.kind, questions_[question.subjects.front()].type);
  InterpBuilder::Spec spec{how.check, {subjectOf(question)}, {{how.property, answer}}};
  if (question.kind == Ask::kMinOperands || question.kind == Ask::kMinResults) {
    spec.properties = {{how.property, builder_.i32(question.number)},
                       {"compareAtLeast", ir::UnitAttr::get(builder_.context())}};
  }
  addCheck(std::move(spec));
}

void TestWriter::writeNames(const Question& question) {
  const auto names = questions_[question.subjects.back()].attribute.cast<ir::ArrayAttr>();
  InterpBuilder::Spec spec{
      "pdl_interp.switch_operation_name", {subjectOf(question)}, {{"caseValues", names}}};
  ir::Block* rest = newBlock();
  spec.successors.assign(1 + names.getValue().size(), rest);
  spec.successors.front() = failure_;
  builder_.add(spec);
  builder_.appendTo(rest);
}

const ir::Operation* TestWriter::addCall(InterpBuilder::Property name, Operands arguments,
                                         std::span<const PdlType> results, bool isNegated) {
  const ir::Attribute negated = ir::IntegerAttr::getBool(builder_.context(), isNegated);
  return addCheck({"pdl_interp.apply_constraint",
                   std::move(arguments),
                   {name, {"isNegated", negated}},
                   {results.begin(), results.end()}});
}

ir::Value TestWriter::callBuiltin(std::string_view name, Operands arguments, PdlType result) {
  return addCall(builder_.builtin(name), std::move(arguments), {&result, 1}, false)->getResult(0);
}

void TestWriter::writeRegionCount(const Question& question) {
  ir::Context& context = builder_.context();
  const ir::Value count =
      callBuiltin("NumRegions", valuesAt(question.subjects), PdlType::kAttribute);
  const ir::Attribute wanted =
      ir::IntegerAttr::get(context, ir::IntegerType::get(context, 64), question.number);
  addCheck({"pdl_interp.check_attribute", {count}, {{"constantValue", wanted}}});
}

void TestWriter::writeConstraint(QuestionId id) {
  const Question& question = questions_[id];
  const Operands arguments = valuesAt(question.subjects);
  const auto addCallOfHook = [&](bool isNegated) {
    return addCall({"name", question.hookName}, arguments, question.hookResults, isNegated);
  };
  const Exit failure{failure_, loopDepth_};
  if (unanswered_ && rule::isLibraryHook(question.hookName)) {
    // Only if the opposite call holds has this one said no. Otherwise it had no answer.
    ir::Block* start = builder_.block();
    ir::Block* opposite = newBlock();
    builder_.appendTo(failure_ = newBlock());
    raiseFlag(unanswered_);
    jumpTo(failure);
    builder_.appendTo(opposite);
    addCallOfHook(question.number == 0);
    jumpTo(failure);
    builder_.appendTo(start);
    failure_ = opposite;
  }
  const ir::Operation* call = addCallOfHook(question.number != 0);
  failure_ = failure.block;
  for (uint32_t i = 0; i < call->getNumResults(); ++i) {
    remember(questions_.resultOf(id, i), call->getResult(i));
  }
}

void TestWriter::writeTests(rule::Tests tests) {
  while (!tests.empty()) {
    const size_t numFused = reader_ == Reader::kEmitter ? writeSignature(tests) : 0;
    if (numFused == 0) writeTest(tests.front().question, tests.front().answer);
    tests = tests.subspan(std::max<size_t>(numFused, 1));
  }
}

size_t TestWriter::writeSignature(rule::Tests tests) {
  const auto asks = [&](size_t i, Ask kind) {
    return i < tests.size() && questions_[tests[i].question].kind == kind;
  };
  const auto subjectAt = [&](size_t i) { return questions_[tests[i].question].subjects.front(); };
  if (!asks(0, Ask::kOperandCount) || !asks(1, Ask::kResultCount) || subjectAt(0) != subjectAt(1)) {
    return 0;
  }
  const ir::Value op = valueAt(subjectAt(0));
  const InterpBuilder::Property operands{"num_operands", tests[0].answer};
  if (tests[1].answer == builder_.i32(1) && asks(2, Ask::kConstant) &&
      isTypeOfFirstResult(subjectAt(2), subjectAt(0))) {
    addCheck({"pdlvm.check_signature", {op}, {operands, {"type", tests[2].answer}}});
    return 3;
  }
  addCheck({"pdlvm.check_counts", {op}, {operands, {"num_results", tests[1].answer}}});
  return 2;
}

bool TestWriter::isTypeOfFirstResult(PositionId type, PositionId op) const {
  if (questions_[type].step != Step::kType) return false;
  const Position& value = questions_[questions_[type].parent];
  return value.step == Step::kResult && value.index == 0 && value.parent == op;
}

const ir::Operation* TestWriter::writeSwitch(const Question& question,
                                             std::span<const DecisionTree::Case> cases) {
  const Comparison how = comparisonFor(question.kind, questions_[question.subjects.front()].type);
  InterpBuilder::Spec spec{
      .name = how.select, .operands = {subjectOf(question)}, .successors = {failure_}};
  std::vector<ir::Attribute> answers;
  for (const DecisionTree::Case& each : cases) {
    answers.push_back(each.answer);
    spec.successors.push_back(newBlock());
  }
  const bool isCount = question.kind == Ask::kOperandCount || question.kind == Ask::kResultCount;
  spec.properties = {{"caseValues", isCount ? countVector(answers)
                                            : ir::ArrayAttr::get(builder_.context(), answers)}};
  return builder_.add(spec);
}

ir::Attribute TestWriter::countVector(std::span<const ir::Attribute> counts) const {
  ir::Context& context = builder_.context();
  const std::array shape = {static_cast<int64_t>(counts.size())};
  return ir::DenseElementsAttr::get(
      context, ir::VectorType::get(context, shape, counts.front().getType()), counts);
}

}  // namespace pdlvm::matcher
