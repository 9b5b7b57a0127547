#include "pdlvm/frontend/pdll/native_bodies.h"

#include <string>
#include <string_view>
#include <vector>

namespace pdlvm::pdll {
namespace {

/// A constraint gives a variable the C++ type of its own parameter.
std::string getCppType(const Variable& variable, const Checker& checker) {
  const Variable* source = &variable;
  while (const Function* constraint = source->constraints.front().function) {
    if (!constraint->cppType.empty()) return constraint->cppType;
    source = &constraint->parameters.front();
  }
  if (const ods::Operation* op = checker.findOperation(source->type.opName)) return op->cppClass;
  constexpr std::string_view kTypes[] = {"::mlir::Attribute", "::mlir::Operation*",
                                         "::mlir::Type",      "::mlir::TypeRange",
                                         "::mlir::Value",     "::mlir::ValueRange"};
  return std::string(kTypes[static_cast<size_t>(source->type.kind)]);
}

std::vector<NativeBody::Parameter> describe(const std::vector<Variable>& variables,
                                            const Checker& checker) {
  std::vector<NativeBody::Parameter> parameters;
  parameters.reserve(variables.size());
  for (const Variable& variable : variables) {
    parameters.push_back({variable.name.text, variable.type.str(), getCppType(variable, checker)});
  }
  return parameters;
}

}  // namespace

NativeBody describeNativeBody(const Function& function, const Checker& checker) {
  NativeBody body{.hook = function.hook,
                  .isRewrite = function.isRewrite,
                  .parameters = describe(function.parameters, checker),
                  .results = describe(function.results, checker),
                  .code = function.nativeCode.value_or(""),
                  .position = function.name.at,
                  .codePosition = function.nativeCodeAt};
  // A TableGen constraint's parameter has no name in PDLL, so that it hides nothing.
  for (NativeBody::Parameter& parameter : body.parameters) {
    if (parameter.name.empty()) parameter.name = "self";
  }
  return body;
}

}  // namespace pdlvm::pdll
