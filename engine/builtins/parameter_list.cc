#include "pdlvm/engine/builtins/parameter_list.h"

#include <algorithm>

namespace pdlvm::builtins {
namespace {

constexpr size_t kMaxNesting = 100;

bool isKeywordPart(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
         c == '$' || c == '.';
}

bool isBlank(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }

std::string_view trim(std::string_view text) {
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  return text;
}

size_t keywordLength(std::string_view text) {
  return std::ranges::find_if_not(text, isKeywordPart) - text.begin();
}

/// Of what starts `text`: a string, an arrow or a comparison, or else one character.
size_t pieceLength(std::string_view text) {
  if (text.starts_with("->") || text.starts_with(">=") || text.starts_with("<=")) return 2;
  if (text.front() != '"') return 1;
  size_t length = 1;
  while (length < text.size() && text[length] != '"') length += text[length] == '\\' ? 2 : 1;
  return std::min(length + 1, text.size());
}

}  // namespace

std::optional<ParameterList> ParameterList::parse(std::string_view text) {
  if (!text.starts_with('#') && !text.starts_with('!')) return std::nullopt;
  ParameterList list;
  list.text_ = text;
  list.name_ = text.substr(1, keywordLength(text.substr(1)));
  list.end_ = 1 + list.name_.size();
  list.hasBrackets_ = text.substr(list.end_).starts_with('<');
  if (!list.hasBrackets_) return list;

  size_t depth = 0;
  size_t start = list.end_ + 1;
  for (size_t at = start; at < text.size() && depth < kMaxNesting;) {
    const std::string_view piece = text.substr(at, pieceLength(text.substr(at)));
    const auto isAmong = [&](std::string_view marks) {
      return piece.size() == 1 && marks.find(piece) != std::string_view::npos;
    };
    if (depth == 0 && isAmong(list.splitsAtColons() ? ",:>" : ",>")) {
      list.add(trim(text.substr(start, at - start)));
      list.end_ = at;
      if (piece == ">") return list;
      start = at + 1;
    } else if (isAmong("<([{")) {
      ++depth;
    } else if (isAmong(">)]}")) {
      --depth;
    }
    at += piece.size();
  }
  return std::nullopt;
}

void ParameterList::add(std::string_view parameter) {
  if (parameter.empty()) return;
  const std::string_view key = parameter.substr(0, keywordLength(parameter));
  const std::string_view rest = trim(parameter.substr(key.size()));
  const bool hasKey = !key.empty() && rest.starts_with('=') && !rest.starts_with("==");
  parameters_.push_back(hasKey ? Parameter{key, trim(rest.substr(1))} : Parameter{{}, parameter});
}

size_t ParameterList::find(std::string_view key) const {
  return std::ranges::find(parameters_, key, &Parameter::key) - parameters_.begin();
}

std::string ParameterList::replace(size_t index, std::string_view value) const {
  const std::string_view old = parameters_[index].value;
  return std::string(text_).replace(old.data() - text_.data(), old.size(), value);
}

std::string ParameterList::append(std::string_view key, std::string_view value) const {
  std::string added(key);
  added.append(key.empty() ? "" : " = ").append(value);
  if (!hasBrackets_) added = "<" + added + ">";
  if (!parameters_.empty()) added.insert(0, splitsAtColons() ? ":" : ", ");
  return std::string(text_).insert(end_, added);
}

bool isKeyword(std::string_view text) {
  return !text.empty() && keywordLength(text) == text.size() && text.front() > '9';
}

std::string withoutSpacing(std::string_view text) {
  std::string kept;
  bool followsBlank = false;
  while (!text.empty()) {
    const std::string_view piece = text.substr(0, pieceLength(text));
    text.remove_prefix(piece.size());
    const bool partsWords = !kept.empty() && isKeywordPart(kept.back()) && isKeywordPart(piece[0]);
    if (followsBlank && partsWords) kept += ' ';
    followsBlank = isBlank(piece.front());
    if (!followsBlank) kept += piece;
  }
  return kept;
}

}  // namespace pdlvm::builtins
