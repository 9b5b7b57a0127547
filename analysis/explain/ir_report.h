#pragma once

#include <string>
#include <utility>

#include "pdlvm/analysis/explain/ir_inspector.h"
#include "pdlvm/analysis/explain/report.h"

namespace pdlvm::explain {

/// A Report on pdlvm's own IR, with all that it needs.
class IrReport {
 public:
  IrReport(ir::Context& context, SourceFiles& sources, Focus focus)
      : patterns_(context), report_(explainer_, sources, std::move(focus)) {}

  /// Links `program`, which may define operations. Call it once, and first.
  Status load(const bytecode::Program& program, const Hooks& hooks);
  /// `module` was read from `input`. That is the same in each call. Without its text, values
  /// have no names.
  Status add(ir::Operation& module, const Source& input);

  Report& report() { return report_; }

 private:
  PatternSet patterns_;
  Hooks hooks_;
  IrInspector inspector_{patterns_};
  Explainer explainer_{inspector_};
  Report report_;
  std::optional<ir::StableNames> names_;
};

}  // namespace pdlvm::explain
