#include "pdlvm/ir/context.h"

#include <tsl/robin_map.h>
#include <xxhash.h>

#include <atomic>
#include <deque>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "pdlvm/ir/storage/node_table.h"

namespace pdlvm::ir {
namespace {

uint64_t nextSerial() {
  static std::atomic<uint64_t> last = 0;
  return ++last;
}

}  // namespace

struct Context::Tables {
  OperationName::Info& infoFor(Context& context, std::string_view name) {
    const auto matches = [&](const OperationName::Info& info) { return info.text == name; };
    const auto create = [&] {
      const auto id = static_cast<uint32_t>(infos.size() + 1);
      infos.push_back({.id = id, .context = &context, .text = names.emplace_back(name)});
      consultCatalog(infos.back());
      return &infos.back();
    };
    return *infoByName.findOrCreate(XXH3_64bits(name.data(), name.size()), matches, create);
  }

  void consultCatalog(OperationName::Info& info) {
    if (catalog == nullptr || info.definition != nullptr) return;
    if (std::optional<OpDefinition> found = catalog(*info.context, info.text)) {
      install(info, std::move(*found));
    }
  }

  void install(OperationName::Info& info, OpDefinition definition) {
    std::vector<NamedAttribute> entries;
    for (const AttributeDefinition& attribute : definition.attributes) {
      if (attribute.defaultValue) entries.push_back({attribute.name, attribute.defaultValue});
    }
    const DictionaryAttr defaults =
        entries.empty() ? DictionaryAttr() : DictionaryAttr::get(*info.context, entries);
    info.isAssumed = definition.origin == Origin::kAssumed;
    info.defaultProperties = info.isAssumed ? DictionaryAttr() : defaults;
    info.assumedDefaults = info.isAssumed ? defaults : DictionaryAttr();
    info.traits = definition.traits;
    info.definition = &definitions.emplace_back(std::move(definition));
  }

  NodeTable nodes;
  Catalog catalog = nullptr;
  InternTable<OperationName::Info> infoByName;
  std::deque<OperationName::Info> infos;
  std::deque<std::string> names;
  std::deque<OpDefinition> definitions;
  std::map<std::pair<std::string, std::string>, std::shared_ptr<const EnumDefinition>> flags;

  std::atomic<bool> hasSynonyms = false;
  /// Guards the rest.
  std::mutex mutex;
  tsl::robin_map<Handle, Handle, HandleHash> synonyms;
  std::vector<StringAttr> files;
  tsl::robin_map<StringAttr, uint32_t, HandleHash> fileIds;
  std::map<std::thread::id, Pool> pools;
};

Context::Context() : serial_(nextSerial()), tables_(std::make_unique<Tables>()) {
  common_.noneType = NoneType(intern({.kind = NodeKind::kNoneType}));
  common_.operandSegmentSizes = StringAttr::get(*this, "operandSegmentSizes");
  common_.resultSegmentSizes = StringAttr::get(*this, "resultSegmentSizes");
}

Context::~Context() = default;

const Node* Context::intern(const NodeKey& key) { return tables_->nodes.intern(key); }

OperationName Context::getOperationName(std::string_view name) {
  return OperationName(&tables_->infoFor(*this, name));
}

bool Context::define(OpDefinition definition) {
  OperationName::Info& info = tables_->infoFor(*this, definition.name);
  if (info.definition != nullptr && !info.isAssumed) return false;

  for (const AttributeDefinition& attribute : definition.attributes) {
    const AttributeConstraint& wanted = attribute.constraint;
    if (wanted.kind == AttributeKind::kDialect && wanted.enumeration &&
        wanted.enumeration->isFlags()) {
      tables_->flags.try_emplace({wanted.dialect, wanted.mnemonic}, wanted.enumeration);
    }
  }
  tables_->install(info, std::move(definition));
  return true;
}

std::vector<std::string_view> Context::getDefinedNames() const {
  std::vector<std::string_view> names;
  for (const OperationName::Info& info : tables_->infos) {
    if (info.definition != nullptr) names.emplace_back(info.definition->name);
  }
  return names;
}

void Context::setCatalog(Catalog catalog) {
  tables_->catalog = catalog;
  for (OperationName::Info& info : tables_->infos) tables_->consultCatalog(info);
}

void Context::addSynonyms(Handle first, Handle second) {
  if (first == second) return;
  if (first.node()->id() > second.node()->id()) std::swap(first, second);
  const std::scoped_lock lock(tables_->mutex);
  tables_->synonyms.try_emplace(second, first);
  tables_->hasSynonyms = true;
}

Handle Context::resolveSynonym(Handle symbol) {
  if (!tables_->hasSynonyms) return symbol;
  const std::scoped_lock lock(tables_->mutex);
  // Each step leads to an older node, so this ends.
  for (auto next = tables_->synonyms.find(symbol); next != tables_->synonyms.end();
       next = tables_->synonyms.find(symbol)) {
    symbol = next->second;
  }
  return symbol;
}

const EnumDefinition* Context::findFlags(std::string_view dialect,
                                         std::string_view mnemonic) const {
  const auto found = tables_->flags.find({std::string(dialect), std::string(mnemonic)});
  return found != tables_->flags.end() ? found->second.get() : nullptr;
}

uint32_t Context::getFileId(StringAttr name) {
  const std::scoped_lock lock(tables_->mutex);
  const auto [entry, isNew] =
      tables_->fileIds.try_emplace(name, static_cast<uint32_t>(tables_->files.size()));
  if (isNew) tables_->files.push_back(name);
  return entry->second;
}

StringAttr Context::getFileName(uint32_t id) {
  const std::scoped_lock lock(tables_->mutex);
  return tables_->files[id];
}

Pool& Context::findPool() {
  const std::scoped_lock lock(tables_->mutex);
  lastPool = {serial_, &tables_->pools[std::this_thread::get_id()]};
  return *lastPool.pool;
}

}  // namespace pdlvm::ir
