#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "pdlvm/analysis/ide/files.h"
#include "pdlvm/frontend/ods/ods.h"
#include "pdlvm/frontend/ods/record.h"

namespace pdlvm::ide {

using RecordSetPtr = std::shared_ptr<const ods::RecordSet>;

/// Runs `llvm-tblgen` on a file once, and again when that or one of its includes has changed.
class TablegenCache {
 public:
  /// `dependencies` gains what the result, or the error, depends on.
  Result<RecordSetPtr> get(const std::string& file, ods::Options options, const Files& files,
                           Dependencies& dependencies);

 private:
  struct Entry {
    /// They last while a document includes them.
    std::weak_ptr<const ods::RecordSet> records;
    std::optional<Diagnostic> error;
    Dependencies dependencies;
  };

  /// By the file and the include directories.
  std::map<std::pair<std::string, std::vector<std::string>>, Entry> entries_;
  /// So that an include survives a typing mistake in its name.
  std::vector<RecordSetPtr> recent_;
};

/// A context with the operations of some TableGen files, for one analysis after another.
class Dialects {
 public:
  Dialects();

  ir::Context& context() { return context_; }

  /// Starts an analysis of `size` bytes.
  void beginUse(size_t size);
  Result<const ods::Records*> define(const RecordSetPtr& records, const ods::Options& options);
  /// Whether it has operations that the last analysis did not ask for. None can be taken back.
  bool hasLeftovers() const;
  /// A context only grows, so it should be replaced now and then.
  bool isWornOut() const;

 private:
  struct Defined {
    ods::Records records;
    bool isUsed = true;
  };

  ir::Context context_;
  std::map<RecordSetPtr, Defined> defined_;
  size_t bytesAnalyzed_ = 0;
};

}  // namespace pdlvm::ide
