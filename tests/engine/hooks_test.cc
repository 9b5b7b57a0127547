#include <doctest/doctest.h>

#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "pdlvm/engine/rewrite/pattern_applicator.h"
#include "tests/fixture/fixture.h"

namespace pdlvm::test {
namespace {

using ir::Operation;
using ir::Value;

TEST_CASE_FIXTURE(Fixture, "a constraint's results feed the match and the rewrite") {
  hooks.addConstraint("half", [](Rewriter& rewriter, ir::IntegerAttr n) {
    using Half = std::optional<std::tuple<ir::Attribute, ir::Type>>;
    const auto half = ir::IntegerAttr::get(rewriter.getContext(), n.getType(), n.getInt() / 2);
    return n.getInt() % 2 == 0 ? Half({half, n.getType()}) : std::nullopt;
  });
  load(R"(pdl.pattern : benefit(1) {
    %n = attribute
    %half, %t = apply_native_constraint "half"(%n : !pdl.attribute) : !pdl.attribute, !pdl.type
    %root = operation "t.x" {"n" = %n} -> (%t : !pdl.type)
    rewrite %root {
      %new = operation "t.half" {"n" = %half} -> (%t : !pdl.type)
      replace %root with %new
    }
  })");
  parse(R"(%0 = "t.x"() {n = 6 : i8} : () -> i8
           %1 = "t.x"() {n = 7 : i8} : () -> i8
           %2 = "t.x"() {n = 6 : i8} : () -> i16
           %3 = "t.x"() {n = "6"} : () -> i8)");
  CHECK_EQ(rewrite(), "t.half t.x t.x t.x");
  CHECK(text().starts_with(R"(  %0 = "t.half"() {n = 3 : i8})"));
}

TEST_CASE_FIXTURE(Fixture, "constraints run last, in source order, and can be negated") {
  std::string calls;
  hooks.addConstraint("a", [&](Operation*) { calls += 'a'; });
  hooks.addConstraint("flag", [&](Operation* op) {
    calls += 'f';
    return static_cast<bool>(op->getAttr("flag"));
  });
  load(R"(pdl.pattern : benefit(1) {
    %root = operation "t.x"
    apply_native_constraint "a"(%root : !pdl.operation)
    apply_native_constraint "flag"(%root : !pdl.operation) {isNegated = true}
    rewrite %root { erase %root }
  })");
  parse(R"("t.x"() : () -> ()
           "t.x"() {flag} : () -> ()
           %0 = "t.x"() : () -> i1)");
  REQUIRE(walkAndApplyPatterns(*module, patterns).ok());
  CHECK_EQ(names(), "t.x t.x");
  CHECK_EQ(calls, "afaf");
}

TEST_CASE_FIXTURE(Fixture, "hooks take and return ranges") {
  hooks.addRewrite("reverse", [](std::span<const Value> values) {
    return std::vector(values.rbegin(), values.rend());
  });
  load(R"(pdl.pattern : benefit(1) {
    %values = operands
    %root = operation "t.x"(%values : !pdl.range<value>)
    rewrite %root {
      %back = apply_native_rewrite "reverse"(%values : !pdl.range<value>) : !pdl.range<value>
      %new = operation "t.y"(%back : !pdl.range<value>)
      erase %root
    }
  })");
  parse(R"(%0:2 = "t.in"() : () -> (i1, i8)
           "t.x"(%0#0, %0#1) : (i1, i8) -> ())");
  CHECK_EQ(rewrite(), "t.in t.y");
  CHECK(text().ends_with("\"t.y\"(%0#1, %0#0) : (i8, i1) -> ()\n"));
}

TEST_CASE_FIXTURE(Fixture, "an external rewrite gets the root, then its arguments") {
  hooks.addRewrite("forward", [](Rewriter& rewriter, Operation* root, Value value) {
    rewriter.replaceOp(root, {&value, 1});
  });
  load(R"(pdl.pattern : benefit(1) {
    %v = operand
    %t = type
    %root = operation "t.id"(%v : !pdl.value) -> (%t : !pdl.type)
    rewrite %root with "forward"(%v : !pdl.value)
  })");
  parse(R"(%0 = "t.in"() : () -> i1
           %1 = "t.id"(%0) : (i1) -> i1
           "t.out"(%1) : (i1) -> ())");
  CHECK_EQ(rewrite(), "t.in t.out");
}

TEST_CASE_FIXTURE(Fixture, "linking reports every missing or mistyped hook at once") {
  hooks.addConstraint("b", [](Value) { return true; });
  hooks.addConstraint("c", [](Operation*) { return true; });
  const Status linked = patterns.add(compile(R"(pdl.pattern : benefit(1) {
    %root = operation
    apply_native_constraint "a"(%root : !pdl.operation)
    apply_native_constraint "b"(%root : !pdl.operation)
    rewrite %root with "c"
  })"),
                                     hooks);
  CHECK_EQ(errorOf(linked),
           "0: the patterns need hooks that this host does not provide\n"
           "0: constraint \"a\"(Op) -> () is missing\n"
           "0: constraint \"b\"(Op) -> () is registered as (Value) -> ()\n"
           "0: rewrite \"c\"(Op) -> () is missing\n"
           "1: this pattern needs \"a\"\n"
           "0: the other patterns run with the option skip-missing-hooks, or with these in "
           "disable-patterns");
  CHECK_EQ(patterns.size(), 0);
}

