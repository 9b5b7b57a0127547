#include <doctest/doctest.h>
#include <fmt/core.h>

#include <string>
#include <thread>
#include <vector>

#include "pdlvm/compiler/compiler.h"
#include "pdlvm/ir/dialects/standard.h"
#include "tests/fixture/fixture.h"
#include "tests/fixture/recorder.h"

namespace pdlvm::test {
namespace {

using ir::Operation;

/// A pattern, named `to`, that turns one operation without operands or results into another.
std::string rename(std::string_view from, std::string_view to, uint32_t benefit = 1) {
  return fmt::format(R"(pdl.pattern @{1} : benefit({2}) {{
    %root = operation "t.{0}"
    rewrite %root {{ %new = operation "t.{1}" erase %root }}
  }}
)",
                     from, to, benefit);
}

RewritePattern renameInCpp(std::string root, const std::string& to, uint32_t benefit) {
  return {to, std::move(root), benefit, [to](Operation* op, Rewriter& rewriter) {
            if (op->getName().str() != "t.x") return false;
            rewriter.create({rewriter.getContext().getOperationName("t." + to)});
            if (to == "declines") return false;
            rewriter.eraseOp(op);
            return true;
          }};
}

constexpr std::string_view kOneOp = R"("t.x"() : () -> ())";

TEST_CASE_FIXTURE(Fixture, "programs and C++ patterns are tried in order of benefit") {
  parse(kOneOp);
  load(rename("x", "first", 5));
  SUBCASE("a later program wins with a higher benefit, even one past 16 bits") {
    load(rename("x", "second", 4'000'000'000));
    CHECK_EQ(rewrite(), "t.second");
  }
  SUBCASE("an earlier program wins a tie") {
    load(rename("x", "second", 5));
    CHECK_EQ(rewrite(), "t.first");
  }
  SUBCASE("C++ wins a tie, and a rooted pattern before one for any operation") {
    patterns.add(renameInCpp("", "any", 5));
    patterns.add(renameInCpp("t.x", "rooted", 5));
    CHECK_EQ(rewrite(), "t.rooted");
  }
  SUBCASE("a pattern for any operation competes with rooted ones") {
    patterns.add(renameInCpp("t.x", "rooted", 6));
    patterns.add(renameInCpp("", "any", 7));
    CHECK_EQ(rewrite(), "t.any");
  }
  SUBCASE("a C++ pattern that declines leaves nothing behind") {
    patterns.add(renameInCpp("t.x", "declines", 9));
    patterns.add(renameInCpp("t.x", "weaker", 4));
    CHECK_EQ(rewrite(), "t.first");
  }
}

TEST_CASE_FIXTURE(Fixture, "the drivers visit operations in upstream's orders") {
  std::string visited;
  patterns.add({.matchAndRewrite = [&](Operation* op, Rewriter&) {
    visited += op->getName().str().back();
    return false;
  }});
  parse(R"("t.a"() : () -> ()
           "t.b"() ({ "t.c"() : () -> () "t.d"() : () -> () }) : () -> ()
           "t.e"() : () -> ())");
  SUBCASE("bottom-up") {
    rewrite();
    CHECK_EQ(visited, "edbca");
  }
  SUBCASE("top-down") {
    rewrite({.topDown = true});
    CHECK_EQ(visited, "abcde");
  }
  SUBCASE("walk") {
    REQUIRE(walkAndApplyPatterns(*module, patterns).ok());
    CHECK_EQ(visited, "acdbe");
  }
}

TEST_CASE_FIXTURE(Fixture, "only the greedy driver revisits, and removes dead code") {
  load(rename("x", "y") + rename("y", "z"));
  parse(R"(func.func @f(%a: i32) {
    %0 = arith.addi %a, %a : i32
    %1 = arith.muli %0, %0 : i32
    "t.x"() : () -> ()
    return
  ^unreachable:
    "t.x"() : () -> ()
    return
  })");
  SUBCASE("greedy") { CHECK_EQ(rewrite(), "func.func t.z func.return"); }
  SUBCASE("walk") {
    REQUIRE(walkAndApplyPatterns(*module, patterns).ok());
    CHECK_EQ(names(), "func.func arith.addi arith.muli t.y func.return t.x func.return");
  }
}

TEST_CASE_FIXTURE(Fixture, "the limits name the patterns that were still firing") {
  parse(kOneOp);
  SUBCASE("a budget that just suffices") {
    load(rename("x", "y") + rename("y", "z"));
    CHECK_EQ(rewrite({.maxRewrites = 2}), "t.z");
  }
  SUBCASE("a cycle") {
    load(rename("x", "y") + rename("y", "x") + rename("unused", "never"));
    CHECK_EQ(rewrite({.maxRewrites = 5}),
             "0: rewriting did not end within its budget of 5 rewrites\n"
             "5: pattern 'x' was still firing\n"
             "1: pattern 'y' was still firing");
  }
  SUBCASE("too few iterations") {
    load(rename("x", "y"));
    CHECK_EQ(rewrite({.maxIterations = 1}),
             "0: rewriting did not settle within 1 iteration(s)\n1: pattern 'y' was still firing");
  }
}

TEST_CASE_FIXTURE(Fixture, "an operation may be erased while only what it holds uses it") {
  load(R"(pdl.pattern : benefit(1) {
    %t = type
    %root = operation "t.x" -> (%t : !pdl.type)
    rewrite %root { erase %root }
  })");
  parse(R"(%0 = "t.x"() ({ "t.use"(%0) : (i1) -> () }) : () -> i1
           "t.rest"() : () -> ())");
  CHECK_EQ(rewrite(), "t.rest");
}

