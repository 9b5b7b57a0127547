#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "pdlvm/frontend/pdll/token_roles.h"

/// The style: what may stand between a piece and the one before it, within a statement.

namespace pdlvm::format {

bool needsSpaceBefore(std::span<const pdll::Piece> pieces, size_t index);

/// How bad a new line is there, within its brackets. Nothing where none may start.
std::optional<size_t> costOfBreakBefore(std::span<const pdll::Piece> pieces, size_t index);

/// Whether a clause starts there, as one does at `=>` or `||`.
bool startsClause(std::span<const pdll::Piece> pieces, size_t index);

}  // namespace pdlvm::format
