#include "pdlvm/analysis/ide/problems.h"

#include <algorithm>
#include <utility>

#include "pdlvm/analysis/check/check.h"
#include "pdlvm/analysis/ide/fixes.h"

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
    problem.fix = findFix(snapshot, diagnostic);
    problem.range = problem.fix ? problem.fix->range : place->range;
  } else if (place) {
    problem.range = findIncludeOf(snapshot, place->text->path()).value_or(Range());
    problem.message.insert(0, "in an included file: ");
    problem.related.insert(problem.related.begin(), {*place, diagnostic.message});
  }
  return problem;
}

/// Leaves out an error of the file that includes the snapshot's own, or of its other includes.
void addError(const Snapshot& snapshot, const Diagnostic& error, std::vector<Problem>& problems) {
  const std::string& file = error.position.file;
  if (snapshot.root() == snapshot.text() || file == snapshot.text()->path() ||
      findIncludeOf(snapshot, file)) {
    problems.push_back(describeProblem(snapshot, error));
  }
}

}  // namespace

std::vector<Problem> findErrors(const Snapshot& snapshot) {
  std::vector<Problem> problems;
  for (const Diagnostic& error : snapshot.analysis().errors) addError(snapshot, error, problems);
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
    addError(snapshot, warnings.error(), problems);
    for (const Diagnostic& other : warnings.error().others) addError(snapshot, other, problems);
    return problems;
  }
  for (const check::Warning& warning : *warnings) {
    const Diagnostic& diagnostic = warning.diagnostic;
    const auto isHere = [&](const auto& each) { return each.position.file == path; };
    const bool concernsInclude = findIncludeOf(snapshot, diagnostic.position.file) &&
                                 std::ranges::any_of(diagnostic.notes, isHere);
    if (!isHere(diagnostic) && !concernsInclude) continue;
    Problem& problem = problems.emplace_back(describeProblem(snapshot, diagnostic));
    problem.warning = warning.kind;
    if (!warning.example.empty()) problem.message += "\n" + warning.example;
  }
  return problems;
}

}  // namespace pdlvm::ide
