#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "pdlvm/frontend/matcher/decision_tree.h"
#include "pdlvm/frontend/matcher/interp_builder.h"
#include "pdlvm/frontend/matcher/lower.h"
#include "pdlvm/frontend/matcher/scopes.h"
#include "pdlvm/support/function_ref.h"

namespace pdlvm::matcher {

/// Writes the tests of patterns as pdl_interp, each in the block where the one before holds.
class TestWriter {
 public:
  using Operands = InterpBuilder::Operands;

  /// Where the next test goes, where it goes on to if it fails, and what is known there.
  struct Place {
    ir::Block* block;
    ir::Block* failure;
    const Scopes::Binding* scope;
  };

  TestWriter(const Questions& questions, Reader reader, InterpBuilder& builder)
      : questions_(questions), reader_(reader), builder_(builder) {}

  Place getPlace() const { return {builder_.block(), failure_, scope_}; }
  void moveTo(const Place& place) {
    builder_.appendTo(place.block);
    failure_ = place.failure;
    scope_ = place.scope;
  }
  ir::Block* newBlock() { return builder_.newBlock(*builder_.block()->getParent()); }

  void remember(PositionId position, ir::Value value);
  /// Cheap reads are repeated at each use. The emitter then folds them into their users, and a
  /// path that fails early never pays for them.
  ir::Value valueAt(PositionId id);
  Operands valuesAt(const auto& positions) {
    Operands values;
    for (const PositionId position : positions) values.push_back(valueAt(position));
    return values;
  }

  void writeTest(QuestionId id, ir::Attribute answer);
  void writeTests(rule::Tests tests);
  /// Gives the switch, whose successors are the failure and then a new block for each case.
  const ir::Operation* writeSwitch(const Question& question,
                                   std::span<const DecisionTree::Case> cases);

 private:
  using Binding = Scopes::Binding;
  using Step = Position::Step;
  using Ask = Question::Kind;

  /// Where a body goes on to. If that is outside a loop, its block only continues its own loop.
  struct Exit {
    ir::Block* block;
    uint32_t loopDepth;
  };

  /// What the writing of a question with bodies changes, and the rest of the pattern gets back.
  struct Outside {
    Exit failure;
    ir::Value unanswered;
    const Binding* scope;
    /// Where the pattern goes on.
    ir::Block* rest;
  };

  ir::Value read(const Position& at);
  /// Adds a check, and goes on in the block where it holds.
  ir::Operation* addCheck(InterpBuilder::Spec spec);
  ir::Value subjectOf(const Question& question);
  void writeComparison(const Question& question, ir::Attribute answer);
  /// Writes the first two or three of `tests` as one check, if they ask for an operation's counts
  /// and the type of its only result. The emitter would fuse them anyway, but they are half of a
  /// large matcher. Returns how many it has written, which may be none.
  size_t writeSignature(rule::Tests tests);
  bool isTypeOfFirstResult(PositionId type, PositionId op) const;
  void writeNames(const Question& question);
  const ir::Operation* addCall(InterpBuilder::Property name, Operands arguments,
                               std::span<const PdlType> results, bool isNegated);
  ir::Value callBuiltin(std::string_view name, Operands arguments, PdlType result);
  void writeRegionCount(const Question& question);
  void writeConstraint(QuestionId id);
  ir::Attribute countVector(std::span<const ir::Attribute> counts) const;

  // In test_bodies.cc.

  /// Goes on inside a loop over `range`, where failing means trying the next element.
  ir::Value openLoop(ir::Value range);
  void writeSearch(const Question& question);
  /// Whether `holds` is true of `question`, or of one within it.
  bool anyWithin(const Question& question, bool (*holds)(const Question&)) const;
  bool opensLoop(const Question& question) const;
  ir::TypeAttr anyType() const;
  ir::Value rangeOfOne();
  /// A flag for the bodies of `question`, or null if each question within it has an answer. Ranges
  /// are all that the VM can change, so a flag is a range with room for one element.
  ir::Value newUnansweredFlag(const Question& question);
  void raiseFlag(ir::Value flag);
  Outside enterBodies(const Question& question);
  void leaveBodies(const Outside& outside);
  /// Goes on only if the bodies that have just failed said no. If they had no answer, neither has
  /// the question that they belong to.
  void requireAnswer(const Outside& outside);
  /// Writes the tests of a body, then `onSuccess`. What comes next is where they fail.
  void writeBody(rule::Tests tests, FunctionRef<void()> onSuccess);
  /// Writes the tests with success and failure changed over.
  void writeNegation(const Question& question);
  /// Each body fails into the next.
  void writeAlternatives(const Question& question);
  void writeCollection(QuestionId id);
  void jumpTo(const Exit& exit);
  /// No jump leaves a loop, so code within one can only get out by continuing a loop around it.
  /// This opens one of a single round for that, which ends at `failure_`.
  void openSingleRound() { openLoop(rangeOfOne()); }

  const Questions& questions_;
  Reader reader_;
  InterpBuilder& builder_;
  Scopes scopes_;
  const Binding* scope_ = nullptr;
  ir::Block* failure_ = nullptr;
  /// The flag that a question with no answer raises. Null outside any `not` and filter, where no
  /// answer is as good as no.
  ir::Value unanswered_;
  /// Counts the loops that are opened. Only differences mean anything.
  uint32_t loopDepth_ = 0;
};

}  // namespace pdlvm::matcher
