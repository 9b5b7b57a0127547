#include <map>

#include "pdlvm/engine/capi/compiler.h"
#include "pdlvm/engine/capi/patterns.h"
#include "pdlvm/engine/conversion/setup/convert_pass.h"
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
  std::vector<std::shared_ptr<const ConfiguredConversion>> conversions;
};

namespace {

Status loadPrograms(std::span<const std::string> names, PdlvmContextImpl& context,
                    const PdlvmPassRegistryImpl& registry, const PdlvmPipelineOptions& options,
                    SourceFiles& sources, LinkProgram link) {
  const auto add = [&](const bytecode::Program& program) -> Status {
    PDLVM_TRY(prepareToLink(program, context));
    return link(program, hooksOrNone(options.hooks));
  };
  for (const std::string& name : names) {
    if (const auto found = registry.programs.find(name); found != registry.programs.end()) {
      PDLVM_TRY(add(found->second));
      continue;
    }
    const PdlvmSource file{wrap(name)};
    Result<bytecode::Program> program =
        CompileSettings(options.compileOptions).compile({&file, 1}, sources);
    PDLVM_TRY(program);
    PDLVM_TRY(add(*program));
  }
  return {};
}

Status parse(PdlvmContext context, std::string_view text, const PdlvmPassRegistryImpl& registry,
             const PdlvmPipelineOptions& options, SourceFiles& sources, PdlvmPipeline& created) {
  PassRegistry passes;
  // Only `initialize` below calls these, since a pipeline never starts a new generation.
  const auto load = [&](std::span<const std::string> names, LinkProgram link) {
    return loadPrograms(names, *context, registry, options, sources, link);
  };
  registerStandardPasses(passes, [&](std::span<const std::string> names, PatternSet& patterns) {
    return load(names, [&](const bytecode::Program& program, const Hooks& hooks) {
      return patterns.add(program, hooks);
    });
  });
  std::vector<std::shared_ptr<const ConfiguredConversion>> conversions;
  passes.registerPass(createConvertPass(
      load, [&](auto conversion) { conversions.push_back(std::move(conversion)); }));
  for (const auto& pass : registry.passes) passes.registerPass(pass->clone());

  const Source source = sources.add("<pipeline>", std::string(text));
  Result<OpPassManager> pipeline = parsePassPipeline(source.text, passes, source.name);
  PDLVM_TRY(pipeline);
  const bool verifies = (options.flags & PDLVM_PIPELINE_NO_VERIFY) == 0;
  PassManager manager(*context, std::move(*pipeline));
  manager.enableVerifier(verifies);
  if (options.numThreads != 0) manager.setNumThreads(options.numThreads);
  PDLVM_TRY(manager.initialize());
  created =
      new PdlvmPipelineImpl{Ref(context), std::move(manager), verifies, std::move(conversions)};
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
    expect(pass != nullptr, "the callback is null");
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
    ir::Operation* root = require(op);
    for (const auto& conversion : pipeline->conversions) {
      PDLVM_TRY(conversion->checkNames({&root, 1}));
    }
    // A copy shares what the passes have linked, and keeps the state of this run to itself.
    return PassManager(pipeline->manager).run(*root);
  });
}
