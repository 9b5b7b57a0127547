#pragma once

#include <mlir/IR/PatternMatch.h>

#include <cstdint>
#include <type_traits>
#include <utility>

/// How the C++ that comes from DRR rules creates operations, in one way for all versions of MLIR.

namespace pdlvm {

/// Calls one of the `build` functions of `Op`.
template <class Op, class... Arguments>
Op buildOp(mlir::OpBuilder& builder, mlir::Location location, Arguments&&... arguments) {
  mlir::OperationState state(location, Op::getOperationName());
  Op::build(builder, state, std::forward<Arguments>(arguments)...);
  return llvm::cast<Op>(builder.create(state));
}

inline mlir::Location asLocation(mlir::Attribute attribute) {
  return llvm::cast<mlir::LocationAttr>(attribute);
}

/// Each part is a value, an operation with one result, or a range of values.
template <class... Parts>
void appendValues(llvm::SmallVectorImpl<mlir::Value>& values, Parts&&... parts) {
  const auto append = [&](auto& part) {
    if constexpr (std::is_convertible_v<decltype(part), mlir::Value>) {
      values.push_back(part);
    } else {
      for (auto each : part) values.push_back(each);
    }
  };
  (append(parts), ...);
}

template <class... Parts>
llvm::SmallVector<mlir::Value, 4> valuesOf(Parts&&... parts) {
  llvm::SmallVector<mlir::Value, 4> values;
  appendValues(values, parts...);
  return values;
}

/// Null if the group is empty.
inline mlir::Value optionalValue(mlir::ValueRange group) {
  return group.empty() ? mlir::Value() : group.front();
}

/// An operation that is put together group by group, with none of its builders.
template <class Op>
class NewOp {
 public:
  explicit NewOp(mlir::Location location) : state_(location, Op::getOperationName()) {}

  NewOp& operands(mlir::ValueRange group) {
    state_.addOperands(group);
    operandSizes_.push_back(static_cast<int32_t>(group.size()));
    return *this;
  }
  /// A null one is an optional operand that is absent.
  NewOp& operand(mlir::Value value) {
    return operands(llvm::ArrayRef<mlir::Value>(&value, value ? 1 : 0));
  }

  /// A null one is left out.
  NewOp& attribute(llvm::StringRef name, mlir::Attribute value) {
    if (value) state_.addAttribute(name, value);
    return *this;
  }
  template <class Set>
  NewOp& properties(Set set) {
    set(state_.getOrAddProperties<typename Op::Properties>());
    return *this;
  }

  NewOp& result(mlir::Type type) { return results(llvm::ArrayRef<mlir::Type>(type)); }
  NewOp& results(mlir::TypeRange types) {
    state_.addTypes(types);
    resultSizes_.push_back(static_cast<int32_t>(types.size()));
    return *this;
  }
  NewOp& resultLikeFirstOperand() { return result(state_.operands.front().getType()); }
  NewOp& resultLikeAttribute(llvm::StringRef name) {
    const mlir::Attribute value = state_.attributes.get(name);
    const auto held = llvm::dyn_cast<mlir::TypeAttr>(value);
    return result(held ? held.getValue() : llvm::cast<mlir::TypedAttr>(value).getType());
  }

  NewOp& region() {
    state_.addRegion();
    return *this;
  }

  Op create(mlir::OpBuilder& builder) {
    if constexpr (Op::template hasTrait<mlir::OpTrait::AttrSizedOperandSegments>()) {
      attribute("operandSegmentSizes", builder.getDenseI32ArrayAttr(operandSizes_));
    }
    if constexpr (Op::template hasTrait<mlir::OpTrait::AttrSizedResultSegments>()) {
      attribute("resultSegmentSizes", builder.getDenseI32ArrayAttr(resultSizes_));
    }
    return llvm::cast<Op>(builder.create(state_));
  }

 private:
  mlir::OperationState state_;
  llvm::SmallVector<int32_t> operandSizes_;
  llvm::SmallVector<int32_t> resultSizes_;
};

}  // namespace pdlvm
