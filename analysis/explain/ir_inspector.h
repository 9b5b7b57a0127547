#pragma once

#include "pdlvm/analysis/explain/host_inspector.h"
#include "pdlvm/engine/rewrite/driver_host.h"
#include "pdlvm/ir/text/stable_names.h"

namespace pdlvm::explain {

class IrInspector final : public HostInspector<IrDriverHost> {
 public:
  explicit IrInspector(const PatternSet& patterns)
      : HostInspector(patterns.getContext(), patterns) {}

  /// Where values get their names from. May be null.
  void setNames(const ir::StableNames* names) { names_ = names; }

  ValueOrigin origin(Word value) const override;
  std::string printAttribute(Word attribute) const override;
  std::string printType(Word type) const override;
  std::string valueName(Word value) const override;
  std::optional<std::string> enumCase(Word op, std::string_view name, Word value) const override;
  void walk(Word root, FunctionRef<void(Word, std::optional<DeadReason>)> visit) const override;

 private:
  const ir::StableNames* names_ = nullptr;
};

}  // namespace pdlvm::explain
