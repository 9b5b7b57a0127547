#include <algorithm>
#include <random>

#include "pdlvm/ir/analysis/dominance.h"
#include "pdlvm/ir/walk.h"
#include "tests/ir/test_context.h"

namespace pdlvm::ir {
namespace {

/// `name#operand` for each use, newest first.
std::string usesOf(Value value) {
  std::string text;
  for (const OpOperand& use : value.getUses()) {
    text.append(use.getOwner()->getName().str()).append("#");
    text.append(std::to_string(use.getOperandNumber())).append(" ");
  }
  return text;
}

std::string namesIn(const Operation& root) {
  std::string text;
  walkPreOrder(root, [&](const Operation& op) { text += op.getName().str(); });
  return text;
}

constexpr std::string_view kNested = R"(
  "a"() ({}, { "b"() ({ "c"() : () -> () }) : () -> ()  ^empty: ^last: "d"() : () -> () },
         { "e"() : () -> () }) : () -> ()
  "f"() : () -> ())";

TEST_CASE_FIXTURE(TestContext, "use lists are newest first, and follow each change") {
  const Operation* source = make("source", {}, 2);
  const Value x = source->getResult(0);
  const Value y = source->getResult(1);
  CHECK(y.getIndex() == 1);
  CHECK(source->useEmpty());

  Operation* a = make("a", {x, x});
  Operation* b = make("b", {x});
  CHECK(usesOf(x) == "b#0 a#1 a#0 ");
  a->setOperand(1, y);
  CHECK(usesOf(x) == "b#0 a#0 ");
  CHECK(y.hasOneUse());
  x.replaceAllUsesWith(y);
  CHECK(x.useEmpty());
  CHECK(usesOf(y) == "a#0 b#0 a#1 ");
  b->erase();
  CHECK(usesOf(y) == "a#0 a#1 ");
}

TEST_CASE_FIXTURE(TestContext, "setOperands grows and shrinks without disturbing the regions") {
  const Value x = make("x")->getResult(0);
  Operation* op = make("op", {x}, 0, 1);
  const Block* body = builder.createBlock(&op->getRegion(0));
  for (const size_t count : {5, 0, 1, 70'000, 2}) {
    op->setOperands(std::vector<Value>(count, x));
    CHECK(op->getNumOperands() == count);
    CHECK(std::ranges::distance(x.getUses()) == count);
    CHECK(op->getRegion(0).getFirstBlock() == body);
  }
  CHECK(usesOf(x) == "op#1 op#0 ");
}

TEST_CASE_FIXTURE(TestContext, "each operand knows its owner and its number, in any list") {
  const Value x = make("x")->getResult(0);
  for (size_t made = 0; made < 10; ++made) {
    Operation* op = make("op", std::vector<Value>(made, x));
    for (const size_t count : {made, made + 1, made / 2}) {
      if (count != op->getNumOperands()) op->setOperands(std::vector<Value>(count, x));
      size_t number = count;
      for (const OpOperand& use : x.getUses()) {
        CHECK(use.getOwner() == op);
        CHECK(use.getOperandNumber() == --number);
        CHECK(&op->getOpOperand(use.getOperandNumber()) == &use);
      }
      CHECK(number == 0);
    }
    op->erase();
  }
}

TEST_CASE_FIXTURE(TestContext, "erasing an operation drops the uses in its regions") {
  Operation& module = parse(R"(
    %x = "x"() : () -> i32
    %y = "outer"() ({
    ^entry(%argument: i32):
      "inner"(%late)[^next] ({ "leaf"(%x, %argument) : (i32, i32) -> () }) : (i32) -> ()
    ^next:
      %late = "late"(%x) : (i32) -> i32
    }) : () -> i32
    "user"(%y) : (i32) -> ())");
  const Operation* x = bodyOf(module).getFirstOp();
  x->getNextNode()->erase();
  CHECK(namesIn(module) == "xuser");
  CHECK(x->useEmpty());
  CHECK(verifyMessage(module) == "'user' op operand #0 is null");
}

TEST_CASE_FIXTURE(TestContext, "the memory of an operation is reused once it is erased") {
  const Value x = make("x")->getResult(0);
  Operation* first = make("a", {x});
  first->retire();
  CHECK(first->isRetired());
  CHECK(x.useEmpty());
  CHECK(make("b", {x}) != first);
  first->erase();
  const Operation* reused = make("c", {x});
  CHECK(reused == first);
  CHECK_FALSE(reused->isRetired());
}

TEST_CASE_FIXTURE(TestContext, "walks pass empty regions and blocks, skip and erase") {
  const Operation& module = parse(kNested);
  CHECK(namesIn(module) == "abcdef");

  std::string trace;
  const auto enter = [&](const Operation& op) {
    trace.append("(").append(op.getName().str());
    return op.getName().str() != "b";
  };
  walk(module, enter, [&](const Operation&) { trace += ')'; });
  CHECK(trace == "(a(b)(d)(e))(f)");

  trace.clear();
  walkPostOrder(module, [&](Operation& op) {
    trace += op.getName().str();
    op.erase();
  });
  CHECK(trace == "cbdeaf");
  CHECK(bodyOf(module).empty());
}

TEST_CASE_FIXTURE(TestContext, "attribute look-up sees properties first") {
  Operation& op = *bodyOf(parse(R"("a"() <{k = 1}> {k = 2, other} : () -> ())")).getFirstOp();
  const StringAttr key = StringAttr::get(context, "k");
  CHECK(op.getAttr(key) == attribute("1"));
  CHECK(op.getAttr("other") == attribute("unit"));
  CHECK_FALSE(op.getAttr("missing"));
  CHECK_FALSE(op.getAttrOfType<StringAttr>("k"));
  op.setAttr(key, {});
  CHECK(op.getAttr(key) == attribute("2"));

  Operation* division = make("arith.divsi");
  division->setAttr(StringAttr::get(context, "isExact"), attribute("unit"));
  division->setAttr(key, attribute("3"));
  CHECK(division->getProperties() == attribute("{isExact}"));
  CHECK(division->getDiscardableAttrs() == attribute("{k = 3}"));
}

TEST_CASE_FIXTURE(TestContext, "the builder inserts where it is told, and says so") {
  struct Log : OpBuilder::Listener {
    void notifyOperationInserted(Operation* op, InsertPoint /*previous*/) override {
      text += op->getName().str();
    }
    void notifyBlockInserted(Block* /*block*/, BlockInsertPoint /*previous*/) override {
      text += '^';
    }
    std::string text;
  } log;
  builder.setListener(&log);

  const Operation* root = make("root", {}, 0, 1);
  const std::vector<Type> types = {type("i1"), type("i2"), type("i3")};
  Block* block = builder.createBlock(&root->getRegion(0), types);
  Operation* c = make("c");
  builder.setInsertionPointToStart(block);
  Operation* a = make("a");
  CHECK(a->isBeforeInBlock(c));
  builder.setInsertionPointAfter(c);
  CHECK(builder.getInsertionPoint() == nullptr);
  make("d");
  builder.setInsertionPoint(c);
  const Operation* b = make("b");

  CHECK(namesIn(*root) == "abcd");
  CHECK(log.text == "^cadb");
  CHECK(b->isBeforeInBlock(c));
  CHECK_FALSE(b->isBeforeInBlock(a));
  CHECK(block->getArgument(2).getType() == types[2]);
}

using Graph = std::vector<std::vector<size_t>>;

/// The blocks that can be reached from the first without passing `avoided`.
std::vector<bool> reachableWithout(const Graph& graph, size_t avoided) {
  std::vector<bool> seen(graph.size());
  for (std::vector<size_t> pending = {0}; !pending.empty();) {
    const size_t at = pending.back();
    pending.pop_back();
    if (at == avoided || seen[at]) continue;
    seen[at] = true;
    pending.insert(pending.end(), graph[at].begin(), graph[at].end());
  }
  return seen;
}

TEST_CASE_FIXTURE(TestContext, "dominance agrees with its definition on random graphs") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    Region& region = make("root", {}, 0, 1)->getRegion(0);
    Graph graph(2 + random() % 24);
    std::vector<Block*> blocks(graph.size());
    for (Block*& block : blocks) block = builder.createBlock(&region);
    for (size_t i = 0; i < graph.size(); ++i) {
      std::vector<Block*> successors(1 + random() % 2);
      for (Block*& next : successors) next = blocks[graph[i].emplace_back(random() % graph.size())];
      builder.setInsertionPointToEnd(blocks[i]);
      make("branch", {}, 0, 0, successors);
    }
    builder.clearInsertionPoint();

    const DominatorTree tree(region);
    for (size_t i = 0; i < graph.size(); ++i) {
      std::vector<bool> escapes(graph.size());
      for (size_t j = 0; j < graph.size(); ++j) escapes[j] = !tree.dominates(blocks[i], blocks[j]);
      REQUIRE(escapes == reachableWithout(graph, i));
    }
  }
}

