// pdlvm's drivers, with MLIR's as the judge.

#include "pdlvm/engine/mlir/drivers.h"

#include <fmt/core.h>
#include <mlir/Dialect/ControlFlow/IR/ControlFlow.h>
#include <mlir/Dialect/Func/IR/FuncOps.h>
#include <mlir/Dialect/SCF/IR/SCF.h>
#include <mlir/Transforms/WalkPatternRewriteDriver.h>

#include <random>
#include <string>

#include "tests/mlir_host/mlir_fixture.h"

namespace pdlvm::test {
namespace {

constexpr std::string_view kOverlappingRules = R"(
  Pattern Fuse with benefit(3) =>
    replace op<a.x>(op<a.y>(p: Value, q: Value), r: Value) with op<a.z>(op<arith.addi>(p, q), r);
  Pattern Same with benefit(2) => replace op<a.x>(p: Value, p) with p;
  Pattern Lower with benefit(1) => replace op<a.y>(p: Value, q: Value) with op<arith.subi>(p, q);
  Pattern Mask => replace op<a.z>(op<arith.constant>, q: Value) with op<arith.andi>(q, q);)";

/// Functions with constants to merge, dead code, nested regions and blocks to simplify.
std::string makeFunctions(std::mt19937& random) {
  constexpr const char* kNames[] = {"a.x", "a.y", "a.z", "arith.addi", "arith.muli", "arith.xori"};
  std::string text;
  for (int function = 0; function < 3; ++function) {
    text += fmt::format("func.func @f{}(%v0: i8, %c: i1) {{\n", function);
    uint32_t count = 1;
    const auto pick = [&] {
      return fmt::format("%v{}", count - 1 - (random() % std::min(count, 6U)));
    };
    const auto addOps = [&] {
      for (auto left = random() % 16; left != 0; --left, ++count) {
        const std::string lhs = pick();
        const std::string rhs = pick();
        const auto kind = random() % (std::size(kNames) + 2);
        text += kind < std::size(kNames)
                    ? fmt::format("%v{} = \"{}\"({}, {}) : (i8, i8) -> i8\n", count, kNames[kind],
                                  lhs, rhs)
                    : fmt::format("%v{} = arith.constant {} : i8\n", count, random() % 3);
      }
    };
    addOps();
    const uint32_t outside = count;
    text += "\"b.scope\"() ({\n";
    addOps();
    text += fmt::format("\"b.yield\"({}) : (i8) -> ()\n}}) : () -> ()\n", pick());
    count = outside;
    text += "scf.if %c {\n";
    addOps();
    text += random() % 2 == 0 ? "cf.assert %c, \"\"\n}\n" : "}\n";
    count = outside;
    addOps();
    if (random() % 2 == 0) {
      // A loop, whose values may only keep each other in use.
      text += fmt::format("cf.br ^loop({0}, {0} : i8, i8)\n", pick());
      text += fmt::format("^loop(%v{}: i8, %v{}: i8):\n", count, count + 1);
      count += 2;
      addOps();
      const std::string first = pick();
      text += fmt::format("cf.cond_br %c, ^loop({}, {} : i8, i8), ^exit\n^exit:\n", first, pick());
    }
    if (random() % 2 == 0) {
      text += fmt::format("cf.cond_br %c, ^a({} : i8), ^b\n^dead:\ncf.br ^b\n", pick());
      text += fmt::format("^a(%unused: i8):\n\"b.use\"({}) : (i8) -> ()\nreturn\n^b:\n", pick());
    }
    text += fmt::format("\"b.use\"({}) : (i8) -> ()\nreturn\n}}\n", pick());
  }
  return text;
}

struct ChangeLog : mlir::RewriterBase::Listener {
  void note(std::string_view what, mlir::Operation* op) {
    text += fmt::format("{} {}\n", what, op->getName().getStringRef().str());
  }
  void notifyOperationInserted(mlir::Operation* op,
                               mlir::OpBuilder::InsertPoint /*from*/) override {
    note("inserted", op);
  }
  void notifyOperationModified(mlir::Operation* op) override { note("modified", op); }
  void notifyOperationErased(mlir::Operation* op) override { note("erased", op); }
  void notifyPatternEnd(const mlir::Pattern& pattern, mlir::LogicalResult status) override {
    if (status.succeeded()) applied += pattern.getDebugName().str() + " ";
  }

