#include "tools/lsp/compilation_database.h"

#include <yaml.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <new>
#include <span>
#include <utility>

#include "pdlvm/support/words.h"

namespace pdlvm::lsp {
namespace {

std::string_view readScalar(yaml_document_t& document, int index) {
  const yaml_node_t& node = *yaml_document_get_node(&document, index);
  if (node.type != YAML_SCALAR_NODE) return {};
  return {reinterpret_cast<const char*>(node.data.scalar.value), node.data.scalar.length};
}

/// Empty if `mapping` has no such text.
std::string readField(yaml_document_t& document, const yaml_node_t& mapping, std::string_view key) {
  if (mapping.type != YAML_MAPPING_NODE) return {};
  for (const yaml_node_pair_t& pair :
       std::span(mapping.data.mapping.pairs.start, mapping.data.mapping.pairs.top)) {
    if (readScalar(document, pair.key) == key) return std::string(readScalar(document, pair.value));
  }
  return {};
}

}  // namespace

Status CompilationDatabase::refresh(const ide::Files& files) {
  const ide::Files::Version version = files.getVersion(path_);
  if (std::exchange(version_, version) == version) return {};
  byFile_.clear();
  all_.clear();
  Result<ide::TextPtr> text = files.read(path_);
  PDLVM_TRY(text);
  return parse((*text)->contents());
}

Status CompilationDatabase::parse(std::string_view yaml) {
  yaml_parser_t parser;
  if (yaml_parser_initialize(&parser) == 0) throw std::bad_alloc();
  const std::unique_ptr<yaml_parser_t, decltype(&yaml_parser_delete)> parserOwner(
      &parser, yaml_parser_delete);
  yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(yaml.data()),
                               yaml.size());

  for (yaml_document_t document; yaml_parser_load(&parser, &document) != 0;) {
    const std::unique_ptr<yaml_document_t, decltype(&yaml_document_delete)> documentOwner(
        &document, yaml_document_delete);
    const yaml_node_t* root = yaml_document_get_root_node(&document);
    if (root == nullptr) return {};
    add(readField(document, *root, "filepath"), readField(document, *root, "includes"));
  }
  return Diagnostic({path_, static_cast<uint32_t>(parser.problem_mark.line + 1)},
                    parser.problem != nullptr ? parser.problem : "this is not YAML");
}

void CompilationDatabase::add(const std::string& file, std::string_view directories) {
  if (file.empty()) return;
  const std::filesystem::path base = std::filesystem::path(path_).parent_path();
  std::vector<std::string>& own = byFile_[ide::identify(base / file)];
  while (!directories.empty()) {
    const std::string_view entry = takeUntil(directories, ';');
    if (entry.empty()) continue;
    const std::string& directory = own.emplace_back(base / entry);
    if (std::ranges::count(all_, directory) == 0) all_.push_back(directory);
  }
}

const std::vector<std::string>* CompilationDatabase::find(const std::string& file) const {
  const auto found = byFile_.find(ide::identify(file));
  return found != byFile_.end() ? &found->second : nullptr;
}

}  // namespace pdlvm::lsp
