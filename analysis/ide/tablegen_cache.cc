#include "pdlvm/analysis/ide/tablegen_cache.h"

#include <algorithm>
#include <chrono>
#include <set>

#include "pdlvm/frontend/ods/reading.h"
#include "pdlvm/frontend/ods/tablegen.h"
#include "pdlvm/ir/dialects/standard.h"

namespace pdlvm::ide {

Result<RecordSetPtr> TablegenCache::get(const std::string& file, ods::Options options,
                                        const Files& files, Dependencies& dependencies) {
  constexpr size_t kNumRecent = 4;
  Entry& entry = entries_[{file, options.includeDirectories}];
  const RecordSetPtr records = entry.records.lock();
  if ((records || entry.error) && entry.dependencies.areUnchanged(files)) {
    dependencies.add(entry.dependencies);
    return records ? Result(records) : *entry.error;
  }

  // Before the run, so that a change during it is seen later.
  entry = {};
  entry.dependencies.add(files, file);
  for (const std::filesystem::path folder : options.includeDirectories)
    entry.dependencies.add(files, folder / file);

  std::set<std::string> filesRead;
  const std::map<std::string, std::string> unsaved = files.getUnsavedTablegen();
  options.filesRead = &filesRead;
  options.unsavedFiles = &unsaved;
  options.timeLimit = std::chrono::seconds(30);
  Result<ods::RecordSet> run = ods::runTablegen(file, options);
  if (!run.ok()) {
    entry.error = run.error();
    // What is missing may appear in one of these.
    for (const std::filesystem::path path : std::set(filesRead))
      filesRead.insert(path.parent_path());
    filesRead.insert(options.includeDirectories.begin(), options.includeDirectories.end());
    filesRead.insert(run.error().position.file);
  }
  for (const std::string& path : filesRead) entry.dependencies.add(files, path);
  dependencies.add(entry.dependencies);
  PDLVM_TRY(run);

  if (recent_.size() == kNumRecent) recent_.erase(recent_.begin());
  entry.records = recent_.emplace_back(std::make_shared<const ods::RecordSet>(std::move(*run)));
  return recent_.back();
}

Dialects::Dialects() { ir::registerStandardDialects(context_); }

void Dialects::beginUse(size_t size) {
  constexpr size_t kCostOfLibrary = 16 << 10;
  bytesAnalyzed_ += size + kCostOfLibrary;
  for (auto& [source, each] : defined_) each.isUsed = false;
}

Result<const ods::Records*> Dialects::define(const RecordSetPtr& records,
                                             const ods::Options& options) {
  auto found = defined_.find(records);
  if (found == defined_.end()) {
    ods::Predicates predicates(context_, *records);
    Result<ods::Records> read = ods::readRecords(context_, *records, predicates, options);
    PDLVM_TRY(read);
    found = defined_.emplace(records, Defined{std::move(*read)}).first;
  }
  found->second.isUsed = true;
  return &found->second.records;
}

bool Dialects::hasLeftovers() const {
  return std::ranges::any_of(defined_, [](const auto& each) { return !each.second.isUsed; });
}

bool Dialects::isWornOut() const {
  constexpr size_t kMaxBytes = 32 << 20;
  return bytesAnalyzed_ > kMaxBytes;
}

}  // namespace pdlvm::ide
