#pragma once

#include <algorithm>

#include "pdlvm/engine/builtins/builtin.h"

namespace pdlvm::builtins {

/// Locations, which a pattern holds as attributes.
template <Host H>
class LocationFunctions {
  using Attribute = H::Attribute;
  using Operation = H::Operation;

  static Attribute opLocation(Call<H> call, Operation op) {
    return H::locationOf(call.context(), op);
  }
  static Attribute valueLocation(Call<H> call, H::Value value) {
    return H::locationOf(call.context(), value);
  }
  static Attribute defaultLocation(Call<H> call) { return H::defaultLocation(call.host()); }

  static Attribute fuseWith(Call<H> call, Attribute locations, Attribute metadata) {
    const auto parts = H::asArray(locations);
    if (!parts || !std::ranges::all_of(*parts, H::isLocation)) return {};
    return call.charge(H::fuseLocations(call.context(), *parts, metadata),
                       parts->size() * sizeof(Attribute));
  }
  static Attribute fuse(Call<H> call, Attribute locations) { return fuseWith(call, locations, {}); }

  static bool setLocation(Call<H> call, Operation op, Attribute location) {
    if (!H::isLocation(location)) return false;
    H::setLocation(call.rewriter(), op, location);
    return true;
  }

 public:
  static constexpr Builtin kAll[] = {
      constraint<opLocation>("OpLocation"),        constraint<valueLocation>("ValueLocation"),
      rewrite<defaultLocation>("DefaultLocation"), constraint<fuse>("FuseLocations"),
      constraint<fuseWith>("FuseLocationsWith"),   rewrite<setLocation>("SetLocation"),
  };
};

}  // namespace pdlvm::builtins
