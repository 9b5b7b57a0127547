#include "pdlvm/ir/fold.h"

#include <algorithm>
#include <array>
#include <functional>

#include "pdlvm/ir/definition/definition_check.h"

namespace pdlvm::ir {
namespace {

bool hasHook(const Operation& op) {
  const OpDefinition* definition = op.getName().getDefinition();
  return definition != nullptr && definition->fold != nullptr;
}

/// Leaves `scratch` empty.
Attribute getConstantValue(Value value, std::vector<FoldResult>& scratch) {
  Operation* op = value ? value.getDefiningOp() : nullptr;
  if (op == nullptr || !op->hasTrait(Trait::kConstantLike) || op->getNumOperands() != 0 ||
      !isFoldable(*op)) {
    return {};
  }
  const bool isKnown = op->getName().getDefinition()->fold(*op, {}, scratch) && scratch.size() == 1;
  const Attribute constant = isKnown ? scratch.front().constant : Attribute();
  scratch.clear();
  return constant;
}

/// In a graph region, an identity can lead back to the operation itself. Between tensors, it can
/// lead to a type that knows more or less of the shape.
bool canReplace(const Operation& op, std::span<const FoldResult> results) {
  if (results.size() != op.getNumResults()) return false;
  for (uint32_t i = 0; i < results.size(); ++i) {
    const Value value = results[i].value;
    if (!results[i]) return false;
    if (value && (value.getDefiningOp() == &op || value.getType() != op.getResult(i).getType())) {
      return false;
    }
  }
  return true;
}

bool runHook(Operation& op, std::span<const Attribute> constants,
             std::vector<FoldResult>& results) {
  if (!isFoldable(op)) return false;
  if (op.getName().getDefinition()->fold(op, constants, results) &&
      (results.empty() || canReplace(op, results))) {
    return true;
  }
  results.clear();
  return false;
}

bool moveConstantsLast(Operation& op, std::span<const Attribute> constants) {
  if (std::ranges::is_partitioned(constants, std::logical_not())) return false;
  const std::vector<Value> operands = op.getOperands().toVector();
  uint32_t next = 0;
  for (const bool takesConstants : {false, true}) {
    for (size_t i = 0; i < operands.size(); ++i) {
      if (static_cast<bool>(constants[i]) == takesConstants) op.setOperand(next++, operands[i]);
    }
  }
  return true;
}

}  // namespace

bool mayFold(const Operation& op) { return op.hasTrait(Trait::kCommutative) || hasHook(op); }

bool isFoldable(const Operation& op) {
  return hasHook(op) && std::ranges::count(op.getOperands(), Value()) == 0 &&
         checkDefinition(op).ok();
}

Attribute getConstantValue(Value value) {
  std::vector<FoldResult> scratch;
  return getConstantValue(value, scratch);
}

StringAttr getConstantAttributeName(const OpDefinition& definition) {
  StringAttr required;
  size_t numRequired = 0;
  for (const AttributeDefinition& attribute : definition.attributes) {
    if (attribute.name.getValue() == "value") return attribute.name;
    if (attribute.optional || attribute.defaultValue) continue;
    required = attribute.name;
    ++numRequired;
  }
  return numRequired == 1 ? required : StringAttr();
}

bool fold(Operation& op, std::vector<FoldResult>& results) {
  results.clear();
  if (!mayFold(op)) return false;

  std::array<Attribute, 4> few;
  std::vector<Attribute> many(op.getNumOperands() > few.size() ? op.getNumOperands() : 0);
  const std::span constants(many.empty() ? few.data() : many.data(), op.getNumOperands());
  for (uint32_t i = 0; i < constants.size(); ++i) {
    constants[i] = getConstantValue(op.getOperand(i), results);
  }
  return runHook(op, constants, results) ||
         (op.hasTrait(Trait::kCommutative) && moveConstantsLast(op, constants));
}

bool materialize(OpBuilder& builder, const Operation& op, std::span<const FoldResult> folded,
                 std::vector<Value>& values) {
  const auto makeConstant = op.getName().getDefinition()->materializeConstant;
  OpBuilder detached(builder.getContext());
  values.clear();
  for (uint32_t i = 0; i < folded.size(); ++i) {
    Value value = folded[i].value;
    if (!value && makeConstant != nullptr) {
      const Operation* constant =
          makeConstant(detached, folded[i].constant, op.getResult(i).getType(), op.getLoc());
      if (constant != nullptr) value = constant->getResult(0);
    }
    if (!value) break;
    values.push_back(value);
  }

  const bool isComplete = values.size() == folded.size();
  for (size_t i = 0; i < values.size(); ++i) {
    if (folded[i].value) continue;
    if (isComplete) {
      builder.insert(values[i].getDefiningOp());
    } else {
      values[i].getDefiningOp()->erase();
    }
  }
  if (!isComplete) values.clear();
  return isComplete;
}

bool OpBuilder::tryFold(Operation* op, std::vector<Value>& results) {
  results.clear();
  // A constant would only fold to a copy of itself.
  if (op->hasTrait(Trait::kConstantLike)) return false;
  std::vector<FoldResult> folded;
  bool hasChanged = false;
  while (fold(*op, folded) && folded.empty()) hasChanged = true;
  return (!folded.empty() && materialize(*this, *op, folded, results)) || hasChanged;
}

std::vector<Value> OpBuilder::createOrFold(OperationState state) {
  // The hook may look around, but the listener must not hear of the operation yet.
  OpBuilder silent(getContext());
  silent.restoreInsertionPoint(point_);
  Operation* op = silent.create(state);
  if (std::vector<Value> results; tryFold(op, results) && !results.empty()) {
    op->erase();
    return results;
  }
  if (point_.isSet() && listener_ != nullptr) listener_->notifyOperationInserted(op, {});
  return op->getResults().toVector();
}

}  // namespace pdlvm::ir
