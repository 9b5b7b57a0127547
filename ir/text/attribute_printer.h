#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_set>
#include <vector>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/location.h"
#include "pdlvm/ir/text/file_metadata.h"
#include "pdlvm/ir/text/text_buffer.h"
#include "pdlvm/ir/types.h"

namespace pdlvm::ir {

class Aliases;
class ShapedType;

/// Writes types, attributes and locations to a buffer.
class AttributePrinter {
 public:
  /// `metadata` may be null.
  explicit AttributePrinter(const FileMetadata* metadata = nullptr) : metadata_(metadata) {}
  AttributePrinter(const AttributePrinter&) = delete;
  AttributePrinter& operator=(const AttributePrinter&) = delete;
  virtual ~AttributePrinter() = default;

  TextBuffer& getBuffer() { return out_; }

  /// Writes each of `items`: text, characters, integers, types and attributes.
  template <class... Items>
  void write(const Items&... items) {
    (writeOne(items), ...);
  }

  /// Calls `printElement` for each element, with commas between.
  template <class Range, class PrintElement>
  void interleaveComma(const Range& range, PrintElement printElement) {
    bool isFirst = true;
    for (const auto& element : range) {
      if (!isFirst) write(", ");
      isFirst = false;
      printElement(element);
    }
  }

  void printType(Type type) { printCached(type); }
  /// `type, type, ...`.
  void printTypes(std::span<const Type> types);
  /// What follows an arrow: one type that is not a function's, or else a list in parentheses.
  void printResultTypes(std::span<const Type> types);
  /// `(inputs) -> results`.
  void printFunctionalType(std::span<const Type> inputs, std::span<const Type> results);

  void printAttribute(Attribute attribute) { printCached(attribute); }
  /// For syntax that gives the type to `parseAttribute`.
  void printAttributeWithoutType(Attribute attribute);
  /// ` {name = value, ...}`, or nothing if all of `attributes` are among `elided`.
  void printOptionalAttrDict(std::span<const NamedAttribute> attributes,
                             std::span<const std::string_view> elided = {});
  /// The same, after ` attributes`.
  void printOptionalAttrDictWithKeyword(std::span<const NamedAttribute> attributes,
                                        std::span<const std::string_view> elided = {});

  /// What goes inside `loc(...)`.
  void printLocation(LocationAttr location);

  /// Whether `symbol`, a dialect's type or attribute, is `mnemonic<...>` and nothing more.
  static bool canStrip(Handle symbol, std::string_view mnemonic);
  /// Only the `<...>` of a symbol that `canStrip` accepts.
  void printStripped(Handle symbol, std::string_view mnemonic);

  /// Whether anything has been cut short, for want of aliases.
  bool hasElided() const { return hasElided_; }

  void printString(std::string_view text);
  void printKeywordOrString(std::string_view text);
  /// `@name` or `@"name"`.
  void printSymbolName(std::string_view name);

 protected:
  /// Remember the text of each type and attribute: worth it for a file, but not for one constant.
  void enableCache() { isCaching_ = true; }
  /// From now on, whatever has an alias is printed by that.
  void setAliases(const Aliases* aliases) { aliases_ = aliases; }
  /// `#name = value`, for what has an alias.
  void printAliasDefinition(Handle value);

  static constexpr char kBareLocationSigil = '^';
  /// Without its type.
  virtual void printDialectSymbol(Handle symbol);

 private:
  /// A piece of `spellingText_`.
  struct Spelling {
    uint32_t offset = 0;
    uint32_t size = 0;
  };

  template <class Item>
  void writeOne(const Item& item) {
    if constexpr (std::derived_from<Item, Handle>) {
      printCached(item);
    } else if constexpr (std::is_array_v<Item>) {
      out_.append(std::string_view(std::data(item), std::size(item) - 1));
    } else {
      out_.append(item);
    }
  }

  void printCached(Handle handle) {
    if (handle && handle.node()->id() < spellings_.size()) {
      if (const Spelling known = spellings_[handle.node()->id()]; known.size != 0) {
        out_.append(std::string_view(&spellingText_[known.offset], known.size));
        return;
      }
    }
    printAndRemember(handle);
  }
  [[gnu::noinline]] void printAndRemember(Handle handle);

  // In type_printer.cc.
  void spellType(Type type);
  void spellShapedType(ShapedType type);

  // In attribute_printer.cc.
  void spellAttribute(Attribute attribute);
  /// Leaves out `: i64` and `: f64` where they are implied.
  void printAttributeBriefly(Attribute attribute);
  /// Returns whether the literal alone implies its type.
  bool printNumber(Attribute number);
  void printNamedAttribute(const NamedAttribute& attribute);
  void printAttrDict(std::string_view opening, std::span<const NamedAttribute> attributes,
                     std::span<const std::string_view> elided);
  void spellLocation(LocationAttr location);
  void spell(Handle handle);
  /// Returns false if `handle` has none.
  bool printAlias(Handle handle);

  // In symbol_printer.cc.
  void printBody(std::string_view text, std::span<const Handle> parts);
  void printPart(Handle part, char sigil);

  TextBuffer out_;
  const FileMetadata* metadata_;
  const Aliases* aliases_ = nullptr;
  bool isCaching_ = false;
  bool hasElided_ = false;
  /// Of the outermost symbol that is being written: how deep in its parts, those written so far,
  /// and the bytes spent on writing them again.
  uint32_t partDepth_ = 0;
  std::unordered_set<Handle, HandleHash> writtenParts_;
  uint64_t repeatedBytes_ = 0;
  /// By node id.
  std::vector<Spelling> spellings_;
  std::string spellingText_;
};

}  // namespace pdlvm::ir
