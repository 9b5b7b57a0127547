#pragma once

#include <mlir/IR/PatternMatch.h>

#include <concepts>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "pdlvm/engine/vm/hook.h"

/// How MLIR's types in a hook's signature map to the VM's registers.

namespace pdlvm::mlir_hooks {

using bytecode::Kind;

/// The rewriter that a hook gets.
mlir::PatternRewriter& rewriterOf(const vm::HookCall& call);

/// Gives `kKind`, and `read` for a parameter or `write` for a result. `read` may refuse, and then
/// the hook fails without being called.
template <class T>
struct HookType;

/// `T` is the handle `Base`, or a class or an interface that some of those can be cast to.
template <class T, class Base, Kind K>
struct HandleType {
  static constexpr Kind kKind = K;

  static std::optional<T> read(vm::Word word, Arena& /*arena*/) {
    const auto base = vm::fromWord<Base>(word);
    if constexpr (std::same_as<T, Base>) {
      return base;
    } else {
      return llvm::isa<T>(base) ? std::optional<T>(llvm::cast<T>(base)) : std::nullopt;
    }
  }
  static vm::Word write(T handle, const vm::HookCall& /*call*/) {
    const Base base = handle;
    return vm::toWord(base);
  }
};

template <class T>
  requires std::same_as<T, mlir::Operation*> || std::derived_from<T, mlir::OpState>
struct HookType<T> : HandleType<T, mlir::Operation*, Kind::kOperation> {};
template <std::derived_from<mlir::Value> T>
struct HookType<T> : HandleType<T, mlir::Value, Kind::kValue> {};
template <std::derived_from<mlir::Type> T>
struct HookType<T> : HandleType<T, mlir::Type, Kind::kType> {};
template <std::derived_from<mlir::Attribute> T>
struct HookType<T> : HandleType<T, mlir::Attribute, Kind::kAttribute> {};

/// A string attribute.
template <>
struct HookType<llvm::StringRef> {
  static constexpr Kind kKind = Kind::kAttribute;

  static std::optional<llvm::StringRef> read(vm::Word word, Arena& arena) {
    const std::optional<mlir::StringAttr> text = HookType<mlir::StringAttr>::read(word, arena);
    return text ? std::optional(text->getValue()) : std::nullopt;
  }
  static vm::Word write(llvm::StringRef text, const vm::HookCall& call) {
    return vm::toWord(rewriterOf(call).getStringAttr(text));
  }
};
template <>
struct HookType<std::string> : HookType<llvm::StringRef> {};

/// `T` is a list of `Element`s. As a parameter, a view is valid until the hook returns.
template <class T, class Element>
struct RangeType {
  static constexpr Kind kKind = bytecode::rangeOf(HookType<Element>::kKind);

