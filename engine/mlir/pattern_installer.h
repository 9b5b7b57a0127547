#pragma once

#include <llvm/ADT/MapVector.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "pdlvm/engine/mlir/driver_patterns.h"
#include "pdlvm/engine/mlir/patterns.h"

namespace pdlvm::driver_patterns {

/// Puts a program into a pattern set so that, at equal benefit, C++ patterns go first whenever they
/// are added, and bytecode patterns keep their own order.
///
/// Among equals, a conversion takes the last added first, so Singles go to the front of the set, in
/// reverse. The other drivers take the first added, so a Bundle claims one less than its lowest
/// benefit and goes to the front: after C++ patterns of its benefit, and before those of the next.
class Installer {
 public:
  Installer(mlir::RewritePatternSet& set, std::shared_ptr<LinkedProgram> program,
            const MlirPatternOptions& options)
      : set_(set), program_(std::move(program)), options_(options) {}

  void install() {
    std::vector<const vm::LinkedPattern*> patterns(program_->patterns().begin(),
                                                   program_->patterns().end());
    std::ranges::stable_sort(patterns, {}, &vm::LinkedPattern::priority);
    llvm::MapVector<vm::Word, std::vector<const vm::LinkedPattern*>> byRoot;
    for (const vm::LinkedPattern* pattern : patterns) byRoot[pattern->root].push_back(pattern);

    findRivals(patterns);
    const bool forConversion = options_.forConversion || options_.typeConverter != nullptr;
    for (const auto& [root, members] : byRoot) {
      const bool hasSingles = forConversion || members.size() <= kMaxSinglesByDefault;
      if (root == 0) {
        addRoot(ProgramPattern::AnyRoot(), members, hasSingles);
      } else {
        addRoot(nameOf(root), members, hasSingles);
      }
    }

    Patterns& all = set_.getNativePatterns();
    insert(std::ranges::find_if_not(all, leads), leadingBundles_);
    std::ranges::reverse(singles_);
    insert(all.begin(), singles_);
    insert(all.end(), trailingBundles_);
  }

 private:
  using Patterns = std::vector<std::unique_ptr<mlir::RewritePattern>>;
  using Names = std::vector<llvm::StringRef>;

  /// Each Single costs the other drivers a call for every operation.
  static constexpr size_t kMaxSinglesByDefault = 4;
  static constexpr size_t kMaxBundlesByDefault = 8;

  static constexpr llvm::StringLiteral kTrailingLabel = "pdlvm.trailing";

  /// Whether an earlier program put it at the front.
  static bool leads(const std::unique_ptr<mlir::RewritePattern>& pattern) {
    return llvm::is_contained(pattern->getDebugLabels(), kLabel) &&
           !llvm::is_contained(pattern->getDebugLabels(), kTrailingLabel);
  }

  static llvm::StringRef nameOf(vm::Word name) {
    return vm::fromWord<mlir::OperationName>(name).getStringRef();
  }

  static Names generatedBy(Members members) {
    std::set<llvm::StringRef> names;
    for (const vm::LinkedPattern* pattern : members) {
      for (const vm::Word name : pattern->generatedOps) names.insert(nameOf(name));
    }
    return {names.begin(), names.end()};
  }

  /// Notes the benefits of all that a Bundle might have to let go first.
  void findRivals(Members own) {
    for (const vm::LinkedPattern* pattern : own) {
      if (pattern->root == 0) rivals_[0].insert(levelOf(*pattern));
    }
    for (const std::unique_ptr<mlir::RewritePattern>& pattern : set_.getNativePatterns()) {
      if (pattern->getBenefit().isImpossibleToMatch()) continue;
      const std::optional<mlir::OperationName> root = pattern->getRootKind();
      std::set<int>& benefits = rivals_[root ? vm::toWord(*root) : 0];
      benefits.insert(pattern->getBenefit().getBenefit());
      if (leads(pattern)) benefits.insert(pattern->getBenefit().getBenefit() + 1);
    }
  }

  /// The levels above which a new Bundle begins. A driver calls each Bundle for every operation, so
  /// a root with many benefits has them only where another pattern is known to come between, and at
  /// the benefit that C++ patterns have by default.
  std::set<int> cutsFor(Members members) {
    std::set<int> levels = {-1};
    for (const vm::LinkedPattern* pattern : members) levels.insert(levelOf(*pattern));
    const vm::Word root = members.front()->root;
    const bool mayMerge =
        !options_.expectsMorePatterns && root != 0 && !set_.getPDLPatterns().getModule();
    if (!mayMerge || levels.size() - 1 <= kMaxBundlesByDefault) return levels;

    std::set<int> cuts = {-1, 0, 1};
    for (const vm::Word each : {root, vm::Word{0}}) {
      cuts.insert(rivals_[each].begin(), rivals_[each].end());
    }
    return cuts;
  }

  /// `members` come best first.
  template <class Root>
  void addRoot(Root root, Members members, bool hasSingles) {
    if (hasSingles) addSingles(root, members);
    const std::set<int> cuts = cutsFor(members);
    while (!members.empty()) {
      const int floor = *std::prev(cuts.lower_bound(levelOf(*members.front())));
      const auto end = std::ranges::partition_point(
          members, [&](const vm::LinkedPattern* pattern) { return levelOf(*pattern) > floor; });
      const Members peers(members.begin(), end);
      members = members.subspan(peers.size());
      const int level = levelOf(*peers.back());

      // A pattern for any root loses ties by itself, and nothing is below zero.
      const bool isLeading = level > 0 && peers.front()->root != 0;
      // Beside Singles it must not make the root seem easier to legalize than they do. Alone, it
      // must not be dropped for what only some of its members generate.
      auto bundle = std::make_unique<Bundle>(root, isLeading ? level - 1 : level,
                                             hasSingles ? generatedBy(peers) : Names(),
                                             set_.getContext(), program_, peers, !hasSingles);
      if (!isLeading) bundle->addDebugLabels(kTrailingLabel);
      (isLeading ? leadingBundles_ : trailingBundles_).push_back(std::move(bundle));
    }
  }

  template <class Root>
  void addSingles(Root root, Members members) {
    std::set<Names> marked;
    for (const vm::LinkedPattern* const& pattern : members) {
      const Names generated = generatedBy({&pattern, 1});
      if (marked.insert(generated).second) {
        singles_.push_back(
            std::make_unique<VisitMarker>(root, generated, set_.getContext(), program_));
      }
      singles_.push_back(
          std::make_unique<Single>(root, generated, set_.getContext(), program_, *pattern));
    }
  }

  void insert(Patterns::iterator place, Patterns& patterns) {
    set_.getNativePatterns().insert(place, std::make_move_iterator(patterns.begin()),
                                    std::make_move_iterator(patterns.end()));
  }

  mlir::RewritePatternSet& set_;
  std::shared_ptr<LinkedProgram> program_;
  MlirPatternOptions options_;
  /// By root, with null for any.
  std::map<vm::Word, std::set<int>> rivals_;
  Patterns singles_;
  Patterns leadingBundles_;
  Patterns trailingBundles_;
};

}  // namespace pdlvm::driver_patterns
