#pragma once

#include <cstdint>
#include <string_view>

#include "pdlvm/bytecode/kind.h"

/// The vocabulary in which `instruction_set.h` describes operands.

namespace pdlvm::bytecode {

/// What one 32-bit word of an instruction means.
enum class Role : uint8_t {
  kNone,
  /// A register that is read.
  kIn,
  /// A register that is written.
  kOut,
  kNumber,
  /// An offset, in words, from the start of the function.
  kTarget,
  // The rest are indices into the unit's table of that name.
  kOpName,
  kAttributeName,
  kAttribute,
  kType,
  kTypeList,
  kImport,
  kPattern,
};

struct Field {
  Role role = Role::kNone;
  /// For a register, the kinds that it may have.
  KindSet kinds = 0;
};

/// One word, or a list: a count, then that many entries of one or two words.
struct Operand {
  std::string_view name;
  Field first;
  Field second;
  bool isList = false;

  constexpr uint32_t entryWords() const { return second.role == Role::kNone ? 1 : 2; }
};

namespace operands {

constexpr Operand word(std::string_view name, Role role) { return {name, {role}}; }
constexpr Operand number(std::string_view name) { return word(name, Role::kNumber); }
constexpr Operand in(std::string_view name, KindSet kinds) { return {name, {Role::kIn, kinds}}; }
constexpr Operand out(KindSet kinds) { return {"result", {Role::kOut, kinds}}; }

constexpr Operand list(std::string_view name, Role role, KindSet kinds) {
  return {name, {role, kinds}, {}, true};
}
constexpr Operand cases(Role key) { return {"cases", {key}, {Role::kTarget}, true}; }

inline constexpr KindSet kAttr = setOf(Kind::kAttribute);
inline constexpr KindSet kOp = setOf(Kind::kOperation);
inline constexpr KindSet kType = setOf(Kind::kType);
inline constexpr KindSet kValue = setOf(Kind::kValue);
inline constexpr KindSet kOps = setOf(Kind::kOperationRange);
inline constexpr KindSet kTypes = setOf(Kind::kTypeRange);
inline constexpr KindSet kValues = setOf(Kind::kValueRange);

inline constexpr Operand kInOp = in("op", kOp);
inline constexpr Operand kIndex = number("index");
inline constexpr Operand kGroup = number("group");
inline constexpr Operand kCount = number("count");
inline constexpr Operand kOpName = word("name", Role::kOpName);
inline constexpr Operand kAttrName = word("name", Role::kAttributeName);
inline constexpr Operand kAttrConstant = word("constant", Role::kAttribute);
inline constexpr Operand kTypeConstant = word("constant", Role::kType);
inline constexpr Operand kTypesConstant = word("constant", Role::kTypeList);
inline constexpr Operand kElse = word("else", Role::kTarget);
inline constexpr Operand kHook = word("hook", Role::kImport);
inline constexpr Operand kArguments = list("arguments", Role::kIn, kAnyKind);
inline constexpr Operand kResults = list("results", Role::kOut, kAnyKind);
inline constexpr Operand kNewOperands = list("operands", Role::kIn, kValue | kValues);
inline constexpr Operand kNewAttributes = {
    "attributes", {Role::kAttributeName}, {Role::kIn, kAttr}, true};

}  // namespace operands

/// The `bound` of a `record` after which nothing more can match.
inline constexpr uint32_t kNoRank = UINT32_MAX;

}  // namespace pdlvm::bytecode
