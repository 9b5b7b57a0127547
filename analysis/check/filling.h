#pragma once

#include <cstdint>
#include <map>
#include <random>
#include <vector>

#include "pdlvm/analysis/check/sketch.h"
#include "pdlvm/ir/context.h"

namespace pdlvm::check {

/// Picks the types and attributes that a sketch leaves open. Attempt 0 picks the plainest, and each
/// later one draws its own, the same on every run.
class Filling {
 public:
  Filling(Sketch& sketch, ir::Context& context, uint32_t attempt)
      : sketch_(sketch), context_(context), isPlain_(attempt == 0), random_(attempt) {}

  /// All calls come before the first pick. `constraint` outlives this object.
  void constrainTypeOf(Term term, const ir::TypeConstraint& constraint);

  /// Of a value or an attribute.
  ir::Type typeOf(Term term);
  ir::Attribute attribute(Term term, const ir::AttributeConstraint& constraint);

 private:
  Term typeTermOf(Term term) { return sketch_.get(term, {Field::Kind::kType}); }
  std::vector<ir::Attribute> listCandidates(Term term, const ir::AttributeConstraint& constraint);
  size_t pick(size_t count) { return isPlain_ ? 0 : random_() % count; }

  Sketch& sketch_;
  ir::Context& context_;
  bool isPlain_;
  std::mt19937 random_;
  std::multimap<Term, const ir::TypeConstraint*> constraints_;
  std::map<Term, ir::Type> types_;
  std::map<Term, ir::Attribute> attributes_;
};

}  // namespace pdlvm::check
