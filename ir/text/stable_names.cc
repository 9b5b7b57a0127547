#include "pdlvm/ir/text/stable_names.h"

#include <fmt/core.h>

#include <string_view>
#include <utility>

#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/ir/walk.h"
#include "pdlvm/support/number.h"

namespace pdlvm::ir {
namespace {

/// Reads a text from its end, and skips white space.
class BackwardReader {
 public:
  explicit BackwardReader(std::string_view text) : text_(text) {}

  bool consumeIf(char c) {
    skipSpace();
    if (!text_.ends_with(c)) return false;
    text_.remove_suffix(1);
    return true;
  }

  /// A name without its sigil, or a number.
  std::string_view readWord() {
    skipSpace();
    size_t start = text_.size();
    while (start != 0 && isSuffixPart(text_[start - 1])) --start;
    return std::exchange(text_, text_.substr(0, start)).substr(start);
  }

 private:
  void skipSpace() { text_ = text_.substr(0, text_.find_last_not_of(" \t\r\n") + 1); }

  std::string_view text_;
};

/// The names of `count` results, last first, if `text` ends in a list like `%a, %b:2 =`.
std::vector<std::string> readResultNames(std::string_view text, uint32_t count) {
  BackwardReader reader(text);
  std::vector<std::string> names;
  while (names.size() < count && reader.consumeIf(names.empty() ? '=' : ',')) {
    std::string_view name = reader.readWord();
    uint32_t groupSize = 1;
    if (reader.consumeIf(':')) {
      groupSize = parseNumber<uint32_t>(name).value_or(0);
      name = reader.readWord();
    }
    if (!reader.consumeIf('%') || groupSize > count - names.size()) return {};
    for (uint32_t i = groupSize; i-- > 0;) {
      names.push_back(groupSize == 1 ? fmt::format("%{}", name) : fmt::format("%{}#{}", name, i));
    }
  }
  if (names.size() != count) return {};
  return names;
}

/// The name that `text` starts with.
std::string_view leadingWord(std::string_view text) {
  size_t size = 0;
  while (size < text.size() && isSuffixPart(text[size])) ++size;
  return text.substr(0, size);
}

}  // namespace

StableNames::StableNames(const Source& input) : input_(input) {
  for (size_t i = 0; i < input.text.size(); ++i) {
    if (input.text[i] == '\n') lineStarts_.push_back(i + 1);
  }
}

void StableNames::readModule(const Operation& module) {
  names_ = {};
  reserved_ = {};
  numInvented_ = 0;
  const auto read = [&](const Operation& op) {
    if (op.getNumResults() != 0) readResults(op);
    for (const Region& region : op.getRegions()) readBlocks(region);
  };
  read(module);
  walkPreOrder(module, read);
}

void StableNames::readResults(const Operation& op) {
  const std::optional<size_t> offset = offsetOf(op.getPosition());
  if (!offset) return;
  // The operation's name may be in quotes, or lack its dialect.
  const size_t nameOffset = *offset + (input_.text[*offset] == '"' ? 1 : 0);
  if (!op.getName().str().ends_with(leadingWord(input_.text.substr(nameOffset)))) return;
  uint32_t index = op.getNumResults();
  for (std::string& name : readResultNames(input_.text.substr(0, *offset), op.getNumResults())) {
    assign(op.getResult(--index), std::move(name));
  }
}

void StableNames::readBlocks(const Region& region) {
  size_t index = 0;
  for (const Block& block : region.getBlocks()) {
    names_[&block] = fmt::format("^bb{}", index++);
    for (const Value argument : block.getArguments()) {
      const std::optional<size_t> offset =
          offsetOf(argument.getLoc().getPosition(block.getContext()));
      if (!offset || input_.text[*offset] != '%') continue;
      assign(argument, fmt::format("%{}", leadingWord(input_.text.substr(*offset + 1))));
    }
  }
}

void StableNames::assign(Value value, std::string name) {
  if (name.starts_with("%_")) reserved_.insert(name);
  names_[value.storage()] = std::move(name);
}

std::optional<size_t> StableNames::offsetOf(const SourcePosition& position) const {
  if (position.file != input_.name || position.line == 0 || position.line > lineStarts_.size() ||
      position.column == 0) {
    return std::nullopt;
  }
  const size_t offset = lineStarts_[position.line - 1] + position.column - 1;
  return offset < input_.text.size() ? std::optional(offset) : std::nullopt;
}

std::string StableNames::nameOf(Value value) {
  return value ? lookUpOrInvent(value.storage(), '%') : "<<NULL VALUE>>";
}

std::string StableNames::nameOf(const Block* block) { return lookUpOrInvent(block, '^'); }

std::string StableNames::lookUpOrInvent(const void* key, char sigil) {
  std::string& name = names_[key];
  if (!name.empty()) return name;
  do {
    name = fmt::format("{}_{}", sigil, ++numInvented_);
  } while (reserved_.contains(name));
  return name;
}

void StableNames::passOnName(Value value, Value replacement) {
  const auto found = names_.find(value.storage());
  if (found != names_.end()) names_.try_emplace(replacement.storage(), std::string(found->second));
}

void StableNames::forget(const Operation& op) {
  for (const Value result : op.getResults()) names_.erase(result.storage());
}

void StableNames::forget(const Block& block) {
  names_.erase(&block);
  for (const Value argument : block.getArguments()) names_.erase(argument.storage());
}

}  // namespace pdlvm::ir
