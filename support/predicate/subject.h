#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>
#include <vector>

#include "pdlvm/support/predicate/adapter.h"

namespace pdlvm::predicate {

/// What a word applies to: a type or an attribute, a number, or a list of any of these.
template <Adapter A>
struct Subject {
  using Type = A::Type;
  using Attribute = A::Attribute;
  /// Nothing if the subject has no such part.
  using Part = std::optional<Subject>;

  static Subject of(Type type) { return {.type = type}; }
  static Subject of(Attribute attribute) { return {.attribute = attribute}; }
  static Subject of(std::optional<int64_t> number) { return {.number = number}; }

  Class getClass() const {
    if (type) return A::classOf(type);
    return attribute ? A::classOf(attribute) : Class::kOther;
  }

  std::optional<Integer> getInteger() const {
    return attribute ? A::getInteger(attribute) : std::nullopt;
  }

  Part getType() const { return attribute ? partOf(A::getType(attribute)) : Part(); }
  Part getHeldType() const { return attribute ? partOf(A::getHeldType(attribute)) : Part(); }
  Part getWidth() const { return type ? partOf(A::getWidth(type)) : Part(); }
  Part getShape() const { return type ? listOf(A::getShape(type)) : Part(); }
  Part getScalableDims() const { return type ? listOf(A::getScalableDims(type)) : Part(); }
  Part getSize() const { return items ? of(std::ssize(*items)) : Part(); }

  Part getElementType() const {
    if (type) return partOf(A::getElementType(type));
    return attribute ? partOf(A::getElementType(attribute)) : Part();
  }

  Part getNumElements() const {
    const auto shape = type ? A::getShape(type) : std::nullopt;
    if (!shape || std::ranges::any_of(*shape, [](int64_t size) { return size < 0; })) return {};
    if (std::ranges::count(*shape, 0) != 0) return of(std::optional<int64_t>(0));
    int64_t count = 1;
    for (const int64_t size : *shape) {
      if (__builtin_mul_overflow(count, size, &count)) return {};
    }
    return of(count);
  }

  Part getElements() const {
    if (type) return listOf(A::getTupleTypes(type));
    if (!attribute) return {};
    if (Part array = listOf(A::getArray(attribute))) return array;
    if (Part path = listOf(A::getSymbolPath(attribute))) return path;
    return listOf(A::getDenseArray(attribute));
  }

  Part getFlattenedTypes() const {
    if (getClass() != Class::kTuple) return {};
    std::vector<Subject> leaves;
    std::vector<Type> pending = {type};
    while (!pending.empty()) {
      const Type next = pending.back();
      pending.pop_back();
      if (const auto inner = A::getTupleTypes(next)) {
        pending.insert(pending.end(), inner->rbegin(), inner->rend());
      } else {
        leaves.push_back(of(next));
      }
    }
    return Subject{.items = std::move(leaves)};
  }

  Part dropLast() const {
    if (!items || items->empty()) return {};
    return Subject{.items = std::vector(items->begin(), items->end() - 1)};
  }

  Type type;
  Attribute attribute;
  std::optional<int64_t> number;
  std::optional<std::vector<Subject>> items;

 private:
  template <class T>
  static Part partOf(const T& part) {
    return part ? of(part) : Part();
  }

  template <class Range>
  static Part listOf(const std::optional<Range>& range) {
    if (!range) return {};
    std::vector<Subject> list;
    list.reserve(range->size());
    for (const auto& each : *range) list.push_back(of(each));
    return Subject{.items = std::move(list)};
  }
};

}  // namespace pdlvm::predicate
