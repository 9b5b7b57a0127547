#include "pdlvm/frontend/drr/output.h"

#include <fmt/format.h>

#include <algorithm>

#include "pdlvm/frontend/pdll/lexer.h"
#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/words.h"

namespace pdlvm::drr {
namespace {

constexpr size_t kColumns = 100;

/// A name of ours would hide these, which the patterns and their C++ use.
constexpr std::string_view kReserved[] = {"AsType",
                                          "AttrSatisfies",
                                          "Block",
                                          "ConstantOf",
                                          "DefaultLocation",
                                          "DefiningOp",
                                          "ElementType",
                                          "FuseLocations",
                                          "FuseLocationsWith",
                                          "GetAttr",
                                          "GetAttrOr",
                                          "HasAttr",
                                          "HasOneUse",
                                          "IsBlockArgument",
                                          "IsUnused",
                                          "OpLocation",
                                          "Region",
                                          "SetLocation",
                                          "TypeOf",
                                          "TypeOfAttr",
                                          "TypeSatisfies",
                                          "ValueLocation",
                                          "WithElementType",
                                          "all",
                                          "any",
                                          "commutative",
                                          "for",
                                          "if",
                                          "in",
                                          "is",
                                          "rewriter"};

/// For text between `[{` and `}]`, which knows escapes too.
std::string escapeBlock(std::string_view text) {
  std::string escaped;
  for (size_t i = 0; i < text.size(); ++i) {
    const bool closes = text[i] == ']' && i != 0 && text[i - 1] == '}';
    if (closes || text[i] == '\\') {
      escaped += closes ? "\\5D" : "\\\\";
    } else {
      escaped += text[i];
    }
  }
  return escaped;
}

std::string spellLiteralText(const std::string& text) {
  return text.find('"') == std::string::npos ? quote(text) : "[{" + escapeBlock(text) + "}]";
}

/// Where to end the first line: at the last space that fits, of those in the fewest brackets.
size_t findBreak(std::string_view text, size_t room) {
  size_t best = std::string_view::npos;
  int bestDepth = INT32_MAX;
  int depth = 0;
  for (size_t at = 0; at < text.size() && (at <= room || best == std::string_view::npos); ++at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("<\"") || rest.starts_with("<[{")) {
      at = std::min(text.find(rest[1] == '"' ? "\">" : "}]>", at + 2), text.size());
      at += rest[1] == '"' ? 1 : 2;
      continue;
    }
    if (rest[0] == '(' || rest[0] == '[' || rest[0] == '{') ++depth;
    if (rest[0] == ')' || rest[0] == ']' || rest[0] == '}') --depth;
    const bool isGap =
        at != 0 && rest[0] == ' ' &&
        (text[at - 1] == ',' || rest.starts_with(" {") || rest.starts_with(" ->") ||
         rest.starts_with(" &&") || rest.starts_with(" ||") || rest.starts_with(" with op"));
    if (isGap && depth <= bestDepth) {
      best = at;
      bestDepth = depth;
    }
  }
  return best;
}

std::string wrap(std::string_view text, size_t indent) {
  constexpr size_t kContinuation = 4;
  std::string lines;
  for (size_t margin = indent;; margin = indent + kContinuation) {
    const size_t room = kColumns - margin;
    const size_t end = text.size() > room ? findBreak(text, room) : std::string_view::npos;
    lines.append(margin, ' ').append(text.substr(0, end)).append("\n");
    if (end == std::string_view::npos) return lines;
    text.remove_prefix(end + 1);
  }
}

std::string wrapAll(const Statements& statements, size_t indent) {
  std::string lines;
  for (const std::string& each : statements) lines += wrap(each + ";", indent);
  return lines;
}

}  // namespace

Output::Output(Comments& comments, Reader reader) : comments_(comments), reader_(reader) {
  for (const std::string_view name : kReserved) taken_.emplace(name);
}

