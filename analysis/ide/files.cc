#include "pdlvm/analysis/ide/files.h"

#include <algorithm>
#include <atomic>
#include <utility>

#include "pdlvm/support/encoding.h"
#include "pdlvm/support/file.h"

namespace pdlvm::ide {
namespace {

namespace fs = std::filesystem;

Result<TextPtr> readFromDisk(const std::string& path) {
  // Reading a pipe might never end.
  if (std::error_code ignored; !fs::is_regular_file(path, ignored))
    return Diagnostic({path}, "this is not a regular file");
  Result<FileContents> contents = readFile(path);
  PDLVM_TRY(contents);
  // An editor hides the mark, and so does not count it.
  return std::make_shared<const Text>(path, std::string(withoutByteOrderMark(contents->text())));
}

}  // namespace

std::string identify(const std::string& path) {
  std::error_code error;
  const fs::path canonical = fs::weakly_canonical(path, error);
  return error ? path : canonical.string();
}

void Files::setBuffer(const std::string& path, std::string contents) {
  // Shared by all copies, so that no two texts have one version.
  static std::atomic<uint64_t> lastRevision = 0;
  uint64_t revision = ++lastRevision;
  // Merely to look at a TableGen file must not make it be read again.
  if (path.ends_with(".td")) {
    const Result<TextPtr> saved = readFromDisk(path);
    if (saved.ok() && (*saved)->contents() == contents) revision = 0;
  }
  buffers_[identify(path)] = {std::make_shared<const Text>(path, std::move(contents)), revision};
}

TextPtr Files::findBuffer(const std::string& path) const {
  const auto found = buffers_.find(identify(path));
  return found != buffers_.end() ? found->second.text : nullptr;
}

std::vector<std::string> Files::listBuffers() const {
  std::vector<std::string> paths;
  paths.reserve(buffers_.size());
  for (const auto& [identity, buffer] : buffers_) paths.push_back(buffer.text->path());
  return paths;
}

Result<TextPtr> Files::read(const std::string& path) const {
  if (TextPtr buffer = findBuffer(path)) return buffer;
  return readFromDisk(path);
}

Files::Version Files::getVersion(const std::string& path) const {
  const auto found = buffers_.find(identify(path));
  if (found != buffers_.end() && found->second.revision != 0) return {found->second.revision};
  std::error_code ignored;
  return {0, fs::last_write_time(path, ignored), fs::file_size(path, ignored)};
}

std::map<std::string, std::string> Files::getUnsavedTablegen() const {
  std::map<std::string, std::string> texts;
  for (const auto& [identity, buffer] : buffers_) {
    if (buffer.revision != 0 && identity.ends_with(".td"))
      texts.emplace(identity, buffer.text->contents());
  }
  return texts;
}

bool Dependencies::areUnchanged(const Files& files) const {
  return std::ranges::all_of(
      versions_, [&](const auto& each) { return files.getVersion(each.first) == each.second; });
}

std::vector<std::string> Dependencies::findByName(const std::string& name) const {
  std::vector<std::string> paths;
  for (const auto& [path, version] : versions_) {
    if (std::filesystem::path(path).filename() == name) paths.push_back(path);
  }
  return paths;
}

}  // namespace pdlvm::ide
