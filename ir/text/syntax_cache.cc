#include "pdlvm/ir/text/syntax_cache.h"

#include <xxhash.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace pdlvm::ir {
namespace {

constexpr uint32_t kMostValues = 16;
constexpr size_t kLongestText = 1024;

}  // namespace

bool SyntaxCache::select(const Operation& op) {
  const Operation* next = op.getNextNode();
  if (op.getNumRegions() + op.getNumSuccessors() != 0 ||
      op.getNumOperands() + op.getNumResults() > kMostValues || next == nullptr ||
      next->getNumResults() == 0) {
    return false;
  }
  key_ = {op.getName().getDefinition(), op.getProperties().node(), op.getDiscardableAttrs().node()};
  for (const Value operand : op.getOperands()) {
    if (!operand) return false;
    key_.push_back(operand.getType().node());
  }
  key_.push_back(nullptr);
  for (const Value result : op.getResults()) key_.push_back(result.getType().node());
  op_ = &op;
  hash_ = XXH3_64bits(static_cast<const void*>(key_.data()), key_.size() * sizeof(void*));
  return true;
}

const SyntaxCache::Entry* SyntaxCache::find() const {
  const Entry* entry = entries_.find(hash_);
  return entry != nullptr && entry->key == key_ ? entry : nullptr;
}

void SyntaxCache::begin(size_t start) {
  start_ = start;
  printed_.clear();
}

void SyntaxCache::addOperand(Value value, size_t start, size_t end) {
  printed_.push_back({value, start, end});
}

void SyntaxCache::remember(std::string_view buffer) {
  // A line break is followed by the indentation of its own place.
  if (buffer.size() - start_ > kLongestText || buffer.find('\n', start_) != std::string_view::npos)
    return;
  Entry entry{key_};
  size_t done = start_;
  const Operation::OperandRange operands = op_->getOperands();
  for (const auto& [value, start, end] : printed_) {
    // Of two that are the same, there is no telling which was meant.
    if (std::ranges::count(operands, value) != 1) return;
    entry.text += buffer.substr(done, start - done);
    const auto index = std::distance(operands.begin(), std::ranges::find(operands, value));
    entry.gaps.push_back({entry.text.size(), static_cast<uint32_t>(index)});
    done = end;
  }
  entry.text += buffer.substr(done);
  entries_.claim(hash_) = std::move(entry);
}

}  // namespace pdlvm::ir
