#pragma once

#include <mlir/IR/PatternMatch.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "pdlvm/bytecode/kind.h"
#include "pdlvm/support/result.h"

/// How MLIR's types in a hook's signature map to the VM's registers. Users compile this, so it is
/// C++17 and keeps the VM's headers out.

namespace pdlvm::vm {
struct HookCall;
}  // namespace pdlvm::vm

namespace pdlvm::mlir_hooks {

using bytecode::Kind;

/// One call of a hook. It gives the arguments in order, and takes the results in order.
class Call {
 public:
  explicit Call(const vm::HookCall& call) : call_(call) {}

  mlir::PatternRewriter& rewriter() const;

  /// A list is valid until the hook returns.
  void read(mlir::Operation*& op);
  void read(mlir::Value& value);
  void read(mlir::Type& type);
  void read(mlir::Attribute& attribute);
  void read(llvm::ArrayRef<mlir::Value>& values);
  void read(llvm::ArrayRef<mlir::Type>& types);

  void write(mlir::Operation* op);
  void write(mlir::Value value);
  void write(mlir::Type type);
  void write(mlir::Attribute attribute);
  void write(llvm::ArrayRef<mlir::Value> values);
  void write(llvm::ArrayRef<mlir::Type> types);

  /// Makes the call an error of the pattern. Returns false.
  bool stop(std::string_view message) const;

 private:
  const vm::HookCall& call_;
  size_t numRead_ = 0;
  size_t numWritten_ = 0;
};

/// A hook with its C++ types erased.
struct Function {
  std::vector<Kind> arguments;
  std::vector<Kind> results;
  std::function<bool(Call&)> call;
};

/// Gives `kKind`, and `read` for a parameter or `write` for a result. `read` may refuse, and then
/// the hook fails without being called.
template <class T, class Enable = void>
struct HookType;

/// `T` is the handle `Base`, or a class or an interface that some of those can be cast to.
template <class T, class Base, Kind K>
struct HandleType {
  static constexpr Kind kKind = K;

  static std::optional<T> read(Call& call) {
    Base base{};
    call.read(base);
    if constexpr (std::is_same_v<T, Base>) {
      return base;
    } else {
      return llvm::isa<T>(base) ? std::optional<T>(llvm::cast<T>(base)) : std::nullopt;
    }
  }
  static void write(T handle, Call& call) {
    const Base base = handle;
    call.write(base);
  }
};

template <class T, class Base>
using IfDerived = std::enable_if_t<std::is_base_of_v<Base, T>>;

template <>
struct HookType<mlir::Operation*>
    : HandleType<mlir::Operation*, mlir::Operation*, Kind::kOperation> {};
template <class T>
struct HookType<T, IfDerived<T, mlir::OpState>>
    : HandleType<T, mlir::Operation*, Kind::kOperation> {};
template <class T>
struct HookType<T, IfDerived<T, mlir::Value>> : HandleType<T, mlir::Value, Kind::kValue> {};
template <class T>
struct HookType<T, IfDerived<T, mlir::Type>> : HandleType<T, mlir::Type, Kind::kType> {};
template <class T>
struct HookType<T, IfDerived<T, mlir::Attribute>>
    : HandleType<T, mlir::Attribute, Kind::kAttribute> {};

/// A string attribute.
template <>
struct HookType<llvm::StringRef> {
  static constexpr Kind kKind = Kind::kAttribute;

  static std::optional<llvm::StringRef> read(Call& call) {
    const std::optional<mlir::StringAttr> text = HookType<mlir::StringAttr>::read(call);
    return text ? std::optional(text->getValue()) : std::nullopt;
  }
  static void write(llvm::StringRef text, Call& call) {
    HookType<mlir::Attribute>::write(call.rewriter().getStringAttr(text), call);
  }
};
template <>
struct HookType<std::string> : HookType<llvm::StringRef> {};

/// `T` is a list of `Element`s.
template <class T, class Element>
struct RangeType {
  static constexpr Kind kKind = bytecode::rangeOf(HookType<Element>::kKind);

