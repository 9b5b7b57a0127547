#include <fmt/core.h>
#include <mlir/Pass/Pass.h>
#include <mlir/Pass/PassManager.h>

#include <cstdlib>
#include <filesystem>

#include "pdlvm/bytecode/file_format.h"
#include "pdlvm/support/file.h"
#include "tests/fixture/fixture.h"
#include "tests/mlir_host/mlir_fixture.h"

namespace pdlvm::test {
namespace {

using doctest::Contains;
using mlir::Attribute;
using mlir::failure;
using mlir::FailureOr;
using mlir::LogicalResult;
using mlir::Operation;
using mlir::PatternRewriter;
using mlir::success;
using mlir::Type;
using mlir::TypeRange;
using mlir::Value;
using mlir::ValueRange;

/// Patterns for `a.x` that do not match, with the benefits from `first` on.
std::string misfits(uint32_t count, uint32_t first) {
  std::string text = "Constraint counted(op: Op);\n";
  for (uint32_t i = 0; i < count; ++i) {
    text += fmt::format(
        "Pattern with benefit({}) {{ let root = op<a.x>; counted(root); "
        "replace root with op<b.misfit>; }}\n",
        first + i);
  }
  return text;
}

constexpr std::string_view kRules = R"(
  Constraint isPowerOfTwo(value: Attr);
  Rewrite log2(value: Attr) -> Attr;
  Pattern MultiplyByShifting {
    let root = op<arith.muli>(x: Value, op<arith.constant> {value = factor: isPowerOfTwo});
    replace root with op<arith.shli>(x, op<arith.constant> {value = log2(factor)});
  })";

mlir::LogicalResult simplify(mlir::ModuleOp module, const std::string& path) {
  pdlvm::MlirHooks hooks;
  hooks.registerConstraintFunction("isPowerOfTwo", [](PatternRewriter&, mlir::IntegerAttr value) {
    return mlir::success(value.getValue().isPowerOf2());
  });
  hooks.registerRewriteFunction("log2", [](PatternRewriter& rewriter, mlir::IntegerAttr value) {
    return rewriter.getIntegerAttr(value.getType(), value.getValue().logBase2());
  });

  mlir::RewritePatternSet set(module.getContext());
  pdlvm::Result<pdlvm::MlirPatterns> added = pdlvm::addPatternsFromFile(set, path, hooks);
  if (!added.ok()) return module.emitError(added.error().message);

  const mlir::LogicalResult converged = mlir::applyPatternsGreedily(module, std::move(set));
  return mlir::success(converged.succeeded() && !added->hasFailed());
}

TEST_CASE_FIXTURE(MlirFixture, "a file of patterns rewrites registered operations") {
  const char* folder = std::getenv("TEST_TMPDIR");
  const std::string path =
      (folder != nullptr ? folder : std::filesystem::temp_directory_path()) / "rules.pdlbc";
  REQUIRE(writeFile(path, bytecode::serialize(compile(kRules))).ok());
  parse(R"(%x = "b.def"() : () -> i16
           %c = arith.constant 8 : i16
           %y = arith.muli %x, %c : i16
           "b.use"(%y) : (i16) -> ())");
  REQUIRE(simplify(*module, path).succeeded());
  CHECK_EQ(names(), "arith.constant b.def arith.shli b.use");
  CHECK(text() == Contains("<{value = 3 : i16}> : () -> i16"));
}

TEST_CASE_FIXTURE(MlirFixture, "a program that cannot be linked adds nothing") {
  hooks.registerConstraintFunction("isPowerOfTwo", [](PatternRewriter&, Type) { return true; });
  const std::string unlinked = errorOf(addPatterns(set, compile(kRules), hooks));
  CHECK(unlinked.c_str() == Contains("is registered as"));
  CHECK(unlinked.c_str() == Contains("is missing"));
  CHECK_FALSE(addPatternsFromBytes(set, "no bytecode").ok());
  CHECK_FALSE(addPatternsFromFile(set, "no such file").ok());
  const auto unreadable = compile(R"(Pattern => erase op<a.x> {k = attr<"#arith.nothing<1>">};)");
  CHECK(errorOf(addPatterns(set, unreadable)).c_str() == Contains("unknown attribute"));
  CHECK_FALSE(
      addPatterns(set, compile("Pattern A => erase op<a.x>;"), {}, {.filter = {{"B"}}}).ok());
  CHECK(set.getNativePatterns().empty());
  // The context has heard of each, in case the caller ignores the result.
  CHECK_EQ(std::ranges::count(errors, '\n'), 5);
}

TEST_CASE_FIXTURE(MlirFixture, "the functions that are registered with the set serve as hooks") {
  mlir::PDLPatternModule& registered = set.getPDLPatterns();
  registered.registerConstraintFunction("holds",
                                        [](PatternRewriter&, Operation*) { return success(); });
  registered.registerRewriteFunction(
      "input", [](PatternRewriter&, Operation* op) { return op->getOperand(0); });
  load(R"(Constraint holds(op: Op); Rewrite input(op: Op) -> Value;
          Pattern { let root = op<a.x>; holds(root); replace root with input(root); })");
  parse(kChain);
  CHECK_EQ(greedy(), "b.def b.use");
}

TEST_CASE_FIXTURE(MlirFixture, "a program's dialects are listed and loaded") {
  const std::string_view rules = R"(Pattern => replace op<a.x> -> (type<"tuple<!c.t>">)
      with op<memref.alloc> {k = attr<"[#d.e, \"#text\"]">};)";
  CHECK(getDialectNames(compile(rules)) == std::vector<std::string>{"a", "c", "d", "memref"});
  REQUIRE(context.getLoadedDialect("memref") == nullptr);
  load(rules);
  CHECK(context.getLoadedDialect("memref") != nullptr);
}

TEST_CASE_FIXTURE(MlirFixture, "new operations get segment sizes and fused locations") {
  load(R"(Pattern { let def = op<b.def>;
                    replace op<a.x>(def.0) -> (t: Type) with op<memref.alloc>(def.0, ()) -> (t); }
          Pattern => replace op<a.y> -> (t: Type) with op<memref.alloc> -> (t);)");
  parse(R"(%n = "b.def"() : () -> index loc("def")
           %0 = "a.x"(%n) : (index) -> memref<?xi8> loc("root")
           %1 = "a.y"() : () -> memref<i8>)");
  CHECK_EQ(walk(), "b.def memref.alloc memref.alloc");
  CHECK(text() == Contains("array<i32: 1, 0>"));
  CHECK(text() == Contains("array<i32: 0, 0>"));
  CHECK(text() == Contains(R"(loc(fused["root", "def"]))"));
}

