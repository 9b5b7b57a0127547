#pragma once

#include <cstddef>
#include <vector>

namespace pdlvm::prove {

/// Is thrown where the choices so far describe no IR that the rule rewrites.
struct DeadEnd {};

/// Takes a function down each of its paths in turn, by running it again with other answers.
class Choices {
 public:
  /// One of the numbers below `count`.
  size_t choose(size_t count) {
    if (count == 0) throw DeadEnd();
    if (count == 1) return 0;
    if (depth_ == made_.size()) made_.push_back({0, count});
    return made_[depth_++].answer;
  }
  /// True first.
  bool chooseWhether() { return choose(2) == 0; }

  /// Makes the next run repeat this one.
  void rewind() { depth_ = 0; }
  /// Moves on to the next path. Returns false if there is none.
  bool advance() {
    rewind();
    while (!made_.empty() && ++made_.back().answer == made_.back().count) made_.pop_back();
    return !made_.empty();
  }

 private:
  struct Choice {
    size_t answer;
    size_t count;
  };

  std::vector<Choice> made_;
  size_t depth_ = 0;
};

}  // namespace pdlvm::prove
