#pragma once

#include <mlir/IR/Operation.h>
#include <mlir/IR/OwningOpRef.h>

#include "pdlvm/support/result.h"

/// A *native* property is one that is no attribute, such as the overflow flags of `llvm.add`.
/// Patterns see it as the attribute that it is in generic form. MLIR converts only all of an
/// operation's properties at once.

namespace pdlvm {

/// An operation in no block. MLIR tells some things only about an operation that exists.
inline mlir::OwningOpRef<mlir::Operation*> makeProbe(const mlir::OperationState& state) {
  return mlir::Operation::create(state);
}
/// One with nothing but its defaults.
inline mlir::OwningOpRef<mlir::Operation*> makeBare(mlir::OperationName name,
                                                    mlir::Location location) {
  return makeProbe({location, name});
}

/// Whether the properties of a registered operation take more room than its attributes would.
inline bool mayHaveNativeProperties(mlir::Operation* op) {
  const size_t forAttributes = op->getName().getAttributeNames().size() * sizeof(mlir::Attribute);
  return static_cast<size_t>(op->getPropertiesStorageSize()) > forAttributes && op->isRegistered();
}

llvm::SmallVector<mlir::NamedAttribute> listNativeProperties(mlir::Operation* op);
/// Null if `op` has none of this name.
mlir::Attribute findNativeProperty(mlir::Operation* op, mlir::StringAttr name);
/// False if the property cannot hold `value`.
bool setNativeProperty(mlir::Operation* op, mlir::StringAttr name, mlir::Attribute value);

/// Moves the attributes of `state` that name native properties to its properties. An error's
/// message continues the word "whose".
Status moveNativeProperties(mlir::OperationState& state);

}  // namespace pdlvm
