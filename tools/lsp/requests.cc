#include "tools/lsp/requests.h"

#include <fmt/core.h>

#include <array>
#include <optional>
#include <utility>

#include "pdlvm/analysis/ide/formatting.h"
#include "pdlvm/analysis/ide/rename.h"
#include "pdlvm/compiler/compiler.h"
#include "pdlvm/compiler/cpp_header.h"
#include "pdlvm/ir/text/printer.h"
#include "tools/lsp/encoding.h"

namespace pdlvm::lsp {
namespace {

void require(const auto& outcome) {
  if (!outcome.ok()) throw ResponseError{ErrorCode::kRequestFailed, outcome.error().message};
}

const ide::Text& textOf(const DocumentRequest& request) { return *request.snapshot->text(); }

size_t cursorOf(const DocumentRequest& request) {
  return readPosition(textOf(request), request.params.at("position"));
}

const ide::Occurrence* findNameAtCursor(const DocumentRequest& request) {
  return request.snapshot->index().find(cursorOf(request));
}

std::optional<ide::Link> findLinkAtCursor(const DocumentRequest& request) {
  for (ide::Link& link : ide::findLinks(*request.snapshot)) {
    if (link.range.touches(cursorOf(request))) return std::move(link);
  }
  return std::nullopt;
}

Json answerCompletion(const DocumentRequest& request) {
  constexpr int kByCharacter = 2;
  const bool hasAsked =
      request.params.value("/context/triggerKind"_json_pointer, 1) != kByCharacter;
  return encode(textOf(request), ide::complete(*request.snapshot, cursorOf(request), hasAsked));
}

Json answerSignatureHelp(const DocumentRequest& request) {
  const std::optional<ide::CallInProgress> call =
      ide::findCallInProgress(*request.snapshot, cursorOf(request));
  return call ? encode(*call) : Json();
}

Json answerHover(const DocumentRequest& request) {
  if (const std::optional<ide::Link> link = findLinkAtCursor(request)) {
    return {{"contents", {{"kind", "plaintext"}, {"value", link->path}}},
            {"range", encode(textOf(request), link->range)}};
  }
  const ide::Occurrence* name = findNameAtCursor(request);
  const std::string markdown =
      name != nullptr ? ide::describe(*request.snapshot, name->symbol) : "";
  if (markdown.empty()) return nullptr;
  return {{"contents", encodeMarkdown(markdown)}, {"range", encode(textOf(request), name->range)}};
}

Json answerDefinition(const DocumentRequest& request) {
  std::optional<ide::Place> place;
  if (const std::optional<ide::Link> link = findLinkAtCursor(request)) {
    place = {std::make_shared<const ide::Text>(link->path, "")};
  } else if (const ide::Occurrence* name = findNameAtCursor(request)) {
    place = ide::findDefinition(*request.snapshot, name->symbol);
  }
  return place ? Json::array({encode(*place, request.uris)}) : Json::array();
}

Json answerReferences(const DocumentRequest& request) {
  const ide::Occurrence* name = findNameAtCursor(request);
  if (name == nullptr) return Json::array();
  const std::vector<ide::Sighting> sightings =
      ide::findSightings(request.workspace, {request.snapshot, name->symbol}, request.poll);
  return encodeEach(
      ide::findReferences(sightings,
                          request.params.value("/context/includeDeclaration"_json_pointer, true)),
      [&](const ide::Place& place) { return encode(place, request.uris); });
}

Json answerDocumentHighlight(const DocumentRequest& request) {
  const ide::Occurrence* name = findNameAtCursor(request);
  Json ranges = Json::array();
  for (const ide::Occurrence& each : request.snapshot->index().own()) {
    if (name != nullptr && each.symbol == name->symbol)
      ranges.push_back({{"range", encode(textOf(request), each.range)}});
  }
  return ranges;
}

Json answerDocumentSymbol(const DocumentRequest& request) {
  return encodeEach(ide::findOutline(*request.snapshot),
                    [&](const ide::Heading& each) { return encode(textOf(request), each); });
}

Json answerDocumentLink(const DocumentRequest& request) {
  return encodeEach(ide::findLinks(*request.snapshot), [&](const ide::Link& link) -> Json {
    return {{"range", encode(textOf(request), link.range)},
            {"target", request.uris.toUri(link.path)}};
  });
}

Json answerInlayHint(const DocumentRequest& request) {
  const ide::Text& text = textOf(request);
  return encodeEach(ide::findHints(*request.snapshot, readRange(text, request.params.at("range"))),
                    [&](const ide::Hint& hint) { return encode(text, hint); });
}

Json answerSemanticTokens(const DocumentRequest& request) {
  return encode(textOf(request), ide::findHighlights(*request.snapshot));
}

Json answerCodeAction(const DocumentRequest& request) {
  const ide::Text& text = textOf(request);
  const ide::Range range = readRange(text, request.params.at("range"));
  Json actions = Json::array();
  for (const ide::Problem& problem : request.problems) {
    // The cursor may be anywhere on the line.
    if (!problem.fix || problem.range.end < text.lineAround(range.begin).begin ||
        text.lineAround(range.end).end < problem.range.begin)
      continue;
    Json& action = actions.emplace_back(
        Json{{"title", fmt::format("Change to `{}`", problem.fix->replacement)},
             {"kind", "quickfix"},
             {"isPreferred", true}});
    action["diagnostics"].push_back(encode(text, problem, request.uris));
    action["edit"]["changes"][request.uris.toUri(text.path())].push_back(
        encode(text, *problem.fix));
  }
  return actions;
}

Json answerPrepareRename(const DocumentRequest& request) {
  const ide::Occurrence* name = findNameAtCursor(request);
  if (name == nullptr) return nullptr;
  require(ide::checkRenamable(*request.snapshot, name->symbol));
  return encode(textOf(request), name->range);
}

Json answerRename(const DocumentRequest& request) {
  const ide::Occurrence* name = findNameAtCursor(request);
  if (name == nullptr) throw ResponseError{ErrorCode::kRequestFailed, "there is no name here"};
  const std::string newName = request.params.at("newName");
  const Result<std::vector<ide::Place>> places =
      ide::rename(request.workspace, {request.snapshot, name->symbol}, newName, request.poll);
  require(places);
  Json changes = Json::object();
  for (const auto& [text, range] : *places)
    changes[request.uris.toUri(text->path())].push_back(encode(*text, ide::Edit{range, newName}));
  return {{"changes", std::move(changes)}};
}

Json answerFormatting(const DocumentRequest& request) {
  const ide::Text& text = textOf(request);
  const Result<std::vector<ide::Edit>> edits = ide::findFormattingEdits(text);
  // The diagnostics say why, and formatting on save should not nag.
  if (!edits.ok()) return nullptr;
  return encodeEach(*edits, [&](const ide::Edit& edit) { return encode(text, edit); });
}

/// The command "View PDLL output" of the MLIR extension for VS Code.
Json answerViewOutput(const DocumentRequest& request) {
  const std::string kind = request.params.at("kind");
  if (kind != "mlir" && kind != "cpp")
    throw ResponseError{ErrorCode::kRequestFailed, "pdlvm can show `mlir` and `cpp`"};
  // Compiling uses up the patterns.
  const Result<ide::SnapshotPtr> own = request.workspace.analyzeApart(
      request.snapshot->root()->path(), request.workspace.files(), kind == "cpp");
  require(own);
  const pdll::Analysis& analysis = (*own)->analysis();
  require(ErrorList::join(analysis.errors));
  SourceFiles unused;
  Compiler compiler((*own)->context(), unused);
  require(compiler.addPdll(textOf(request).path(), analysis.translation));
  if (kind == "mlir") {
    const Result<ir::Operation*> module = compiler.takePdl();
    require(module);
    return {{"output", ir::toString(**module)}};
  }
  const Result<bytecode::Program> program = compiler.takeProgram();
  require(program);
  const Result<std::string> header = writeCppHeader(*program, compiler.nativeBodies());
  require(header);
  return {{"output", *header}};
}

constexpr auto kHandlers = std::to_array<std::pair<std::string_view, Handler>>({
    {"pdll/viewOutput", answerViewOutput},
    {"textDocument/codeAction", answerCodeAction},
    {"textDocument/completion", answerCompletion},
    {"textDocument/definition", answerDefinition},
    {"textDocument/documentHighlight", answerDocumentHighlight},
    {"textDocument/documentLink", answerDocumentLink},
    {"textDocument/documentSymbol", answerDocumentSymbol},
    {"textDocument/formatting", answerFormatting},
    {"textDocument/hover", answerHover},
    {"textDocument/inlayHint", answerInlayHint},
    {"textDocument/prepareRename", answerPrepareRename},
    {"textDocument/references", answerReferences},
    {"textDocument/rename", answerRename},
    {"textDocument/semanticTokens/full", answerSemanticTokens},
    {"textDocument/signatureHelp", answerSignatureHelp},
});

}  // namespace

Handler findHandler(std::string_view method) {
  for (const auto& [name, handler] : kHandlers) {
    if (name == method) return handler;
  }
  return nullptr;
}

Json getCapabilities(const Json& clientCapabilities) {
  constexpr int kIncremental = 2;
  const auto preparesRename = "/textDocument/rename/prepareSupport"_json_pointer;
  const bool canPrepare =
      clientCapabilities.contains(preparesRename) && clientCapabilities[preparesRename] == true;
  return {
      {"textDocumentSync", {{"openClose", true}, {"change", kIncremental}, {"save", true}}},
      {"codeActionProvider", true},
      {"completionProvider", {{"triggerCharacters", {".", "<", "{", ":", "\"", "/"}}}},
      {"definitionProvider", true},
      {"documentFormattingProvider", true},
      {"documentHighlightProvider", true},
      {"documentLinkProvider", {{"resolveProvider", false}}},
      {"documentSymbolProvider", true},
      {"hoverProvider", true},
      {"inlayHintProvider", true},
      {"referencesProvider", true},
      {"renameProvider", canPrepare ? Json{{"prepareProvider", true}} : Json(true)},
      {"semanticTokensProvider", {{"legend", getSemanticTokensLegend()}, {"full", true}}},
      {"signatureHelpProvider", {{"triggerCharacters", Json::array({"(", ","})}}},
  };
}

}  // namespace pdlvm::lsp
