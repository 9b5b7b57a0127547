#include "pdlvm/engine/hosts/mlir/properties.h"

#include <fmt/core.h>

#include "pdlvm/engine/hosts/mlir/diagnostic_capture.h"
#include "pdlvm/support/escape.h"

namespace pdlvm {
namespace {

mlir::DictionaryAttr propertiesOf(mlir::Operation* op) {
  return llvm::dyn_cast_if_present<mlir::DictionaryAttr>(op->getPropertiesAsAttribute());
}

bool isAttribute(mlir::OperationName op, mlir::StringAttr name) {
  return llvm::is_contained(op.getAttributeNames(), name);
}

}  // namespace

llvm::SmallVector<mlir::NamedAttribute> listNativeProperties(mlir::Operation* op) {
  llvm::SmallVector<mlir::NamedAttribute> native;
  const mlir::DictionaryAttr all = mayHaveNativeProperties(op) ? propertiesOf(op) : nullptr;
  if (!all) return native;
  for (const mlir::NamedAttribute each : all) {
    if (!isAttribute(op->getName(), each.getName())) native.push_back(each);
  }
  return native;
}

mlir::Attribute findNativeProperty(mlir::Operation* op, mlir::StringAttr name) {
  if (!mayHaveNativeProperties(op) || isAttribute(op->getName(), name)) return {};
  const mlir::DictionaryAttr all = propertiesOf(op);
  return all ? all.get(name) : mlir::Attribute();
}

bool setNativeProperty(mlir::Operation* op, mlir::StringAttr name, mlir::Attribute value) {
  mlir::NamedAttrList all(propertiesOf(op));
  all.set(name, value);
  const DiagnosticCapture capture(op->getContext());
  const auto emitError = [&] { return mlir::emitError(op->getLoc()); };
  return op->setPropertiesFromAttribute(all.getDictionary(op->getContext()), emitError).succeeded();
}

Status moveNativeProperties(mlir::OperationState& state) {
  const auto isListed = [&](mlir::NamedAttribute each) {
    return isAttribute(state.name, each.getName());
  };
  if (!state.name.isRegistered() || llvm::all_of(state.attributes, isListed)) return {};
  const mlir::OwningOpRef<mlir::Operation*> probe = makeProbe(state);
  for (const mlir::NamedAttribute native : listNativeProperties(probe.get())) {
    const mlir::Attribute value = state.attributes.erase(native.getName());
    if (!value) continue;
    if (!setNativeProperty(probe.get(), native.getName(), value)) {
      return Diagnostic(fmt::format("property '{}' cannot hold the value that it is given",
                                    oneLine(native.getName().getValue())));
    }
    state.propertiesAttr = propertiesOf(probe.get());
  }
  return {};
}

}  // namespace pdlvm
