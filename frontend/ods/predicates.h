#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "pdlvm/frontend/ods/record.h"
#include "pdlvm/ir/context.h"

namespace pdlvm::ods {

/// Turns the `Pred` records of one file into the predicates of ir/predicate/predicate.h.
class Predicates {
 public:
  static constexpr unsigned kMaxDepth = 200;
  static constexpr size_t kMaxConditionSize = size_t{1} << 17U;

  Predicates(ir::Context& context, const RecordSet& records);

  /// The condition of a `Constraint` record as a C++ expression in `$_self`. Empty if it has none,
  /// or one past those limits.
  const std::string& getCondition(const Record& constraint);

  /// The same as a predicate. Where it needs C++ it has the word `unknown`, which is not valid.
  ir::Attribute translate(const Record& constraint);
  /// The same for normalized C++.
  ir::Attribute translate(std::string_view code);

  /// The `TypeDef` or `AttrDef` of a C++ class, if its text is known to start with its mnemonic.
  const Record* findDefinition(std::string_view cppClass) const;

 private:
  const std::string& expand(const Record& predicate, unsigned depth);
  std::string combine(const Record& predicate, unsigned depth);

  // These take normalized C++ in which `self` names the subject, and give a predicate's text.

  std::string readCondition(std::string_view code, std::string_view self, unsigned depth);
  std::optional<std::string> readCompound(std::string_view code, std::string_view self,
                                          unsigned depth);
  std::optional<std::string> readTest(std::string_view code, std::string_view self, unsigned depth);
  std::optional<std::string> readClass(std::string_view name, unsigned depth);
  /// Applies `predicate` to the part of the subject that `code` denotes.
  std::optional<std::string> readPart(std::string_view code, std::string_view self,
                                      std::string predicate) const;
  std::optional<std::string> readBuiltinClass(std::string_view name) const;

  ir::Context& context_;
  std::map<const Record*, std::string> conditions_;
  std::map<const Record*, ir::Attribute> translations_;
  /// By normalized C++ name.
  std::map<std::string, const Record*, std::less<>> definitions_;
  std::map<std::string, const Record*, std::less<>> enumClasses_;
  /// Interfaces and traits, such as `ShapedType`, that the file gives to types of its own.
  std::set<std::string, std::less<>> extendedClasses_;
};

}  // namespace pdlvm::ods
