#include "tests/fuzz/editor.h"

#include <string>
#include <tuple>

#include "pdlvm/analysis/ide/completion.h"
#include "pdlvm/analysis/ide/formatting.h"
#include "pdlvm/analysis/ide/highlights.h"
#include "pdlvm/analysis/ide/hints.h"
#include "pdlvm/analysis/ide/outline.h"
#include "pdlvm/analysis/ide/problems.h"
#include "pdlvm/analysis/ide/rename.h"
#include "pdlvm/frontend/format/format.h"
#include "tests/fuzz/promise.h"

namespace pdlvm::fuzz {
namespace {

void promiseWithin(const ide::Text& text, ide::Range range) {
  promise(range.begin <= range.end && range.end <= text.contents().size(),
          "a range lies within its text");
}

void checkFormatting(const ide::Text& text) {
  const Result<std::string> once = format::formatPdll({"input", text.contents()});
  if (!once.ok()) return;
  const Result<std::string> twice = format::formatPdll({"formatted", *once});
  promiseSuccess(twice, "what is formatted can be parsed");
  promise(*once == *twice, "formatting twice equals formatting once", *once + *twice);
  promiseSuccess(ide::findFormattingEdits(text), "an editor can format it too");
}

void askAt(ide::Workspace& workspace, const ide::SnapshotPtr& snapshot, size_t offset) {
  promiseWithin(*snapshot->text(), ide::complete(*snapshot, offset).replaced);
  std::ignore = ide::findCallInProgress(*snapshot, offset);
  const ide::Occurrence* name = ide::findFrom(snapshot->index().own(), offset);
  if (name == nullptr) return;
  std::ignore = ide::describe(*snapshot, name->symbol);
  for (const ide::Place& place : ide::findReferences({{snapshot, name->symbol}}, true))
    promiseWithin(*place.text, place.range);
  std::ignore = ide::rename(workspace, {snapshot, name->symbol}, "renamed", [] {});
}

}  // namespace

bool runEditor(std::string_view input) {
  // No folder is to be searched, and no process started.
  const std::string path = "/dev/null/input.pdll";
  ide::Workspace workspace(
      [](const std::string&) { return ods::Options{.tablegen = "/dev/null/llvm-tblgen"}; });
  workspace.edit(path, std::string(input));
  const ide::SnapshotPtr snapshot = *workspace.analyze(path);
  const ide::Text& text = *snapshot->text();

  for (const ide::Problem& each : ide::findErrors(*snapshot)) promiseWithin(text, each.range);
  for (const ide::Problem& each : ide::runChecks(*snapshot, [] {})) promiseWithin(text, each.range);
  for (const ide::Highlight& each : ide::findHighlights(*snapshot)) promiseWithin(text, each.range);
  for (const ide::Link& each : ide::findLinks(*snapshot)) promiseWithin(text, each.range);
  for (const ide::Heading& each : ide::findOutline(*snapshot)) {
    promise(each.whole.touches(each.label.begin) && each.whole.touches(each.label.end),
            "a declaration holds its name");
  }
  std::ignore = ide::findHints(*snapshot, {0, input.size()});
  for (const size_t offset : {input.size() / 2, input.size()}) askAt(workspace, snapshot, offset);
  checkFormatting(text);
  return snapshot->analysis().errors.empty();
}

}  // namespace pdlvm::fuzz
