#include "tools/depfile.h"

#include <fmt/core.h>

#include <cctype>
#include <string_view>

#include "pdlvm/support/escape.h"

namespace pdlvm::tools {
namespace {

/// What Make or Ninja takes for syntax, with no escape that both read alike.
constexpr std::string_view kUnwritable = "=;|%*?['&\"^<>`";

/// The part of `path` that a depfile cannot hold. Empty if there is none.
std::string_view findUnwritable(std::string_view path) {
  for (size_t i = 0; i < path.size(); ++i) {
    const auto c = static_cast<unsigned char>(path[i]);
    if (std::iscntrl(c) != 0 || kUnwritable.find(path[i]) != std::string_view::npos) {
      return path.substr(i, 1);
    }
    // The two differ on a backslash before anything that is itself escaped.
    const bool isBeforeLetter =
        i + 1 < path.size() && std::isalnum(static_cast<unsigned char>(path[i + 1])) != 0;
    if (c == '\\' && !isBeforeLetter) return path.substr(i, 1);
  }
  // To Make, these are a home folder and a member of an archive.
  if (path.starts_with('~')) return path.substr(0, 1);
  const bool endsBadly = path.ends_with(')') || path.ends_with(':') || path.ends_with(' ');
  return endsBadly ? path.substr(path.size() - 1) : std::string_view();
}

Result<std::string> escapePath(const std::string& path) {
  if (const std::string_view part = findUnwritable(path); !part.empty()) {
    return Diagnostic(
        fmt::format("a depfile has no way to name '{}': Make or Ninja would misread its '{}'",
                    oneLine(path), oneLine(part)));
  }
  std::string escaped;
  for (const char c : path) {
    if (c == ' ' || c == '#' || c == ':') escaped += '\\';
    if (c == '$') escaped += '$';
    escaped += c;
  }
  return escaped;
}

}  // namespace

Result<std::string> formatDepfile(const std::string& target, const std::set<std::string>& files) {
  Result<std::string> head = escapePath(target);
  PDLVM_TRY(head);
  std::string rule = *head + ':';
  // With these, Make rebuilds the target when a file has gone, instead of stopping.
  std::string emptyRules;
  for (const std::string& file : files) {
    Result<std::string> name = escapePath(file);
    PDLVM_TRY(name);
    rule += " \\\n  " + *name;
    emptyRules += *name + ":\n";
  }
  return rule + '\n' + emptyRules;
}

}  // namespace pdlvm::tools
