#include "pdlvm/engine/pass/pass.h"

namespace pdlvm {

std::string Pass::printAsTextualPipeline() const {
  // Declaring options takes a pass that may be changed.
  const std::unique_ptr<Pass> copy = clone();
  PassOptions options;
  copy->declareOptions(options);
  return argument_ + options.print();
}

}  // namespace pdlvm
