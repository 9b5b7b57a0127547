#include "pdlvm/engine/hosts/mlir/operand_check.h"

#include <llvm/Support/Regex.h>
#include <mlir/IR/BuiltinTypes.h>
#include <mlir/IR/OpDefinition.h>

#include <optional>
#include <utility>

#include "pdlvm/engine/hosts/mlir/diagnostic_capture.h"
#include "pdlvm/engine/hosts/mlir/properties.h"

namespace pdlvm {
namespace {

/// MLIR knows a trait by its name as the compiler spells it. For a trait within a template, g++
/// agrees with clang on neither that nor the symbol, and a dialect may have been built by either.
struct AnySpelling : mlir::detail::FallbackTypeIDResolver {
  template <template <class> class Trait>
  static bool has(mlir::OperationName name, llvm::StringLiteral inClang) {
    static const mlir::TypeID kId = registerImplicitTypeID(inClang);
    return name.hasTrait(kId) || name.hasTrait<Trait>();
  }
};

/// The verifier's first complaint about such an operation with results of no type and empty
/// regions, without the operation's name.
std::string verifyWith(const mlir::OperationState& wanted, size_t numResults, size_t numRegions,
                       const mlir::OpBuilder& builder) {
  mlir::OperationState state(wanted.location, wanted.name);
  state.operands = wanted.operands;
  state.attributes = wanted.attributes;
  state.propertiesAttr = wanted.propertiesAttr;
  state.types.assign(numResults, mlir::NoneType::get(state.getContext()));
  for (size_t i = 0; i < numRegions; ++i) state.addRegion();
  const mlir::OwningOpRef<mlir::Operation*> probe = makeProbe(state);
  // A verifier may look at what is around.
  builder.getInsertionBlock()->getOperations().insert(builder.getInsertionPoint(), probe.get());

  const DiagnosticCapture capture(state.getContext());
  if (state.name.verifyInvariants(probe.get()).succeeded()) return "";
  return llvm::StringRef(capture.text()).split("' op ").second.str();
}

/// At run time only the verifier knows what is declared. It checks the numbers of regions and
/// results, the attributes, the operands and the results, in that order. So its complaints lead the
/// way to the operands.
std::string findComplaint(const mlir::OperationState& state, const mlir::OpBuilder& builder) {
  static const llvm::Regex kWrongCount(
      "^(requires|expected) (zero|one|[0-9]+)( or more)? (result|region)");
  size_t numResults = 1;
  size_t numRegions = 0;
  std::string complaint = verifyWith(state, numResults, numRegions, builder);
  llvm::SmallVector<llvm::StringRef, 5> parts;
  for (int mended = 0; mended < 2 && kWrongCount.match(complaint, &parts); ++mended) {
    size_t& count = parts[4] == "result" ? numResults : numRegions;
    if (parts[2].getAsInteger(10, count)) count = parts[2] == "one" ? 1 : 0;
    complaint = verifyWith(state, numResults, numRegions, builder);
  }
  return complaint;
}

}  // namespace

Result<std::string> OperandCheck::run(const mlir::OperationState& state,
                                      const mlir::OpBuilder& builder) {
  llvm::SmallVector<const void*, 12> key = {state.name.getAsOpaquePointer()};
  for (const mlir::Value operand : state.operands)
    key.push_back(operand.getType().getAsOpaquePointer());
  for (const mlir::NamedAttribute each : state.attributes) {
    const bool isSizes = each.getName() == "operandSegmentSizes";
    key.push_back(isSizes ? each.getValue().getAsOpaquePointer()
                          : each.getName().getAsOpaquePointer());
  }
  if (passed_.contains(key)) return std::string();

  static const llvm::Regex kWrongOperandCount(
      "^(requires|expected) (zero|a single|[0-9]+)( or more)? operand");
  static const llvm::Regex kWrongOperand(
      "^('operandSegmentSizes' attribute|operand (#|group|count))");
  const std::string complaint = findComplaint(state, builder);
  if (kWrongOperandCount.match(complaint)) return Diagnostic("which " + complaint);
  if (kWrongOperand.match(complaint)) return Diagnostic("whose " + complaint);
  if (llvm::StringRef rest = complaint; rest.consume_front("requires attribute '")) {
    return rest.split('\'').first.str();
  }
  passed_.insert(llvm::ArrayRef<const void*>(key).copy(storage_));
  return std::string();
}

bool lacksOperands(mlir::OperationName name, size_t count) {
  namespace trait = mlir::OpTrait;
  using trait::AtLeastNOperands;
  using trait::NOperands;
  if (count < 1 && (name.hasTrait<trait::OneOperand>() ||
                    AnySpelling::has<AtLeastNOperands<1>::Impl>(
                        name, "mlir::OpTrait::AtLeastNOperands<1>::Impl<Empty>"))) {
    return true;
  }
  if (count < 2 &&
      (AnySpelling::has<NOperands<2>::Impl>(name, "mlir::OpTrait::NOperands<2>::Impl<Empty>") ||
       AnySpelling::has<AtLeastNOperands<2>::Impl>(
           name, "mlir::OpTrait::AtLeastNOperands<2>::Impl<Empty>"))) {
    return true;
  }
  return count < 3 &&
         AnySpelling::has<NOperands<3>::Impl>(name, "mlir::OpTrait::NOperands<3>::Impl<Empty>");
}

}  // namespace pdlvm
