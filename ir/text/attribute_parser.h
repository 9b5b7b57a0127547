#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/location.h"
#include "pdlvm/ir/text/name_table.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/scanner.h"
#include "pdlvm/ir/text/slot_cache.h"
#include "pdlvm/ir/text/spellings.h"
#include "pdlvm/ir/types.h"
#include "pdlvm/support/wide_int.h"

namespace pdlvm::ir {

/// Reads types, attributes and locations, and keeps the aliases that they may use.
class AttributeParser : public Scanner {
 public:
  AttributeParser(Context& context, std::string_view text, std::string_view fileName = {},
                  const ParseOptions& options = {});

  Context& getContext() const { return context_; }

  /// Whether a type comes next.
  bool atType() const;
  Type parseType();
  Type parseColonType();
  FunctionType parseFunctionType();
  /// The same or an alias of one. It is cached if it ends its line.
  FunctionType parseSignature();
  /// `type, type, ...`. This and the next two append to `types`.
  void parseTypeList(std::vector<Type>& types);
  /// One type that is not a function's, or any number of types in parentheses.
  void parseResultTypes(std::vector<Type>& types);
  /// `-> result-types`.
  bool parseOptionalArrowTypeList(std::vector<Type>& types);

  /// Whether an attribute comes next.
  bool atAttribute() const;
  /// Given a `type`, a literal takes that type, and no `: type` is read after it.
  Attribute parseAttribute(Type type = {});
  Attribute parseOptionalAttribute(Type type = {}) {
    return atAttribute() ? parseAttribute(type) : Attribute();
  }
  DictionaryAttr parseDictionary();
  /// `{name = value, ...}`. This and the next append to `attributes`.
  bool parseOptionalAttrDict(std::vector<NamedAttribute>& attributes);
  /// `attributes {name = value, ...}`.
  bool parseOptionalAttrDictWithKeyword(std::vector<NamedAttribute>& attributes);

  /// `<...>`, which stands for `#dialect.mnemonic<...>` or `!dialect.mnemonic<...>`.
  Attribute parseStrippedAttribute(std::string_view dialect, std::string_view mnemonic);
  Type parseStrippedType(std::string_view dialect, std::string_view mnemonic);

  /// `@name` or `@"name"`.
  StringAttr parseSymbolName();

  /// What goes inside `loc(...)`.
  LocationAttr parseLocation();

  /// Counts one level of nesting against `kMaxAttributeDepth` while it lives.
  class Nesting {
   public:
    explicit Nesting(AttributeParser& parser) : parser_(parser) {
      parser_.reachDepth(++parser_.depth_);
    }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --parser_.depth_; }

   private:
    AttributeParser& parser_;
  };

  /// Counts `bytes`, which are about to be stored, against the limit on expansion.
  void chargeStorage(SourceLoc at, uint64_t bytes) {
    chargeExpansion(at, bytes);
    stored_ += bytes;
  }

  /// The value of an integer literal, checked to fit `type`. Valid until the next call.
  WideInt& toInteger(const Number& number, Type type);
  /// The value of a float literal, or of a hexadecimal bit pattern.
  FloatBits toFloat(const Number& number, FloatType type);

 protected:
  /// A file is worth the set-up of a cache, and may expand further than one constant.
  void beginFile() {
    isCaching_ = true;
    isFile_ = true;
  }
  FileMetadata* getMetadata() const { return metadata_; }
  Charge getCharge() const { return {expansion_, stored_}; }
  Charge getChargeSince(const Charge& before) const {
    return {expansion_ - before.expansion, stored_ - before.stored};
  }
  void chargeAgain(const Charge& charge) {
    if (depth_ + charge.depth > deepest_) reachDepth(depth_ + charge.depth);
    if (charge.expansion == 0) return;
    chargeExpansion(getCurrentLocation(), charge.expansion);
    stored_ += charge.stored;
  }

  /// `#name = attribute` or `!name = type`.
  void parseAliasDefinition();
  /// A dialect's type or attribute whose body uses an alias, without any `: type` after it.
  struct AliasUser {
    std::string_view spelling;
    Handle symbol;
  };
  /// From now on, appends each one that is read to `users`.
  void recordAliasUsers(std::vector<AliasUser>& users) {
    aliasUsers_ = &users;
    isCaching_ = false;
  }
  /// What `name`, with its sigil, stands for; null if it is not defined.
  Handle findAlias(std::string_view name) { return aliases_[aliases_.idOf(name)].value; }

