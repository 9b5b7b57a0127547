#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "pdlvm/engine/builtins/number_attributes.h"
#include "pdlvm/engine/builtins/ranges.h"

namespace pdlvm::builtins {

/// Attributes that are `[...]` or `array<...>`. A result is of the same kind as the argument.
template <Host H>
class ArrayFunctions {
  using Attribute = H::Attribute;
  using Dense = DenseArray<typename H::Type>;

 public:
  static std::optional<size_t> sizeOf(Attribute array) {
    if (const auto elements = H::asArray(array)) return elements->size();
    const std::optional<Dense> dense = H::asDenseArray(array);
    return dense ? std::optional(dense->size) : std::nullopt;
  }

  /// `index` is below `sizeOf(array)`.
  static Attribute elementOf(Call<H> call, Attribute array, size_t index) {
    if (const auto elements = H::asArray(array)) return (*elements)[index];
    const Dense dense = *H::asDenseArray(array);
    return H::loadElement(call.context(), dense.elementType, sliceOf(dense, {index, 1}).data);
  }

  static Attribute make(Call<H> call, const Dense& dense) {
    return call.charge(H::makeDenseArray(call.context(), dense), dense.data.size());
  }

  static Attribute make(Call<H> call, std::span<const Attribute> elements) {
    return call.charge(H::makeArray(call.context(), elements), elements.size_bytes());
  }

  /// An `array<i64>`.
  static Attribute makeIntegers(Call<H> call, std::span<const int64_t> integers) {
    return make(call, Dense{H::makeIntegerType(call.context(), 64), integers.size(),
                            std::as_bytes(integers)});
  }

  /// Nothing unless it is an array of integers that fit.
  static std::optional<std::vector<int64_t>> readIntegers(Call<H> call, Attribute array) {
    const std::optional<size_t> size = sizeOf(array);
    if (!size) return std::nullopt;
    std::vector<int64_t> integers;
    for (size_t i = 0; i < *size; ++i) {
      const std::optional<int64_t> each = Numbers<H>::readInt64(elementOf(call, array, i));
      if (!each) return std::nullopt;
      integers.push_back(*each);
    }
    return integers;
  }

  /// Such an attribute is refused as an element. Otherwise a pattern could nest arrays more deeply
  /// than any printer can follow.
  static bool holdsArrays(Attribute attribute) {
    const auto elements = H::asArray(attribute);
    return elements && std::ranges::any_of(
                           *elements, [](Attribute each) { return H::asArray(each).has_value(); });
  }

  static size_t elementSize(const Dense& dense) { return (H::widthOf(dense.elementType) + 7) / 8; }

 private:
  static Dense sliceOf(const Dense& dense, Slice slice) {
    const size_t bytes = elementSize(dense);
    return {dense.elementType, slice.count,
            dense.data.subspan(slice.start * bytes, slice.count * bytes)};
  }

  template <class T>
  static std::vector<T> concatenate(std::span<const T> a, std::span<const T> b) {
    std::vector<T> both(a.size() + b.size());
    std::ranges::copy(b, std::ranges::copy(a, both.begin()).out);
    return both;
  }

  static Attribute join(Call<H> call, std::span<const Attribute> a, std::span<const Attribute> b) {
    if (a.size() + b.size() > kMaxListSize) return {};
    return make(call, concatenate(a, b));
  }

  static Attribute join(Call<H> call, const Dense& a, const Dense& b) {
    // Wide elements count by their words, so that no one array is larger than the budget.
    const size_t size =
        std::max(a.size + b.size, (a.data.size() + b.data.size()) / sizeof(vm::Word));
    if (a.elementType != b.elementType || size > kMaxListSize) return {};
    const std::vector<std::byte> data = concatenate(a.data, b.data);
    return make(call, Dense{a.elementType, a.size + b.size, data});
  }

  static Attribute arraySize(Call<H> call, Attribute array) {
    const std::optional<size_t> size = sizeOf(array);
    return size ? Numbers<H>::makeCount(call, *size) : Attribute();
  }

  static Attribute arrayAt(Call<H> call, Attribute array, Attribute index) {
    const std::optional<size_t> at = Numbers<H>::readIndex(index, sizeOf(array).value_or(0));
    return at ? elementOf(call, array, *at) : Attribute();
  }

  static Attribute sliceArray(Call<H> call, Attribute array, Attribute start, Attribute count) {
    const std::optional<size_t> size = sizeOf(array);
    const std::optional<Slice> slice = size ? readSlice<H>(start, count, *size) : std::nullopt;
    if (!slice) return {};
    if (const auto elements = H::asArray(array)) {
      return make(call, elements->subspan(slice->start, slice->count));
    }
    return make(call, sliceOf(*H::asDenseArray(array), *slice));
  }

  static Attribute concatArrays(Call<H> call, Attribute a, Attribute b) {
    if (const auto first = H::asArray(a), second = H::asArray(b); first && second) {
      return join(call, *first, *second);
    }
    const std::optional<Dense> first = H::asDenseArray(a);
    const std::optional<Dense> second = H::asDenseArray(b);
    return first && second ? join(call, *first, *second) : Attribute();
  }

  static Attribute append(Call<H> call, Attribute array, Attribute element) {
    if (const auto elements = H::asArray(array)) {
      return holdsArrays(element) ? Attribute() : join(call, *elements, {&element, 1});
    }
    const std::optional<Dense> dense = H::asDenseArray(array);
    if (!dense) return {};
    element = Numbers<H>::inType(call, element, dense->elementType, Fit::kSignedOrUnsigned);
    if (!element) return {};
    std::vector<std::byte> data(elementSize(*dense));
    H::storeElement(element, data);
    return join(call, *dense, Dense{dense->elementType, 1, data});
  }

  static Verdict allElementsEqual(Call<H> /*call*/, Attribute array) {
    if (const auto elements = H::asArray(array)) {
      return std::ranges::adjacent_find(*elements, std::not_equal_to()) == elements->end();
    }
    const std::optional<Dense> dense = H::asDenseArray(array);
    if (!dense) return std::nullopt;
    if (dense->size == 0) return true;
    return std::ranges::equal(sliceOf(*dense, {0, dense->size - 1}).data,
                              sliceOf(*dense, {1, dense->size - 1}).data);
  }

 public:
  static constexpr Builtin kAll[] = {
      constraint<arraySize>("ArraySize"),   constraint<arrayAt>("ArrayAt"),
      constraint<sliceArray>("SliceArray"), constraint<concatArrays>("ConcatArrays"),
      constraint<append>("Append"),         constraint<allElementsEqual>("AllElementsEqual"),
  };
};

}  // namespace pdlvm::builtins
