#pragma once

#include <algorithm>
#include <concepts>
#include <memory>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "pdlvm/engine/vm/hook.h"

/// How the C++ types in a hook's signature map to the VM's registers.

namespace pdlvm::vm {

using bytecode::Kind;

/// Gives `kKind`, and `read` for a parameter or `write` for a result. `read` may refuse, and then
/// the hook fails without being called. A host can add its own types by specialising this.
template <class H, class T>
struct HookType;

template <class H, class T>
concept HostHandle =
    std::same_as<T, typename H::Operation> || std::same_as<T, typename H::Value> ||
    std::derived_from<T, typename H::Type> || std::derived_from<T, typename H::Attribute>;

/// An operation, a value, a type or an attribute. A subclass, such as an integer attribute,
/// accepts only its own kind, which takes `H::downcast<T>(base)`.
template <class H, class T>
  requires HostHandle<H, T>
struct HookType<H, T> {
  static constexpr Kind kKind = [] {
    if (std::same_as<T, typename H::Operation>) return Kind::kOperation;
    if (std::same_as<T, typename H::Value>) return Kind::kValue;
    return std::derived_from<T, typename H::Type> ? Kind::kType : Kind::kAttribute;
  }();
  using Base = std::conditional_t<kKind == Kind::kType, typename H::Type, typename H::Attribute>;

  static std::optional<T> read(Word word, Arena& /*arena*/) {
    if constexpr (std::derived_from<T, Base> && !std::same_as<T, Base>) {
      const T view = H::template downcast<T>(fromWord<Base>(word));
      return toWord(view) != 0 ? std::optional(view) : std::nullopt;
    } else {
      return fromWord<T>(word);
    }
  }

  static Word write(T handle, Arena& /*arena*/) { return toWord(handle); }
};

/// A range. As a parameter, it is valid until the hook returns.
template <class H, class T>
  requires HostHandle<H, T>
struct HookType<H, std::span<const T>> {
  static constexpr Kind kKind = bytecode::rangeOf(HookType<H, T>::kKind);

  static std::optional<std::span<const T>> read(Word word, Arena& arena) {
    const std::span<const Word> words = fromWord<const Range*>(word)->words();
    auto* elements = static_cast<T*>(arena.allocate(words.size_bytes()));
    for (size_t i = 0; i < words.size(); ++i) {
      const std::optional<T> element = HookType<H, T>::read(words[i], arena);
      if (!element) return std::nullopt;
      std::construct_at(elements + i, *element);
    }
    return std::span<const T>(elements, words.size());
  }

  static Word write(std::span<const T> elements, Arena& arena) {
    Range* range = Range::make(arena, elements.size());
    std::ranges::transform(elements, range->words().begin(), toWord<T>);
    return toWord(range);
  }
};

/// A range as a result.
template <class H, class T>
struct HookType<H, std::vector<T>> {
  static constexpr Kind kKind = HookType<H, std::span<const T>>::kKind;

  static Word write(const std::vector<T>& elements, Arena& arena) {
    return HookType<H, std::span<const T>>::write(elements, arena);
  }
};

/// Gives the `kinds` of a hook's results, and `write`, which says whether the hook succeeded.
template <class H, class R>
struct HookReturn {
  static std::vector<Kind> kinds() { return {HookType<H, R>::kKind}; }
  static bool write(const R& result, const HookCall& call) {
    call.results.front() = HookType<H, R>::write(result, call.arena);
    return true;
  }
};

template <class H>
struct HookReturn<H, bool> {
  static std::vector<Kind> kinds() { return {}; }
  static bool write(bool succeeded, const HookCall& /*call*/) { return succeeded; }
};

template <class H>
struct HookReturn<H, void> : HookReturn<H, bool> {};

template <class H, class R>
struct HookReturn<H, std::optional<R>> {
  static std::vector<Kind> kinds() { return HookReturn<H, R>::kinds(); }
  static bool write(const std::optional<R>& result, const HookCall& call) {
    return result && HookReturn<H, R>::write(*result, call);
  }
};

/// An error stops the run.
template <class H, class R>
struct HookReturn<H, Result<R>> {
  static std::vector<Kind> kinds() { return HookReturn<H, R>::kinds(); }
  static bool write(const Result<R>& result, const HookCall& call) {
    return result.ok() ? HookReturn<H, R>::write(*result, call) : call.stop(result.error().message);
  }
};

template <class H, class... Rs>
struct HookReturn<H, std::tuple<Rs...>> {
  static std::vector<Kind> kinds() { return {HookType<H, Rs>::kKind...}; }
  static bool write(const std::tuple<Rs...>& results, const HookCall& call) {
    auto slot = call.results.begin();
    std::apply(
        [&](const Rs&... each) { ((*slot++ = HookType<H, Rs>::write(each, call.arena)), ...); },
        results);
    return true;
  }
};

template <class H, class A, class B>
struct HookReturn<H, std::pair<A, B>> : HookReturn<H, std::tuple<A, B>> {};

}  // namespace pdlvm::vm
