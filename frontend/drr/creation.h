#pragma once

#include <cstdint>
#include <optional>

#include "pdlvm/frontend/drr/scope.h"

/// What the writers of result patterns, in PDLL and in C++, must agree on.

namespace pdlvm::drr {

/// Where a new operation gets its result types, as `mlir-tblgen` decides it.
enum class Typing : uint8_t {
  kGiven,
  kFirstOperand,
  kFirstAttribute,
  /// From the results that it replaces.
  kRoot,
  /// From the builder that takes one argument for each operand and attribute.
  kBuilder,
};

/// `replaces` is as in `Rule::Result`, and nothing for a nested operation.
inline Typing typingOf(const Node& node, std::optional<uint32_t> replaces) {
  if (node.returnType) return Typing::kGiven;
  if (node.op->typing == Op::Typing::kFirstOperand) return Typing::kFirstOperand;
  if (node.op->typing == Op::Typing::kFirstAttribute) return Typing::kFirstAttribute;
  return replaces && !node.result ? Typing::kRoot : Typing::kBuilder;
}

/// Thrown where C++ needs something of other C++ that PDLL cannot carry from one hook to the next.
/// The whole rewrite then becomes one hook.
struct NeedsOneHook {};

}  // namespace pdlvm::drr
