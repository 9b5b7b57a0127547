#include "pdlvm/engine/driver/pattern_catalog.h"

#include <fmt/core.h>

#include "pdlvm/support/escape.h"

namespace pdlvm {

std::string PatternCatalog::describe(PatternId id) const {
  if (!getName(id).empty()) return fmt::format("'{}'", oneLine(getName(id)));
  const SourcePosition position = getPosition(id);
  if (position.line == 0) return fmt::format("#{}", id);
  return fmt::format("at {}:{}", oneLine(position.file), position.line);
}

std::string PatternCatalog::label(PatternId id) const {
  std::string name = getName(id).empty() ? fmt::format("<pattern {}>", id) : oneLine(getName(id));
  const SourcePosition position = getPosition(id);
  if (position.line == 0) return name;
  return fmt::format("{} ({}:{})", name, oneLine(position.file), position.line);
}

}  // namespace pdlvm
