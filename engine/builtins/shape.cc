#include "pdlvm/engine/builtins/shape.h"

#include <algorithm>
#include <cstring>
#include <ranges>
#include <type_traits>
#include <utility>

namespace pdlvm::builtins {
namespace {

struct Axis {
  int64_t size;
  int64_t stride;
  int64_t index = 0;
};

void copyRow(const std::byte* from, std::byte* to, const Axis& row, size_t size) {
  const auto copyEach = [=](auto bytes) {
    for (int64_t i = 0; i < row.size; ++i) {
      std::memcpy(to + (i * bytes), from + (i * row.stride * bytes), bytes);
    }
  };
  // Where the size is a constant, each copy is one move.
  const auto tryAs = [&]<class T>(T) {
    return size == sizeof(T) && (copyEach(std::integral_constant<size_t, sizeof(T)>()), true);
  };
  if (!tryAs(uint8_t()) && !tryAs(uint16_t()) && !tryAs(uint32_t()) && !tryAs(uint64_t())) {
    copyEach(size);
  }
}

}  // namespace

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

bool areDistinctIndices(std::span<const int64_t> indices, size_t size) {
  std::vector<int64_t> sorted(indices.begin(), indices.end());
  std::ranges::sort(sorted);
  return sorted.empty() || (sorted.front() >= 0 && std::cmp_less(sorted.back(), size) &&
                            std::ranges::adjacent_find(sorted) == sorted.end());
}

std::vector<int64_t> stridesOf(Shape shape) {
  std::vector<int64_t> strides(shape.size(), 1);
  // With no elements, the other sizes may be too large to multiply.
  if (countElements(shape) == 0) return strides;
  for (size_t i = shape.size(); i > 1; --i) strides[i - 2] = strides[i - 1] * shape[i - 1];
  return strides;
}

std::vector<std::byte> copyView(Bytes data, size_t size, const View& view) {
  std::vector<std::byte> copy(countElements(view.shape).value_or(0) * size);
  // A dimension of one element would only slow the counting down.
  std::vector<Axis> axes;
  for (size_t i = 0; i < view.shape.size(); ++i) {
    if (view.shape[i] != 1) axes.push_back({view.shape[i], view.strides[i]});
  }
  const Axis row = axes.empty() ? Axis{1, 0} : axes.back();
  if (!axes.empty()) axes.pop_back();

  int64_t offset = view.offset;
  for (size_t done = 0; done < copy.size(); done += row.size * size) {
    copyRow(&data[offset * size], &copy[done], row, size);
    for (Axis& axis : std::views::reverse(axes)) {
      offset += axis.stride;
      if (++axis.index < axis.size) break;
      offset -= axis.stride * std::exchange(axis.index, 0);
    }
  }
  return copy;
}

}  // namespace pdlvm::builtins
