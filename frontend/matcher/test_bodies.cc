// The members of TestWriter for the tests that loop, or that hold other tests.
#include <algorithm>
#include <array>

#include "pdlvm/frontend/matcher/test_writer.h"

namespace pdlvm::matcher {

ir::Value TestWriter::openLoop(ir::Value range) {
  const ir::Operation* loop = builder_.add({.name = "pdl_interp.foreach",
                                            .operands = {range},
                                            .successors = {failure_},
                                            .numRegions = 1});
  ir::Block* body = builder_.newBlock(loop->getRegion(0));
  failure_ = builder_.newBlock(loop->getRegion(0));
  builder_.appendTo(failure_);
  builder_.add({"pdl_interp.continue"});
  builder_.appendTo(body);
  ++loopDepth_;
  return body->addArgument(builder_.type(ir::getElementOf(*ir::asPdlType(range.getType()))),
                           loop->getLoc());
}

void TestWriter::writeSearch(const Question& question) {
  const PositionId element = question.subjects.front();
  ir::Value source = valueAt(questions_[element].parent);
  if (questions_[element].step == Step::kUser) {
    for (size_t i = 1; i < question.subjects.size() && reader_ == Reader::kEmitter; ++i) {
      const InterpBuilder::Spec spec{
          "pdlvm.less_used", {source, valueAt(question.subjects[i])}, {}, {PdlType::kValue}};
      source = builder_.add(spec)->getResult(0);
    }
    remember(element,
             openLoop(builder_.read("pdl_interp.get_users", source, PdlType::kOperationRange)));
    return;
  }
  if (questions_[element].step == Step::kElement) {
    remember(element, openLoop(source));
    return;
  }
  const bool hasMore = questions_[element].index != 0;
  const ir::Value either = openLoop(callBuiltin(
      hasMore ? "DistinctLeadingOperands" : "DistinctOperands", {source}, PdlType::kValueRange));
  remember(element, either);
  remember(questions_.idOf({Step::kOtherOperand, PdlType::kValue, element}),
           callBuiltin(hasMore ? "OtherLeadingOperand" : "OtherOperand", {source, either},
                       PdlType::kValue));
}

bool TestWriter::anyWithin(const Question& question, bool (*holds)(const Question&)) const {
  const auto hasOne = [&](rule::Tests body) {
    return std::ranges::any_of(
        body, [&](const Test& test) { return anyWithin(questions_[test.question], holds); });
  };
  return holds(question) || std::ranges::any_of(questions_.bodiesOf(question), hasOne);
}

bool TestWriter::opensLoop(const Question& question) const {
  return anyWithin(question, [](const Question& each) {
    return each.kind == Ask::kForEach || each.kind == Ask::kMap || each.kind == Ask::kFilter;
  });
}

ir::TypeAttr TestWriter::anyType() const {
  return ir::TypeAttr::get(builder_.context(), ir::IntegerType::get(builder_.context(), 1));
}

ir::Value TestWriter::rangeOfOne() {
  const std::array<ir::Attribute, 1> one = {anyType()};
  return builder_.constant(ir::ArrayAttr::get(builder_.context(), one), PdlType::kTypeRange);
}

ir::Value TestWriter::newUnansweredFlag(const Question& question) {
  const bool asksLibrary = anyWithin(question, [](const Question& each) {
    return each.kind == Ask::kConstraint && rule::isLibraryHook(each.hookName);
  });
  return asksLibrary ? builder_.read("pdlvm.reserve", rangeOfOne(), PdlType::kTypeRange)
                     : ir::Value();
}

void TestWriter::raiseFlag(ir::Value flag) {
  if (flag) builder_.add({"pdlvm.append", {flag, builder_.constant(anyType(), PdlType::kType)}});
}

TestWriter::Outside TestWriter::enterBodies(const Question& question) {
  const bool continuesLoop =
      !failure_->empty() && failure_->getFirstOp()->getName().str() == "pdl_interp.continue";
  if (opensLoop(question) && !continuesLoop) openSingleRound();
  return {{failure_, loopDepth_}, unanswered_, scope_, newBlock()};
}

void TestWriter::leaveBodies(const Outside& outside) {
  builder_.appendTo(outside.rest);
  failure_ = outside.failure.block;
  loopDepth_ = outside.failure.loopDepth;
  unanswered_ = outside.unanswered;
  scope_ = outside.scope;
}

void TestWriter::requireAnswer(const Outside& outside) {
  if (!unanswered_) return;
  ir::Block* start = builder_.block();
  builder_.appendTo(failure_ = newBlock());
  raiseFlag(outside.unanswered);
  jumpTo(outside.failure);
  builder_.appendTo(start);
  const ir::Attribute lowered = ir::ArrayAttr::get(builder_.context(), {});
  addCheck({"pdl_interp.check_types", {unanswered_}, {{"types", lowered}}});
}

void TestWriter::writeBody(rule::Tests tests, FunctionRef<void()> onSuccess) {
  const Exit failure{failure_ = newBlock(), loopDepth_};
  const Binding* scope = scope_;
  writeTests(tests);
  onSuccess();
  builder_.appendTo(failure.block);
  loopDepth_ = failure.loopDepth;
  scope_ = scope;
}

void TestWriter::writeNegation(const Question& question) {
  const Outside outside = enterBodies(question);
  unanswered_ = newUnansweredFlag(question);
  writeBody(questions_.bodyOf(question), [&] { jumpTo(outside.failure); });
  requireAnswer(outside);
  jumpTo({outside.rest, loopDepth_});
  leaveBodies(outside);
}

void TestWriter::writeAlternatives(const Question& question) {
  const Outside outside = enterBodies(question);
  if (unanswered_) unanswered_ = newUnansweredFlag(question);
  failure_ = outside.rest;
  if (opensLoop(question)) openSingleRound();
  const Exit success{failure_, loopDepth_};
  for (const rule::Tests body : questions_.bodiesOf(question)) {
    writeBody(body, [&] { jumpTo(success); });
  }
  requireAnswer(outside);
  jumpTo(outside.failure);
  leaveBodies(outside);
}

void TestWriter::writeCollection(QuestionId id) {
  const Question& question = questions_[id];
  const bool isFilter = question.kind == Ask::kFilter;
  const PositionId element = question.subjects.front();
  const ir::Value range = valueAt(questions_[element].parent);
  const Outside outside = enterBodies(question);
  const ir::Value list = builder_.read("pdlvm.reserve", range, question.hookResults.front());
  failure_ = outside.rest;
  remember(element, openLoop(range));
  const Exit nextRound{failure_, loopDepth_};
  // To leave an element out is to say no of it.
  if (isFilter || unanswered_) unanswered_ = newUnansweredFlag(question);
  writeBody(questions_.bodyOf(question), [&] {
    builder_.add({"pdlvm.append", {list, valueAt(question.subjects.back())}});
    jumpTo(nextRound);
  });
  requireAnswer(outside);
  jumpTo(isFilter ? nextRound : outside.failure);
  leaveBodies(outside);
  remember(questions_.resultOf(id, 0), list);
}

void TestWriter::jumpTo(const Exit& exit) {
  if (loopDepth_ == exit.loopDepth) {
    builder_.add({.name = "pdl_interp.branch", .successors = {exit.block}});
  } else {
    builder_.add({.name = "pdlvm.continue_outer",
                  .properties = {{"count", builder_.i32(loopDepth_ - exit.loopDepth)}}});
  }
}

}  // namespace pdlvm::matcher
