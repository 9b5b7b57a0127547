#pragma once

#include <cstdint>
#include <optional>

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

}  // namespace pdlvm::builtins
