#pragma once

#include <cstdint>
#include <span>

#include "ir/attributes.h"
#include "support/diagnostic.h"

namespace pdlvm::ir {

/// A location as an interned attribute: `loc(...)`.
class LocationAttr : public Attribute {
 public:
  using Attribute::Attribute;
  static bool classof(NodeKind kind) {
    return kind >= NodeKind::kUnknownLoc && kind <= NodeKind::kFusedLoc;
  }
};

/// Where an operation or a block argument came from, in one word.
///
/// Nearly every location is made once and never read, so the two common kinds skip interning:
/// a position in a file is packed into the word, and a fusion only lists its parts. `resolve`
/// gives the attribute that MLIR would hold.
class Location {
 public:
  /// The unknown location.
  Location() = default;
  Location(LocationAttr attribute) : bits_(reinterpret_cast<uintptr_t>(attribute.node())) {}

  /// `file` comes from `Context::getFileId`.
  static Location inFile(Context& context, uint32_t file, uint32_t line, uint32_t column);

  /// Takes time linear in `parts.size()`, however much those have been fused before.
  static Location fuse(Context& context, std::span<const Location> parts);

  LocationAttr resolve(Context& context) const;

  /// The first position in a file that the location mentions, if any.
  SourcePosition getPosition(Context& context) const;

 private:
  uint64_t bits_ = 0;
};

}  // namespace pdlvm::ir
