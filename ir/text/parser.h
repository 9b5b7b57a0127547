#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/operation.h"
#include "pdlvm/ir/text/file_metadata.h"
#include "pdlvm/support/result.h"

/// Reads MLIR text. The text need not end in a NUL, nor outlive the call.

namespace pdlvm::ir {

struct ParseOptions {
  /// The number of the text's first line, if it is a part of a larger file.
  uint32_t firstLine = 1;
  /// If not null, receives what the file holds beside its operations.
  FileMetadata* metadata = nullptr;
  /// If set, is called after each megabyte or so of operations, when the caller may page out the
  /// text. It must stay readable.
  std::function<void()> onProgress;
  /// Whether to read custom syntax whose definition came only with compiled patterns.
  bool usesSyntaxOfPatterns = true;
  /// If not null, receives the name of the operation whose syntax is unknown, if that is the error.
  std::string* unknownOp = nullptr;
  /// If not empty, replaces the file name `<stdin>` in the locations that the text spells.
  std::string_view standardInputName;
  /// Whether an operation whose `loc(...)` is unknown or a mere name gets its place in the text.
  bool prefersPositions = false;
};

/// Returns a `builtin.module` in no block: the file's only operation if that is one, or else a new
/// one around the file's operations. Does not verify.
Result<Operation*> parseModule(Context& context, std::string_view text, std::string_view fileName,
                               const ParseOptions& options = {});

/// All of `text` is one type or attribute.
Result<Type> parseType(Context& context, std::string_view text);
Result<Attribute> parseAttribute(Context& context, std::string_view text);

}  // namespace pdlvm::ir
