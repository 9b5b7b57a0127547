#pragma once

#include <cstddef>
#include <cstdint>

/// What the parser refuses, so that no input can exhaust the stack, memory or time.

namespace pdlvm::ir {

/// Regions inside regions.
inline constexpr uint32_t kMaxRegionDepth = 2000;

/// Types, attributes, locations and brackets inside each other, counted through aliases.
inline constexpr uint32_t kMaxAttributeDepth = 1000;

/// Operators and parentheses in one affine expression.
inline constexpr uint32_t kMaxAffineOperators = 1000;

/// The length of a decimal integer. Hexadecimal ones may have any length.
inline constexpr size_t kMaxDecimalDigits = 20'000;

/// The bytes that all uses of aliases and all lists of dense elements in a text may stand for: an
/// allowance, and so many more for each byte of the text. Aliases are free for the whole location
/// of an operation or an argument, and for a large type or attribute of a dialect: those stay
/// shared.
inline constexpr uint64_t kExpansionAllowance = uint64_t{128} << 20U;
inline constexpr uint64_t kExpansionPerByte = 64;
/// The bytes that may be spent on repeating the parts of a dialect's type or attribute, where it
/// has to be written without aliases.
inline constexpr uint64_t kRepetitionAllowance = uint64_t{1} << 20U;
/// The allowance of a type or an attribute by itself, of which a pattern file may have any number.
inline constexpr uint64_t kConstantAllowance = uint64_t{16} << 10U;

}  // namespace pdlvm::ir
