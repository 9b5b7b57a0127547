#pragma once

#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/frontend/ods/ods.h"
#include "pdlvm/frontend/ods/record.h"
#include "pdlvm/support/result.h"
#include "pdlvm/support/source_files.h"

/// Reads the declarative rewrite rules (DRR) of a TableGen file. They are translated to PDLL, so
/// that a rule and the PDLL that is written for it cannot come to mean different things.

namespace pdlvm::drr {

/// By its name, or by how it starts.
bool isTablegen(const Source& source);

struct Translation {
  /// It includes no `.td` file, and needs `records` in place of that.
  std::string pdll;
  /// For each line, the record that it comes from.
  std::vector<SourcePosition> origins;
  ods::Records records;
};

/// Defines the file's operations in `context`. No hook gets one of `takenNames`.
Result<Translation> translate(ir::Context& context, const Source& source,
                              const ods::Options& options,
                              std::span<const std::string> takenNames = {});

/// Where the comments of records are, and their files' folders.
struct Files {
  Source root;
  std::set<std::string> included;
};

/// The part of `translate` that follows TableGen.
Result<Translation> translateRecords(ir::Context& context, const ods::RecordSet& records,
                                     const Files& files, const ods::Options& options,
                                     std::span<const std::string> takenNames = {});

/// The translation as a whole PDLL file, whose includes are found from `folder` and with `options`.
Result<std::string> writePdllFile(ir::Context& context, const Source& source,
                                  const ods::Options& options, const std::filesystem::path& folder);

}  // namespace pdlvm::drr
