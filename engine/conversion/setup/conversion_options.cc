#include "pdlvm/engine/conversion/setup/conversion_options.h"

#include <fmt/core.h>

#include <algorithm>

#include "pdlvm/engine/conversion/setup/type_rules.h"
#include "pdlvm/support/escape.h"

namespace pdlvm {

Status checkUsage(const ConversionOptions& options, ir::Context& context) {
  if (options.patterns.empty() && options.types.empty()) {
    return Diagnostic("nothing to convert with; give patterns or a type rule");
  }
  for (const auto* names : {&options.legal, &options.recursivelyLegal, &options.illegal}) {
    for (const std::string& name : *names) {
      if (name.empty() || name.front() == '.' || name.back() == '.' ||
          name.find_first_of(" *") != std::string::npos) {
        return Diagnostic(
            fmt::format("expected the name of an operation or a dialect, not '{}'", oneLine(name)));
      }
      if (names != &options.illegal && std::ranges::count(options.illegal, name) != 0) {
        return Diagnostic(fmt::format("'{}' cannot be both legal and illegal", oneLine(name)));
      }
    }
  }
  TypeConverter converter;
  return addTypeRules(context, options.types, converter);
}

std::string describeAnalysis(const SourcePosition& position, std::string_view op,
                             bool isLegalizable) {
  const std::string place = position.file.empty() ? "<unknown>"
                                                  : fmt::format("{}:{}:{}", oneLine(position.file),
                                                                position.line, position.column);
  return fmt::format("{}: '{}' {} be legalized\n", place, oneLine(op),
                     isLegalizable ? "can" : "cannot");
}

}  // namespace pdlvm
