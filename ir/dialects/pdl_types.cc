#include "pdlvm/ir/dialects/pdl_types.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace pdlvm::ir {
namespace {

/// In the order of `PdlType`.
constexpr std::array<std::string_view, 8> kBodies = {
    "attribute",        "operation",        "type",        "value",
    "range<attribute>", "range<operation>", "range<type>", "range<value>"};

}  // namespace

Type getPdlType(Context& context, PdlType type) {
  return OpaqueType::get(context, "pdl", kBodies[static_cast<size_t>(type)]);
}

std::optional<PdlType> asPdlType(Type type) {
  const auto opaque = type.dynCast<OpaqueType>();
  if (!opaque || opaque.getDialect() != "pdl") return std::nullopt;
  const auto* found = std::ranges::find(kBodies, opaque.getBody());
  if (found == kBodies.end()) return std::nullopt;
  return static_cast<PdlType>(found - kBodies.begin());
}

}  // namespace pdlvm::ir