TEST_CASE_FIXTURE(MlirFixture, "matching sees properties first, and segment sizes") {
  load(R"(Pattern => replace op<a.x>(_: ValueRange, last: ValueRange) {k = k: Attr, d = d: Attr}
                     with op<b.x>(last) {k = k, d = d};)");
  parse(R"(%0:3 = "b.def"() : () -> (i1, i2, i3)
           "a.x"(%0#0, %0#1, %0#2) <{k = 1, operandSegmentSizes = array<i32: 2, 1>}> {k = 2, d = 3}
               : (i1, i2, i3) -> ())");
  greedy();
  CHECK(text() == Contains(R"("b.x"(%0#2) {d = 3 : i64, k = 1 : i64})"));
}

TEST_CASE("C++ and bytecode patterns go in the order of benefit, C++ first among equals") {
  for (const auto driver :
       {&MlirFixture::greedy, &MlirFixture::walk, decltype(&MlirFixture::walk)()}) {
    for (const bool isCppAddedFirst : {false, true}) {
      for (const unsigned cppBenefit : {1, 2, 3}) {
        CAPTURE(isCppAddedFirst);
        CAPTURE(cppBenefit);
        MlirFixture f;
        if (isCppAddedFirst) f.addRenaming("a.x", "b.cpp", cppBenefit);
        f.load(renaming("a.x", "b.low", 1) + renaming("a.x", "b.first", 2) +
               renaming("a.x", "b.second", 2));
        f.load(renaming("a.x", "b.later", 2));
        if (!isCppAddedFirst) f.addRenaming("a.x", "b.cpp", cppBenefit);
        f.parse(kLeaf);
        CHECK_EQ(driver != nullptr ? (f.*driver)() : f.convert(),
                 cppBenefit >= 2 ? "b.cpp" : "b.first");
      }
    }
  }
}

TEST_CASE("a root with many benefits keeps its order beside C++ patterns") {
  for (const bool isCppAddedFirst : {false, true}) {
    for (const unsigned cppBenefit : {1, 11, 12, 13}) {
      CAPTURE(isCppAddedFirst);
      CAPTURE(cppBenefit);
      MlirFixture f;
      f.hooks.registerConstraintFunction("counted",
                                         [](PatternRewriter&, Operation*) { return false; });
      if (isCppAddedFirst) f.addRenaming("a.x", "b.cpp", cppBenefit);
      f.load(misfits(30, 0) + renaming("a.x", "b.bytecode", 12));
      if (!isCppAddedFirst) f.addRenaming("a.x", "b.cpp", cppBenefit);
      f.parse(kLeaf);
      CHECK_EQ(f.greedy(), cppBenefit >= 12 ? "b.cpp" : "b.bytecode");
    }
  }
}

TEST_CASE_FIXTURE(MlirFixture, "patterns for any root and with wide benefits keep their order") {
  load(renaming("a.x", "b.high", 65'534) + renaming("a.x", "b.higher", 65'535) +
       renaming("a.y", "b.rooted", 1) +
       "Pattern with benefit(2) => replace op<> {any} with op<b.any>;");
  load(renaming("a.tie", "b.second", 2) +
       "Pattern with benefit(2) => replace op<> {late} with op<b.late>;");
  addRenaming("a.z", "b.cpp", 2);
  parse(R"("a.x"() {any} : () -> ()  "a.y"() {any} : () -> ()  "a.z"() {any} : () -> ()
           "a.tie"() {any} : () -> ()  "a.tie"() {late} : () -> ())");
  CHECK_EQ(greedy(), "b.higher b.any b.cpp b.any b.second");
}

TEST_CASE_FIXTURE(MlirFixture, "an operation is not matched again for each pattern") {
  int calls = 0;
  hooks.registerConstraintFunction("counted", [&](PatternRewriter&, Operation*) {
    ++calls;
    return failure();
  });
  load(misfits(20, 1));
  parse(kLeaf);
  SUBCASE("greedy") { CHECK_EQ(greedy(), "a.x"); }
  SUBCASE("walk") { CHECK_EQ(walk(), "a.x"); }
  SUBCASE("conversion") { CHECK_EQ(convert(), "failed: a.x"); }
  CHECK_EQ(calls, 1);
}

TEST_CASE_FIXTURE(MlirFixture, "what has been matched is forgotten when the IR changes") {
  load(
      "Pattern with benefit(5) => replace op<a.x> {never} with op<c.never>;"
      "Pattern with benefit(1) => replace op<a.x> {ready} with op<b.done>;");
  parse(kLeaf);
  const auto makeReady = [&](Operation* op) {
    op->setAttr("ready", mlir::UnitAttr::get(&context));
  };
  SUBCASE("by a C++ pattern") {
    addCpp("a.x", 3, [&](Operation* op, PatternRewriter& rewriter) {
      if (op->hasAttr("ready")) return failure();
      rewriter.modifyOpInPlace(op, [&] { makeReady(op); });
      return success();
    });
    CHECK_EQ(greedy(), "b.done");
  }
  SUBCASE("between conversions that leave out different patterns") {
    target.addIllegalDialect("b");
    target.addLegalDialect("c");
    CHECK_EQ(convert(), "failed: a.x");
    makeReady(&module->getBody()->front());
    target.addLegalDialect("b");
    target.addIllegalDialect("c");
    CHECK_EQ(convert(), "b.done");
  }
}

TEST_CASE_FIXTURE(MlirFixture, "patterns have their names, and can be disabled by them") {
  load("Pattern Best with benefit(2) => replace op<a.x> with op<b.best>;" +
       renaming("a.x", "b.next", 1));
  parse(kLeaf);
  PatternRewriter rewriter(&context);
  CHECK(added->findBestMatch(&module->getBody()->front(), rewriter) == "Best");
  CHECK_FALSE(added->findBestMatch(*module, rewriter));
  mlir::walkAndApplyPatterns(*module, mlir::FrozenRewritePatternSet(std::move(set), {"Best"}));
  CHECK_EQ(names(), "b.next");
}

TEST_CASE_FIXTURE(MlirFixture, "a hook that fails leaves no trace, and the next candidate runs") {
  hooks.registerRewriteFunction("refuse", [](PatternRewriter& rewriter, Operation* op) {
    createOp(rewriter, "b.by_hook", op->getResults());
    return failure();
  });
  load(R"(Rewrite refuse(op: Op);
          Pattern { let root = op<a.x>;
                    rewrite root with { refuse(op<b.scrap>(root.0) -> (type<"i1">)); }; })");
  parse(kChain);
  SUBCASE("none") { CHECK_EQ(greedy(), "b.def a.x b.use"); }
  SUBCASE("one") {
    load("Pattern => replace op<a.x>(x: Value) with x;");
    CHECK_EQ(greedy(), "b.def b.use");
  }
  CHECK_EQ(errors, "");
}

TEST_CASE_FIXTURE(MlirFixture, "one name may have a hook for each signature") {
  hooks.registerConstraintFunction("holds", [](PatternRewriter&, Value) { return failure(); });
  hooks.registerConstraintFunction("holds", [](PatternRewriter&, Type) { return success(); });
  load("Constraint holds(x: Value); Pattern => replace op<a.x>(x: holds) with op<b.wrong>(x);");
  load("Constraint holds(t: Type); Pattern => replace op<a.x>(x: Value<_: holds>) with x;");
  parse(kChain);
  CHECK_EQ(greedy(), "b.def b.use");
}

TEST_CASE_FIXTURE(MlirFixture, "hooks take and return what upstream's do") {
  hooks.registerConstraintFunction(
      "isNamed", [](PatternRewriter&, llvm::StringRef name, mlir::TypedAttr, mlir::IntegerType) {
        return success(name == "n");
      });
  hooks.registerConstraintFunction("isAdd",
                                   [](PatternRewriter&, mlir::arith::AddIOp) { return success(); });
  hooks.registerConstraintFunction(
      "infers", [](PatternRewriter&, mlir::InferTypeOpInterface) { return success(); });
  hooks.registerRewriteFunction("parts", [](PatternRewriter&, Operation* op) {
    return std::tuple(op->getOperands(), op->getResultTypes(), std::string("made"));
  });
  hooks.registerRewriteFunction(
      "twice",
      [](PatternRewriter&, ValueRange values,
         TypeRange types) -> FailureOr<std::pair<llvm::SmallVector<Value>, Type>> {
        return std::pair(llvm::SmallVector<Value>(2, values.front()), types.front());
      });
  hooks.registerRewriteFunction("raw", [](PatternRewriter& rewriter, mlir::PDLResultList& results,
                                          llvm::ArrayRef<mlir::PDLValue> arguments) {
    Operation* op =
        createOp(rewriter, "b.raw", arguments[0].cast<ValueRange>(), arguments[1].cast<Type>());
    op->setAttr("tag", arguments[2].cast<Attribute>());
    results.push_back(op->getResults());
    return success();
  });
  load(R"(Constraint isNamed(name: Attr, size: Attr, type: Type);
          Constraint isAdd(op: Op);
          Constraint infers(op: Op);
          Rewrite parts(op: Op) -> (ValueRange, TypeRange, Attr);
          Rewrite twice(values: ValueRange, types: TypeRange) -> (ValueRange, Type);
          Rewrite raw(values: ValueRange, type: Type, tag: Attr) -> ValueRange;
          Pattern {
            let root = op<a.x> {name = name: Attr, size = size: Attr} -> (t: Type);
            isNamed(name, size, t);
            rewrite root with {
              let p = parts(root);
              let q = twice(p.0, p.1);
              replace root with raw(q.0, q.1, p.2);
            };
          }
          Pattern { let root: [isAdd, infers]; replace root with op<b.add>; })");
  parse(std::string(kChain) + R"(
      %2 = arith.addi %0, %0 : i32
      %3 = "a.x"(%2) {name = 1, size = 3 : i32} : (i32) -> i32)");
  CHECK_EQ(greedy(), "b.def b.raw b.use b.add a.x");
  CHECK(text() == Contains(R"("b.raw"(%0, %0) {tag = "made"} : (i32, i32) -> i32)"));
}

TEST_CASE("misuse is an error that names the pattern") {
  using Hook = void (*)(PatternRewriter&, Operation*);
  const struct {
    const char* body;
    const char* error;
    Hook hook = [](PatternRewriter&, Operation*) {};
  } cases[] = {
      {"erase root;", "erases 'a.x', which 'b.use' still uses"},
      {"replace root with (x, x);", "replaces 'a.x', which has 1 result(s), with 2 value(s)"},
      {"replace root with root.0;", "replaces 'a.x' with its own result"},
      {"replace root with x; op<b.late>(root.0) -> ();", "uses something null or erased"},
      {"op<arith.select>(x, x) -> ();", "creates 'arith.select', with too few operands"},
      {"op<memref.load>() -> ();", "creates 'memref.load', with too few operands"},
      {"op<arith.addi>();", "creates 'arith.addi', with too few operands"},
      {R"(op<arith.muli>(x, x) {overflowFlags = attr<"1 : i32">};)",
       "creates 'arith.muli', whose attribute 'overflowFlags' failed to satisfy"},
      {"op<arith.constant>;", "creates 'arith.constant', whose result types cannot be inferred"},
      {"replace root with op<memref.load>(x);",
       "creates 'memref.load', whose operand #0 must be memref"},
      {"replace root with op<arith.addi>(x, x, x);",
       "creates 'arith.addi', which expected 2 operands"},
      {"op<memref.alloc>(x) -> ();", "creates 'memref.alloc', whose segment sizes"},
      {"replace root with x; refuse(op<b.arg> -> ());",
       "failed in the hook \"refuse\" after it had changed"},
      {"replace root with raw();", "calls the hook \"raw\", which gives other results"},
      {"op<b.late>(null()) -> ();", "uses something null or erased as an operand"},
      {"op<b.late>(root.5) -> ();", "uses something null or erased as an operand"},
      {"hook(root);", "calls the hook \"hook\", which throws an exception: oops",
       [](PatternRewriter&, Operation*) { throw std::runtime_error("oops"); }},
      {"hook(root);", "erases 'a.x', which",
       [](PatternRewriter& r, Operation* op) { r.eraseOp(op); }},
      {"hook(root);", "replaces 'a.x', which has 1",
       [](PatternRewriter& r, Operation* op) { r.replaceOp(op, ValueRange()); }},
      {"hook(root);", "erases a block that is still used",
       [](PatternRewriter& r, Operation* op) {
         mlir::Block* block = r.splitBlock(op->getBlock(), std::next(op->getIterator()));
         r.eraseBlock(op->getBlock());
         r.mergeBlocks(block, op->getBlock());
       }},
      {"hook(root); erase root;", "uses something null or erased",
       [](PatternRewriter& r, Operation* op) { r.replaceOp(op, op->getOperands()); }},
      {"hook(root);", "uses something null or erased",
       [](PatternRewriter& r, Operation* op) {
         r.replaceOp(op, op->getOperands());
         r.eraseOp(op);
       }},
      {"hook(root);", "uses 'a.x' after erasing it",
       [](PatternRewriter& r, Operation* op) {
         r.replaceOp(op, op->getOperands());
         createOp(r, "b.late", op->getResults());
       }},
  };
  for (const auto& each : cases) {
    for (const auto driver : {&MlirFixture::greedy, &MlirFixture::walk}) {
      CAPTURE(doctest::String(each.error));
      MlirFixture f;
      f.hooks.registerRewriteFunction("hook", each.hook);
      f.hooks.registerRewriteFunction("null", [](PatternRewriter&) { return mlir::Value(); });
      f.hooks.registerRewriteFunction("refuse",
                                      [](PatternRewriter&, Operation*) { return failure(); });
      f.hooks.registerRewriteFunction("raw",
                                      [](PatternRewriter& rewriter, mlir::PDLResultList& results,
                                         llvm::ArrayRef<mlir::PDLValue>) {
                                        results.push_back(rewriter.getI1Type());
                                        return success();
                                      });
      f.load(fmt::format(R"(Rewrite hook(op: Op); Rewrite refuse(op: Op); Rewrite raw() -> Value;
          Rewrite null() -> Value;
          Pattern Bad {{ let root = op<a.x>(x: Value); rewrite root with {{ {} }}; }})",
                         each.body));
      f.parse(kChain);
      (f.*driver)();
      CHECK(f.errors.c_str() == Contains(fmt::format("pattern 'Bad' {}", each.error).c_str()));
      CHECK_EQ(std::ranges::count(f.errors, '\n'), 1);
      CHECK(f.added->hasFailed());
      f.added->clearFailure();
      CHECK_FALSE(f.added->hasFailed());
    }
  }
}

