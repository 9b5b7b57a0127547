#include "pdlvm/ir/builtin/location_attributes.h"

#include <tsl/robin_set.h>

#include <array>
#include <vector>

#include "pdlvm/ir/storage/intern.h"

namespace pdlvm::ir {

UnknownLoc UnknownLoc::get(Context& context) { return intern<UnknownLoc>(context); }

FileLineColLoc FileLineColLoc::get(Context& context, StringAttr file, const Range& range) {
  return intern<FileLineColLoc>(context, {.children = bytesOf(file), .payload = bytesOf(range)});
}

NameLoc NameLoc::get(Context& context, StringAttr name, LocationAttr child) {
  if (!child) child = UnknownLoc::get(context);
  const std::array<Attribute, 2> children = {name, child};
  return intern<NameLoc>(context, {.children = bytesOf(children)});
}

CallSiteLoc CallSiteLoc::get(Context& context, LocationAttr callee, LocationAttr caller) {
  const std::array children = {callee, caller};
  return intern<CallSiteLoc>(context, {.children = bytesOf(children)});
}

LocationAttr FusedLoc::get(Context& context, std::span<const LocationAttr> parts,
                           Attribute metadata) {
  std::vector<Attribute> children = {metadata};
  tsl::robin_set<Attribute, HandleHash> seen;
  for (const LocationAttr part : parts) {
    if (part.isa<UnknownLoc>() || !seen.insert(part).second) continue;
    const auto fused = part.dynCast<FusedLoc>();
    if (!fused || fused.getMetadata() != metadata) {
      children.push_back(part);
      continue;
    }
    for (const LocationAttr inner : fused.getLocations()) {
      if (seen.insert(inner).second) children.push_back(inner);
    }
  }
  if (children.size() == 1) children.push_back(UnknownLoc::get(context));
  if (children.size() == 2 && !metadata) return children.back().cast<LocationAttr>();
  return intern<FusedLoc>(context, {.children = bytesOfAll(children)});
}

}  // namespace pdlvm::ir
