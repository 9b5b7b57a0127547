#include "pdlvm/ir/text/op_printer.h"

#include <algorithm>
#include <cstring>
#include <optional>
#include <utility>

#include "pdlvm/ir/text/aliases.h"
#include "pdlvm/ir/text/op_syntax.h"

namespace pdlvm::ir {
namespace {

/// Small enough to stay in the cache. A file takes whole pages twice as fast as other pieces.
constexpr size_t kPieceSize = size_t{32} << 10U;

bool isEntryArgument(Value value) {
  return value.isBlockArgument() && value.getParentBlock()->isEntryBlock();
}

}  // namespace

OpPrinter::OpPrinter(const PrintOptions& options, FunctionRef<void(std::string_view)> sink)
    : AttributePrinter(options.metadata),
      options_(options),
      sink_(sink),
      numbering_(!options.generic) {
  enableCache();
}

void OpPrinter::printFile(const Operation& root) {
  const Aliases aliases(root, options_);
  setAliases(&aliases);
  printAliasDefinitions(aliases.getLeading());
  enterRegionsAround(root);
  printOperation(root);
  write('\n');
  printAliasDefinitions(aliases.getTrailing());
  setAliases(nullptr);
  if (options_.metadata != nullptr) printResources(*options_.metadata);
  flush();
}

void OpPrinter::printAliasDefinitions(std::span<const Handle> values) {
  for (const Handle value : values) {
    printAliasDefinition(value);
    write('\n');
    if (getBuffer().size() >= kPieceSize) flushWholePieces();
  }
}

void OpPrinter::flush() {
  sink_(getBuffer().view());
  getBuffer().clear();
}

void OpPrinter::flushWholePieces() {
  const size_t size = getBuffer().size() / kPieceSize * kPieceSize;
  sink_(getBuffer().view().substr(0, size));
  getBuffer().dropFront(size);
}

/// Gives a nested operation the names that it has in the nearest isolated operation around it.
void OpPrinter::enterRegionsAround(const Operation& op) {
  std::vector<const Region*> regions;
  const Operation* outer = &op;
  if (op.getNumResults() + op.getNumOperands() + op.getNumSuccessors() != 0 ||
      !op.hasTrait(Trait::kIsolatedFromAbove)) {
    do {
      if (outer->getParentRegion() == nullptr) break;
      regions.push_back(outer->getParentRegion());
      outer = outer->getParentOp();
    } while (outer != nullptr && !outer->hasTrait(Trait::kIsolatedFromAbove));
  }
  if (outer != nullptr) numbering_.enter(*outer);
  for (size_t i = regions.size(); i-- > 0;) numbering_.enter(*regions[i]);
}

void OpPrinter::printNewline() {
  char* line = getBuffer().extend(1 + indent_);
  line[0] = '\n';
  std::memset(line + 1, ' ', indent_);
}

// Operations.

void OpPrinter::printOperation(const Operation& op) {
  if (op.getNumResults() != 0) printResults(op);
  const OpDefinition* definition = options_.generic ? nullptr : op.getName().getDefinition();
  if (!hasSyntax(definition, options_.usesSyntaxOfPatterns) ||
      !printCustomOperation(op, *definition)) {
    printGenericOperation(op);
  }
  printOptionalLocation(op.getContext(), op.getLoc());
}

[[gnu::flatten]] void OpPrinter::printResults(const Operation& op) {
  const uint32_t number = numbering_.numberOf(op.getResult(0)).value_or(0);
  if (Numbering::isName(number)) {
    printNamedResults(op, number);
  } else {
    write('%');
    getBuffer().appendOrdinal(number);
    if (op.getNumResults() > 1) write(':', op.getNumResults());
  }
  write(" = ");
}

[[gnu::noinline]] void OpPrinter::printNamedResults(const Operation& op, uint32_t number) {
  for (uint32_t i = 0; i < op.getNumResults();) {
    const ResultNames::Name& name = numbering_.getName(number, i);
    if (i != 0) write(", ");
    write('%', name.text);
    if (name.groupSize > 1) write(':', name.groupSize);
    i += name.groupSize;
  }
}

bool OpPrinter::printCustomOperation(const Operation& op, const OpDefinition& definition) {
  const bool isCacheable = syntaxCache_.select(op);
  const SyntaxCache::Entry* known = isCacheable ? syntaxCache_.find() : nullptr;
  if (known == nullptr && !definition.syntax->canPrint(op)) return false;

  const std::string_view name = op.getName().str();
  const size_t dot = defaultDialect_.size();
  const bool isInDefault = name.starts_with(defaultDialect_) && name.rfind('.') == dot;
  write(isInDefault ? name.substr(dot + 1) : name);
  if (known != nullptr) {
    repeatSyntax(op, *known);
    return true;
  }

  const std::string_view outerDialect = std::exchange(defaultDialect_, definition.defaultDialect);
  const Operation* outerOp = std::exchange(customOp_, &op);
  isRecording_ = isCacheable;
  if (isCacheable) syntaxCache_.begin(getBuffer().size());
  definition.syntax->print(*this, op);
  if (isCacheable) syntaxCache_.remember(getBuffer().view());
  isRecording_ = false;
  customOp_ = outerOp;
  defaultDialect_ = outerDialect;
  return true;
}

void OpPrinter::repeatSyntax(const Operation& op, const SyntaxCache::Entry& known) {
  const std::string_view text = known.text;
  size_t done = 0;
  for (const auto& [offset, operand] : known.gaps) {
    write(text.substr(done, offset - done));
    printName(op.getOperand(operand));
    done = offset;
  }
  write(text.substr(done));
}

std::string_view OpPrinter::quotedName(OperationName name) {
  if (name.id() >= quotedNames_.size()) quotedNames_.resize(name.id() + 1);
  std::string& quoted = quotedNames_[name.id()];
  if (quoted.empty()) {
    AttributePrinter printer;
    printer.printString(name.str());
    quoted = printer.getBuffer().view();
  }
  return quoted;
}

void OpPrinter::printGenericOperation(const Operation& op) {
  write(quotedName(op.getName()), '(');
  interleaveComma(op.getOperands(), [&](Value operand) { printName(operand); });
  write(')');
  if (op.getNumSuccessors() != 0) {
    write('[');
    interleaveComma(op.getSuccessors(), [&](const Block* block) { printSuccessor(block); });
    write(']');
  }
  if (op.getProperties()) write(" <", op.getProperties(), '>');
  if (op.getNumRegions() != 0) {
    const std::string_view outerDialect = std::exchange(defaultDialect_, {});
    write(" (");
    interleaveComma(op.getRegions(),
                    [&](const Region& region) { printRegion(region, {.emptyBlock = true}); });
    write(')');
    defaultDialect_ = outerDialect;
  }
  if (!op.getDiscardableAttrs().getValue().empty()) write(' ', op.getDiscardableAttrs());
  write(" : ");
  printFunctionalType(op);
}

[[gnu::flatten]] void OpPrinter::printFunctionalType(const Operation& op) {
  write('(');
  printTypesOf(op.getOperands());
  if (op.getNumResults() == 1 && !op.getResult(0).getType().isa<FunctionType>()) {
    write(") -> ", op.getResult(0).getType());
    return;
  }
  write(") -> (");
  printTypesOf(op.getResults());
  write(')');
}

void OpPrinter::printOptionalLocation(Context& context, Location location) {
  if (!options_.debugInfo) return;
  write(" loc(");
  printLocation(location.resolve(context));
  write(')');
}

// Values and blocks.

void OpPrinter::printOperand(Value value) {
  const size_t start = getBuffer().size();
  printName(value);
  if (isRecording_) syntaxCache_.addOperand(value, start, getBuffer().size());
}

[[gnu::flatten]] void OpPrinter::printName(Value value) {
  const std::optional<uint32_t> number = value ? numbering_.numberOf(value) : std::nullopt;
  if (!number) {
    printUnnumberedValue(value);
  } else if (isEntryArgument(value)) {
    write("%arg", *number);
  } else if (Numbering::isName(*number)) {
    const ResultNames::Name& name = numbering_.getName(*number, value.getIndex());
    write('%', name.text);
    if (name.groupSize > 1) write('#', name.index);
  } else {
    write('%');
    getBuffer().appendOrdinal(*number);
    const Operation* op = value.getDefiningOp();
    if (op != nullptr && op->getNumResults() > 1) write('#', value.getIndex());
  }
}

[[gnu::noinline]] void OpPrinter::printUnnumberedValue(Value value) {
  if (!value) {
    write("<<NULL VALUE>>");
  } else if (isEntryArgument(value) && value.getParentBlock()->getParentOp() == customOp_) {
    write("%arg", numbering_.nextArgumentNumber() + value.getIndex());
  } else {
    write("<<UNKNOWN SSA VALUE>>");
  }
}

void OpPrinter::printSuccessor(const Block* block) {
  if (const std::optional<uint32_t> number = numbering_.numberOf(block)) {
    write("^bb", *number);
  } else {
    write("^INVALIDBLOCK");
  }
}

void OpPrinter::printRegionArgument(Value argument, std::span<const NamedAttribute> attributes,
                                    bool omitType) {
  printOperand(argument);
  if (!omitType) write(": ", argument.getType());
  printOptionalAttrDict(attributes);
  printOptionalLocation(argument.getParentBlock()->getContext(), argument.getLoc());
}

void OpPrinter::printRegion(const Region& region, RegionStyle style) {
  write('{');
  numbering_.enter(region);
  for (const Block& block : region.getBlocks()) {
    const bool hasHeader = !block.isEntryBlock() ||
                           (style.entryArguments && block.getNumArguments() != 0) ||
                           (style.emptyBlock && block.empty()) ||
                           (block.getNumArguments() == 0 && !block.hasNoPredecessors());
    if (hasHeader) printBlockHeader(block);
    increaseIndent();
    for (const Operation& op : block.getOps()) {
      if (!style.terminators && &op == block.getLastOp()) break;
      printNewline();
      printOperation(op);
      if (getBuffer().size() >= kPieceSize) flushWholePieces();
    }
    decreaseIndent();
  }
  numbering_.leave();
  printNewline();
  write('}');
}

void OpPrinter::printBlockHeader(const Block& block) {
  printNewline();
  printSuccessor(&block);
  if (block.getNumArguments() != 0) {
    write('(');
    interleaveComma(block.getArguments(), [&](Value argument) { printRegionArgument(argument); });
    write(')');
  }
  write(':');
  printPredecessors(block);
}

void OpPrinter::printPredecessors(const Block& block) {
  std::vector<uint32_t> numbers;
  for (const BlockOperand& use : block.getUses()) {
    if (const auto number = numbering_.numberOf(use.getOwner()->getBlock())) {
      numbers.push_back(*number);
    }
  }
  if (numbers.empty()) {
    if (!block.isEntryBlock()) write("  // no predecessors");
    return;
  }
  if (numbers.size() == 1) {
    write("  // pred: ");
  } else {
    write("  // ", numbers.size(), " preds: ");
  }
  std::ranges::sort(numbers);
  interleaveComma(numbers, [&](uint32_t number) { write("^bb", number); });
}

// File metadata.

void OpPrinter::printResources(const FileMetadata& metadata) {
  if (metadata.dialectResources.empty() && metadata.externalResources.empty()) return;
  // A line for each element, and then the closing brace.
  const auto printLines = [&](const auto& elements, auto printElement) {
    write(": {");
    increaseIndent();
    for (const auto& element : elements) {
      if (&element != &elements.front()) write(',');
      printNewline();
      printElement(element);
    }
    decreaseIndent();
    printNewline();
    write('}');
  };
  const auto printResource = [&](const FileMetadata::Resource& resource) {
    printKeywordOrString(resource.key);
    write(": ");
    flush();
    sink_(resource.value);
  };
  const auto printGroup = [&](const FileMetadata::ResourceGroup& group) {
    write(group.name);
    printLines(group.resources, printResource);
  };

  write("\n{-#");
  increaseIndent();
  if (!metadata.dialectResources.empty()) {
    write("\n  dialect_resources");
    printLines(metadata.dialectResources, printGroup);
    if (!metadata.externalResources.empty()) write(',');
  }
  if (!metadata.externalResources.empty()) {
    write("\n  external_resources");
    printLines(metadata.externalResources, printGroup);
  }
  decreaseIndent();
  write("\n#-}\n");
}

}  // namespace pdlvm::ir
