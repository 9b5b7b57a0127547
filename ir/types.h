#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "ir/node.h"

namespace pdlvm::ir {

class Context;

/// An interned type. Equal types are the same pointer.
class Type : public Handle {
 public:
  using Handle::Handle;
  static bool classof(NodeKind kind) { return kind <= NodeKind::kOpaqueType; }
};

enum class Signedness : uint8_t { kSignless, kSigned, kUnsigned };

class IntegerType : public ViewOf<Type, NodeKind::kIntegerType> {
 public:
  using ViewOf::ViewOf;
  static IntegerType get(Context& context, uint32_t width,
                         Signedness signedness = Signedness::kSignless);
  uint32_t getWidth() const;
  Signedness getSignedness() const;
};

class IndexType : public ViewOf<Type, NodeKind::kIndexType> {
 public:
  using ViewOf::ViewOf;
  static IndexType get(Context& context);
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
  std::span<const Type> getInputs() const;
  std::span<const Type> getResults() const;
};

/// A type of any dialect but builtin, held as text.
class OpaqueType : public ViewOf<Type, NodeKind::kOpaqueType> {
 public:
  using ViewOf::ViewOf;
  /// `!pdl.range<value>` has the dialect `pdl` and the body `range<value>`.
  static OpaqueType get(Context& context, std::string_view dialect, std::string_view body);
  std::string_view getDialect() const;
  std::string_view getBody() const;
};

}  // namespace pdlvm::ir
