#include <doctest/doctest.h>

#include <algorithm>
#include <bit>
#include <functional>
#include <map>
#include <random>
#include <set>
#include <string_view>
#include <vector>

#include "pdlvm/engine/conversion/conversion_rewriter.h"
#include "pdlvm/ir/walk.h"
#include "tests/fixture/fixture.h"

namespace pdlvm::test {
namespace {

using ir::Block;
using ir::Operation;
using ir::Value;

constexpr std::string_view kInput = R"(
"t.func"() ({
^entry(%a: i32, %b: i64, %c: f32):
  %0 = "t.op"(%a, %a) : (i32, i32) -> i32
  %1:2 = "t.op"(%0, %b, %a) {k = 1} : (i32, i64, i32) -> (i64, f32)
  %2 = arith.constant 0 : i32
  %3 = arith.addi %2, %0 : i32
  "t.br"(%0, %c)[^left, ^right, ^left] : (i32, f32) -> ()
^left(%d: i32):
  %4 = "t.loop"(%d, %1#0) ({
  ^body(%e: i64):
    %5 = "t.op"(%e, %a, %d, %0) : (i64, i32, i32, i32) -> i32
    "t.yield"(%5, %5) : (i32, i32) -> ()
  }, {}) : (i32, i64) -> i32
  "t.br"(%4)[^right] : (i32) -> ()
^right:
  "t.br"(%3, %1#1, %a)[^left] : (i32, f32, i32) -> ()
}) : () -> ())";

/// All that can be seen of the IR, by address, and the order of every use list.
std::vector<uintptr_t> fingerprint(Operation& root, const ConversionRewriter& rewriter) {
  std::vector<uintptr_t> words;
  const auto add = [&](auto... each) { (words.push_back(std::bit_cast<uintptr_t>(each)), ...); };
  const auto addUses = [&](const auto& uses) {
    for (const auto& use : uses) add(use.getOwner(), uintptr_t{use.getOperandNumber()});
  };
  const auto addValue = [&](Value value) {
    add(value, value.getType());
    addUses(value.getUses());
  };
  ir::walkPreOrder(root, [&](Operation& op) {
    add(&op, op.getBlock(), op.getPrevNode(), op.getLoc(), op.getProperties(),
        op.getDiscardableAttrs(), uintptr_t{rewriter.wasOpReplaced(&op) ? 1U : 0U});
    for (const Value operand : op.getOperands()) add(operand);
    for (const Block* successor : op.getSuccessors()) add(successor);
    for (const Value result : op.getResults()) addValue(result);
    for (const ir::Region& region : op.getRegions()) {
      for (const Block& block : region.getBlocks()) {
        add(&region, &block);
        addUses(block.getUses());
        for (const Value argument : block.getArguments()) addValue(argument);
      }
    }
  });
  return words;
}

/// Makes calls with no regard for whether the IR stays valid, or the call is allowed.
class RandomCaller {
 public:
  using Call = std::function<void(RandomCaller&, ConversionRewriter&)>;

  RandomCaller(Operation& func, ConversionRewriter& rewriter, const TypeConverter& converter,
               uint32_t seed)
      : func_(func), rewriter_(rewriter), converter_(converter), random_(seed) {}

  size_t below(size_t bound) { return random_() % bound; }

  /// Gives the name of the call, or nothing if too little IR is left for any.
  std::string_view callOnce() {
    if (!survey()) return {};
    const auto& [name, call] = calls()[below(calls().size())];
    rewriter_.setTypeConverter(below(2) == 0 ? &converter_ : nullptr);
    rewriter_.restoreInsertionPoint(point());
    call(*this, rewriter_);
    std::ignore = rewriter_.takeError();
    return name;
  }

  static const std::vector<std::pair<std::string_view, Call>>& calls();

 private:
  bool survey() {
    ops_.clear();
    blocks_.clear();
    values_.clear();
    const auto addBlocks = [&](const Operation& op) {
      for (const ir::Region& region : op.getRegions()) {
        for (Block& block : region.getBlocks()) {
          blocks_.push_back(&block);
          values_.insert(values_.end(), block.getArguments().begin(), block.getArguments().end());
        }
      }
    };
    addBlocks(func_);
    ir::walkPreOrder(func_, [&](Operation& op) {
      ops_.push_back(&op);
      values_.insert(values_.end(), op.getResults().begin(), op.getResults().end());
      addBlocks(op);
    });
    return !ops_.empty() && !values_.empty();
  }

  Operation* op() { return ops_[below(ops_.size())]; }
  Block* block() { return blocks_[below(blocks_.size())]; }
  Value value() { return values_[below(values_.size())]; }
  ir::Type type() { return value().getType(); }
  ir::Region& region() { return *block()->getParent(); }
  std::vector<Value> values(size_t count) {
    std::vector<Value> list(count);
    std::ranges::generate(list, [&] { return value(); });
    return list;
  }
  ir::InsertPoint point() {
    Operation* anchor = op();
    return {anchor->getBlock(), below(4) == 0 ? nullptr : anchor};
  }
  ir::BlockInsertPoint blockPoint() {
    Block* anchor = block();
    return {anchor->getParent(), below(4) == 0 ? nullptr : anchor};
  }

