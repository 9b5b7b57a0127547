// The files of each format version. Once that is released, they are never written again: if one
// fails, the code is wrong.

#include <doctest/doctest.h>

#include <algorithm>
#include <set>
#include <sstream>
#include <string>

#include "pdlvm/bytecode/decode.h"
#include "pdlvm/bytecode/file_format.h"
#include "pdlvm/engine/rewrite/pattern_applicator.h"
#include "pdlvm/ir/walk.h"
#include "pdlvm/support/file.h"
#include "tests/fixture/fixture.h"

namespace pdlvm::test {
namespace {

std::string readFixture(const std::string& name) {
  const Result<FileContents> contents = readFile("tests/compatibility/" + name);
  REQUIRE_EQ(errorOf(contents), "");
  return std::string(contents->text());
}

bytecode::Program readProgram(const std::string& name) {
  Result<bytecode::Program> program = bytecode::deserialize(readFixture(name + ".pdlbc"));
  REQUIRE_EQ(errorOf(program), "");
  return std::move(*program);
}

void addOpcodes(const bytecode::Function& function, std::set<bytecode::Opcode>& opcodes) {
  for (std::span code = function.code; !code.empty();) {
    opcodes.insert(bytecode::opcodeOf(code.data()));
    code = code.subspan(bytecode::instructionSize(code));
  }
}

void addOpcodes(const bytecode::Unit& unit, std::set<bytecode::Opcode>& opcodes) {
  addOpcodes(unit.matcher, opcodes);
  for (const bytecode::Function& rewriter : unit.rewriters) addOpcodes(rewriter, opcodes);
}

/// In brackets, the name of each operation's best match or a dot; then the rewritten IR, on one
/// line.
std::string runUnit(const bytecode::Unit& unit) {
  Fixture f;
  const auto getK = [](ir::Operation* op) {
    const ir::Attribute k = op->getAttr("k");
    return k ? std::optional(k) : std::nullopt;
  };
  f.hooks.addConstraint("k", getK);
  f.hooks.addRewrite("k", getK);
  f.hooks.addConstraint("isInteger", [](ir::IntegerAttr) {});
  REQUIRE_EQ(errorOf(f.patterns.add({{unit}}, f.hooks)), "");
  f.parse(readFixture("v1/instructions.input.mlir"));

  std::string outcome = "[";
  PatternApplicator applicator(f.patterns);
  ir::walkPreOrder(*f.module, [&](ir::Operation& op) {
    const std::optional<PatternId> best = applicator.findBest(&op);
    outcome += best ? f.patterns.getName(*best) : ".";
  });
  REQUIRE_EQ(errorOf(walkAndApplyPatterns(*f.module, f.patterns)), "");
  outcome += "]" + f.text();
  std::ranges::replace(outcome, '\n', ' ');
  return outcome;
}

TEST_CASE("each instruction of version 1 does what it did") {
  constexpr size_t kNumInstructions = 59;
  std::istringstream expected(readFixture("v1/instructions.expected.txt"));
  std::set<bytecode::Opcode> opcodes;
  for (const bytecode::Unit& unit : readProgram("v1/instructions").units) {
    std::string part;
    REQUIRE(std::getline(expected, part));
    CHECK(runUnit(unit).c_str() == doctest::Contains(part.c_str()));
    addOpcodes(unit, opcodes);
  }
  CHECK_EQ(opcodes.size(), kNumInstructions);
}

void checkResult(const std::string& name) {
  CAPTURE(name);
  Fixture f;
  REQUIRE_EQ(errorOf(f.patterns.add(readProgram(name))), "");
  f.parse(readFixture(name + ".expected.mlir"));
  const std::string expected = f.text();
  f.parse(readFixture(name + ".input.mlir"));
  CHECK_NE(f.text(), expected);
  REQUIRE_EQ(errorOf(applyPatternsGreedily(*f.module, f.patterns)), "");
  CHECK_EQ(f.text(), expected);
}

TEST_CASE("programs of version 1 give the IR that they gave") {
  for (const char* name : {"v1/arith", "v1/definitions", "v1/library", "v1/not", "v1/optional",
                           "v1/regions", "v1/roots"}) {
    checkResult(name);
  }
}

TEST_CASE("programs of version 2 give the IR that they gave, with each instruction that it adds") {
  std::set<bytecode::Opcode> opcodes;
  for (const char* name : {"v2/bodies", "v2/control_flow", "v2/library", "v2/linalg", "v2/lists",
                           "v2/roots", "v2/stablehlo"}) {
    checkResult(name);
    for (const bytecode::Unit& unit : readProgram(name).units) addOpcodes(unit, opcodes);
  }
  using enum bytecode::Opcode;
  for (const bytecode::Opcode added :
       {kCreateReplacement, kForeachUser, kLessUsed, kReserve, kAppend, kAddSuccessor}) {
    CHECK(opcodes.contains(added));
  }
}

}  // namespace
}  // namespace pdlvm::test
