#include "ir/node_table.h"

#include <xxhash.h>

#include <cstring>
#include <new>
#include <utility>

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
  const uint64_t hash = hashOf(key);
  const size_t mask = slots_.size() - 1;
  size_t index = hash & mask;
  for (; slots_[index].node != nullptr; index = (index + 1) & mask) {
    const Slot& slot = slots_[index];
    if (slot.hash == hash && hasKey(*slot.node, key)) return slot.node;
  }
  const Node* node = store(key);
  slots_[index] = {hash, node};
  if (size_ > slots_.size() / 2) grow();
  return node;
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

void NodeTable::grow() {
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots_.size() * 2));
  const size_t mask = slots_.size() - 1;
  for (const Slot& slot : old) {
    if (slot.node == nullptr) continue;
    size_t index = slot.hash & mask;
    while (slots_[index].node != nullptr) index = (index + 1) & mask;
    slots_[index] = slot;
  }
}

}  // namespace pdlvm::ir
