#pragma once

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "pdlvm/engine/pass/pass_manager.h"
#include "pdlvm/engine/pass/pass_registry.h"
#include "pdlvm/engine/pass/pipeline_parser.h"
#include "pdlvm/ir/analysis/symbol_table.h"
#include "pdlvm/ir/dialects/standard.h"
#include "pdlvm/ir/text/parser.h"

namespace pdlvm::test {

class LambdaPass final : public PassWrapper<LambdaPass> {
 public:
  using Body = std::function<Status(ir::Operation&, PassOutput&)>;

  LambdaPass(std::string argument, Body body, std::string opName = "")
      : PassWrapper(std::move(argument), std::move(opName)), body_(std::move(body)) {}

  Status runOnOperation(ir::Operation& op, PassOutput& output) const override {
    return body_(op, output);
  }

 private:
  Body body_;
};

class Transcript final : public PassOutput {
 public:
  void emitWarning(Diagnostic warning) override { text += "warning: " + warning.message + "\n"; }
  void emitRemark(Diagnostic remark) override { text += "remark: " + remark.message + "\n"; }
  void print(std::string_view more) override { text += more; }

  std::string text;
};

inline std::string nameOf(const ir::Operation& op) {
  const ir::StringAttr name = ir::getSymbolName(op);
  return std::string(name ? name.getValue() : "top");
}

/// A context with the standard dialects, and a registry to fill.
struct Harness {
  Harness() { ir::registerStandardDialects(context); }

  void addPass(std::string argument, LambdaPass::Body body, std::string opName = "") {
    registry.registerPass(
        std::make_unique<LambdaPass>(std::move(argument), std::move(body), std::move(opName)));
  }

  ir::Operation& parse(std::string_view text) {
    Result<ir::Operation*> module = ir::parseModule(context, text, "input");
    REQUIRE_MESSAGE(module.ok(), module.error().message);
    return **module;
  }

  PassManager build(std::string_view text) {
    Result<OpPassManager> pipeline = parsePassPipeline(text, registry);
    REQUIRE_MESSAGE(pipeline.ok(), pipeline.error().message);
    return PassManager(context, std::move(*pipeline));
  }

  /// What the passes said, and then any error.
  static std::string run(PassManager& manager, ir::Operation& op) {
    Transcript transcript;
    const Status status = manager.run(op, transcript);
    return status.ok() ? transcript.text : transcript.text + "error: " + status.error().message;
  }

  ir::Context context;
  PassRegistry registry;
};

}  // namespace pdlvm::test
