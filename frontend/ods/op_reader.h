#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/frontend/ods/predicates.h"
#include "pdlvm/frontend/ods/record.h"
#include "pdlvm/ir/definition/op_definition.h"

namespace pdlvm::ods {

/// Turns the `Op` records of one file into definitions. What needs C++ is left out in the way that
/// Of an operation's argument or result. It looks through `Arg<...>` and `Res<...>`.
const Record& getConstraint(const Value& argument);

/// With the members of trait lists, and the bases of interfaces.
std::vector<const Record*> getTraits(const Record& op);

/// is safe: the op is verified less, is not erased when unused, or has no custom syntax.
class OpReader {
 public:
  OpReader(ir::Context& context, const RecordSet& records, Predicates& predicates);

  Result<ir::OpDefinition> read(const Record& op);

 private:
  Status readArgument(const Value& argument, ir::OpDefinition& definition);
  ir::ValueGroup readGroup(const std::string& name, const Record& constraint);
  void readTrait(const Record& op, const Record& trait, ir::OpDefinition& definition) const;
  /// The name of the op that `user` calls `cppClass`. Empty if the file has no such op.
  std::string findOp(const Record& user, std::string_view cppClass) const;

  ir::Context& context_;
  Predicates& predicates_;
  /// By the name of the C++ class, without its namespace.
  std::multimap<std::string, const Record*, std::less<>> ops_;
};

}  // namespace pdlvm::ods
