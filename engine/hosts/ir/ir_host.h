#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "pdlvm/engine/rewrite/rewriter.h"
#include "pdlvm/engine/vm/host.h"
#include "pdlvm/ir/context.h"

namespace pdlvm {

/// Lets the VM run on pdlvm's own IR. `engine/vm/host.h` describes each member.
class IrHost {
 public:
  using Context = ir::Context;
  using Rewriter = pdlvm::Rewriter;
  using Operation = ir::Operation*;
  using Value = ir::Value;
  using Type = ir::Type;
  using Attribute = ir::Attribute;
  using OperationName = ir::OperationName;
  using AttributeName = ir::StringAttr;
  using Segments = std::optional<std::span<const int32_t>>;

  explicit IrHost(Rewriter& rewriter) : rewriter_(rewriter) {}

  static OperationName internOperationName(Context& context, std::string_view text) {
    return context.getOperationName(text);
  }
  static AttributeName internAttributeName(Context& context, std::string_view text) {
    return ir::StringAttr::get(context, text);
  }
  static Result<Attribute> parseAttribute(Context& context, std::string_view text);
  static Result<Type> parseType(Context& context, std::string_view text);
  static Status addDefinition(Context& context, std::string_view text);

  static OperationName name(Operation op) { return op->getName(); }
  static uint32_t key(OperationName name) { return name.id(); }
  static uint32_t numOperands(Operation op) { return op->getNumOperands(); }
  static uint32_t numResults(Operation op) { return op->getNumResults(); }
  static Value operand(Operation op, uint32_t index) { return op->getOperand(index); }
  static Value result(Operation op, uint32_t index) { return op->getResult(index); }
  static uint32_t numSuccessors(Operation op) { return op->getNumSuccessors(); }
  static Segments operandSegments(Operation op);
  static Segments resultSegments(Operation op);
  static Attribute attribute(Operation op, AttributeName name) { return op->getAttr(name); }
  static Type attributeType(Attribute attribute) { return attribute.getType(); }
  static Operation definingOp(Value value) { return value.getDefiningOp(); }
  static uint32_t definerKey(Value value) { return value.storage()->definerId; }
  static Type valueType(Value value) { return value.getType(); }

  template <class Visit>
  static void forEachUser(Value value, Visit visit) {
    for (const ir::OpOperand& use : value.getUses()) visit(use.getOwner());
  }

  static size_t countUses(Value value, size_t limit) {
    size_t count = 0;
    const ir::OpOperand* use = value.storage()->getFirstUse();
    for (; use != nullptr && count < limit; use = use->getNextUse()) ++count;
    return count;
  }

  template <class View>
  static View downcast(ir::Handle handle) {
    return handle.dynCast<View>();
  }

  Rewriter& rewriter() const { return rewriter_; }

  void beginRewrite(Operation root, std::span<const Operation> matched) {
    rewriter_.setInsertionPoint(root);
    root_ = root;
    matched_ = matched;
    location_.reset();
  }

  Result<Operation> create(const vm::NewOperation<IrHost>& wanted);

  Status replace(Operation op, std::span<const Value> values) {
    if (mayRemove(op)) rewriter_.replaceOp(op, values);
    return rewriter_.takeError();
  }
  Status erase(Operation op) {
    if (mayRemove(op)) rewriter_.eraseOp(op);
    return rewriter_.takeError();
  }

  static bool isErased(Operation op) { return op->isRetired(); }
  static bool isErased(Value value) {
    return value.isBlockArgument() ? value.getParentBlock()->isRetired()
                                   : isErased(value.getDefiningOp());
  }

  /// That of new operations.
  ir::Location location();

 private:
  bool mayRemove(Operation op) { return op == root_ || op->getNumRegions() == 0 || checkScope(op); }
  /// Leaves an error if a driver or a pass may be running on `op`.
  bool checkScope(Operation op);
  /// False unless each is a block of the region that new operations go into.
  bool findSuccessors(const vm::NewOperation<IrHost>& wanted);
  bool addSegmentSizes(ir::StringAttr name, std::span<const ir::ValueGroup> declared,
                       std::span<const int32_t> given);

  Rewriter& rewriter_;
  Operation root_ = nullptr;
  std::span<const Operation> matched_;
  /// Fused on first use, as many rewrites create nothing.
  std::optional<ir::Location> location_;

  // Members only so that their memory is reused.
  std::vector<ir::Location> locations_;
  std::vector<ir::NamedAttribute> attributes_;
  std::vector<Type> inferredTypes_;
  std::vector<ir::Block*> successors_;
};

static_assert(vm::Host<IrHost>);

}  // namespace pdlvm
