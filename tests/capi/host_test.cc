// What takes C++ to test: threads and exceptions.
#include <doctest/doctest.h>
#include <fmt/core.h>

#include <array>
#include <atomic>
#include <new>
#include <set>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "pdlvm.h"
#include "pdlvm/bytecode/emit/emitter.h"
#include "pdlvm/bytecode/file_format.h"
#include "pdlvm/ir/block.h"
#include "pdlvm/ir/dialects/definition_text.h"
#include "pdlvm/ir/dialects/standard.h"
#include "pdlvm/ir/text/parser.h"

namespace pdlvm::test {
namespace {

/// Empty for success.
std::string textOf(PdlvmError error) {
  const PdlvmString text = pdlvmErrorGetText(error);
  std::string copy(text.data, text.size);
  pdlvmErrorDestroy(error);
  return copy;
}

/// Bytecode that replaces `t.old` by `t.v<version>`, and may carry that operation's definition. It
/// is made without the compiler, which ThreadSanitizer's build is spared.
std::string makeBytecode(size_t version, bool defines) {
  ir::Context context;
  ir::registerStandardDialects(context);
  const std::string name = fmt::format("t.v{}", version);
  const std::string text = fmt::format(R"(
    pdl_interp.func @matcher(%root: !pdl.operation) {{
      pdl_interp.check_operation_name of %root is "t.old" -> ^match, ^end
    ^match:
      pdl_interp.record_match @rewriters::@new(%root : !pdl.operation)
          : benefit(1), loc([%root]) -> ^end
    ^end:
      pdl_interp.finalize
    }}
    module @rewriters {{
      pdl_interp.func @new(%root: !pdl.operation) {{
        %new = pdl_interp.create_operation "{}"
        pdl_interp.apply_rewrite "erase"(%root : !pdl.operation)
        pdl_interp.finalize
      }}
    }})",
                                       name);
  const ir::Operation* module = *ir::parseModule(context, text, "rules.mlir");
  bytecode::Unit unit = *bytecode::emitUnit(*module->getRegion(0).getFirstBlock()->getFirstOp());
  if (defines) unit.definitions.push_back(ir::encodeDefinition(context, {.name = name}));
  return bytecode::serialize({{unit}});
}

struct Host {
  Host() = default;
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  ~Host() { pdlvmSlotDestroy(slot); }

  /// Returns the error.
  std::string swapIn(PdlvmContext context, const std::string& bytes) {
    const auto erase = [](PdlvmCall call, void*) {
      return pdlvmRewriterEraseOp(pdlvmCallGetRewriter(call), pdlvmCallGetOp(call, 0));
    };
    const auto forget = [](void* host) { --static_cast<Host*>(host)->numLive; };
    ++numLive;
    PdlvmHooks hooks = pdlvmHooksCreate();
    PdlvmPatternSet patterns = pdlvmPatternSetCreate(context);
    PdlvmProgram program = nullptr;
    PdlvmError error =
        pdlvmHooksAddRewrite(hooks, pdlvmString("erase"), pdlvmString("(Op)"), erase, this, forget);
    if (!error) error = pdlvmProgramLoad(bytes.data(), bytes.size(), &program);
    if (!error) error = pdlvmPatternSetAddProgram(patterns, program, hooks);
    if (!error) pdlvmSlotStore(slot, patterns);
    pdlvmProgramDestroy(program);
    pdlvmPatternSetRelease(patterns);
    pdlvmHooksDestroy(hooks);
    return textOf(error);
  }

  /// What the operations of a module become, or else the error. Releases `patterns`.
  static std::set<std::string> serve(PdlvmPatternSet patterns) {
    std::string text;
    for (int i = 0; i < 20; ++i) text += "\"t.old\"() : () -> ()\n";
    PdlvmModule module = nullptr;
    PdlvmError error = pdlvmModuleParse(pdlvmPatternSetGetContext(patterns),
                                        pdlvmString(text.c_str()), pdlvmString("in"), 0, &module);
    if (!error) error = pdlvmApplyPatternsGreedily(pdlvmModuleGetOp(module), patterns, nullptr);
    pdlvmPatternSetRelease(patterns);

    std::set<std::string> names;
    if (error) names.insert(textOf(error));
    PdlvmBlock body = pdlvmRegionGetFirstBlock(pdlvmOpGetRegion(pdlvmModuleGetOp(module), 0));
    for (PdlvmOp op = pdlvmBlockGetFirstOp(body); op; op = pdlvmOpGetNext(op)) {
      names.emplace(pdlvmOpGetName(op).data, pdlvmOpGetName(op).size);
    }
    pdlvmModuleDestroy(module);
    return names;
  }

