// What tests/conversion_differential cannot compare with upstream: listeners, misuse and limits.
#include <doctest/doctest.h>
#include <fmt/core.h>

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "pdlvm/engine/conversion/conversion.h"
#include "tests/fixture/fixture.h"
#include "tests/fixture/recorder.h"

namespace pdlvm::test {
namespace {

using ir::Operation;
using Body = std::function<bool(Operation*, ConversionRewriter&)>;

Operation* makeLike(Rewriter& rewriter, std::string_view name, const Operation* model) {
  std::vector<ir::Type> types;
  for (const ir::Value result : model->getResults()) types.push_back(result.getType());
  return rewriter.create({rewriter.getContext().getOperationName(name), model->getLoc(),
                          model->getOperands().toVector(), types});
}

Body renameTo(std::string name) {
  return [name = std::move(name)](Operation* op, ConversionRewriter& rewriter) {
    rewriter.replaceOp(op, makeLike(rewriter, name, op));
    return true;
  };
}

struct Converting : Fixture {
  Converting() {
    target.addIllegalDialect("old");
    target.addLegalDialect("new");
  }

  void add(std::string name, std::string root, uint32_t benefit, Body body,
           bool isRecursive = false) {
    set.add(ConversionPattern{
        .name = std::move(name),
        .root = std::move(root),
        .benefit = benefit,
        .matchAndRewrite = [body = std::move(body)](
                               Operation* op, const RemappedOperands&,
                               ConversionRewriter& rewriter) { return body(op, rewriter); },
        .hasBoundedRecursion = isRecursive});
  }

  /// Gives `names()`, or the error, which must have left the IR as it was.
  std::string convert() {
    const std::string before = text();
    const Status status = applyPartialConversion(*module, target, set, {.listener = &recorder});
    if (status.ok()) return names();
    CHECK_EQ(text(), before);
    return errorOf(status);
  }

