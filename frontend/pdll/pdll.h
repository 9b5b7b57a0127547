#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/frontend/ods/ods.h"
#include "pdlvm/ir/operation.h"
#include "pdlvm/support/result.h"
#include "pdlvm/support/source_files.h"

namespace pdlvm::pdll {

/// A hook whose C++ is written in the pattern file, or comes from a TableGen constraint.
struct NativeBody {
  struct Parameter {
    std::string name;
    /// As PDLL writes it: `Value`, `Op<arith.addi>`.
    std::string type;
    /// As `mlir-pdll` gives it: `::mlir::Value`, `::mlir::arith::AddIOp`.
    std::string cppType;

    friend bool operator==(const Parameter&, const Parameter&) = default;
  };

  std::string hook;
  bool isRewrite = false;
  std::vector<Parameter> parameters;
  std::vector<Parameter> results;
  std::string code;
  /// Of the declaration, and of the first character of the code.
  SourcePosition position;
  SourcePosition codePosition;
};

/// What PDLL says and the pdl dialect cannot hold. It changes no rewrite.
struct Annotations {
  /// The `pdl.pattern` operations of those that are marked `recursion`.
  std::vector<const ir::Operation*> recursivePatterns;
  /// The operations that the included TableGen files define.
  std::vector<ir::OperationName> includedOperations;

  struct NamedOperation {
    std::string name;
    SourcePosition position;
  };
  /// Each `Op<name>` among the parameters and results of a function.
  std::vector<NamedOperation> operationsInSignatures;

  struct IncludeWithRules {
    std::string file;
    SourcePosition position;
    std::vector<SourcePosition> rules;
  };
  /// The included TableGen files that hold DRR rules, which an include does not run.
  std::vector<IncludeWithRules> includesWithRules;
};

struct Translation {
  /// A verified module of `pdl.pattern` operations.
  ir::Operation* module = nullptr;
  std::vector<NativeBody> nativeBodies;
  std::vector<Diagnostic> warnings;
  Annotations annotations;
};

/// Whether the host infers the result types of the operation of this name. May be empty.
using HostInference = std::function<bool(std::string_view)>;

/// Whether `text` starts as a PDLL file does, for a file whose name does not say.
bool looksLikePdll(std::string_view text);

/// Translates a PDLL file to the pdl dialect. Included files are read through `sources`.
Result<Translation> translate(ir::Context& context, const Source& source, SourceFiles& sources,
                              const ods::Options& options, const HostInference& hostInfers = {});

/// PDLL that another front end has written.
struct Generated {
  Source source;
  /// For each line, the place in the author's file that it stands for.
  std::span<const SourcePosition> origins;
  /// They count as included.
  const ods::Records& records;
};

Result<Translation> translate(ir::Context& context, const Generated& generated,
                              SourceFiles& sources, const ods::Options& options,
                              const HostInference& hostInfers = {});

}  // namespace pdlvm::pdll
