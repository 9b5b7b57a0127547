#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>

#include "pdlvm/engine/builtins/number_attributes.h"

namespace pdlvm::builtins {

struct Slice {
  size_t start;
  size_t count;
};

/// Nothing unless all of it lies within `size` elements.
template <Host H>
std::optional<Slice> readSlice(typename H::Attribute start, typename H::Attribute count,
                               size_t size) {
  const std::optional<size_t> first = Numbers<H>::readPlace(start, size);
  const std::optional<int64_t> length = Numbers<H>::readInt64(count);
  if (!first || !length || *length < 0 || static_cast<size_t>(*length) > size - *first) {
    return std::nullopt;
  }
  return Slice{*first, static_cast<size_t>(*length)};
}

/// Ranges of values and of types.
template <Host H>
class RangeFunctions {
  using Attribute = H::Attribute;
  using Type = H::Type;
  using Value = H::Value;
  using Words = std::span<const vm::Word>;

  static const vm::Range* join(Call<H> call, Words a, Words b) {
    if (a.size() + b.size() > kMaxListSize) return nullptr;
    vm::Range* range = vm::Range::make(call.arena(), a.size() + b.size());
    std::ranges::copy(b, std::ranges::copy(a, range->words().begin()).out);
    return range;
  }

  template <class T>
  static Attribute size(Call<H> call, List<T> list) {
    return Numbers<H>::makeCount(call, list.words().size());
  }

  template <class T>
  static T at(Call<H> /*call*/, List<T> list, Attribute index) {
    const std::optional<size_t> place = Numbers<H>::readIndex(index, list.words().size());
    return place ? vm::fromWord<T>(list.words()[*place]) : T();
  }

  template <class T>
  static List<T> slice(Call<H> call, List<T> list, Attribute start, Attribute count) {
    const std::optional<Slice> part = readSlice<H>(start, count, list.words().size());
    return {part ? join(call, list.words().subspan(part->start, part->count), {}) : nullptr};
  }

  template <class T>
  static List<T> concat(Call<H> call, List<T> a, List<T> b) {
    return {join(call, a.words(), b.words())};
  }

  template <class T>
  static bool allEqual(Call<H> /*call*/, List<T> list) {
    const Words words = list.words();
    return std::ranges::adjacent_find(words, std::not_equal_to()) == words.end();
  }

  static List<Type> typesOf(Call<H> call, List<Value> values) {
    return List<Type>::make(call.arena(), values.size(),
                            [&](uint32_t i) { return H::valueType(values[i]); });
  }

 public:
  static constexpr Builtin kAll[] = {
      accessor<size<Value>>("NumValues"),
      accessor<at<Value>>("ValueAt"),
      constraint<slice<Value>>("SliceValues"),
      constraint<concat<Value>>("ConcatValues"),
      constraint<allEqual<Value>>("AllValuesEqual"),
      constraint<typesOf>("TypesOf"),
      accessor<size<Type>>("NumTypes"),
      accessor<at<Type>>("TypeAt"),
      constraint<slice<Type>>("SliceTypes"),
      constraint<concat<Type>>("ConcatTypes"),
      constraint<allEqual<Type>>("AllTypesEqual"),
  };
};

}  // namespace pdlvm::builtins
