#include "pdlvm/analysis/ide/rename.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "pdlvm/support/escape.h"

namespace pdlvm::ide {
namespace {

bool isGoodName(std::string_view name) {
  // These are keywords only in some places.
  constexpr std::string_view kSoftKeywords[] = {"Block", "Region", "all", "any", "commutative",
                                                "for",   "if",     "in",  "is"};
  const pdll::Token token = pdll::Lexer({}, name).next();
  return token.isName() && token.text == name && std::ranges::count(kSoftKeywords, name) == 0;
}

bool mentions(std::string_view code, std::string_view word) {
  return findWord(code, word) != std::string_view::npos;
}

/// The declaration that holds `offset`, or else the whole text.
Range findDeclarationAround(const Snapshot& snapshot, const Text& text, size_t offset) {
  Range found{0, text.contents().size()};
  const auto consider = [&](const pdll::Position& at, std::string_view span) {
    if (at.file == text.path() && text.rangeOf(span).touches(offset)) found = text.rangeOf(span);
  };
  for (const pdll::Pattern& each : snapshot.analysis().patterns) consider(each.at, each.span);
  for (const pdll::Function& each : snapshot.analysis().functions)
    consider(each.name.at, each.span);
  return found;
}

/// The checker skips the rest of a statement that has an error, and so does not say what the names
/// there mean.
Status checkAllResolved(const Sighting& sighting) {
  const Snapshot& snapshot = *sighting.snapshot;
  if (snapshot.analysis().errors.empty()) return {};
  const pdll::Name& name = *findName(sighting.symbol);
  const bool isLocal = std::holds_alternative<const pdll::Variable*>(sighting.symbol);
  for (const auto& [text, occurrences] : snapshot.index().byFile()) {
    if (isLocal && text->path() != name.at.file) continue;
    const Range scope = isLocal ? findDeclarationAround(
                                      snapshot, *text, text->toOffset(name.at.line, name.at.column))
                                : Range{0, text->contents().size()};
    bool followsDot = false;
    for (const pdll::Token& token : pdll::tokenize((*text)[scope])) {
      if (std::exchange(followsDot, token.is(".")) || token.text != name.text) continue;
      const size_t offset = text->rangeOf(token.text).begin;
      const Occurrence* known = findFrom(occurrences, offset);
      const bool isKeyword = token.kind == pdll::Token::Kind::kKeyword &&
                             text->contents().substr(offset + token.text.size()).starts_with('<');
      if (isKeyword || (known != nullptr && known->range.begin == offset)) continue;
      return Diagnostic(fmt::format("an error hides what `{}` means at {}:{}; mend that first",
                                    name.text, text->path(), text->toPoint(offset).line + 1));
    }
  }
  return {};
}

/// Only the names of the library and of TableGen can be hidden with no error.
size_t countForeignNames(const Snapshot& snapshot) {
  size_t count = 0;
  for (const auto& [text, occurrences] : snapshot.index().byFile()) {
    count += std::ranges::count_if(occurrences,
                                   [](const Occurrence& each) { return !isUsersOwn(each.symbol); });
  }
  return count;
}

/// One error of a statement hides the next, so their number does not tell.
bool hasNewError(const Snapshot& before, const Snapshot& after, std::string_view oldName) {
  return std::ranges::any_of(after.analysis().errors, [&](const Diagnostic& error) {
    return std::ranges::none_of(before.analysis().errors, [&](const Diagnostic& old) {
      return old.position.line == error.position.line &&
             (old.message == error.message || mentions(old.message, oldName));
    });
  });
}

Status checkFitsCpp(const Sighting& own, const std::string& name) {
  const auto* variable = std::get_if<const pdll::Variable*>(&own.symbol);
  const pdll::Function* owner =
      variable != nullptr ? own.snapshot->index().findOwner(**variable) : nullptr;
  if (owner == nullptr || !owner->nativeCode ||
      (name != "rewriter" && !mentions(*owner->nativeCode, name)))
    return {};
  return Diagnostic(fmt::format("`{}` already means something else in the function's C++", name));
}

Files applyName(Files files, const std::vector<Place>& places, const std::string& name) {
  std::map<std::string, std::pair<TextPtr, std::vector<Edit>>> byFile;
  for (const Place& place : places) {
    auto& [text, edits] = byFile[identify(place.text->path())];
    text = place.text;
    edits.push_back({place.range, name});
  }
  for (const auto& [identity, file] : byFile)
    files.setBuffer(file.first->path(), applyEdits(file.first->contents(), file.second));
  return files;
}

}  // namespace

Status checkRenamable(const Snapshot& snapshot, const Symbol& symbol) {
  if (!isUsersOwn(symbol)) return Diagnostic("only what your own PDLL files define can be renamed");
  const std::string& name = findName(symbol)->text;
  if (const auto* variable = std::get_if<const pdll::Variable*>(&symbol)) {
    const pdll::Function* owner = snapshot.index().findOwner(**variable);
    if (owner == nullptr) return {};
    if (std::ranges::any_of(owner->results,
                            [&](const pdll::Variable& each) { return &each == *variable; })) {
      return Diagnostic(
          "the name of a result is part of a tuple's type, and its uses cannot all be found");
    }
    if (mentions(owner->nativeCode.value_or(""), name))
      return Diagnostic(fmt::format("the function's C++ uses `{}`", name));
  }
  if (std::holds_alternative<const pdll::Function*>(symbol)) {
    for (const pdll::NativeBody& body : snapshot.analysis().translation.nativeBodies) {
      if (mentions(body.code, name + "PDLFn"))
        return Diagnostic(fmt::format("the C++ of `{}` calls it as `{}PDLFn`", body.hook, name));
    }
  }
  return {};
}

Result<std::vector<Place>> rename(Workspace& workspace, const Sighting& own,
                                  const std::string& name, const check::Poll& poll) {
  PDLVM_TRY(checkRenamable(*own.snapshot, own.symbol));
  if (!isGoodName(name)) return Diagnostic(fmt::format("{} cannot be a name", quote(name)));
  PDLVM_TRY(checkFitsCpp(own, name));
  const std::vector<Sighting> sightings = findSightings(workspace, own, poll);
  for (const Sighting& each : sightings) {
    PDLVM_TRY(checkRenamable(*each.snapshot, each.symbol));
    PDLVM_TRY(checkAllResolved(each));
  }
  std::vector<Place> places = findReferences(sightings, /*includesDefinition=*/true);

  // The compiler judges the result.
  const Files renamed = applyName(workspace.files(), places, name);
  for (const auto& [before, symbol] : sightings) {
    poll();
    Result<SnapshotPtr> after = workspace.analyzeApart(before->root()->path(), renamed);
    PDLVM_TRY(after);
    if (hasNewError(*before, **after, findName(symbol)->text) ||
        countForeignNames(**after) != countForeignNames(*before)) {
      return Diagnostic(
          fmt::format("`{}` already means something else in {}", name, before->root()->path()));
    }
  }
  return places;
}

}  // namespace pdlvm::ide