TEST_CASE_FIXTURE(MlirFixture, "a faulty pattern is switched off, and the others go on") {
  hooks.registerConstraintFunction(
      "Stops", [](PatternRewriter&, Operation*) -> Result<bool> { return Diagnostic("no"); });
  SUBCASE("in its rewrite") {
    load("Pattern with benefit(9) { let root = op<a.x>(x: Value); replace root with (x, x); }");
  }
  SUBCASE("in its match") {
    load(
        "Constraint Stops(op: Op); Pattern with benefit(9) { let root = op<a.x>; Stops(root); "
        "erase root; }");
  }
  const MlirPatterns faulty = *added;
  load("Pattern => replace op<a.x>(x: Value) with op<b.x>(x);");
  parse(std::string(kChain) + R"(%2 = "a.x"(%0) : (i32) -> i32)");
  CHECK_EQ(greedy(), "b.def b.x b.use b.x");
  CHECK_EQ(std::ranges::count(errors, '\n'), 1);
  CHECK(faulty.hasFailed());
  CHECK_FALSE(added->hasFailed());
}

TEST_CASE_FIXTURE(MlirFixture, "a constraint that throws is an error that names the pattern") {
  hooks.registerConstraintFunction("Throws",
                                   [](PatternRewriter&, Operation*) -> mlir::LogicalResult {
                                     throw std::runtime_error("oops");
                                   });
  load(R"(Constraint Throws(op: Op);
          Pattern Bad { let root = op<a.x>(x: Value); Throws(root); replace root with x; })");
  parse(kChain);
  greedy();
  CHECK_EQ(errors, "pattern 'Bad' calls the hook \"Throws\", which throws an exception: oops\n");
}