 private:
  struct Alias {
    /// Null until it is defined.
    Handle value;
    /// The length and the depth of its text, with all aliases in it written out.
    uint64_t size = 0;
    uint32_t depth = 0;
  };

  /// The body of a dialect's type or attribute, in two forms.
  struct Body {
    /// With the aliases in it that are worth keeping.
    FileMetadata::Spelling written;
    /// With none but those of large symbols. Nothing if that is the same.
    std::optional<FileMetadata::Spelling> expanded;
  };

  void reachDepth(uint32_t depth);
  void chargeExpansion(SourceLoc at, uint64_t bytes);

  /// Calls `parse` unless `spelling`, a guess at what it would read, has been read before.
  template <class Parse>
  Handle parseCached(std::string_view spelling, Parse parse);

  // In type_parser.cc.
  /// `name` or `name<...>`, with any sigil.
  std::string_view guessSpelling() const;
  Type parseNonFunctionType();
  Type parseKeywordType();
  Type parseIntegerType();
  Type parseComplexType();
  Type parseTupleType();
  Type parseVectorType();
  Type parseTensorType();
  Type parseMemRefType();
  Type parseElementType(bool (*isValid)(Type), std::string_view message);
  /// `4x?x` or `*x`. Returns whether there is a rank.
  bool parseShape(std::vector<int64_t>& shape);
  int64_t parseDimensionSize();
  void expectDimensionSeparator();

  // In attribute_parser.cc.
  Attribute parseKeywordAttribute(Type type);
  Attribute parseNumberAttribute(Type type);
  Attribute parseStringAttribute(Type type);
  Attribute parseArray();
  DictionaryAttr parseDictionaryEntries();
  Attribute parseSymbolRef();
  Attribute parseDistinct();
  Attribute parseStridedLayout();
  int64_t parseIntegerOrDynamic();

  // In location_parser.cc.
  LocationAttr parseNameOrFileLocation();
  LocationAttr parseFusedLocation();
  uint32_t parseLocationNumber(std::string_view what);

  // In dialect_symbol_parser.cc.
  /// Like `findAlias`, but counts the alias against the limits on depth and expansion.
  Handle useAlias(std::string_view name);
  Type parseDialectType() { return parseDialectSymbol(NodeKind::kOpaqueType, {}).cast<Type>(); }
  Attribute parseDialectAttribute(Type type);
  Handle parseDialectSymbol(NodeKind kind, Type type);
  Body readBody(std::string_view prefix, std::string_view text);
  Handle makeSymbol(NodeKind kind, std::string_view dialect, Body body, Type type);

  Context& context_;
  FileMetadata* metadata_;
  std::string_view standardInputName_;
  std::vector<AliasUser>* aliasUsers_ = nullptr;
  SlotCache<KnownSpelling> cache_;
  bool isCaching_ = false;
  bool isFile_ = false;
  NameTable<Alias> aliases_;
  std::unordered_map<uint64_t, Attribute> distinctIds_;
  /// The bytes that the text so far stands for beyond its own, and how many of them take memory.
  uint64_t expansion_ = 0;
  uint64_t stored_ = 0;
  uint32_t depth_ = 0;
  /// The greatest depth since the current alias definition began.
  uint32_t deepest_ = 0;
  WideInt integer_;
  /// Those of the function types that are being read.
  std::vector<Type> pendingTypes_;
};

template <class Parse>
Handle AttributeParser::parseCached(std::string_view spelling, Parse parse) {
  if (!isCaching_ || spelling.empty()) return parse();
  const uint64_t hash = SpellingHash()(spelling);
  if (const KnownSpelling* known = cache_.find(hash); known != nullptr && known->text == spelling) {
    chargeAgain(known->charge);
    take(spelling);
    return known->value;
  }
  const Charge before = getCharge();
  const uint32_t deepestBefore = std::exchange(deepest_, depth_);
  const Handle value = parse();
  if (getTokenEnd() == spelling.data() + spelling.size()) {
    Charge charge = getChargeSince(before);
    charge.depth = deepest_ - depth_;
    cache_.claim(hash) = {spelling, value, charge};
  }
  deepest_ = std::max(deepest_, deepestBefore);
  return value;
}

}  // namespace pdlvm::ir
