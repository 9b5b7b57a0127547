#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "pdlvm/frontend/ods/op_reader.h"

namespace pdlvm::drr {

/// One of an operation's `arguments`. DRR lists its operands and attributes in that one order.
struct Argument {
  enum class Kind : uint8_t { kOperand, kAttribute, kProperty };

  bool isOperand(ir::Arity wanted) const { return kind == Kind::kOperand && arity == wanted; }

  Kind kind = Kind::kOperand;
  std::string name;
  const ods::Record* constraint = nullptr;
  /// Its place among the definition's operands, or among its attributes.
  uint32_t index = 0;
  ir::Arity arity = ir::Arity::kSingle;
};

/// What a rule needs to know of an operation.
struct Op {
  /// Where its result types come from if a rule gives none, as `mlir-tblgen` decides it.
  enum class Typing : uint8_t { kOther, kFirstOperand, kFirstAttribute };

  bool hasOneResult() const {
    return definition.results.size() == 1 && definition.results[0].arity == ir::Arity::kSingle;
  }
  std::string mnemonic() const { return definition.name.substr(definition.name.rfind('.') + 1); }

  const ods::Record* record = nullptr;
  /// As this file has it, which a built-in definition need not be.
  ir::OpDefinition definition;
  std::string cppClass;
  std::vector<Argument> arguments;
  Typing typing = Typing::kOther;
  /// A call with its arguments alone may mean a builder of its own, and not a generated one.
  bool hasOwnBuilder = false;
};

class Operations {
 public:
  Operations(ir::Context& context, const ods::RecordSet& records, ods::Predicates& predicates)
      : reader_(context, records, predicates) {}

  /// `ods::readRecords` has accepted the record.
  const Op& get(const ods::Record& record);

 private:
  ods::OpReader reader_;
  std::map<const ods::Record*, Op> known_;
};

}  // namespace pdlvm::drr
