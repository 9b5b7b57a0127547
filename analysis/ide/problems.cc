#include "pdlvm/analysis/ide/problems.h"

#include <algorithm>
#include <utility>

#include "pdlvm/analysis/check/check.h"

namespace pdlvm::ide {
namespace {

/// Where the snapshot's own file includes `file`, directly or through others.
std::optional<Range> findIncludeOf(const Snapshot& snapshot, std::string_view file) {
  const auto& includes = snapshot.analysis().includes;
  // A file is listed after the one that includes it.
  for (auto end = includes.end();;) {
    const auto found =
        std::ranges::find(includes.begin(), end, file, &pdll::Analysis::ResolvedInclude::path);
    if (found == end) return std::nullopt;
    file = found->file.at.file;
    if (file == snapshot.text()->path()) return snapshot.locate(found->file.at)->range;
    end = found;
  }
}

std::optional<Edit> findFix(const Text& text, size_t offset,
                            const Diagnostic::Correction& correction) {
  // Far enough for an attribute at the end of a long operation.
  constexpr size_t kReach = 4000;
  const size_t at = findWord(text.contents().substr(offset, kReach), correction.written);
  if (at == std::string_view::npos) return std::nullopt;
  return Edit{{offset + at, offset + at + correction.written.size()}, correction.meant};
}

Problem describeProblem(const Snapshot& snapshot, const Diagnostic& diagnostic) {
  Problem problem{.message = diagnostic.message};
  for (const Diagnostic::Note& note : diagnostic.notes) {
    if (std::optional<Place> place = snapshot.locate(note.position)) {
      problem.related.push_back({std::move(*place), note.message});
    } else {
      problem.message += "\n" + note.message;
    }
  }
  const std::optional<Place> place = snapshot.locate(diagnostic.position);
  if (place && place->text == snapshot.text()) {
    if (diagnostic.correction)
      problem.fix = findFix(*place->text, place->range.begin, *diagnostic.correction);
    problem.range = problem.fix ? problem.fix->range : place->range;
  } else if (place) {
    problem.range = findIncludeOf(snapshot, place->text->path()).value_or(Range());
    problem.message.insert(0, "in an included file: ");
    problem.related.insert(problem.related.begin(), {*place, diagnostic.message});
  }
  return problem;
}

}  // namespace

std::vector<Problem> findErrors(const Snapshot& snapshot) {
  std::vector<Problem> problems;
  problems.reserve(snapshot.analysis().errors.size());
  for (const Diagnostic& error : snapshot.analysis().errors)
    problems.push_back(describeProblem(snapshot, error));
  return problems;
}

std::vector<Problem> runChecks(const Snapshot& snapshot, const check::Poll& poll) {
  SourceFiles unused;
  Compiler compiler(snapshot.context(), unused);
  const std::string& path = snapshot.text()->path();
  const Status added = compiler.addPdll(path, snapshot.analysis().translation);
  const Result<std::vector<check::Warning>> warnings =
      added.ok() ? check::checkPatterns(compiler, snapshot.context(), {}, poll) : added.error();

  std::vector<Problem> problems;
  if (!warnings.ok()) {
    problems.push_back(describeProblem(snapshot, warnings.error()));
    for (const Diagnostic& other : warnings.error().others)
      problems.push_back(describeProblem(snapshot, other));
    return problems;
  }
  for (const check::Warning& warning : *warnings) {
    const Diagnostic& diagnostic = warning.diagnostic;
    const auto isHere = [&](const auto& each) { return each.position.file == path; };
    if (!isHere(diagnostic) && std::ranges::none_of(diagnostic.notes, isHere)) continue;
    Problem& problem = problems.emplace_back(describeProblem(snapshot, diagnostic));
    problem.warning = warning.kind;
    if (!warning.example.empty()) problem.message += "\n" + warning.example;
  }
  return problems;
}

}  // namespace pdlvm::ide
