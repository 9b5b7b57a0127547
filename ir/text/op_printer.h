#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/operation.h"
#include "pdlvm/ir/text/attribute_printer.h"
#include "pdlvm/ir/text/numbering.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/ir/text/syntax_cache.h"
#include "pdlvm/support/function_ref.h"

namespace pdlvm::ir {

/// What `OpPrinter::printRegion` shows.
struct RegionStyle {
  /// False if the operation's syntax has shown them, with `printRegionArgument`.
  bool entryArguments = true;
  /// False to leave out the last operation of each block.
  bool terminators = true;
  /// Label an empty entry block, to tell it from a region with no blocks.
  bool emptyBlock = false;
};

/// Writes operations. An OpSyntax is written against this class and its base.
class OpPrinter : public AttributePrinter {
 public:
  OpPrinter(const PrintOptions& options, FunctionRef<void(std::string_view)> sink);

  /// Writes all that `print` describes.
  void printFile(const Operation& root);

  /// Writes text, a character, an integer, a type, an attribute, a value or a successor.
  template <class Item>
  OpPrinter& operator<<(const Item& item) {
    if constexpr (std::same_as<Item, Value>) {
      printOperand(item);
    } else if constexpr (std::convertible_to<Item, const Block*>) {
      printSuccessor(item);
    } else {
      write(item);
    }
    return *this;
  }

  /// The value may be an argument of one of the current operation's regions.
  void printOperand(Value value);
  /// `%a, %b, ...`, for any range of values.
  template <class Values>
  void printOperands(const Values& values) {
    interleaveComma(values, [&](Value value) { printOperand(value); });
  }
  /// `type, type, ...`, for any range of values.
  template <class Values>
  void printTypesOf(const Values& values) {
    interleaveComma(values, [&](Value value) { printType(value ? value.getType() : Type()); });
  }

  using AttributePrinter::printFunctionalType;
  /// `(operand types) -> result types`.
  void printFunctionalType(const Operation& op);

  void printSuccessor(const Block* block);

  /// `{ ... }`, with no space before it.
  void printRegion(const Region& region, RegionStyle style = {});
  /// `%name: type {attributes} loc(...)`.
  void printRegionArgument(Value argument, std::span<const NamedAttribute> attributes = {},
                           bool omitType = false);
  bool printsLocations() const { return options_.debugInfo; }
  /// ` loc(...)`, if locations are being printed.
  void printOptionalLocation(Context& context, Location location);

  /// Starts a line at the current indentation.
  void printNewline();
  void increaseIndent() { indent_ += 2; }
  void decreaseIndent() { indent_ -= 2; }

 private:
  void enterRegionsAround(const Operation& op);
  void printOperation(const Operation& op);
  /// Returns false, having written nothing, if the syntax would lose something.
  bool printCustomOperation(const Operation& op, const OpDefinition& definition);
  void repeatSyntax(const Operation& op, const SyntaxCache::Entry& known);
  void printGenericOperation(const Operation& op);
  void printResults(const Operation& op);
  void printNamedResults(const Operation& op, uint32_t number);
  void printName(Value value);
  void printUnnumberedValue(Value value);
  void printBlockHeader(const Block& block);
  void printPredecessors(const Block& block);
  std::string_view quotedName(OperationName name);
  void printAliasDefinitions(std::span<const Handle> values);
  void printResources(const FileMetadata& metadata);
  void flush();
  void flushWholePieces();

  PrintOptions options_;
  FunctionRef<void(std::string_view)> sink_;
  Numbering numbering_;
  /// The operation whose custom syntax is being written.
  const Operation* customOp_ = nullptr;
  SyntaxCache syntaxCache_;
  /// Whether that is to be told of each operand.
  bool isRecording_ = false;
  /// The dialect whose operations leave out its name here.
  std::string_view defaultDialect_ = "builtin";
  uint32_t indent_ = 0;
  /// By the id of the operation's name.
  std::vector<std::string> quotedNames_;
};

}  // namespace pdlvm::ir
