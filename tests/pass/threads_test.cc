#include <pthread.h>

#include <atomic>
#include <latch>
#include <new>
#include <thread>
#include <vector>

#include "pdlvm/bytecode/emit/emitter.h"
#include "pdlvm/engine/pass/passes.h"
#include "pdlvm/ir/block.h"
#include "pdlvm/ir/text/printer.h"
#include "tests/pass/harness.h"

namespace pdlvm::test {
namespace {

constexpr std::string_view kSubtractionToAddition = R"(
  pdl_interp.func @matcher(%root: !pdl.operation) {
    pdl_interp.check_operation_name of %root is "arith.subi" -> ^match, ^end
  ^match:
    pdl_interp.record_match @rewriters::@add(%root : !pdl.operation)
        : benefit(1), loc([%root]) -> ^end
  ^end:
    pdl_interp.finalize
  }
  module @rewriters {
    pdl_interp.func @add(%root: !pdl.operation) {
      %operands = pdl_interp.get_operands of %root : !pdl.range<value>
      %new = pdl_interp.create_operation "arith.addi"(%operands : !pdl.range<value>) -> <inferred>
      %results = pdl_interp.get_results of %new : !pdl.range<value>
      pdl_interp.replace %root with (%results : !pdl.range<value>)
      pdl_interp.finalize
    }
  }
)";

/// Functions `@f0`, `@f1` and so on, with something for each standard pass to do.
std::string functions(int count) {
  std::string text;
  for (int i = 0; i < count; ++i) {
    text += fmt::format(R"(
      func.func @f{0}(%x: i32) -> i32 {{
        %c = arith.constant {0} : i32
        %square = arith.muli %c, %c : i32
        %a = arith.subi %x, %square : i32
        %b = arith.addi %square, %x : i32
        %dead = arith.xori %a, %b : i32
        %r = arith.muli %a, %b : i32
        return %r : i32
      }})",
                        i);
  }
  return text;
}

size_t countOf(std::string_view text, std::string_view word) {
  size_t count = 0;
  for (size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    ++count;
  }
  return count;
}

struct Threads : Harness {
  Threads() {
    registerStandardPasses(registry, [this](std::span<const std::string>, PatternSet& patterns) {
      ++numLinks;
      const ir::Block& body = *parse(kSubtractionToAddition).getRegion(0).getFirstBlock();
      Result<bytecode::Unit> unit = bytecode::emitUnit(*body.getFirstOp());
      REQUIRE(unit.ok());
      return patterns.add(bytecode::Program{{*unit}});
    });
    addPass("talk", [](ir::Operation& op, PassOutput& output) {
      output.emitWarning(Diagnostic(nameOf(op)));
      output.print("text\n");
      output.emitRemark(Diagnostic(nameOf(op)));
      return Status();
    });
  }

  int numLinks = 0;
};

TEST_CASE("the IR and the output are the same with any number of threads") {
  const std::string input =
      fmt::format("module @a {{ {0} }} module @b {{ {0} }} {0}", functions(150));
  std::string expected;
  for (const size_t numThreads : {1, 2, 7}) {
    Threads harness;
    PassManager manager = harness.build(
        "builtin.module(func.func(talk,apply{fold},cse,dce),"
        "builtin.module(talk,any(apply{driver=walk},cse,dce,talk)))");
    manager.setNumThreads(numThreads);
    manager.enableTiming();
    manager.enableIRPrinting({.shouldPrintAfterPass = [](const Pass&) { return true; },
                              .printOptions = {.debugInfo = true}});
    ir::Operation& module = harness.parse(input);
    const std::string output = Harness::run(manager, module);
    const std::string result = ir::toString(module);

    CHECK(harness.numLinks == 2);
    CHECK(countOf(output, "warning: ") == 452);
    CHECK(countOf(result, "arith.subi") + countOf(result, "arith.xori") == 0);
    if (numThreads == 1) expected = output + result;
    CHECK((output + result == expected));
  }
}