TEST_CASE_FIXTURE(MlirFixture, "a constraint may stop the run with an error") {
  hooks.registerConstraintFunction(
      "Stops", [](PatternRewriter&, Operation*) -> Result<bool> { return Diagnostic("no model"); });
  load(R"(Constraint Stops(op: Op);
          Pattern Bad { let root = op<a.x>(x: Value); Stops(root); replace root with x; })");
  parse(kChain);
  greedy();
  CHECK_EQ(errors, "pattern 'Bad' calls the hook \"Stops\", which reports an error: no model\n");
}

TEST_CASE_FIXTURE(MlirFixture, "a hook may run the same patterns again") {
  hooks.registerRewriteFunction("descend", [&](PatternRewriter& rewriter, Operation* op) {
    const auto config = mlir_versions::makeConfig(
        {.listener = llvm::cast<mlir::RewriterBase::Listener>(rewriter.getListener())});
    return mlir::applyPatternsGreedily(op->getRegion(0), frozen(), config);
  });
  load(R"(Rewrite descend(op: Op);
          Pattern { let root = op<builtin.module> {sym_name = name: Attr};
                    rewrite root with { descend(root); replace root with op<b.was> {name = name}; }; }
          Pattern => replace op<a.x> {k = k: Attr} with op<b.x> {k = k};)");
  parse(R"(module @inner { "a.x"() {k = 1} : () -> () }  "a.x"() {k = 2} : () -> ())");
  CHECK(mlir::applyOpPatternsGreedily({&module->getBody()->front()}, frozen()).succeeded());
  CHECK_EQ(names(), "b.was a.x");
  CHECK(text() == Contains(R"({name = "inner"})"));
}

