#include "tools/lsp/publisher.h"

#include <algorithm>
#include <utility>

#include "tools/lsp/encoding.h"

namespace pdlvm::lsp {

void Publisher::forget(const std::string& path) {
  if (documents_.erase(path) != 0) send(path, {});
}

void Publisher::publishChanges() {
  // Checking takes about 20 ms for so many.
  constexpr size_t kFewPatterns = 100;
  for (auto& [path, document] : documents_) {
    const Result<ide::SnapshotPtr> snapshot = workspace_.analyze(path);
    if (!snapshot.ok() || *snapshot == document.snapshot) continue;
    // The old one is freed after the client has its answer.
    const ide::SnapshotPtr old = std::exchange(document.snapshot, *snapshot);
    document.problems = ide::findErrors(**snapshot);
    document.owesWarnings = true;
    if ((*snapshot)->analysis().patterns.size() <= kFewPatterns) addWarnings(document, [] {});
    send(path, document);
  }
}

bool Publisher::owesWarnings() const {
  return std::ranges::any_of(documents_, [](const auto& each) { return each.second.owesWarnings; });
}

void Publisher::publishWarnings() {
  struct Interrupted {};
  const auto poll = [this] {
    if (connection_.hasMessage() || connection_.isClosed()) throw Interrupted();
  };
  try {
    for (auto& [path, document] : documents_) {
      if (document.owesWarnings && addWarnings(document, poll)) send(path, document);
    }
  } catch (const Interrupted&) {
    connection_.log(LogLevel::kInfo, "the checks give way to a message");
  }
}

bool Publisher::addWarnings(Document& document, const check::Poll& poll) {
  const std::vector<ide::Problem> more = ide::runChecks(*document.snapshot, poll);
  document.problems.insert(document.problems.end(), more.begin(), more.end());
  document.owesWarnings = false;
  return !more.empty();
}

std::span<const ide::Problem> Publisher::getPublished(const std::string& path) const {
  const auto found = documents_.find(path);
  return found != documents_.end() ? std::span(found->second.problems)
                                   : std::span<const ide::Problem>();
}

void Publisher::send(const std::string& path, const Document& document) {
  const auto encodeProblem = [&](const ide::Problem& each) {
    return encode(*document.snapshot->text(), each, uris_);
  };
  Json params = {{"uri", uris_.toUri(path)},
                 {"diagnostics", encodeEach(document.problems, encodeProblem)}};
  if (document.version.is_number()) params["version"] = document.version;
  connection_.notify("textDocument/publishDiagnostics", std::move(params));
}

}  // namespace pdlvm::lsp
