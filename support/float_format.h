#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>

namespace pdlvm {

enum class FloatKind : uint8_t {
  kF16,
  kBF16,
  kTF32,
  kF32,
  kF64,
  kF80,
  kF128,
  kF8E5M2,
  kF8E4M3,
  kF8E4M3FN,
  kF8E5M2FNUZ,
  kF8E4M3FNUZ,
  kF8E4M3B11FNUZ,
  kF8E3M4,
  kF8E8M0FNU,
  kF6E2M3FN,
  kF6E3M2FN,
  kF4E2M1FN,
};

/// The bit pattern of a float, low word first. Bits beyond the format's width are zero.
using FloatBits = std::array<uint64_t, 2>;

/// The value of a float of any format, held exactly.
struct Real {
  enum class Kind : uint8_t { kZero, kFinite, kInfinite, kNan };

  /// The number `significand * 2^scale`.
  static Real scaled(bool isNegative, __uint128_t significand, int scale);
  static Real of(double value);

  /// As IEEE 754 compares: the two zeros are equal, and a NaN is unordered.
  friend std::partial_ordering operator<=>(const Real& a, const Real& b);
  friend bool operator==(const Real& a, const Real& b) { return (a <=> b) == 0; }

  Kind kind = Kind::kZero;
  bool isNegative = false;
  /// For `kFinite`: the top bit of `significand` is set, and stands for `2^exponent`.
  int exponent = 0;
  __uint128_t significand = 0;
};

/// How a float type lays out its bits.
struct FloatFormat {
  /// Which bit patterns are not numbers.
  enum class Specials : uint8_t {
    /// Infinities and NaNs have an exponent of all ones.
    kIeee,
    /// No infinities; a NaN has an exponent and a fraction of all ones.
    kNanIsAllOnes,
    /// No infinities; the NaN takes the place of negative zero.
    kNanIsNegativeZero,
    kNone,
  };

  static const FloatFormat& of(FloatKind kind);
  /// Null unless `name` is the keyword of a float type.
  static const FloatFormat* named(std::string_view name);

  Real unpack(FloatBits bits) const;
  /// Rounds to nearest, ties to even. Too large a value becomes infinity, or else NaN, or else the
  /// largest number.
  FloatBits round(const Real& value) const;
  /// The same, but nothing if the result would be of another kind or sign than `value` is. A number
  /// may still become zero.
  std::optional<FloatBits> roundWithinRange(const Real& value) const;

  FloatBits encode(double value) const;
  /// Rounds if the format is wider than a double.
  double decode(FloatBits bits) const;

  /// Flips the sign bit, unless that would turn zero into NaN or back. Nothing if there is none.
  std::optional<FloatBits> negate(FloatBits bits) const;

  FloatKind kind;
  std::string_view name;
  int width;
  int exponentBits;
  /// Without the leading bit of the significand, which only f80 stores.
  int fractionBits;
  int bias;
  Specials specials = Specials::kIeee;
};

}  // namespace pdlvm
