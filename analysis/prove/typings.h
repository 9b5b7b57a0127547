#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/analysis/prove/operations.h"
#include "pdlvm/ir/context.h"

namespace pdlvm::prove {

/// An operation, but for the values of its operands.
struct Outline {
  ir::OperationName name;
  std::vector<ir::Type> operands;
  std::vector<ir::Type> results;
  std::vector<ir::NamedAttribute> attributes;
};

/// The types that a proof tries, and what the verifier says of operations on them.
class Typings {
 public:
  /// Each of `elements` is tried alone, in a vector and in a tensor, and in the shape of each of
  /// `shaped`.
  Typings(ir::Context& context, std::span<const ir::Type> elements,
          std::span<const ir::Type> shaped = {});

  const std::vector<ir::Type>& types() const { return types_; }
  /// Each valid list of those for the operation's operands and then its results.
  const std::vector<std::vector<ir::Type>>& listFor(const Semantics& semantics);

  bool isValid(const Outline& outline);
  std::optional<std::vector<ir::Type>> inferResults(const Outline& outline);

 private:
  ir::Context& context_;
  std::vector<ir::Type> types_;
  std::map<const Semantics*, std::vector<std::vector<ir::Type>>> lists_;
};

}  // namespace pdlvm::prove
