#include "pdlvm/support/arithmetic/elementwise.h"

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>
#include <utility>

namespace pdlvm::arithmetic {
namespace {

using Outcome = std::optional<Buffer>;

// The path for any type, one Number at a time.

Number loadNumber(Elements elements, size_t index) {
  const NumberType type = elements.type;
  const size_t size = storageSize(type);
  const auto bytes = elements.data.subspan(elements.data.size() == size ? 0 : index * size, size);
  if (type.isWide() && !type.isFloat()) {
    WideInt value;
    value.assignBytes(bytes);
    return Number::integer(type, std::move(value));
  }
  FloatBits bits{};
  std::memcpy(bits.data(), bytes.data(), size);
  return type.isFloat() ? Number::fromBits(type, bits) : Number::integer(type, bits.front());
}

void storeNumber(const Number& number, std::span<std::byte> bytes) {
  const NumberType type = number.type();
  if (type.isWide() && !type.isFloat()) {
    number.getWide(true).store(bytes);
    return;
  }
  const FloatBits bits =
      type.isFloat() ? number.getBits() : FloatBits{static_cast<uint64_t>(number.getNarrow(true))};
  std::memcpy(bytes.data(), bits.data(), bytes.size());
}

template <class NumberAt>
Outcome fillWithNumbers(NumberType type, size_t count, NumberAt numberAt) {
  const size_t size = storageSize(type);
  Buffer buffer(count * size);
  for (size_t i = 0; i < count; ++i) {
    const std::optional<Number> number = numberAt(i);
    if (!number) return std::nullopt;
    storeNumber(*number, std::span(buffer).subspan(i * size, size));
  }
  return buffer;
}

// The path for the types of C++.

/// Calls `run` with a zero of the C++ type that is the same as `type`. Says whether there is one.
template <class Run>
bool withNativeType(NumberType type, bool asUnsigned, Run run) {
  const auto tryFloat = [&](FloatKind kind, auto zero) {
    return type.format->kind == kind && (run(zero), true);
  };
  const auto tryInteger = [&]<class T>(T zero) {
    if (type.width != 8 * sizeof(T)) return false;
    asUnsigned ? run(std::make_unsigned_t<T>()) : run(zero);
    return true;
  };
  if (type.isFloat()) return tryFloat(FloatKind::kF32, 0.0F) || tryFloat(FloatKind::kF64, 0.0);
  return tryInteger(int8_t()) || tryInteger(int16_t()) || tryInteger(int32_t()) ||
         tryInteger(int64_t());
}

/// The data of an attribute need not be aligned.
template <class T>
class NativeElements {
 public:
  explicit NativeElements(Elements elements)
      : data_(elements.data.data()), stride_(elements.size() == 1 ? 0 : sizeof(T)) {}

  T operator[](size_t index) const {
    T value;
    std::memcpy(&value, data_ + (index * stride_), sizeof(T));
    return value;
  }