  PdlvmSlot slot = pdlvmSlotCreate();
  /// Counts the pattern sets, by their hook.
  std::atomic<int> numLive = 0;
};

TEST_CASE_FIXTURE(Host, "a pattern set that is held outlives its swap") {
  CHECK(pdlvmSlotAcquire(slot) == nullptr);
  PdlvmContext context = pdlvmContextCreate();
  CHECK(swapIn(context, makeBytecode(1, true)) == "");
  PdlvmPatternSet old = pdlvmSlotAcquire(slot);
  CHECK(swapIn(context, makeBytecode(2, false)) == "");
  pdlvmContextRelease(context);

  CHECK(textOf(pdlvmPatternSetAddProgram(old, nullptr, nullptr)).ends_with("cannot change\n"));
  CHECK(serve(pdlvmSlotAcquire(slot)) == std::set<std::string>{"t.v2"});
  CHECK(serve(pdlvmPatternSetRetain(old)) == std::set<std::string>{"t.v1"});
  CHECK(numLive == 2);
  pdlvmPatternSetRelease(old);
  CHECK(numLive == 1);
  pdlvmSlotStore(slot, nullptr);
  CHECK(numLive == 0);
}

TEST_CASE_FIXTURE(Host, "programs are swapped in while threads run the old ones") {
  constexpr size_t kNumVersions = 12;
  PdlvmContext context = pdlvmContextCreate();
  REQUIRE(swapIn(context, makeBytecode(0, true)) == "");

  std::atomic<bool> isOver = false;
  std::atomic<size_t> numServed = 0;
  std::array<std::set<std::set<std::string>>, 3> outcomes;
  std::vector<std::jthread> workers;
  workers.reserve(outcomes.size());
  for (auto& seen : outcomes) {
    workers.emplace_back([&] {
      for (; !isOver; ++numServed) seen.insert(serve(pdlvmSlotAcquire(slot)));
    });
  }
  std::set<std::set<std::string>> expected;
  for (size_t version = 1; version <= kNumVersions; ++version) {
    // Each worker may still be on an older set once, so one more request has seen the newest.
    const size_t enough = numServed + outcomes.size() + 1;
    while (numServed < enough) std::this_thread::yield();
    expected.insert({fmt::format("t.v{}", version - 1)});
    if (version == kNumVersions) break;

    const std::string defining = makeBytecode(version, true);
    CHECK(swapIn(context, defining).ends_with("link it against a new context\n"));
    if (version % 2 == 0) {
      CHECK(swapIn(context, makeBytecode(version, false)) == "");
      continue;
    }
    pdlvmContextRelease(context);
    context = pdlvmContextCreate();
    CHECK(swapIn(context, defining) == "");
    // What a frozen context has already is no new definition.
    CHECK(swapIn(context, defining) == "");
  }
  isOver = true;
  workers.clear();
  pdlvmContextRelease(context);

  std::set<std::set<std::string>> all;
  for (auto& seen : outcomes) all.merge(seen);
  CHECK(all == expected);
  CHECK(numLive == 1);
}

TEST_CASE("no exception crosses the boundary") {
  PdlvmContext context = pdlvmContextCreate();
  PdlvmType type = pdlvmIndexTypeGet(context);
  const auto printWith = [&](PdlvmWriter write) {
    return textOf(pdlvmTypePrint(type, write, nullptr));
  };
  CHECK(printWith([](PdlvmString, void*) { throw std::bad_alloc(); }) == "error: out of memory\n");
  CHECK(printWith([](PdlvmString, void*) { throw std::runtime_error("oops"); }) ==
        "error: pdlvmTypePrint: oops\n");
  CHECK(printWith([](PdlvmString, void*) { throw 1; }).ends_with("threw an exception\n"));
  CHECK(pdlvmTupleTypeGet(context, {&type, SIZE_MAX}) == nullptr);
  pdlvmContextRelease(context);
}

}  // namespace
}  // namespace pdlvm::test
