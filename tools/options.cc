// CLI11 is slow to compile, so no other file includes it.
#include "tools/options.h"

#include <fmt/core.h>
#include <unistd.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <filesystem>
#include <limits>
#include <sstream>
#include <string_view>
#include <utility>

#include "pdlvm/bytecode/file_format.h"
#include "pdlvm/compiler/cpp_header.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/file.h"
#include "pdlvm/support/number.h"
#include "pdlvm/support/version.h"
#include "tools/console.h"
#include "tools/ir_job.h"

namespace pdlvm::tools {
namespace {

constexpr const char* kOverview = R"(Examples:
  pdlvm compile rules.pdll -o patterns.pdlbc
  pdlvm apply input.mlir -p patterns.pdlbc

Run 'pdlvm COMMAND --help' for a command's options.
The exit status is 0 for success, 1 for bad input or a failed job, and 2 for wrong usage.)";

constexpr const char* kCompileExamples = R"(Examples:
  pdlvm compile arith.pdll memref.mlir -o patterns.pdlbc
  pdlvm compile rules.pdll -I include --emit=pdl_interp)";

constexpr const char* kApplyExamples = R"(Examples:
  pdlvm apply input.mlir -p patterns.pdlbc -o output.mlir
  pdlvm apply input.mlir -p arith.pdll -p memref.pdlbc --top-down
  pdlvm apply input.mlir -p rules.pdll --trace --max-rewrites=12 --on-limit=stop
  mlir-opt input.mlir --mlir-print-op-generic | pdlvm apply -p patterns.pdlbc --match-only)";

constexpr const char* kConvertExamples = R"(Examples:
  pdlvm convert input.mlir -p lower.pdll --legal arith --illegal toy
  pdlvm convert input.mlir -p lower.pdll --type 'complex<f32>=f32,f32' --legal arith --mode=full
  pdlvm convert input.mlir --type i64=i32 --trace)";

constexpr const char* kOptExamples = R"(Examples:
  pdlvm opt input.mlir --generic
  pdlvm opt input.mlir --pass-pipeline='builtin.module(func.func(apply{patterns=a.pdll},cse))'
  pdlvm opt input.mlir --dialect ToyOps.td
  pdlvm opt input.mlir -o /dev/null --timing)";

constexpr const char* kDumpExamples = R"(Examples:
  pdlvm dump patterns.pdlbc
  pdlvm dump patterns.pdlbc --dot | dot -Tsvg -o matcher.svg)";

constexpr const char* kExplainExamples = R"(Examples:
  pdlvm explain input.mlir -p rules.pdll
  pdlvm explain input.mlir -p rules.pdll --pattern AddZero --line 12)";

constexpr const char* kCheckExamples = R"(Examples:
  pdlvm check rules.pdll -I include
  pdlvm check arith.pdll memref.mlir --werror --disable=overlap,unknown-attribute)";

constexpr const char* kProveExamples = R"(Examples:
  pdlvm prove rules.pdll
  pdlvm prove rules.pdll --meaning lower.pdll --types i1,i4,f16 --werror --json)";