TEST_CASE_FIXTURE(Fixture, "a listener hears of each change, in order") {
  load(R"(pdl.pattern : benefit(1) {
    %t = type
    %root = operation "t.x" -> (%t : !pdl.type)
    rewrite %root { %new = operation "t.y" replace %root with %new }
  })");
  parse(R"(%0 = "t.x"() ({ %1 = "t.def"() : () -> i1 "t.use"(%1) : (i1) -> () }) : () -> i1
           "t.old"(%0) : (i1) -> ()
           "t.young"(%0) : (i1) -> ())");
  Recorder recorder;
  CHECK_EQ(rewrite({.listener = &recorder}), "t.y t.old t.young");
  CHECK_EQ(recorder.events,
           "try 0 on t.x; inserted t.y; replaced t.x; modified t.young; modified t.old; "
           "erased t.use; erased t.def; erased a block; erased t.x; 0 applied; ");
}

TEST_CASE_FIXTURE(Fixture, "a pattern that removes a terminator is blamed") {
  load(rename("x", "innocent") + R"(pdl.pattern @Guilty : benefit(1) {
    %root = operation "func.return"
    rewrite %root { erase %root }
  })");
  parse(R"(func.func @f() { return }
           "t.x"() : () -> ())");
  const std::string error = rewrite();
  CAPTURE(error);
  CHECK(error.starts_with("1: pattern 'Guilty' broke the IR: "));
}

TEST_CASE_FIXTURE(Fixture, "a range of operands follows a replacement, as in upstream") {
  load(R"(pdl.pattern : benefit(1) {
    %t = type
    %def = operation "t.def" -> (%t : !pdl.type)
    %first = result 0 of %def
    %rest = operands
    %root = operation "t.x"(%first, %rest : !pdl.value, !pdl.range<value>)
    rewrite %root {
      %new = operation "t.new" -> (%t : !pdl.type)
      replace %def with %new
      %y = operation "t.y"(%rest : !pdl.range<value>)
      erase %root
    }
  })");
  parse(R"(%0 = "t.def"() : () -> i1
           "t.x"(%0, %0) : (i1, i1) -> ())");
  CHECK_EQ(rewrite(), "t.new t.y");
}

