// Programs, pattern sets, slots, and the greedy and walk drivers.
#include "pdlvm/engine/capi/patterns.h"

#include <fmt/core.h>

#include <mutex>
#include <set>

#include "pdlvm/analysis/trace/ir_observer.h"
#include "pdlvm/bytecode/file_format.h"
#include "pdlvm/bytecode/verifier.h"
#include "pdlvm/engine/rewrite/blame.h"
#include "pdlvm/engine/rewrite/constant_spellings.h"
#include "pdlvm/engine/rewrite/driver_options.h"
#include "pdlvm/ir/dialects/definition_text.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/file.h"
#include "pdlvm/support/version.h"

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
  expect(&root.getContext() == &patterns.getContext(),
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

DriverOptions toDriverOptions(const PdlvmApplyOptions& given, DriverOptions::Driver driver) {
  const auto has = [&](uint32_t flag) { return (given.flags & flag) != 0; };
  DriverOptions options{.driver = driver,
                        .topDown = has(PDLVM_APPLY_TOP_DOWN),
                        .fold = has(PDLVM_APPLY_FOLD),
                        .verifyEach = has(PDLVM_APPLY_VERIFY_EACH)};
  expect(driver == DriverOptions::Driver::kGreedy || (!options.topDown && !options.fold),
         "top-down order and folding are for the greedy driver");
  if (given.maxIterations != 0) options.maxIterations = given.maxIterations;
  if (has(PDLVM_APPLY_STOP_AT_LIMIT)) options.onLimit = OnLimit::kStop;
  if (given.maxRewrites != 0 || has(PDLVM_APPLY_STOP_AT_LIMIT)) {
    options.maxRewrites = given.maxRewrites;
  }
  return options;
}

Status runObserved(ir::Operation& root, const PatternSet& patterns, const DriverOptions& options,
                   const PdlvmApplyOptions& given, Rewriter::Listener* listener) {
  trace::IrObserver observer(patterns, listener);
  const auto write = [&](std::string_view text) { given.trace(wrap(text), given.userData); };
  if (given.trace != nullptr) {
    observer.enableTrace({unwrap(given.input.name), unwrap(given.input.text)},
                         (given.flags & PDLVM_APPLY_TRACE_GENERIC) != 0, write);
  }
  if (given.statistics != nullptr || given.onCounts != nullptr) observer.enableStatistics();
  Status status = observer.run(root, options);
  if (given.statistics != nullptr) {
    given.statistics(wrap(observer.renderStatistics()), given.userData);
  }
  for (PatternId id = 0; given.onCounts != nullptr && id < patterns.size(); ++id) {
    const std::string name =
        patterns.getName(id).empty() ? patterns.label(id) : patterns.getName(id);
    const trace::Statistics::Counts& counts = observer.statistics().getCounts(id);
    const PdlvmPatternCounts row{wrap(name), counts.rewrites, counts.lost, counts.failed};
    given.onCounts(&row, given.userData);
  }
  return status;
}

Status apply(PdlvmOp root, PdlvmPatternSet patterns, const PdlvmApplyOptions& given,
             DriverOptions::Driver driver) {
  const DriverOptions options = toDriverOptions(given, driver);
  ListenerAdapter listener(given.listener);
  const PatternSet& set = require(patterns)->get();
  return drive(*require(root), set, (given.flags & PDLVM_APPLY_NO_VERIFY) == 0, [&] {
    return given.trace != nullptr || given.statistics != nullptr || given.onCounts != nullptr
               ? runObserved(*unwrap(root), set, options, given, listener.get())
               : runDriver(*unwrap(root), set, options, listener.get());
  });
}

}  // namespace

PdlvmString pdlvmGetVersion() { return wrap(kVersion); }
uint32_t pdlvmGetFormatVersion() { return bytecode::kFormatVersion; }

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
PdlvmError pdlvmProgramSelect(PdlvmProgram program, PdlvmStrings disabled, PdlvmStrings enabled,
                              PdlvmProgram* created) {
  return guard([&]() -> Status {
    PdlvmProgram& copy = clear(created);
    Result<bytecode::Program> selected =
        bytecode::selectPatterns(*require(program), {unwrap(disabled), unwrap(enabled)});
    PDLVM_TRY(selected);
    copy = new PdlvmProgramImpl{std::move(*selected)};
    return {};
  });
}
void pdlvmProgramDestroy(PdlvmProgram program) { delete program; }
PdlvmError pdlvmContextAddDefinitions(PdlvmContext context, PdlvmProgram program) {
  return guard([&]() -> Status {
    expect(!require(context)->isFrozen, "the context is frozen");
    for (const bytecode::Unit& unit : require(program)->units) {
      for (const std::string& text : unit.definitions)
        PDLVM_TRY(IrHost::addDefinition(*context, text));
    }
    return {};
  });
}
PdlvmError pdlvmProgramVisitImports(PdlvmProgram program, void (*visit)(const PdlvmImport*, void*),
                                    void* userData) {
  return guard([&] {
    expect(visit != nullptr, "the callback is null");
    std::set<bytecode::Import> imports;
    for (const bytecode::Unit& unit : require(program)->units)
      imports.insert(unit.imports.begin(), unit.imports.end());
    for (const bytecode::Import& each : imports) {
      const std::string signature = describeSignature(each.arguments, each.results);
      const PdlvmImport import{wrap(each.name), wrap(signature),
                               each.role == bytecode::HookRole::kRewrite};
      visit(&import, userData);
    }
    return Status();
  });
}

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
    return patterns->add(*program, hooksOrNone(hooks));
  });
}
PdlvmError pdlvmPatternSetAddPattern(PdlvmPatternSet patterns, const PdlvmPattern* pattern) {
  return guard([&] {
    const PdlvmPattern given = readGrowable(pattern);
    PatternCallback callback{given.matchAndRewrite, adopt(given.userData, given.destroy)};
    expect(given.matchAndRewrite != nullptr, "the callback is null");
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
  return guard(
      [&] { return apply(root, patterns, readGrowable(options), DriverOptions::Driver::kGreedy); });
}
PdlvmError pdlvmWalkAndApplyPatterns(PdlvmOp root, PdlvmPatternSet patterns,
                                     const PdlvmApplyOptions* options) {
  return guard(
      [&] { return apply(root, patterns, readGrowable(options), DriverOptions::Driver::kWalk); });
}
