#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

#include "pdlvm/engine/builtins/arrays.h"
#include "pdlvm/support/arithmetic/calculate.h"

namespace pdlvm::builtins {

/// Making a list from others, and reducing one to a number.
template <Host H>
class ListFunctions {
  using Arrays = ArrayFunctions<H>;
  using Attribute = H::Attribute;
  using Type = H::Type;
  using Value = H::Value;
  using Dense = DenseArray<Type>;

  /// The length of `first`, ..., `end - 1`. Nothing if that is too long a list.
  static std::optional<size_t> countBetween(std::optional<int64_t> first,
                                            std::optional<int64_t> end) {
    if (!first || !end) return std::nullopt;
    const size_t count =
        *end > *first ? static_cast<size_t>(*end) - static_cast<size_t>(*first) : 0;
    return count <= kMaxListSize ? std::optional(count) : std::nullopt;
  }

  /// What a `for` goes over.
  static List<Attribute> indices(Call<H> call, Attribute size) {
    const std::optional<size_t> count = countBetween(0, Numbers<H>::readInt64(size));
    if (!count) return {};
    return List<Attribute>::make(call.arena(), *count,
                                 [&](uint32_t i) { return Numbers<H>::makeCount(call, i); });
  }

  static Attribute sequence(Call<H> call, Attribute start, Attribute end) {
    const std::optional<int64_t> first = Numbers<H>::readInt64(start);
    const std::optional<size_t> count = countBetween(first, Numbers<H>::readInt64(end));
    if (!first || !count) return {};
    std::vector<int64_t> integers(*count);
    std::iota(integers.begin(), integers.end(), *first);
    return Arrays::makeIntegers(call, integers);
  }

  static Attribute makeArray(Call<H> call, List<Attribute> elements) {
    const std::vector<Attribute> all = elements.toVector();
    if (all.size() > kMaxListSize || std::ranges::any_of(all, Arrays::holdsArrays)) return {};
    return Arrays::make(call, all);
  }

  static Attribute typesAsArray(Call<H> call, List<Type> types) {
    return makeArray(call, List<Attribute>::make(call.arena(), types.size(), [&](uint32_t i) {
                       return H::makeTypeAttribute(call.context(), types[i]);
                     }));
  }

  static Attribute denseArray(Call<H> call, Attribute array, Type element) {
    const std::optional<size_t> size = Arrays::sizeOf(array);
    const std::optional<NumberType> type = Numbers<H>::describe(element);
    // MLIR has such arrays only of whole bytes, and of `i1`.
    if (!size || !type || type->isWide() || H::kindOf(element) == TypeKind::kIndex ||
        (type->width % 8 != 0 && type->width != 1)) {
      return {};
    }
    const size_t bytes = (type->width + 7) / 8;
    std::vector<std::byte> data(*size * bytes);
    for (size_t i = 0; i < *size; ++i) {
      const Attribute number = Numbers<H>::inType(call, Arrays::elementOf(call, array, i), element,
                                                  Fit::kSignedOrUnsigned);
      if (!number) return {};
      H::storeElement(number, std::span(data).subspan(i * bytes, bytes));
    }
    return Arrays::make(call, Dense{element, *size, data});
  }

  static Attribute i64Array(Call<H> call, Attribute array) {
    return denseArray(call, array, H::makeIntegerType(call.context(), 64));
  }

  /// Nothing unless each is the index of one of `size` elements.
  static std::optional<std::vector<size_t>> readIndices(Call<H> call, Attribute array,
                                                        size_t size) {
    const std::optional<size_t> count = Arrays::sizeOf(array);
    if (!count) return std::nullopt;
    std::vector<size_t> places;
    for (size_t i = 0; i < *count; ++i) {
      const auto place = Numbers<H>::readIndex(Arrays::elementOf(call, array, i), size);
      if (!place) return std::nullopt;
      places.push_back(*place);
    }
    return places;
  }