  std::string text;
  std::string applied;
};

struct DriverFixture : MlirFixture {
  DriverFixture() {
    context.loadDialect<mlir::cf::ControlFlowDialect, mlir::func::FuncDialect,
                        mlir::scf::SCFDialect>();
  }
};

TEST_CASE("the greedy driver gives MLIR's IR, and tells a listener of the same changes") {
  size_t numChanged = 0;
  for (uint32_t seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    DriverFixture f;
    f.load(kOverlappingRules);
    // Without C++ patterns and a listener, each function is settled by itself.
    const bool isWatched = seed % 3 != 0;
    if (isWatched) {
      f.addRenaming("a.x", "a.z", random() % 5);
      mlir::arith::AddIOp::getCanonicalizationPatterns(f.set, &f.context);
    } else if (seed % 2 == 0) {
      f.context.enableMultithreading();
    }
    mlir_versions::GreedySettings settings{
        .topDown = random() % 2 == 0,
        .fold = random() % 4 != 0,
        .cseConstants = random() % 4 != 0,
        .simplification = static_cast<mlir::GreedySimplifyRegionLevel>(random() % 3),
        .maxIterations = random() % 8 == 0 ? 1 : 10};
    mlir::GreedyRewriteConfig config;

    const std::string input = makeFunctions(random);
    const auto run = [&](auto driver) {
      f.parse(input);
      ChangeLog log;
      bool changed = false;
      settings.listener = isWatched ? &log : nullptr;
      config = mlir_versions::makeConfig(settings);
      const bool hasSettled = driver(&changed).succeeded();
      numChanged += changed ? 1 : 0;
      return fmt::format("{} {}\n{}{}", hasSettled, changed, log.text, f.text().c_str());
    };
    CHECK_EQ(run([&](bool* changed) {
               return pdlvm::applyPatternsGreedily(*f.module, f.frozen(), config, changed);
             }),
             run([&](bool* changed) {
               return mlir::applyPatternsGreedily(*f.module, f.frozen(), config, changed);
             }));
  }
  CHECK_GT(numChanged, 700);
}

constexpr std::string_view kPair = R"(
  %0 = "b.def"() : () -> i8
  %1 = "a.x"(%0, %0) : (i8, i8) -> i8
  %2 = "a.y"(%1, %1) : (i8, i8) -> i8
  "b.use"(%2, %0) : (i8, i8) -> ())";

TEST_CASE_FIXTURE(DriverFixture, "the walk driver treats an unreachable block as MLIR's does") {
  load(kOverlappingRules);
  constexpr std::string_view kInput = R"(
    func.func @f(%x: i8) -> i8 {
      %0 = "a.y"(%x, %x) : (i8, i8) -> i8
      return %0 : i8
    ^never:
      %1 = "a.y"(%x, %x) : (i8, i8) -> i8
      return %1 : i8
    })";
  parse(kInput);
  mlir::walkAndApplyPatterns(*module, frozen());
  const std::string theirs = names();
  parse(kInput);
  CHECK(MlirDriver(&context, frozen()).walk(*module).succeeded());
  CHECK_EQ(names(), theirs);
}

TEST_CASE_FIXTURE(DriverFixture, "the walk driver names each pattern to a listener") {
  load(kOverlappingRules);
  parse(kPair);
  ChangeLog log;
  CHECK(MlirDriver(&context, frozen()).walk(*module, &log).succeeded());
  CHECK_EQ(log.applied, "Same Lower ");
  CHECK_EQ(names(), "b.def arith.subi b.use");
}

TEST_CASE_FIXTURE(DriverFixture, "a pattern that the frozen set has filtered out does not run") {
  load(kOverlappingRules);
  parse(kPair);
  ChangeLog log;
  const mlir::FrozenRewritePatternSet filtered(std::move(set), {"Same"});
  CHECK(MlirDriver(&context, filtered).walk(*module, &log).succeeded());
  CHECK_EQ(log.applied, "Lower ");
}

TEST_CASE_FIXTURE(DriverFixture, "an error of a pattern fails the run, with one program or two") {
  SUBCASE("two") { load(kOverlappingRules); }
  SUBCASE("one") {}
  load("Pattern Drop => erase op<b.def>;");
  parse(kPair);
  CHECK(MlirDriver(&context, frozen()).applyGreedily(*module) == GreedyOutcome::kFailed);
  CHECK(errors.starts_with("pattern 'Drop' erases 'b.def'"));
}

}  // namespace
}  // namespace pdlvm::test
