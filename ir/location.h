#pragma once

#include <cstdint>
#include <span>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/support/diagnostic.h"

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
  static Location inFile(Context& context, uint32_t file, uint32_t line, uint32_t column) {
    if (((file >> kFileBits) | (line >> kLineBits) | (column >> kColumnBits)) != 0) [[unlikely]] {
      return inLargeFile(context, {file, line, column});
    }
    return {kPacked, ((((uint64_t{file} << kLineBits) | line) << kColumnBits) | column)
                         << kTagBits};
  }

  /// Takes time linear in `parts.size()`, however much those have been fused before.
  static Location fuse(Context& context, std::span<const Location> parts);

  /// A fusion is not looked into.
  bool isUnknown() const {
    return bits_ == 0 || (tag() == kAttribute &&
                          reinterpret_cast<const Node*>(bits_)->kind() == NodeKind::kUnknownLoc);
  }

  LocationAttr resolve(Context& context) const;

  /// The first position in a file that the location mentions, if any.
  SourcePosition getPosition(Context& context) const;

 private:
  /// The low bits of the word say what the others are.
  enum Tag : uint8_t {
    /// A LocationAttr, or null for the unknown location.
    kAttribute,
    /// The fields of a Point.
    kPacked,
    /// The address of a Point too large to pack.
    kPoint,
    /// The address of a count, which that many locations follow.
    kFusion,
  };

  struct Point {
    uint32_t file;
    uint32_t line;
    uint32_t column;
  };

  static constexpr unsigned kTagBits = 2;
  static constexpr unsigned kFileBits = 16;
  static constexpr unsigned kLineBits = 28;
  static constexpr unsigned kColumnBits = 18;

  Location(Tag tag, uint64_t rest) : bits_(rest | tag) {}
  static Location inLargeFile(Context& context, const Point& point);

  Tag tag() const { return static_cast<Tag>(bits_ % (1U << kTagBits)); }
  template <class T>
  const T* address() const;
  Point point() const;
  std::span<const Location> parts() const;
  /// The location is not a fusion.
  LocationAttr resolveLeaf(Context& context) const;

  uint64_t bits_ = 0;
};

}  // namespace pdlvm::ir
