#include "pdlvm/analysis/ide/file_search.h"

#include <filesystem>
#include <map>
#include <set>

#include "pdlvm/frontend/pdll/lexer.h"
#include "pdlvm/support/source_files.h"

namespace pdlvm::ide {
namespace {

/// It follows no link to a folder, and enters no hidden one.
void listPdllFiles(const std::filesystem::path& folder, bool goesDeep, const check::Poll& poll,
                   std::map<std::string, std::string>& byIdentity) {
  poll();
  std::error_code error;
  for (std::filesystem::directory_iterator each(folder, error), end; !error && each != end;
       each.increment(error)) {
    const std::filesystem::path& path = each->path();
    std::error_code ignored;
    if (path.extension() == ".pdll") {
      byIdentity.emplace(identify(path), path);
    } else if (goesDeep && !each->is_symlink(ignored) && each->is_directory(ignored) &&
               !path.filename().native().starts_with('.')) {
      listPdllFiles(path, goesDeep, poll, byIdentity);
    }
  }
}

bool mayInclude(const Source& source, const std::filesystem::path& included) {
  if (source.text.find(included.filename().native() + '"') == std::string_view::npos) return false;
  const std::filesystem::path folder = std::filesystem::path(source.name).parent_path();
  pdll::Lexer lexer({}, source.text);
  for (pdll::Token token = lexer.next(); token.kind != pdll::Token::Kind::kEnd;
       token = lexer.next()) {
    if (token.text != "#include") continue;
    token = lexer.next();
    if (token.kind != pdll::Token::Kind::kString) continue;
    const std::string name = token.stringValue();
    const std::string beside = identify(folder / name);
    // Otherwise it may be found in an include directory.
    std::error_code ignored;
    if (beside == identify(included) ||
        (!std::filesystem::exists(beside, ignored) && included.native().ends_with("/" + name)))
      return true;
  }
  return false;
}

}  // namespace

FileSearch::FileSearch(const Files& files, const std::string& path,
                       std::span<const std::string> folders, const check::Poll& poll) {
  std::map<std::string, std::string> byIdentity;
  for (const std::string& each : files.listBuffers()) {
    if (!each.ends_with(".td")) byIdentity.emplace(identify(each), each);
  }
  const std::filesystem::path own = std::filesystem::path(path).parent_path();
  for (const std::filesystem::path& near : {own, own.parent_path()})
    listPdllFiles(near, /*goesDeep=*/false, poll, byIdentity);
  for (const std::string& folder : folders)
    listPdllFiles(folder, /*goesDeep=*/true, poll, byIdentity);
  for (const auto& [identity, each] : byIdentity) {
    if (const TextPtr buffer = files.findBuffer(each)) {
      candidates_.push_back({each, std::string(buffer->contents())});
    } else if (std::error_code ignored; std::filesystem::is_regular_file(each, ignored)) {
      if (const Result<FileContents> file = readFile(each); file.ok())
        candidates_.push_back({each, std::string(file->text())});
    }
  }
}

std::vector<std::string> FileSearch::findIncluders(const std::string& path) const {
  std::vector<std::string> found = {path};
  std::set<std::string> seen = {path};
  for (size_t i = 0; i < found.size(); ++i) {
    for (const auto& [name, contents] : candidates_) {
      if (!seen.contains(name) && mayInclude({name, contents}, found[i]))
        found.push_back(*seen.insert(name).first);
    }
  }
  found.erase(found.begin());
  return found;
}

}  // namespace pdlvm::ide
