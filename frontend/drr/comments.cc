#include "pdlvm/frontend/drr/comments.h"

#include <algorithm>
#include <filesystem>
#include <span>
#include <utility>

#include "pdlvm/frontend/ods/cpp_text.h"
#include "pdlvm/frontend/ods/tablegen_text.h"
#include "pdlvm/support/encoding.h"
#include "pdlvm/support/file.h"
#include "pdlvm/support/words.h"

namespace pdlvm::drr {
namespace {

/// Without empty lines at the start, or two in a row.
std::vector<std::string> commentsOf(const auto& lines) {
  std::vector<std::string> comments;
  for (const auto& line : lines) {
    if (!line.comment.empty() || (!comments.empty() && !comments.back().empty())) {
      comments.push_back(line.comment);
    }
  }
  return comments;
}

/// Removes the first word of `code`.
std::string_view takeWord(std::string_view& code) {
  code = ods::trimmed(code);
  const std::string_view word = code.substr(0, code.find_first_of(" \t<:{"));
  code.remove_prefix(word.size());
  return word;
}

bool startsScope(std::string_view code) {
  constexpr std::string_view kKeywords[] = {"defset", "foreach", "if", "let", "multiclass"};
  return std::ranges::count(kKeywords, takeWord(code)) != 0;
}

bool opensScope(std::string_view code) {
  code = ods::trimmed(code);
  return code.ends_with('{') || code.ends_with(" in") || code == "in";
}

}  // namespace

Comments::Comments(const Source& root, const std::set<std::string>& paths) : root_(root.name) {
  files_[root_] = scan(withoutByteOrderMark(root.text));
  for (const std::string& path : paths) {
    pathsByName_.emplace(std::filesystem::path(path).filename(), path);
  }
}

Comments::Lines Comments::scan(std::string_view text) {
  Lines lines(1);
  for (size_t at = 0, lineStart = 0; at < text.size();) {
    std::string_view token = text.substr(at, ods::tokenLength(text.substr(at)));
    const bool isBlock = token.starts_with("/*");
    const bool isComment = isBlock || token.starts_with("//");
    if (token == ";" || token == "{") lines.back().endsDefinition = true;
    const size_t start = std::exchange(at, at + token.size());
    if (isComment) token = token.substr(2, token.size() - (isBlock ? 4 : 2));
    for (bool hasMore = true; hasMore;) {
      hasMore = token.find('\n') != std::string_view::npos;
      const std::string_view piece = takeUntil(token, '\n');
      Line& line = lines.back();
      if (isComment) {
        line.comment += line.comment.empty() ? "//" : "";
        // A carriage return would end a comment in PDLL.
        line.comment += piece.substr(0, piece.find('\r'));
        line.comment.erase(line.comment.find_last_not_of(" \t") + 1);
      } else if (line.column != 0) {
        line.code += piece;
      } else if (!ods::trimmed(piece).empty()) {
        line.column = static_cast<uint32_t>(std::max(start, lineStart) - lineStart + 1);
        line.code = piece;
      }
      if (!hasMore) break;
      lines.emplace_back();
      lineStart = static_cast<size_t>(piece.data() - text.data()) + piece.size() + 1;
    }
  }
  return lines;
}

const Comments::Lines& Comments::linesOf(const std::string& path) {
  const auto [entry, isNew] = files_.try_emplace(path);
  if (isNew) {
    const Result<FileContents> contents = readFile(path);
    if (contents.ok()) entry->second = scan(withoutByteOrderMark(contents->text()));
  }
  return entry->second;
}

std::optional<Comments::Place> Comments::locate(const SourcePosition& position) {
  std::vector<const std::string*> candidates;
  if (position.file == root_) candidates.push_back(&root_);
  for (auto [each, end] = pathsByName_.equal_range(position.file); each != end; ++each) {
    candidates.push_back(&each->second);
  }
  for (const std::string* path : candidates) {
    const Lines& lines = linesOf(*path);
    if (position.line == 0 || position.line > lines.size()) continue;
    const auto line = lines.begin() + (position.line - 1);
    if (line->column != 0) return Place{*path, lines, line};
  }
  return std::nullopt;
}

Comments::Lines::const_iterator Comments::findTopOfComments(const Lines& lines,
                                                            Lines::const_iterator line) {
  auto top = line;
  while (top != lines.begin() && top[-1].column == 0) --top;
  // Those at the start of a file are about all of it.
  return top == lines.begin() ? line : top;
}

Surroundings Comments::find(const SourcePosition& position) {
  const std::optional<Place> place = locate(position);
  if (!place) return {position};
  const auto& [path, lines, start] = *place;
  const auto last =
      std::find_if(start, lines.end(), [](const Line& each) { return each.endsDefinition; });
  Surroundings found{{path, position.line, start->column},
                     commentsOf(std::span(findTopOfComments(lines, start), start)),
                     commentsOf(std::span(start, last == lines.end() ? last : last + 1))};
  std::erase(found.within, "");
  return found;
}

std::vector<std::string> Comments::findEnclosing(const Lines& lines, Lines::const_iterator line) {
  std::vector<std::string> comments;
  for (auto top = findTopOfComments(lines, line);
       top != lines.begin() && opensScope(top[-1].code);) {
    auto opener = top - 1;
    while (opener != lines.begin() && !startsScope(opener->code)) --opener;
    top = findTopOfComments(lines, opener);
    const std::vector<std::string> above = commentsOf(std::span(top, opener));
    comments.insert(comments.begin(), above.begin(), above.end());
  }
  return comments;
}

const std::vector<std::string>& Comments::findAboveClass(const Place& within,
                                                         const std::string& name) {
  const auto [entry, isNew] = aboveClasses_.try_emplace({within.path, name});
  if (!isNew) return entry->second;
  const auto line = std::ranges::find_if(within.lines, [&](const Line& each) {
    std::string_view code = each.code;
    return takeWord(code) == "class" && takeWord(code) == name;
  });
  if (line != within.lines.end())
    entry->second = commentsOf(std::span(findTopOfComments(within.lines, line), line));
  return entry->second;
}

std::vector<std::string> Comments::findInherited(const ods::Record& rule) {
  const std::optional<Place> own = locate(rule.position);
  if (!own) return {};
  std::vector<std::string> comments;
  const auto add = [&](const std::vector<std::string>& more) {
    comments.insert(comments.end(), more.begin(), more.end());
  };
  for (const ods::Value& base : rule.getItems("!superclasses"))
    add(findAboveClass(*own, base.text));
  for (const SourcePosition& position : rule.inMulticlasses) {
    if (const std::optional<Place> place = locate(position))
      add(findEnclosing(place->lines, place->line));
    add(find(position).above);
  }
  add(findEnclosing(own->lines, own->line));
  return comments;
}

std::vector<std::string> Comments::heading() const {
  const Lines& lines = files_.at(root_);
  return commentsOf(std::span(lines.begin(), std::ranges::find_if(lines, [](const Line& each) {
                                return each.column != 0;
                              })));
}

}  // namespace pdlvm::drr
