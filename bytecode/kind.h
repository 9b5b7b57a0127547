#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pdlvm::bytecode {

/// What a register holds. The numbers are part of the file format.
enum class Kind : uint8_t {
  kAttribute,
  kOperation,
  kType,
  kValue,
  kAttributeRange,
  kOperationRange,
  kTypeRange,
  kValueRange,
};

inline constexpr unsigned kNumKinds = 8;
inline constexpr unsigned kRangeBit = 4;

constexpr bool isRange(Kind kind) { return (static_cast<unsigned>(kind) & kRangeBit) != 0; }
constexpr Kind rangeOf(Kind kind) { return Kind(static_cast<unsigned>(kind) | kRangeBit); }
/// A kind that is no range is its own element.
constexpr Kind elementOf(Kind kind) { return Kind(static_cast<unsigned>(kind) & ~kRangeBit); }

constexpr std::string_view nameOf(Kind kind) {
  constexpr std::array<std::string_view, kNumKinds> kNames = {
      "Attr", "Op", "Type", "Value", "AttrRange", "OpRange", "TypeRange", "ValueRange"};
  return kNames[static_cast<unsigned>(kind)];
}

enum class HookRole : uint8_t { kConstraint, kRewrite };

constexpr std::string_view nameOf(HookRole role) {
  return role == HookRole::kConstraint ? "constraint" : "rewrite";
}

/// The kinds of a hook's arguments and results, as in `(Op, Attr) -> (Value)`.
std::string describeSignature(const std::vector<Kind>& arguments, const std::vector<Kind>& results);

/// A set of kinds, one bit for each.
using KindSet = uint8_t;

template <class... Kinds>
constexpr KindSet setOf(Kinds... kinds) {
  return ((1U << static_cast<unsigned>(kinds)) | ...);
}

inline constexpr KindSet kAnySingle = 0x0F;
inline constexpr KindSet kAnyRange = 0xF0;
inline constexpr KindSet kAnyKind = kAnySingle | kAnyRange;

}  // namespace pdlvm::bytecode
