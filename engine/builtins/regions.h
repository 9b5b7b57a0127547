#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "pdlvm/engine/builtins/number_attributes.h"

namespace pdlvm::builtins {

/// Moving regions.
template <Host H>
class RegionFunctions {
  using Attribute = H::Attribute;
  using Operation = H::Operation;
  using VmHost = H::VmHost;

  static bool isInside(Operation op, Operation holder, uint32_t region) {
    while (op && H::parentOp(op) != holder) op = H::parentOp(op);
    return op && H::regionNumber(op) == region;
  }

  /// All that uses `op`, directly or not, users first, and then `op`. Nothing if one must stay.
  static std::optional<std::vector<Operation>> findDeadCode(VmHost& host, Operation op) {
    std::vector<Operation> dead;
    std::unordered_set<Operation> seen;
    // The flag says that the operation's users have been listed.
    std::vector<std::pair<Operation, bool>> pending = {{op, false}};
    while (!pending.empty()) {
      const auto [next, isReady] = pending.back();
      pending.pop_back();
      if (isReady) dead.push_back(next);
      if (isReady || H::isRemoved(host, next) || !seen.insert(next).second) continue;
      if (next != op && !H::isRemovable(next)) return std::nullopt;
      pending.emplace_back(next, true);
      for (uint32_t i = 0; i < H::numResults(next); ++i) {
        H::forEachUser(H::result(next, i),
                       [&](Operation user) { pending.emplace_back(user, false); });
      }
    }
    return dead;
  }

  /// Without its body, an operation means something else. So it goes if it is dead, whatever the
  /// driver, and is an error if it is not.
  static Status settle(VmHost& host, Operation op, uint32_t region, bool wasRemovable) {
    if (H::isRemoved(host, op) || !H::isRegionEmpty(op, region)) return {};
    const auto dead = wasRemovable ? findDeadCode(host, op) : std::nullopt;
    if (!dead) {
      return Diagnostic("moves a region out of '" +
                        std::string(H::asName(H::nameAsString(op)).getValue()) +
                        "', which stays alive without it; erase or replace that operation too, or "
                        "require `HasOneUse` of its results");
    }
    for (const Operation each : *dead) {
      if (!H::isRemoved(host, each)) PDLVM_TRY(host.erase(each));
    }
    return {};
  }

  static void settleAfterRewrite(Call<H> call, Operation op, uint32_t region) {
    vm::HookState& state = call.state();
    // A host may look into the body for its effects, so it is asked only while all is there.
    const bool isWhole =
        std::ranges::count(state.followUps, vm::toWord(op), &vm::FollowUp::op) == 0;
    const bool isRemovable = isWhole && vm::toWord(op) != state.root && H::isRemovable(op);
    state.followUps.push_back({vm::toWord(op), [&host = call.host(), op, region, isRemovable] {
                                 return settle(host, op, region, isRemovable);
                               }});
  }

  static bool moveRegion(Call<H> call, Operation from, Attribute fromIndex, Operation to,
                         Attribute toIndex) {
    const std::optional<uint32_t> source = Numbers<H>::readIndex(fromIndex, H::numRegions(from));
    const std::optional<uint32_t> target = Numbers<H>::readIndex(toIndex, H::numRegions(to));
    if (!source || !target || (from == to && source == target) || isInside(to, from, *source)) {
      return false;
    }
    if (from != to && !H::isRegionEmpty(from, *source)) settleAfterRewrite(call, from, *source);
    H::moveRegion(call.rewriter(), from, *source, to, *target);
    return true;
  }

 public:
  static constexpr Builtin kAll[] = {rewrite<moveRegion>("MoveRegion")};
};

}  // namespace pdlvm::builtins
