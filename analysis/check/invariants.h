#pragma once

#include "pdlvm/analysis/check/sketch.h"
#include "pdlvm/ir/context.h"

/// What holds of all valid IR, though no pattern says it.

namespace pdlvm::check {

/// Null if the name of `op` is not known, or has no definition.
const ir::OpDefinition* definitionOf(const Sketch& sketch, ir::Context& context, Term op);

/// Null if there is no `definition`, or it has no such attribute.
const ir::AttributeDefinition* findAttribute(const ir::OpDefinition* definition,
                                             ir::Attribute name);

/// Names `op`, and adds what its definition says of its lists, attributes and types.
void setName(Sketch& sketch, ir::Context& context, Term op, ir::Attribute name);

/// Ties each result to the operation that defines it, and so merges operations that share one.
void linkResults(Sketch& sketch);

enum class Compatible : uint8_t { kOnlyScalars, kAll };

/// Makes types equal that a definition asks only to be compatible. For a type that is known to have
/// no shape, that follows; for the others it is a choice.
void unifyCompatibleTypes(Sketch& sketch, ir::Context& context, Compatible which);

/// How many of the groups hold exactly one item.
template <class Group>
uint32_t countSingles(const std::vector<Group>& groups) {
  uint32_t count = 0;
  for (const Group& group : groups) count += group.arity == ir::Arity::kSingle ? 1 : 0;
  return count;
}

}  // namespace pdlvm::check
