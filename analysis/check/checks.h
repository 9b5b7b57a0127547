#pragma once

#include <span>
#include <vector>

#include "pdlvm/analysis/check/rule_facts.h"
#include "pdlvm/analysis/check/sandbox.h"
#include "pdlvm/analysis/check/sketch.h"
#include "pdlvm/analysis/check/warning.h"

/// The checks, a file each. Each appends its warnings.

namespace pdlvm::check {

/// A rule that may match something.
struct LiveRule {
  const Rule* rule = nullptr;
  /// One for each order of its commutative operations that is tried and can match.
  std::vector<Sketch> sketches;
};

/// Warns of the rules that never match, and returns the others.
std::vector<LiveRule> findLiveRules(std::span<const Rule> rules, const rule::Questions& questions,
                                    const Poll& poll, std::vector<Warning>& warnings);

/// Finds the rules that are shadowed and, if there is a sandbox, those that overlap at equal
/// benefit.
void checkRivals(std::span<const LiveRule> rules, const rule::Questions& questions,
                 Sandbox* sandbox, const Poll& poll, std::vector<Warning>& warnings);

/// Finds the rules that feed themselves or each other. `live` points into `set`.
/// `isRecursive` says of each rule whether its author has allowed for that.
void checkTermination(const rule::RuleSet& set, std::span<const LiveRule> live,
                      const std::vector<bool>& isRecursive, Sandbox& sandbox, const Poll& poll,
                      std::vector<Warning>& warnings);

/// Finds the rewrites that lose a body, or give an operation one that means something else.
void checkRegions(const rule::RuleSet& set, std::vector<Warning>& warnings);

/// Finds the operations that are always created without a part that their definition requires.
void checkCreations(const rule::RuleSet& set, std::vector<Warning>& warnings);

/// Finds the attributes that an operation's definition lacks. TableGen files define `included`.
void checkAttributeNames(const rule::RuleSet& set, std::span<const ir::OperationName> included,
                         std::vector<Warning>& warnings);

}  // namespace pdlvm::check
