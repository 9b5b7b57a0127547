#pragma once

#include <mlir/IR/Builders.h>
#include <mlir/IR/BuiltinTypes.h>

#include <cstdint>

/// What the rules of native.td call.

namespace drr {

inline int64_t numberOf(mlir::Attribute number) {
  return llvm::cast<mlir::IntegerAttr>(number).getInt();
}

inline int64_t widthOf(mlir::Type type) {
  return type.isIntOrFloat() ? type.getIntOrFloatBitWidth() : 0;
}

inline mlir::Type wideType(mlir::Builder& builder) { return builder.getI64Type(); }

inline mlir::LogicalResult matchLast(mlir::Operation* op, mlir::Value& last) {
  if (op->getNumOperands() == 0) return mlir::failure();
  last = op->getOperands().back();
  return mlir::success();
}

inline mlir::LogicalResult matchNote(mlir::Operation* op, mlir::Value* operand,
                                     mlir::Attribute* note) {
  *note = op->getAttr("note");
  return *note ? matchLast(op, *operand) : mlir::failure();
}

inline mlir::Value negate(mlir::OpBuilder& builder, mlir::Location location, mlir::Value value) {
  return builder.create(location, builder.getStringAttr("drr.neg"), value, value.getType())
      ->getResult(0);
}

inline mlir::Value list(mlir::OpBuilder& builder, mlir::Location location,
                        mlir::ValueRange values) {
  return builder.create(location, builder.getStringAttr("drr.list"), values, wideType(builder))
      ->getResult(0);
}

inline llvm::SmallVector<mlir::Value> split(mlir::OpBuilder& builder, mlir::Location location,
                                            mlir::Value value) {
  return builder
      .create(location, builder.getStringAttr("drr.pair"), value,
              {value.getType(), wideType(builder)})
      ->getResults();
}

inline llvm::SmallVector<mlir::Value> append(mlir::ValueRange values, mlir::Value last) {
  llvm::SmallVector<mlir::Value> all(values);
  all.push_back(last);
  return all;
}

inline mlir::Attribute describe(mlir::Builder& builder, mlir::Value outer, mlir::Value inner) {
  return builder.getArrayAttr({outer.getDefiningOp()->getName().getIdentifier(),
                               inner.getDefiningOp()->getAttrDictionary()});
}

inline bool isFirst(mlir::OpResult result) { return result.getResultNumber() == 0; }

inline mlir::Attribute byReference(mlir::IntegerAttr& number) { return number; }

inline void mark(mlir::Value value, mlir::Attribute text) {
  value.getDefiningOp()->setDiscardableAttr("mark", text);
}

}  // namespace drr
