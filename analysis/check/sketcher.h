#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "pdlvm/analysis/check/rule_facts.h"
#include "pdlvm/analysis/check/sketch.h"

namespace pdlvm::check {

/// One way to take a pattern's commutative operations: bit `i` swaps the operands of the `i`th.
using Order = uint32_t;

/// The orders from zero up to this are tried. They are all of them if `triesEveryOrder`.
Order countOrders(const Rule& rule);
bool triesEveryOrder(const Rule& rule);

/// Why no IR passes a pattern's tests.
struct Contradiction {
  /// Unknown if no one test is at fault.
  ir::Location location;
  std::string reason;
};

/// Turns a rule's tests into demands on a sketch. Use it once.
class Sketcher {
 public:
  Sketcher(Sketch sketch, const Rule& rule, Order order, const rule::Questions& questions);

  /// Narrows the sketch to the IR that the rule matches. What a `not` excludes stays in.
  std::optional<Contradiction> impose();
  Sketch take() && { return std::move(sketch_); }

  /// Whether the rule matches all the IR that the sketch stands for.
  bool covers() { return isImplied(rule_.match.tests); }

 private:
  bool isImplied(std::span<const rule::Test> tests);
  void apply(const rule::Test& test);
  Term operationAt(rule::PositionId id);
  void openLoop(rule::PositionId id);
  void call(rule::QuestionId id);
  void requireSame(Term a, Term b, ir::PdlType type);

  /// A range of types is represented by a list of values that have them.
  Term at(rule::PositionId id);
  Term group(const rule::Position& position, Term op);
  Term constant(ir::Attribute value, ir::PdlType type);

  Sketch sketch_;
  const Rule& rule_;
  /// The bits of the loops that are still to open.
  Order order_;
  const rule::Questions& questions_;
  ir::Context& context_;
  /// The term that holds the results of each constraint so far.
  std::map<rule::QuestionId, Term> calls_;
  /// The index of the operand that each `kEitherOperand` stands for.
  std::map<rule::PositionId, uint32_t> choices_;
  /// A constraint that must both hold and fail.
  ir::Attribute refutedHook_;
};

}  // namespace pdlvm::check
