#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "pdlvm/analysis/check/sketch.h"
#include "pdlvm/ir/operation.h"

namespace pdlvm::check {

/// How many examples of a sketch are worth trying, where one is invalid or fails a constraint.
inline constexpr uint32_t kNumAttempts = 16;

/// Valid IR that was made from a sketch.
struct Example {
  struct Eraser {
    void operator()(ir::Operation* op) const { op->erase(); }
  };

  /// The one function of the module.
  std::string text() const;

  std::unique_ptr<ir::Operation, Eraser> module;
  ir::Operation* root = nullptr;
};

/// Makes the values that the standard library's `ConstantValue` is asked about into constants.
void supplyConstants(Sketch& sketch, ir::Context& context);

/// A guess: it is verified, but only running a pattern tells whether that matches it. Nothing if it
/// came out invalid, though another `attempt` may not.
std::optional<Example> makeExample(Sketch sketch, ir::Context& context, uint32_t attempt);

}  // namespace pdlvm::check
