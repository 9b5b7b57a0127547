#pragma once

#include <memory>
#include <span>

#include "pdlvm/ir/definition/op_definition.h"
#include "pdlvm/ir/format/custom_directive.h"
#include "pdlvm/ir/text/op_syntax.h"
#include "pdlvm/support/result.h"

/// Custom syntax from MLIR's declarative assembly format. `directives` must outlive the syntax.

namespace pdlvm::ir {

/// The syntax that `definition.format` describes, or what is wrong or unsupported in it. It may
/// only be given to that definition, or to a copy.
Result<std::shared_ptr<const OpSyntax>> compileSyntax(
    const OpDefinition& definition, std::span<const CustomDirective> directives = {});

/// A syntax for one definition that compiles its format when first used, from any thread. If that
/// fails, parsing reports why, and printing falls back on the generic form.
std::shared_ptr<const OpSyntax> makeLazySyntax(std::span<const CustomDirective> directives = {});

}  // namespace pdlvm::ir