  template <class T>
  static List<T> gatherList(Call<H> call, List<T> list, Attribute indices) {
    const auto places = readIndices(call, indices, list.size());
    if (!places) return {};
    return List<T>::make(call.arena(), places->size(),
                         [&](uint32_t i) { return list[(*places)[i]]; });
  }

  static Attribute gather(Call<H> call, Attribute array, Attribute indices) {
    const std::optional<size_t> size = Arrays::sizeOf(array);
    const auto places = size ? readIndices(call, indices, *size) : std::nullopt;
    if (!places) return {};
    if (const auto elements = H::asArray(array)) {
      std::vector<Attribute> picked;
      for (const size_t place : *places) picked.push_back((*elements)[place]);
      return Arrays::make(call, picked);
    }
    const Dense dense = *H::asDenseArray(array);
    const size_t bytes = Arrays::elementSize(dense);
    if (places->size() * bytes > kMaxListSize * sizeof(vm::Word)) return {};
    std::vector<std::byte> data(places->size() * bytes);
    auto next = data.begin();
    for (const size_t place : *places) {
      next = std::ranges::copy(dense.data.subspan(place * bytes, bytes), next).out;
    }
    return Arrays::make(call, Dense{dense.elementType, places->size(), data});
  }

  template <BinaryOp Op, int64_t Neutral>
  static Attribute reduce(Call<H> call, Attribute array) {
    const std::optional<size_t> size = Arrays::sizeOf(array);
    if (!size) return {};
    if (*size == 0) return Numbers<H>::makeCount(call, Neutral);
    const Attribute first = Arrays::elementOf(call, array, 0);
    std::optional<Number> total = Numbers<H>::read(first);
    for (size_t i = 1; i < *size && total; ++i) {
      const Attribute element = Arrays::elementOf(call, array, i);
      const std::optional<Number> next = Numbers<H>::read(element);
      if (!next || H::attributeType(element) != H::attributeType(first)) return {};
      total = calculate(Op, Reading::kByType, *total, *next);
    }
    return Numbers<H>::make(call, H::attributeType(first), total);
  }

  /// Integers count by their values, since a literal has no type of its own to go by.
  static bool isSameElement(Attribute a, Attribute b) {
    const std::optional<int64_t> integer = Numbers<H>::readInt64(a);
    return a == b || (integer && integer == Numbers<H>::readInt64(b));
  }

  static Found<Attribute> indexOf(Call<H> call, Attribute array, Attribute element) {
    const std::optional<size_t> size = Arrays::sizeOf(array);
    if (!size) return std::nullopt;
    for (size_t i = 0; i < *size; ++i) {
      if (isSameElement(Arrays::elementOf(call, array, i), element)) {
        return Numbers<H>::makeCount(call, i);
      }
    }
    return Attribute();
  }

  static Verdict sameElements(Call<H> call, Attribute a, Attribute b) {
    const std::optional<size_t> size = Arrays::sizeOf(a);
    if (!size || !Arrays::sizeOf(b)) return std::nullopt;
    if (size != Arrays::sizeOf(b)) return false;
    for (size_t i = 0; i < *size; ++i) {
      if (!isSameElement(Arrays::elementOf(call, a, i), Arrays::elementOf(call, b, i)))
        return false;
    }
    return true;
  }

 public:
  static constexpr Builtin kAll[] = {
      constraint<indices>("Indices"),
      constraint<sequence>("Sequence"),
      constraint<makeArray>("MakeArray"),
      constraint<typesAsArray>("TypesAsArray"),
      constraint<denseArray>("DenseArray"),
      constraint<i64Array>("I64Array"),
      constraint<gather>("Gather"),
      constraint<gatherList<Value>>("GatherValues"),
      constraint<gatherList<Type>>("GatherTypes"),
      constraint<reduce<BinaryOp::kAdd, 0>>("Sum"),
      constraint<reduce<BinaryOp::kMul, 1>>("Product"),
      constraint<indexOf>("IndexOf"),
      constraint<sameElements>("SameElements"),
  };
};

}  // namespace pdlvm::builtins
