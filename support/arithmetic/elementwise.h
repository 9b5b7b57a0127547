#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "pdlvm/support/arithmetic/calculate.h"

/// The arithmetic of `calculate.h` on many numbers at once, with the same results. There is none
/// if one element has none. Types that the processor has take a plain loop.

namespace pdlvm::arithmetic {

using Buffer = std::vector<std::byte>;

/// The bytes that one number takes in a buffer. Its bits are the lowest.
constexpr size_t storageSize(NumberType type) { return (size_t{type.width} + 7) / 8; }

/// Numbers of one type, side by side.
struct Elements {
  size_t size() const { return data.size() / storageSize(type); }

  NumberType type;
  std::span<const std::byte> data;
};

std::optional<Buffer> calculate(UnaryOp op, Elements operand);

// The two operands have one type. One that has a single element stands for it in each place.

std::optional<Buffer> calculate(BinaryOp op, Reading reading, Elements lhs, Elements rhs);
/// One byte for each element.
std::optional<Buffer> compare(Comparison comparison, Elements lhs, Elements rhs);

std::optional<Buffer> cast(Elements operand, NumberType type);
std::optional<Buffer> castInteger(Elements operand, NumberType type, bool asUnsigned);

}  // namespace pdlvm::arithmetic
