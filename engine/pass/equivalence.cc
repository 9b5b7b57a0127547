#include "pdlvm/engine/pass/equivalence.h"

#include <tsl/robin_map.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/storage/pointer_hash.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm {
namespace {

using ir::Block;
using ir::Operation;
using ir::Value;

uint64_t mix(uint64_t hash, uint64_t word) {
  constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  hash = (hash ^ word) * kGoldenRatio;
  return hash ^ (hash >> 32U);
}

uint64_t mix(uint64_t hash, const void* pointer) {
  return mix(hash, reinterpret_cast<uintptr_t>(pointer));
}

/// An empty dictionary says the same as none.
const ir::Node* getContents(ir::Attribute attribute) {
  const bool isEmpty = attribute.isa<ir::DictionaryAttr>() &&
                       attribute.cast<ir::DictionaryAttr>().getValue().empty();
  return isEmpty ? nullptr : attribute.node();
}

/// Takes in what an operation holds, or else loop nests with the same bounds would all have to
/// be compared with each other.
class Hasher {
 public:
  uint64_t run(const Operation& root) {
    add(root);
    if (root.getNumRegions() == 0) return hash_;
    size_t depth = 0;
    const auto enter = [&](const Operation& op) {
      add(op);
      numbers_.emplace(&op, numbers_.size());
      return ++depth < kMaxDepth;
    };
    ir::walk(root, enter, [&](const Operation&) { --depth; });
    return hash_;
  }

 private:
  /// Each operation of a nest is hashed, so this bounds how often the innermost is read.
  static constexpr size_t kMaxDepth = 16;

  void add(const Operation& op) {
    hash_ = mix(hash_, op.getName().id());
    hash_ = mix(hash_, getContents(op.getProperties()));
    hash_ = mix(hash_, getContents(op.getDiscardableAttrs()));
    for (const Value result : op.getResults()) hash_ = mix(hash_, result.getType().node());

    const bool isCommutative = op.hasTrait(ir::Trait::kCommutative);
    for (const Value operand : op.getOperands()) {
      hash_ = isCommutative ? hash_ + hashOf(operand) : mix(hash_, hashOf(operand));
    }
    for (const ir::Region& region : op.getRegions()) {
      for (const Block& block : region.getBlocks()) numbers_.emplace(&block, numbers_.size());
    }
  }

  /// A value from outside the root is known by its address, and one from inside by its place.
  uint64_t hashOf(Value value) const {
    const auto block = numbers_.empty() ? numbers_.end() : numbers_.find(value.getParentBlock());
    if (block == numbers_.end()) return mix(0, value.storage());
    const auto op = numbers_.find(value.getDefiningOp());
    return mix(mix(1, (op != numbers_.end() ? op : block)->second), value.getIndex());
  }

  uint64_t hash_ = 0;
  /// The blocks and operations inside the root that have been met.
  tsl::robin_map<const void*, size_t, ir::PointerHash> numbers_;
};

bool haveSameShape(const Operation& lhs, const Operation& rhs) {
  return lhs.getName() == rhs.getName() &&
         getContents(lhs.getProperties()) == getContents(rhs.getProperties()) &&
         getContents(lhs.getDiscardableAttrs()) == getContents(rhs.getDiscardableAttrs()) &&
         lhs.getNumOperands() == rhs.getNumOperands() &&
         lhs.getNumSuccessors() == rhs.getNumSuccessors() &&
         lhs.getNumRegions() == rhs.getNumRegions() &&
         std::ranges::equal(lhs.getResults(), rhs.getResults(), {}, &Value::getType,
                            &Value::getType);
}

/// First pairs off all that two operations hold, and then checks that uses agree with the pairing.
class Comparison {
 public:
  bool run(const Operation& lhs, const Operation& rhs) {
    if (!haveSameShape(lhs, rhs) || !pairRegions(lhs, rhs)) return false;
    // The list grows on the way.
    for (size_t done = 0; done < nested_.size();) {
      const auto [left, right] = nested_[done++];
      if (!pairRegions(*left, *right)) return false;
    }
    return usesAgree(lhs, rhs) && std::ranges::all_of(nested_, [&](const auto& pair) {
             return usesAgree(*pair.first, *pair.second);
           });
  }

 private:
  bool pairRegions(const Operation& lhs, const Operation& rhs) {
    for (uint32_t i = 0; i < lhs.getNumRegions(); ++i) {
      const Block* left = lhs.getRegion(i).getFirstBlock();
      const Block* right = rhs.getRegion(i).getFirstBlock();
      for (; left != nullptr && right != nullptr;
           left = left->getNextNode(), right = right->getNextNode()) {
        if (!pairBlocks(*left, *right)) return false;
      }
      if (left != right) return false;
    }
    return true;
  }

  bool pairBlocks(const Block& lhs, const Block& rhs) {
    if (lhs.getNumArguments() != rhs.getNumArguments()) return false;
    partners_[&lhs] = &rhs;
    for (uint32_t i = 0; i < lhs.getNumArguments(); ++i) {
      if (lhs.getArgument(i).getType() != rhs.getArgument(i).getType()) return false;
      partners_[lhs.getArgument(i).storage()] = rhs.getArgument(i).storage();
    }
    const Operation* left = lhs.getFirstOp();
    const Operation* right = rhs.getFirstOp();
    for (; left != nullptr && right != nullptr;
         left = left->getNextNode(), right = right->getNextNode()) {
      if (!haveSameShape(*left, *right)) return false;
      for (uint32_t i = 0; i < left->getNumResults(); ++i) {
        partners_[left->getResult(i).storage()] = right->getResult(i).storage();
      }
      nested_.emplace_back(left, right);
    }
    return left == right;
  }

  bool usesAgree(const Operation& lhs, const Operation& rhs) const {
    for (uint32_t i = 0; i < lhs.getNumSuccessors(); ++i) {
      if (getPartner(lhs.getSuccessor(i)) != rhs.getSuccessor(i)) return false;
    }
    uint32_t i = 0;
    const uint32_t count = lhs.getNumOperands();
    while (i < count && getPartner(lhs.getOperand(i).storage()) == rhs.getOperand(i).storage()) ++i;
    if (i == count || !lhs.hasTrait(ir::Trait::kCommutative)) return i == count;

    std::vector<const void*> left;
    std::vector<const void*> right;
    for (; i < count; ++i) {
      left.push_back(getPartner(lhs.getOperand(i).storage()));
      right.push_back(rhs.getOperand(i).storage());
    }
    std::ranges::sort(left);
    std::ranges::sort(right);
    return left == right;
  }

  /// What is defined outside is its own partner.
  const void* getPartner(const void* valueOrBlock) const {
    const auto found = partners_.find(valueOrBlock);
    return found != partners_.end() ? found->second : valueOrBlock;
  }

  std::vector<std::pair<const Operation*, const Operation*>> nested_;
  /// From the values and blocks on the left to those on the right.
  tsl::robin_map<const void*, const void*, ir::PointerHash> partners_;
};

}  // namespace

bool isEquivalent(const Operation& lhs, const Operation& rhs) { return Comparison().run(lhs, rhs); }

uint64_t hashForEquivalence(const Operation& op) { return Hasher().run(op); }

}  // namespace pdlvm