 private:
  const std::byte* data_;
  size_t stride_;
};

template <class T, class ValueAt>
Buffer fill(size_t count, ValueAt valueAt) {
  Buffer buffer(count * sizeof(T));
  std::byte* data = buffer.data();
  for (size_t i = 0; i < count; ++i) {
    // NOLINTNEXTLINE(bugprone-signed-char-misuse): an `int8_t` is a number here.
    const auto value = static_cast<T>(valueAt(i));
    std::memcpy(data + (i * sizeof(T)), &value, sizeof(T));
  }
  return buffer;
}

template <class Holds>
bool holdsForAll(size_t count, Holds holds) {
  for (size_t i = 0; i < count; ++i) {
    if (!holds(i)) return false;
  }
  return true;
}

template <std::floating_point T>
T withOneNan(T value) {
  return std::isnan(value) ? std::numeric_limits<T>::quiet_NaN() : value;
}

template <std::floating_point T>
Outcome calculateNative(BinaryOp op, size_t count, NativeElements<T> lhs, NativeElements<T> rhs) {
  const auto each = [&](auto function) {
    return fill<T>(count, [=](size_t i) { return withOneNan<T>(function(lhs[i], rhs[i])); });
  };
  const auto isBelow = [](T a, T b) { return a == b ? std::signbit(a) : a < b; };
  switch (op) {
    case BinaryOp::kAdd:
      return each([](T a, T b) { return a + b; });
    case BinaryOp::kSub:
      return each([](T a, T b) { return a - b; });
    case BinaryOp::kMul:
      return each([](T a, T b) { return a * b; });
    case BinaryOp::kDiv:
    case BinaryOp::kRem:
      if (!holdsForAll(count, [&](size_t i) { return rhs[i] != 0; })) return std::nullopt;
      if (op == BinaryOp::kRem) return each([](T a, T b) { return std::fmod(a, b); });
      return each([](T a, T b) { return a / b; });
    case BinaryOp::kMin:
      return each([&](T a, T b) { return std::isnan(a) || isBelow(a, b) ? a : b; });
    case BinaryOp::kMax:
      return each([&](T a, T b) { return std::isnan(b) || isBelow(a, b) ? b : a; });
    case BinaryOp::kAnd:
    case BinaryOp::kOr:
    case BinaryOp::kXor:
    case BinaryOp::kShl:
    case BinaryOp::kShr:
      break;
  }
  return std::nullopt;
}

template <std::integral T>
Outcome calculateNative(BinaryOp op, size_t count, NativeElements<T> lhs, NativeElements<T> rhs) {
  // Unsigned arithmetic wraps.
  using Bits = uint64_t;
  const auto each = [&](auto function) {
    return fill<T>(count, [=](size_t i) { return function(lhs[i], rhs[i]); });
  };
  const auto canDivide = [&](size_t i) {
    return rhs[i] != 0 && (std::is_unsigned_v<T> || lhs[i] != std::numeric_limits<T>::min() ||
                           rhs[i] != static_cast<T>(-1));
  };
  const auto canShift = [&](size_t i) { return static_cast<Bits>(rhs[i]) < 8 * sizeof(T); };
  switch (op) {
    case BinaryOp::kAdd:
      return each([](Bits a, Bits b) { return a + b; });
    case BinaryOp::kSub:
      return each([](Bits a, Bits b) { return a - b; });
    case BinaryOp::kMul:
      return each([](Bits a, Bits b) { return a * b; });
    case BinaryOp::kDiv:
      return holdsForAll(count, canDivide) ? each([](T a, T b) { return a / b; }) : Outcome();
    case BinaryOp::kRem:
      return holdsForAll(count, canDivide) ? each([](T a, T b) { return a % b; }) : Outcome();
    case BinaryOp::kMin:
      return each([](T a, T b) { return std::min(a, b); });
    case BinaryOp::kMax:
      return each([](T a, T b) { return std::max(a, b); });
    case BinaryOp::kAnd:
      return each([](Bits a, Bits b) { return a & b; });
    case BinaryOp::kOr:
      return each([](Bits a, Bits b) { return a | b; });
    case BinaryOp::kXor:
      return each([](Bits a, Bits b) { return a ^ b; });
    case BinaryOp::kShl:
      return holdsForAll(count, canShift) ? each([](Bits a, Bits b) { return a << b; }) : Outcome();
    case BinaryOp::kShr:
      return holdsForAll(count, canShift) ? each([](T a, Bits b) { return a >> b; }) : Outcome();
  }
  return std::nullopt;
}

template <class To, class From>
Outcome castNative(size_t count, NativeElements<From> from) {
  if constexpr (std::floating_point<To>) {
    return fill<To>(count, [=](size_t i) { return withOneNan(static_cast<To>(from[i])); });
  } else {
    if constexpr (std::floating_point<From>) {
      const From end = std::ldexp(From{1}, std::numeric_limits<To>::digits);
      const From least = std::is_signed_v<To> ? -end : 0;
      const auto fits = [&](size_t i) { return std::trunc(from[i]) >= least && from[i] < end; };
      if (!holdsForAll(count, fits)) return std::nullopt;
    }
    return fill<To>(count, [=](size_t i) { return from[i]; });
  }
}

/// Says whether both types are native. If so, it has set `outcome`.
bool tryCastNative(Elements operand, bool asUnsigned, NumberType type, Outcome& outcome) {
  bool isNative = false;
  withNativeType(operand.type, asUnsigned || operand.type.isUnsigned(), [&]<class From>(From) {
    isNative = withNativeType(type, type.isUnsigned(), [&]<class To>(To) {
      outcome = castNative<To>(operand.size(), NativeElements<From>(operand));
    });
  });
  return isNative;
}

size_t countPairs(Elements lhs, Elements rhs) { return lhs.size() == 1 ? rhs.size() : lhs.size(); }

}  // namespace

std::optional<Buffer> calculate(UnaryOp op, Elements operand) {
  const size_t count = operand.size();
  Outcome outcome;
  withNativeType(operand.type, operand.type.isUnsigned(), [&]<class T>(T) {
    const NativeElements<T> in(operand);
    if constexpr (std::floating_point<T>) {
      if (op == UnaryOp::kNeg) outcome = fill<T>(count, [=](size_t i) { return -in[i]; });
      if (op == UnaryOp::kAbs) outcome = fill<T>(count, [=](size_t i) { return std::abs(in[i]); });
    } else {
      const auto bits = [=](size_t i) { return static_cast<uint64_t>(in[i]); };
      const auto magnitude = [=](size_t i) { return in[i] > 0 ? bits(i) : -bits(i); };
      if (op == UnaryOp::kNeg) outcome = fill<T>(count, [=](size_t i) { return -bits(i); });
      if (op == UnaryOp::kNot) outcome = fill<T>(count, [=](size_t i) { return ~bits(i); });
      if (op == UnaryOp::kAbs) outcome = fill<T>(count, magnitude);
    }
  });
  if (outcome) return outcome;
  return fillWithNumbers(operand.type, count,
                         [&](size_t i) { return calculate(op, loadNumber(operand, i)); });
}

std::optional<Buffer> calculate(BinaryOp op, Reading reading, Elements lhs, Elements rhs) {
  if (lhs.type.isFloat() && reading != Reading::kByType) return std::nullopt;
  const size_t count = countPairs(lhs, rhs);
  Outcome outcome;
  const auto run = [&]<class T>(T) {
    outcome = calculateNative(op, count, NativeElements<T>(lhs), NativeElements<T>(rhs));
  };
  if (withNativeType(lhs.type, readsUnsigned(reading, lhs.type), run)) return outcome;
  return fillWithNumbers(lhs.type, count, [&](size_t i) {
    return calculate(op, reading, loadNumber(lhs, i), loadNumber(rhs, i));
  });
}

std::optional<Buffer> compare(Comparison comparison, Elements lhs, Elements rhs) {
  if (lhs.type.isFloat() && comparison.reading != Reading::kByType) return std::nullopt;
  const size_t count = countPairs(lhs, rhs);
  Outcome outcome;
  withNativeType(lhs.type, readsUnsigned(comparison.reading, lhs.type), [&]<class T>(T) {
    outcome = fill<bool>(
        count, [comparison, a = NativeElements<T>(lhs), b = NativeElements<T>(rhs)](size_t i) {
          const Orderings order = (a[i] < b[i] ? kLess : 0) | (a[i] == b[i] ? kEqual : 0) |
                                  (a[i] > b[i] ? kGreater : 0);
          return (comparison.admitted & (order != 0 ? order : kUnordered)) != 0;
        });
  });
  if (outcome) return outcome;
  const NumberType truth{NumberType::Kind::kSignless, 1};
  return fillWithNumbers(truth, count, [&](size_t i) -> std::optional<Number> {
    const std::optional<bool> holds = compare(comparison, loadNumber(lhs, i), loadNumber(rhs, i));
    return holds ? std::optional(Number::integer(truth, *holds ? 1 : 0)) : std::nullopt;
  });
}

std::optional<Buffer> cast(Elements operand, NumberType type) {
  if (Outcome outcome; tryCastNative(operand, false, type, outcome)) return outcome;
  return fillWithNumbers(type, operand.size(),
                         [&](size_t i) { return cast(loadNumber(operand, i), type); });
}

std::optional<Buffer> castInteger(Elements operand, NumberType type, bool asUnsigned) {
  if (operand.type.isFloat() || type.isFloat()) return std::nullopt;
  if (Outcome outcome; tryCastNative(operand, asUnsigned, type, outcome)) return outcome;
  return fillWithNumbers(type, operand.size(), [&](size_t i) {
    return castInteger(loadNumber(operand, i), type, asUnsigned);
  });
}

}  // namespace pdlvm::arithmetic
