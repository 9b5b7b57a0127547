#include "pdlvm/ir/tool/reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "pdlvm/ir/dialects/upstream/table.h"
#include "pdlvm/ir/tool/unregistered_aliases.h"
#include "pdlvm/ir/walk.h"
#include "pdlvm/support/encoding.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/llvm_tools.h"

namespace pdlvm::ir {
namespace {

constexpr std::string_view kBinaryMagic = "ML\xEFR";
constexpr std::string_view kPrintGeneric =
    "have the program that wrote the file print it in generic form (`--mlir-print-op-generic`, or "
    "`get_asm(print_generic_op_form=True)` in Python)";
constexpr std::string_view kInstallTool =
    "install MLIR's tools (on Debian, the package mlir-22-tools), ";
constexpr std::string_view kDeserialize =
    "turn it into StableHLO text first, with `stablehlo-translate --deserialize`, or with "
    "`jaxlib.mlir.dialects.stablehlo.deserialize_portable_artifact` in Python";

/// What to do with a serialized form of StableHLO. Empty for any other file.
std::string describeArtifact(std::string_view bytes) {
  const size_t start = bytes.find(kBinaryMagic);
  // One byte gives the version of the format, and then the producer names itself.
  if (start == std::string_view::npos ||
      !bytes.substr(std::min(start + kBinaryMagic.size() + 1, bytes.size()))
           .starts_with("StableHLO_v")) {
    return {};
  }
  if (start == 0) return fmt::format("this is a serialized `vhlo` artifact; {}", kDeserialize);
  return "this file wraps a serialized `vhlo` artifact; if `jax.export` wrote it, "
         "`jax.export.deserialize(data).mlir_module()` gives its StableHLO text";
}

/// The dialect whose absence MLIR's `message` reports. Empty for any other error.
std::string_view findMissingDialect(std::string_view message) {
  for (const auto& [before, after] :
       {std::pair<std::string_view, std::string_view>("Dialect `", "' not found"),
        {"dialect '", "' is unknown"},
        {"dialect '", "' does not implement the bytecode"}}) {
    const size_t start = message.find(before);
    const size_t end = message.find(after);
    if (start < end && end != std::string_view::npos) {
      return message.substr(0, end).substr(std::min(start + before.size(), end));
    }
  }
  return {};
}

/// Only a dialect knows whether two spellings, such as `!llvm.ptr<0>` and `!llvm.ptr`, are one
/// type.
bool mayBeMatterOfSpelling(const Diagnostic& error) {
  const size_t types = error.message.find("expects different type");
  return error.message.find_first_of("!#", types) != std::string::npos;
}

class ModuleReader {
 public:
  ModuleReader(Context& context, const Source& source, ParseOptions options, const OptTool& tool)
      : context_(context), source_(source), options_(std::move(options)), tool_(tool) {
    options_.unknownOp = &unknownOp_;
  }

  Result<ReadModule> run() {
    if (source_.text.starts_with(kBinaryMagic)) return readBinary();
    // Syntax that only the patterns bring is not printed, so a tool that knows it comes first.
    Result<ReadModule> own = parse(source_.text, /*usesSyntaxOfPatterns=*/false);
    if (own.ok()) return own;
    if (std::string advice = describeArtifact(source_.text); !advice.empty())
      return fail(std::move(advice));
    const bool lacksSyntax = !unknownOp_.empty();
    if (!lacksSyntax && !tool_.isNamed() && !mayBeMatterOfSpelling(own.error())) return own;
    if (!tool_.isAvailable()) return parseWithSyntaxOfPatterns();

    Result<std::string> generic = convertText();
    if (generic.ok()) return parseToolOutput(*generic);
    const bool hasAllDialects = findMissingDialect(generic.error().message).empty();
    if (!lacksSyntax) return hasAllDialects && tool_.isNamed() ? generic.error() : own.error();
    if (hasAllDialects && !isKnownToPatterns()) return withAdviceOnVersions(generic.error());
    return parseWithSyntaxOfPatterns(&generic.error());
  }

 private:
  Diagnostic fail(std::string message) const {
    return {{std::string(source_.name)}, std::move(message)};
  }

  Diagnostic withAdviceOnVersions(Diagnostic error) const {
    if (tool_.isNamed()) return error;
    return error.addNote({},
                         fmt::format("'{}' reports this; if the file is from another version of "
                                     "MLIR, name that version's tool with --opt-tool",
                                     tool_.getName()));
  }

  Result<ReadModule> parse(std::string_view text, bool usesSyntaxOfPatterns) {
    unknownOp_.clear();
    if (options_.metadata != nullptr) *options_.metadata = {};
    options_.usesSyntaxOfPatterns = usesSyntaxOfPatterns;
    Result<Operation*> module = parseModule(context_, text, source_.name, options_);
    PDLVM_TRY(module);
    return ReadModule{*module};
  }

  bool isKnownToPatterns() const {
    const OpDefinition* definition = context_.getOperationName(unknownOp_).getDefinition();
    return definition != nullptr && definition->syntax != nullptr;
  }

  /// The last resort. `toolError` says why the tool failed, and is null if there is none.
  Result<ReadModule> parseWithSyntaxOfPatterns(const Diagnostic* toolError = nullptr) {
    Result<ReadModule> own = parse(source_.text, /*usesSyntaxOfPatterns=*/true);
    if (own.ok() || unknownOp_.empty()) return own;
    const std::string_view dialect = dialectOf(unknownOp_);
    if (dialect == "vhlo") {
      own.error().message =
          fmt::format("this is StableHLO's versioned form `vhlo`; {}",
                      "turn it into StableHLO first, with `stablehlo-opt --stablehlo-deserialize`");
    } else if (dialect == unknownOp_ || dialect == "stablehlo" || dialect == "chlo") {
      // No other tool is likelier to know it.
    } else if (toolError == nullptr) {
      own.error().message = describeLackOfTool(dialect);
    } else if (!tool_.hasDialect(dialect)) {
      own.error().message = describeLackOfDialect(dialect);
    } else if (const std::string_view missing = findMissingDialect(toolError->message);
               !missing.empty()) {
      own.error().message = describeLackOfDialect(missing);
      own.error().addNote(toolError->position, "the tool stops here");
    } else {
      return *toolError;
    }
    return own;
  }

