#include "pdlvm/analysis/mlir/line_printer.h"

#include <fmt/format.h>
#include <mlir/IR/AsmState.h>
#include <mlir/IR/BuiltinOps.h>
#include <mlir/IR/Verifier.h>
#include <mlir/Interfaces/ControlFlowInterfaces.h>

#include <vector>

#include "pdlvm/engine/hosts/mlir/diagnostic_capture.h"

namespace pdlvm::trace {
namespace {

/// A dialect's printer trusts the operation.
bool isFitForCustomSyntax(mlir::Operation* copy, mlir::Operation* original) {
  if (original->getNumRegions() != 0 || original->getNumSuccessors() != 0) return false;
  const DiagnosticCapture capture(copy->getContext());
  return mlir::verify(copy->hasTrait<mlir::OpTrait::ReturnLike>() ? original : copy).succeeded();
}

/// Operand number N is `%argN`. MLIR would name every value of the function to print one operation
/// in its place, so this prints a copy.
std::string printAlone(mlir::Operation* op) {
  const mlir::OwningOpRef<mlir::ModuleOp> holder = mlir::ModuleOp::create(op->getLoc());
  mlir::Block& block = *holder.get().getBody();
  mlir::OperationState state(op->getLoc(), op->getName());
  for (const mlir::Value operand : op->getOperands()) {
    // Simplifying a region drops operands before it erases their users.
    const mlir::Type type = operand ? operand.getType() : mlir::NoneType::get(op->getContext());
    state.addOperands(block.addArgument(type, op->getLoc()));
  }
  state.addTypes(op->getResultTypes());
  state.addAttributes(op->getRawDictionaryAttrs().getValue());
  for (size_t i = 0; i < op->getNumRegions(); ++i) state.addRegion();
  mlir::Operation* copy = mlir::Operation::create(state);
  if (op->getPropertiesStorageSize() != 0) copy->copyProperties(op->getPropertiesStorage());
  block.push_back(copy);

  constexpr int64_t kMostElements = 16;
  mlir::OpPrintingFlags flags;
  flags.assumeVerified().useLocalScope().skipRegions().elideLargeElementsAttrs(kMostElements);
  flags.printGenericOpForm(!isFitForCustomSyntax(copy, op)).enableDebugInfo(false);
  mlir::AsmState names(holder.get(), flags);
  std::string text;
  llvm::raw_string_ostream stream(text);
  copy->print(stream, names);
  return op->getNumResults() == 0 ? text : llvm::StringRef(text).split(" = ").second.str();
}

}  // namespace

MlirLinePrinter::MlirLinePrinter(mlir::Operation* root) {
  mlir::AsmState state(root, mlir::OpPrintingFlags().useLocalScope());
  const auto addNames = [&](mlir::ValueRange values) {
    for (const mlir::Value value : values) {
      llvm::raw_string_ostream stream(names_[value]);
      value.printAsOperand(stream, state);
    }
  };
  root->walk([&](mlir::Block* block) {
    addNames(block->getArguments());
    for (mlir::Operation& op : *block) addNames(op.getResults());
  });
}

std::string MlirLinePrinter::print(mlir::Operation* op) {
  return printResults(op) + nameOperands(printAlone(op), op);
}

void MlirLinePrinter::passOnName(mlir::Value from, mlir::Value to) {
  if (to && names_.contains(from)) names_.try_emplace(to, findName(from));
}

void MlirLinePrinter::forget(mlir::Operation* op) {
  for (const mlir::Value result : op->getResults()) names_.erase(result);
}

void MlirLinePrinter::forget(mlir::Block* block) {
  for (const mlir::Value argument : block->getArguments()) names_.erase(argument);
}

bool MlirLinePrinter::isConstant(mlir::Operation* op) {
  return op->hasTrait<mlir::OpTrait::ConstantLike>();
}

const std::string& MlirLinePrinter::nameOf(mlir::Value value) {
  std::string& name = names_[value];
  if (name.empty()) name = fmt::format("%new{}", numNew_++);
  return name;
}

std::string MlirLinePrinter::printResults(mlir::Operation* op) {
  std::vector<std::string> results;
  for (const mlir::Value result : op->getResults()) results.push_back(nameOf(result));
  return results.empty() ? "" : fmt::format("{} = ", fmt::join(results, ", "));
}

/// MLIR writes a quote within a string as a number, so the quotes in `text` pair up.
std::string MlirLinePrinter::nameOperands(llvm::StringRef text, mlir::Operation* op) {
  std::string line;
  bool isInString = false;
  while (!text.empty()) {
    llvm::StringRef rest = text;
    size_t index = 0;
    if (!isInString && rest.consume_front("%arg") && !rest.consumeInteger(10, index) &&
        index < op->getNumOperands()) {
      line += op->getOperand(index) ? nameOf(op->getOperand(index)) : "<null>";
      text = rest;
      continue;
    }
    isInString = isInString != (text.front() == '"');
    line += text.front() == '\n' ? ' ' : text.front();
    text = text.drop_front();
  }
  return line;
}

}  // namespace pdlvm::trace
