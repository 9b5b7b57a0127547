#include "pdlvm/support/source_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "pdlvm/support/encoding.h"
#include "pdlvm/support/escape.h"

namespace pdlvm {
namespace {

/// A longer line is cut down to about this many bytes around the caret.
constexpr size_t kMaxQuotedBytes = 160;
constexpr size_t kTabWidth = 8;
constexpr std::string_view kEllipsis = "...";

/// Text that is safe to send to a terminal, with a count of the columns that it takes there.
struct Display {
  std::string text;
  size_t columns = 0;

  void append(std::string_view raw) {
    while (!raw.empty()) {
      const std::optional<Character> character = decodeCharacter(raw);
      if (character && !isInvisible(character->code)) {
        text += raw.substr(0, character->length);
        ++columns;
      } else {
        const std::string visible = spellOut(raw.front(), character);
        text += visible;
        columns += visible.size();
      }
      raw.remove_prefix(character ? character->length : 1);
    }
  }

  std::string spellOut(char byte, const std::optional<Character>& character) const {
    if (byte == '\t') return std::string(kTabWidth - (columns % kTabWidth), ' ');
    if (character && character->length > 1) return fmt::format("<U+{:04X}>", character->code);
    return fmt::format("\\{:02X}", static_cast<unsigned char>(byte));
  }
};

/// Moves `offset` back to the start of the UTF-8 character that it is in.
size_t characterStart(std::string_view line, size_t offset) {
  const size_t limit = offset - std::min<size_t>(offset, 3);
  while (offset > limit && offset < line.size() && isContinuationByte(line[offset])) --offset;
  return offset;
}

/// The line and, if the column is known, a caret under it. Columns count bytes.
std::string quoteLine(std::string_view line, size_t column) {
  const size_t caret = characterStart(line, std::min(column == 0 ? 0 : column - 1, line.size()));
  size_t begin = 0;
  size_t end = line.size();
  if (line.size() > kMaxQuotedBytes) {
    begin = characterStart(line, caret - std::min(caret, kMaxQuotedBytes / 2));
    end = characterStart(line, std::min(begin + kMaxQuotedBytes, line.size()));
  }

  Display display;
  if (begin > 0) display.append(kEllipsis);
  display.append(line.substr(begin, caret - begin));
  const size_t indent = display.columns;
  display.append(line.substr(caret, end - caret));
  if (end < line.size()) display.append(kEllipsis);
  return display.text + '\n' + (column == 0 ? "" : std::string(indent, ' ') + "^\n");
}

/// `file:line:column: `, or as much of it as is known.
std::string prefix(const SourcePosition& position) {
  if (position.file.empty() && position.line == 0) return "";
  const std::string file = position.file.empty() ? "<unknown>" : oneLine(position.file);
  if (position.line == 0) return fmt::format("{}: ", file);
  if (position.column == 0) return fmt::format("{}:{}: ", file, position.line);
  return fmt::format("{}:{}:{}: ", file, position.line, position.column);
}

}  // namespace

std::string_view SourceFiles::Entry::text() const {
  const auto* file = std::get_if<FileContents>(&storage);
  return file ? file->text() : std::string_view(std::get<std::string>(storage));
}

Result<Source> SourceFiles::load(const std::string& path) {
  const std::string name = path == kStandardStream ? "<stdin>" : path;
  auto found = entries_.find(name);
  if (found == entries_.end()) {
    Result<FileContents> contents = readFile(path, onMap_ ? Loading::kMap : Loading::kCopy);
    PDLVM_TRY(contents);
    const bool isMapped = contents->isMapped();
    found = entries_.emplace(name, Entry{std::move(*contents)}).first;
    if (isMapped) onMap_({found->first, found->second.text()});
  }
  return Source{found->first, found->second.text()};
}

Source SourceFiles::add(std::string name, std::string text) {
  const auto found = entries_.emplace(std::move(name), Entry{std::move(text)}).first;
  return {found->first, found->second.text()};
}

void SourceFiles::evict(const Source& source) const {
  const auto found = entries_.find(source.name);
  if (found == entries_.end()) return;
  if (const auto* file = std::get_if<FileContents>(&found->second.storage)) file->evict();
}

std::optional<std::string_view> SourceFiles::findLine(const SourcePosition& position) {
  const auto found = entries_.find(position.file);
  if (found == entries_.end() || position.line == 0) return std::nullopt;
  const std::string_view text = withoutByteOrderMark(found->second.text());
  std::vector<size_t>& starts = found->second.lineStarts;
  if (starts.empty()) {
    starts.push_back(0);
    for (size_t i = text.find('\n'); i != std::string_view::npos; i = text.find('\n', i + 1)) {
      starts.push_back(i + 1);
    }
    // As if a newline ended the text, so that every line has a next one.
    starts.push_back(text.size() + 1);
  }
  if (position.line >= starts.size()) return std::nullopt;

  const size_t start = starts[position.line - 1];
  std::string_view line = text.substr(start, starts[position.line] - 1 - start);
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

std::string SourceFiles::renderOne(const SourcePosition& position, std::string_view severity,
                                   std::string_view message) {
  std::string out = fmt::format("{}{}: {}\n", prefix(position), severity, oneLine(message));
  if (const auto line = findLine(position)) out += quoteLine(*line, position.column);
  return out;
}

std::string SourceFiles::render(const Diagnostic& diagnostic, std::string_view severity) {
  std::string out = renderOne(diagnostic.position, severity, diagnostic.message);
  for (const Diagnostic::Note& note : diagnostic.notes) {
    out += renderOne(note.position, "note", note.message);
  }
  for (const Diagnostic& other : diagnostic.others) out += render(other, severity);
  return out;
}

}  // namespace pdlvm
