#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "pdlvm/bytecode/control_flow.h"
#include "pdlvm/bytecode/program.h"
#include "pdlvm/frontend/matcher/questions.h"
#include "pdlvm/ir/context.h"

namespace pdlvm::explain {

/// Reads a matcher's instructions with positions in its registers, in place of parts of the IR.
/// What no position can stand for is unknown, and checks of it are passed over.
class SymbolicMachine {
 public:
  /// `unit` has been linked against `context`.
  SymbolicMachine(const bytecode::Unit& unit, ir::Context& context, matcher::Questions& questions);

  /// What must hold for the instruction to take `edge`. Call it before `write`.
  std::vector<matcher::Test> testsFor(const uint32_t* words, const bytecode::Edge& edge);
  /// Gives the instruction's results their positions.
  void write(const uint32_t* words);

  size_t numWrites() const { return overwritten_.size(); }
  void undoWritesAfter(size_t count);

 private:
  using Step = matcher::Position::Step;
  using Ask = matcher::Question::Kind;

  struct Symbol {
    matcher::PositionId position;
    /// The steps from the root.
    uint32_t depth = 0;
    /// For a range that is only there to be looped over: the step from `position` to an element.
    std::optional<Step> element;
  };
  using Register = std::optional<Symbol>;

  /// The tests of a check that holds, or of a switch that finds `key`.
  void require(const uint32_t* words, uint32_t key);
  void require(Ask kind, const Register& subject, ir::Attribute answer = {}, uint32_t number = 0);
  void requireEqual(const Register& a, const Register& b);
  /// Nothing if an argument is unknown.
  std::optional<matcher::Question> callOf(const uint32_t* words) const;

  /// The one result of an instruction that calls no hook.
  Register resultOf(const uint32_t* words);
  Register resultOfCall(const uint32_t* words, uint32_t index);
  Register step(const Register& from, Step step, ir::PdlType type, uint32_t index = 0,
                ir::Attribute name = {});
  Register operandOf(const uint32_t* opAndIndex);
  Register definitionOf(const Register& value);
  Register attributeOf(const uint32_t* opAndName);
  Register resultTypeOf(uint32_t op, uint32_t index);
  Register constant(ir::Attribute value, ir::PdlType type);

  ir::Attribute string(std::string_view text) const;
  ir::Attribute count(uint32_t number) const;

  const bytecode::Unit& unit_;
  ir::Context& context_;
  matcher::Questions& questions_;
  std::vector<ir::Attribute> attributes_;
  std::vector<ir::Attribute> types_;
  std::vector<ir::Attribute> typeLists_;
  std::vector<Register> registers_;
  /// Each write's register, with what it held before.
  std::vector<std::pair<uint32_t, Register>> overwritten_;
  std::vector<matcher::Test> required_;
};

}  // namespace pdlvm::explain
