#include "frontend/ods/source_tree.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <utility>

#include "support/encoding.h"
#include "support/escape.h"
#include "support/file.h"

namespace pdlvm::ods {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMaxIncludeDepth = 100;

/// The length of the comment, code block or string that `text` starts with, or else 1.
size_t tokenLength(std::string_view text) {
  constexpr std::pair<std::string_view, std::string_view> kBrackets[] = {
      {"//", "\n"}, {"/*", "*/"}, {"[{", "}]"}};
  for (const auto& [open, close] : kBrackets) {
    if (text.starts_with(open)) return std::min(text.find(close, 2), text.size());
  }
  if (!text.starts_with('"')) return 1;
  size_t end = 1;
  while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2 : 1;
  return std::min(end + 1, text.size());
}

std::vector<std::string_view> findIncludedNames(std::string_view text) {
  std::vector<std::string_view> names;
  for (size_t at = 0, length = 0; at < text.size(); at += length) {
    length = tokenLength(text.substr(at));
    if (text[at] != '"' || length < 2) continue;
    const std::string_view before = text.substr(0, at);
    if (before.substr(0, before.find_last_not_of(" \t\r\n") + 1).ends_with("include")) {
      names.push_back(text.substr(at + 1, length - 2));
    }
  }
  return names;
}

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

Result<fs::path> SourceTree::prepare(const fs::path& root) {
  std::error_code error;
  const fs::path real = fs::canonical(root, error);
  // A pipe can be read only once.
  if (!fs::is_regular_file(real, error) || real.native().starts_with(installed_.native())) {
    return root;
  }
  PDLVM_TRY(read(real));
  if (!hasMark_) return root;
  PDLVM_TRY(writeCopies());
  return fs::path(copies_ + real.native());
}

Status SourceTree::read(const fs::path& path) {
  const Result<FileContents> contents = readFile(path);
  if (!contents.ok()) return contents.error();
  if (const std::string_view problem = describeWideEncoding(contents->text()); !problem.empty()) {
    return Diagnostic(fmt::format("cannot read '{}': {}", oneLine(path.native()), problem));
  }
  hasMark_ = hasMark_ || contents->text().starts_with(kByteOrderMark);
  File& file = files_[path];
  file.text = withoutByteOrderMark(contents->text());
  file.isGuarded = file.text.find("#if") != std::string::npos;

  open_.push_back(path);
  for (const std::string_view name : findIncludedNames(file.text)) {
    const fs::path included = resolve(name);
    if (included.empty()) continue;
    file.includes.push_back(
        {static_cast<size_t>(name.data() - file.text.data()), name.size(), included});
    PDLVM_TRY(follow(included, name));
  }
  open_.pop_back();
  return {};
}

Status SourceTree::follow(const fs::path& path, std::string_view name) {
  const auto cycle = std::ranges::find(open_, path);
  const auto isGuarded = [&](const fs::path& each) { return files_.at(each).isGuarded; };
  if (cycle != open_.end() && std::none_of(cycle, open_.end(), isGuarded)) {
    return Diagnostic(
        fmt::format("{} includes itself, from '{}'", quote(name), oneLine(open_.back().native())));
  }
  if (open_.size() > kMaxIncludeDepth) {
    return Diagnostic(fmt::format("included files nest more than {} deep", kMaxIncludeDepth));
  }
  return files_.contains(path) ? Status() : read(path);
}

/// Empty for what is installed, and for what is missing, which TableGen will report.
fs::path SourceTree::resolve(std::string_view name) const {
  std::error_code error;
  fs::path path = name;
  for (size_t i = 0; i < folders_.size() && !fs::is_regular_file(path, error); ++i) {
    path = folders_[i] / name;
  }
  if (!fs::is_regular_file(path, error)) return {};
  path = fs::canonical(path, error);
  return path.native().starts_with(installed_.native()) ? fs::path() : path;
}

Status SourceTree::writeCopies() {
  std::error_code error;
  std::string folder = fs::absolute(fs::temp_directory_path(error) / "pdlvm-XXXXXX", error);
  if (mkdtemp(folder.data()) == nullptr) {
    return Diagnostic("cannot make a folder for copies of .td files without a byte-order mark");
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
