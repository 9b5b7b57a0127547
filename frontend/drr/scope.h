#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "pdlvm/frontend/drr/constants.h"
#include "pdlvm/frontend/drr/output.h"
#include "pdlvm/frontend/drr/rule.h"

namespace pdlvm::drr {

/// What a name of a rule stands for.
struct Symbol {
  enum class Kind : uint8_t {
    kValue,
    /// An optional or a variadic operand.
    kValues,
    kAttribute,
    /// One that may be absent, and so cannot be passed to a hook.
    kOptionalAttribute,
    kProperty,
    kOp,
    kType,
    /// Something in C++, of any type.
    kNative,
  };

  Kind kind = Kind::kValue;
  /// An expression. It is C++ for what a hook has bound itself, and otherwise PDLL.
  std::string text;
  /// For a `kOp`, itself. Otherwise the operation that it is an argument of, if there is one.
  const Op* op = nullptr;
  const Argument* argument = nullptr;
  /// The PDLL variable of that operation.
  std::string owner;
  /// For a `kOp` or a `kNative`, the one result that is meant.
  std::optional<uint32_t> result;
  /// For a `kNative`, how many values it holds.
  int64_t numReturns = 1;
  /// For a `kProperty`, that `text` is only good for giving to a new operation.
  bool mayBeAbsent = false;
  /// It comes from C++, where it may have had a class of its own.
  bool hasLostType = false;
};

/// What all the rules of a file share.
struct File {
  /// Whether the PDLL can call this constraint by its name.
  bool imports(const ods::Record& constraint) const;

  ir::Context& context;
  ods::Predicates& predicates;
  Constants constants;
  Output& output;
  /// The files that the PDLL will not include, as positions name them.
  std::set<std::string> excludedFiles;
  /// The records that the PDLL names, and that an include must therefore supply.
  std::set<const ods::Record*> usedRecords;
};

/// One rule, while it is being written.
struct Scope {
  /// Throws a `Refusal` if the name is not bound.
  Symbol find(const Node& leaf) const;
  /// Throws a `Refusal` if it is. Does nothing if the node has no name.
  void bind(const Node& node, Symbol symbol);
  /// Writes a function for `record`. It has the record's name, or that of its class, or else
  /// `fallback`.
  std::string define(std::string_view keyword, const ods::Record& record,
                     const std::string& fallback, const std::string& rest) const;

  File& file;
  const Rule& rule;
  std::map<std::string, Symbol> symbols;
  /// The root's variable, and that of the types of each of its groups of results.
  std::string root;
  std::vector<std::string> rootTypes;
};

/// PDLL for the one value that `symbol` is. Nothing if it is several, or something else.
std::optional<std::string> findValue(const Symbol& symbol);
/// The same, or else it throws a `Refusal`.
std::string spellValue(const Symbol& symbol, const Node& node);
/// PDLL for an attribute. It fails if that is absent.
std::string spellLookUp(const Symbol& attribute);
/// PDLL for the type of a value or of an attribute. It fails if that is absent.
std::string spellTypeOf(const Symbol& symbol, const Node& node);

/// `'$name'`, for a message.
std::string describe(const Node& node);

}  // namespace pdlvm::drr