TEST_CASE_FIXTURE(TestContext, "the verifier finds what no text can say") {
  Operation& module = parse(R"(
    func.func @f() {
      %0 = "def"() : () -> i32
      "holder"() ({ "use"(%0) : (i32) -> () }) : () -> ()
      "branch"()[^next] : () -> ()
    ^next:
      return
    })");
  Block& entry = bodyOf(*bodyOf(module).getFirstOp());
  Operation* definition = entry.getFirstOp();
  Operation* holder = definition->getNextNode();
  CHECK(verifyMessage(module) == "");
  CHECK(verifyMessage(*holder) == "");

  SUBCASE("a value whose operation is in no block") {
    entry.remove(definition);
    CHECK(verifyMessage(module) ==
          "'use' op operand #0 is the result of an operation that is in no block");
    CHECK(verify(module)->op == bodyOf(*holder).getFirstOp());
  }
  SUBCASE("a value from around the root that comes too late") {
    entry.remove(definition);
    entry.insertBefore(entry.getLastOp(), definition);
    CHECK(verifyMessage(*holder) == "'use' op operand #0 does not dominate this use");
  }
  SUBCASE("a successor in another region") {
    entry.getLastOp()->getBlockOperands()[0].set(
        builder.createBlock(&make("other", {}, 0, 1)->getRegion(0)));
    CHECK(verifyMessage(module) == "'branch' op branches to a block of a different region");
  }
  SUBCASE("an erased successor") {
    entry.getNextNode()->erase();
    CHECK(verifyMessage(module) == "'branch' op has a null successor");
  }
}

TEST_CASE_FIXTURE(TestContext, "size and depth cost the verifier and erase no stack") {
  constexpr int kCount = 100'000;
  Operation* root = make("root", {}, 0, 1);
  Block* block = builder.createBlock(&root->getRegion(0));
  const Value first = make("first")->getResult(0);
  Block* loop = nullptr;
  for (int i = 0; i < kCount; ++i) {
    Block* next = builder.createBlock(&root->getRegion(0));
    if (loop == nullptr) loop = next;
    builder.setInsertionPointToEnd(block);
    make("branch", {first}, 0, 0, {next, loop});
    block = next;
  }
  builder.setInsertionPointToEnd(block);
  for (int i = 0; i < kCount; ++i) builder.createBlock(&make("nest", {first}, 0, 1)->getRegion(0));
  CHECK(verifyMessage(*root) == "");

  make("use", {bodyOf(*root).getParent()->getLastBlock()->addArgument(type("i1"), {})});
  CHECK(verifyMessage(*root) == "");
  bodyOf(*root).getLastOp()->setOperand(0, block->getArgument(0));
  CHECK(verifyMessage(*root) == "'branch' op operand #0 does not dominate this use");
  root->erase();
}

}  // namespace
}  // namespace pdlvm::ir
