#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "pdlvm/frontend/pdl/match_reader.h"
#include "pdlvm/frontend/pdl/op_access.h"
#include "pdlvm/frontend/pdl/search_plan.h"
#include "pdlvm/frontend/pdl/slots.h"
#include "pdlvm/frontend/pdl/test_list.h"

namespace pdlvm::pdl {

/// Walks a pattern as its matcher will walk the IR, giving each variable a position.
class MatchReader {
 public:
  MatchReader(const ir::Operation& pattern, Questions& questions)
      : pattern_(pattern), questions_(questions), tests_(questions) {}

  Result<BoundMatch> run(const SearchPlan& plan);

 private:
  using Step = Position::Step;
  using Ask = Question::Kind;

  bool isBound(ir::Value variable) const { return result_.positions.contains(variable); }

  // match_reader.cc
  /// Returns false if the variable had a position, which must then hold the same entity.
  bool bind(ir::Value variable, PositionId position);
  void requireEqual(PositionId a, PositionId b);
  PositionId requireNotNull(PositionId position);
  PositionId typeOf(PositionId position);
  /// A position before the first range needs no null check, as the count implies it.
  PositionId positionOf(const Slot& slot, PositionId op, Step single, Step group);
  /// What a `pdl.result` or `pdl.results` selects from the operation at `op`.
  PositionId selection(const ir::Operation& select, PositionId op);
  void match(ir::Value variable, PositionId position);
  /// The value at `operand` must be what `select` takes from its operation.
  void matchProducer(const ir::Operation& select, PositionId operand);
  ir::Attribute count(int64_t number) const;
  PositionId countAt(int64_t number);
  /// Adds a question that has one result, and gives that.
  PositionId ask(const Question& question);
  PositionId callLibrary(std::string_view function, SmallVector<PositionId, 2> arguments,
                         PdlType result);
  /// A range among `parts` takes what the single elements leave.
  void matchList(const ir::Operation& pattern, PositionId list);
  void requireCount(const Values& list, PositionId op, Ask exactly, Ask atLeast);
  void matchOperation(const ir::Operation& op, PositionId position);
  /// The two orders are the rounds of one loop, so what is below is matched by one piece of code.
  void matchEitherWay(const Values& operands, PositionId op);
  PositionId openLoop(const Position& element, std::span<const PositionId> otherSources = {});
  PositionId firstValueAt(PositionId position);
  /// The known values besides `source` that `op` uses. It is among the users of each.
  std::vector<PositionId> findOtherSources(const ir::Operation& op, PositionId source);
  /// Matching each user in full also checks that it takes the value at the right operand.
  void climb(std::span<const ir::Value> path);

  // read_conditions.cc
  /// Whether all that `op` and its body take from outside it is bound.
  bool hasInputs(const ir::Operation& op) const;
  /// Whether `op` has to wait for something else to be bound.
  bool mustWait(const ir::Operation& op) const;
  /// Reads what no operation's operands lead to, in the order of `block` as far as that can be: a
  /// constraint on a part of a body comes before the call that reaches that body.
  Status readRest(const ir::Block& block);
  /// Leaves in `waiting` what still has to.
  Status readReady(std::vector<const ir::Operation*>& waiting);
  /// Nothing in `waiting` has its inputs. Perhaps an operation is among the users of what is known,
  /// or a body binds a variable from outside it.
  Status unblock(std::vector<const ir::Operation*>& waiting);
  Status checkSearches() const;
  static Diagnostic unconnected(const ir::Operation& op);
  /// `op` need not wait.
  Status addLooseEnd(const ir::Operation& op);
  PositionId positionOfOperand(const ir::Operation& op) const;
  Position elementOf(const ir::Operation& element, PositionId range);
  void addVariable(const ir::Operation& op);
  SmallVector<PositionId, 2> positionsOf(const Values& variables) const;
  /// Adds a `not`, an `any`, a `map` or a `filter`.
  Status addNested(const ir::Operation& op);
  /// A body sees all that is bound so far, and binds nothing for the rest of the pattern. That of a
  /// `map` or a `filter` also says what `question` is.
  Status readBody(const ir::Operation& owner, Question& question, std::vector<Test>& tests);
  /// Finds the operations of `block` that are among the users of what is known.
  Status searchAll(const ir::Block& block);
  void addConstraint(const ir::Operation& op);

  const ir::Operation& pattern_;
  Questions& questions_;
  TestList tests_;
  BoundMatch result_;
  uint32_t numSearches_ = 0;
  uint32_t numLoops_ = 0;
  size_t bodyDepth_ = 0;
  /// What `match` has refused.
  Status error_;
};

}  // namespace pdlvm::pdl
