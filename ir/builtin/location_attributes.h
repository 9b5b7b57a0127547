#pragma once

#include <cstdint>
#include <span>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/location.h"

namespace pdlvm::ir {

class UnknownLoc : public ViewOf<LocationAttr, NodeKind::kUnknownLoc> {
 public:
  using ViewOf::ViewOf;
  static UnknownLoc get(Context& context);
};

/// `"file":1:2`, or a range such as `"file":1:2 to 3:4`.
class FileLineColLoc : public ViewOf<LocationAttr, NodeKind::kFileLineColLoc> {
 public:
  /// A point ends where it starts.
  struct Range {
    uint32_t line;
    uint32_t column;
    uint32_t endLine = line;
    uint32_t endColumn = column;
  };

  using ViewOf::ViewOf;
  static FileLineColLoc get(Context& context, StringAttr file, const Range& range);
  StringAttr getFilename() const { return node()->children<StringAttr>().front(); }
  const Range& getRange() const { return node()->payload<Range>().front(); }
};

/// `"name"(child)`.
class NameLoc : public ViewOf<LocationAttr, NodeKind::kNameLoc> {
 public:
  using ViewOf::ViewOf;
  /// A null `child` stands for the unknown location.
  static NameLoc get(Context& context, StringAttr name, LocationAttr child = {});
  StringAttr getName() const { return node()->children<StringAttr>()[0]; }
  LocationAttr getChildLoc() const { return node()->children<LocationAttr>()[1]; }
};

/// `callsite(callee at caller)`.
class CallSiteLoc : public ViewOf<LocationAttr, NodeKind::kCallSiteLoc> {
 public:
  using ViewOf::ViewOf;
  static CallSiteLoc get(Context& context, LocationAttr callee, LocationAttr caller);
  LocationAttr getCallee() const { return node()->children<LocationAttr>()[0]; }
  LocationAttr getCaller() const { return node()->children<LocationAttr>()[1]; }
};

/// `fused<metadata>[first, second]`.
class FusedLoc : public ViewOf<LocationAttr, NodeKind::kFusedLoc> {
 public:
  using ViewOf::ViewOf;
  /// Flattens fusions with the same metadata, and drops repeated and unknown parts. Without
  /// metadata, a fusion of one part is that part, and one of none is the unknown location.
  static LocationAttr get(Context& context, std::span<const LocationAttr> parts,
                          Attribute metadata = {});
  /// May be null.
  Attribute getMetadata() const { return node()->children<Attribute>().front(); }
  std::span<const LocationAttr> getLocations() const {
    return node()->children<LocationAttr>().subspan(1);
  }
};

}  // namespace pdlvm::ir