TEST_CASE_FIXTURE(Threads, "the first failure in the IR is reported, though it happens last") {
  std::latch laterFailure(1);
  addPass("fail", [&](ir::Operation& op, PassOutput&) -> Status {
    const std::string name = nameOf(op);
    if (name == "f1") laterFailure.wait();
    if (name == "f5") laterFailure.count_down();
    return name == "f1" || name == "f5" ? Diagnostic(name) : Status();
  });
  PassManager manager = build("any(func.func(talk,fail))");
  manager.setNumThreads(2);
  CHECK(run(manager, parse(functions(8))) ==
        "warning: f0\ntext\nremark: f0\nwarning: f1\ntext\nremark: f1\nerror: f1");
}

TEST_CASE_FIXTURE(Threads, "operations run at the same time, and workers have large stacks") {
  constexpr int kNumThreads = 4;
  std::latch allStarted(kNumThreads);
  std::atomic<int> numLargeStacks = 0;
  const std::thread::id caller = std::this_thread::get_id();
  addPass("meet", [&](ir::Operation&, PassOutput&) {
    allStarted.arrive_and_wait();
    pthread_attr_t attributes;
    size_t size = 0;
    if (std::this_thread::get_id() != caller &&
        pthread_getattr_np(pthread_self(), &attributes) == 0) {
      pthread_attr_getstacksize(&attributes, &size);
      pthread_attr_destroy(&attributes);
    }
    if (size >= size_t{8} << 20U) ++numLargeStacks;
    return Status();
  });
  PassManager manager = build("any(builtin.module(func.func(meet)))");
  manager.setNumThreads(kNumThreads);
  CHECK(manager.run(parse(fmt::format("module {{ {0} }} module {{ {0} }}", functions(2)))).ok());
  CHECK(numLargeStacks == kNumThreads - 1);
}

TEST_CASE_FIXTURE(Threads, "running out of memory on a worker reaches the caller") {
  std::latch bothStarted(2);
  addPass("throw", [&](ir::Operation&, PassOutput&) -> Status {
    bothStarted.arrive_and_wait();
    throw std::bad_alloc();
  });
  PassManager manager = build("any(func.func(throw))");
  manager.setNumThreads(2);
  CHECK_THROWS_AS(run(manager, parse(functions(2))), std::bad_alloc);
}

TEST_CASE_FIXTURE(Threads, "copies of a pass manager run side by side on one set of patterns") {
  PassManager manager = build("any(func.func(apply,cse))");
  manager.setNumThreads(2);
  REQUIRE(manager.initialize().ok());
  std::vector<std::string> results(3);
  {
    std::vector<std::jthread> threads;
    threads.reserve(results.size());
    for (std::string& result : results) {
      threads.emplace_back([&result, copy = manager, module = &parse(functions(20))]() mutable {
        if (copy.run(*module).ok()) result = ir::toString(*module);
      });
    }
  }
  CHECK(numLinks == 1);
  for (const std::string& result : results) CHECK(countOf(result, "arith.addi") == 20);
}

TEST_CASE("threads that intern the same values get the same handles") {
  ir::Context context;
  using Handles = std::vector<std::pair<ir::StringAttr, ir::OperationName>>;
  std::vector<Handles> handles(4);
  std::latch start(std::ssize(handles));
  {
    std::vector<std::jthread> threads;
    threads.reserve(handles.size());
    for (Handles& mine : handles) {
      threads.emplace_back([&] {
        start.arrive_and_wait();
        // Enough for the tables to grow several times.
        for (int i = 0; i < 5000; ++i) {
          mine.emplace_back(ir::StringAttr::get(context, std::to_string(i)),
                            context.getOperationName(fmt::format("test.op{}", i)));
        }
      });
    }
  }
  for (const Handles& theirs : handles) CHECK((theirs == handles.front()));
  CHECK(handles.front().back().first.getValue() == "4999");
  CHECK(handles.front().back().second.id() == 5000);
}

}  // namespace
}  // namespace pdlvm::test
