#include <map>

#include "pdlvm/engine/capi/compiler.h"
#include "pdlvm/engine/capi/patterns.h"
#include "pdlvm/engine/pass/pass_manager.h"
#include "pdlvm/engine/pass/passes.h"
#include "pdlvm/engine/pass/pipeline_parser.h"

using namespace pdlvm;
using namespace pdlvm::capi;

namespace {

class CallbackPass final : public PassWrapper<CallbackPass> {
 public:
  CallbackPass(std::string name, std::string opName, PdlvmPass run, std::shared_ptr<void> userData)
      : PassWrapper(std::move(name), std::move(opName)),
        run_(run),
        userData_(std::move(userData)) {}

  Status runOnOperation(ir::Operation& op, PassOutput& /*output*/) const override {
    const OwnedError error(run_(wrap(&op), userData_.get()));
    return error != nullptr ? Status(error->diagnostic) : Status();
  }

 private:
  PdlvmPass run_;
  std::shared_ptr<void> userData_;
};

}  // namespace

struct PdlvmPassRegistryImpl {
  std::vector<std::unique_ptr<const Pass>> passes;
  std::map<std::string, bytecode::Program> programs;
};

struct PdlvmPipelineImpl {
  Ref<PdlvmContextImpl> context;
  PassManager manager;
  bool verifies;
};

namespace {

Status link(const bytecode::Program& program, PdlvmHooks hooks, PatternSet& patterns) {
  PDLVM_TRY(prepareToLink(program, *wrap(patterns.getContext())));
  return hooks != nullptr ? patterns.add(program, *hooks) : patterns.add(program);
}

Status loadPatterns(std::span<const std::string> names, const PdlvmPassRegistryImpl& registry,
                    const PdlvmPipelineOptions& options, SourceFiles& sources,
                    PatternSet& patterns) {
  for (const std::string& name : names) {
    if (const auto found = registry.programs.find(name); found != registry.programs.end()) {
      PDLVM_TRY(link(found->second, options.hooks, patterns));
      continue;
    }
    const PdlvmSource file{wrap(name)};
    Result<bytecode::Program> program =
        CompileSettings(options.compileOptions).compile({&file, 1}, sources);
    PDLVM_TRY(program);
    PDLVM_TRY(link(*program, options.hooks, patterns));
  }
  return {};
}

Status parse(PdlvmContext context, std::string_view text, const PdlvmPassRegistryImpl& registry,
             const PdlvmPipelineOptions& options, SourceFiles& sources, PdlvmPipeline& created) {
  PassRegistry passes;
  // Only `initialize` below calls the loader, since a pipeline never starts a new generation.
  registerStandardPasses(passes, [&](std::span<const std::string> names, PatternSet& patterns) {
    return loadPatterns(names, registry, options, sources, patterns);
  });
  for (const auto& pass : registry.passes) passes.registerPass(pass->clone());

  const Source source = sources.add("<pipeline>", std::string(text));
  Result<OpPassManager> pipeline = parsePassPipeline(source.text, passes, source.name);
  PDLVM_TRY(pipeline);
  const bool verifies = (options.flags & PDLVM_PIPELINE_NO_VERIFY) == 0;
  PassManager manager(*context, std::move(*pipeline));
  manager.enableVerifier(verifies);
  if (options.numThreads != 0) manager.setNumThreads(options.numThreads);
  PDLVM_TRY(manager.initialize());
  created = new PdlvmPipelineImpl{Ref(context), std::move(manager), verifies};
  return {};
}

}  // namespace

PdlvmPassRegistry pdlvmPassRegistryCreate() {
  return guard([] { return new PdlvmPassRegistryImpl; });
}
void pdlvmPassRegistryDestroy(PdlvmPassRegistry registry) { delete registry; }
PdlvmError pdlvmPassRegistryAddPass(PdlvmPassRegistry registry, PdlvmString name,
                                    PdlvmString opName, PdlvmPass pass, void* userData,
                                    PdlvmDestructor destroy) {
  return guard([&] {
    std::shared_ptr<void> data = adopt(userData, destroy);
    check(pass != nullptr, "the callback is null");
    require(registry)->passes.push_back(std::make_unique<CallbackPass>(
        std::string(unwrap(name)), std::string(unwrap(opName)), pass, std::move(data)));
    return Status();
  });
}
PdlvmError pdlvmPassRegistryAddProgram(PdlvmPassRegistry registry, PdlvmString name,
                                       PdlvmProgram program) {
  return guard([&] {
    require(registry)->programs.insert_or_assign(std::string(unwrap(name)), *require(program));
    return Status();
  });
}

PdlvmError pdlvmPipelineParse(PdlvmContext context, PdlvmString text, PdlvmPassRegistry registry,
                              const PdlvmPipelineOptions* options, PdlvmPipeline* created) {
  return guard([&] {
    PdlvmPipeline& pipeline = clear(created);
    const PdlvmPassRegistryImpl standard;
    SourceFiles sources;
    return wrap(parse(require(context), unwrap(text), registry != nullptr ? *registry : standard,
                      readGrowable(options), sources, pipeline),
                sources);
  });
}
void pdlvmPipelineDestroy(PdlvmPipeline pipeline) { delete pipeline; }
PdlvmError pdlvmPipelineRun(PdlvmPipeline pipeline, PdlvmOp op) {
  return guard([&]() -> Status {
    if (require(pipeline)->verifies) PDLVM_TRY(capi::verify(*require(op)));
    // A copy shares what the passes have linked, and keeps the state of this run to itself.
    return PassManager(pipeline->manager).run(*require(op));
  });
}
