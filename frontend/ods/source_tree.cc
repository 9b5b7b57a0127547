#include "pdlvm/frontend/ods/source_tree.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <utility>

#include "pdlvm/frontend/ods/include_limits.h"
#include "pdlvm/frontend/ods/tablegen_text.h"
#include "pdlvm/support/encoding.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/file.h"

namespace pdlvm::ods {
namespace {

namespace fs = std::filesystem;

std::string escapeForTablegen(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '"' || c == '\\' || c == '\n') escaped += '\\';
    escaped += c == '\n' ? 'n' : c;
  }
  return escaped;
}

}  // namespace

SourceTree::~SourceTree() {
  std::error_code ignored;
  if (!copies_.empty()) fs::remove_all(copies_, ignored);
}

Result<fs::path> SourceTree::prepare(const fs::path& root, std::optional<std::string_view> text) {
  std::error_code error;
  bool isPipe = !fs::is_regular_file(root, error);
  if (text && !isPipe) {
    const Result<FileContents> saved = readFile(root);
    isPipe = !saved.ok() || withoutByteOrderMark(saved->text()) != withoutByteOrderMark(*text);
  }
  const fs::path real =
      isPipe ? fs::absolute(root, error).lexically_normal() : fs::canonical(root, error);
  if (!isPipe && real.native().starts_with(installed_.native())) return root;
  PDLVM_TRY(text && isPipe ? scan(real, *text, 0) : read(real, 0));
  for (const auto& [path, file] : files_) PDLVM_TRY(countReads(path, 0));
  if (!needsCopies_ && !isPipe) return root;
  PDLVM_TRY(writeCopies());
  return fs::path(copies_ + real.native());
}

Status SourceTree::read(const fs::path& path, size_t depth) {
  if (depth > kMaxIncludeDepth) return Diagnostic(describeIncludeLimits());
  if (unsavedFiles_ != nullptr && unsavedFiles_->contains(path)) {
    needsCopies_ = true;
    return scan(path, unsavedFiles_->at(path), depth);
  }
  const Result<FileContents> contents = readFile(path);
  if (!contents.ok()) return contents.error();
  return scan(path, contents->text(), depth);
}

Status SourceTree::scan(const fs::path& path, std::string_view text, size_t depth) {
  if (const std::string_view problem = describeWideEncoding(text); !problem.empty()) {
    return Diagnostic(fmt::format("cannot read '{}': {}", oneLine(path.native()), problem));
  }
  needsCopies_ = needsCopies_ || text.starts_with(kByteOrderMark);
  File& file = files_[path];
  file.text = withoutByteOrderMark(text);
  for (const auto& [name, isGuarded] : findIncludedNames(file.text)) {
    fs::path included = resolve(name);
    std::error_code error;
    const fs::path beside = fs::canonical(path.parent_path() / name, error);
    if (beside != included && beside != path && fs::is_regular_file(beside, error)) {
      included = beside;
      needsCopies_ = true;
    }
    if (included.empty()) continue;
    file.includes.push_back(
        {static_cast<size_t>(name.data() - file.text.data()), name.size(), included, isGuarded});
    if (!files_.contains(included)) PDLVM_TRY(read(included, depth + 1));
  }
  return {};
}

Status SourceTree::countReads(const fs::path& path, size_t depth) {
  File& file = files_.at(path);
  if (file.reads != 0) return {};
  if (std::exchange(file.isOpen, true)) {
    return Diagnostic(fmt::format("'{}' includes itself", oneLine(path.native())));
  }
  if (depth > kMaxIncludeDepth) return Diagnostic(describeIncludeLimits());
  size_t reads = 1;
  for (const Include& include : file.includes) {
    if (include.isGuarded) continue;
    PDLVM_TRY(countReads(include.file, depth + 1));
    reads += files_.at(include.file).reads;
  }
  if (reads > kMaxIncludes) return Diagnostic(describeIncludeLimits());
  file.reads = reads;
  return {};
}

/// Empty for what is installed, and for what is missing, which TableGen will report.
fs::path SourceTree::resolve(std::string_view name) const {
  std::error_code error;
  fs::path path = name;
  for (size_t i = 0; i < folders_.size() && !fs::is_regular_file(path, error); ++i) {
    const fs::path next = folders_[i] / name;
    // A directory stands if there is no file, so that the error says what it is.
    if (fs::exists(next, error)) path = next;
  }
  if (!fs::is_regular_file(path, error) && !fs::is_directory(path, error)) return {};
  path = fs::canonical(path, error);
  return path.native().starts_with(installed_.native()) ? fs::path() : path;
}

Status SourceTree::writeCopies() {
  std::error_code error;
  std::string folder = fs::absolute(fs::temp_directory_path(error) / "pdlvm-XXXXXX", error);
  if (mkdtemp(folder.data()) == nullptr) {
    return Diagnostic("cannot make a folder for copies of .td files");
  }
  copies_ = std::move(folder);
  for (auto& [path, file] : files_) {
    for (const Include& include : std::views::reverse(file.includes)) {
      file.text.replace(include.offset, include.length,
                        escapeForTablegen(copies_ + include.file.native()));
    }
    const fs::path copy = copies_ + path.native();
    fs::create_directories(copy.parent_path(), error);
    PDLVM_TRY(writeFile(copy, file.text));
  }
  return {};
}

void SourceTree::restoreNames(std::string& output) const {
  if (copies_.empty()) return;
  std::string restored;
  size_t from = 0;
  for (size_t at = output.find(copies_); at != std::string::npos; at = output.find(copies_, from)) {
    restored.append(output, from, at - from);
    from = at + copies_.size();
  }
  output = restored.append(output, from);
}

}  // namespace pdlvm::ods
