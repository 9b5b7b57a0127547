#include "tools/depfile.h"

#include <fmt/core.h>

#include "support/escape.h"

namespace pdlvm::tools {
namespace {

Result<std::string> escapePath(const std::string& path) {
  if (path.find_first_of("\n\r\t") != std::string::npos || path.ends_with('\\')) {
    return Diagnostic(fmt::format("a depfile has no way to name '{}'", oneLine(path)));
  }
  std::string escaped;
  size_t backslashes = 0;
  for (const char c : path) {
    // Backslashes stand for themselves, unless they lead up to an escape.
    if (c == ' ' || c == '#' || c == ':') escaped.append(backslashes + 1, '\\');
    if (c == '$') escaped += '$';
    escaped += c;
    backslashes = c == '\\' ? backslashes + 1 : 0;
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
