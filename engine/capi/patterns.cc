// Programs, pattern sets, slots, and the greedy and walk drivers.
#include "pdlvm/engine/capi/patterns.h"

#include <fmt/core.h>

#include <mutex>

#include "pdlvm/bytecode/file_format.h"
#include "pdlvm/bytecode/verifier.h"
#include "pdlvm/engine/rewrite/blame.h"
#include "pdlvm/engine/rewrite/constant_spellings.h"
#include "pdlvm/engine/rewrite/drivers.h"
#include "pdlvm/ir/dialects/definition_text.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/file.h"

using namespace pdlvm;
using namespace pdlvm::capi;

struct PdlvmSlotImpl {
  /// Makes reading the pointer and retaining the set one step.
  std::mutex mutex;
  Ref<PdlvmPatternSetImpl> current;
};

bool PatternCallback::operator()(ir::Operation* op, Rewriter& rewriter,
                                 const RemappedOperands* operands) const {
  PdlvmRewriterImpl borrowed(rewriter);
  borrowed.operands = operands;
  const bool matched = matchAndRewrite(wrap(op), &borrowed, userData.get());
  borrowed.returnError();
  return matched;
}

Status capi::prepareToLink(const bytecode::Program& program, PdlvmContextImpl& context) {
  PDLVM_TRY(learnSpellings(context, program, *context.optTool));
  if (!context.isFrozen) return {};
  for (const bytecode::Unit& unit : program.units) {
    for (const std::string& text : unit.definitions) {
      Result<ir::OpDefinition> definition = ir::decodeDefinition(context, text);
      PDLVM_TRY(definition);
      const ir::OperationName name = context.getOperationName(definition->name);
      if (name.getDefinition() != nullptr && !name.isAssumed()) continue;
      return Diagnostic(fmt::format(
          "the program defines '{}', but the context is frozen; link it against a new context",
          oneLine(definition->name)));
    }
  }
  return {};
}

Status capi::drive(ir::Operation& root, const PatternSet& patterns, bool verifies,
                   FunctionRef<Status()> driver) {
  check(&root.getContext() == &patterns.getContext(),
        "the operation and the pattern set are of different contexts");
  if (!verifies) return driver();
  PDLVM_TRY(capi::verify(root));
  PDLVM_TRY(driver());
  std::optional<ir::VerifyError> broken = verifyResult(root);
  if (!broken) return {};
  return broken->op != nullptr ? blamePatterns(std::move(*broken), patterns)
                               : std::move(broken->diagnostic);
}

namespace {

struct RewriteSet final : PdlvmPatternSetImpl {
  using PdlvmPatternSetImpl::PdlvmPatternSetImpl;

  const PatternSet& get() const override { return patterns; }
  Status add(const bytecode::Program& program, const Hooks& hooks) override {
    return patterns.add(program, hooks);
  }
  void add(RewritePattern pattern, PatternCallback callback) override {
    pattern.matchAndRewrite = std::move(callback);
    patterns.add(std::move(pattern));
  }

  PatternSet patterns{*context.get()};
};

Status load(std::string_view bytes, PdlvmProgram& created) {
  Result<bytecode::Program> program = bytecode::deserialize(bytes);
  PDLVM_TRY(program);
  PDLVM_TRY(bytecode::verify(*program));
  created = new PdlvmProgramImpl{std::move(*program)};
  return {};
}

/// Calls `driver` with the options in the form that the greedy driver takes.
Status apply(PdlvmOp root, PdlvmPatternSet patterns, const PdlvmApplyOptions* given,
             Status (*driver)(ir::Operation&, const PatternSet&, const GreedyConfig&)) {
  const PdlvmApplyOptions options = readGrowable(given);
  ListenerAdapter listener(options.listener);
  GreedyConfig config{.topDown = (options.flags & PDLVM_APPLY_TOP_DOWN) != 0,
                      .listener = listener.get(),
                      .fold = (options.flags & PDLVM_APPLY_FOLD) != 0};
  if (options.maxIterations != 0) config.maxIterations = options.maxIterations;
  if (options.maxRewrites != 0) config.maxRewrites = options.maxRewrites;
  const PatternSet& set = require(patterns)->get();
  return drive(*require(root), set, (options.flags & PDLVM_APPLY_NO_VERIFY) == 0,
               [&] { return driver(*unwrap(root), set, config); });
}

Status walk(ir::Operation& root, const PatternSet& patterns, const GreedyConfig& config) {
  check(!config.topDown && !config.fold, "top-down order and folding are for the greedy driver");
  return walkAndApplyPatterns(root, patterns, {config.maxRewrites, config.listener});
}

}  // namespace

