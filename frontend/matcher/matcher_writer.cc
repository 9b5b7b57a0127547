#include "pdlvm/frontend/matcher/matcher_writer.h"

#include <algorithm>
#include <array>
#include <utility>

#include "pdlvm/frontend/matcher/scopes.h"
#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/support/function_ref.h"
#include "pdlvm/support/unreachable.h"

namespace pdlvm::matcher {
namespace {

using Step = Position::Step;
using Ask = Question::Kind;
using Operands = InterpBuilder::Operands;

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

class MatcherWriter {
 public:
  MatcherWriter(const DecisionTree& tree, const Questions& questions,
                std::span<const Record> records, Reader reader, InterpBuilder& builder)
      : tree_(tree), questions_(questions), records_(records), reader_(reader), builder_(builder) {}

  void run(const ir::Operation& function) {
    ir::Block* entry = &bodyOf(function);
    ir::Block* exit =
        tree_.nodes.front().alternatives.empty() ? entry : builder_.newBlock(function.getRegion(0));
    builder_.appendTo(exit);
    builder_.add({"pdl_interp.finalize"});

    remember(PositionId::kRoot, entry->getArgument(0));
    pending_.push_back({0, entry, exit, scope_});
    while (!pending_.empty()) {
      const Pending next = pending_.back();
      pending_.pop_back();
      writeNode(next);
    }
  }

 private:
  using Binding = Scopes::Binding;

  struct Pending {
    size_t node;
    ir::Block* block;
    /// Where to go once all alternatives have been tried.
    ir::Block* exit;
    const Binding* scope;
  };

  /// Where a body goes on to. If that is outside a loop, its block only continues its own loop.
  struct Exit {
    ir::Block* block;
    uint32_t loopDepth;
  };

  void jumpTo(const Exit& exit) {
    if (loopDepth_ == exit.loopDepth) {
      builder_.add({.name = "pdl_interp.branch", .successors = {exit.block}});
    } else {
      builder_.add({.name = "pdlvm.continue_outer",
                    .properties = {{"count", builder_.i32(loopDepth_ - exit.loopDepth)}}});
    }
  }

  ir::Block* newBlock() { return builder_.newBlock(*builder_.block()->getParent()); }

  void remember(PositionId position, ir::Value value) {
    scope_ = scopes_.add(scope_, position, value);
  }

