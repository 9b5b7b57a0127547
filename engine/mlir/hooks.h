#pragma once

#include <mlir/IR/PatternMatch.h>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/engine/mlir/hook_types.h"
#include "pdlvm/engine/vm/hooks.h"

namespace pdlvm {

/// The native functions that patterns may call on MLIR's operations, with the signatures that
/// `mlir::PDLPatternModule` takes:
///
///     hooks.registerConstraintFunction("isPositive", [](PatternRewriter&, IntegerAttr value) {
///       return success(value.getInt() > 0);
///     });
///
/// After the rewriter come operations, values, types and attributes, or classes and interfaces of
/// those; `StringRef`; and ranges of values or types. A hook fails, uncalled, if an argument is of
/// another class. It returns nothing, `LogicalResult`, a result, or pairs, tuples and `FailureOr`s
/// of results. The raw form, with `PDLResultList&` and `ArrayRef<PDLValue>`, works too.
///
/// Constraints must be pure, and any hook may be called from several threads at once.
class MlirHooks {
 public:
  /// A later hook of the same name and signature takes the earlier one's place. One in the raw form
  /// has every signature.
  template <class Callable>
  void registerConstraintFunction(llvm::StringRef name, Callable callable) {
    add(bytecode::HookRole::kConstraint, name, std::move(callable));
  }

  template <class Callable>
  void registerRewriteFunction(llvm::StringRef name, Callable callable) {
    add(bytecode::HookRole::kRewrite, name, std::move(callable));
  }

  bool contains(bytecode::HookRole role, llvm::StringRef name) const {
    return typed_.contains({role, name.str()}) || raw_.contains({role, name.str()});
  }

  /// The hook of that role and name, and if possible of that signature.
  std::optional<vm::Hook> resolve(const bytecode::Import& import) const;

 private:
  using RawFunction = mlir::PDLRewriteFunction;

  template <class Callable>
  void add(bytecode::HookRole role, llvm::StringRef name, Callable callable) {
    if constexpr (std::is_convertible_v<Callable, RawFunction>) {
      typed_.erase({role, name.str()});
      raw_[{role, name.str()}] = RawFunction(std::move(callable));
    } else {
      using Signature = decltype(std::function(callable));
      vm::addHook(typed_, role, name.str(),
                  mlir_hooks::adapt(std::move(callable), static_cast<Signature*>(nullptr)));
    }
  }

  vm::HookTable typed_;
  std::map<vm::HookTable::key_type, RawFunction> raw_;
};

}  // namespace pdlvm
