#pragma once

#include <string>
#include <vector>

#include "pdlvm/analysis/ide/index.h"

/// What an editor says about a symbol.

namespace pdlvm::ide {

/// One line of PDLL.
struct Signature {
  std::string label;
  /// Within the label: a function's parameters, or an operation's operands.
  std::vector<Range> parameters;
  /// An operation's.
  std::vector<Range> results;
};

Signature getSignature(const pdll::Function& function);
Signature getSignature(const ir::OpDefinition& op);

/// `name: Value`, or with `isType`, `name: Type`.
std::string declareGroup(const ir::ValueGroup& group, bool isType);
/// In words.
std::string describeAttribute(const ir::AttributeDefinition& attribute);

/// Whether the checker has got as far as to give it.
inline bool isKnown(const pdll::Type& type) { return type != pdll::Type(); }

/// In Markdown: the comment above its definition, or what TableGen says of it. May be empty.
std::string getDocumentation(const Snapshot& snapshot, const Symbol& symbol);

/// In Markdown: its signature and its documentation. Empty if nothing is known.
std::string describe(const Snapshot& snapshot, const Symbol& symbol);

}  // namespace pdlvm::ide
