#pragma once

#include <mlir/IR/PatternMatch.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "pdlvm/engine/vm/host.h"

namespace pdlvm {

class CheckedRewriter;
class OperandCheck;

/// Lets the VM run on MLIR's operations. `engine/vm/host.h` describes each member.
class MlirHost {
 public:
  using Context = mlir::MLIRContext;
  using Rewriter = mlir::PatternRewriter;
  using Operation = mlir::Operation*;
  using Value = mlir::Value;
  using Type = mlir::Type;
  using Attribute = mlir::Attribute;
  using OperationName = mlir::OperationName;
  using AttributeName = mlir::StringAttr;
  using Segments = std::optional<std::span<const int32_t>>;

  /// For matching.
  explicit MlirHost(Rewriter& rewriter) : rewriter_(rewriter) {}
  /// For one rewrite.
  MlirHost(CheckedRewriter& checked, OperandCheck& operandCheck);

  static OperationName internOperationName(Context& context, std::string_view text);
  static AttributeName internAttributeName(Context& context, std::string_view text) {
    return mlir::StringAttr::get(&context, text);
  }
  static Result<Attribute> parseAttribute(Context& context, std::string_view text);
  static Result<Type> parseType(Context& context, std::string_view text);
  /// MLIR's dialects bring their own.
  static Status addDefinition(Context& /*context*/, std::string_view /*text*/) { return {}; }

  static OperationName name(Operation op) { return op->getName(); }
  static vm::Word key(OperationName name) { return vm::toWord(name); }
  static uint32_t numOperands(Operation op) { return op->getNumOperands(); }
  static uint32_t numResults(Operation op) { return op->getNumResults(); }
  static Value operand(Operation op, uint32_t index) { return op->getOperand(index); }
  static Value result(Operation op, uint32_t index) { return op->getResult(index); }
  static uint32_t numSuccessors(Operation op) { return op->getNumSuccessors(); }
  static Segments operandSegments(Operation op);
  static Segments resultSegments(Operation op);
  static Attribute attribute(Operation op, AttributeName name);
  static Type attributeType(Attribute attribute);
  static Operation definingOp(Value value) { return value.getDefiningOp(); }
  static Type valueType(Value value) { return value.getType(); }

  template <class Visit>
  static void forEachUser(Value value, Visit visit) {
    for (Operation user : value.getUsers()) visit(user);
  }

  static size_t countUses(Value value, size_t limit) {
    size_t count = 0;
    for (auto use = value.use_begin(); use != value.use_end() && count < limit; ++use) ++count;
    return count;
  }

  Rewriter& rewriter() const { return rewriter_; }

  void beginRewrite(Operation root, std::span<const Operation> matched);
  Result<Operation> create(const vm::NewOperation<MlirHost>& wanted);
  Status replace(Operation op, std::span<const Value> values);
  Status erase(Operation op);
  bool isErased(Operation op) const;
  bool isErased(Value value) const;
  /// Whether it is erased, or a conversion has yet to erase it.
  bool isRemoved(Operation op) const;
  /// That of new operations.
  mlir::Location location();

 private:
  /// An error if a driver or a pass may be running on `op`.
  Status checkScope(Operation op) const;

  Rewriter& rewriter_;
  Operation root_ = nullptr;
  CheckedRewriter* checked_ = nullptr;
  OperandCheck* operandCheck_ = nullptr;
  /// Those of the matched operations. They are fused on first use, as many rewrites create nothing.
  llvm::SmallVector<mlir::Location, 8> locations_;
};

static_assert(vm::Host<MlirHost>);

}  // namespace pdlvm