class GreedyPass : public mlir::PassWrapper<GreedyPass, mlir::OperationPass<mlir::ModuleOp>> {
 public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(GreedyPass)

  explicit GreedyPass(mlir::FrozenRewritePatternSet patterns) : patterns_(std::move(patterns)) {}

 protected:
  void runOnOperation() override {
    if (mlir::applyPatternsGreedily(getOperation(), patterns_).failed()) signalPassFailure();
  }

 private:
  mlir::FrozenRewritePatternSet patterns_;
};

TEST_CASE_FIXTURE(MlirFixture, "the threads of a pass manager share one program") {
  context.enableMultithreading();
  load(
      "Pattern with benefit(2) => replace op<a.x>(op<b.never>) with op<b.never>;"
      "Pattern with benefit(1) => replace op<a.x>(x: Value) with op<b.x>(x);");
  std::string input;
  std::string expected;
  for (int i = 0; i < 300; ++i) {
    input += fmt::format("module {{ {} }}\n", kChain);
    expected += " builtin.module b.def b.x b.use";
  }
  parse(input);
  mlir::PassManager manager(&context);
  manager.addNestedPass<mlir::ModuleOp>(std::make_unique<GreedyPass>(frozen()));
  REQUIRE(manager.run(*module).succeeded());
  CHECK_EQ(names(), expected.substr(1));
}

}  // namespace
}  // namespace pdlvm::test
