#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "pdlvm/analysis/ide/files.h"
#include "pdlvm/analysis/ide/tablegen_cache.h"
#include "pdlvm/frontend/pdll/analysis.h"

namespace pdlvm::ide {

class Index;

/// One PDLL file and all that it includes, analysed as they were at one moment.
class Snapshot {
 public:
  /// `root` is what is compiled: `text` itself, or a file that includes it. `files` must outlive
  /// this.
  Snapshot(TextPtr text, TextPtr root, const Files& files, TablegenCache& tablegen,
           ods::Options options, std::shared_ptr<Dialects> dialects);
  Snapshot(const Snapshot&) = delete;
  Snapshot& operator=(const Snapshot&) = delete;
  ~Snapshot();

  const TextPtr& text() const { return text_; }
  const TextPtr& root() const { return root_; }
  /// False if the root has turned out not to include the text.
  bool hasReadText() const;
  const pdll::Analysis& analysis() const { return analysis_; }
  const ods::Options& options() const { return options_; }
  ir::Context& context() const { return dialects_->context(); }
  const std::shared_ptr<Dialects>& dialects() const { return dialects_; }
  const Files& files() const { return files_; }
  bool isCurrent() const { return dependencies_.areUnchanged(files_); }

  /// It is made when it is first asked for.
  const Index& index() const;

  /// The PDLL file that positions call `name`, or null.
  TextPtr findSource(std::string_view name) const;
  /// The token at a position in PDLL, or the name of the record at one in TableGen.
  std::optional<Place> locate(const SourcePosition& position) const;
  /// Null for an operation that is unknown.
  const ir::OpDefinition* findOperation(std::string_view name) const;

 private:
  class Provider;

  std::optional<Place> locateRecord(const SourcePosition& position) const;

  TextPtr text_;
  TextPtr root_;
  const Files& files_;
  ods::Options options_;
  std::shared_ptr<Dialects> dialects_;
  Dependencies dependencies_;
  SourceFiles bundled_;
  std::map<std::string, TextPtr, std::less<>> sources_;
  pdll::Analysis analysis_;
  mutable std::unique_ptr<const Index> index_;
};

/// Whether the file is built into pdlvm, and so has no place on disk.
bool isBundled(std::string_view path);

}  // namespace pdlvm::ide
