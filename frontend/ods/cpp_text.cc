#include "pdlvm/frontend/ods/cpp_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <span>

#include "pdlvm/ir/spelling/characters.h"

namespace pdlvm::ods {
namespace {

constexpr size_t kNone = std::string_view::npos;

bool isNamePart(char c) { return ir::isLetter(c) || ir::isDigit(c) || c == '_' || c == '$'; }

/// The length of the string literal that `code` starts with.
size_t measureString(std::string_view code) {
  size_t end = 1;
  while (end < code.size() && code[end] != '"') end += code[end] == '\\' ? 2 : 1;
  return std::min(end + 1, code.size());
}

/// The length of the first character, string or pair of brackets. 0 if brackets are unbalanced.
size_t measureAtom(std::string_view code) {
  size_t end = 0;
  int depth = 0;
  do {
    if (end == code.size()) return 0;
    const char c = code[end];
    if (c == '(' || c == '[' || c == '{') ++depth;
    if (c == ')' || c == ']' || c == '}') --depth;
    end += c == '"' ? measureString(code.substr(end)) : 1;
  } while (depth > 0);
  return depth == 0 ? end : 0;
}

bool consume(std::string_view& code, std::string_view prefix) {
  if (!code.starts_with(prefix)) return false;
  code.remove_prefix(prefix.size());
  return true;
}

void skipPast(std::string_view& code, std::string_view end) {
  const size_t at = code.find(end);
  code.remove_prefix(at != kNone ? at + end.size() : code.size());
}

/// The length of what `@`, `#` or `?` takes from the start of `code`.
size_t measureToken(std::string_view code, char wildcard) {
  const auto belongs = [&](char c) {
    if (wildcard == '@') return isNamePart(c) || c == ':';
    return ir::isDigit(c) || c == '-' || (wildcard == '?' && c == ',');
  };
  return static_cast<size_t>(std::ranges::find_if_not(code, belongs) - code.begin());
}

/// Recurses once for each wildcard of the pattern.
bool matchRest(std::string_view code, std::string_view pattern, Captures& captures) {
  const size_t literalSize = std::min(pattern.find_first_of("%^@#?"), pattern.size());
  if (!consume(code, pattern.substr(0, literalSize))) return false;
  if (literalSize == pattern.size()) return code.empty();
  const char wildcard = pattern[literalSize];
  pattern.remove_prefix(literalSize + 1);

  const auto tryLength = [&](size_t length) {
    if (length == 0 || !matchRest(code.substr(length), pattern, captures)) return false;
    if (wildcard == '^') {
      captures.subject = code.substr(0, length);
    } else {
      captures.others.insert(captures.others.begin(), code.substr(0, length));
    }
    return true;
  };
  if (wildcard != '%' && wildcard != '^') return tryLength(measureToken(code, wildcard));
  size_t length = 0;
  while (const size_t atom = measureAtom(code.substr(length))) {
    length += atom;
    if (tryLength(length)) return true;
  }
  return false;
}

}  // namespace

std::string normalize(std::string_view code) {
  std::string result;
  bool isAfterSpace = false;
  while (!code.empty()) {
    const char last = result.empty() ? ' ' : result.back();
    const bool startsName = isAfterSpace || !(isNamePart(last) || last == ':' || last == '>');
    if (startsName && (consume(code, "::") || consume(code, "mlir::") || consume(code, "llvm::"))) {
      continue;
    }
    if (consume(code, "/*")) {
      skipPast(code, "*/");
    } else if (consume(code, "//")) {
      skipPast(code, "\n");
    } else if (ir::isSpace(code.front())) {
      code.remove_prefix(1);
    } else {
      if (isAfterSpace && isNamePart(last) && isNamePart(code.front())) result += ' ';
      const size_t length = code.front() == '"' ? measureString(code) : 1;
      result += code.substr(0, length);
      code.remove_prefix(length);
      isAfterSpace = false;
      continue;
    }
    isAfterSpace = true;
  }
  return result;
}

std::optional<Captures> match(std::string_view code, std::string_view pattern) {
  Captures captures;
  if (!matchRest(code, pattern, captures)) return std::nullopt;
  return captures;
}

std::vector<std::string_view> split(std::string_view code, std::string_view separator) {
  std::vector<std::string_view> pieces;
  size_t length = 0;
  while (const size_t atom = measureAtom(code.substr(length))) {
    if (code.substr(length).starts_with(separator)) {
      pieces.push_back(code.substr(0, length));
      code.remove_prefix(length + separator.size());
      length = 0;
    } else {
      length += atom;
    }
  }
  pieces.push_back(code);
  return pieces;
}

bool mayReferTo(std::string_view name, std::string_view qualifiedName) {
  if (!qualifiedName.ends_with(name)) return false;
  qualifiedName.remove_suffix(name.size());
  return qualifiedName.empty() || qualifiedName.ends_with("::");
}

std::string_view trimmed(std::string_view code) {
  while (!code.empty() && ir::isSpace(code.front())) code.remove_prefix(1);
  while (!code.empty() && ir::isSpace(code.back())) code.remove_suffix(1);
  return code;
}

std::string substitute(std::string_view code, const Placeholders& values) {
  std::string result;
  for (size_t at = 0; (at = code.find('$')) != kNone;) {
    result += code.substr(0, at);
    code.remove_prefix(at + 1);
    size_t index = 0;
    const auto digits = static_cast<size_t>(
        std::from_chars(code.data(), code.data() + code.size(), index).ptr - code.data());
    const auto rest = std::span(values.arguments).subspan(std::min(index, values.arguments.size()));
    if (digits != 0 && code.substr(digits).starts_with("...")) {
      result += fmt::format("{}", fmt::join(rest, ", "));
      code.remove_prefix(digits + 3);
    } else if (digits != 0 && !rest.empty()) {
      result += rest.front();
      code.remove_prefix(digits);
    } else if (consume(code, "_builder")) {
      result += "rewriter";
    } else if (consume(code, "_ctxt")) {
      result += "rewriter.getContext()";
    } else if (!values.self.empty() && consume(code, "_self")) {
      result += values.self;
    } else if (!values.location.empty() && consume(code, "_loc")) {
      result += values.location;
    } else {
      consume(code, "$");
      result += '$';
    }
  }
  return result.append(code);
}

}  // namespace pdlvm::ods
