#pragma once

#include <mlir/IR/PatternMatch.h>

#include <functional>
#include <map>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "pdlvm/bytecode/kind.h"
#include "pdlvm/engine/mlir/hook_types.h"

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
  /// The hooks of one role and name: one in the raw form, or one for each signature, or both.
  struct Overloads {
    std::vector<mlir_hooks::Function> typed;
    mlir::PDLRewriteFunction raw;
  };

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

  /// Adds the functions that have been registered with `module`, unless their names are taken.
  void adopt(const mlir::PDLPatternModule& module);

  bool contains(bytecode::HookRole role, llvm::StringRef name) const {
    return find(role, name) != nullptr;
  }
  /// Null if there are none.
  const Overloads* find(bytecode::HookRole role, llvm::StringRef name) const;

 private:
  template <class Callable>
  void add(bytecode::HookRole role, llvm::StringRef name, Callable callable) {
    Overloads& overloads = hooks_[{role, name.str()}];
    if constexpr (std::is_convertible_v<Callable, mlir::PDLRewriteFunction>) {
      overloads = {{}, std::move(callable)};
    } else {
      using Signature = decltype(std::function(callable));
      overloads.typed.push_back(
          mlir_hooks::adapt(std::move(callable), static_cast<Signature*>(nullptr)));
    }
  }

  std::map<std::pair<bytecode::HookRole, std::string>, Overloads> hooks_;
};

}  // namespace pdlvm