  void create() {
    const std::vector<ir::Type> types(below(3), type());
    const std::vector<Block*> successors(below(3), block());
    const Operation* made = rewriter_.create({.name = func_.getName(),
                                              .operands = values(below(4)),
                                              .types = types,
                                              .successors = successors,
                                              .numRegions = static_cast<uint32_t>(below(2))});
    if (made->getNumRegions() != 0) rewriter_.inlineRegionBefore(region(), {&made->getRegion(0)});
  }

  void changeUnseen(Operation* target) {
    if (below(3) == 0) target->setOperands(values(below(7)));
    if (target->getNumOperands() != 0) {
      target->setOperand(static_cast<uint32_t>(below(target->getNumOperands())), value());
    }
    if (target->getNumSuccessors() != 0) target->getBlockOperands().back().set(block());
    if (target->getNumResults() != 0 && below(4) == 0) target->getResult(0).setType(type());
    target->setAttr(rewriter_.getStringAttr("k"),
                    rewriter_.getIndexAttr(static_cast<int64_t>(below(3))));
    target->setLoc(op()->getLoc());
  }

  /// Other calls, and so other modifications, may come in the middle.
  void modify(bool isCancelled) {
    Operation* target = op();
    rewriter_.startOpModification(target);
    changeUnseen(target);
    if (below(2) == 0 && !callOnce().empty() && survey()) changeUnseen(target);
    if (isCancelled) {
      rewriter_.cancelOpModification(target);
    } else {
      rewriter_.finalizeOpModification(target);
    }
  }

  void convertSignature() {
    Block* target = block();
    SignatureConversion conversion(target->getNumArguments());
    for (uint32_t i = 0; i < target->getNumArguments(); ++i) {
      if (below(4) == 0) {
        conversion.remapInput(i, values(1 + below(2)));
      } else {
        conversion.addInputs(i, std::vector(below(3), type()));
      }
    }
    conversion.addInputs(std::vector(below(2), type()));
    rewriter_.applySignatureConversion(target, conversion, &converter_);
  }

  Operation& func_;
  ConversionRewriter& rewriter_;
  const TypeConverter& converter_;
  std::mt19937 random_;
  std::vector<Operation*> ops_;
  std::vector<Block*> blocks_;
  std::vector<Value> values_;
};

const std::vector<std::pair<std::string_view, RandomCaller::Call>>& RandomCaller::calls() {
  using R = RandomCaller&;
  using W = ConversionRewriter&;
  static const std::vector<std::pair<std::string_view, Call>> kCalls = {
      {"create", [](R r, W) { r.create(); }},
      {"createOrFold",
       [](R r, W w) {
         const ir::Type type = w.getI32Type();
         w.createOrFold(
             {w.getContext().getOperationName("arith.subi"), {}, r.values(2), {&type, 1}});
       }},
      {"createBlock", [](R r, W w) { w.createBlock(r.blockPoint(), std::vector(2, r.type())); }},
      {"clone", [](R r, W w) { w.clone(*r.op()); }},
      {"cloneWithoutRegions", [](R r, W w) { w.cloneWithoutRegions(*r.op()); }},
      {"cloneRegionBefore", [](R r, W w) { w.cloneRegionBefore(r.region(), r.blockPoint()); }},
      {"replaceOp with values",
       [](R r, W w) {
         Operation* op = r.op();
         w.replaceOp(op, r.values(op->getNumResults()));
       }},
      {"replaceOp with an op", [](R r, W w) { w.replaceOp(r.op(), r.op()); }},
      {"replaceOpWithMultiple",
       [](R r, W w) {
         Operation* op = r.op();
         const std::vector<Value> values = r.values(r.below(3));
         w.replaceOpWithMultiple(op, std::vector<Rewriter::Values>(op->getNumResults(), values));
       }},
      {"replace a value", [](R r, W w) { w.replaceAllUsesWith(r.value(), r.value()); }},
      {"replace a value with two", [](R r, W w) { w.replaceAllUsesWith(r.value(), r.values(2)); }},
      {"replace a range", [](R r, W w) { w.replaceAllUsesWith(r.values(2), r.values(2)); }},
      {"replace a block", [](R r, W w) { w.replaceAllUsesWith(r.block(), r.block()); }},
      {"replaceAllOpUsesWith", [](R r, W w) { w.replaceAllOpUsesWith(r.op(), r.values(1)); }},
      {"replaceAllUsesExcept",
       [](R r, W w) { w.replaceAllUsesExcept(r.value(), r.value(), r.op()); }},
      {"replaceUsesWithIf",
       [](R r, W w) {
         w.replaceUsesWithIf(r.value(), r.value(), [&](ir::OpOperand&) { return r.below(2) == 0; });
       }},
      {"replaceOpUsesWithinBlock",
       [](R r, W w) { w.replaceOpUsesWithinBlock(r.op(), r.values(1), r.block()); }},
      {"eraseOp", [](R r, W w) { w.eraseOp(r.op()); }},
      {"eraseBlock", [](R r, W w) { w.eraseBlock(r.block()); }},
      {"moveOpBefore", [](R r, W w) { w.moveOpBefore(r.op(), r.point()); }},
      {"moveOpAfter", [](R r, W w) { w.moveOpAfter(r.op(), r.op()); }},
      {"moveBlockBefore", [](R r, W w) { w.moveBlockBefore(r.block(), r.blockPoint()); }},
      {"splitBlock",
       [](R r, W w) {
         const ir::InsertPoint point = r.point();
         w.splitBlock(point.block, point.before);
       }},
      {"mergeBlocks",
       [](R r, W w) {
         Block* source = r.block();
         w.mergeBlocks(source, r.block(), r.values(source->getNumArguments()));
       }},
      {"inlineBlockBefore",
       [](R r, W w) {
         Block* source = r.block();
         w.inlineBlockBefore(source, r.op(), r.values(source->getNumArguments()));
       }},
      {"inlineRegionBefore", [](R r, W w) { w.inlineRegionBefore(r.region(), r.blockPoint()); }},
      {"finalize a change", [](R r, W) { r.modify(false); }},
      {"cancel a change", [](R r, W) { r.modify(true); }},
      {"getRemappedOperands", [](R r, W w) { w.getRemappedOperands(*r.op()); }},
      {"getRemappedValue", [](R r, W w) { w.getRemappedValue(r.value()); }},
      {"applySignatureConversion", [](R r, W) { r.convertSignature(); }},
      {"convertRegionTypes", [](R r, W w) { w.convertRegionTypes(r.region(), r.converter_); }},
  };
  return kCalls;
}

/// Notes whether anything is heard of after it was erased.
struct ErasureWatch : Rewriter::Listener {
  void hear(const void* subject) { isSound &= !erased.contains(subject); }
  void notifyOperationInserted(Operation* /*op*/, ir::InsertPoint /*previous*/) override {
    ++numEvents;
  }
  void notifyOperationModified(Operation* op) override { hear(op); }
  void notifyOperationErased(Operation* op) override { isSound &= erased.insert(op).second; }
  void notifyBlockErased(Block* block) override { isSound &= erased.insert(block).second; }

