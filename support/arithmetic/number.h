#pragma once

#include <cassert>
#include <cstdint>
#include <optional>

#include "pdlvm/support/float_format.h"
#include "pdlvm/support/wide_int.h"

namespace pdlvm::arithmetic {

/// What arithmetic needs to know of a type. `index` is a signless integer of 64 bits.
struct NumberType {
  enum class Kind : uint8_t { kSignless, kSigned, kUnsigned, kFloat };

  static NumberType of(const FloatFormat& format) {
    return {Kind::kFloat, static_cast<uint32_t>(format.width), &format};
  }

  bool isFloat() const { return kind == Kind::kFloat; }
  bool isUnsigned() const { return kind == Kind::kUnsigned; }
  bool isWide() const { return width > 64; }

  Kind kind;
  uint32_t width;
  /// For a float.
  const FloatFormat* format = nullptr;
};

/// The value of an integer or float attribute, on any host. Only a wide one allocates.
class Number {
 public:
  /// These two keep as many low bits as the type has.
  static Number integer(NumberType type, __int128_t value);
  static Number integer(NumberType type, WideInt value);
  static Number fromBits(NumberType type, FloatBits bits);
  /// Nothing if `value` is beyond the type's range, or of a kind that it lacks. All NaNs become
  /// one.
  static std::optional<Number> rounded(NumberType type, Real value);

  NumberType type() const { return type_; }

  /// The bits of an integer that is not wide, read as an unsigned or a signed number.
  __int128_t getNarrow(bool asUnsigned) const {
    assert(!type_.isFloat() && !type_.isWide());
    if (!asUnsigned || narrow_ >= 0) return narrow_;
    return static_cast<uint64_t>(narrow_) & (~uint64_t{0} >> (64 - type_.width));
  }
  /// The same for an integer of any width.
  WideInt getWide(bool asUnsigned) const;
  FloatBits getBits() const { return bits_; }
  Real getReal() const { return type_.format->unpack(bits_); }

  /// Nothing unless it is an integer, and fits.
  std::optional<int64_t> toInt64() const;
  /// Nothing for an integer that no float holds.
  std::optional<Real> toReal() const;

  /// Either zero of a float.
  bool isZero() const { return type_.isFloat() ? getReal() == Real() : hasBitsOf(0); }
  bool isOne() const { return type_.isFloat() ? getReal() == Real::of(1) : hasBitsOf(1); }
  /// These two are for an integer.
  bool isAllOnes() const { return hasBitsOf(-1); }
  /// The position of the only set bit.
  std::optional<uint32_t> exactLog2() const;

 private:
  explicit Number(NumberType type) : type_(type) {}

  bool hasBitsOf(int64_t value) const;

  NumberType type_;
  /// An integer is in one of these two, read as a signed number.
  int64_t narrow_ = 0;
  std::optional<WideInt> wide_;
  FloatBits bits_{};
};

/// Which integers a signless type is taken to hold.
enum class Fit : uint8_t {
  /// But `i1` holds 1 too.
  kSigned,
  kSignedOrUnsigned,
  /// The same, and also for a type that has a sign of its own.
  kBits,
};

/// The same value in another type. Only a float is rounded, and it does not become an integer.
std::optional<Number> convert(const Number& number, NumberType type, Fit fit);

/// Extends or truncates an integer. One of an unsigned type is never extended with ones.
std::optional<Number> castInteger(const Number& number, NumberType type, bool asUnsigned);

/// Converts as a cast in a program does. An integer wraps, a float is rounded, and a float that
/// becomes an integer loses its fraction. `i1` is a truth value: it gives 0 or 1, and all but zero
/// is true. Nothing if the type cannot hold the result.
std::optional<Number> cast(const Number& number, NumberType type);

}  // namespace pdlvm::arithmetic
