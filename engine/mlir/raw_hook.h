#pragma once

#include <mlir/IR/PatternMatch.h>

#include <utility>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/engine/mlir/hook_types.h"
#include "pdlvm/engine/vm/hook.h"

namespace pdlvm::mlir_hooks {

/// Calls a function on `mlir::PDLValue`s with the signature that a program imports it by.
class RawHook {
 public:
  RawHook(mlir::PDLRewriteFunction function, bytecode::Import import)
      : function_(std::move(function)), import_(std::move(import)) {}

  bool operator()(const vm::HookCall& call) const {
    Call typed(call);
    // A PDLValue points at its range, and these lists keep theirs in place.
    ValueList arguments(call.arguments.size());
    for (size_t i = 0; i < call.arguments.size(); ++i) {
      const auto add = [&]<class T>() { arguments.push_back(*HookType<T>::read(typed)); };
      if (!withTypeOf(import_.arguments[i], add)) {
        return call.fail("cannot take a range of operations");
      }
    }
    ValueList results(call.results.size());
    if (function_(typed.rewriter(), results, arguments.values()).failed()) return false;

    bool fits = results.values().size() == call.results.size();
    for (size_t i = 0; fits && i < call.results.size(); ++i) {
      fits = write(results.values()[i], import_.results[i], typed);
    }
    return fits || call.fail("gives other results than the declared ones");
  }

 private:
  class ValueList : public mlir::PDLResultList {
   public:
    explicit ValueList(size_t size) : PDLResultList(static_cast<unsigned>(size)) {}

    llvm::ArrayRef<mlir::PDLValue> values() const { return results; }
  };

  /// Calls `visit<T>()`, and returns true, if a PDLValue can be of that kind.
  template <class Visit>
  static bool withTypeOf(Kind kind, Visit visit) {
    const auto each = [&]<class... Ts>() {
      return ((HookType<Ts>::kKind == kind && (visit.template operator()<Ts>(), true)) || ...);
    };
    return each.template operator()<mlir::Operation*, mlir::Value, mlir::Type, mlir::Attribute,
                                    mlir::ValueRange, mlir::TypeRange>();
  }

  static bool write(mlir::PDLValue value, Kind kind, Call& call) {
    if (!value) {
      // Every kind has the same null.
      call.write(mlir::Value());
      return true;
    }
    bool fits = false;
    withTypeOf(kind, [&]<class T>() {
      fits = value.isa<T>();
      if (fits) HookType<T>::write(value.cast<T>(), call);
    });
    return fits;
  }

  mlir::PDLRewriteFunction function_;
  bytecode::Import import_;
};

}  // namespace pdlvm::mlir_hooks
