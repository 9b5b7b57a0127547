// The linter runs without a build, so it reads this for the header that examples/out_of_tree
// generates with pdlvm.

inline ::pdlvm::AddedPatterns populateWithGenerated(::mlir::RewritePatternSet& patterns) {
  return ::pdlvm::addPatternsFromBytes(patterns, "");
}
