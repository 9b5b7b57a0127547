#include "pdlvm/ir/text/numbering.h"

namespace pdlvm::ir {

void Numbering::enter(const Region& region) {
  scopes_.push_back({entries_.size(), counts_, names_.getMark()});
  uint32_t numBlocks = 0;
  for (const Block& block : region.getBlocks()) {
    add(&block, numBlocks++);
    uint32_t& count = block.isEntryBlock() ? counts_.arguments : counts_.values;
    for (const Value argument : block.getArguments()) add(argument.storage(), count++);
    for (const Operation& op : block.getOps()) {
      prefetchAhead(&op);
      if (op.getNumResults() != 0) addResults(op);
    }
  }
}

void Numbering::enter(const Operation& op) {
  scopes_.push_back({entries_.size(), counts_, names_.getMark()});
  if (op.getNumResults() != 0) addResults(op);
}

void Numbering::leave() {
  for (; entries_.size() > scopes_.back().entries; entries_.pop_back()) {
    buckets_[bucketOf(entries_.back().key)] = entries_.back().older;
  }
  counts_ = scopes_.back().counts;
  names_.resetTo(scopes_.back().names);
  scopes_.pop_back();
}

void Numbering::addResults(const Operation& op) {
  const uint32_t name = kFirstName + names_.size();
  add(&op, namesResults_ && names_.add(op, counts_.values) ? name : counts_.values++);
}

void Numbering::add(const void* key, uint32_t number) {
  const auto index = static_cast<uint32_t>(entries_.size());
  if (index * size_t{2} > buckets_.size()) {
    buckets_.assign(buckets_.size() * 4, kNoEntry);
    for (uint32_t i = 0; i < index; ++i) link(i);
  }
  entries_.push_back({key, number, kNoEntry});
  link(index);
}

void Numbering::link(uint32_t index) {
  uint32_t& newest = buckets_[bucketOf(entries_[index].key)];
  entries_[index].older = newest;
  newest = index;
}

}  // namespace pdlvm::ir
