#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/ir/mapping.h"
#include "pdlvm/ir/walk.h"
#include "tests/fixture/fixture.h"
#include "tests/fixture/recorder.h"

namespace pdlvm::test {
namespace {

using ir::Block;
using ir::Operation;
using ir::Value;

/// One letter names each operation. `outline` shows this as `f{^ a b(a) r{^ c(a 0) } j>1 ^ d(a b)
/// }`.
constexpr std::string_view kLettered = R"(
"t.f"() ({
  %a = "t.a"() : () -> i1
  %b = "t.b"(%a) : (i1) -> i1
  "t.r"() ({
  ^body(%arg: i1):
    "t.c"(%a, %arg) : (i1, i1) -> ()
  }) : () -> ()
  "t.j"()[^next] : () -> ()
^next:
  "t.d"(%a, %b) : (i1, i1) -> ()
}) : () -> ())";

std::string letterOf(const Operation& op) { return std::string(op.getName().str().substr(2)); }

/// An operand is its definition's letter or its argument number, and a successor its position.
std::string outline(const Operation& op) {
  std::string operands;
  for (const Value value : op.getOperands()) {
    operands += " " + (value.isBlockArgument() ? std::to_string(value.getIndex())
                                               : letterOf(*value.getDefiningOp()));
  }
  std::string text = letterOf(op) + (operands.empty() ? "" : "(" + operands.substr(1) + ")");
  for (const Block* block : op.getSuccessors()) {
    int position = 0;
    for (; block->getPrevNode() != nullptr; block = block->getPrevNode()) ++position;
    text += ">" + std::to_string(position);
  }
  for (const ir::Region& region : op.getRegions()) {
    text += "{";
    for (const Block& block : region.getBlocks()) {
      text += "^ ";
      for (const Operation& nested : block.getOps()) text += outline(nested) + " ";
    }
    text += "}";
  }
  return text;
}

struct Rewriting : Fixture {
  Rewriting() {
    parse(kLettered);
    ir::walkPreOrder(*module, [&](Operation& each) { ops[letterOf(each)[0]] = &each; });
  }

  Operation* op(char letter) const { return ops.at(letter); }
  Value value(char letter) const { return op(letter)->getResult(0); }
  Block* blockOf(char letter) const { return op(letter)->getBlock(); }
  Operation* make() { return w.create({context.getOperationName("t.n")}); }

