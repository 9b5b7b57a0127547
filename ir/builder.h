#pragma once

#include "ir/context.h"

namespace pdlvm::ir {

/// Makes locations, types, attributes and affine maps.
class Builder {
 public:
  explicit Builder(Context& context) : context_(&context) {}

  Context& getContext() const { return *context_; }

 private:
  Context* context_;
};

}  // namespace pdlvm::ir
