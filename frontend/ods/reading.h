#pragma once

#include <string>

#include "pdlvm/frontend/ods/ods.h"
#include "pdlvm/frontend/ods/predicates.h"

/// The steps of `load`, for a reader that wants more of the same records.

namespace pdlvm::ods {

/// Defines the operations in `context`, as `load` does.
Result<Records> readRecords(ir::Context& context, const RecordSet& records, Predicates& predicates,
                            const Options& options);

/// The record `Arith_AddIOp` gives `AddIOp`, in its dialect's namespace.
std::string getCppClass(const Record& op);

/// Whether PDLL knows this `Attr`, `Type` or `OpInterface` record by its name.
bool isNamedConstraint(const Record& record);

}  // namespace pdlvm::ods
