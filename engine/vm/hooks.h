#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/engine/vm/hook_types.h"

namespace pdlvm::vm {

/// Hooks by role and name, one for each signature.
using HookTable = std::map<std::pair<bytecode::HookRole, std::string>, std::vector<Hook>>;

/// Null if `hooks` has none of the import's role, name and signature.
const Hook* findHook(const HookTable& hooks, const bytecode::Import& import);
void addHook(HookTable& hooks, bytecode::HookRole role, std::string name, Hook hook);

/// The native functions that patterns may call, as ordinary lambdas:
///
///     hooks.addConstraint("isPositive", [](IntegerAttr a) { return a.getInt() > 0; });
///     hooks.addRewrite("firstOperand", [](Rewriter&, Operation* op) { return op->getOperand(0);
///     });
///
/// A hook may take the host's `Rewriter&` first. Its other parameters are operations, values,
/// types, attributes, and `std::span<const T>` of those. It returns nothing, `bool` for success,
/// one result, or a tuple of results; a `std::vector` is a range, and an empty `std::optional` a
/// failure. Constraints must be pure, as they may be reordered or skipped, and any hook may be
/// called from several threads at once.
template <class H>
class Hooks {
 public:
  /// A later hook of the same name and signature takes the earlier one's place.
  template <class Callable>
  void addConstraint(std::string name, Callable callable) {
    add(bytecode::HookRole::kConstraint, std::move(name), std::move(callable), Effects::kAny);
  }

  template <class Callable>
  void addRewrite(std::string name, Callable callable, Effects effects = Effects::kAny) {
    add(bytecode::HookRole::kRewrite, std::move(name), std::move(callable), effects);
  }

  /// For hosts that adapt their own kinds of function.
  void addAdapted(bytecode::HookRole role, std::string name, Hook hook) {
    addHook(table_, role, std::move(name), std::move(hook));
  }

  const HookTable& table() const { return table_; }

 private:
  using Rewriter = H::Rewriter;

  template <class Callable>
  void add(bytecode::HookRole role, std::string name, Callable callable, Effects effects) {
    using Signature = decltype(std::function(callable));
    Hook hook = adapt(std::move(callable), static_cast<Signature*>(nullptr));
    hook.effects = effects;
    addAdapted(role, std::move(name), std::move(hook));
  }

  template <class Callable, class R, class... Params>
  static Hook adapt(Callable callable, std::function<R(Params...)>* /*signature*/) {
    return adapt([callable = std::move(callable)](
                     Rewriter&, Params... params) -> R { return callable(params...); },
                 static_cast<std::function<R(Rewriter&, Params...)>*>(nullptr));
  }

  template <class Callable, class R, class... Params>
  static Hook adapt(Callable callable, std::function<R(Rewriter&, Params...)>* /*signature*/) {
    return {{HookType<H, std::remove_cvref_t<Params>>::kKind...},
            HookReturn<H, R>::kinds(),
            [callable = std::move(callable)](const HookCall& call) {
              return invoke<R, std::remove_cvref_t<Params>...>(callable, call);
            }};
  }

  template <class R, class... Params, class Callable>
  static bool invoke(const Callable& callable, const HookCall& call) {
    [[maybe_unused]] auto word = call.arguments.begin();
    const std::tuple<std::optional<Params>...> arguments{
        HookType<H, Params>::read(*word++, call.arena)...};
    const auto callWith = [&](const std::optional<Params>&... each) {
      if (!(each.has_value() && ...)) return false;
      Rewriter& rewriter = static_cast<H*>(call.host)->rewriter();
      if constexpr (std::is_void_v<R>) {
        callable(rewriter, *each...);
        return true;
      } else {
        return HookReturn<H, R>::write(callable(rewriter, *each...), call);
      }
    };
    return std::apply(callWith, arguments);
  }

  HookTable table_;
};

}  // namespace pdlvm::vm
