#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "pdlvm/bytecode/group.h"
#include "pdlvm/engine/vm/host.h"
#include "pdlvm/engine/vm/user_index.h"

namespace pdlvm::vm {

template <Handle T>
bool isNull(T handle) {
  return toWord(handle) == 0;
}

/// The host's reads made total: from null, or past the end, they give null.
template <Host H>
struct Queries {
  using Operation = H::Operation;
  using Value = H::Value;

  static Value operand(Operation op, uint32_t index) {
    return !isNull(op) && index < H::numOperands(op) ? H::operand(op, index) : Value();
  }
  static Value result(Operation op, uint32_t index) {
    return !isNull(op) && index < H::numResults(op) ? H::result(op, index) : Value();
  }
  static Operation definingOp(Value value) {
    return isNull(value) ? Operation() : H::definingOp(value);
  }
  static Word type(Value value) { return isNull(value) ? 0 : toWord(H::valueType(value)); }
  static Word attribute(Operation op, Word name) {
    return isNull(op) ? 0 : toWord(H::attribute(op, fromWord<typename H::AttributeName>(name)));
  }
  static Word key(Operation op) { return isNull(op) ? 0 : H::key(H::name(op)); }

  struct Definer {
    Operation op;
    Word key;
  };

  static Definer definer(Operation op, uint32_t index) {
    if (isNull(op) || index >= H::numOperands(op)) [[unlikely]] {
      return {};
    }
    const Value value = H::operand(op, index);
    const Operation found = H::definingOp(value);
    if constexpr (HostDefinerKeys<H>) {
      return {found, H::definerKey(value)};
    } else {
      return {found, key(found)};
    }
  }

  /// `a`, unless it has many uses and `b` has fewer. It takes constant time.
  static Value lessUsed(Value a, Value b) {
    if constexpr (HostUseCounts<H>) {
      constexpr size_t kManyUses = 32 * kFewUses;
      if (isNull(a) || isNull(b) || H::countUses(a, kFewUses + 1) <= kFewUses) return a;
      const size_t uses = H::countUses(b, kManyUses);
      if (uses < kManyUses && H::countUses(a, uses + 1) > uses) return b;
    }
    return a;
  }

  using Group = bytecode::GroupRef::Extent;

  static std::optional<Group> operandGroup(Operation op, uint32_t group) {
    if (isNull(op)) return std::nullopt;
    if (group == bytecode::kAllGroups) return Group{0, H::numOperands(op)};
    return locate(group, H::numOperands(op), H::operandSegments(op));
  }
  static std::optional<Group> resultGroup(Operation op, uint32_t group) {
    if (isNull(op)) return std::nullopt;
    if (group == bytecode::kAllGroups) return Group{0, H::numResults(op)};
    return locate(group, H::numResults(op), H::resultSegments(op));
  }

 private:
  /// Sizes come from the IR, and are not trusted.
  static std::optional<Group> locate(uint32_t word, uint32_t total,
                                     std::optional<std::span<const int32_t>> segments) {
    const bytecode::GroupRef reference(word);
    if (!segments) return reference.locate(total);
    const uint32_t group = reference.index();
    if (group >= segments->size()) return std::nullopt;
    Group found{0, 0};
    for (const int32_t size : segments->first(group + 1)) {
      found.start += found.size;
      found.size = static_cast<uint32_t>(size);
      if (size < 0 || found.size > total - found.start) return std::nullopt;
    }
    return found;
  }
};

inline bool areEqual(const Range* a, const Range* b) {
  return a != nullptr && b != nullptr && std::ranges::equal(a->words(), b->words());
}

}  // namespace pdlvm::vm
