#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "pdlvm/engine/vm/word.h"
#include "pdlvm/support/result.h"

namespace pdlvm::vm {

/// An operation that a pattern wants made.
template <class H>
struct NewOperation {
  struct NamedAttribute {
    H::AttributeName name;
    H::Attribute value;
  };

  /// The block that an existing operation branches to. `index` may be out of range.
  struct Successor {
    H::Operation op;
    uint32_t index;
  };

  H::OperationName name;
  std::span<const typename H::Value> operands;
  std::span<const NamedAttribute> attributes;
  std::span<const typename H::Type> types;
  /// How many operands and types came from each entry of the pattern's lists, for segment sizes.
  std::span<const int32_t> operandGroups;
  std::span<const int32_t> typeGroups;
  /// Whether the host is to infer the result types.
  bool infersTypes = false;
  /// They start out empty.
  uint32_t numRegions = 0;
  /// With `infersTypes`, the result types of the operation that this one is to replace. The host
  /// takes them if it cannot infer any, or if they suit the operation as well as those it infers.
  std::optional<std::span<const typename H::Type>> replacedTypes;
  /// Empty unless the host has `HostSuccessors`.
  std::span<const Successor> successors;
};

/// Why a host refuses a `NewOperation::Successor`. It continues the words "creates 'x', ".
inline constexpr std::string_view kForeignSuccessor =
    "whose successor is no block of the region that it goes into";

/// Why a host refuses to remove a function or a module that is not the root: a driver or a pass may
/// be running on it.
inline std::string describeErasedScope(std::string_view name) {
  return "erases '" + std::string(name) + "', which only a pattern that has it as its root may do";
}

/// Turns a program's text into the host's handles, once, at link time.
template <class H>
concept HostConstants = requires(H::Context& context, std::string_view text) {
  { H::internOperationName(context, text) } -> std::same_as<typename H::OperationName>;
  { H::internAttributeName(context, text) } -> std::same_as<typename H::AttributeName>;
  { H::parseAttribute(context, text) } -> std::same_as<Result<typename H::Attribute>>;
  { H::parseType(context, text) } -> std::same_as<Result<typename H::Type>>;
  /// A host that has its own definitions may ignore this.
  { H::addDefinition(context, text) } -> std::same_as<Status>;
};

/// Reads of the IR. They run for nearly every instruction, so they are static and should be
/// inline. The VM passes no null handle and no index that is out of range.
template <class H>
concept HostReads = requires(H::Operation op, H::Value value, H::Attribute attribute,
                             H::OperationName name, H::AttributeName attributeName, uint32_t i) {
  { H::name(op) } -> std::same_as<typename H::OperationName>;
  /// Distinct for distinct names, and not 0. Small numbers get plain tables; others are hashed.
  { H::key(name) } -> std::unsigned_integral;
  { H::numOperands(op) } -> std::convertible_to<uint32_t>;
  { H::numResults(op) } -> std::convertible_to<uint32_t>;
  /// Neither is ever null.
  { H::operand(op, i) } -> std::same_as<typename H::Value>;
  { H::result(op, i) } -> std::same_as<typename H::Value>;
  /// The declared size of each group, if the operation has them.
  { H::operandSegments(op) } -> std::same_as<std::optional<std::span<const int32_t>>>;
  { H::resultSegments(op) } -> std::same_as<std::optional<std::span<const int32_t>>>;
  /// These three give null where there is no answer.
  { H::attribute(op, attributeName) } -> std::same_as<typename H::Attribute>;
  { H::attributeType(attribute) } -> std::same_as<typename H::Type>;
  { H::definingOp(value) } -> std::same_as<typename H::Operation>;
  { H::valueType(value) } -> std::same_as<typename H::Type>;
  /// Once for each use, newest first.
  H::forEachUser(value, [](H::Operation) {});
};

/// Optional: the key of the name of a value's defining operation, or 0 if there is none. For a host
/// that has this in fewer loads than by asking that operation.
template <class H>
concept HostDefinerKeys = requires(H::Value value, H::OperationName name) {
  { H::definerKey(value) } -> std::same_as<decltype(H::key(name))>;
};

/// Optional: the number of a value's uses, or `limit` if it has more, in time that `limit` bounds.
/// With this, a search for a user starts from the value that has the fewest.
template <class H>
concept HostUseCounts = requires(H::Value value, size_t limit) {
  { H::countUses(value, limit) } -> std::same_as<size_t>;
};

/// Optional: a host that has this can give an operation successors.
template <class H>
concept HostSuccessors = requires(H::Operation op) {
  { H::numSuccessors(op) } -> std::convertible_to<uint32_t>;
};

/// Changes to the IR, through an object that holds the host's rewriter.
template <class H>
concept HostWrites = requires(
    H host, H::Operation op, H::Value value, const NewOperation<H>& wanted,
    std::span<const typename H::Operation> matched, std::span<const typename H::Value> values) {
  /// What hooks get as their first argument.
  { host.rewriter() } -> std::same_as<typename H::Rewriter&>;
  /// New operations go before `op`, at the fused locations of `matched`, which outlives the
  /// rewrite.
  host.beginRewrite(op, matched);
  { host.create(wanted) } -> std::same_as<Result<typename H::Operation>>;
  { host.replace(op, values) } -> std::same_as<Status>;
  { host.erase(op) } -> std::same_as<Status>;
  /// Whether this rewrite has erased it, by any means. The VM reads nothing of it from then on.
  { host.isErased(op) } -> std::same_as<bool>;
  { host.isErased(value) } -> std::same_as<bool>;
};

/// An IR that the VM can run on.
template <class H>
concept Host =
    Handle<typename H::Operation> && Handle<typename H::Value> && Handle<typename H::Type> &&
    Handle<typename H::Attribute> && Handle<typename H::OperationName> &&
    Handle<typename H::AttributeName> && HostConstants<H> && HostReads<H> && HostWrites<H>;

}  // namespace pdlvm::vm
