#pragma once

#include <cstdint>
#include <optional>

#include "support/wide_int.h"

namespace pdlvm::builtins {

/// What arithmetic needs to know of a type. `index` is a signless integer of 64 bits. A float is
/// one of `f16`, `bf16`, `f32` and `f64`, all of whose values a double holds.
struct NumberType {
  enum class Kind : uint8_t { kSignless, kSigned, kUnsigned, kFloat };

  bool isFloat() const { return kind == Kind::kFloat; }
  bool isUnsigned() const { return kind == Kind::kUnsigned; }
  bool isWide() const { return width > 64; }

  Kind kind;
  uint32_t width;
};

/// The value of an integer or float attribute, on any host. Only a wide one allocates.
class Number {
 public:
  /// These two keep as many low bits as the type has.
  static Number integer(NumberType type, __int128_t value);
  static Number integer(NumberType type, WideInt value);
  /// The host rounds `value` to the type when it makes an attribute. All NaNs become one.
  static Number real(NumberType type, double value);

  NumberType type() const { return type_; }

  /// The bits of an integer that is not wide, read as an unsigned or a signed number.
  __int128_t getNarrow(bool asUnsigned) const {
    if (!asUnsigned) return narrow_;
    return static_cast<uint64_t>(narrow_) & (~uint64_t{0} >> (64 - type_.width));
  }
  /// The same for an integer of any width.
  WideInt getWide(bool asUnsigned) const;
  double getReal() const { return real_; }

  /// Nothing unless it is an integer, and fits.
  std::optional<int64_t> toInt64() const;
  /// Nothing for an integer that would be rounded.
  std::optional<double> toDouble() const;

  /// Either zero of a float.
  bool isZero() const { return type_.isFloat() ? real_ == 0 : hasBitsOf(0); }
  bool isOne() const { return type_.isFloat() ? real_ == 1 : hasBitsOf(1); }
  bool isAllOnes() const { return !type_.isFloat() && hasBitsOf(-1); }
  /// The position of an integer's only set bit.
  std::optional<uint32_t> exactLog2() const;

 private:
  explicit Number(NumberType type) : type_(type) {}

  bool hasBitsOf(int64_t value) const;

  NumberType type_;
  /// An integer is in one of these two, read as a signed number.
  int64_t narrow_ = 0;
  std::optional<WideInt> wide_;
  double real_ = 0;
};

/// Which integers a signless type is taken to hold.
enum class Fit : uint8_t {
  /// But `i1` holds 1 too.
  kSigned,
  kSignedOrUnsigned,
  /// The same, and also for a type that has a sign of its own.
  kBits,
};

/// The same value in another type. A float does not become an integer, and whether a float type
/// holds the result is for the caller to see, once the host has rounded it.
std::optional<Number> convert(const Number& number, NumberType type, Fit fit);

/// Extends or truncates an integer. One of an unsigned type is never extended with ones.
std::optional<Number> castInteger(const Number& number, NumberType type, bool asUnsigned);

}  // namespace pdlvm::builtins
