#include "pdlvm/analysis/ide/text.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/support/encoding.h"

namespace pdlvm::ide {
namespace {

bool isLineEnd(char c) { return c == '\n' || c == '\r'; }

/// Moves past one character. A byte that is no UTF-8 counts as one.
void advance(std::string_view text, size_t& offset, Point& point) {
  const bool isAscii = static_cast<unsigned char>(text[offset]) < 0x80;
  const std::optional<Character> character =
      isAscii ? std::nullopt : decodeCharacter(text.substr(offset));
  offset += character ? character->length : 1;
  point.character += character && character->code > 0xFFFF ? 2 : 1;
}

}  // namespace

Text::Text(std::string path, std::string contents)
    : path_(std::move(path)), contents_(std::move(contents)) {
  constexpr size_t kBytesBetweenMarks = 256;
  const std::string_view text = contents_;
  marks_.push_back({});
  compilerLines_.push_back(text.size() - withoutByteOrderMark(text).size());
  Point point;
  for (size_t offset = 0; offset < text.size();) {
    if (isLineEnd(text[offset])) {
      offset += text.substr(offset).starts_with("\r\n") ? 2 : 1;
      point = {point.line + 1, 0};
      if (text[offset - 1] == '\n') compilerLines_.push_back(offset);
    } else {
      advance(text, offset, point);
    }
    if (point.character == 0 || offset - marks_.back().offset >= kBytesBetweenMarks)
      marks_.push_back({offset, point});
  }
}

Range Text::rangeOf(std::string_view piece) const {
  const auto begin = static_cast<size_t>(piece.data() - contents_.data());
  return {begin, begin + piece.size()};
}

Point Text::toPoint(size_t offset) const {
  auto [at, point] = std::ranges::upper_bound(marks_, offset, {}, &Mark::offset)[-1];
  while (at < std::min(offset, contents_.size()) && !isLineEnd(contents_[at]))
    advance(contents_, at, point);
  return point;
}

size_t Text::toOffset(Point point) const {
  const auto key = [](const Mark& mark) {
    return std::pair(mark.point.line, mark.point.character);
  };
  auto [offset, at] =
      std::ranges::upper_bound(marks_, std::pair(point.line, point.character), {}, key)[-1];
  if (at.line != point.line) return contents_.size();
  while (at.character < point.character && offset < contents_.size() &&
         !isLineEnd(contents_[offset]))
    advance(contents_, offset, at);
  return offset;
}

size_t Text::toOffset(size_t line, size_t column) const {
  if (line == 0) return compilerLines_.front();
  if (line > compilerLines_.size()) return contents_.size();
  const size_t end = line < compilerLines_.size() ? compilerLines_[line] - 1 : contents_.size();
  return std::min(compilerLines_[line - 1] + std::max<size_t>(column, 1) - 1, end);
}

Range Text::lineAround(size_t offset) const {
  const size_t line = toPoint(offset).line;
  return {toOffset({line, 0}), toOffset({line, std::string_view::npos})};
}

std::string applyEdits(std::string_view text, const std::vector<Edit>& edits) {
  std::string result;
  size_t done = 0;
  for (const Edit& edit : edits) {
    result.append(text.substr(done, edit.range.begin - done)).append(edit.replacement);
    done = edit.range.end;
  }
  return result.append(text.substr(done));
}

bool isWordCharacter(char c) { return ir::isLetter(c) || ir::isDigit(c) || c == '_'; }

size_t findWord(std::string_view text, std::string_view word) {
  for (size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    const size_t end = at + word.size();
    if ((at == 0 || !isWordCharacter(text[at - 1])) &&
        (end == text.size() || !isWordCharacter(text[end])))
      return at;
  }
  return std::string_view::npos;
}

}  // namespace pdlvm::ide