TEST_CASE_FIXTURE(Fixture, "a program carries the definitions that it relies on") {
  ir::Context author;
  ir::registerStandardDialects(author);
  ir::OpDefinition alloc{.name = "t.alloc", .traits = {ir::Trait::kAttrSizedOperands}};
  alloc.operands = {{"sizes", ir::Arity::kVariadic}, {"symbols", ir::Arity::kVariadic}};
  REQUIRE(author.define(alloc));
  SourceFiles sources;
  Compiler compiler(author, sources);
  REQUIRE_EQ(errorOf(compiler.add({"p.mlir", R"(pdl.pattern : benefit(1) {
    %sizes = operands
    %symbols = operands
    %root = operation "t.x"(%sizes, %symbols : !pdl.range<value>, !pdl.range<value>)
    rewrite %root {
      %new = operation "t.alloc"(%symbols, %sizes : !pdl.range<value>, !pdl.range<value>)
      erase %root
    }
  })"})),
             "");
  REQUIRE_EQ(errorOf(patterns.add(*compiler.takeProgram())), "");
  parse(R"(%0 = "t.in"() : () -> i1
           "t.x"(%0, %0) <{operandSegmentSizes = array<i32: 2, 0>}> : (i1, i1) -> ())");
  CHECK_EQ(rewrite(), "t.in t.alloc");
  CHECK_NE(text().find("<{operandSegmentSizes = array<i32: 0, 2>}>"), std::string::npos);
}

TEST_CASE_FIXTURE(Fixture, "threads share one pattern set") {
  load(rename("x", "y"));
  std::string input;
  std::string expected = "t.y";
  for (int i = 0; i < 2000; ++i) input += kOneOp;
  for (int i = 1; i < 2000; ++i) expected += " t.y";

  std::vector<Operation*> modules;
  for (int i = 0; i < 4; ++i) {
    parse(input);
    modules.push_back(module);
  }
  std::vector<std::jthread> threads;
  threads.reserve(modules.size());
  for (Operation* each : modules) {
    threads.emplace_back([&, each] { CHECK(applyPatternsGreedily(*each, patterns).ok()); });
  }
  threads.clear();
  for (Operation* each : modules) {
    module = each;
    CHECK_EQ(names(), expected);
  }
}

TEST_CASE_FIXTURE(Fixture, "1,000 patterns with 70 attributes of their own all fire") {
  constexpr int kPatterns = 1000;
  constexpr int kAttributes = 70;
  std::string source;
  std::string input;
  for (int p = 0; p < kPatterns; ++p) {
    std::string constants;
    std::string entries;
    for (int a = 0; a < kAttributes; ++a) {
      const int id = (p * kAttributes) + a;
      constants += fmt::format("%a{} = attribute = {}\n", a, id);
      entries += fmt::format(R"({}"n{}" = %a{})", a != 0 ? ", " : "", id, a);
    }
    source += fmt::format(R"(pdl.pattern : benefit(1) {{ %root = operation "t.x{}"
        rewrite %root {{ {} %new = operation "t.y" {{{}}} erase %root }} }})",
                          p, constants, entries);
    input += fmt::format(R"("t.x{}"() : () -> ())", p);
  }
  load(source);
  parse(input);
  REQUIRE(applyPatternsGreedily(*module, patterns).ok());

  int id = 0;
  int wrong = 0;
  for (const Operation& op : module->getRegion(0).getFirstBlock()->getOps()) {
    REQUIRE_EQ(op.getDiscardableAttrs().getValue().size(), kAttributes);
    for (int a = 0; a < kAttributes; ++a, ++id) {
      const auto value = op.getAttrOfType<ir::IntegerAttr>(fmt::format("n{}", id));
      if (!value || value.getInt() != id) ++wrong;
    }
  }
  CHECK_EQ(id, kPatterns * kAttributes);
  CHECK_EQ(wrong, 0);
}

}  // namespace
}  // namespace pdlvm::test
