#include "pdlvm/ir/text/printer.h"

#include "pdlvm/ir/text/op_printer.h"

namespace pdlvm::ir {
namespace {

std::string spell(Handle handle) {
  AttributePrinter printer;
  printer.write(handle);
  return std::string(printer.getBuffer().view());
}

}  // namespace

void print(const Operation& op, const PrintOptions& options,
           FunctionRef<void(std::string_view)> sink) {
  OpPrinter(options, sink).printFile(op);
}

std::string toString(const Operation& op, const PrintOptions& options) {
  std::string text;
  print(op, options, [&](std::string_view piece) { text += piece; });
  return text;
}

std::string toString(Type type) { return spell(type); }

std::string toString(Attribute attribute) { return spell(attribute); }

}  // namespace pdlvm::ir