  static std::optional<T> read(Call& call) {
    llvm::ArrayRef<Element> elements;
    call.read(elements);
    return T(elements);
  }
  static void write(const T& list, Call& call) {
    const llvm::SmallVector<Element> elements(list.begin(), list.end());
    call.write(llvm::ArrayRef<Element>(elements));
  }
};

template <class T, class Element>
using IfListOf = std::enable_if_t<
    std::is_base_of_v<Element, std::decay_t<decltype(*std::declval<const T&>().begin())>> &&
    !std::is_convertible_v<T, mlir::Attribute> && !std::is_convertible_v<T, mlir::Type>>;

template <class T>
struct HookType<T, IfListOf<T, mlir::Value>> : RangeType<T, mlir::Value> {};
template <class T>
struct HookType<T, IfListOf<T, mlir::Type>> : RangeType<T, mlir::Type> {};

/// `describe` appends the kinds of a hook's results. `write` passes them on, and says whether the
/// hook succeeded.
template <class R>
struct HookReturn {
  static void describe(std::vector<Kind>& kinds) { kinds.push_back(HookType<R>::kKind); }
  static bool write(const R& result, Call& call) {
    HookType<R>::write(result, call);
    return true;
  }
};

template <>
struct HookReturn<void> {
  static void describe(std::vector<Kind>& /*kinds*/) {}
};
template <>
struct HookReturn<bool> : HookReturn<void> {
  static bool write(bool succeeded, Call& /*call*/) { return succeeded; }
};
template <>
struct HookReturn<mlir::LogicalResult> : HookReturn<void> {
  static bool write(mlir::LogicalResult result, Call& /*call*/) { return result.succeeded(); }
};

template <class R>
struct HookReturn<mlir::FailureOr<R>> {
  static void describe(std::vector<Kind>& kinds) { HookReturn<R>::describe(kinds); }
  static bool write(const mlir::FailureOr<R>& result, Call& call) {
    return mlir::succeeded(result) && HookReturn<R>::write(*result, call);
  }
};

/// An error stops the run.
template <class R>
struct HookReturn<Result<R>> {
  static void describe(std::vector<Kind>& kinds) { HookReturn<R>::describe(kinds); }
  static bool write(const Result<R>& result, Call& call) {
    return result.ok() ? HookReturn<R>::write(*result, call) : call.stop(result.error().message);
  }
};

template <class... Rs>
struct HookReturn<std::tuple<Rs...>> {
  static void describe(std::vector<Kind>& kinds) { (HookReturn<Rs>::describe(kinds), ...); }
  static bool write(const std::tuple<Rs...>& results, Call& call) {
    return std::apply([&](const Rs&... each) { return (HookReturn<Rs>::write(each, call) && ...); },
                      results);
  }
};

template <class A, class B>
struct HookReturn<std::pair<A, B>> : HookReturn<std::tuple<A, B>> {};

template <class R, class... Params, class Callable>
bool invoke(const Callable& callable, Call& call) {
  const auto callWith = [&](std::optional<Params>... each) {
    if (!(each.has_value() && ...)) return false;
    if constexpr (std::is_void_v<R>) {
      callable(call.rewriter(), *each...);
      return true;
    } else {
      return HookReturn<R>::write(callable(call.rewriter(), *each...), call);
    }
  };
  // The braces have the arguments read from left to right.
  return std::apply(callWith,
                    std::tuple<std::optional<Params>...>{HookType<Params>::read(call)...});
}

template <class Callable, class R, class Rewriter, class... Params>
Function adapt(Callable callable, std::function<R(Rewriter&, Params...)>* /*signature*/) {
  static_assert(std::is_base_of_v<Rewriter, mlir::PatternRewriter>,
                "a hook takes mlir::PatternRewriter& first");
  Function function;
  function.arguments = {HookType<std::decay_t<Params>>::kKind...};
  HookReturn<R>::describe(function.results);
  function.call = [callable = std::move(callable)](Call& call) {
    return mlir_hooks::invoke<R, std::decay_t<Params>...>(callable, call);
  };
  return function;
}

}  // namespace pdlvm::mlir_hooks