  std::set<const void*> erased;
  size_t numEvents = 0;
  bool isSound = true;
};

struct RandomRewrites : Fixture {
  RandomRewrites() {
    // One type splits in two, one goes, and one changes.
    converter.addConversion([this](ir::Type type, std::vector<ir::Type>& results) {
      ir::Builder builder(context);
      if (type == builder.getI64Type()) {
        results.assign(2, builder.getI32Type());
      } else if (type != builder.getF32Type()) {
        results.push_back(builder.getI16Type());
      }
      return std::optional(true);
    });
    parse(kInput);
  }

  Operation& func() const { return *module->getRegion(0).getFirstBlock()->getFirstOp(); }

  TypeConverter converter;
};

TEST_CASE_FIXTURE(RandomRewrites, "a reset leaves the IR exactly as it was at that state") {
  std::map<std::string_view, size_t> timesLogged;
  for (uint32_t seed = 0; seed < 10'000; ++seed) {
    CAPTURE(seed);
    ErasureWatch watch;
    ConversionRewriter rewriter(context, &watch);
    RandomCaller caller(func(), rewriter, converter, seed);
    std::vector<std::pair<ConversionRewriter::State, std::vector<uintptr_t>>> history;
    // The second round goes on from where the first was reset to, and ends at the start.
    for (const bool isLastRound : {false, true}) {
      for (size_t calls = 1 + caller.below(8); calls > 0; --calls) {
        const ConversionRewriter::State state = rewriter.getCurrentState();
        history.emplace_back(state, fingerprint(*module, rewriter));
        const std::string_view name = caller.callOnce();
        if (rewriter.getCurrentState().numChanges > state.numChanges) ++timesLogged[name];
      }
      history.resize(isLastRound ? 1 : 1 + caller.below(history.size()));
      rewriter.resetState(history.back().first);
      REQUIRE(fingerprint(*module, rewriter) == history.back().second);
    }
    REQUIRE_EQ(watch.numEvents + watch.erased.size(), 0);
  }
  for (const auto& call : RandomCaller::calls()) {
    CAPTURE(call.first);
    CHECK_GT(timesLogged[call.first], 100);
  }
}

TEST_CASE_FIXTURE(RandomRewrites, "a commit erases nothing twice, whatever came before it") {
  size_t numErased = 0;
  for (uint32_t seed = 0; seed < 1'000; ++seed) {
    CAPTURE(seed);
    parse(kInput);
    ErasureWatch watch;
    ConversionRewriter rewriter(context, &watch);
    RandomCaller caller(func(), rewriter, converter, seed);
    for (size_t calls = 1 + caller.below(12); calls > 0; --calls) caller.callOnce();
    std::ignore = rewriter.commit(false);
    REQUIRE(watch.isSound);
    numErased += watch.erased.size();
    module->erase();
  }
  CHECK_GT(numErased, 1'000);
}

}  // namespace
}  // namespace pdlvm::test
