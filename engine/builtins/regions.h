#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "pdlvm/engine/builtins/bodies.h"

namespace pdlvm::builtins {

/// Moving, copying and inlining regions.
template <Host H>
class RegionFunctions {
  using Attribute = H::Attribute;
  using Operation = H::Operation;
  using Region = RegionRef<H>;
  using Value = H::Value;
  using VmHost = H::VmHost;

  static bool isWithin(Region inner, Region outer) {
    while (inner.op != outer.op && H::parentOp(inner.op)) {
      inner = {H::parentOp(inner.op), H::regionNumber(inner.op)};
    }
    return inner == outer;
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
    const std::optional<Region> source = readRegion<H>(from, fromIndex);
    const std::optional<Region> target = readRegion<H>(to, toIndex);
    if (!source || !target || isWithin(*target, *source)) return false;
    if (from != to && !H::isRegionEmpty(from, source->index)) {
      settleAfterRewrite(call, from, source->index);
    }
    H::moveRegion(call.rewriter(), *source, *target);
    return true;
  }

  static bool copy(Call<H> call, Region source, Region target) {
    if (isWithin(target, source)) return false;
    if (!H::isRegionEmpty(source.op, source.index)) H::cloneRegion(call.rewriter(), source, target);
    return true;
  }

  static bool cloneRegion(Call<H> call, Operation from, Attribute fromIndex, Operation to,
                          Attribute toIndex) {
    const std::optional<Region> source = readRegion<H>(from, fromIndex);
    const std::optional<Region> target = readRegion<H>(to, toIndex);
    return source && target && copy(call, *source, *target);
  }

  static bool cloneRegions(Call<H> call, Operation from, Operation to) {
    if (H::numRegions(from) != H::numRegions(to)) return false;
    for (uint32_t i = 0; i < H::numRegions(from); ++i) {
      if (!copy(call, {from, i}, {to, i})) return false;
    }
    return true;
  }

  /// Whether the region is one block that can take `count` arguments, and go where new operations
  /// do.
  static bool canInline(Call<H> call, Region region, size_t count) {
    const Region place = H::insertionRegion(call.rewriter());
    if (!place.op || isWithin(place, region) || !H::hasOneBlock(region)) return false;
    const Operation last = H::lastOp(region);
    return last && H::numSuccessors(last) == 0 && H::numArguments(region) == count;
  }

  /// Gives the operands of the terminator, which it erases.
  static List<Value> moveOut(Call<H> call, Region region, List<Value> arguments) {
    const Operation last = H::lastOp(region);
    // A conversion replaces the block's arguments only later.
    std::unordered_map<vm::Word, Value> given;
    for (uint32_t i = 0; i < arguments.size(); ++i) {
      given.emplace(vm::toWord(H::argument(region, i)), arguments[i]);
    }
    const auto yielded = List<Value>::make(call.arena(), H::numOperands(last), [&](uint32_t i) {
      const auto found = given.find(vm::toWord(H::operand(last, i)));
      return found != given.end() ? found->second : H::operand(last, i);
    });
    settleAfterRewrite(call, region.op, region.index);
    H::inlineBlock(call.rewriter(), region, arguments.toVector());
    if (const Status erased = call.host().erase(last); !erased.ok()) {
      call.fail(erased.error().message);
    }
    return yielded;
  }

  template <bool AsCopy>
  static List<Value> inlineRegion(Call<H> call, Operation op, Attribute index,
                                  List<Value> arguments) {
    const std::optional<Region> region = readRegion<H>(op, index);
    if (!region) return {};
    // The missing `else` of an `scf.if` does nothing, but a function with no body does.
    if (H::isRegionEmpty(op, region->index)) {
      return arguments.size() == 0 && !H::isIsolated(op) ? arguments : List<Value>();
    }
    if (!canInline(call, *region, arguments.size())) return {};
    if (!AsCopy) return moveOut(call, *region, arguments);
    return List<Value>::copy(call.arena(),
                             H::inlineCopy(call.rewriter(), *region, arguments.toVector()));
  }

 public:
  static constexpr Builtin kAll[] = {
      rewrite<moveRegion>("MoveRegion"),         rewrite<cloneRegion>("CloneRegion"),
      rewrite<cloneRegions>("CloneRegions"),     rewrite<inlineRegion<false>>("Inline"),
      rewrite<inlineRegion<true>>("InlineCopy"),
  };
};

}  // namespace pdlvm::builtins
