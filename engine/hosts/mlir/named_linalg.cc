#include "pdlvm/engine/hosts/mlir/named_linalg.h"

#include <llvm/Support/SourceMgr.h>
#include <mlir/AsmParser/AsmParser.h>
#include <mlir/IR/AsmState.h>
#include <mlir/IR/BuiltinOps.h>

#include <string>

#include "pdlvm/engine/hosts/mlir/diagnostic_capture.h"
#include "pdlvm/engine/hosts/mlir/versions.h"

namespace pdlvm {
namespace {

/// A module that holds such an operation, in its custom syntax, which leaves the body out.
std::string printAlone(const mlir::OperationState& wanted) {
  const mlir::OwningOpRef<mlir::ModuleOp> module = mlir::ModuleOp::create(wanted.location);
  auto builder = mlir::OpBuilder::atBlockEnd(module.get().getBody());
  mlir::OperationState state(wanted.location, wanted.name);
  state.addOperands(mlir_versions::create<mlir::UnrealizedConversionCastOp>(
                        builder, wanted.location, mlir::ValueRange(wanted.operands).getTypes(),
                        mlir::ValueRange())
                        .getResults());
  state.types = wanted.types;
  state.attributes = wanted.attributes;
  state.propertiesAttr = wanted.propertiesAttr;
  state.addRegion();
  builder.create(state);

  std::string text;
  llvm::raw_string_ostream out(text);
  module.get()->print(out, mlir::OpPrintingFlags().printGenericOpForm(false).assumeVerified());
  return text;
}

}  // namespace

bool isNamedLinalgOp(mlir::OperationName name) {
  constexpr llvm::StringLiteral kWithOwnBody[] = {"linalg.generic", "linalg.map", "linalg.reduce"};
  return name.getStringRef().starts_with("linalg.") && name.hasTrait<mlir::OpTrait::OneRegion>() &&
         !llvm::is_contained(kWithOwnBody, name.getStringRef());
}

/// The operation's own parser builds the body. Unlike its builder, that checks the operands first,
/// and can be reached without linking the dialect.
Result<mlir::Operation*> createNamedLinalgOp(mlir::OperationState& state, OperandCheck& check,
                                             mlir::OpBuilder& builder) {
  const Result<std::string> lacking = check.run(state, builder);
  PDLVM_TRY(lacking);
  if (!lacking->empty()) return Diagnostic("without its attribute '" + *lacking + "'");

  llvm::SourceMgr source;
  source.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(printAlone(state)), {});
  mlir::Block parsed;
  const DiagnosticCapture capture(state.getContext());
  const mlir::ParserConfig config(state.getContext(), /*verifyAfterParse=*/false);
  if (mlir::parseAsmSourceFile(source, &parsed, config).failed()) {
    return Diagnostic("whose body cannot be built: " + capture.text());
  }
  mlir::Region& body = parsed.front().getRegion(0).front().back().getRegion(0);
  for (mlir::BlockArgument argument : body.getArguments()) argument.setLoc(state.location);
  body.walk([&](mlir::Operation* each) { each->setLoc(state.location); });

  state.addRegion();
  mlir::Operation* op = builder.create(state);
  builder.cloneRegionBefore(body, op->getRegion(0), op->getRegion(0).end());
  return op;
}

}  // namespace pdlvm
