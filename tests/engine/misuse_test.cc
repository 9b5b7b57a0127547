// tests/mlir_host has the same mistakes on MLIR's operations.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <stdexcept>
#include <string>

#include "pdlvm/engine/conversion/conversion.h"
#include "tests/fixture/fixture.h"

namespace pdlvm::test {
namespace {

constexpr std::string_view kUsedOnce = R"(
  %0 = "b.in"() : () -> i8
  %1 = "a.x"(%0) : (i8) -> i8
  "b.use"(%1) : (i8) -> ())";

Status runGreedy(const Fixture& f) { return applyPatternsGreedily(*f.module, f.patterns); }
Status runWalk(const Fixture& f) { return walkAndApplyPatterns(*f.module, f.patterns); }

void createUser(Rewriter& rewriter, ir::Value value) {
  rewriter.create(
      {.name = rewriter.getContext().getOperationName("b.late"), .operands = {&value, 1}});
}

TEST_CASE("a pattern that misbehaves is named") {
  using Hook = void (*)(Rewriter&, ir::Operation*);
  const struct {
    const char* body;
    const char* error;
    Hook hook = [](Rewriter&, ir::Operation*) {};
  } rows[] = {
      {"erase root;", "erases 'a.x', which 'b.use' still uses"},
      {"replace root with (x, x);", "replaces 'a.x', which has 1 result(s), with 2 value(s)"},
      {"replace root with root.0;", "replaces 'a.x' with its own result"},
      {"replace root with x; op<b.late>(root.0) -> ();", "uses something null or erased"},
      {"replace root with x; erase root;", "uses something null or erased"},
      {"op<b.late>(root.5) -> ();", "uses something null or erased as an operand"},
      {"op<b.late>(null()) -> ();", "uses something null or erased as an operand"},
      {"hook(root);", "erases 'a.x', which", [](Rewriter& r, ir::Operation* op) { r.eraseOp(op); }},
      {"hook(root);", "uses 'a.x' after erasing it",
       [](Rewriter& r, ir::Operation* op) {
         r.replaceOp(op, op->getOperands().toVector());
         r.eraseOp(op);
       }},
      {"hook(root);", "uses 'a.x' after erasing it",
       [](Rewriter& r, ir::Operation* op) {
         r.replaceOp(op, op->getOperands().toVector());
         createUser(r, op->getResult(0));
       }},
      {"hook(root);", "gives 'a.x' a null operand",
       [](Rewriter& r, ir::Operation* op) {
         r.modifyOpInPlace(op, [&] { op->setOperand(0, {}); });
       }},
      {"hook(root); replace root with x;", "gives 'b.late' a null operand",
       [](Rewriter& r, ir::Operation*) { createUser(r, {}); }},
      {"hook(root);", R"(calls the hook "hook", which throws an exception: no\0Aluck)",
       [](Rewriter&, ir::Operation*) { throw std::runtime_error("no\nluck"); }},
      {"hook(root);", "calls the hook \"hook\", which throws an exception",
       [](Rewriter&, ir::Operation*) { throw 1; }},  // NOLINT(*-std-exception-baseclass)
  };
  for (const auto& row : rows) {
    CAPTURE(std::string(row.body));
    Fixture f;
    f.hooks.addRewrite("hook", row.hook);
    f.hooks.addRewrite("null", [] { return ir::Value(); });
    f.load(fmt::format(R"(Rewrite hook(op: Op); Rewrite null() -> Value;
        Pattern => erase op<b.late>(op<b.none>);
        Pattern Bad {{ let root = op<a.x>(x: Value); rewrite root with {{ {} }}; }})",
                       row.body));
    f.parse(kUsedOnce);
    CHECK(f.rewrite().c_str() == doctest::Contains(fmt::format("'Bad' {}", row.error).c_str()));
  }
}

TEST_CASE("a constraint that throws is an error under each driver, and no other pattern runs") {
  constexpr std::string_view kPatterns = R"(Constraint Throws(op: Op);
      Pattern Bad with benefit(2) { let root = op<a.x>(x: Value); Throws(root); replace root with x; }
      Pattern Next => replace op<a.x>(x: Value) with x;)";
  const auto convert = [&](const Fixture& f) -> Status {
    ConversionPatternSet set(f.patterns.getContext());
    PDLVM_TRY(set.add(compile(kPatterns), nullptr, f.hooks));
    return applyPartialConversion(*f.module, ConversionTarget(set.getContext()), set);
  };
  for (const auto& drive :
       std::vector<std::function<Status(const Fixture&)>>{runGreedy, runWalk, convert}) {
    Fixture f;
    f.hooks.addConstraint("Throws",
                          [](ir::Operation*) -> bool { throw std::out_of_range("oops"); });
    f.load(kPatterns);
    f.parse(kUsedOnce);
    CHECK_EQ(errorOf(drive(f)),
             "2: pattern 'Bad' calls the hook \"Throws\", which throws an exception: oops\n"
             "3: while rewriting this 'a.x'");
    CHECK_EQ(f.names(), "b.in a.x b.use");
  }
}

TEST_CASE_FIXTURE(Fixture, "a C++ pattern that throws is named") {
  patterns.add({"Native", "a.x", 1,
                [](ir::Operation*, Rewriter&) -> bool { throw std::runtime_error("oops"); }});
  parse(kUsedOnce);
  CHECK(rewrite().c_str() == doctest::Contains("pattern 'Native' throws an exception: oops"));
}

}  // namespace
}  // namespace pdlvm::test
