#include "pdlvm/bytecode/verifier.h"

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "pdlvm/bytecode/instruction_set.h"
#include "tests/fixture/fixture.h"

namespace pdlvm::bytecode {
namespace {

using enum Opcode;
using enum Kind;

/// An opcode or an operand.
struct Word {
  Word(Opcode opcode) : value(static_cast<uint32_t>(opcode)) {}
  Word(uint32_t value) : value(value) {}
  uint32_t value;
};

/// Its matcher has the registers r0: Op (the root), r1: Value, r2: ValueRange, r3: Type.
Program withMatcher(const std::vector<Word>& code) {
  Unit unit{.files = {""}, .opNames = {"t.x"}};
  unit.imports = {{HookRole::kConstraint, "hook", {kValue}, {}}};
  unit.patterns = {{}};
  unit.rewriters = {{{kOperation}, 1, {static_cast<uint32_t>(kFinalize)}}};
  unit.matcher = {{kOperation, kValue, kValueRange, kType}, 1};
  for (const Word word : code) unit.matcher.code.push_back(word.value);
  return {{unit}};
}

void checkRefused(const Program& program, std::string_view reason) {
  const std::string error = test::errorOf(verify(program));
  CAPTURE(error);
  CAPTURE(std::string(reason));
  CHECK_NE(error.find(reason), std::string::npos);
}

TEST_CASE("the verifier accepts a loop that records") {
  CHECK(verify(withMatcher({kGetOperands, 2, 0, 0, kForeach, 1, 2, 16,  //
                            kRecord, 0, 1, 0, 0, 0, 15, kContinue, kFinalize}))
            .ok());
}

TEST_CASE("the verifier refuses each kind of bad code") {
  const std::vector<std::pair<std::string_view, std::vector<Word>>> rows = {
      {"control runs off the end", {}},
      {"control runs off the end", {kGetOperand, 1, 0, 0}},
      {"unknown or cut short", {1000}},
      {"unknown or cut short", {kGetOperand, 1, 0}},
      {"unknown or cut short", {kMakeRange, 2, UINT32_MAX, kFinalize}},
      {"out of range", {kGetOperand, 4, 0, 0, kFinalize}},
      {"out of range", {kCheckName, 0, 1, 4, kFinalize}},
      {"out of range", {kJump, 3, kFinalize}},
      {"wrong kind", {kGetOperand, 3, 0, 0, kFinalize}},
      {"wrong kind", {kGetOperands, 2, 0, 0, kExtract, 3, 2, 0, kFinalize}},
      {"read before it is written", {kGetType, 3, 1, kFinalize}},
      {"read before it is written",
       {kCheckNotNull, 0, 7, kGetOperand, 1, 0, 0, kGetType, 3, 1, kFinalize}},
      {"may not change the IR", {kErase, 0, kFinalize}},
      {"does not fit the hook", {kCheckHook, 0, 0, 1, 0, 0, 7, kFinalize}},
      {"does not fit its rewriter", {kRecord, 0, 0, 0, 0, 6, kFinalize}},
      {"unreachable (matcher, offset 1)", {kFinalize, kFinalize}},
      {"goes backward", {kJump, 0}},
      {"lands inside an instruction", {kCheckNotNull, 0, 4, kGetOperand, 1, 0, 0, kFinalize}},
      {"outside a loop", {kContinue}},
      {"in too few loops", {kContinueOuter, 0}},
      {"in too few loops",
       {kGetOperands, 2, 0, 0, kForeach, 1, 2, 10, kContinueOuter, 1, kFinalize}},
      {"leaves its loop", {kGetOperands, 2, 0, 0, kForeach, 1, 2, 10, kJump, 10, kFinalize}},
      {"enters a loop",
       {kGetOperands, 2, 0, 0, kCheckNotNull, 0, 11, kForeach, 1, 2, 12, kContinue, kFinalize}},
      {"runs off the end of a loop",
       {kGetOperands, 2, 0, 0, kForeach, 1, 2, 11, kGetType, 3, 1, kFinalize}},
      // The second round would read a range whose memory the first has given back.
      {"read before it is written",
       {kGetOperands, 2, 0, 0, kMakeRange, 2, 0, kForeach, 1, 2, 16, kMakeRange, 2, 1, 2, kContinue,
        kFinalize}},
  };
  for (const auto& [reason, code] : rows) checkRefused(withMatcher(code), reason);
}

TEST_CASE("the verifier limits loops, and its own work") {
  const auto nested = [](uint32_t depth) {
    std::vector<Word> code = {kGetOperands, 2, 0, 0};
    for (uint32_t i = 0; i < depth; ++i)
      code.insert(code.end(), {kForeach, 1, 2, 4 + (5 * depth) - i});
    code.insert(code.end(), depth, kContinue);
    code.emplace_back(kFinalize);
    return withMatcher(code);
  };
  CHECK(verify(nested(128)).ok());
  checkRefused(nested(129), "loops nest more than 128 deep");

  const auto jumping = [](uint32_t jumps) {
    std::vector<Word> code;
    for (uint32_t i = 1; i <= jumps; ++i) code.insert(code.end(), {kJump, 2 * i});
    code.emplace_back(kFinalize);
    Program program = withMatcher(code);
    program.units[0].matcher.registers.resize(size_t{1} << 20U, kValue);
    return program;
  };
  CHECK(verify(jumping(2000)).ok());
  checkRefused(jumping(2100), "jumps times its registers");
}

TEST_CASE("the verifier refuses each kind of bad table") {
  const std::pair<std::string_view, void (*)(Unit&)> rows[] = {
      {"refers to no type", [](Unit& unit) { unit.typeLists = {{0}}; }},
      {"unknown role or kind", [](Unit& unit) { unit.imports[0].results = {Kind{8}}; }},
      {"no source file", [](Unit& unit) { unit.patterns[0].file = 1; }},
      {"no rewriter", [](Unit& unit) { unit.patterns[0].rewriter = 1; }},
      {"no operation name", [](Unit& unit) { unit.patterns[0].root = 99; }},
      {"no operation name", [](Unit& unit) { unit.patterns[0].generatedOps = {99}; }},
      {"no operation name", [](Unit& unit) { unit.patterns[0].outline.root = 99; }},
      {"no operation name", [](Unit& unit) { unit.patterns[0].outline.definers[2] = 99; }},
      {"no operation name", [](Unit& unit) { unit.patterns[0].outline.inner.name = 99; }},
      {"out of range", [](Unit& unit) { unit.patterns[0].outline.inner.operand = 3; }},
      {"out of range", [](Unit& unit) { unit.patterns[0].outline.inner.innerOperand = 2; }},
      {"refers to no type", [](Unit& unit) { unit.patterns[0].outline.type = 0; }},
      {"no rank", [](Unit& unit) { unit.patterns[0].rank = kNoRank; }},
      {"registers wrongly", [](Unit& unit) { unit.rewriters[0].numArguments = 2; }},
      {"one operation", [](Unit& unit) { unit.matcher.numArguments = 0; }},
      {"too many regions",
       [](Unit& unit) {
         unit.rewriters[0].code =
             withMatcher({kCreate, 0, 0, 1001, 0, 0, 0, kFinalize}).units[0].matcher.code;
       }},
      {"may not record",
       [](Unit& unit) {
         unit.rewriters[0].code =
             withMatcher({kRecord, 0, 1, 0, 0, 0, 7, kFinalize}).units[0].matcher.code;
       }},
  };
  for (const auto& [reason, damage] : rows) {
    Program program = withMatcher({kFinalize});
    damage(program.units[0]);
    checkRefused(program, reason);
  }
}

}  // namespace
}  // namespace pdlvm::bytecode