std::string Output::giveName(std::string_view hint, bool isLocal) {
  std::string base(hint);
  std::ranges::replace_if(base, [](char c) { return !ir::isLetter(c) && !ir::isDigit(c); }, '_');
  if (base.empty() || ir::isDigit(base.front())) base.insert(0, "v");
  if (pdll::isKeyword(base)) base += '_';
  std::string name = base;
  size_t ownNumber = 0;
  size_t& number = isLocal ? ownNumber : lastNumbers_[base];
  while (!taken_.insert(name).second) {
    name = fmt::format("{}{}{}", base, ir::isDigit(base.back()) ? "_" : "", ++number + 1);
  }
  names_.push_back({name, isLocal});
  return name;
}

void Output::write(std::string_view lines, const SourcePosition& origin) {
  text_ += lines;
  origins_.insert(origins_.end(), std::ranges::count(lines, '\n'), origin);
}

void Output::writeComments(const std::vector<std::string>& comments, std::string_view indent,
                           const SourcePosition& origin) {
  for (const std::string& each : comments) write(fmt::format("{}{}\n", indent, each), origin);
}

std::string Output::define(std::string_view keyword, const std::string& hint,
                           const std::string& rest, const ods::Record& origin) {
  const auto [entry, isNew] = functions_.try_emplace(fmt::format("{} {}{}", keyword, hint, rest));
  if (!isNew) return entry->second;
  keys_.push_back(entry->first);
  entry->second = nameGlobal(hint);
  const Surroundings found = comments_.find(origin.position);
  write("\n", found.position);
  if (entry->second == origin.name) writeComments(found.above, "", found.position);
  const std::string function = fmt::format("{} {}{}", keyword, entry->second, rest);
  if (reader_ == Reader::kCompiler) {
    write(function + '\n', found.position);
    return entry->second;
  }
  std::string_view body = function;
  write(wrap(takeUntil(body, '\n'), 0), found.position);
  if (!body.empty()) write(fmt::format("{}\n", body), found.position);
  return entry->second;
}

void Output::addPattern(const std::string& head, const Statements& match, const Statements& rewrite,
                        const ods::Record& origin) {
  const Surroundings found = comments_.find(origin.position);
  write("\n", found.position);
  if (reader_ == Reader::kPerson)
    writeComments(comments_.findInherited(origin), "", found.position);
  writeComments(found.above, "", found.position);
  write(head + " {\n", found.position);
  writeComments(found.within, "  ", found.position);
  write(wrapAll(match, 2), found.position);
  if (rewrite.size() == 1) {
    write(wrapAll(rewrite, 2), found.position);
  } else {
    // The first opens the block.
    write(fmt::format("  {} {{\n{}  }};\n", rewrite.front(),
                      wrapAll({rewrite.begin() + 1, rewrite.end()}, 4)),
          found.position);
  }
  write("}\n", found.position);

  for (const Name& name : names_) {
    if (name.isLocal) taken_.erase(name.text);
  }
  names_.clear();
  keys_.clear();
}

std::string Output::spellCppBody(const Statements& statements) const {
  const bool isForPerson = reader_ == Reader::kPerson;
  const std::string code =
      escapeBlock(fmt::format("{};", fmt::join(statements, isForPerson ? ";\n  " : "; ")));
  return isForPerson ? " [{\n  " + code + "\n}];" : " [{ " + code + " }];";
}

void Output::rewind(const Mark& mark) {
  for (; names_.size() > mark.numNames; names_.pop_back()) taken_.erase(names_.back().text);
  for (; keys_.size() > mark.numFunctions; keys_.pop_back()) functions_.erase(keys_.back());
  text_.resize(mark.textSize);
  origins_.resize(mark.numLines);
}

std::string spell(ir::Attribute attribute) {
  return fmt::format("attr<{}>", spellLiteralText(ir::toString(attribute)));
}

std::string spell(ir::Type type) {
  return fmt::format("type<{}>", spellLiteralText(ir::toString(type)));
}

std::string spellBody(const Statements& statements) {
  return " {\n" + wrapAll(statements, 2) + "}";
}

std::string commas(const std::vector<std::string>& items) {
  return fmt::format("{}", fmt::join(items, ", "));
}

}  // namespace pdlvm::drr
