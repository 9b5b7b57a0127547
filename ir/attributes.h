#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "ir/node.h"
#include "ir/types.h"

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
  /// The low 64 bits, sign-extended from the type's width.
  int64_t getInt() const;
  /// The low 64 bits, zero-extended from the type's width.
  uint64_t getUInt() const;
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
  static DenseArrayAttr getI32(Context& context, std::span<const int32_t> values);
  Type getElementType() const { return node()->children<Type>().front(); }
  /// Whether the element type is `i32`.
  bool isI32() const;
  /// `T` must have the size of an element.
  template <class T>
  std::span<const T> getValues() const {
    return node()->payload<T>();
  }
};

}  // namespace pdlvm::ir
