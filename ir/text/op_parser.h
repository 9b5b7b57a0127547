#pragma once

#include <tsl/robin_map.h>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/operation.h"
#include "pdlvm/ir/text/attribute_parser.h"
#include "pdlvm/ir/text/implied_body.h"
#include "pdlvm/ir/text/line_cache.h"
#include "pdlvm/ir/text/name_scopes.h"

namespace pdlvm::ir {

/// What a declarative format has read so far for one group or attribute. `attr-dict` is read into
/// `attribute` as a dictionary, and a quoted argument arrives there as a string.
struct ParsedPart {
  void clear() {
    operands.clear();
    types.clear();
    successors.clear();
    attribute = {};
    region = nullptr;
  }

  std::vector<UnresolvedOperand> operands;
  std::vector<Type> types;
  std::vector<Block*> successors;
  Attribute attribute;
  Region* region = nullptr;
};

/// The parts of an operation that is being read. The parser reuses it, so filling it is cheap.
struct ParsedOp {
  /// Valid until the operation is made.
  Region& addRegion() { return regions.emplace_back(); }
  void addAttribute(std::string_view attributeName, Attribute value) {
    attributes.push_back({StringAttr::get(name.getContext(), attributeName), value});
  }

  OperationName name;
  /// The position of the name.
  Location location;
  /// How many results the text gives names to.
  size_t numNamedResults = 0;

  std::vector<Value> operands;
  std::vector<Type> types;
  /// Inherent and discardable alike: the operation's definition tells them apart.
  std::vector<NamedAttribute> attributes;
  /// May stay null.
  Attribute properties;
  std::vector<Block*> successors;
  std::deque<Region> regions;
  /// Set if the text only implies its one region. All in that takes the operation's location.
  std::optional<ImpliedBody> impliedBody;
  /// Only for its memory, which serves one format after another.
  std::vector<ParsedPart> scratch;
};

/// Reads operations. An OpSyntax is written against this class and its two bases.
class OpParser : public AttributeParser {
 public:
  /// `loc(...)` after an operation or an argument, which may name an alias that is defined later.
  struct TrailingLocation {
    LocationAttr attribute;
    /// With its `#`. Set in place of `attribute`, and looked up at the end of the file.
    std::string_view alias;
  };

  /// `%name: type {attributes} loc(...)`: an argument of a region's entry block.
  struct Argument {
    UnresolvedOperand ssaName;
    Type type;
    /// Null if there are none.
    DictionaryAttr attributes;
    TrailingLocation location;
  };

  /// What may follow an argument's name, apart from a location.
  enum class ArgumentForm : uint8_t { kNameOnly, kTyped, kTypedWithAttributes };

  OpParser(Context& context, std::string_view text, std::string_view fileName,
           const ParseOptions& options);

  /// Reads all of the text, as `parseModule` describes.
  Operation* parseFile();

  Location getEncodedLocation(SourceLoc at);

  bool atOperand() const { return peek() == '%'; }
  UnresolvedOperand parseOperand();
  /// `%a, %b, ...`, which may be empty. Appends to `operands`.
  void parseOperandList(std::vector<UnresolvedOperand>& operands);

  Value resolveOperand(const UnresolvedOperand& operand, Type type) {
    return names_.useValue(operand, type);
  }
  /// Both append to `values`. The second fails at `at` unless there is a type for each operand.
  void resolveOperands(std::span<const UnresolvedOperand> operands, Type type,
                       std::vector<Value>& values);
  void resolveOperands(std::span<const UnresolvedOperand> operands, std::span<const Type> types,
                       SourceLoc at, std::vector<Value>& values);

  bool atSuccessor() const { return peek() == '^'; }
  Block* parseSuccessor();

  Argument parseArgument(ArgumentForm form);
  /// Arguments between commas, which may be none. Appends to `arguments`.
  void parseArgumentList(std::vector<Argument>& arguments, ArgumentForm form);
  TrailingLocation parseOptionalLocation();

  bool atRegion() const { return peek() == '{' && !startsWith("{-#"); }
  /// `{ ... }`. With `arguments`, whose types must be set, the entry block has no label. Without
  /// them, `{}` has no blocks.
  void parseRegion(Region& region, std::span<const Argument> arguments = {});
  bool parseOptionalRegion(Region& region, std::span<const Argument> arguments = {});

 private:
  /// `%name` or `%name:count` before the `=`.
  struct ResultName {
    std::string_view name;
    uint32_t count;
  };

  /// What one operation needs while it is read. There is one for each depth of regions.
  struct Frame {
    ParsedOp op;
    std::vector<ResultName> resultNames;
    std::vector<UnresolvedOperand> operands;
  };

  /// An operation or a block argument whose location is an alias.
  struct DeferredLocation {
    Operation* op;
    Value argument;
    std::string_view alias;
  };

  Frame& beginOperation();
  void parseOperation(Block& block);
  /// Returns false, having read nothing, if the cache does not know the line.
  bool repeatLine(const LineCache::Line& line, Block& block);
  /// With the location that may follow it.
  void append(Block& block, Operation* op, bool hasImpliedBody = false);
  /// Of `op`, or if that is null, of `argument`.
  void setLocation(Operation* op, Value argument, const TrailingLocation& location);
  void parseResultNames(Frame& frame);
  void bindResults(const Frame& frame, const Operation& op);
  Operation* parseGenericOperation(Frame& frame);
  OperationName parseGenericName();
  Operation* parseCustomOperation(ParsedOp& op);
  OperationName findCustomName(std::string_view spelling, SourceLoc at);
  /// `name` needs no escapes.
  OperationName getOperationName(std::string_view name);
  static Operation* finishOperation(ParsedOp& op, std::span<const Type> types,
                                    DictionaryAttr attributes);

  Block* parseBlockHeader(Region& region);
  void parseBlockBody(Block& block);
  void addArgument(Block& block, const Argument& argument);
  void resolveDeferredLocations();

  uint32_t fileId_;
  std::function<void()> onProgress_;
  bool usesSyntaxOfPatterns_;
  bool prefersPositions_;
  std::string* unknownOp_;
  SourceLoc lastProgress_;
  NameScopes names_;
  LineCache lines_;
  /// Names that can stand between quotes with no escapes.
  tsl::robin_map<std::string_view, OperationName, SpellingHash> plainNames_;
  std::vector<std::unique_ptr<Frame>> frames_;
  uint32_t regionDepth_ = 0;
  /// The dialect whose operations may leave out its name here.
  std::string_view defaultDialect_;
  std::vector<DeferredLocation> deferredLocations_;
};

}  // namespace pdlvm::ir
