#pragma once

#include <span>
#include <string_view>

#include "pdlvm/analysis/ide/problems.h"
#include "pdlvm/analysis/ide/workspace.h"
#include "tools/lsp/connection.h"
#include "tools/lsp/uris.h"

/// The requests about one document.

namespace pdlvm::lsp {

struct DocumentRequest {
  const Json& params;
  const ide::SnapshotPtr& snapshot;
  /// Those that the client has been told of.
  std::span<const ide::Problem> problems;
  ide::Workspace& workspace;
  Uris& uris;
  /// Throws once the request is cancelled.
  const check::Poll& poll;
};

using Handler = Json (*)(const DocumentRequest&);

/// Null for any other method.
Handler findHandler(std::string_view method);

/// What the server tells a client, which has `clientCapabilities`, about them.
Json getCapabilities(const Json& clientCapabilities);

}  // namespace pdlvm::lsp
