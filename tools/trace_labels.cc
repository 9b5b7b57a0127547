#include "tools/trace_labels.h"

#include <fmt/core.h>

#include "pdlvm/support/escape.h"

namespace pdlvm::tools {

std::string labelPattern(const PatternSet& patterns, PatternId id) {
  std::string name = patterns.getName(id).empty() ? fmt::format("<pattern {}>", id)
                                                  : oneLine(patterns.getName(id));
  const SourcePosition position = patterns.getPosition(id);
  if (position.line == 0) return name;
  return fmt::format("{} ({}:{})", name, oneLine(position.file), position.line);
}

std::string labelOperation(const ir::Operation& op, ir::Location location) {
  std::string name = oneLine(op.getName().str());
  const SourcePosition position = location.getPosition(op.getContext());
  if (position.line == 0) return name;
  return fmt::format("{} at {}:{}:{}", name, oneLine(position.file), position.line,
                     position.column);
}

}  // namespace pdlvm::tools