  std::string describeAbsence() const {
    return tool_.isForbidden() ? "--opt-tool=none forbids a tool"
                               : "there is no mlir-opt on the PATH";
  }

  /// The ways out that remain, after `first`.
  std::string advise(std::string_view first, std::string_view dialect) const {
    const bool mayDefine = dialect == dialectOf(unknownOp_) && !upstream::hasDialect(dialect) &&
                           context_.getOperationName(unknownOp_).getDefinition() == nullptr;
    return fmt::format(
        "{}name a tool that has the dialect '{}' with --opt-tool, {}or {}", first, oneLine(dialect),
        mayDefine ? "give its definitions with --dialect Ops.td, " : "", kPrintGeneric);
  }

  std::string describeLackOfTool(std::string_view dialect) const {
    const bool mayInstall = upstream::hasDialect(dialect) && !tool_.isForbidden();
    return fmt::format("pdlvm has no custom syntax for '{}', and {}; {}", unknownOp_,
                       describeAbsence(), advise(mayInstall ? kInstallTool : "", dialect));
  }

  std::string describeLackOfDialect(std::string_view dialect) const {
    return fmt::format("pdlvm has no custom syntax for '{}', and '{}' cannot read this file; {}",
                       unknownOp_, tool_.getName(), advise("", dialect));
  }

  Result<ReadModule> readBinary() {
    if (std::string advice = describeArtifact(source_.text); !advice.empty())
      return fail(std::move(advice));
    if (!tool_.isAvailable()) {
      return fail(
          fmt::format("this is MLIR's binary format, and {}; {}name a tool that reads it with "
                      "--opt-tool, or save the file as text",
                      describeAbsence(), tool_.isForbidden() ? "" : kInstallTool));
    }
    Result<std::string> generic = convert(source_.text);
    Result<ReadModule> module = generic.ok() ? parseToolOutput(*generic) : generic.error();
    const std::string missing = module.ok() ? findMisreadDialect(*module->op) : findLackedDialect();
    if (missing.empty()) return generic.ok() ? module : withAdviceOnVersions(generic.error());
    return fail(
        fmt::format("this is MLIR's binary format, and '{}' does not have its dialect '{}'; name a "
                    "tool that has it with --opt-tool, or save the file as text",
                    tool_.getName(), missing));
  }

  /// Each dialect encodes its own properties, and a tool that lacks it takes them for something
  /// else.
  std::string findMisreadDialect(const Operation& module) const {
    std::string_view found;
    walkPreOrder(module, [&](const Operation& op) {
      const std::string_view dialect = op.getName().getDialect();
      if (found.empty() && op.getProperties() && !tool_.hasDialect(dialect)) found = dialect;
    });
    return std::string(found);
  }

  /// A dialect of the source that the tool does not have. Empty if there is none.
  std::string findLackedDialect() const {
    const Result<ProcessOutput> run =
        tool_.run({"--allow-unregistered-dialect=false"}, source_.text);
    return std::string(run.ok() ? findMissingDialect(run->standardError) : "");
  }

  Result<std::string> convertText() const {
    // The empty lines give a part of a file its own line numbers.
    const std::string text =
        std::string(options_.firstLine - 1, '\n').append(withoutByteOrderMark(source_.text));
    Result<std::string> expanded = expandUnregisteredAliases(text, source_.name, tool_);
    PDLVM_TRY(expanded);
    return convert(*expanded);
  }

  /// The generic form of `input`, with locations.
  Result<std::string> convert(std::string_view input) const {
    Result<ProcessOutput> run =
        tool_.run({"--mlir-print-op-generic", "--mlir-print-debuginfo"}, input);
    PDLVM_TRY(run);
    if (run->exitStatus == 0) return std::move(run->standardOutput);
    Diagnostic error = readLlvmError(tool_.getName(), *run);
    const auto restoreName = [&](SourcePosition& position) {
      if (position.file.empty() || position.file == OptTool::kInputName)
        position.file = source_.name;
    };
    restoreName(error.position);
    for (Diagnostic::Note& note : error.notes) restoreName(note.position);
    return error;
  }

  Result<ReadModule> parseToolOutput(std::string_view generic) {
    options_.firstLine = 1;
    options_.onProgress = nullptr;
    options_.standardInputName = source_.name;
    options_.prefersPositions = false;
    if (const Status status = tool_.checkPrintedModule(generic); !status.ok())
      return fail(status.error().message);
    Result<ReadModule> module = parse(generic, /*usesSyntaxOfPatterns=*/false);
    if (module.ok()) return ReadModule{module->op, /*cameThroughTool=*/true};
    return fail(fmt::format(
        "cannot read the generic form that '{}' prints for this file: at its line {}, {}",
        tool_.getName(), module.error().position.line, module.error().message));
  }

  Context& context_;
  const Source& source_;
  ParseOptions options_;
  const OptTool& tool_;
  /// At which the latest parse failed, if it failed for want of custom syntax.
  std::string unknownOp_;
};

}  // namespace

Result<ReadModule> readModule(Context& context, const Source& source, ParseOptions options,
                              const OptTool& tool) {
  return ModuleReader(context, source, std::move(options), tool).run();
}

}  // namespace pdlvm::ir