  ConversionTarget target{context};
  ConversionPatternSet set{context};
  Recorder recorder;
};

TEST_CASE_FIXTURE(Converting, "a listener hears of attempts at once, and of committed changes") {
  add("Declines", "old.x", 3,
      [](Operation* op, Rewriter& rewriter) { return rewriter.notifyMatchFailure(op, "odd"); });
  add("DeadEnd", "old.x", 2, renameTo("old.stuck"));
  add("Works", "old.x", 1, renameTo("new.x"));
  parse(R"(%0 = "old.x"() : () -> i1
           "new.use"(%0) : (i1) -> ())");
  CHECK_EQ(convert(), "new.x new.use");
  CHECK_EQ(recorder.events,
           "try 0 on old.x; because odd; 0 failed; try 1 on old.x; 1 failed; "
           "try 2 on old.x; 2 applied; inserted new.x; replaced old.x; modified new.use; "
           "erased old.x; ");
}

TEST_CASE_FIXTURE(Converting, "a failed conversion tells of no change, and gives each reason") {
  add("Works", "old.x", 1, renameTo("new.x"));
  add("Declines", "old.y", 2,
      [](Operation* op, Rewriter& rewriter) { return rewriter.notifyMatchFailure(op, "odd"); });
  add("Loops", "old.y", 1, renameTo("old.y"));
  parse(R"("old.x"() : () -> ()
           "old.y"() : () -> ())");
  const std::string error = convert();
  for (const std::string_view part :
       {"2: failed to legalize operation 'old.y' that was explicitly marked illegal",
        "pattern 'Declines' did not match: odd",
        "pattern 'Loops' created 'old.y', which could not be legalized",
        "on that 'old.y', pattern 'Loops' is already being applied"}) {
    CAPTURE(error);
    CHECK_NE(error.find(part), std::string::npos);
  }
  CHECK_EQ(recorder.events.find("inserted"), std::string::npos);
}

TEST_CASE_FIXTURE(Converting, "erasing twice, or inside what is erased, erases once") {
  add("Erases", "old.x", 1, [](Operation* op, ConversionRewriter& rewriter) {
    Operation* inner = op->getRegion(0).getFirstBlock()->getFirstOp();
    rewriter.eraseOp(inner);
    rewriter.eraseOp(op);
    rewriter.eraseOp(op);
    rewriter.eraseOp(inner->getNextNode());
    return true;
  });
  parse(R"("old.x"() ({ "old.a"() : () -> () "old.b"() : () -> () }) : () -> ())");
  CHECK_EQ(convert(), "");
  CHECK_EQ(recorder.events,
           "try 0 on old.x; 0 applied; replaced old.a; replaced old.x; "
           "erased old.a; erased old.b; erased a block; erased old.x; ");
}

TEST_CASE_FIXTURE(Converting, "what is moved out of a replaced operation is still converted") {
  add("Inlines", "old.scope", 1, [](Operation* op, ConversionRewriter& rewriter) {
    rewriter.eraseOp(op);
    rewriter.inlineBlockBefore(op->getRegion(0).getFirstBlock(), op);
    return true;
  });
  add("Works", "old.x", 1, renameTo("new.x"));
  parse(R"("old.scope"() ({ %0 = "old.x"() : () -> i1 "new.use"(%0) : (i1) -> () }) : () -> ())");
  CHECK_EQ(convert(), "new.x new.use");
}

TEST_CASE("a pattern that misuses the conversion is named, and the IR is kept") {
  using Misuse = void (*)(Operation*, ConversionRewriter&);
  const std::pair<std::string_view, Misuse> cases[] = {
      {"changes 'old.x', which is already replaced",
       [](Operation* op, ConversionRewriter& rewriter) {
         rewriter.replaceOp(op, op->getPrevNode());
         rewriter.replaceOp(op, op->getPrevNode());
       }},
      {"replaces 'old.x' with its own result",
       [](Operation* op, ConversionRewriter& rewriter) { rewriter.replaceOp(op, op); }},
      {"replaces 'old.x', which has 1 result(s), with 0 value(s)",
       [](Operation* op, ConversionRewriter& rewriter) {
         rewriter.replaceOp(op, op->getNextNode());
       }},
      {"replaces a value with itself, or with one that it has replaced",
       [](Operation* op, ConversionRewriter& rewriter) {
         rewriter.replaceOp(op->getPrevNode(), op);
         rewriter.replaceOp(op, op->getPrevNode());
       }},
      {"neither finalizes nor cancels its change to 'old.x'",
       [](Operation* op, ConversionRewriter& rewriter) {
         rewriter.startOpModification(op);
         op->setOperands({});
       }},
      {"finalizes a change to 'old.x' that it did not start",
       [](Operation* op, ConversionRewriter& rewriter) { rewriter.finalizeOpModification(op); }},
      {"replaces or erases the root",
       [](Operation* op, ConversionRewriter& rewriter) { rewriter.eraseOp(op->getParentOp()); }},
      {"converts a block that has 0 argument(s) with a signature that has 2",
       [](Operation* op, ConversionRewriter& rewriter) {
         rewriter.applySignatureConversion(op->getBlock(), SignatureConversion(2));
       }},
  };
  for (const auto& [message, misuse] : cases) {
    Converting fixture;
    fixture.add("Bad", "old.x", 1, [misuse](Operation* op, ConversionRewriter& rewriter) {
      misuse(op, rewriter);
      return true;
    });
    fixture.parse(R"(%0 = "new.def"() : () -> i1
                     %1 = "old.x"(%0) : (i1) -> i1
                     "new.use"(%1) : (i1) -> ())");
    const std::string error = fixture.convert();
    CAPTURE(error);
    CHECK_NE(error.find(fmt::format("pattern 'Bad' {}", message)), std::string::npos);
  }
}

TEST_CASE_FIXTURE(Converting, "a cancelled change is taken back, with other changes in between") {
  add("Wavers", "old.x", 1, [](Operation* op, ConversionRewriter& rewriter) {
    Operation* user = op->getNextNode();
    rewriter.startOpModification(user);
    user->setOperands({});
    user->setAttr(rewriter.getStringAttr("k"), rewriter.getUnitAttr());
    rewriter.replaceOp(op, makeLike(rewriter, "new.x", op));
    rewriter.cancelOpModification(user);
    return true;
  });
  parse(R"(%0 = "old.x"() : () -> i1
           "new.use"(%0) : (i1) -> ())");
  CHECK_EQ(convert(), "new.x new.use");
  CHECK_EQ(text(), "  %0 = \"new.x\"() : () -> i1\n  \"new.use\"(%0) : (i1) -> ()\n");
}

TEST_CASE_FIXTURE(Converting, "a recursion that was wrongly declared bounded ends") {
  add("Endless", "old.x", 1, renameTo("old.x"), true);
  parse(R"("old.x"() : () -> ())");
  const std::string error = convert();
  CHECK_NE(error.find("gave up legalizing 'old.x' after 1000 nested rewrites"), std::string::npos);
  CHECK_NE(error.find("pattern 'Endless' was being applied"), std::string::npos);
}

TEST_CASE_FIXTURE(Converting, "patterns that feed each other are not tried in every order") {
  for (int i = 0; i < 20; ++i) add(fmt::format("P{}", i), "old.x", 1, renameTo("old.x"));
  parse(R"("old.x"() : () -> ())");
  const Status status = applyPartialConversion(*module, target, set);
  CHECK_NE(errorOf(status).find("after 100000 rollbacks"), std::string::npos);
}

TEST_CASE_FIXTURE(Converting, "a long run of operations is each replaced with the one before") {
  add("Forwards", "old.id", 1, [](Operation* op, ConversionRewriter& rewriter) {
    rewriter.replaceOp(op, op->getOperands().toVector());
    return true;
  });
  constexpr int kLength = 30'000;
  std::string input = "%0 = \"new.def\"() : () -> i1\n";
  std::string_view other = "i1";
  SUBCASE("of one type") {}
  SUBCASE("of two types in turn") { other = "i8"; }
  for (int i = 0; i < kLength; ++i) {
    input += fmt::format("%{} = \"old.id\"(%{}) : ({}) -> {}\n", i + 1, i,
                         i % 2 == 0 ? "i1" : other, i % 2 == 0 ? other : "i1");
  }
  parse(input + fmt::format("\"new.use\"(%{}) : (i1) -> ()", kLength));
  CHECK_EQ(errorOf(applyPartialConversion(*module, target, set)), "");
  CHECK_EQ(text(), "  %0 = \"new.def\"() : () -> i1\n  \"new.use\"(%0) : (i1) -> ()\n");
}

TEST_CASE_FIXTURE(Converting, "a materialization of the wrong type is an error") {
  TypeConverter converter;
  const ir::Type narrow = ir::Builder(context).getI1Type();
  converter.addConversion([&](ir::Type) { return std::optional(narrow); });
  converter.addTargetMaterialization(
      [](ir::OpBuilder&, ir::Type, Rewriter::Values inputs, ir::Location) { return inputs[0]; });
  set.add(ConversionPattern{
      "Narrows", "old.use", 1, &converter,
      [](Operation* op, const RemappedOperands& operands, ConversionRewriter& rewriter) {
        rewriter.create({op->getContext().getOperationName("new.use"), {}, operands.flatten()});
        rewriter.eraseOp(op);
        return true;
      }});
  parse(R"(%0 = "new.def"() : () -> i8
           "old.use"(%0) : (i8) -> ())");
  CHECK_NE(errorOf(applyPartialConversion(*module, target, set))
               .find("a materialization gave (i8), not (i1)"),
           std::string::npos);
}

}  // namespace
}  // namespace pdlvm::test
