#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/analysis/ide/problems.h"
#include "pdlvm/analysis/ide/workspace.h"
#include "tools/lsp/connection.h"
#include "tools/lsp/uris.h"

namespace pdlvm::lsp {

/// Keeps the client's diagnostics up to date. Errors go out at once. So do the warnings of a small
/// file, but those of a large one wait for a pause.
class Publisher {
 public:
  Publisher(Connection& connection, ide::Workspace& workspace, Uris& uris)
      : connection_(connection), workspace_(workspace), uris_(uris) {}

  /// Starts to follow a document, or notes its new version.
  void follow(const std::string& path, Json version) {
    documents_[path].version = std::move(version);
  }
  void forget(const std::string& path);

  /// For each document that has changed, or whose includes have.
  void publishChanges();

  bool owesWarnings() const;
  /// It gives way to the next message.
  void publishWarnings();

  std::span<const ide::Problem> getPublished(const std::string& path) const;

 private:
  struct Document {
    Json version;
    ide::SnapshotPtr snapshot;
    std::vector<ide::Problem> problems;
    bool owesWarnings = false;
  };

  /// Returns whether there are any.
  static bool addWarnings(Document& document, const check::Poll& poll);
  void send(const std::string& path, const Document& document);

  Connection& connection_;
  ide::Workspace& workspace_;
  Uris& uris_;
  std::map<std::string, Document> documents_;
};

}  // namespace pdlvm::lsp
