#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "pdlvm/frontend/format/format.h"
#include "pdlvm/support/error_list.h"
#include "tools/commands.h"

namespace pdlvm::tools {
namespace {

Diagnostic describeFirstDifference(const Source& source, std::string_view formatted) {
  const std::string_view same(source.text.begin(),
                              std::ranges::mismatch(source.text, formatted).in1);
  const auto line = static_cast<uint32_t>(std::ranges::count(same, '\n') + 1);
  const auto column = static_cast<uint32_t>(same.size() - same.rfind('\n'));
  return {{std::string(source.name), line, column},
          "this is not formatted; run `pdlvm fmt --in-place`"};
}

Status formatFile(const std::string& path, const FormatOptions& options, SourceFiles& sources) {
  Result<Source> source = sources.load(path);
  PDLVM_TRY(source);
  Result<std::string> formatted = format::formatPdll(*source);
  if (!options.inPlace && !options.onlyChecks) {
    // An editor that pipes its buffer through here must get it back.
    if (!formatted.ok() && path != kStandardStream) return formatted.error();
    PDLVM_TRY(writeFile(std::string(kStandardStream), formatted.ok() ? *formatted : source->text));
  }
  PDLVM_TRY(formatted);
  if (*formatted == source->text) return {};
  if (options.onlyChecks) return describeFirstDifference(*source, *formatted);
  return options.inPlace ? writeFile(path, *formatted) : Status();
}

}  // namespace

Status runFormat(const FormatOptions& options, SourceFiles& sources) {
  std::vector<Diagnostic> errors;
  for (const std::string& path : options.files) {
    if (Status done = formatFile(path, options, sources); !done.ok())
      errors.push_back(std::move(done.error()));
  }
  return ErrorList::join(std::move(errors));
}

}  // namespace pdlvm::tools
