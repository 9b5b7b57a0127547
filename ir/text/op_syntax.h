#pragma once

#include <string>

#include "pdlvm/ir/definition/op_definition.h"

namespace pdlvm::ir {

class OpParser;
class OpPrinter;
class Operation;
struct ParsedOp;

/// The custom syntax of an operation: what follows its name, up to its optional location.
class OpSyntax {
 public:
  OpSyntax() = default;
  OpSyntax(const OpSyntax&) = delete;
  OpSyntax& operator=(const OpSyntax&) = delete;
  virtual ~OpSyntax() = default;

  /// Fills `op`. Errors leave through `OpParser::fail`, which does not return.
  virtual void parse(OpParser& parser, ParsedOp& op) const = 0;

  /// Whether `print` can say all that there is to `op`. If not, `op` prints in generic form.
  virtual bool canPrint(const Operation& /*op*/) const { return true; }

  /// Starts right after the name, so it usually writes a space first. Of other operations, and of
  /// an operand apart from its type, it must read nothing: its text may be reused.
  virtual void print(OpPrinter& printer, const Operation& op) const = 0;

  /// What to call the only group of results, without the `%`; empty to give it a number. `op` may
  /// be one that `canPrint` refuses. Several groups go by their names in the definition.
  virtual std::string getResultName(const Operation& /*op*/) const { return {}; }
};

/// `definition` may be null.
inline bool hasSyntax(const OpDefinition* definition, bool usesSyntaxOfPatterns) {
  return definition != nullptr && definition->syntax != nullptr &&
         (usesSyntaxOfPatterns || definition->origin != Origin::kPatterns);
}

}  // namespace pdlvm::ir
