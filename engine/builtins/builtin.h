#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/engine/builtins/host.h"

/// Turns a plain function into a row of the library's table, at compile time.
///
/// The function takes a `Call`, and then handles and lists. Unlike `vm::Hooks`, this copies no list
/// and builds no closure. What it returns tells "no", which `not` turns into a match, from a
/// question that has no answer, which fails the match either way:
///
///     returns       yes       no        no answer
///     bool          true      false
///     Verdict       true      false     nullopt
///     T             a T                 null
///     Found<T>      a T       null      nullopt

namespace pdlvm::builtins {

using vm::kMaxListSize;

using Verdict = std::optional<bool>;
template <class T>
using Found = std::optional<T>;

template <Host H>
class Call {
 public:
  explicit Call(const vm::HookCall& call) : call_(&call) {}

  H::VmHost& host() const { return *static_cast<H::VmHost*>(call_->host); }
  H::Rewriter& rewriter() const { return host().rewriter(); }
  H::Context& context() const { return H::contextOf(rewriter()); }
  Arena& arena() const { return call_->arena; }
  vm::HookState& state() const { return call_->state; }

  /// Makes the call an error of the pattern. `what` continues the words "the hook, which".
  void fail(std::string what) const { call_->fail(std::move(what)); }

  /// Counts a new attribute or type of that size against the run's budget. Past that, it gives null
  /// and stops the run.
  template <vm::Handle T>
  T charge(T made, size_t bytes) const {
    vm::AttributeBudget* budget = state().budget;
    if (budget == nullptr || budget->charge(vm::toWord(made), bytes)) return made;
    fail(budget->describeExcess());
    return {};
  }

 private:
  const vm::HookCall* call_;
};

/// A range of `T` in the VM's memory.
template <class T>
struct List {
  /// `elementAt(i)` gives each.
  template <class ElementAt>
  static List make(Arena& arena, size_t size, ElementAt elementAt) {
    vm::Range* made = vm::Range::make(arena, size);
    for (uint32_t i = 0; i < size; ++i) made->words()[i] = vm::toWord(T(elementAt(i)));
    return {made};
  }
  static List copy(Arena& arena, std::span<const T> elements) {
    return make(arena, elements.size(), [&](uint32_t i) { return elements[i]; });
  }

  std::span<const vm::Word> words() const { return range->words(); }
  size_t size() const { return range->size(); }
  T operator[](size_t index) const { return vm::fromWord<T>(words()[index]); }
  std::vector<T> toVector() const {
    std::vector<T> elements;
    elements.reserve(size());
    for (const vm::Word word : words()) elements.push_back(vm::fromWord<T>(word));
    return elements;
  }

  const vm::Range* range = nullptr;
};

/// Where a built-in may be called.
enum class Roles : uint8_t { kConstraint, kRewrite, kBoth };

struct Builtin {
  /// Without `pdlvm.`.
  std::string_view name;
  Roles roles;
  std::span<const bytecode::Kind> arguments;
  std::span<const bytecode::Kind> results;
  bool (*call)(const vm::HookCall&);
  /// As `vm::Hook::indexesRange`.
  bool indexesRange = false;
};

template <class H, class T>
constexpr bytecode::Kind registerKind() {
  using bytecode::Kind;
  if (std::same_as<T, typename H::Operation>) return Kind::kOperation;
  if (std::same_as<T, typename H::Value>) return Kind::kValue;
  if (std::same_as<T, typename H::Type>) return Kind::kType;
  if (std::same_as<T, List<typename H::Value>>) return Kind::kValueRange;
  if (std::same_as<T, List<typename H::Operation>>) return Kind::kOperationRange;
  if (std::same_as<T, List<typename H::Attribute>>) return Kind::kAttributeRange;
  return std::same_as<T, List<typename H::Type>> ? Kind::kTypeRange : Kind::kAttribute;
}

template <class R>
struct Returned {
  using Type = R;
  static std::optional<R> answer(R result) {
    if constexpr (std::same_as<R, bool>) {
      return result;
    } else {
      return vm::toWord(result) != 0 ? std::optional(result) : std::nullopt;
    }
  }
};

template <class R>
struct Returned<std::optional<R>> {
  using Type = R;
  static std::optional<R> answer(std::optional<R> result) { return result; }
};

template <class Function>
struct Signature;

template <class H, class R, class... Params>
struct Signature<R (*)(Call<H>, Params...)> {
  static constexpr bool kHasResult = !std::same_as<typename Returned<R>::Type, bool>;
  static constexpr std::array<bytecode::Kind, sizeof...(Params)> kArguments = {
      registerKind<H, Params>()...};
  static constexpr bytecode::Kind kResult = registerKind<H, typename Returned<R>::Type>();

  template <auto Function>
  static bool call(const vm::HookCall& call) {
    return invoke(Function, call, std::index_sequence_for<Params...>());
  }

  template <size_t... Index>
  static bool invoke(R (*function)(Call<H>, Params...), const vm::HookCall& call,
                     std::index_sequence<Index...> /*indices*/) {
    const auto answer = Returned<R>::answer(
        function(Call<H>(call), vm::fromWord<Params>(call.arguments[Index])...));
    if (!answer) return call.leaveUnanswered();
    if constexpr (kHasResult) {
      call.results.front() = vm::toWord(*answer);
      return call.results.front() != 0;
    } else {
      return *answer;
    }
  }
};

/// A pure function. If it has a result, a rewrite may call it too.
template <auto Function>
constexpr Builtin constraint(std::string_view name) {
  using S = Signature<decltype(Function)>;
  return {name, S::kHasResult ? Roles::kBoth : Roles::kConstraint, S::kArguments,
          std::span(&S::kResult, S::kHasResult ? 1 : 0), &S::template call<Function>};
}

/// One that gives the size of a range, or one of its elements.
template <auto Function>
constexpr Builtin accessor(std::string_view name) {
  Builtin builtin = constraint<Function>(name);
  builtin.indexesRange = true;
  return builtin;
}

/// A function that changes the IR.
template <auto Function>
constexpr Builtin rewrite(std::string_view name) {
  Builtin builtin = constraint<Function>(name);
  builtin.roles = Roles::kRewrite;
  return builtin;
}

}  // namespace pdlvm::builtins
