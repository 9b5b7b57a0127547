#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "pdlvm/engine/builtins/host.h"

namespace pdlvm::builtins {

constexpr bool isShaped(TypeKind kind) {
  return kind == TypeKind::kVector || kind == TypeKind::kTensor || kind == TypeKind::kMemRef;
}

constexpr bool isInteger(TypeKind kind) {
  return kind == TypeKind::kSignlessInteger || kind == TypeKind::kSignedInteger ||
         kind == TypeKind::kUnsignedInteger;
}

/// Nothing if a size is dynamic, or the product overflows.
std::optional<int64_t> countElements(Shape shape);

/// Whether a type of that kind may have the shape, and its elements can be counted.
bool isValidShape(TypeKind kind, Shape shape);

/// Whether each of `indices` is below `size`, and none is there twice.
bool areDistinctIndices(std::span<const int64_t> indices, size_t size);

/// How far apart, in elements, neighbours in each dimension of a static shape are.
std::vector<int64_t> stridesOf(Shape shape);

/// Some elements of a tensor, seen as another. Transposing, slicing and broadcasting are all this.
struct View {
  Shape shape;
  /// The place of the first element in the tensor.
  int64_t offset;
  std::vector<int64_t> strides;
};

/// The elements of `view` in row-major order. Each lies within `data`, and has `size` bytes.
std::vector<std::byte> copyView(Bytes data, size_t size, const View& view);

}  // namespace pdlvm::builtins
