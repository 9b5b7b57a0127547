#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "pdlvm/ir/storage/node.h"
#include "pdlvm/support/float_format.h"

namespace pdlvm::ir {

using pdlvm::FloatBits;
using pdlvm::FloatFormat;
using pdlvm::FloatKind;

class Context;

/// An interned type. Equal types are the same pointer.
class Type : public Handle {
 public:
  using Handle::Handle;
  static bool classof(NodeKind kind) { return kind <= NodeKind::kOpaqueType; }

  bool isSignlessInteger() const;
  bool isSignlessInteger(uint32_t width) const;
  bool isIntOrIndex() const;
  bool isIntOrIndexOrFloat() const;
  /// The width of an integer or float type; 64 for `index`, as its constants have.
  uint32_t getBitWidth() const;
};

enum class Signedness : uint8_t { kSignless, kSigned, kUnsigned };

class IntegerType : public ViewOf<Type, NodeKind::kIntegerType> {
 public:
  using ViewOf::ViewOf;
  static constexpr uint32_t kMaxWidth = (1U << 24U) - 1;

  static IntegerType get(Context& context, uint32_t width,
                         Signedness signedness = Signedness::kSignless);
  uint32_t getWidth() const { return node()->payload<uint32_t>()[0]; }
  Signedness getSignedness() const {
    return static_cast<Signedness>(node()->payload<uint32_t>()[1]);
  }
};

class IndexType : public ViewOf<Type, NodeKind::kIndexType> {
 public:
  using ViewOf::ViewOf;
  static IndexType get(Context& context);
};

class FloatType : public ViewOf<Type, NodeKind::kFloatType> {
 public:
  using ViewOf::ViewOf;
  static FloatType get(Context& context, FloatKind kind);
  FloatKind getFloatKind() const { return node()->payload<FloatKind>().front(); }
  const FloatFormat& getFormat() const { return FloatFormat::of(getFloatKind()); }
  uint32_t getWidth() const { return static_cast<uint32_t>(getFormat().width); }
};

class NoneType : public ViewOf<Type, NodeKind::kNoneType> {
 public:
  using ViewOf::ViewOf;
  static NoneType get(Context& context);
};

class FunctionType : public ViewOf<Type, NodeKind::kFunctionType> {
 public:
  using ViewOf::ViewOf;
  static FunctionType get(Context& context, std::span<const Type> inputs,
                          std::span<const Type> results);
  std::span<const Type> getInputs() const { return node()->children<Type>().first(numInputs()); }
  std::span<const Type> getResults() const { return node()->children<Type>().subspan(numInputs()); }

 private:
  size_t numInputs() const { return node()->payload<size_t>().front(); }
};

class TupleType : public ViewOf<Type, NodeKind::kTupleType> {
 public:
  using ViewOf::ViewOf;
  static TupleType get(Context& context, std::span<const Type> types);
  std::span<const Type> getTypes() const { return node()->children<Type>(); }
};

class ComplexType : public ViewOf<Type, NodeKind::kComplexType> {
 public:
  using ViewOf::ViewOf;
  static ComplexType get(Context& context, Type elementType);
  Type getElementType() const { return node()->children<Type>().front(); }
};

/// A type of any dialect but builtin, held as text.
class OpaqueType : public ViewOf<Type, NodeKind::kOpaqueType> {
 public:
  using ViewOf::ViewOf;
  /// `!pdl.range<value>` has the dialect `pdl` and the body `range<value>`. The body is
  /// stored with `canonicalSpacing`.
  static OpaqueType get(Context& context, std::string_view dialect, std::string_view body);
  std::string_view getDialect() const;
  /// As for an OpaqueAttr, it leaves out what is large.
  std::string_view getBody() const;
};

}  // namespace pdlvm::ir
