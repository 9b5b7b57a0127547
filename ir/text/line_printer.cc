#include "pdlvm/ir/text/line_printer.h"

#include <charconv>
#include <cstddef>
#include <vector>

#include "pdlvm/ir/text/op_syntax.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::ir {
namespace {

constexpr size_t kMostListed = 16;
constexpr size_t kMostShown = 400;

/// What the printer calls the arguments of a block that no operation holds, before their index.
constexpr std::string_view kStandInPrefix = "%arg";

/// Prints `op`, after its name, with `%argN` for operand N. A syntax leaves the naming of
/// values to the printer, which can name only what it has numbered; so this prints a copy.
void printWithStandIns(const Operation& op, const OpSyntax& syntax, OpPrinter& printer) {
  Region region;
  Block* block = Block::create(op.getContext());
  region.pushBack(block);
  for (const Value operand : op.getOperands()) block->addArgument(operand.getType(), {});
  std::vector<Type> types;
  for (const Value result : op.getResults()) types.push_back(result.getType());
  block->pushBack(Operation::create({.name = op.getName(),
                                     .operands = block->getArguments(),
                                     .types = types,
                                     .properties = op.getProperties(),
                                     .attributes = op.getDiscardableAttrs()}));
  syntax.print(printer, *block->getFirstOp());
  block->erase();
}

}  // namespace

std::string LinePrinter::print(const Operation& op) {
  std::string line = printResults(op);
  line += hasCustomForm(op) ? printCustom(op) : printGeneric(op);
  if (line.size() > kMostShown) line.erase(kMostShown).append("...");
  return oneLine(line);
}

bool LinePrinter::hasCustomForm(const Operation& op) const {
  const OpDefinition* definition = op.getName().getDefinition();
  return !generic_ && definition != nullptr && definition->syntax != nullptr &&
         op.getNumRegions() + op.getNumSuccessors() == 0 && op.getNumOperands() <= kMostListed &&
         op.getNumResults() <= kMostListed && definition->syntax->canPrint(op);
}

std::string LinePrinter::printResults(const Operation& op) {
  if (op.getNumResults() == 0) return {};
  printNames(op.getResults());
  printer_ << " = ";
  return takeText();
}

std::string LinePrinter::printCustom(const Operation& op) {
  printWithStandIns(op, *op.getName().getDefinition()->syntax, printer_);
  const std::string text = takeText();
  std::string named(op.getName().str());
  bool isInString = false;
  for (std::string_view rest = text; !rest.empty();) {
    if (!isInString && rest.starts_with(kStandInPrefix)) {
      uint32_t index = 0;
      const auto [end, error] =
          std::from_chars(rest.begin() + kStandInPrefix.size(), rest.end(), index);
      if (error == std::errc() && index < op.getNumOperands()) {
        named += names_.nameOf(op.getOperand(index));
        rest = {end, rest.end()};
        continue;
      }
    }
    // A quote within a string is printed as `\22`.
    if (rest.front() == '"') isInString = !isInString;
    named += rest.front();
    rest.remove_prefix(1);
  }
  return named;
}

std::string LinePrinter::printGeneric(const Operation& op) {
  const auto printType = [&](Value value) { printer_ << (value ? value.getType() : Type()); };
  printer_.printString(op.getName().str());
  printer_ << '(';
  printNames(op.getOperands());
  printer_ << ')';
  if (op.getNumSuccessors() != 0) {
    printer_ << '[';
    printNames(op.getSuccessors());
    printer_ << ']';
  }
  if (op.getProperties()) printer_ << " <" << op.getProperties() << '>';
  if (op.getNumRegions() != 0) {
    printer_ << " (";
    printList(op.getRegions(), [&](const Region& region) {
      printer_ << std::string_view(region.empty() ? "{}" : "{...}");
    });
    printer_ << ')';
  }
  printer_.printOptionalAttrDict(op.getDiscardableAttrs().getValue());
  printer_ << " : (";
  printList(op.getOperands(), printType);
  printer_ << ") -> ";
  if (op.getNumResults() != 1) printer_ << '(';
  printList(op.getResults(), printType);
  if (op.getNumResults() != 1) printer_ << ')';
  return takeText();
}

template <class Range>
void LinePrinter::printNames(const Range& range) {
  printList(range, [&](auto element) { printer_ << std::string_view(names_.nameOf(element)); });
}

template <class Range, class PrintElement>
void LinePrinter::printList(const Range& range, PrintElement printElement) {
  for (uint32_t i = 0; i < range.size() && i < kMostListed; ++i) {
    if (i != 0) printer_ << ", ";
    printElement(range[i]);
  }
  if (range.size() > kMostListed) printer_ << ", ... " << range.size() - kMostListed << " more";
}

std::string LinePrinter::takeText() {
  // Enough to fill a line even if the stand-ins' names are longer than the real ones.
  std::string text(printer_.getBuffer().view().substr(0, 2 * kMostShown));
  printer_.getBuffer().clear();
  return text;
}

}  // namespace pdlvm::ir
