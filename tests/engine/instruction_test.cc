// One row or more for each instruction, with IR that takes it down each of its branches.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <set>
#include <string>

#include "pdlvm/bytecode/decode.h"
#include "pdlvm/engine/rewrite/pattern_applicator.h"
#include "pdlvm/ir/walk.h"
#include "tests/fixture/fixture.h"

namespace pdlvm::test {
namespace {

using bytecode::Opcode;
using enum bytecode::Opcode;

constexpr std::string_view kInput = R"(
  %a = "t.a"() {k = 1 : i32} : () -> i32
  %b:2 = "t.b"(%a) <{resultSegmentSizes = array<i32: 1, 0, 1>}> {k = "s"} : (i32) -> (i32, i64)
  %c = "t.c"(%a, %a) <{k = 2 : i64}> {k = 1 : i32} : (i32, i32) -> i64
  "t.d"(%b#1, %b#0, %c) <{operandSegmentSizes = array<i32: 0, 2, 1>}> {k} : (i64, i32, i64) -> ()
  "t.r"() ({
  ^bb0(%x: i32):
    "t.e"(%x) <{operandSegmentSizes = array<i32: 5, -1>}> : (i32) -> ()
  }) : () -> ()
)";

/// `body` is a matcher on `%op`, with `!op`, `!vals` and so on for types, and `#` for the dialect.
/// `expected` has a letter for each operation of the input: `y` where the body goes to `^y`, `z`
/// for `^z`, and a dot for `^n`.
struct MatchRow {
  Opcode opcode;
  std::string_view expected;
  std::string_view body;
};

// clang-format off
constexpr MatchRow kMatchRows[] = {
  {kFinalize, "y.....", R"(#check_operation_name of %op is "t.a" -> ^y, ^stop ^stop: #finalize)"},
  {kJump, "yzzzzz", R"(#check_operation_name of %op is "t.a" -> ^l, ^r ^l: #branch ^z2 ^r: #check_operand_count of %op is 9 -> ^z2, ^z ^z2: #branch ^y)"},
  {kForeach, ".y....", R"(%vs = #get_results of %op : !vals #foreach %v : !val in %vs { %t = #get_value_type of %v : !type
     #check_type %t is i64 -> ^wide, ^next ^wide: #check_result_count of %op is 2 -> ^hit, ^next
     ^hit: #record_match @rewriters::@y : benefit(1), loc([%op]) -> ^next ^next: #continue } -> ^n)"},
  {kForeachUser, "y.....", R"(%r = #get_result 0 of %op %us = #get_users of %r : !val
     #foreach %u : !op in %us { #check_operation_name of %u is "t.b" -> ^hit, ^next
       ^hit: #record_match @rewriters::@y : benefit(1), loc([%u]) -> ^next ^next: #continue } -> ^n)"},
  {kContinue, "yyyyyy", R"(%vs = #get_operands 2 of %op : !vals #foreach %v : !val in %vs { #continue } -> ^y)"},
  {kRecord, "yzzzyz", R"(#record_match @rewriters::@z : benefit(0), loc([%op]) -> ^more ^more: #check_operand_count of %op is 0 -> ^y, ^n)"},
  {kLoadAttribute, "y.....", R"(%k = #get_attribute "k" of %op %c = #create_attribute 0x1 : i32 #are_equal %k, %c : !attr -> ^y, ^n)"},
  {kLoadType, "..y...", R"(%r = #get_result 0 of %op %t = #get_value_type of %r : !type %c = #create_type i64 #are_equal %t, %c : !type -> ^y, ^n)"},
  {kLoadTypes, "..y...", R"(%vs = #get_operands of %op : !vals %ts = #get_value_type of %vs : !types %c = #create_types [i32, i32] #are_equal %ts, %c : !types -> ^y, ^n)"},
  {kMakeRange, ".y....", R"(%v = #get_operand 0 of %op %rs = #get_results of %op : !vals %all = #create_range %v, %rs : !val, !vals
     %ts = #get_value_type of %all : !types #check_types %ts are [i32, i32, i64] -> ^y, ^n)"},
  {kExtract, "..y...", R"(%vs = #get_operands 1 of %op : !vals %v = #extract 0 of %vs : !val %w = #extract 1 of %vs : !val
     #is_not_null %w : !val -> ^n, ^one ^one: #is_not_null %v : !val -> ^y, ^n)"},
  {kGetOperand, "..yy..", R"(%v = #get_operand 1 of %op #is_not_null %v : !val -> ^y, ^n)"},
  {kGetResult, ".y....", R"(%v = #get_result 1 of %op #is_not_null %v : !val -> ^y, ^n)"},
  {kGetOperands, ".yyy..", R"(%vs = #get_operands 1 of %op : !vals #is_not_null %vs : !vals -> ^y, ^n)"},
  {kGetOperands, "......", R"(%vs = #get_operands 3 of %op : !vals #is_not_null %vs : !vals -> ^y, ^n)"},
  {kGetResults, ".y....", R"(%vs = #get_results 2 of %op : !vals %ts = #get_value_type of %vs : !types #check_types %ts are [i64] -> ^y, ^n)"},
  {kGetSoleOperand, "...y..", R"(%v = #get_operands 2 of %op : !val #is_not_null %v : !val -> ^y, ^n)"},
  {kGetSoleOperand, ".y...y", R"(%v = #get_operands of %op : !val #is_not_null %v : !val -> ^y, ^n)"},
  {kGetSoleResult, "yyy...", R"(%v = #get_results 0 of %op : !val #is_not_null %v : !val -> ^y, ^n)"},
  {kGetAttribute, "yyyy..", R"(%k = #get_attribute "k" of %op #is_not_null %k : !attr -> ^y, ^n)"},
  {kGetAttributeType, "yyy...", R"(%k = #get_attribute "k" of %op %t = #get_attribute_type of %k #is_not_null %t : !type -> ^y, ^n)"},
  {kGetType, "...y..", R"(%v = #get_operand 0 of %op %t = #get_value_type of %v : !type #check_type %t is i64 -> ^y, ^n)"},
  {kGetTypes, "...y..", R"(%vs = #get_operands 1 of %op : !vals %ts = #get_value_type of %vs : !types #check_types %ts are [i64, i32] -> ^y, ^n)"},
  {kGetDef, ".y....", R"(%v = #get_operands of %op : !val %d = #get_defining_op of %v : !val #is_not_null %d : !op -> ^y, ^n)"},
  {kGetRangeDef, ".yy...", R"(%vs = #get_operands 0 of %op : !vals %d = #get_defining_op of %vs : !vals #is_not_null %d : !op -> ^y, ^n)"},
  {kGetUsers, "y.....", R"(%r = #get_result 0 of %op %us = #get_users of %r : !val %u = #extract 2 of %us : !op #check_operation_name of %u is "t.b" -> ^y, ^n)"},
  {kGetRangeUsers, "yy....", R"(%rs = #get_results 0 of %op : !vals %all = #get_results of %op : !vals %both = #create_range %rs, %all : !vals, !vals
     %us = #get_users of %both : !vals %u = #extract 2 of %us : !op #is_not_null %u : !op -> ^y, ^n)"},
  {kCheckNotNull, "yyy...", R"(%v = #get_result 0 of %op #is_not_null %v : !val -> ^y, ^n)"},
  {kCheckEqual, "y...y.", R"(%v = #get_operand 0 of %op %w = #get_result 1 of %op #are_equal %v, %w : !val -> ^y, ^n)"},
  {kCheckRangesEqual, "yyy.y.", R"(%vs = #get_operands of %op : !vals %ws = #get_operands 0 of %op : !vals #are_equal %vs, %ws : !vals -> ^y, ^n)"},
  {kCheckName, "..y...", R"(#check_operation_name of %op is "t.c" -> ^y, ^n)"},
  {kCheckOperandCount, "y...y.", R"(#check_operand_count of %op is 0 -> ^y, ^n)"},
  {kCheckResultCount, "y.y...", R"(#check_result_count of %op is 1 -> ^y, ^n)"},
  {kCheckMinOperands, "..yy..", R"(#check_operand_count of %op is at_least 2 -> ^y, ^n)"},
  {kCheckMinResults, "...y..", R"(%v = #get_operand 0 of %op %d = #get_defining_op of %v : !val #check_result_count of %d is at_least 2 -> ^y, ^n)"},
  {kCheckAttribute, "..y...", R"(%k = #apply_constraint "k"(%op : !op) : !attr -> ^on, ^on ^on: #check_attribute %k is 2 : i64 -> ^y, ^n)"},
  {kCheckType, "y.....", R"(%k = #get_attribute "k" of %op %t = #get_attribute_type of %k #check_type %t is i32 -> ^y, ^n)"},
  {kCheckTypes, "...yyy", R"(%rs = #get_results of %op : !vals %ts = #get_value_type of %rs : !types #check_types %ts are [] -> ^y, ^n)"},
  {kCheckHook, "yyyy..", R"(%k = #apply_constraint "k"(%op : !op) : !attr -> ^y, ^n)"},
  {kCheckHook, ".y.y..", R"(%k = #get_attribute "k" of %op #apply_constraint "isInteger"(%k : !attr) {isNegated = true} -> ^y, ^n)"},
  {kSwitchName, ".y..z.", R"(#switch_operation_name of %op to ["t.b", "t.r", "t.b"](^y, ^z, ^z) -> ^n)"},
  {kSwitchOperandCount, "y..zy.", R"(#switch_operand_count of %op to dense<[0, 3, 100000]> : vector<3xi32>(^y, ^z, ^z) -> ^n)"},
  {kSwitchResultCount, "yzy...", R"(#switch_result_count of %op to dense<[1, 2]> : vector<2xi32>(^y, ^z) -> ^n)"},
  {kSwitchAttribute, ".y.z..", R"(%k = #apply_constraint "k"(%op : !op) : !attr -> ^on, ^on ^on: #switch_attribute %k to ["s", unit](^y, ^z) -> ^n)"},
  {kSwitchType, "y.z...", R"(%k = #get_attribute "k" of %op %t = #get_attribute_type of %k #switch_type %t to [i32, i64](^y, ^z) -> ^n)"},
  {kSwitchTypes, ".yz...", R"(%vs = #get_operands 1 of %op : !vals %ts = #get_value_type of %vs : !types #switch_types %ts to [[], [i32]](^y, ^z) -> ^n)"},
  {kGetOperandDef, ".yyy..", R"(%v = #get_operand 0 of %op %d = #get_defining_op of %v : !val #is_not_null %d : !op -> ^y, ^n)"},
  {kCheckOperandDef, ".yy...", R"(%v = #get_operand 0 of %op %d = #get_defining_op of %v : !val #check_operation_name of %d is "t.a" -> ^y, ^n)"},
  {kSwitchOperandDef, "..yz..", R"(%v = #get_operand 1 of %op %d = #get_defining_op of %v : !val #switch_operation_name of %d to ["t.a", "t.b"](^y, ^z) -> ^n)"},
  {kSwitchOperandDef, "...z..", R"(%v = #get_operand 0 of %op %d = #get_defining_op of %v : !val #switch_operation_name of %d to ["t.c", "t.b"](^y, ^z) -> ^n)"},
  {kCheckOperandsEqual, "y.y.y.", R"(%v = #get_operand 0 of %op %w = #get_operand 1 of %op #are_equal %v, %w : !val -> ^y, ^n)"},
  {kCheckOpAttribute, "y.....", R"(%k = #get_attribute "k" of %op #check_attribute %k is 1 : i32 -> ^y, ^n)"},
  {kSwitchOpAttribute, "y.z...", R"(%k = #get_attribute "k" of %op #switch_attribute %k to [1 : i32, 2 : i64](^y, ^z) -> ^n)"},
  {kCheckResultType, "yy....", R"(%r = #get_result 0 of %op %t = #get_value_type of %r : !type #check_type %t is i32 -> ^y, ^n)"},
  {kSwitchResultType, "yyz...", R"(%r = #get_result 0 of %op %t = #get_value_type of %r : !type #switch_type %t to [i32, i64](^y, ^z) -> ^n)"},
  {kCheckCounts, ".y....", R"(#check_operand_count of %op is 1 -> ^on, ^n ^on: #check_result_count of %op is 2 -> ^y, ^n)"},
  {kCheckSignature, "y.....", R"(#check_operand_count of %op is 0 -> ^on, ^n ^on: #check_result_count of %op is 1 -> ^t, ^n
     ^t: %r = #get_result 0 of %op %t = #get_value_type of %r : !type #check_type %t is i32 -> ^y, ^n)"},
  {kCheckSignature, "......", R"(#check_operand_count of %op is 2 -> ^on, ^n ^on: #check_result_count of %op is 1 -> ^t, ^n
     ^t: %r = #get_result 0 of %op %t = #get_value_type of %r : !type #check_type %t is i32 -> ^y, ^n)"},
  {kCheckCounts, ".y....", "pdlvm.check_counts of %op are 1, 2 -> ^y, ^n"},
  {kCheckSignature, "y.....", "pdlvm.check_signature of %op is 0, i32 -> ^y, ^n"},
  // Has an operand with no `t.b` among its users.
  {kContinueOuter, "...y.y", R"(%vs = #get_operands of %op : !vals #foreach %v : !val in %vs { %us = #get_users of %v : !val
     #foreach %u : !op in %us { #check_operation_name of %u is "t.b" -> ^found, ^next ^found: pdlvm.continue_outer 1 ^next: #continue } -> ^none
     ^none: #record_match @rewriters::@y : benefit(1), loc([%op]) -> ^on ^on: #continue } -> ^n)"},
  {kLessUsed, ".yyy.y", R"(%a = #get_operand 0 of %op %b = #get_result 0 of %op %v = pdlvm.less_used %a, %b #is_not_null %v : !val -> ^y, ^n)"},
  {kReserve, "yyyyyy", R"(%vs = #get_operands of %op : !vals %l = pdlvm.reserve %vs : !vals -> !types #check_types %l are [] -> ^y, ^n)"},
  {kReserve, "......", R"(%vs = #get_operands 9 of %op : !vals %l = pdlvm.reserve %vs : !vals -> !vals #is_not_null %l : !vals -> ^y, ^n)"},
  {kAppend, "...y..", R"(%vs = #get_operands of %op : !vals %l = pdlvm.reserve %vs : !vals -> !types
     #foreach %v : !val in %vs { %t = #get_value_type of %v : !type pdlvm.append %t : !type to %l : !types #continue } -> ^done
     ^done: #check_types %l are [i64, i32, i64] -> ^y, ^n)"},
  {kAppend, "yyyyyy", R"(%l = #create_types [i1] %t = #create_type i8 pdlvm.append %t : !type to %l : !types #check_types %l are [i1] -> ^y, ^n)"},
  {kGetSoleOperand, ".yy...", R"(%v = #get_operands 0 of %op : !val {pdlvm.variadic = array<i1: false, true>} #is_not_null %v : !val -> ^y, ^n)"},
  {kGetResultType, "yyy...", R"(%r = #get_result 0 of %op %t = #get_value_type of %r : !type #is_not_null %t : !type -> ^y, ^n)"},
};

/// `body` rewrites `%op`, which is the one `t.c`. `expected` is part of the outcome.
struct RewriteRow {
  Opcode opcode;
  std::string_view expected;
  std::string_view body;
};

constexpr RewriteRow kRewriteRows[] = {
  {kCreate, R"("t.new"(%0, %0, %0) {k = 2 : i64} : (i32, i32, i32) -> i64)", R"(%v = #get_operand 0 of %op %vs = #get_operands of %op : !vals
     %k = #get_attribute "k" of %op %none = #get_attribute "none" of %op %t = #create_type i64
     %new = #create_operation "t.new"(%v, %vs : !val, !vals) {"k" = %k, "none" = %none} -> (%t : !type))"},
  {kCreate, "uses something null or erased as an operand", R"(%v = #get_operand 7 of %op %new = #create_operation "t.new"(%v : !val))"},
  {kCreate, "uses something null or erased as a result type", R"(%v = #get_operand 7 of %op %t = #get_value_type of %v : !type %new = #create_operation "t.new" -> (%t : !type))"},
  {kCreateInferred, R"(}> : (i32, i32) -> i32)", R"(%vs = #get_operands of %op : !vals %new = #create_operation "arith.addi"(%vs : !vals) -> <inferred>)"},
  {kCreateInferred, "creates 'arith.addi', whose result types cannot be inferred", R"(%new = #create_operation "arith.addi" -> <inferred>)"},
  {kCreateReplacement, R"("stablehlo.abs"(%0) : (i32) -> i64)", R"(%v = #get_operand 0 of %op %new = #create_operation "stablehlo.abs"(%v : !val) -> <inferred>
     %vs = #get_results of %new : !vals #replace %op with (%vs : !vals))"},
  {kAddSuccessor, "creates 't.new', whose successor is no block of the region", R"(pdlvm.add_successor 0 of %op %new = #create_operation "t.new")"},
  {kAddSuccessor, "uses something null or erased as the source of a successor", R"(%old = #create_operation "t.old" pdlvm.add_successor 0 of %old #erase %old %new = #create_operation "t.new")"},
  {kReplace, R"("t.d"(%1#1, %1#0, %0))", R"(%v = #get_operand 0 of %op #replace %op with (%v : !val))"},
  {kReplace, "replaces 't.c', which has 1 result(s), with 2 value(s)", R"(%vs = #get_operands of %op : !vals #replace %op with (%vs : !vals))"},
  {kReplace, "replaces 't.c' with its own result", R"(%v = #get_result 0 of %op #replace %op with (%v : !val))"},
  {kReplace, "uses something null or erased as a replacement", R"(%v = #get_operand 7 of %op #replace %op with (%v : !val))"},
  {kReplace, "uses something null or erased as the operation to replace", R"(%v = #get_operand 0 of %op #replace %op with (%v : !val) #replace %op with (%v : !val))"},
  {kErase, "-> i64\n  \"t.r\"", R"(%r = #get_result 0 of %op %us = #get_users of %r : !val #foreach %u : !op in %us { #erase %u #continue } -> ^done ^done:)"},
  {kErase, "erases 't.c', which 't.d' still uses", R"(#erase %op)"},
  {kErase, "uses something null or erased as the operation to erase", R"(%v = #get_operand 0 of %op %us = #get_users of %v : !val %r = #get_result 0 of %op
     #replace %op with (%v : !val) #foreach %u : !op in %us { #erase %u #continue } -> ^done ^done:)"},
  {kCallHook, R"("t.new"() {k = 2 : i64})", R"(%k = #apply_rewrite "k"(%op : !op) : !attr %new = #create_operation "t.new" {"k" = %k})"},
  {kCallHook, "(i32, i64)\n  %2 = \"t.c\"", R"(%new = #create_operation "t.new" %k = #apply_rewrite "k"(%new : !op) : !attr)"},
  {kCallHook, "uses something null or erased as an argument", R"(%new = #create_operation "t.new" #erase %new %k = #apply_rewrite "k"(%new : !op) : !attr)"},
};
// clang-format on

std::string expand(std::string_view body) {
  std::string text = R"(!op = !pdl.operation !val = !pdl.value !vals = !pdl.range<value>
      !attr = !pdl.attribute !type = !pdl.type !types = !pdl.range<type> )";
  for (const char c : body) text += c == '#' ? "pdl_interp." : std::string(1, c);
  return text;
}

bool uses(const bytecode::Function& function, Opcode opcode) {
  const std::span<const uint32_t> code = function.code;
  for (size_t at = 0; at < code.size(); at += bytecode::instructionSize(code.subspan(at))) {
    if (bytecode::opcodeOf(&code[at]) == opcode) return true;
  }
  return false;
}

void prepare(Fixture& fixture, const bytecode::Program& program) {
  const auto getK = [](ir::Operation* op) {
    const ir::Attribute k = op->getAttr("k");
    return k ? std::optional(k) : std::nullopt;
  };
  fixture.hooks.addConstraint("k", getK);
  fixture.hooks.addRewrite("k", getK);
  fixture.hooks.addConstraint("isInteger", [](ir::IntegerAttr) {});
  REQUIRE_EQ(errorOf(fixture.patterns.add(program, fixture.hooks)), "");
  fixture.parse(kInput);
}

TEST_CASE("each matching instruction takes each of its branches") {
  for (const MatchRow& row : kMatchRows) {
    CAPTURE(std::string(row.body));
    const bytecode::Program program = compile(expand(fmt::format(
        R"(#func @matcher(%op : !op) {{ {}
           ^y: #record_match @rewriters::@y : benefit(1), loc([%op]) -> ^n
           ^z: #record_match @rewriters::@z : benefit(1), loc([%op]) -> ^n
           ^n: #finalize }}
           module @rewriters {{ #func @y() {{ #finalize }} #func @z() {{ #finalize }} }})",
        row.body)));
    CHECK(uses(program.units[0].matcher, row.opcode));

    Fixture fixture;
    prepare(fixture, program);
    PatternApplicator applicator(fixture.patterns);
    std::string outcome;
    ir::walkPreOrder(*fixture.module, [&](ir::Operation& op) {
      const std::optional<PatternId> best = applicator.findBest(&op);
      outcome += best ? fixture.patterns.getName(*best) : ".";
    });
    CHECK_EQ(outcome, std::string(row.expected));
  }
}

TEST_CASE("each rewriting instruction works, or says why not") {
  for (const RewriteRow& row : kRewriteRows) {
    CAPTURE(std::string(row.body));
    const bytecode::Program program = compile(expand(fmt::format(
        R"(#func @matcher(%op : !op) {{ #check_operation_name of %op is "t.c" -> ^y, ^n
           ^y: #record_match @rewriters::@r(%op : !op) : benefit(1), loc([%op]) -> ^n
           ^n: #finalize }}
           module @rewriters {{ #func @r(%op : !op) {{ {} #finalize }} }})",
        row.body)));
    CHECK(uses(program.units[0].rewriters[0], row.opcode));

    Fixture fixture;
    prepare(fixture, program);
    const Status status = walkAndApplyPatterns(*fixture.module, fixture.patterns);
    const std::string outcome = status.ok() ? fixture.text() : errorOf(status);
    CAPTURE(outcome);
    CHECK_NE(outcome.find(row.expected), std::string::npos);
  }
}

TEST_CASE("the rows cover the instruction set") {
  std::set<Opcode> covered;
  for (const MatchRow& row : kMatchRows) covered.insert(row.opcode);
  for (const RewriteRow& row : kRewriteRows) covered.insert(row.opcode);
  CHECK_EQ(covered.size(), bytecode::kInstructions.size());
}

}  // namespace
}  // namespace pdlvm::test
