#include "tools/lsp/uris.h"

#include <fmt/core.h>
#include <unistd.h>

#include <charconv>
#include <cstdlib>

#include "pdlvm/analysis/ide/snapshot.h"
#include "pdlvm/frontend/pdll/bundled_files.h"
#include "tools/lsp/connection.h"

namespace pdlvm::lsp {

namespace fs = std::filesystem;

Uris::~Uris() {
  if (std::error_code ignored; !copies_.empty()) fs::remove_all(copies_, ignored);
}

std::string Uris::toPath(std::string_view uri) {
  const std::string_view whole = uri;
  for (const std::string_view prefix : {"file://localhost/", "file:///", "file:/"}) {
    if (!whole.starts_with(prefix)) continue;
    std::string path;
    for (uri.remove_prefix(prefix.size() - 1); !uri.empty();) {
      unsigned char byte = 0;
      const bool isEscape = uri[0] == '%' && uri.size() >= 3 &&
                            std::from_chars(&uri[1], &uri[1] + 2, byte, 16).ptr == &uri[1] + 2;
      path += isEscape ? static_cast<char>(byte) : uri[0];
      uri.remove_prefix(isEscape ? 3 : 1);
    }
    return path;
  }
  return std::string(whole);
}

void Uris::remember(const std::string& uri) { byIdentity_[ide::identify(toPath(uri))] = uri; }

std::string Uris::toUri(const std::string& path) {
  if (ide::isBundled(path)) {
    if (copies_.empty()) copyBundledFiles();
    return toUri(copies_ / path.substr(pdll::kBundledPrefix.size()));
  }
  if (const auto known = byIdentity_.find(ide::identify(path)); known != byIdentity_.end())
    return known->second;
  // Clients take a path with `..` in it for another file.
  const fs::path absolute = path.find("..") != std::string::npos
                                ? fs::path(ide::identify(path))
                                : fs::absolute(path).lexically_normal();
  std::string uri = "file://";
  for (const char c : absolute.native()) {
    const bool isPlain =
        ide::isWordCharacter(c) || std::string_view("/-.~").find(c) != std::string_view::npos;
    uri += isPlain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return uri;
}

void Uris::copyBundledFiles() {
  std::string folder = fs::temp_directory_path() / "pdlvm-lsp-XXXXXX";
  if (mkdtemp(folder.data()) == nullptr) {
    throw ResponseError{ErrorCode::kRequestFailed,
                        "cannot make a temporary folder for the standard library"};
  }
  copies_ = folder;
  for (const auto& [name, text] : pdll::bundledFiles()) {
    const fs::path path = copies_ / name;
    fs::create_directories(path.parent_path());
    if (const Status written = writeFile(path, text); !written.ok())
      throw ResponseError{ErrorCode::kRequestFailed, written.error().message};
    fs::permissions(path, fs::perms::owner_read);
  }
}

}  // namespace pdlvm::lsp
