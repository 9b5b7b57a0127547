#include "pdlvm/ir/text/op_parser.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <string>
#include <utility>

#include "pdlvm/ir/context.h"
#include "pdlvm/ir/op_builder.h"
#include "pdlvm/ir/text/metadata_parser.h"
#include "pdlvm/ir/text/op_syntax.h"

namespace pdlvm::ir {
namespace {

/// The only operation in `block` if that is a module, or else a new module around `block`.
Operation* intoModule(Block* block, OperationName moduleName, Location location) {
  Operation* first = block->getFirstOp();
  if (first != nullptr && first == block->getLastOp() && first->getName() == moduleName) {
    block->remove(first);
    block->erase();
    return first;
  }
  Operation* module =
      Operation::create({.name = moduleName, .location = location, .numRegions = 1});
  module->getRegion(0).pushBack(block);
  return module;
}

}  // namespace

OpParser::OpParser(Context& context, std::string_view text, std::string_view fileName,
                   const ParseOptions& options)
    : AttributeParser(context, text, fileName, options),
      fileId_(context.getFileId(StringAttr::get(context, fileName))),
      onProgress_(options.onProgress),
      usesSyntaxOfPatterns_(options.usesSyntaxOfPatterns),
      prefersPositions_(options.prefersPositions),
      unknownOp_(options.unknownOp),
      lastProgress_(text.data()),
      names_(context, *this, text.size()) {
  beginFile();
}

Operation* OpParser::parseFile() {
  Block* block = Block::create(getContext());
  FileMetadata unwanted;
  names_.enterRegion();
  while (!atEnd()) {
    if (peek() == '#' || peek() == '!') {
      parseAliasDefinition();
    } else if (startsWith("{-#")) {
      parseFileMetadata(*this, getMetadata() != nullptr ? *getMetadata() : unwanted);
    } else {
      parseOperation(*block);
    }
  }
  names_.finish();
  resolveDeferredLocations();
  names_.leaveRegion();
  return intoModule(block, getOperationName("builtin.module"),
                    Location::inFile(getContext(), fileId_, 0, 0));
}

Location OpParser::getEncodedLocation(SourceLoc at) {
  const auto [line, column] = getLineAndColumn(at);
  return Location::inFile(getContext(), fileId_, line, column);
}

// Operations.

OpParser::Frame& OpParser::beginOperation() {
  while (frames_.size() <= regionDepth_) frames_.push_back(std::make_unique<Frame>());
  Frame& frame = *frames_[regionDepth_];
  frame.resultNames.clear();
  frame.operands.clear();
  ParsedOp& op = frame.op;
  op.numNamedResults = 0;
  op.operands.clear();
  op.types.clear();
  op.attributes.clear();
  op.properties = {};
  op.successors.clear();
  op.impliedBody.reset();
  if (!op.regions.empty()) op.regions.clear();
  return frame;
}

void OpParser::parseOperation(Block& block) {
  constexpr ptrdiff_t kProgressStep = ptrdiff_t{1} << 18U;
  if (getCurrentLocation() - lastProgress_ > kProgressStep && onProgress_) [[unlikely]] {
    lastProgress_ = getCurrentLocation();
    onProgress_();
  }
  const std::optional<LineCache::Line> line = lines_.split(rest(), names_);
  if (line && repeatLine(*line, block)) return;

  const Charge before = getCharge();
  Frame& frame = beginOperation();
  if (atOperand()) parseResultNames(frame);
  frame.op.location = getEncodedLocation(getCurrentLocation());
  Operation* op = peek() == '"' ? parseGenericOperation(frame) : parseCustomOperation(frame.op);
  if (line && getTokenEnd() == line->end)
    lines_.remember(*line, *op, frame.op.impliedBody, defaultDialect_, getChargeSince(before));
  append(block, op, frame.op.impliedBody.has_value());
  if (!frame.resultNames.empty()) bindResults(frame, *op);
}

bool OpParser::repeatLine(const LineCache::Line& line, Block& block) {
  const LineCache::Entry* entry = lines_.find(defaultDialect_);
  if (entry == nullptr || line.result.empty() != !entry->result) return false;
  chargeAgain(entry->charge);
  Operation* op = lines_.create(*entry, getEncodedLocation(line.start));
  finishLine(line.end);
  append(block, op, entry->body.has_value());
  if (!line.result.empty()) names_.defineValues(line.result, op->getResult(0), 1);
  return true;
}

void OpParser::append(Block& block, Operation* op, bool hasImpliedBody) {
  block.pushBack(op);
  if (peek() != 'l') return;
  const TrailingLocation location = parseOptionalLocation();
  setLocation(op, {}, location);
  if (!hasImpliedBody) return;
  const Block& body = *op->getRegion(0).getFirstBlock();
  for (const Value argument : body.getArguments()) setLocation(nullptr, argument, location);
  for (Operation& inner : body.getOps()) setLocation(&inner, {}, location);
}

void OpParser::parseResultNames(Frame& frame) {
  parseCommaSeparatedList([&] {
    if (!atOperand()) failExpected("valid ssa identifier");
    ResultName result = {parseSuffixName(), 1};
    if (consumeIf(':')) {
      const SourceLoc at = getCurrentLocation();
      if (!isDigit(peek())) failExpected("integer number of results");
      const uint64_t count = parseUnsigned();
      if (count == 0) fail(at, "expected named operation to have at least 1 result");
      if (count > std::numeric_limits<uint32_t>::max()) fail(at, "too many results");
      result.count = static_cast<uint32_t>(count);
    }
    frame.resultNames.push_back(result);
    frame.op.numNamedResults += result.count;
  });
  expect('=', "after SSA name");
}

void OpParser::bindResults(const Frame& frame, const Operation& op) {
  if (frame.op.numNamedResults != op.getNumResults()) {
    const SourceLoc at = frame.resultNames.front().name.data() - 1;
    if (op.getNumResults() == 0) fail(at, "cannot name an operation with no results");
    fail(at, fmt::format("operation defines {} results but was provided {} to bind",
                         op.getNumResults(), frame.op.numNamedResults));
  }
  uint32_t index = 0;
  for (const auto& [name, count] : frame.resultNames) {
    names_.defineValues(name, op.getResult(index), count);
    index += count;
  }
}

OperationName OpParser::getOperationName(std::string_view name) {
  if (const auto found = plainNames_.find(name); found != plainNames_.end()) {
    return found->second;
  }
  const OperationName interned = getContext().getOperationName(name);
  plainNames_.emplace(interned.str(), interned);
  return interned;
}

OperationName OpParser::parseGenericName() {
  // A known name with no escapes in it need not be checked again.
  const std::string_view ahead = rest().substr(1);
  const size_t length = ahead.find('"');
  if (length != std::string_view::npos) {
    const auto found = plainNames_.find(ahead.substr(0, length));
    if (found != plainNames_.end()) {
      advanceTo(ahead.data() + length + 1);
      return found->second;
    }
  }
  const SourceLoc at = getCurrentLocation();
  const std::string_view spelling = parseString();
  if (spelling.empty()) fail(at, "empty operation name is invalid");
  if (spelling.find('\0') != std::string_view::npos) {
    fail(at, "null character not allowed in operation name");
  }
  const bool hadEscapes = spelling.data() != ahead.data();
  return hadEscapes ? getContext().getOperationName(spelling) : getOperationName(spelling);
}

Operation* OpParser::parseGenericOperation(Frame& frame) {
  ParsedOp& op = frame.op;
  op.name = parseGenericName();
  expect('(', "to start operand list");
  parseOperandList(frame.operands);
  expect(')', "to end operand list");

  if (peek() == '[') {
    if (!op.name.mightHaveTrait(Trait::kTerminator) && !op.name.isAssumed())
      fail("successors in non-terminator");
    expect('[');
    parseCommaSeparatedList([&] { op.successors.push_back(parseSuccessor()); });
    expect(']');
  }
  if (consumeIf('<')) {
    op.properties = peek() == '{' ? parseDictionary() : parseAttribute();
    expect('>', "to close properties");
  }
  if (consumeIf('(')) {
    parseCommaSeparatedList([&] { parseRegion(op.addRegion()); });
    expect(')', "to end region list");
  }
  const DictionaryAttr attributes = peek() == '{' ? parseDictionary() : DictionaryAttr();

  expect(':', "followed by operation type");
  const SourceLoc typeAt = getCurrentLocation();
  const FunctionType type = parseSignature();
  const size_t numOperands = frame.operands.size();
  if (type.getInputs().size() != numOperands) {
    fail(typeAt, fmt::format("expected {} operand type{} but had {}", numOperands,
                             numOperands == 1 ? "" : "s", type.getInputs().size()));
  }
  resolveOperands(frame.operands, type.getInputs(), typeAt, op.operands);
  return finishOperation(op, type.getResults(), attributes);
}

OperationName OpParser::findCustomName(std::string_view spelling, SourceLoc at) {
  OperationName name;
  if (spelling.find('.') != std::string_view::npos) {
    name = getOperationName(spelling);
  } else {
    if (!defaultDialect_.empty()) {
      name = getOperationName(fmt::format("{}.{}", defaultDialect_, spelling));
    }
    if (!name || name.getDefinition() == nullptr)
      name = getOperationName(fmt::format("builtin.{}", spelling));
  }
  if (hasSyntax(name.getDefinition(), usesSyntaxOfPatterns_)) return name;
  // A stray character may have cut the name short, which no other tool could mend.
  if (unknownOp_ != nullptr && describeNextIfStray().empty()) *unknownOp_ = spelling;
  if (name.getDefinition() != nullptr && !name.isAssumed()) {
    fail(at,
         fmt::format("pdlvm has no custom syntax for '{}'; write it in generic form", spelling));
  }
  fail(at, fmt::format("custom op '{}' is unknown; write it in generic form", spelling));
}

Operation* OpParser::parseCustomOperation(ParsedOp& op) {
  const SourceLoc at = getCurrentLocation();
  const std::string_view spelling = parseOptionalKeyword();
  if (spelling.empty()) fail("expected operation name in quotes");
  op.name = findCustomName(spelling, at);

  const OpDefinition& definition = *op.name.getDefinition();
  const std::string_view outerDialect = std::exchange(defaultDialect_, definition.defaultDialect);
  definition.syntax->parse(*this, op);
  defaultDialect_ = outerDialect;

  if (op.attributes.empty()) return finishOperation(op, op.types, {});
  const DictionaryAttr attributes = DictionaryAttr::get(getContext(), op.attributes);
  if (attributes.getValue().size() != op.attributes.size()) {
    const auto nameOf = [](const NamedAttribute& entry) { return entry.name.getValue(); };
    std::ranges::sort(op.attributes, {}, nameOf);
    fail(at, fmt::format("attribute '{}' occurs more than once in the attribute list",
                         nameOf(*std::ranges::adjacent_find(op.attributes, {}, nameOf))));
  }
  return finishOperation(op, op.types, attributes);
}

Operation* OpParser::finishOperation(ParsedOp& op, std::span<const Type> types,
                                     DictionaryAttr attributes) {
  OperationState state = {
      .name = op.name,
      .location = op.location,
      .operands = op.operands,
      .types = types,
      .properties = op.properties,
      .attributes = attributes.getValue().empty() ? DictionaryAttr() : attributes,
      .successors = op.successors,
      .numRegions = op.regions.empty() ? 0 : static_cast<uint32_t>(op.regions.size()),
  };
  applyDefinitionToParsed(state);
  Operation* created = Operation::create(state);
  for (uint32_t i = 0; i < state.numRegions; ++i) created->getRegion(i).takeBlocks(op.regions[i]);
  return created;
}

// Operands and successors.

UnresolvedOperand OpParser::parseOperand() {
  if (!atOperand()) failExpected("SSA operand");
  UnresolvedOperand operand = {parseSuffixName()};
  // Anything else after a `#` is an attribute, or the definition of an alias.
  if (peek() == '#' && isDigit(charAt(getCurrentLocation() + 1))) {
    const std::string_view digits = parseSuffixName();
    const SourceLoc end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, operand.number).ec != std::errc()) {
      fail(digits.data(), "invalid SSA value result number");
    }
  }
  return operand;
}

void OpParser::parseOperandList(std::vector<UnresolvedOperand>& operands) {
  if (atOperand()) parseCommaSeparatedList([&] { operands.push_back(parseOperand()); });
}

void OpParser::resolveOperands(std::span<const UnresolvedOperand> operands, Type type,
                               std::vector<Value>& values) {
  for (const UnresolvedOperand& operand : operands) values.push_back(resolveOperand(operand, type));
}

void OpParser::resolveOperands(std::span<const UnresolvedOperand> operands,
                               std::span<const Type> types, SourceLoc at,
                               std::vector<Value>& values) {
  if (operands.size() != types.size()) {
    fail(at, fmt::format("number of operands and types do not match: got {} operands and {} types",
                         operands.size(), types.size()));
  }
  for (size_t i = 0; i < operands.size(); ++i) {
    values.push_back(resolveOperand(operands[i], types[i]));
  }
}

Block* OpParser::parseSuccessor() {
  if (!atSuccessor()) failExpected("block name");
  return names_.useBlock(parseSuffixName());
}

}  // namespace pdlvm::ir
