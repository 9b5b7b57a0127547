#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "pdlvm/analysis/check/warning.h"
#include "pdlvm/engine/conversion/setup/conversion_options.h"
#include "pdlvm/engine/rewrite/driver_options.h"
#include "pdlvm/frontend/ods/ods.h"
#include "tools/lsp/server.h"

namespace pdlvm::tools {

enum class ExitStatus { kSuccess = 0, kFailure = 1, kWrongUsage = 2 };

enum class TimingFormat { kNone, kText, kJson };
enum class EmitLevel { kBytecode, kPdll, kPdl, kPdlInterp, kCpp };

// In all of these, the path `-` is standard input or standard output.

/// What every command that reads patterns or IR takes.
struct SearchOptions {
  std::vector<std::string> includeDirectories;
  /// The path of `llvm-tblgen`.
  std::optional<std::string> tablegen;
  /// The path of `mlir-opt`, or `none`.
  std::optional<std::string> optTool;

  ods::Options forCompiler() const {
    return {.includeDirectories = includeDirectories, .tablegen = tablegen, .optTool = optTool};
  }
};

/// What every command that reads IR takes.
struct IrOptions {
  std::string input = "-";
  std::string output = "-";
  SearchOptions search;
  /// TableGen files, whose operations are defined before anything else is read.
  std::vector<std::string> dialects;
  /// Shared libraries that are written against the C API.
  std::vector<std::string> hookLibraries;
  bool generic = false;
  bool debugInfo = false;
  bool splitInputFile = false;
  /// An upper bound, at least 1.
  std::optional<uint32_t> threads;
  TimingFormat timing = TimingFormat::kNone;
};

struct CompileOptions {
  /// At least one.
  std::vector<std::string> patterns;
  std::string output = "-";
  SearchOptions search;
  EmitLevel emit = EmitLevel::kBytecode;
  /// What a C++ header calls its function.
  std::optional<std::string> cppFunction;
  /// Where to list the files that were read. If it is set, `output` is a file.
  std::optional<std::string> depfile;
  bool strip = false;
};

struct ApplyOptions {
  IrOptions ir;
  /// At least one, unless it only folds.
  std::vector<std::string> patterns;
  PatternFilter filter;
  DriverOptions driver;
  bool matchOnly = false;
  bool trace = false;
  bool stats = false;
};

struct ConvertOptions {
  IrOptions ir;
  ConversionOptions conversion;
};

struct OptOptions {
  IrOptions ir;
  std::optional<std::string> pipeline;
  bool dumpPipeline = false;
  bool verifyEach = true;
  bool passTiming = false;
  /// The arguments of passes.
  std::vector<std::string> printBefore;
  std::vector<std::string> printAfter;
  bool printBeforeAll = false;
  bool printAfterAll = false;
  bool printAfterChange = false;
};

struct DumpOptions {
  std::string input;
  std::string output = "-";
  bool dot = false;
};

struct ExplainOptions {
  IrOptions ir;
  /// At least one.
  std::vector<std::string> patterns;
  PatternFilter filter;
  /// A name, or `FILE:LINE`.
  std::optional<std::string> pattern;
  std::optional<uint32_t> line;
  bool showsAll = false;
};

struct CheckOptions {
  /// At least one.
  std::vector<std::string> patterns;
  SearchOptions search;
  std::set<check::Kind> disabled;
  bool warningsAreErrors = false;
};

struct ProveOptions {
  /// At least one.
  std::vector<std::string> patterns;
  std::vector<std::string> meanings;
  SearchOptions search;
  /// Only the rules with these names or files, if there are any.
  std::vector<std::string> enabled;
  std::vector<std::string> types = {"i1",  "i2",  "i3",  "i4",    "i5",  "i6",  "i7", "i8",
                                    "i16", "i32", "i64", "index", "f16", "f32", "f64"};
  std::string solver = "z3";
  std::optional<uint32_t> timeLimit;
  std::optional<uint32_t> threads;
  bool unknownIsError = false;
  bool json = false;
};

struct FormatOptions {
  std::vector<std::string> files;
  bool inPlace = false;
  bool onlyChecks = false;
};

using Command =
    std::variant<CompileOptions, ApplyOptions, ConvertOptions, OptOptions, DumpOptions,
                 ExplainOptions, CheckOptions, ProveOptions, FormatOptions, lsp::Options>;

/// The command to run or, once help or a usage error has been printed, how to exit.
std::variant<Command, ExitStatus> parseCommandLine(std::span<const char* const> arguments);

}  // namespace pdlvm::tools
