#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/frontend/matcher/questions.h"
#include "pdlvm/ir/operation.h"
#include "pdlvm/support/result.h"

namespace pdlvm::check {

/// A pattern, with what the checks need to know of it.
struct Rule {
  /// Its `pdl.pattern`.
  ir::Operation* pattern = nullptr;
  /// Its place in the source, which is also its id once linked.
  uint32_t index = 0;
  uint64_t benefit = 0;
  /// The number of operations that it matches.
  size_t size = 0;
  /// Null if the root may have any name.
  ir::Attribute root;
  std::vector<matcher::Test> tests;
  uint32_t numCommutative = 0;
  /// It has a range that is not the last of its list, or picks a later group of results. Either
  /// suggests that its unknown operations have segment sizes.
  bool expectsSegments = false;
  /// Its rewrite calls a hook. If that fails, the next pattern gets its turn.
  bool mayDecline = false;
  /// It takes a result from a hook, and so may count its way to an end.
  bool computes = false;

  /// Its name in quotes, or `ifUnnamed`.
  std::string describe(std::string_view ifUnnamed = "this pattern") const;
  SourcePosition position() const { return pattern->getPosition(); }
};

Result<Rule> readRule(ir::Operation& pattern, uint32_t index, matcher::Questions& questions);

/// Whether a driver tries `a` before `b`.
bool goesBefore(const Rule& a, const Rule& b);

/// The name that a `pdl.operation` gives. Null if it gives none.
ir::OperationName nameGivenBy(const ir::Operation& op);

/// Whether the `pdl.operation` is given to a hook of the user's, or to one of the library's
/// `hooks`.
bool reachesHook(const ir::Operation& op, std::initializer_list<std::string_view> hooks);

/// Whether it is an operation such as `linalg.add`, whose body spells out what its name says. MLIR
/// does not verify that, and lowers the operation by its body.
bool isNamedLinalgOp(ir::OperationName name);

}  // namespace pdlvm::check
