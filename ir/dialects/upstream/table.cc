#include "pdlvm/ir/dialects/upstream/table.h"

#include <algorithm>
#include <array>
#include <utility>

#include "pdlvm/ir/dialects/definition_text.h"
#include "pdlvm/ir/operation_name.h"
#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/support/words.h"

namespace pdlvm::ir::upstream {
namespace {

/// The table from the first line whose key is not less than `key`.
std::string_view lowerBound(std::string_view table, std::string_view key) {
  // Both ends are always at the start of a line.
  size_t low = 0;
  size_t high = table.size();
  while (low < high) {
    const size_t next = table.find('\n', (low + high) / 2) + 1;
    const size_t line = next < high ? next : low;
    if (table.substr(line, table.find(' ', line) - line) < key) {
      low = table.find('\n', line) + 1;
    } else {
      high = line;
    }
  }
  return table.substr(low);
}

void appendRow(std::string_view table, std::string_view key, std::string& out) {
  std::string_view text = lowerBound(table, key);
  if (text.substr(0, text.find(' ')) != key || text.empty()) return;
  text = text.substr(0, text.find('\n')).substr(key.size() + 1);
  while (!text.empty()) {
    size_t length = 1;
    while (text.front() == '#' && length < text.size() && isDigit(text[length])) ++length;
    if (length > 1) {
      appendRow(table, text.substr(0, length), out);
    } else {
      length = std::min(text.find('#', 1), text.size());
      out += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
}

/// Has no destructor, so it still works while the process exits.
class LastDialect {
 public:
  bool is(std::string_view dialect) const {
    return dialect == std::string_view(text_.data(), size_);
  }
  void set(std::string_view dialect) {
    if (dialect.size() <= text_.size()) size_ = dialect.copy(text_.data(), text_.size());
  }

 private:
  std::array<char, 32> text_{};
  size_t size_ = 0;
};

}  // namespace

std::string readRow(std::string_view table, std::string_view key) {
  std::string text;
  appendRow(table, key, text);
  return text;
}

std::optional<OpDefinition> findDefinition(Context& context, std::string_view name) {
  // A target's own dialect may have thousands of names, which come one after another.
  thread_local LastDialect absent;
  const std::string_view dialect = dialectOf(name);
  if (absent.is(dialect)) return std::nullopt;
  const std::string text = readRow(getTable(), name);
  if (text.empty()) {
    if (!hasDialect(dialect)) absent.set(dialect);
    return std::nullopt;
  }
  // This fails only for a name such as `#12`, which is the key of a shared part.
  Result<OpDefinition> definition = decodeDefinition(context, text);
  if (!definition.ok() || definition->name != name) return std::nullopt;
  definition->origin = Origin::kAssumed;
  return std::move(*definition);
}

std::vector<std::string_view> getOperationNames() {
  std::vector<std::string_view> names;
  for (std::string_view rest = getTable(); !rest.empty();) {
    std::string_view line = takeUntil(rest, '\n');
    if (!line.starts_with('#')) names.push_back(takeUntil(line, ' '));
  }
  return names;
}

bool hasDialect(std::string_view dialect) {
  const std::string prefix = std::string(dialect) + '.';
  return lowerBound(getTable(), prefix).starts_with(prefix);
}

}  // namespace pdlvm::ir::upstream
