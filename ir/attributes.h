#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "pdlvm/ir/storage/node.h"
#include "pdlvm/ir/types.h"
#include "pdlvm/support/float_format.h"

namespace pdlvm {
class WideInt;
}  // namespace pdlvm

namespace pdlvm::ir {

/// An interned attribute. Equal attributes are the same pointer, however they were spelt.
class Attribute : public Handle {
 public:
  using Handle::Handle;
  static bool classof(NodeKind kind) {
    return kind >= NodeKind::kUnitAttr && kind <= NodeKind::kFusedLoc;
  }
  /// Null unless the attribute is one that MLIR calls a TypedAttr.
  Type getType() const { return Type(node()->type()); }
};

class UnitAttr : public ViewOf<Attribute, NodeKind::kUnitAttr> {
 public:
  using ViewOf::ViewOf;
  static UnitAttr get(Context& context);
};

/// An integer of any width. Booleans are integers of type `i1`.
class IntegerAttr : public ViewOf<Attribute, NodeKind::kIntegerAttr> {
 public:
  using ViewOf::ViewOf;
  /// Truncates or sign-extends `value` to the width of `type`, an integer or index type.
  static IntegerAttr get(Context& context, Type type, int64_t value);
  static IntegerAttr get(Context& context, Type type, WideInt value);
  static IntegerAttr getBool(Context& context, bool value);

  /// The low 64 bits, sign-extended from the type's width.
  int64_t getInt() const { return static_cast<int64_t>(getWords().front()); }
  /// The low 64 bits, zero-extended from the type's width.
  uint64_t getUInt() const;
  /// The bits read as a signed number, in the form of `WideInt::getWords`.
  std::span<const uint64_t> getWords() const { return node()->payload<uint64_t>(); }
};

/// A float of any type. Two are equal when their bits are, so `0.0` is not `-0.0`.
class FloatAttr : public ViewOf<Attribute, NodeKind::kFloatAttr> {
 public:
  using ViewOf::ViewOf;
  /// Rounds `value` to `type`, a float type.
  static FloatAttr get(Context& context, Type type, double value);
  static FloatAttr getFromBits(Context& context, Type type, FloatBits bits);
  FloatBits getBits() const { return node()->payload<FloatBits>().front(); }
  double getValueAsDouble() const;
};

/// A string of bytes. Those of type `none` are also the names of attributes and symbols.
class StringAttr : public ViewOf<Attribute, NodeKind::kStringAttr> {
 public:
  using ViewOf::ViewOf;
  static StringAttr get(Context& context, std::string_view value, Type type = {});
  std::string_view getValue() const { return node()->text(); }
};

class TypeAttr : public ViewOf<Attribute, NodeKind::kTypeAttr> {
 public:
  using ViewOf::ViewOf;
  static TypeAttr get(Context& context, Type value);
  Type getValue() const { return node()->children<Type>().front(); }
};

class ArrayAttr : public ViewOf<Attribute, NodeKind::kArrayAttr> {
 public:
  using ViewOf::ViewOf;
  static ArrayAttr get(Context& context, std::span<const Attribute> elements);
  std::span<const Attribute> getValue() const { return node()->children<Attribute>(); }
};

struct NamedAttribute {
  StringAttr name;
  Attribute value;
};

/// Attributes sorted by name. A null dictionary reads as an empty one.
class DictionaryAttr : public ViewOf<Attribute, NodeKind::kDictionaryAttr> {
 public:
  using ViewOf::ViewOf;
  /// `entries` may come in any order. Of two with one name, the later wins.
  static DictionaryAttr get(Context& context, std::span<const NamedAttribute> entries);

  std::span<const NamedAttribute> getValue() const {
    return *this ? node()->children<NamedAttribute>() : std::span<const NamedAttribute>();
  }
  Attribute lookup(StringAttr name) const {
    for (const NamedAttribute& entry : getValue()) {
      if (entry.name == name) return entry.value;
    }
    return {};
  }
  Attribute lookup(std::string_view name) const;
};

/// `@root::@nested::@leaf`.
class SymbolRefAttr : public ViewOf<Attribute, NodeKind::kSymbolRefAttr> {
 public:
  using ViewOf::ViewOf;
  static SymbolRefAttr get(Context& context, std::span<const StringAttr> path);
  /// Outermost first; never empty.
  std::span<const StringAttr> getPath() const { return node()->children<StringAttr>(); }
};

/// `array<i32: 1, 2>`.
class DenseArrayAttr : public ViewOf<Attribute, NodeKind::kDenseArrayAttr> {
 public:
  using ViewOf::ViewOf;
  /// `data` holds the elements in little-endian order, `storageSize(elementType)` bytes each.
  static DenseArrayAttr get(Context& context, Type elementType, std::span<const std::byte> data);
  static DenseArrayAttr getI64(Context& context, std::span<const int64_t> values);
  static DenseArrayAttr getI32(Context& context, std::span<const int32_t> values);
  Type getElementType() const { return node()->children<Type>().front(); }
  /// Whether the element type is `i32`.
  bool isI32() const { return getElementType().isSignlessInteger(32); }
  size_t size() const;
  /// `T` must have the size of an element.
  template <class T>
  std::span<const T> getValues() const {
    return node()->payload<T>();
  }
};

/// `distinct[0]<...>`: an attribute that differs from those with another number.
class DistinctAttr : public ViewOf<Attribute, NodeKind::kDistinctAttr> {
 public:
  using ViewOf::ViewOf;
  static DistinctAttr get(Context& context, uint64_t id, Attribute referenced);
  uint64_t getId() const { return node()->payload<uint64_t>().front(); }
  Attribute getReferencedAttr() const { return node()->children<Attribute>().front(); }
};

/// An attribute of any dialect but builtin, held as text.
class OpaqueAttr : public ViewOf<Attribute, NodeKind::kOpaqueAttr> {
 public:
  using ViewOf::ViewOf;
  /// `#arith.overflow<nsw>` has the dialect `arith` and the body `overflow<nsw>`. The body is
  /// stored with `canonicalSpacing`. A null `type` stands for `none`.
  static OpaqueAttr get(Context& context, std::string_view dialect, std::string_view body,
                        Type type = {});
  std::string_view getDialect() const { return node()->children<StringAttr>().front().getValue(); }
  /// Where it holds a type or an attribute of a dialect whose own body has 256 bytes or more, it
  /// has only that one's sigil and a NUL. `toString` writes those out.
  std::string_view getBody() const { return node()->text(); }
};

/// The bytes that one element takes in a dense array or in dense elements: at least one for each
/// integer or float, whose unused high bits are zero. `type` is such a type, or a complex one.
size_t storageSize(Type type);

}  // namespace pdlvm::ir
