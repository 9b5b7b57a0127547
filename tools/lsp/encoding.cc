#include "tools/lsp/encoding.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "pdlvm/support/unreachable.h"

namespace pdlvm::lsp {
namespace {

Json encodePosition(const ide::Text& text, size_t offset) {
  const ide::Point point = text.toPoint(offset);
  return {{"line", point.line}, {"character", point.character}};
}

/// A `CompletionItemKind`.
int encodeKind(ide::Completion::Kind kind) {
  using enum ide::Completion::Kind;
  switch (kind) {
    case kFunction:
      return 3;
    case kField:
      return 5;
    case kVariable:
      return 6;
    case kOperation:
      return 7;
    case kConstraint:
      return 8;
    case kDialect:
      return 9;
    case kKeyword:
      return 14;
    case kFile:
      return 17;
    case kFolder:
      return 19;
    case kEnumCase:
      return 20;
  }
  unreachable("each kind has its number");
}

}  // namespace

size_t readPosition(const ide::Text& text, const Json& position) {
  const auto read = [&](const char* key) {
    constexpr double kLargest = UINT32_MAX;
    return static_cast<size_t>(std::clamp(position.at(key).get<double>(), 0.0, kLargest));
  };
  return text.toOffset({read("line"), read("character")});
}

ide::Range readRange(const ide::Text& text, const Json& range) {
  const size_t begin = readPosition(text, range.at("start"));
  return {begin, std::max(begin, readPosition(text, range.at("end")))};
}

Json encode(const ide::Text& text, ide::Range range) {
  return {{"start", encodePosition(text, range.begin)}, {"end", encodePosition(text, range.end)}};
}

Json encode(const ide::Text& text, const ide::Edit& edit) {
  return {{"range", encode(text, edit.range)}, {"newText", edit.replacement}};
}

Json encode(const ide::Place& place, Uris& uris) {
  return {{"uri", uris.toUri(place.text->path())}, {"range", encode(*place.text, place.range)}};
}

Json encode(const ide::Text& text, const ide::Problem& problem, Uris& uris) {
  constexpr int kError = 1;
  constexpr int kWarning = 2;
  Json json = {{"range", encode(text, problem.range)},
               {"severity", problem.warning ? kWarning : kError},
               {"source", "pdlvm"},
               {"message", problem.message}};
  if (problem.warning) json["code"] = check::nameOf(*problem.warning);
  for (const auto& [place, message] : problem.related) {
    json["relatedInformation"].push_back({{"location", encode(place, uris)}, {"message", message}});
  }
  return json;
}

Json encode(const ide::Text& text, const ide::Completions& completions) {
  size_t rank = 0;
  const auto encodeItem = [&](const ide::Completion& item) {
    Json json = {{"label", item.label},
                 {"kind", encodeKind(item.kind)},
                 {"sortText", fmt::format("{:05}", rank++)},
                 {"textEdit", encode(text, ide::Edit{completions.replaced, item.label})}};
    if (!item.detail.empty()) json["detail"] = item.detail;
    if (!item.documentation.empty()) json["documentation"] = encodeMarkdown(item.documentation);
    return json;
  };
  return {{"isIncomplete", false}, {"items", encodeEach(completions.items, encodeItem)}};
}

Json encode(const ide::CallInProgress& call) {
  const ide::Text label({}, call.label);
  const auto encodeParameter = [&](ide::Range range) -> Json {
    return {{"label", {label.toPoint(range.begin).character, label.toPoint(range.end).character}}};
  };
  Json signature = {{"label", call.label},
                    {"parameters", encodeEach(call.parameters, encodeParameter)}};
  if (!call.documentation.empty()) signature["documentation"] = encodeMarkdown(call.documentation);
  // A client would take one that is out of range for the first.
  const size_t active = std::min(call.active, std::max<size_t>(call.parameters.size(), 1) - 1);
  return {{"signatures", Json::array({std::move(signature)})},
          {"activeSignature", 0},
          {"activeParameter", active}};
}

Json encode(const ide::Text& text, const ide::Heading& heading) {
  constexpr int kClass = 5;
  constexpr int kFunction = 12;
  return {{"name", heading.name},
          {"detail", heading.detail},
          {"kind", heading.isPattern ? kClass : kFunction},
          {"range", encode(text, heading.whole)},
          {"selectionRange", encode(text, heading.label)}};
}

Json encode(const ide::Text& text, const ide::Hint& hint) {
  constexpr int kType = 1;
  constexpr int kParameter = 2;
  return {{"position", encodePosition(text, hint.offset)},
          {"label", hint.label},
          {"kind", hint.isType ? kType : kParameter},
          {"paddingRight", !hint.isType}};
}

Json encode(const ide::Text& text, std::span<const ide::Highlight> highlights) {
  std::vector<size_t> data;
  ide::Point last;
  for (const ide::Highlight& each : highlights) {
    const ide::Point start = text.toPoint(each.range.begin);
    data.insert(
        data.end(),
        {start.line - last.line, start.character - (start.line == last.line ? last.character : 0),
         text.toPoint(each.range.end).character - start.character, static_cast<size_t>(each.kind),
         (each.isDefinition ? 1U : 0U) | (each.isBuiltIn ? 2U : 0U)});
    last = start;
  }
  return {{"data", data}};
}

Json getSemanticTokensLegend() {
  // In the order of `Highlight::Kind`.
  return {{"tokenTypes",
           {"keyword", "comment", "string", "number", "macro", "type", "variable", "parameter",
            "function", "class", "struct", "property", "enumMember"}},
          {"tokenModifiers", Json::array({"declaration", "defaultLibrary"})}};
}

Json encodeMarkdown(const std::string& markdown) {
  return {{"kind", "markdown"}, {"value", markdown}};
}

}  // namespace pdlvm::lsp
