#pragma once

#include <span>
#include <string>
#include <string_view>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/frontend/pdll/pdll.h"
#include "pdlvm/support/result.h"

namespace pdlvm {

/// The name that `mlir-pdll` gives its function.
inline constexpr std::string_view kDefaultCppFunction = "populateGeneratedPDLLPatterns";
/// The one that `mlir-tblgen --gen-rewriters` does.
inline constexpr std::string_view kDrrCppFunction = "populateWithGenerated";

/// Whether `name` has the form of a C++ identifier.
bool isCppIdentifier(std::string_view name);

/// Whether each named pattern gets a class of its own too, as from `mlir-tblgen`.
enum class RuleClasses : bool { kOmit, kDefine };

/// A C++ header for the MLIR host. It defines `function`, which adds `program` to a pattern set,
/// with those of `bodies` that the program imports as its hooks.
Result<std::string> writeCppHeader(const bytecode::Program& program,
                                   std::span<const pdll::NativeBody> bodies,
                                   std::string_view function = kDefaultCppFunction,
                                   RuleClasses classes = RuleClasses::kOmit);

}  // namespace pdlvm