constexpr std::string_view kFallback = R"(
  pdl.pattern @Best : benefit(2) {
    %t = type
    %root = operation "t.x" -> (%t : !pdl.type)
    rewrite %root {
      %own = result 0 of %root
      %new = operation "t.best"(%own : !pdl.value)
      apply_native_rewrite "try"(%root : !pdl.operation)
    }
  }
  pdl.pattern @Next : benefit(1) {
    %t = type : i8
    %root = operation "t.x" -> (%t : !pdl.type)
    rewrite %root { %new = operation "t.next" replace %root with %new }
  })";

TEST_CASE_FIXTURE(Fixture, "when a rewrite hook fails") {
  parse(R"(%0 = "t.x"() : () -> i8
           %1 = "t.x"() : () -> i1)");
  SUBCASE("its operations go, and the next candidate is tried") {
    hooks.addRewrite("try", [](Operation*) { return false; });
    load(kFallback);
    CHECK_EQ(rewrite(), "t.next t.x");
  }
  SUBCASE("after changing existing IR, that is an error") {
    hooks.addRewrite("try", [](Rewriter& rewriter, Operation* op) {
      rewriter.modifyOpInPlace(op, [] {});
      return false;
    });
    load(kFallback);
    CHECK_EQ(rewrite(),
             "2: pattern 'Best' failed in the hook \"try\" after it had changed the IR\n"
             "2: while rewriting this 't.x'");
  }
}

TEST_CASE_FIXTURE(Fixture, "what a hook erases is gone for the rest of the rewrite") {
  hooks.addRewrite("drop", [](Rewriter& rewriter, Operation* op) { rewriter.eraseOp(op); });
  load(R"(pdl.pattern @Stale : benefit(1) {
    %t = type
    %root = operation "t.x" -> (%t : !pdl.type)
    %r = result 0 of %root
    rewrite %root {
      apply_native_rewrite "drop"(%root : !pdl.operation)
      %new = operation "t.y"(%r : !pdl.value)
    }
  })");
  parse(R"(%0 = "t.x"() : () -> i8)");
  CHECK(rewrite().starts_with("1: pattern 'Stale' uses something null or erased as an operand"));
}

TEST_CASE_FIXTURE(Fixture, "a hook may run the same patterns again") {
  hooks.addConstraint("nextMatchesToo", [this](Operation* op) {
    return op->getNextNode() == nullptr ||
           PatternApplicator(patterns).findBest(op->getNextNode()).has_value();
  });
  load(R"(pdl.pattern : benefit(1) {
    %n = attribute
    %root = operation "t.x" {"n" = %n}
    apply_native_constraint "nextMatchesToo"(%root : !pdl.operation)
    rewrite %root { %new = operation "t.y" {"n" = %n} erase %root }
  })");
  parse(R"("t.x"() {n = 1} : () -> ()
           "t.x"() {n = 2} : () -> ())");
  CHECK_EQ(rewrite({.topDown = true}), "t.y t.y");
  CHECK(text().starts_with(R"(  "t.y"() {n = 1 : i64})"));
}

TEST_CASE_FIXTURE(Fixture, "a constraint may answer, or stop the run with an error") {
  hooks.addConstraint("holds", [](ir::IntegerAttr cost) -> Result<bool> {
    if (cost.getInt() < 0) return Diagnostic("a cost is negative");
    return cost.getInt() == 1;
  });
  load(R"(Constraint holds(cost: Attr);
          Pattern Cheap => replace op<t.a> {cost = _: holds} with op<t.done>;)");
  parse(R"("t.a"() {cost = 1} : () -> ()  "t.a"() {cost = 2} : () -> ())");
  CHECK_EQ(rewrite(), "t.done t.a");
  parse(R"("t.a"() {cost = -1} : () -> ())");
  CHECK(errorOf(applyPatternsGreedily(*module, patterns)).c_str() ==
        doctest::Contains("'Cheap' calls the hook \"holds\", which reports an error: a cost is"));
}

TEST_CASE_FIXTURE(Fixture, "one name may have a hook for each signature") {
  hooks.addConstraint("holds", [](ir::Attribute) { return false; });
  hooks.addConstraint("holds", [](ir::Attribute a, ir::Attribute b) { return a == b; });
  hooks.addConstraint("holds", [](ir::Attribute) { return true; });
  load(R"(Constraint holds(a: Attr);
          Pattern => replace op<t.one> {a = _: holds} with op<t.done>;)");
  load(R"(Constraint holds(a: Attr, b: Attr);
          Pattern { let root = op<t.two> {a = a: Attr, b = b: Attr}; holds(a, b); erase root; })");
  parse(
      R"("t.one"() {a} : () -> ()  "t.two"() {a, b} : () -> ()  "t.two"() {a, b = 1} : () -> ())");
  CHECK_EQ(rewrite(), "t.done t.two");

  const bytecode::Program other = compile(R"(Constraint holds(type: Type);
                                             Pattern => erase op<t.a> -> (_: holds);)");
  CHECK(errorOf(patterns.add(other, hooks)).c_str() ==
        doctest::Contains("registered as (Attr, Attr) -> () and as (Attr) -> ()"));
}

}  // namespace
}  // namespace pdlvm::test