  static std::optional<T> read(vm::Word word, Arena& arena) {
    const std::span<const vm::Word> words = vm::fromWord<const vm::Range*>(word)->words();
    auto* elements = static_cast<Element*>(arena.allocate(words.size_bytes()));
    for (size_t i = 0; i < words.size(); ++i) {
      std::construct_at(elements + i, vm::fromWord<Element>(words[i]));
    }
    return T(llvm::ArrayRef<Element>(elements, words.size()));
  }
  static vm::Word write(const T& elements, const vm::HookCall& call) {
    vm::Range* range = vm::Range::make(call.arena, elements.size());
    auto slot = range->words().begin();
    for (const Element element : elements) *slot++ = vm::toWord(element);
    return vm::toWord(range);
  }
};

template <class T, class Element>
concept ListOf = requires(const T& list) {
  list.size();
  requires std::derived_from<std::remove_cvref_t<decltype(*list.begin())>, Element>;
} && !std::convertible_to<T, mlir::Attribute> && !std::convertible_to<T, mlir::Type>;

template <ListOf<mlir::Value> T>
struct HookType<T> : RangeType<T, mlir::Value> {};
template <ListOf<mlir::Type> T>
struct HookType<T> : RangeType<T, mlir::Type> {};

/// `describe` appends the kinds of a hook's results. `write` stores them from `slot` on, and says
/// whether the hook succeeded.
template <class R>
struct HookReturn {
  static void describe(std::vector<Kind>& kinds) { kinds.push_back(HookType<R>::kKind); }
  static bool write(const R& result, vm::Word*& slot, const vm::HookCall& call) {
    *slot++ = HookType<R>::write(result, call);
    return true;
  }
};

template <class R>
  requires std::same_as<R, mlir::LogicalResult> || std::same_as<R, bool> || std::is_void_v<R>
struct HookReturn<R> {
  static void describe(std::vector<Kind>& /*kinds*/) {}
  static bool write(bool succeeded, vm::Word*& /*slot*/, const vm::HookCall& /*call*/) {
    return succeeded;
  }
  static bool write(mlir::LogicalResult result, vm::Word*& /*slot*/, const vm::HookCall& /*call*/) {
    return result.succeeded();
  }
};

template <class R>
struct HookReturn<mlir::FailureOr<R>> {
  static void describe(std::vector<Kind>& kinds) { HookReturn<R>::describe(kinds); }
  static bool write(const mlir::FailureOr<R>& result, vm::Word*& slot, const vm::HookCall& call) {
    return mlir::succeeded(result) && HookReturn<R>::write(*result, slot, call);
  }
};

/// An error stops the run.
template <class R>
struct HookReturn<Result<R>> {
  static void describe(std::vector<Kind>& kinds) { HookReturn<R>::describe(kinds); }
  static bool write(const Result<R>& result, vm::Word*& slot, const vm::HookCall& call) {
    return result.ok() ? HookReturn<R>::write(*result, slot, call)
                       : call.stop(result.error().message);
  }
};

template <class... Rs>
struct HookReturn<std::tuple<Rs...>> {
  static void describe(std::vector<Kind>& kinds) { (HookReturn<Rs>::describe(kinds), ...); }
  static bool write(const std::tuple<Rs...>& results, vm::Word*& slot, const vm::HookCall& call) {
    return std::apply(
        [&](const Rs&... each) { return (HookReturn<Rs>::write(each, slot, call) && ...); },
        results);
  }
};

template <class A, class B>
struct HookReturn<std::pair<A, B>> : HookReturn<std::tuple<A, B>> {};

template <class R, class... Params, class Callable>
bool invoke(const Callable& callable, const vm::HookCall& call) {
  [[maybe_unused]] auto word = call.arguments.begin();
  const auto callWith = [&](std::optional<Params>... each) {
    if (!(each.has_value() && ...)) return false;
    if constexpr (std::is_void_v<R>) {
      callable(rewriterOf(call), *each...);
      return true;
    } else {
      vm::Word* slot = call.results.data();
      return HookReturn<R>::write(callable(rewriterOf(call), *each...), slot, call);
    }
  };
  // The braces have the arguments read from left to right.
  return std::apply(callWith, std::tuple<std::optional<Params>...>{
                                  HookType<Params>::read(*word++, call.arena)...});
}

template <class Callable, class R, class Rewriter, class... Params>
vm::Hook adapt(Callable callable, std::function<R(Rewriter&, Params...)>* /*signature*/) {
  static_assert(std::derived_from<mlir::PatternRewriter, Rewriter>,
                "a hook takes mlir::PatternRewriter& first");
  vm::Hook hook{{HookType<std::remove_cvref_t<Params>>::kKind...}};
  HookReturn<R>::describe(hook.results);
  hook.call = [callable = std::move(callable)](const vm::HookCall& call) {
    return mlir_hooks::invoke<R, std::remove_cvref_t<Params>...>(callable, call);
  };
  return hook;
}

}  // namespace pdlvm::mlir_hooks
