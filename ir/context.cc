#include "ir/context.h"

#include <tsl/robin_map.h>
#include <xxhash.h>

#include <atomic>
#include <deque>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "ir/node_table.h"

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
      const StringAttr text = StringAttr::get(context, name);
      infos.push_back({.id = id, .context = &context, .text = text.getValue()});
      return &infos.back();
    };
    return *infoByName.findOrCreate(XXH3_64bits(name.data(), name.size()), matches, create);
  }

  NodeTable nodes;
  InternTable<OperationName::Info> infoByName;
  std::deque<OperationName::Info> infos;
  std::deque<OpDefinition> definitions;
  std::map<std::pair<std::string, std::string>, std::shared_ptr<const EnumDefinition>> flags;

  /// Guards the rest.
  std::mutex mutex;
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
  if (info.definition != nullptr) return false;

  std::vector<NamedAttribute> defaults;
  for (const AttributeDefinition& attribute : definition.attributes) {
    const AttributeConstraint& wanted = attribute.constraint;
    if (wanted.kind == AttributeKind::kDialect && wanted.enumeration &&
        wanted.enumeration->isFlags()) {
      tables_->flags.try_emplace({wanted.dialect, wanted.mnemonic}, wanted.enumeration);
    }
    if (attribute.defaultValue) defaults.push_back({attribute.name, attribute.defaultValue});
  }
  if (!defaults.empty()) info.defaultProperties = DictionaryAttr::get(*this, defaults);
  info.traits = definition.traits;
  info.definition = &tables_->definitions.emplace_back(std::move(definition));
  return true;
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
