#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/types.h"

namespace pdlvm::ir {

/// A size, stride or offset that is written `?`.
inline constexpr int64_t kDynamic = std::numeric_limits<int64_t>::min();

/// A vector, tensor or memref.
class ShapedType : public Type {
 public:
  using Type::Type;
  static bool classof(NodeKind kind) {
    return kind >= NodeKind::kVectorType && kind <= NodeKind::kUnrankedMemRefType;
  }

  Type getElementType() const { return node()->children<Type>().front(); }
  bool hasRank() const {
    return kind() != NodeKind::kUnrankedTensorType && kind() != NodeKind::kUnrankedMemRefType;
  }
  /// Empty if there is no rank.
  std::span<const int64_t> getShape() const;
  size_t getRank() const { return getShape().size(); }
  bool hasStaticShape() const;
  /// Nothing unless the shape is static and the product fits.
  std::optional<int64_t> getNumElements() const;

  /// The same type with another element type.
  ShapedType clone(Context& context, Type elementType) const;
};

class VectorType : public ViewOf<ShapedType, NodeKind::kVectorType> {
 public:
  using ViewOf::ViewOf;
  /// `scalableDims` lists the positions of the dimensions that are written `[4]`.
  static VectorType get(Context& context, std::span<const int64_t> shape, Type elementType,
                        std::span<const size_t> scalableDims = {});
  static bool isValidElementType(Type type);
  bool isScalableDim(size_t dim) const { return node()->payload<int64_t>()[getRank() + dim] != 0; }
};

class RankedTensorType : public ViewOf<ShapedType, NodeKind::kRankedTensorType> {
 public:
  using ViewOf::ViewOf;
  static RankedTensorType get(Context& context, std::span<const int64_t> shape, Type elementType,
                              Attribute encoding = {});
  static bool isValidElementType(Type type);
  /// May be null.
  Attribute getEncoding() const { return node()->children<Attribute>()[1]; }
};

class UnrankedTensorType : public ViewOf<ShapedType, NodeKind::kUnrankedTensorType> {
 public:
  using ViewOf::ViewOf;
  static UnrankedTensorType get(Context& context, Type elementType);
};

class MemRefType : public ViewOf<ShapedType, NodeKind::kMemRefType> {
 public:
  using ViewOf::ViewOf;
  static MemRefType get(Context& context, std::span<const int64_t> shape, Type elementType,
                        Attribute layout = {}, Attribute memorySpace = {});
  static bool isValidElementType(Type type);
  /// Null for the default space, which is also what the integer 0 means.
  Attribute getMemorySpace() const { return node()->children<Attribute>()[1]; }
  /// Null for the identity map.
  Attribute getLayout() const { return node()->children<Attribute>()[2]; }
};

class UnrankedMemRefType : public ViewOf<ShapedType, NodeKind::kUnrankedMemRefType> {
 public:
  using ViewOf::ViewOf;
  static UnrankedMemRefType get(Context& context, Type elementType, Attribute memorySpace = {});
  /// Null for the default space, which is also what the integer 0 means.
  Attribute getMemorySpace() const { return node()->children<Attribute>()[1]; }
};

/// The element type of a shaped type; any other type is its own.
inline Type getElementTypeOrSelf(Type type) {
  return type.isa<ShapedType>() ? type.cast<ShapedType>().getElementType() : type;
}

}  // namespace pdlvm::ir
