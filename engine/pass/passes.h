#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>

#include "pdlvm/engine/pass/pass.h"
#include "pdlvm/engine/pass/pass_registry.h"
#include "pdlvm/engine/rewrite/pattern_set.h"

/// The passes that come with pdlvm. Each runs on any isolated operation.

namespace pdlvm {

/// Fills `patterns`, once in each generation. `names` are the values of the option `patterns`, and
/// mean what the loader likes: to the command they are files.
using PatternLoader =
    std::function<Status(std::span<const std::string> names, PatternSet& patterns)>;

/// `apply`: runs the greedy driver or the walk driver.
std::unique_ptr<Pass> createApplyPass(PatternLoader loader);

/// `cse`: replaces each effect-free operation by an equal one that dominates it, and erases unused
/// ones.
std::unique_ptr<Pass> createCsePass();

/// `dce`: erases unreachable blocks and dead operations, until there are none.
std::unique_ptr<Pass> createDcePass();

/// `reconcile-casts`: removes the unrealized conversion casts that cancel or are unused.
std::unique_ptr<Pass> createReconcileCastsPass();

/// Registers all of the above.
void registerStandardPasses(PassRegistry& registry, PatternLoader loader);

}  // namespace pdlvm