  /// Cheap reads are repeated at each use. The emitter then folds them into their users, and a
  /// path that fails early never pays for them.
  ir::Value valueAt(PositionId id) {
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

  Operands valuesAt(const auto& positions) {
    Operands values;
    for (const PositionId position : positions) values.push_back(valueAt(position));
    return values;
  }

  ir::Value read(const Position& at) {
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

  void writeNode(const Pending& pending) {
    const DecisionTree::Node& node = tree_.nodes[pending.node];
    builder_.appendTo(pending.block);
    failure_ = pending.exit;
    scope_ = pending.scope;
    writeTests(node.common);

    ir::Block* block = builder_.block();
    ir::Block* exit = failure_;
    const Binding* scope = scope_;
    for (const DecisionTree::Alternative& alternative : node.alternatives) {
      builder_.appendTo(block);
      block = &alternative == &node.alternatives.back() ? exit : newBlock();
      failure_ = block;
      scope_ = scope;
      const std::span<const DecisionTree::Case> cases = alternative.cases;
      if (cases.empty()) {
        writeLeaf(alternative);
      } else if (cases.size() == 1) {
        writeTest(alternative.question, cases.front().answer);
        pending_.push_back({cases.front().node, builder_.block(), failure_, scope_});
      } else {
        writeSwitch(questions_[alternative.question], cases);
      }
    }
  }

  void writeLeaf(const DecisionTree::Alternative& leaf) {
    const Record& record = records_[leaf.pattern];
    builder_.setLocation(record.location);
    writeTests(leaf.tests);

    InterpBuilder::Spec spec{"pdl_interp.record_match", valuesAt(record.inputs), record.properties};
    for (const PositionId op : record.operations) spec.operands.push_back(valueAt(op));
    spec.properties.push_back(builder_.segments({record.inputs.size(), record.operations.size()}));
    spec.successors = {failure_};
    builder_.add(spec)->setDiscardableAttrs(record.discardable);
    builder_.setLocation({});
  }

  /// Adds a check, and goes on in the block where it holds.
  ir::Operation* addCheck(InterpBuilder::Spec spec) {
    spec.successors = {newBlock(), failure_};
    ir::Operation* check = builder_.add(spec);
    builder_.appendTo(spec.successors.front());
    return check;
  }

  ir::Value subjectOf(const Question& question) {
    const PositionId position = question.subjects.front();
    const ir::Value subject = valueAt(position);
    const bool asksName = question.kind == Ask::kName || question.kind == Ask::kNameAmong;
    if (reader_ == Reader::kAny && asksName && questions_[position].step == Step::kDefiningOp) {
      addCheck({"pdl_interp.is_not_null", {subject}});
    }
    return subject;
  }

  void writeTest(QuestionId id, ir::Attribute answer) {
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
            builder_
                .add({"pdlvm.list", valuesAt(question.subjects), {}, {question.hookResults[0]}})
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

  void writeComparison(const Question& question, ir::Attribute answer) {
    const Comparison how = comparisonFor(question.kind, questions_[question.subjects.front()].type);
    InterpBuilder::Spec spec{how.check, {subjectOf(question)}, {{how.property, answer}}};
    if (question.kind == Ask::kMinOperands || question.kind == Ask::kMinResults) {
      spec.properties = {{how.property, builder_.i32(question.number)},
                         {"compareAtLeast", ir::UnitAttr::get(builder_.context())}};
    }
    addCheck(std::move(spec));
  }

  void writeNames(const Question& question) {
    const auto names = questions_[question.subjects.back()].attribute.cast<ir::ArrayAttr>();
    InterpBuilder::Spec spec{
        "pdl_interp.switch_operation_name", {subjectOf(question)}, {{"caseValues", names}}};
    ir::Block* rest = newBlock();
    spec.successors.assign(1 + names.getValue().size(), rest);
    spec.successors.front() = failure_;
    builder_.add(spec);
    builder_.appendTo(rest);
  }

  const ir::Operation* addCall(InterpBuilder::Property name, Operands arguments,
                               std::span<const PdlType> results, bool isNegated) {
    const ir::Attribute negated = ir::IntegerAttr::getBool(builder_.context(), isNegated);
    return addCheck({"pdl_interp.apply_constraint",
                     std::move(arguments),
                     {name, {"isNegated", negated}},
                     {results.begin(), results.end()}});
  }

  ir::Value callBuiltin(std::string_view name, Operands arguments, PdlType result) {
    return addCall(builder_.builtin(name), std::move(arguments), {&result, 1}, false)->getResult(0);
  }

  void writeRegionCount(const Question& question) {
    ir::Context& context = builder_.context();
    const ir::Value count =
        callBuiltin("NumRegions", valuesAt(question.subjects), PdlType::kAttribute);
    const ir::Attribute wanted =
        ir::IntegerAttr::get(context, ir::IntegerType::get(context, 64), question.number);
    addCheck({"pdl_interp.check_attribute", {count}, {{"constantValue", wanted}}});
  }

  void writeConstraint(QuestionId id) {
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

  /// Goes on inside a loop over `range`, where failing means trying the next element.
  ir::Value openLoop(ir::Value range) {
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

  void writeSearch(const Question& question) {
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

  /// Whether `holds` is true of `question`, or of one within it.
  bool anyWithin(const Question& question, bool (*holds)(const Question&)) const {
    const auto hasOne = [&](rule::Tests body) {
      return std::ranges::any_of(
          body, [&](const Test& test) { return anyWithin(questions_[test.question], holds); });
    };
    return holds(question) || std::ranges::any_of(questions_.bodiesOf(question), hasOne);
  }

  bool opensLoop(const Question& question) const {
    return anyWithin(question, [](const Question& each) {
      return each.kind == Ask::kForEach || each.kind == Ask::kMap || each.kind == Ask::kFilter;
    });
  }

  ir::TypeAttr anyType() const {
    return ir::TypeAttr::get(builder_.context(), ir::IntegerType::get(builder_.context(), 1));
  }

  ir::Value rangeOfOne() {
    const std::array<ir::Attribute, 1> one = {anyType()};
    return builder_.constant(ir::ArrayAttr::get(builder_.context(), one), PdlType::kTypeRange);
  }

  /// No jump leaves a loop, so code within one can only get out by continuing a loop around it.
  /// This opens one of a single round for that, which ends at `failure_`.
  void openSingleRound() { openLoop(rangeOfOne()); }

  /// A flag for the bodies of `question`, or null if each question within it has an answer. Ranges
  /// are all that the VM can change, so a flag is a range with room for one element.
  ir::Value newUnansweredFlag(const Question& question) {
    const bool asksLibrary = anyWithin(question, [](const Question& each) {
      return each.kind == Ask::kConstraint && rule::isLibraryHook(each.hookName);
    });
    return asksLibrary ? builder_.read("pdlvm.reserve", rangeOfOne(), PdlType::kTypeRange)
                       : ir::Value();
  }

  void raiseFlag(ir::Value flag) {
    if (flag) builder_.add({"pdlvm.append", {flag, builder_.constant(anyType(), PdlType::kType)}});
  }

  /// What the writing of a question with bodies changes, and the rest of the pattern gets back.
  struct Outside {
    Exit failure;
    ir::Value unanswered;
    const Binding* scope;
    /// Where the pattern goes on.
    ir::Block* rest;
  };

  Outside enterBodies(const Question& question) {
    const bool continuesLoop =
        !failure_->empty() && failure_->getFirstOp()->getName().str() == "pdl_interp.continue";
    if (opensLoop(question) && !continuesLoop) openSingleRound();
    return {{failure_, loopDepth_}, unanswered_, scope_, newBlock()};
  }

  void leaveBodies(const Outside& outside) {
    builder_.appendTo(outside.rest);
    failure_ = outside.failure.block;
    loopDepth_ = outside.failure.loopDepth;
    unanswered_ = outside.unanswered;
    scope_ = outside.scope;
  }

  /// Goes on only if the bodies that have just failed said no. If they had no answer, neither has
  /// the question that they belong to.
  void requireAnswer(const Outside& outside) {
    if (!unanswered_) return;
    ir::Block* start = builder_.block();
    builder_.appendTo(failure_ = newBlock());
    raiseFlag(outside.unanswered);
    jumpTo(outside.failure);
    builder_.appendTo(start);
    const ir::Attribute lowered = ir::ArrayAttr::get(builder_.context(), {});
    addCheck({"pdl_interp.check_types", {unanswered_}, {{"types", lowered}}});
  }

  void writeTests(rule::Tests tests) {
    for (const Test& test : tests) writeTest(test.question, test.answer);
  }

  /// Writes the tests of a body, then `onSuccess`. What comes next is where they fail.
  void writeBody(rule::Tests tests, FunctionRef<void()> onSuccess) {
    const Exit failure{failure_ = newBlock(), loopDepth_};
    const Binding* scope = scope_;
    writeTests(tests);
    onSuccess();
    builder_.appendTo(failure.block);
    loopDepth_ = failure.loopDepth;
    scope_ = scope;
  }

  /// Writes the tests with success and failure changed over.
  void writeNegation(const Question& question) {
    const Outside outside = enterBodies(question);
    unanswered_ = newUnansweredFlag(question);
    writeBody(questions_.bodyOf(question), [&] { jumpTo(outside.failure); });
    requireAnswer(outside);
    jumpTo({outside.rest, loopDepth_});
    leaveBodies(outside);
  }

  /// Each body fails into the next.
  void writeAlternatives(const Question& question) {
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

  void writeCollection(QuestionId id) {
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

  void writeSwitch(const Question& question, std::span<const DecisionTree::Case> cases) {
    const Comparison how = comparisonFor(question.kind, questions_[question.subjects.front()].type);
    InterpBuilder::Spec spec{
        .name = how.select, .operands = {subjectOf(question)}, .successors = {failure_}};
    std::vector<ir::Attribute> answers;
    for (const DecisionTree::Case& each : cases) {
      answers.push_back(each.answer);
      spec.successors.push_back(newBlock());
      pending_.push_back({each.node, spec.successors.back(), failure_, scope_});
    }
    const bool isCount = question.kind == Ask::kOperandCount || question.kind == Ask::kResultCount;
    spec.properties = {{"caseValues", isCount ? countVector(answers)
                                              : ir::ArrayAttr::get(builder_.context(), answers)}};
    builder_.add(spec);
  }

  ir::Attribute countVector(std::span<const ir::Attribute> counts) const {
    ir::Context& context = builder_.context();
    const std::array shape = {static_cast<int64_t>(counts.size())};
    return ir::DenseElementsAttr::get(
        context, ir::VectorType::get(context, shape, counts.front().getType()), counts);
  }

  const DecisionTree& tree_;
  const Questions& questions_;
  std::span<const Record> records_;
  Reader reader_;
  InterpBuilder& builder_;
  std::vector<Pending> pending_;
  Scopes scopes_;
  const Binding* scope_ = nullptr;
  ir::Block* failure_ = nullptr;
  /// The flag that a question with no answer raises. Null outside any `not` and filter, where no
  /// answer is as good as no.
  ir::Value unanswered_;
  /// Counts the loops that are opened. Only differences mean anything.
  uint32_t loopDepth_ = 0;
};

}  // namespace

void writeMatcher(const DecisionTree& tree, const Questions& questions,
                  std::span<const Record> records, const ir::Operation& function, Reader reader,
                  InterpBuilder& builder) {
  MatcherWriter(tree, questions, records, reader, builder).run(function);
}

}  // namespace pdlvm::matcher
