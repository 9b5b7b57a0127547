#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Recognises the fragments of C++ that ODS records hold, by their spelling.

namespace pdlvm::ods {

/// `code` without comments, needless spaces and the namespaces `mlir` and `llvm`.
std::string normalize(std::string_view code);

struct Captures {
  std::string_view subject;
  std::vector<std::string_view> others;
};

/// Matches all of normalized `code`. In `pattern`, these capture text that is not empty:
/// - `%`: anything whose brackets are balanced;
/// - `^`: the same, as the subject;
/// - `@`: a name, which may be qualified;
/// - `#`: a decimal integer;
/// - `?`: decimal integers between commas.
std::optional<Captures> match(std::string_view code, std::string_view pattern);

/// Splits at each `separator` that is outside brackets and strings.
std::vector<std::string_view> split(std::string_view code, std::string_view separator);

/// Whether `name` is `qualifiedName`, less any number of leading namespaces.
bool mayReferTo(std::string_view name, std::string_view qualifiedName);

/// Without the white space at its ends.
std::string_view trimmed(std::string_view code);

/// What the placeholders in a record's C++ stand for.
struct Placeholders {
  /// `$_self` and `$_loc`.
  std::string self;
  std::string location;
  /// `$0`, `$1` and so on. `$1...` is all from the second on.
  std::vector<std::string> arguments;
};

/// `$_builder` becomes `rewriter`. A placeholder that has no value stays, for the C++ compiler to
/// point at.
std::string substitute(std::string_view code, const Placeholders& values);

}  // namespace pdlvm::ods
