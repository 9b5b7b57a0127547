#include "pdlvm/bytecode/selection.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

#include "pdlvm/bytecode/removal.h"
#include "pdlvm/bytecode/verifier.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/spelling.h"

namespace pdlvm::bytecode {
namespace {

/// A path in a program is as its compiler was given it, so either one may have more folders.
bool mayBeSameFile(std::string_view a, std::string_view b) {
  const auto normalize = [](std::string_view path) {
    return ("/" / std::filesystem::path(path)).lexically_normal().generic_string();
  };
  const auto baseName = [](std::string_view path) { return path.substr(path.rfind('/') + 1); };
  if (baseName(a) != baseName(b)) return false;
  return normalize(a).ends_with(normalize(b)) || normalize(b).ends_with(normalize(a));
}

std::string titleOf(const Pattern& pattern) {
  return pattern.name.empty() ? "this pattern" : fmt::format("pattern '{}'", oneLine(pattern.name));
}

/// By the index of each pattern that calls a missing hook, the first such hook.
std::map<uint32_t, const Import*> findCallersOfMissing(
    const Unit& unit, FunctionRef<bool(const Import&)> isAvailable) {
  std::map<uint32_t, const Import*> found;
  if (std::ranges::all_of(unit.imports, isAvailable)) return found;
  const std::vector<std::vector<uint32_t>> callers = findCallers(unit);
  for (size_t hook = 0; hook < callers.size(); ++hook) {
    if (isAvailable(unit.imports[hook])) continue;
    for (const uint32_t index : callers[hook]) found.emplace(index, &unit.imports[hook]);
  }
  return found;
}

}  // namespace

bool goesBy(std::string_view name, const SourcePosition& position, std::string_view word) {
  if (word.empty()) return false;
  if (word == name) return true;
  if (const std::string line = fmt::format(":{}", position.line); word.ends_with(line)) {
    word.remove_suffix(line.size());
  }
  return !position.file.empty() && mayBeSameFile(position.file, word);
}

bool PatternSelector::admits(std::string_view name, const SourcePosition& position,
                             std::span<const std::string_view> labels) {
  if (admitsAll()) return true;
  knownWords_.emplace(name);
  knownWords_.insert(std::filesystem::path(position.file).filename().string());
  const auto isListed = [&](const std::vector<std::string>& words) {
    bool isFound = false;
    for (const std::string& word : words) {
      if (!goesBy(name, position, word) && std::ranges::count(labels, word) == 0) continue;
      usedWords_.insert(word);
      isFound = true;
    }
    return isFound;
  };
  const bool isDisabled = isListed(filter_.disabled);
  return (isListed(filter_.enabled) || filter_.enabled.empty()) && !isDisabled;
}

Result<Program> PatternSelector::select(Program program) {
  if (admitsAll()) return program;
  PDLVM_TRY(verify(program));
  for (Unit& unit : program.units) {
    std::vector<bool> isKept;
    isKept.reserve(unit.patterns.size());
    for (const Pattern& each : unit.patterns) {
      isKept.push_back(admits(each.name, unit.positionOf(each)));
    }
    keepPatterns(unit, isKept);
  }
  return program;
}

Status PatternSelector::checkNames() const {
  for (const auto& [option, words] : {std::pair("disable-patterns", &filter_.disabled),
                                      std::pair("enable-patterns", &filter_.enabled)}) {
    for (const std::string& word : *words) {
      if (usedWords_.contains(word)) continue;
      Suggestion suggestion(word);
      for (const std::string& known : knownWords_) suggestion.consider(known);
      return Diagnostic(fmt::format("{}: no pattern has the name or the file '{}'{}", option,
                                    oneLine(word), suggestion.text()));
    }
  }
  return {};
}

Result<Program> selectPatterns(Program program, const PatternFilter& filter) {
  PatternSelector selector(filter);
  Result<Program> selected = selector.select(std::move(program));
  PDLVM_TRY(selected);
  PDLVM_TRY(selector.checkNames());
  return selected;
}

Result<std::vector<Diagnostic>> removePatternsWithoutHooks(
    Program& program, FunctionRef<bool(const Import&)> isAvailable) {
  PDLVM_TRY(verify(program));
  std::vector<Diagnostic> warnings;
  for (Unit& unit : program.units) {
    std::vector<bool> isKept(unit.patterns.size(), true);
    for (const auto& [index, hook] : findCallersOfMissing(unit, isAvailable)) {
      isKept[index] = false;
      const Pattern& pattern = unit.patterns[index];
      warnings.emplace_back(unit.positionOf(pattern),
                            fmt::format("{} is left out, since the hook {} is missing",
                                        titleOf(pattern), quote(hook->name)));
    }
    keepPatterns(unit, isKept);
  }
  return warnings;
}

void notePatternsWithoutHooks(Diagnostic& error, const Program& program,
                              FunctionRef<bool(const Import&)> isAvailable) {
  for (const Unit& unit : program.units) {
    for (const auto& [index, hook] : findCallersOfMissing(unit, isAvailable)) {
      const Pattern& pattern = unit.patterns[index];
      error.addNote(unit.positionOf(pattern),
                    fmt::format("{} needs {}", titleOf(pattern), quote(hook->name)));
    }
  }
  error.addNote({},
                "the other patterns run with the option skip-missing-hooks, or with these in "
                "disable-patterns");
}

}  // namespace pdlvm::bytecode