constexpr const char* kFormatExamples = R"(Examples:
  pdlvm fmt --in-place rules.pdll
  pdlvm fmt --check patterns/*.pdll)";

constexpr const char* kLspExamples = R"(Examples:
  pdlvm lsp -I include
  pdlvm-lsp --pdll-compilation-database=build/pdll_compile_commands.yml)";

template <class Enum>
using Choices = std::vector<std::pair<std::string_view, Enum>>;

template <class Enum>
std::string join(const Choices<Enum>& choices) {
  std::string names;
  for (const auto& [name, value] : choices) names += fmt::format("|{}", name);
  return names.substr(1);
}

template <class Enum>
Enum choose(const std::string& prefix, const Choices<Enum>& choices, const std::string& text) {
  for (const auto& [name, value] : choices) {
    if (name == text) return value;
  }
  throw CLI::ValidationError(fmt::format("{}expected {}, not '{}'", prefix, join(choices), text));
}

template <class Enum>
void addChoice(CLI::App& command, const std::string& name, Enum& target,
               const Choices<Enum>& choices, const std::string& help) {
  const auto store = [=, &target](const std::string& text) {
    target = choose(name + ": ", choices, text);
  };
  command.add_option_function<std::string>(name, store, help)->type_name(join(choices));
}

/// CLI11's own conversion would read `-1` as a huge number and `010` as eight.
template <class Number>
void addNumber(CLI::App& command, const std::string& name, std::optional<Number>& target,
               uint64_t least, const std::string& help) {
  const auto store = [=, &target](const std::string& text) {
    const std::optional<Number> number = parseNumber<Number>(text);
    if (!number || *number < least) {
      throw CLI::ValidationError(name,
                                 fmt::format("expected a number from {} to {}, not '{}'", least,
                                             std::numeric_limits<Number>::max(), text));
    }
    target = number;
  };
  command.add_option_function<std::string>(name, store, help)->type_name("N");
}

/// An option that may be repeated, and takes one value each time.
CLI::Option* addRepeated(CLI::App& command, const std::string& name,
                         std::vector<std::string>& target, const std::string& help) {
  return command.add_option(name, target, help)->allow_extra_args(false);
}

void addOutput(CLI::App& command, std::string& target) {
  command.add_option("-o,--output", target, "Where to write (default: standard output)")
      ->type_name("FILE");
}

void addFilterOptions(CLI::App& command, PatternFilter& filter) {
  const auto add = [&](const char* name, std::vector<std::string>& target, const char* help) {
    addRepeated(command, name, target, help)->type_name("NAME,...")->delimiter(',');
  };
  add("--disable-patterns", filter.disabled, "Leave out the patterns with these names or files");
  add("--enable-patterns", filter.enabled, "Use only the patterns with these names or files");
  command.add_flag("--skip-missing-hooks", filter.skipsMissingHooks,
                   "Leave out the patterns that need C++ or another hook which is not loaded");
}

void addTool(CLI::App& command, const char* flag, std::optional<std::string>& target,
             const char* help) {
  const auto store = [&target](const std::string& path) { target = path; };
  command.add_option_function<std::string>(flag, store, help)->type_name("PATH");
}

void addTablegen(CLI::App& command, std::optional<std::string>& target) {
  addTool(command, "--tablegen", target,
          "The llvm-tblgen that reads .td files (default: the newest on PATH)");
}

void addSearchOptions(CLI::App& command, SearchOptions& options) {
  addRepeated(command, "-I", options.includeDirectories, "Also look for included files here")
      ->type_name("DIR");
  addTablegen(command, options.tablegen);
  addTool(command, "--opt-tool", options.optTool,
          "The mlir-opt that reads other syntax, or 'none' (default: the newest on PATH)");
}

void addIrOptions(CLI::App& command, IrOptions& options) {
  command.add_option("INPUT", options.input, "An MLIR file (default: standard input)")
      ->type_name("");
  addOutput(command, options.output);
  addSearchOptions(command, options.search);
  addRepeated(command, "--dialect", options.dialects,
              "Define the operations in a TableGen file; may be repeated")
      ->type_name("FILE.td");
  addRepeated(command, "--hooks", options.hookLibraries,
              "Load the hooks in a library written against the C API; may be repeated")
      ->type_name("LIB.so");
  command.add_flag("--generic", options.generic, "Print every operation in generic form");
  command.add_flag("--debuginfo", options.debugInfo, "Print locations");
  command.add_flag("--split-input-file", options.splitInputFile,
                   "Treat the parts between '// -----' lines as separate inputs");
  addNumber(command, "--threads", options.threads, 1,
            "Use at most this many threads (default: one for each core)");

  // As a flag, it takes a value only after `=`, and never the argument that follows.
  const auto storeTiming = [&options](const std::string& text) {
    // CLI11 gives a bare flag the value "true", and puts the flag's name before an error.
    options.timing =
        text == "true"
            ? TimingFormat::kText
            : choose<TimingFormat>(
                  "", {{"text", TimingFormat::kText}, {"json", TimingFormat::kJson}}, text);
  };
  command.add_flag("--timing")
      ->description("Print each phase's seconds to standard error; --timing=json for JSON")
      ->each(storeTiming);
}

void requireOneReaderOfStandardInput(const std::vector<std::string>& paths) {
  if (std::ranges::count(paths, kStandardStream) > 1) {
    throw CLI::ValidationError("only one file can be read from standard input");
  }
}

void declare(CLI::App& command, CompileOptions& options) {
  command.description("Compile patterns to a bytecode file")->footer(kCompileExamples);
  command.add_option("PATTERNS", options.patterns, "PDLL, DRR, pdl, pdl_interp or bytecode files")
      ->type_name("")
      ->required();
  addOutput(command, options.output);
  addSearchOptions(command, options.search);
  addChoice(command, "--emit", options.emit,
            {{"bytecode", EmitLevel::kBytecode},
             {"pdll", EmitLevel::kPdll},
             {"pdl", EmitLevel::kPdl},
             {"pdl_interp", EmitLevel::kPdlInterp},
             {"cpp", EmitLevel::kCpp}},
            "Bytecode (the default), text at an earlier level, or a C++ header for MLIR");
  const auto storeFunction = [&options](const std::string& name) {
    if (!isCppIdentifier(name)) {
      throw CLI::ValidationError("--cpp-function",
                                 fmt::format("expected a C++ identifier, not '{}'", name));
    }
    options.cppFunction = name;
  };
  command
      .add_option_function<std::string>(
          "--cpp-function", storeFunction,
          fmt::format("The header's function (default: {}, or for DRR {})", kDefaultCppFunction,
                      kDrrCppFunction))
      ->type_name("NAME");
  const auto storeDepfile = [&options](const std::string& path) { options.depfile = path; };
  command
      .add_option_function<std::string>("--depfile", storeDepfile,
                                        "List the files that were read, for Make or Ninja")
      ->type_name("FILE");
  command.add_flag("--strip", options.strip, "Leave out the debug section, which explain reads");
  command.callback([&options] {
    requireOneReaderOfStandardInput(options.patterns);
    if (options.cppFunction && options.emit != EmitLevel::kCpp) {
      throw CLI::ValidationError("--cpp-function is for --emit=cpp");
    }
    if (options.emit == EmitLevel::kPdll && options.patterns.size() != 1) {
      throw CLI::ValidationError("--emit=pdll takes one .td file");
    }
    if (options.depfile &&
        (options.output == kStandardStream || options.output == options.depfile)) {
      throw CLI::ValidationError("--depfile needs -o, with a file other than the depfile");
    }
    if (options.emit == EmitLevel::kBytecode && options.output == kStandardStream &&
        isatty(STDOUT_FILENO) != 0) {
      throw CLI::ValidationError(
          "will not write bytecode to a terminal; pass -o FILE, or --emit=pdl_interp for text");
    }
  });
}

void declare(CLI::App& command, ApplyOptions& options) {
  using Driver = DriverOptions::Driver;
  DriverOptions& driver = options.driver;
  command.description("Rewrite IR with patterns, and remove the operations that become dead")
      ->footer(kApplyExamples);
  addRepeated(command, "-p,--patterns", options.patterns,
              "A .pdlbc file, or patterns to compile first; may be repeated")
      ->type_name("FILE");
  addFilterOptions(command, options.filter);
  addChoice(command, "--driver", driver.driver,
            {{"greedy", Driver::kGreedy}, {"walk", Driver::kWalk}},
            "Rewrite until nothing changes (the default), or visit each operation once");
  command.add_flag("--top-down", driver.topDown,
                   "Start the greedy driver at the first operation, not the last");
  command.add_flag("--fold", driver.fold,
                   "Let the greedy driver fold operations and merge constants");
  addNumber(command, "--max-iterations", driver.maxIterations, 1,
            "The greedy driver's budget of passes over the IR");
  addNumber(command, "--max-rewrites", driver.maxRewrites, 0, "The budget of rewrites");
  addChoice(command, "--on-limit", driver.onLimit,
            {{"error", OnLimit::kError}, {"stop", OnLimit::kStop}},
            "Fail beyond --max-rewrites (the default), or stop there and print the IR so far");
  command.add_flag("--verify-each", driver.verifyEach,
                   "Verify after each rewrite, and name the first pattern that breaks the IR");
  command.add_flag("--trace", options.trace, "Print each rewrite to standard error");
  command.add_flag("--stats", options.stats,
                   "Print each pattern's matches and rewrites to standard error");
  command.add_flag("--match-only", options.matchOnly,
                   "Change nothing; print how many operations each pattern is the best match for");
  addIrOptions(command, options.ir);
  command.callback([&options] {
    std::vector<std::string> paths = options.patterns;
    paths.push_back(options.ir.input);
    if (options.patterns.empty() && !options.driver.fold) throw CLI::RequiredError("--patterns");
    const Status usage = checkDriverOptions(options.driver, "--");
    if (!usage.ok()) throw CLI::ValidationError(usage.error().message);
    if (options.matchOnly && (options.trace || options.stats)) {
      throw CLI::ValidationError("--trace and --stats show rewrites, and --match-only makes none");
    }
    requireOneReaderOfStandardInput(paths);
  });
}

void declare(CLI::App& command, ConvertOptions& options) {
  using Mode = ConversionOptions::Mode;
  using Unknown = ConversionOptions::Unknown;
  using Folding = ConversionOptions::Folding;
  ConversionOptions& conversion = options.conversion;
  const auto addNames = [&](const std::string& name, std::vector<std::string>& target,
                            const std::string& help) {
    addRepeated(command, name, target, help)->type_name("NAME,...")->delimiter(',');
  };
  command.description("Rewrite IR with patterns until it is legal, and convert its types")
      ->footer(kConvertExamples);
  addRepeated(command, "-p,--patterns", conversion.patterns,
              "A .pdlbc file, or patterns to compile first; may be repeated")
      ->type_name("FILE");
  addFilterOptions(command, conversion.filter);
  addNames("--legal", conversion.legal, "Operations or dialects that may remain");
  addNames("--illegal", conversion.illegal, "Operations or dialects that must go");
  addNames("--recursively-legal", conversion.recursivelyLegal,
           "Operations or dialects that may remain with all that they hold");
  addChoice(command, "--unknown", conversion.unknown,
            {{"legal", Unknown::kLegal}, {"illegal", Unknown::kIllegal}},
            "What all other operations are (default: neither)");
  addRepeated(command, "--type", conversion.types,
              "Convert a type, also in func, cf and scf; FROM= drops it; may be repeated")
      ->type_name("FROM=TO,...");
  addChoice(command, "--mode", conversion.mode,
            {{"partial", Mode::kPartial}, {"full", Mode::kFull}, {"analysis", Mode::kAnalysis}},
            "Leave nothing illegal (the default), leave only what is legal, or only report");
  addChoice(command, "--folding", conversion.folding,
            {{"before", Folding::kBefore}, {"after", Folding::kAfter}, {"never", Folding::kNever}},
            "When to try folding an operation (default: before the patterns)");
  command.add_flag("--trace", conversion.trace, "Print the legalization tree to standard error");
  addIrOptions(command, options.ir);
  command.callback([&options] {
    std::vector<std::string> paths = options.conversion.patterns;
    paths.push_back(options.ir.input);
    requireOneReaderOfStandardInput(paths);
    const Status usage = checkUsage(options.conversion, processContext());
    if (!usage.ok()) throw CLI::ValidationError(usage.error().message);
  });
}

void declare(CLI::App& command, OptOptions& options) {
  command.description("Parse and verify IR, run a pipeline of passes on it, and print it")
      ->footer(kOptExamples);
  const auto store = [&options](const std::string& text) { options.pipeline = text; };
  CLI::Option* pipeline = command
                              .add_option_function<std::string>(
                                  "--pass-pipeline", store, "The passes to run, in MLIR's syntax")
                              ->type_name("TEXT");
  const auto addFlag = [&](const std::string& name, bool& target, const std::string& help) {
    command.add_flag(name, target, help)->needs(pipeline);
  };
  const auto addPasses = [&](const std::string& name, std::vector<std::string>& target,
                             const std::string& help) {
    addRepeated(command, name, target, help)
        ->type_name("PASS,...")
        ->delimiter(',')
        ->needs(pipeline);
  };
  addFlag("--dump-pass-pipeline", options.dumpPipeline, "Print the pipeline as it will run");
  addFlag("--verify-each", options.verifyEach,
          "Verify after each pass (the default); with =false, only at the end");
  addPasses("--print-ir-before", options.printBefore, "Print the IR before these passes");
  addPasses("--print-ir-after", options.printAfter, "Print the IR after these passes");
  addFlag("--print-ir-before-all", options.printBeforeAll, "Print the IR before each pass");
  addFlag("--print-ir-after-all", options.printAfterAll, "Print the IR after each pass");
  addFlag("--print-ir-after-change", options.printAfterChange,
          "Print the IR after a pass only if the pass changed it");
  addFlag("--pass-timing", options.passTiming, "Print each pass's seconds to standard error");
  addIrOptions(command, options.ir);
}

void declare(CLI::App& command, DumpOptions& options) {
  command.description("Disassemble a bytecode file, with pattern names and source lines")
      ->footer(kDumpExamples);
  command.add_option("FILE", options.input, "A .pdlbc file")->type_name("")->required();
  addOutput(command, options.output);
  command.add_flag("--dot", options.dot, "Draw the matcher for Graphviz instead");
}

void declare(CLI::App& command, ExplainOptions& options) {
  command.description("Say why each pattern does or does not match each operation")
      ->footer(kExplainExamples);
  addRepeated(command, "-p,--patterns", options.patterns,
              "Patterns, as source or as bytecode; may be repeated")
      ->type_name("FILE")
      ->required();
  addFilterOptions(command, options.filter);
  const auto storePattern = [&options](const std::string& name) { options.pattern = name; };
  command
      .add_option_function<std::string>("--pattern", storePattern,
                                        "Only the pattern with this name, or at this FILE:LINE")
      ->type_name("NAME");
  addNumber(command, "--line", options.line, 1, "Only the operations that start on this line");
  command.add_flag("--all", options.showsAll, "Show every failure, and not only the nearest");
  addIrOptions(command, options.ir);
  command.callback([&options] {
    std::vector<std::string> paths = options.patterns;
    paths.push_back(options.ir.input);
    requireOneReaderOfStandardInput(paths);
  });
}

void declare(CLI::App& command, CheckOptions& options) {
  command.description("Warn of patterns that are probably mistakes")->footer(kCheckExamples);
  command
      .add_option("PATTERNS", options.patterns,
                  "PDLL, DRR or pdl files, which are checked as one set")
      ->type_name("")
      ->required();
  addSearchOptions(command, options.search);
  command.add_flag("--werror", options.warningsAreErrors, "Fail if there is any warning");
  Choices<check::Kind> kinds;
  for (const std::string_view name : check::kKindNames) {
    kinds.emplace_back(name, static_cast<check::Kind>(kinds.size()));
  }
  const auto disable = [kinds, &options](const std::vector<std::string>& names) {
    for (const std::string& name : names)
      options.disabled.insert(choose("--disable: ", kinds, name));
  };
  command
      .add_option_function<std::vector<std::string>>(
          "--disable", disable, fmt::format("Switch these warnings off: {}", join(kinds)))
      ->type_name("KIND,...")
      ->allow_extra_args(false)
      ->delimiter(',');
  command.callback([&options] { requireOneReaderOfStandardInput(options.patterns); });
}

void declare(CLI::App& command, ProveOptions& options) {
  command.description("Prove with an SMT solver that each rule keeps what the IR computes")
      ->footer(kProveExamples);
  command.add_option("PATTERNS", options.patterns, "PDLL, DRR or pdl files")
      ->type_name("")
      ->required();
  addRepeated(command, "--meaning", options.meanings,
              "Patterns that lower your own operations to arith and math; may be repeated")
      ->type_name("FILE");
  addSearchOptions(command, options.search);
  addRepeated(command, "--enable-patterns", options.enabled,
              "Prove only the patterns with these names or files")
      ->type_name("NAME,...")
      ->delimiter(',');
  addRepeated(command, "--types", options.types,
              "The types to try (default: i1 to i8, i16, i32, i64, index, f16, f32, f64)")
      ->type_name("TYPE,...")
      ->delimiter(',');
  command
      .add_option("--solver", options.solver,
                  "A program that takes a file of SMT-LIB (default: z3)")
      ->type_name("PATH");
  addNumber(command, "--timeout", options.timeLimit, 1,
            "The seconds that the solver gets for one rule at one width (default: 5)");
  addNumber(command, "--threads", options.threads, 1,
            "Run at most this many solvers (default: one for each core)");
  command.add_flag("--werror", options.unknownIsError, "Also fail if a rule is unknown");
  command.add_flag("--json", options.json, "Print the verdicts as JSON");
  command.callback([&options] {
    std::vector<std::string> paths = options.patterns;
    paths.insert(paths.end(), options.meanings.begin(), options.meanings.end());
    requireOneReaderOfStandardInput(paths);
  });
}

void declare(CLI::App& command, FormatOptions& options) {
  command.description("Give PDLL files their one layout")->footer(kFormatExamples);
  command.add_option("FILES", options.files, "PDLL files (default: standard input)")->type_name("");
  CLI::Option* inPlace =
      command.add_flag("-i,--in-place", options.inPlace, "Change the files, and print nothing");
  command
      .add_flag("--check", options.onlyChecks, "Change nothing; fail if a file is not formatted")
      ->excludes(inPlace);
  command.callback([&options] {
    if (options.files.empty()) options.files.emplace_back(kStandardStream);
    requireOneReaderOfStandardInput(options.files);
    if (options.inPlace && std::ranges::count(options.files, kStandardStream) != 0) {
      throw CLI::ValidationError("--in-place needs files");
    }
  });
}

/// The long names are those of `mlir-pdll-lsp-server`.
void declare(CLI::App& command, lsp::Options& options) {
  command
      .description("Serve an editor, by the Language Server Protocol on standard input and output")
      ->footer(kLspExamples);
  addRepeated(command, "-I,--pdll-extra-dir", options.compiler.includeDirectories,
              "Also look for included files here")
      ->type_name("DIR");
  addRepeated(command, "--pdll-compilation-database", options.databases,
              "Each file's include folders (default: build/pdll_compile_commands.yml)")
      ->type_name("FILE");
  addTablegen(command, options.compiler.tablegen);
  addChoice(command, "--log", options.log,
            {{"error", lsp::LogLevel::kError},
             {"info", lsp::LogLevel::kInfo},
             {"verbose", lsp::LogLevel::kVerbose}},
            "Print errors (the default), methods or whole messages to standard error");
  command.add_flag("--pretty", options.isPretty, "Indent the JSON");
  addChoice(command, "--input-style", options.inputStyle,
            {{"standard", lsp::InputStyle::kStandard}, {"delimited", lsp::InputStyle::kDelimited}},
            "Messages have headers (the default), or stand between '// -----' lines");
  const auto setUpTest = [&options] {
    options.inputStyle = lsp::InputStyle::kDelimited;
    options.isPretty = true;
  };
  command.add_flag_callback("--lit-test", setUpTest, "Short for --input-style=delimited --pretty");
  command.add_flag("--stdio")->description("Does nothing; some clients always pass it");
}

/// `pdlvm-lsp` is `pdlvm lsp`. That takes `-flag` for `--flag`, as LLVM's tools do.
std::vector<std::string> normalize(std::span<const char* const> arguments) {
  std::vector<std::string> words(arguments.begin(), arguments.end());
  if (!words.empty() && std::filesystem::path(words[0]).filename() == "pdlvm-lsp")
    words.insert(words.begin() + 1, "lsp");
  if (words.size() < 2 || words[1] != "lsp") return words;
  for (std::string& word : words) {
    if (word.size() > 2 && word[0] == '-' && word[1] != '-' && word[1] != 'I') word.insert(0, "-");
  }
  return words;
}

ExitStatus reportUsageError(const CLI::App& app, std::string_view message) {
  const std::vector<CLI::App*> chosen = app.get_subcommands();
  const std::string command = chosen.empty() ? "" : " " + chosen.front()->get_name();
  printToStandardError(
      fmt::format("error: {}\nRun 'pdlvm{} --help' for usage.\n", oneLine(message), command));
  return ExitStatus::kWrongUsage;
}

}  // namespace

std::variant<Command, ExitStatus> parseCommandLine(std::span<const char* const> arguments) {
  CLI::App app("Compiles MLIR's PDL rewrite patterns to bytecode, and runs them on IR.", "pdlvm");
  app.footer(kOverview)->require_subcommand(0, 1);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.set_version_flag(
      "--version", fmt::format("pdlvm {} (bytecode format {})", kVersion, bytecode::kFormatVersion),
      "Print the version, and the newest bytecode format that it reads");

  std::pair<std::string, Command> commands[] = {
      {"compile", CompileOptions()}, {"apply", ApplyOptions()}, {"convert", ConvertOptions()},
      {"opt", OptOptions()},         {"dump", DumpOptions()},   {"explain", ExplainOptions()},
      {"check", CheckOptions()},     {"prove", ProveOptions()}, {"fmt", FormatOptions()},
      {"lsp", lsp::Options()},
  };
  for (auto& [name, command] : commands) {
    CLI::App& parser = *app.add_subcommand(name)->group("Commands");
    std::visit([&parser](auto& options) { declare(parser, options); }, command);
  }

  try {
    const std::vector<std::string> words = normalize(arguments);
    // CLI11 takes them in reverse, and without the program's name.
    app.parse(std::vector(words.rbegin(), words.rend() - (words.empty() ? 0 : 1)));
  } catch (const CLI::Success& help) {
    std::ostringstream text;
    app.exit(help, text);
    const Status written = writeFile(std::string(kStandardStream), text.str());
    if (!written.ok()) printToStandardError(fmt::format("error: {}\n", written.error().message));
    return written.ok() ? ExitStatus::kSuccess : ExitStatus::kFailure;
  } catch (const CLI::ParseError& error) {
    if (!app.get_subcommands().empty()) return reportUsageError(app, error.what());
  }

  std::string names;
  for (auto& [name, command] : commands) {
    if (app.got_subcommand(name)) return std::move(command);
    names += fmt::format("{}{}", names.empty() ? "" : ", ", name);
  }
  const std::string found = arguments.size() > 1 ? fmt::format(", not '{}'", arguments[1]) : "";
  return reportUsageError(app, fmt::format("expected a command ({}){}", names, found));
}

}  // namespace pdlvm::tools
