#pragma once

#include <cstdint>
#include <optional>

#include "pdlvm/support/arithmetic/number.h"

/// Arithmetic on numbers of one type. Integers wrap. There is no result where LLVM would have
/// poison or undefined behaviour, where the operation is not one for that kind of number, or where
/// a float wider than a double would have to be rounded.

namespace pdlvm::arithmetic {

/// How the bits of an integer are read. Only `kByType` admits floats.
enum class Reading : uint8_t { kByType, kSigned, kUnsigned };

inline bool readsUnsigned(Reading reading, NumberType type) {
  return reading == Reading::kByType ? type.isUnsigned() : reading == Reading::kUnsigned;
}

enum class UnaryOp : uint8_t { kNeg, kAbs, kNot, kLog2 };

enum class BinaryOp : uint8_t {
  kAdd,
  kSub,
  kMul,
  kDiv,
  kRem,
  kMin,
  kMax,
  kAnd,
  kOr,
  kXor,
  kShl,
  kShr,
};

std::optional<Number> calculate(UnaryOp op, const Number& number);
std::optional<Number> calculate(BinaryOp op, Reading reading, const Number& lhs, const Number& rhs);

/// Whether an integer is the least that its width holds as a signed number.
bool isSignedMin(const Number& number);

/// Whether `a` and `b` differ by `tolerance` at most, with no rounding.
bool isNear(const Real& a, const Real& b, const Real& tolerance);

/// A set of the ways in which two numbers can be related.
using Orderings = unsigned;
inline constexpr Orderings kLess = 1;
inline constexpr Orderings kEqual = 2;
inline constexpr Orderings kGreater = 4;
inline constexpr Orderings kUnordered = 8;

/// Holds if the two numbers, read as it says, are related in one of its ways.
struct Comparison {
  /// By the numbers that `arith.cmpi` and `arith.cmpf` store.
  static std::optional<Comparison> ofIntegers(int64_t predicate);
  static std::optional<Comparison> ofFloats(int64_t predicate);

  Orderings admitted;
  Reading reading = Reading::kByType;
};

std::optional<bool> compare(Comparison comparison, const Number& lhs, const Number& rhs);

}  // namespace pdlvm::arithmetic
