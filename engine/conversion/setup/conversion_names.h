#pragma once

#include "pdlvm/bytecode/program.h"
#include "pdlvm/engine/conversion/setup/conversion_options.h"
#include "pdlvm/ir/dialects/known_names.h"
#include "pdlvm/ir/operation.h"
#include "pdlvm/support/result.h"

namespace pdlvm {

/// Finds the misspelt names among those that the options call legal or illegal. A rule for such a
/// name would apply to nothing, and the conversion would succeed without having done its work.
class ConversionNames {
 public:
  void addPatterns(const bytecode::Program& program);
  void addOperation(std::string_view name);
  void addInput(const ir::Operation& module);

  /// An error for a name that is neither in use nor known, but is close to one that is.
  Status check(const ConversionOptions& options, ir::Context& context) const;

 private:
  /// Operations and their dialects.
  ir::NameSet inUse_;
};

}  // namespace pdlvm
