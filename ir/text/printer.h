#pragma once

#include <string>
#include <string_view>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/operation.h"
#include "pdlvm/ir/text/file_metadata.h"
#include "pdlvm/support/function_ref.h"

namespace pdlvm::ir {

struct PrintOptions {
  /// Use no custom syntax. Custom syntax may assume that the operation has been verified.
  bool generic = false;
  /// Print locations.
  bool debugInfo = false;
  /// What the parser found beside the operations, or null.
  const FileMetadata* metadata = nullptr;
  /// Whether to use custom syntax whose definition came only with compiled patterns. A reader that
  /// does not load those patterns lacks it.
  bool usesSyntaxOfPatterns = true;
};

/// Writes `op`, the aliases that it uses and a final newline to `sink`, in large pieces.
void print(const Operation& op, const PrintOptions& options,
           FunctionRef<void(std::string_view)> sink);
/// The same text as `print` writes.
std::string toString(const Operation& op, const PrintOptions& options = {});

/// Canonical text without aliases, which this parser and MLIR's read back to an equal value. What
/// shares so much that its text would be enormous is cut short, in a way that no parser accepts.
std::string toString(Type type);
std::string toString(Attribute attribute);

}  // namespace pdlvm::ir
