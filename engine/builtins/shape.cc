#include "pdlvm/engine/builtins/shape.h"

#include <algorithm>

namespace pdlvm::builtins {

std::optional<int64_t> countElements(Shape shape) {
  if (std::ranges::count(shape, kDynamicSize) != 0) return std::nullopt;
  if (std::ranges::count(shape, 0) != 0) return 0;
  int64_t count = 1;
  for (const int64_t size : shape) {
    if (__builtin_mul_overflow(count, size, &count)) return std::nullopt;
  }
  return count;
}

bool isValidShape(TypeKind kind, Shape shape) {
  const auto isValidSize = [&](int64_t size) {
    return kind == TypeKind::kVector ? size > 0 : size >= 0 || size == kDynamicSize;
  };
  return std::ranges::all_of(shape, isValidSize) &&
         (std::ranges::count(shape, kDynamicSize) != 0 || countElements(shape));
}

}  // namespace pdlvm::builtins
