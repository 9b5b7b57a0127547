#pragma once

#include <vector>

#include "pdlvm/ir/format/attribute_syntax.h"
#include "pdlvm/ir/format/format.h"

namespace pdlvm::ir::format {

/// An operation that agrees with its definition, as the elements of its format see it. The check
/// for loss and the printer both decide from here, so they cannot disagree.
class OpView {
 public:
  OpView(const Format& format, const Operation& op)
      : format_(format), op_(op), definition_(*op.getName().getDefinition()) {}

  /// `part` is not an attribute.
  Extent getExtent(Part part) const;
  Attribute getAttribute(const Element& variable) const;
  AttributeSyntax getSyntax(const Element& variable) const {
    return {definition_.attributes[variable.part.index].constraint, variable.isQualified};
  }

  /// Whether the operation has anything for `element` to spell, apart from default values.
  bool isPresent(const Element& element) const;
  /// The index of the branch of an optional group that is printed.
  size_t chooseBranch(const Element& group) const;

  /// What `attr-dict` or `prop-dict` spells, sorted by name.
  std::vector<NamedAttribute> getDictionary(const Element& element) const;
  std::vector<PrintedPart> getArguments(const Element& custom) const;

 private:
  bool isSpeltElsewhere(const NamedAttribute& property) const;

  const Format& format_;
  const Operation& op_;
  const OpDefinition& definition_;
};

}  // namespace pdlvm::ir::format
