#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/builtin/shaped_types.h"

namespace pdlvm::ir {

/// An attribute that gives each element of a shaped type a value.
class ElementsAttr : public Attribute {
 public:
  using Attribute::Attribute;
  static bool classof(NodeKind kind) {
    return kind >= NodeKind::kDenseElementsAttr && kind <= NodeKind::kSparseElementsAttr;
  }
  ShapedType getShapedType() const { return getType().cast<ShapedType>(); }
  Type getElementType() const { return getShapedType().getElementType(); }
};

/// `dense<[1, 2]>`, of integers, floats or complex numbers. Equal elements are stored once.
class DenseElementsAttr : public ViewOf<ElementsAttr, NodeKind::kDenseElementsAttr> {
 public:
  using ViewOf::ViewOf;
  /// `data` holds one element or all of them, in row-major order, as `storageSize` describes.
  static DenseElementsAttr get(Context& context, ShapedType type, std::span<const std::byte> data);
  /// `values` holds one element or all of them: integers or floats of the element type.
  static DenseElementsAttr get(Context& context, ShapedType type,
                               std::span<const Attribute> values);

  /// One element if `isSplat`, or else all of them.
  std::span<const std::byte> getRawData() const { return node()->payload<std::byte>(); }
  bool isSplat() const { return getRawData().size() == storageSize(getElementType()); }
  /// An IntegerAttr or a FloatAttr; for a complex number, an ArrayAttr of two.
  Attribute getValue(Context& context, size_t index) const;
};

/// `dense<["a", "b"]>`, for any other element type. Equal elements are stored once.
class DenseStringElementsAttr : public ViewOf<ElementsAttr, NodeKind::kDenseStringElementsAttr> {
 public:
  using ViewOf::ViewOf;
  /// `values` holds one element or all of them.
  static DenseStringElementsAttr get(Context& context, ShapedType type,
                                     std::span<const StringAttr> values);
  /// One element if `isSplat`, or else all of them.
  std::span<const StringAttr> getValues() const { return node()->children<StringAttr>(); }
  bool isSplat() const { return getValues().size() == 1; }
};

/// `dense_resource<key>`. The data is in the file's metadata.
class DenseResourceElementsAttr
    : public ViewOf<ElementsAttr, NodeKind::kDenseResourceElementsAttr> {
 public:
  using ViewOf::ViewOf;
  static DenseResourceElementsAttr get(Context& context, ShapedType type, std::string_view key);
  std::string_view getKey() const { return node()->text(); }
};

/// `sparse<[[0, 1]], [5]>`: the elements that are not zero, and where they are.
class SparseElementsAttr : public ViewOf<ElementsAttr, NodeKind::kSparseElementsAttr> {
 public:
  using ViewOf::ViewOf;
  static SparseElementsAttr get(Context& context, ShapedType type, DenseElementsAttr indices,
                                ElementsAttr values);
  /// Of `i64`, with a row for each value.
  DenseElementsAttr getIndices() const { return node()->children<DenseElementsAttr>()[0]; }
  /// Dense numbers or strings, in one dimension.
  ElementsAttr getValues() const { return node()->children<ElementsAttr>()[1]; }
};

}  // namespace pdlvm::ir
