#include "pdlvm/ir/storage/node_table.h"

#include <xxhash.h>

#include <cstring>
#include <new>

namespace pdlvm::ir {
namespace {

using Bytes = std::span<const std::byte>;

uint64_t hashOf(const NodeKey& key) {
  uint64_t hash = (reinterpret_cast<uintptr_t>(key.type) << 8U) | static_cast<uint8_t>(key.kind);
  for (const Bytes part : {key.children, key.payload}) {
    if (!part.empty()) hash = XXH3_64bits_withSeed(part.data(), part.size(), hash);
  }
  return hash;
}

bool sameBytes(Bytes a, Bytes b) {
  return a.size() == b.size() && (a.empty() || std::memcmp(a.data(), b.data(), a.size()) == 0);
}

bool hasKey(const Node& node, const NodeKey& key) {
  return node.kind() == key.kind && node.type() == key.type &&
         sameBytes(node.children<std::byte>(), key.children) &&
         sameBytes(node.payload<std::byte>(), key.payload);
}

}  // namespace

const Node* NodeTable::intern(const NodeKey& key) {
  return nodes_.findOrCreate(
      hashOf(key), [&](const Node& node) { return hasKey(node, key); }, [&] { return store(key); });
}

const Node* NodeTable::store(const NodeKey& key) {
  void* memory = arena_.allocate(sizeof(Node) + key.children.size() + key.payload.size());
  std::byte* tail = static_cast<std::byte*>(memory) + sizeof(Node);
  for (const Bytes part : {key.children, key.payload}) {
    if (!part.empty()) std::memcpy(tail, part.data(), part.size());
    tail += part.size();
  }
  return new (memory) Node(key, size_++);
}

}  // namespace pdlvm::ir
