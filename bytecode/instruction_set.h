#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "pdlvm/bytecode/operand.h"

/// Every instruction, once. The emitter, the verifier, the disassembler, the linker, the VM's
/// decoder and the reference page all read this table.
///
/// An instruction is its opcode, then its operands. The opcode is the position in the table and
/// part of the file format, so new instructions go at the end.
///
/// Every instruction is total: reading from null, or past the end of a list, gives null, and a
/// check or a switch on null goes to `else`. A check that holds goes on to the next instruction.
// clang-format off
#define PDLVM_INSTRUCTIONS(X)                                                                      \
  X(Finalize, "finalize", kEnds,                                                                   \
    "Returns from the function.")                                                                  \
  X(Jump, "jump", kEnds,                                                                           \
    "Goes to `target`.", word("target", Role::kTarget))                                            \
  X(Foreach, "foreach", kLoops | kUniform,                                                         \
    "Runs the code up to `end` for each element of `range`, then goes to `end`.",                  \
    out(kAnySingle), in("range", kAnyRange), word("end", Role::kTarget))                           \
  X(Continue, "continue", kEnds,                                                                   \
    "Starts the next round of the innermost loop.")                                                \
  X(Record, "record", kEnds | kMatcherOnly,                                                        \
    "Notes a match, then goes to `next`. No pattern that may yet match ranks before `bound`.",     \
    word("pattern", Role::kPattern), kArguments, list("matched", Role::kIn, kOp),                  \
    number("bound"), word("next", Role::kTarget))                                                  \
                                                                                                   \
  X(LoadAttribute, "load_attribute", kPure,                                                        \
    "A constant attribute.", out(kAttr), kAttrConstant)                                            \
  X(LoadType, "load_type", kPure,                                                                  \
    "A constant type.", out(kType), kTypeConstant)                                                 \
  X(LoadTypes, "load_types", kPure,                                                                \
    "A constant range of types.", out(kTypes), kTypesConstant)                                     \
  X(MakeRange, "make_range", kPure | kUniform,                                                     \
    "Joins elements and ranges into one range.",                                                   \
    out(kAnyRange), list("parts", Role::kIn, kAnyKind))                                            \
  X(Extract, "extract", kPure | kUniform,                                                          \
    "An element of a range.", out(kAnySingle), in("range", kAnyRange), kIndex)                     \
  X(GetOperand, "get_operand", kPure,                                                              \
    "An operand.", out(kValue), kInOp, kIndex)                                                     \
  X(GetResult, "get_result", kPure,                                                                \
    "A result.", out(kValue), kInOp, kIndex)                                                       \
  X(GetOperands, "get_operands", kPure,                                                            \
    "A group of operands.", out(kValues), kInOp, kGroup)                                           \
  X(GetResults, "get_results", kPure,                                                              \
    "A group of results.", out(kValues), kInOp, kGroup)                                            \
  X(GetSoleOperand, "get_sole_operand", kPure,                                                     \
    "The operand in a group of exactly one.", out(kValue), kInOp, kGroup)                          \
  X(GetSoleResult, "get_sole_result", kPure,                                                       \
    "The result in a group of exactly one.", out(kValue), kInOp, kGroup)                           \
  X(GetAttribute, "get_attribute", kPure,                                                          \
    "A property, or else an attribute.", out(kAttr), kInOp, kAttrName)                             \
  X(GetAttributeType, "get_attribute_type", kPure,                                                 \
    "The type of a typed attribute.", out(kType), in("attribute", kAttr))                          \
  X(GetType, "get_type", kPure,                                                                    \
    "The type of a value.", out(kType), in("value", kValue))                                       \
  X(GetTypes, "get_types", kPure,                                                                  \
    "The types of a range of values.", out(kTypes), in("values", kValues))                         \
  X(GetDef, "get_def", kPure,                                                                      \
    "The operation that defines a value.", out(kOp), in("value", kValue))                          \
  X(GetRangeDef, "get_range_def", kPure,                                                           \
    "The operation that defines the first of a range of values.",                                  \
    out(kOp), in("values", kValues))                                                               \
  X(GetUsers, "get_users", kPure,                                                                  \
    "The user of each use of a value, newest first. Null has none.",                               \
    out(kOps), in("value", kValue))                                                                \
  X(GetRangeUsers, "get_range_users", kPure,                                                       \
    "The users of each value in turn.", out(kOps), in("values", kValues))                          \
                                                                                                   \
  X(CheckNotNull, "check_not_null", 0,                                                             \
    "The register is not null.", in("subject", kAnyKind), kElse)                                   \
  X(CheckEqual, "check_equal", kUniform,                                                           \
    "The registers are equal, or both null.", in("a", kAnySingle), in("b", kAnySingle), kElse)     \
  X(CheckRangesEqual, "check_ranges_equal", kUniform,                                              \
    "The ranges have equal elements.", in("a", kAnyRange), in("b", kAnyRange), kElse)              \
  X(CheckName, "check_name", kNeedsSubject,                                                        \
    "The operation has this name.", kInOp, kOpName, kElse)                                         \
  X(CheckOperandCount, "check_operand_count", kNeedsSubject,                                       \
    "There are exactly `count` operands.", kInOp, kCount, kElse)                                   \
  X(CheckResultCount, "check_result_count", kNeedsSubject,                                         \
    "There are exactly `count` results.", kInOp, kCount, kElse)                                    \
  X(CheckMinOperands, "check_min_operands", kNeedsSubject,                                         \
    "There are at least `count` operands.", kInOp, kCount, kElse)                                  \
  X(CheckMinResults, "check_min_results", kNeedsSubject,                                           \
    "There are at least `count` results.", kInOp, kCount, kElse)                                   \
  X(CheckAttribute, "check_attribute", kNeedsSubject,                                              \
    "The attribute is `constant`.", in("attribute", kAttr), kAttrConstant, kElse)                  \
  X(CheckType, "check_type", kNeedsSubject,                                                        \
    "The type is `constant`.", in("type", kType), kTypeConstant, kElse)                            \
  X(CheckTypes, "check_types", kNeedsSubject,                                                      \
    "The types are `constant`.", in("types", kTypes), kTypesConstant, kElse)                       \
  X(CheckHook, "check_hook", 0,                                                                    \
    "A constraint holds, or with `negated` does not. Null arguments go to `else` either way.",     \
    kHook, number("negated"), kArguments, kResults, kElse)                                         \
                                                                                                   \
  X(SwitchName, "switch_name", kEnds | kNeedsSubject,                                              \
    "Branches on the operation's name.", kInOp, kElse, cases(Role::kOpName))                       \
  X(SwitchOperandCount, "switch_operand_count", kEnds | kNeedsSubject,                             \
    "Branches on the number of operands.", kInOp, kElse, cases(Role::kNumber))                     \
  X(SwitchResultCount, "switch_result_count", kEnds | kNeedsSubject,                               \
    "Branches on the number of results.", kInOp, kElse, cases(Role::kNumber))                      \
  X(SwitchAttribute, "switch_attribute", kEnds | kNeedsSubject,                                    \
    "Branches on an attribute.", in("attribute", kAttr), kElse, cases(Role::kAttribute))           \
  X(SwitchType, "switch_type", kEnds | kNeedsSubject,                                              \
    "Branches on a type.", in("type", kType), kElse, cases(Role::kType))                           \
  X(SwitchTypes, "switch_types", kEnds | kNeedsSubject,                                            \
    "Branches on a range of types.", in("types", kTypes), kElse, cases(Role::kTypeList))           \
                                                                                                   \
  X(Create, "create", kRewriterOnly,                                                               \
    "Creates an operation before the root, with empty regions. Null attributes are left out.",     \
    out(kOp), kOpName, number("regions"), kNewOperands, kNewAttributes,                            \
    list("types", Role::kIn, kType | kTypes))                                                      \
  X(CreateInferred, "create_inferred", kRewriterOnly,                                              \
    "As `create`, with result types that the host infers.",                                        \
    out(kOp), kOpName, number("regions"), kNewOperands, kNewAttributes)                            \
  X(Replace, "replace", kRewriterOnly,                                                             \
    "Replaces the results of an operation, and erases it.",                                        \
    kInOp, list("values", Role::kIn, kValue | kValues))                                            \
  X(Erase, "erase", kRewriterOnly,                                                                 \
    "Erases an operation that has no uses.", kInOp)                                                \
  X(CallHook, "call_hook", kRewriterOnly,                                                          \
    "Calls a rewrite hook. If that fails, so does the rewrite.", kHook, kArguments, kResults)      \
                                                                                                   \
  X(GetOperandDef, "get_operand_def", kPure | kFused,                                              \
    "`v = get_operand op index; result = get_def v`",                                              \
    out(kOp), kInOp, kIndex)                                                                       \
  X(CheckOperandDef, "check_operand_def", kFused,                                                  \
    "`result = get_operand_def op index; check_name result name else`",                            \
    out(kOp), kInOp, kIndex, kOpName, kElse)                                                       \
  X(SwitchOperandDef, "switch_operand_def", kEnds | kFused,                                        \
    "`result = get_operand_def op index; switch_name result else cases`",                          \
    out(kOp), kInOp, kIndex, kElse, cases(Role::kOpName))                                          \
  X(CheckOperandsEqual, "check_operands_equal", kFused,                                            \
    "`x = get_operand a i; y = get_operand b j; check_equal x y else`",                            \
    in("a", kOp), number("i"), in("b", kOp), number("j"), kElse)                                   \
  X(CheckOpAttribute, "check_op_attribute", kNeedsSubject | kFused,                                \
    "`a = get_attribute op name; check_attribute a constant else`",                                \
    kInOp, kAttrName, kAttrConstant, kElse)                                                        \
  X(SwitchOpAttribute, "switch_op_attribute", kEnds | kNeedsSubject | kFused,                      \
    "`a = get_attribute op name; switch_attribute a else cases`",                                  \
    kInOp, kAttrName, kElse, cases(Role::kAttribute))                                              \
  X(CheckResultType, "check_result_type", kNeedsSubject | kFused,                                  \
    "`t = get_result_type op index; check_type t constant else`",                                  \
    kInOp, kIndex, kTypeConstant, kElse)                                                           \
  X(SwitchResultType, "switch_result_type", kEnds | kNeedsSubject | kFused,                        \
    "`t = get_result_type op index; switch_type t else cases`",                                    \
    kInOp, kIndex, kElse, cases(Role::kType))                                                      \
  X(CheckCounts, "check_counts", kNeedsSubject | kFused,                                           \
    "`check_operand_count op operands else; check_result_count op results else`",                  \
    kInOp, number("operands"), number("results"), kElse)                                           \
  X(CheckSignature, "check_signature", kNeedsSubject | kFused,                                     \
    "`check_counts op operands 1 else; check_result_type op 0 constant else`",                     \
    kInOp, number("operands"), kTypeConstant, kElse)                                               \
                                                                                                   \
  X(ContinueOuter, "continue_outer", kEnds | kMatcherOnly,                                         \
    "Leaves the `count` innermost loops, and starts the next round of the one around them.",       \
    kCount)                                                                                        \
  X(GetResultType, "get_result_type", kPure | kFused,                                              \
    "`v = get_result op index; result = get_type v`",                                              \
    out(kType), kInOp, kIndex)                                                                     \
  X(CreateReplacement, "create_replacement", kRewriterOnly,                                        \
    "As `create_inferred`, but with the result types of `replaced` where those will do.",          \
    out(kOp), kOpName, number("regions"), kNewOperands, kNewAttributes, in("replaced", kOp))        \
  X(ForeachUser, "foreach_user", kLoops | kMatcherOnly,                                            \
    "`get_users`, `foreach`. If there are `names`, it may skip the users that have none of them.", \
    out(kOp), in("value", kValue), word("end", Role::kTarget), list("names", Role::kOpName, 0))    \
  X(LessUsed, "less_used", kPure,                                                                  \
    "`a`, or `b` if that has fewer uses and `a` has many.",                                        \
    out(kValue), in("a", kValue), in("b", kValue))                                                 \
  X(Reserve, "reserve", kPure,                                                                     \
    "An empty range, with room for as many elements as `range` has.",                              \
    out(kAnyRange), in("range", kAnyRange))                                                        \
  X(Append, "append", kUniform,                                                                    \
    "Adds an element to a range, if that has room for it.",                                        \
    in("range", kAnyRange), in("element", kAnySingle))                                             \
  X(AddSuccessor, "add_successor", kRewriterOnly,                                                  \
    "Gives the next operation to be created one more successor: that of `op` at `index`.",         \
    kInOp, kIndex)
