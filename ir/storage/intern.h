#pragma once

#include <cstddef>
#include <span>
#include <type_traits>

#include "pdlvm/ir/context.h"
#include "pdlvm/ir/storage/node.h"

/// What the `get` functions of types and attributes share.

namespace pdlvm::ir {

/// The parts of a NodeKey that its view does not imply.
struct NodeParts {
  Handle type;
  std::span<const std::byte> children;
  std::span<const std::byte> payload;
};

template <class View>
View intern(Context& context, const NodeParts& parts = {}) {
  return View(context.intern({View::kKind, parts.type.node(), parts.children, parts.payload}));
}

/// The bytes of one object. Padding would make equal values differ, so it may have none.
template <class T>
  requires std::has_unique_object_representations_v<T>
std::span<const std::byte> bytesOf(const T& value) {
  return std::as_bytes(std::span(&value, 1));
}

template <class Range>
std::span<const std::byte> bytesOfAll(const Range& range) {
  return std::as_bytes(std::span(range));
}

}  // namespace pdlvm::ir
