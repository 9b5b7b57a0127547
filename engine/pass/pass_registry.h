#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "pdlvm/engine/pass/pass.h"

namespace pdlvm {

/// The passes that a pipeline's text may name.
class PassRegistry {
 public:
  /// Each mention of the pass's argument makes a clone of it. Replaces any pass of that argument.
  void registerPass(std::unique_ptr<Pass> prototype);

  /// A new pass with its default options.
  Result<std::unique_ptr<Pass>> create(std::string_view argument) const;

 private:
  std::map<std::string, std::unique_ptr<const Pass>, std::less<>> prototypes_;
};

}  // namespace pdlvm