// clang-format on

namespace pdlvm::bytecode {

enum class Opcode : uint8_t {
#define PDLVM_ENUMERATOR(name, ...) k##name,
  PDLVM_INSTRUCTIONS(PDLVM_ENUMERATOR)
#undef PDLVM_ENUMERATOR
};

/// Never goes on to the next instruction.
inline constexpr unsigned kEnds = 1U << 0U;
/// Does nothing but write its first operand.
inline constexpr unsigned kPure = 1U << 1U;
/// All its registers hold the same kind of element.
inline constexpr unsigned kUniform = 1U << 2U;
/// Writes nothing, and goes to `else` if its first operand is null.
inline constexpr unsigned kNeedsSubject = 1U << 3U;
inline constexpr unsigned kMatcherOnly = 1U << 4U;
inline constexpr unsigned kRewriterOnly = 1U << 5U;
/// Opens a loop. Its operands start with the element, the source and the end.
inline constexpr unsigned kLoops = 1U << 6U;
/// Does the work of the sequence that its summary spells, in the names of its own operands. The
/// emitter reads that, and puts this instruction wherever the sequence stands. A name that is no
/// operand is a register between two steps, and a number stands for itself.
inline constexpr unsigned kFused = 1U << 7U;

struct InstructionInfo {
  constexpr InstructionInfo(std::string_view mnemonic, unsigned flags, std::string_view summary,
                            std::initializer_list<Operand> given)
      : mnemonic(mnemonic), summary(summary), flags(flags) {
    for (const Operand& operand : given) {
      storage[numOperands++] = operand;
      hasList = hasList || operand.isList;
    }
  }

  constexpr bool has(unsigned flag) const { return (flags & flag) != 0; }
  constexpr std::span<const Operand> operands() const { return {storage.data(), numOperands}; }

  std::string_view mnemonic;
  std::string_view summary;
  unsigned flags;
  size_t numOperands = 0;
  /// Most instructions have none, and are one word for each operand.
  bool hasList = false;
  std::array<Operand, 6> storage{};
};

inline constexpr std::array kInstructions = [] {
  using namespace operands;
#define PDLVM_ENTRY(name, mnemonic, flags, summary, ...) \
  InstructionInfo(mnemonic, flags, summary, {__VA_ARGS__}),
  return std::array{PDLVM_INSTRUCTIONS(PDLVM_ENTRY)};
#undef PDLVM_ENTRY
}();

constexpr const InstructionInfo& infoOf(Opcode opcode) {
  return kInstructions[static_cast<size_t>(opcode)];
}

/// The place of an operand in its instruction. A name that it lacks does not compile.
consteval size_t indexOf(Opcode opcode, std::string_view operand) {
  size_t index = 0;
  while (infoOf(opcode).storage.at(index).name != operand) ++index;
  return index;
}

}  // namespace pdlvm::bytecode