PdlvmError pdlvmProgramLoad(const void* bytes, size_t size, PdlvmProgram* created) {
  return guard([&] {
    PdlvmProgram& program = clear(created);
    return load(unwrap(PdlvmString{static_cast<const char*>(bytes), size}), program);
  });
}
PdlvmError pdlvmProgramLoadFile(PdlvmString path, PdlvmProgram* created) {
  return guard([&]() -> Status {
    PdlvmProgram& program = clear(created);
    Result<FileContents> contents = readFile(std::string(unwrap(path)));
    PDLVM_TRY(contents);
    Status loaded = load(contents->text(), program);
    if (!loaded.ok()) loaded.error().position.file = unwrap(path);
    return loaded;
  });
}
PdlvmError pdlvmProgramSave(PdlvmProgram program, PdlvmWriter write, void* userData) {
  return guard([&] {
    adaptWriter(write, userData)(bytecode::serialize(*require(program)));
    return Status();
  });
}
PdlvmError pdlvmProgramSaveFile(PdlvmProgram program, PdlvmString path) {
  return guard(
      [&] { return writeFile(std::string(unwrap(path)), bytecode::serialize(*require(program))); });
}
void pdlvmProgramDestroy(PdlvmProgram program) { delete program; }

PdlvmPatternSet pdlvmPatternSetCreate(PdlvmContext context) {
  return guard([&]() -> PdlvmPatternSet { return new RewriteSet(require(context)); });
}
PdlvmPatternSet pdlvmPatternSetRetain(PdlvmPatternSet patterns) { return retain(patterns); }
void pdlvmPatternSetRelease(PdlvmPatternSet patterns) { release(patterns); }
PdlvmError pdlvmPatternSetAddProgram(PdlvmPatternSet patterns, PdlvmProgram program,
                                     PdlvmHooks hooks) {
  return guard([&]() -> Status {
    require(patterns)->checkOpen();
    PDLVM_TRY(prepareToLink(*require(program), *patterns->context.get()));
    return hooks != nullptr ? patterns->add(*program, *hooks) : patterns->add(*program, {});
  });
}
PdlvmError pdlvmPatternSetAddPattern(PdlvmPatternSet patterns, const PdlvmPattern* pattern) {
  return guard([&] {
    const PdlvmPattern given = readGrowable(pattern);
    PatternCallback callback{given.matchAndRewrite, adopt(given.userData, given.destroy)};
    check(given.matchAndRewrite != nullptr, "the callback is null");
    require(patterns)->checkOpen();
    patterns->add({.name = std::string(unwrap(given.name)),
                   .root = std::string(unwrap(given.root)),
                   .benefit = given.benefit,
                   .generatedOps = unwrap(given.generatedOps),
                   .hasBoundedRecursion = (given.flags & PDLVM_PATTERN_BOUNDED_RECURSION) != 0},
                  std::move(callback));
    return Status();
  });
}
PdlvmContext pdlvmPatternSetGetContext(PdlvmPatternSet patterns) {
  return query(patterns, [](PdlvmPatternSet self) { return self->context.get(); });
}
size_t pdlvmPatternSetGetSize(PdlvmPatternSet patterns) {
  return query(patterns, [](PdlvmPatternSet self) { return self->get().size(); });
}
PdlvmString pdlvmPatternSetGetName(PdlvmPatternSet patterns, size_t index) {
  if (index >= pdlvmPatternSetGetSize(patterns)) return {};
  return wrap(patterns->get().getName(static_cast<PatternId>(index)));
}

PdlvmSlot pdlvmSlotCreate() {
  return guard([] { return new PdlvmSlotImpl; });
}
void pdlvmSlotDestroy(PdlvmSlot slot) { delete slot; }
void pdlvmSlotStore(PdlvmSlot slot, PdlvmPatternSet patterns) {
  if (slot == nullptr) return;
  if (patterns != nullptr) {
    patterns->isSealed = true;
    pdlvmContextFreeze(patterns->context.get());
  }
  // The old set goes after the lock does, as that may take long, and runs the user's destructors.
  Ref<PdlvmPatternSetImpl> other(patterns);
  const std::scoped_lock lock(slot->mutex);
  std::swap(slot->current, other);
}
PdlvmPatternSet pdlvmSlotAcquire(PdlvmSlot slot) {
  return query(slot, [](PdlvmSlot self) {
    const std::scoped_lock lock(self->mutex);
    return retain(self->current.get());
  });
}

PdlvmError pdlvmApplyPatternsGreedily(PdlvmOp root, PdlvmPatternSet patterns,
                                      const PdlvmApplyOptions* options) {
  return guard([&] { return apply(root, patterns, options, applyPatternsGreedily); });
}
PdlvmError pdlvmWalkAndApplyPatterns(PdlvmOp root, PdlvmPatternSet patterns,
                                     const PdlvmApplyOptions* options) {
  return guard([&] { return apply(root, patterns, options, walk); });
}