  std::map<char, Operation*> ops;
  Recorder recorder;
  Rewriter w{context, &recorder};
};

struct Row {
  void (*call)(Rewriting&);
  std::string_view outline;
  std::string_view events;
};

TEST_CASE("each call of the builder and the rewriter has its effect, and is heard") {
  using T = Rewriting&;
  const Row rows[] = {
      {[](T t) {
         t.w.setInsertionPointAfterValue(t.value('a'));
         t.make();
         t.w.setInsertionPointAfterValue(t.op('c')->getOperand(1));
         t.make();
       },
       "f{^ a n b(a) r{^ n c(a 0) } j>1 ^ d(a b) }", "inserted t.n; inserted t.n; "},
      {[](T t) {
         t.w.setInsertionPoint(t.op('d'));
         {
           const Rewriter::InsertionGuard guard(t.w);
           t.w.createBlock(t.blockOf('d'));
           t.make();
         }
         const ir::InsertPoint saved = t.w.saveInsertionPoint();
         t.w.clearInsertionPoint();
         t.make();
         t.w.restoreInsertionPoint(saved);
         t.make();
       },
       "f{^ a b(a) r{^ c(a 0) } j>2 ^ n ^ n d(a b) }",
       "inserted a block; inserted t.n; inserted t.n; "},
      {[](T t) {
         ir::IRMapping mapping;
         mapping.map(t.value('a'), t.value('b'));
         t.w.setInsertionPoint(t.op('d'));
         const Operation* copy = t.w.clone(*t.op('r'), mapping);
         CHECK_EQ(mapping.lookupOrNull(t.op('c'))->getOperand(1),
                  copy->getRegion(0).getFirstBlock()->getArgument(0));
       },
       "f{^ a b(a) r{^ c(a 0) } j>1 ^ r{^ c(b 0) } d(a b) }",
       "inserted t.r; inserted a block; inserted t.c; "},
      {[](T t) {
         t.w.setInsertionPointAfter(t.op('r'));
         t.w.cloneWithoutRegions(*t.op('r'));
       },
       "f{^ a b(a) r{^ c(a 0) } r{} j>1 ^ d(a b) }", "inserted t.r; "},
      {[](T t) {
         ir::IRMapping mapping;
         mapping.map(t.op('c')->getOperand(1), t.value('b'));
         t.w.cloneRegionBefore(t.op('r')->getRegion(0), {&t.op('f')->getRegion(0)}, mapping);
         CHECK_EQ(mapping.lookupOrNull(t.blockOf('c'))->getNumArguments(), 0);
       },
       "f{^ a b(a) r{^ c(a 0) } j>1 ^ d(a b) ^ c(a b) }", "inserted a block; inserted t.c; "},
      {[](T t) {
         t.w.setListener(nullptr);
         t.w.cloneRegionBefore(t.op('f')->getRegion(0), {&t.op('f')->getRegion(0)});
       },
       "f{^ a b(a) r{^ c(a 0) } j>1 ^ d(a b) ^ a b(a) r{^ c(a 0) } j>3 ^ d(a b) }", ""},
      {[](T t) { t.w.replaceOp(t.op('b'), t.op('a')); }, "f{^ a r{^ c(a 0) } j>1 ^ d(a a) }",
       "replaced t.b; modified t.d; erased t.b; "},
      {[](T t) { t.w.replaceAllOpUsesWith(t.op('b'), std::vector{t.value('a')}); },
       "f{^ a b(a) r{^ c(a 0) } j>1 ^ d(a a) }", "replaced t.b; modified t.d; "},
      {[](T t) {
         t.w.replaceAllUsesWith(t.blockOf('c')->getArguments(), std::vector{t.value('b')});
       },
       "f{^ a b(a) r{^ c(a b) } j>1 ^ d(a b) }", "modified t.c; "},
      {[](T t) { t.w.replaceAllUsesExcept(t.value('a'), t.value('b'), t.op('b')); },
       "f{^ a b(a) r{^ c(b 0) } j>1 ^ d(b b) }", "modified t.d; modified t.c; "},
      {[](T t) {
         CHECK_FALSE(t.w.replaceUsesWithIf(t.value('a'), t.value('b'), [&](ir::OpOperand& use) {
           return use.getOwner() == t.op('c');
         }));
       },
       "f{^ a b(a) r{^ c(b 0) } j>1 ^ d(a b) }", "modified t.c; "},
      {[](T t) {
         CHECK_FALSE(
             t.w.replaceOpUsesWithinBlock(t.op('a'), std::vector{t.value('b')}, t.blockOf('d')));
       },
       "f{^ a b(a) r{^ c(a 0) } j>1 ^ d(b b) }", "modified t.d; "},
      {[](T t) {
         t.w.replaceAllUsesWith(t.blockOf('d'), t.blockOf('a'));
         t.w.eraseBlock(t.blockOf('d'));
       },
       "f{^ a b(a) r{^ c(a 0) } j>0 }", "modified t.j; erased t.d; erased a block; "},
      {[](T t) {
         t.w.moveOpBefore(t.op('b'), t.op('d'));
         t.w.moveOpAfter(t.op('r'), t.op('b'));
       },
       "f{^ a j>1 ^ b(a) r{^ c(a 0) } d(a b) }", "moved t.b; moved t.r; "},
      {[](T t) { t.w.moveBlockBefore(t.blockOf('c'), t.blockOf('d')); },
       "f{^ a b(a) r{} j>2 ^ c(a 0) ^ d(a b) }", "moved a block; "},
      {[](T t) {
         const Block* rest = t.w.splitBlock(t.blockOf('r'), t.op('r'));
         CHECK_EQ(rest, t.blockOf('r'));
       },
       "f{^ a b(a) ^ r{^ c(a 0) } j>2 ^ d(a b) }", "inserted a block; moved t.r; moved t.j; "},
      {[](T t) {
         t.w.eraseOp(t.op('j'));
         t.w.mergeBlocks(t.blockOf('d'), t.blockOf('a'));
       },
       "f{^ a b(a) r{^ c(a 0) } d(a b) }", "erased t.j; moved t.d; erased a block; "},
      {[](T t) { t.w.inlineBlockBefore(t.blockOf('c'), t.op('r'), std::vector{t.value('b')}); },
       "f{^ a b(a) c(a b) r{} j>1 ^ d(a b) }", "modified t.c; moved t.c; erased a block; "},
      {[](T t) { t.w.inlineRegionBefore(t.op('r')->getRegion(0), {&t.op('f')->getRegion(0)}); },
       "f{^ a b(a) r{} j>1 ^ d(a b) ^ c(a 0) }", "moved a block; "},
      {[](T t) {
         t.w.startOpModification(t.op('b'));
         t.w.cancelOpModification(t.op('b'));
         t.w.modifyOpInPlace(t.op('d'), [&] { t.op('d')->setOperands({}); });
       },
       "f{^ a b(a) r{^ c(a 0) } j>1 ^ d }", "modified t.d; "},
  };
  for (const Row& row : rows) {
    Rewriting fixture;
    row.call(fixture);
    CHECK_EQ(errorOf(fixture.w.takeError()), "");
    CHECK_EQ(outline(*fixture.op('f')), row.outline);
    CHECK_EQ(fixture.recorder.events, row.events);
  }
}

TEST_CASE("a move that would corrupt the IR is an error, and changes nothing") {
  using T = Rewriting&;
  const std::pair<void (*)(T), std::string_view> rows[] = {
      {[](T t) { t.w.moveOpBefore(t.op('r'), t.op('c')); }, "moves 't.r' into itself"},
      {[](T t) { t.w.moveOpBefore(t.make(), t.op('c')); }, "moves 't.n', which is in no block"},
      {[](T t) { t.w.moveOpAfter(t.op('a'), t.make()); }, "to a place that is in no block"},
      {[](T t) { t.w.moveBlockBefore(t.blockOf('r'), t.blockOf('c')); }, "a block into itself"},
      {[](T t) { t.w.splitBlock(t.blockOf('a'), t.op('d')); }, "a place that is in no block"},
      {[](T t) { t.w.inlineBlockBefore(t.blockOf('r'), t.op('c')); },
       "inlines a block into itself"},
      {[](T t) { t.w.mergeBlocks(t.blockOf('c'), t.blockOf('d')); }, "1 argument(s) with 0 value"},
      {[](T t) {
         t.w.inlineRegionBefore(*t.op('a')->getParentRegion(), {t.op('d')->getParentRegion()});
       },
       "inlines a region into itself"},
      {[](T t) { t.w.replaceAllUsesWith(t.blockOf('c')->getArguments(), {}); },
       "1 value(s) with 0"},
  };
  for (const auto& [call, message] : rows) {
    Rewriting fixture;
    call(fixture);
    const std::string error = errorOf(fixture.w.takeError());
    CAPTURE(error);
    CHECK_NE(error.find(message), std::string::npos);
    CHECK_EQ(outline(*fixture.op('f')), "f{^ a b(a) r{^ c(a 0) } j>1 ^ d(a b) }");
  }
}

TEST_CASE_FIXTURE(Rewriting, "the order of operations is known through any insertions") {
  std::mt19937 random(1);  // NOLINT(*-msc32-c,*-msc51-cpp,*-random-generator-seed): repeatable
  std::vector<Operation*> all = {op('d')};
  for (int i = 0; i < 20'000; ++i) {
    // Mostly at the newest one, which uses up the room between two numbers fastest.
    w.setInsertionPoint(random() % 64 == 0 ? all[random() % all.size()] : all.back());
    all.push_back(make());
    if (random() % 4 == 0) continue;
    REQUIRE(all.back()->isBeforeInBlock(all.back()->getNextNode()));
    REQUIRE_FALSE(op('d')->isBeforeInBlock(all.back()));
  }
  CHECK(std::ranges::all_of(all, [](const Operation* each) {
    return each->getNextNode() == nullptr || each->isBeforeInBlock(each->getNextNode());
  }));
}

TEST_CASE_FIXTURE(Rewriting, "a driver tells of each attempt, and why it failed") {
  patterns.add({"Declines", "t.d", 2, [](Operation* root, Rewriter& rewriter) {
                  return rewriter.notifyMatchFailure(root, "odd");
                }});
  patterns.add({"Erases", "t.d", 1, [](Operation* root, Rewriter& rewriter) {
                  rewriter.eraseOp(root);
                  return true;
                }});
  CHECK_EQ(errorOf(walkAndApplyPatterns(*module, patterns, {.listener = &recorder})), "");
  CHECK_EQ(recorder.events,
           "try 0 on t.d; because odd; 0 failed; try 1 on t.d; erased t.d; 1 applied; ");
}

TEST_CASE_FIXTURE(Rewriting, "a pattern that fails after moving an operation is an error") {
  patterns.add({"Moves", "t.d", 1, [&](Operation* root, Rewriter& rewriter) {
                  rewriter.moveOpBefore(op('b'), root);
                  return false;
                }});
  CHECK_NE(rewrite().find("pattern 'Moves' failed after it had changed the IR"), std::string::npos);
}

}  // namespace
}  // namespace pdlvm::test
