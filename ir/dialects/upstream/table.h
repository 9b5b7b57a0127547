#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/ir/context.h"
#include "pdlvm/ir/definition/op_definition.h"

/// The assumed definitions of MLIR's everyday dialects, which `./dev table` writes to `table.txt`.
///
/// Each line is a key, a space and a text, and the lines are sorted. The key is the name of an
/// operation, whose text is what `encodeDefinition` gives, or else `#N`, for a part that several
/// texts share and refer to by that key. So a look-up is a binary search, and needs no set-up.

namespace pdlvm::ir::upstream {

/// The content of `table.txt`.
std::string_view getTable();

/// The text of `key` in `table`, with all shared parts written out. Empty if there is no such key.
std::string readRow(std::string_view table, std::string_view key);

std::optional<OpDefinition> findDefinition(Context& context, std::string_view name);

/// Whether the table has any operation of `dialect`.
bool hasDialect(std::string_view dialect);

std::vector<std::string_view> getOperationNames();

}  // namespace pdlvm::ir::upstream
