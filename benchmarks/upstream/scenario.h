#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

/// A scenario is one dialect conversion, written as text so that upstream's driver and ours can
/// both run it. A line holds a directive; C is the number of a type converter, or `-` for none.
///
///     mode partial|full|analysis|print     `print` converts nothing
///     fold never|before|after
///     keep-casts                           builds no materializations
///     timing                               prints the driver's seconds to standard error, and
///                                          leaves locations and the line `ir` out of the report
///     legal NAME, illegal NAME             a name with no dot is a dialect's
///     dynamic NAME|* TEST ARG              see `Setup::makeCallback`
///     recursive OP [TEST ARG]
///     type C FROM TO...                    any other type stays as it is
///     refuse C TYPE
///     source C OP [TYPE], target C OP [TYPE]   materializes with OP, if need be only that type
///     signatures C func|cf|scf...
///     pattern ROOT|* BENEFIT C [plain] [recursive] [GENERATED...] : STEP ; STEP...   see `Script`
///     pdl C                                the lines up to `end` are patterns
///     ir                                   the rest is the input

namespace pdlvm::scenario {

using Words = std::vector<std::string>;

inline constexpr size_t kNumConverters = 2;

struct Pattern {
  /// Empty for all operations.
  std::string root;
  uint32_t benefit = 0;
  std::optional<size_t> converter;
  /// It is no conversion pattern, and so sees the operands as they were.
  bool isPlain = false;
  bool hasBoundedRecursion = false;
  Words generatedOps;
  std::vector<Words> steps;
};

struct Program {
  std::optional<size_t> converter;
  std::string text;
};

struct Scenario {
  std::string mode = "partial";
  std::string folding = "before";
  bool buildMaterializations = true;
  bool timing = false;
  /// The directives for the target and the converters, in order.
  std::vector<Words> rules;
  std::vector<Pattern> patterns;
  std::vector<Program> programs;
  std::string ir;
};

/// For a mistake in the scenario itself.
[[noreturn]] void reject(const std::string& message);

/// Writes a scenario's report: lines that begin with `tried`, `listed`, `error` or `invalid`, and
/// then the line `ir` and the result in generic form.
using Runner = std::function<void(const Scenario&, std::ostream&)>;

/// The main function of both programs. The file holds scenarios with `// -----` between them, and
/// the output has that line after each report. Each runs in a fork, so that a crash is one more
/// result: the line `crashed`.
int runFile(int argc, char** argv, const Runner& run);

}  // namespace pdlvm::scenario
