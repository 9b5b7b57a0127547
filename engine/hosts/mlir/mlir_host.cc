#include "pdlvm/engine/hosts/mlir/mlir_host.h"

#include <fmt/core.h>
#include <mlir/AsmParser/AsmParser.h>
#include <mlir/Interfaces/InferTypeOpInterface.h>

#include <algorithm>
#include <utility>

#include "pdlvm/bytecode/group.h"
#include "pdlvm/engine/hosts/mlir/checked_rewriter.h"
#include "pdlvm/engine/hosts/mlir/diagnostic_capture.h"
#include "pdlvm/engine/hosts/mlir/named_linalg.h"
#include "pdlvm/engine/hosts/mlir/operand_check.h"
#include "pdlvm/engine/hosts/mlir/properties.h"

namespace pdlvm {
namespace {

namespace trait = mlir::OpTrait;

constexpr llvm::StringLiteral kOperandSegments = "operandSegmentSizes";
constexpr llvm::StringLiteral kResultSegments = "resultSegmentSizes";

template <class T, class Parse>
Result<T> parseQuietly(mlir::MLIRContext& context, Parse parse) {
  DiagnosticCapture capture(&context);
  if (const T parsed = parse()) return parsed;
  return Diagnostic(capture.text());
}

MlirHost::Segments segmentsOf(mlir::Operation* op, llvm::StringRef name) {
  const auto sizes = op->getAttrOfType<mlir::DenseI32ArrayAttr>(name);
  if (!sizes) return std::nullopt;
  const llvm::ArrayRef<int32_t> values = sizes.asArrayRef();
  return std::span(values.data(), values.size());
}

/// MLIR knows how many groups an operation has, but not which of them are variadic.
bool addSegmentSizes(mlir::OperationState& state, llvm::StringRef name,
                     std::span<const int32_t> given) {
  if (state.attributes.get(name)) return true;
  const MlirHost::Segments declared = segmentsOf(makeProbe(state).get(), name);
  const std::optional<std::vector<int32_t>> sizes = bytecode::computeSegmentSizes(
      given, std::vector<bool>(declared ? declared->size() : given.size()));
  if (sizes) state.addAttribute(name, mlir::DenseI32ArrayAttr::get(state.getContext(), *sizes));
  return sizes.has_value();
}

bool callInference(mlir::OperationState& state, std::optional<mlir::Location> errorsAt) {
  const auto* inference = state.name.getInterface<mlir::InferTypeOpInterface>();
  // It turns the attributes into properties, where inference looks for them.
  const mlir::OwningOpRef<mlir::Operation*> probe = makeProbe(state);
  const mlir::LogicalResult inferred =
      inference->inferReturnTypes(state.getContext(), errorsAt, state.operands,
                                  state.attributes.getDictionary(state.getContext()),
                                  probe.get()->getPropertiesStorage(), {}, state.types);
  return inferred.succeeded() && !llvm::is_contained(state.types, mlir::Type());
}

/// `replaced` are the types to take if they will do, or if none can be inferred.
Status inferResultTypes(mlir::OperationState& state,
                        std::optional<std::span<const mlir::Type>> replaced, OperandCheck& check,
                        const mlir::OpBuilder& builder) {
  const auto* inference = state.name.getInterface<mlir::InferTypeOpInterface>();
  std::string lacking;
  bool isInferred = false;
  if (inference != nullptr) {
    Result<std::string> checked = check.run(state, builder);
    PDLVM_TRY(checked);
    if (!state.name.hasTrait<trait::SameOperandsAndResultType>()) lacking = std::move(*checked);
    isInferred = lacking.empty() &&
                 callInference(state, replaced ? std::nullopt : std::optional(state.location));
  }
  if (replaced) {
    const llvm::ArrayRef types(replaced->data(), replaced->size());
    if (!isInferred || inference->isCompatibleReturnTypes(state.types, types)) {
      state.types.assign(types.begin(), types.end());
    }
  } else if (!isInferred) {
    return Diagnostic("whose result types cannot be inferred" +
                      (lacking.empty() ? "" : " without the attribute '" + lacking + "'"));
  }
  return {};
}

}  // namespace

MlirHost::MlirHost(CheckedRewriter& checked, OperandCheck& operandCheck)
    : rewriter_(checked.builder()), checked_(&checked), operandCheck_(&operandCheck) {}

mlir::OperationName MlirHost::internOperationName(Context& context, std::string_view text) {
  context.getOrLoadDialect(llvm::StringRef(text).split('.').first);
  return {text, &context};
}

Result<mlir::Attribute> MlirHost::parseAttribute(Context& context, std::string_view text) {
  return parseQuietly<Attribute>(context, [&] { return mlir::parseAttribute(text, &context); });
}

Result<mlir::Type> MlirHost::parseType(Context& context, std::string_view text) {
  return parseQuietly<Type>(context, [&] { return mlir::parseType(text, &context); });
}

// An unregistered operation is taken at its word.
MlirHost::Segments MlirHost::operandSegments(Operation op) {
  if (!op->mightHaveTrait<trait::AttrSizedOperandSegments>()) return std::nullopt;
  return segmentsOf(op, kOperandSegments);
}

MlirHost::Segments MlirHost::resultSegments(Operation op) {
  if (!op->mightHaveTrait<trait::AttrSizedResultSegments>()) return std::nullopt;
  return segmentsOf(op, kResultSegments);
}

mlir::Attribute MlirHost::attribute(Operation op, AttributeName name) {
  const Attribute native = mayHaveNativeProperties(op) ? findNativeProperty(op, name) : Attribute();
  return native ? native : op->getAttr(name);
}

mlir::Type MlirHost::attributeType(Attribute attribute) {
  const auto typed = llvm::dyn_cast<mlir::TypedAttr>(attribute);
  return typed ? typed.getType() : Type();
}

void MlirHost::beginRewrite(Operation root, std::span<const Operation> matched) {
  root_ = root;
  rewriter_.setInsertionPoint(root);
  for (Operation op : matched) locations_.push_back(op->getLoc());
}

mlir::Location MlirHost::location() {
  if (locations_.size() != 1) locations_.assign(1, rewriter_.getFusedLoc(locations_));
  return locations_.front();
}

Result<mlir::Operation*> MlirHost::create(const vm::NewOperation<MlirHost>& wanted) {
  const OperationName name = wanted.name;
  const auto failure = [&](std::string_view reason) {
    return Diagnostic(fmt::format("creates '{}', {}", name.getStringRef().str(), reason));
  };
  if (rewriter_.getInsertionBlock() == nullptr) {
    return failure("but the block that it would go into is gone");
  }

  mlir::OperationState state(location(), name);
  for (auto [source, index] : wanted.successors) {
    if (index >= source->getNumSuccessors() ||
        source->getSuccessor(index)->getParent() != rewriter_.getInsertionBlock()->getParent()) {
      return failure(vm::kForeignSuccessor);
    }
    state.addSuccessors(source->getSuccessor(index));
  }
  state.operands.assign(wanted.operands.begin(), wanted.operands.end());
  state.types.assign(wanted.types.begin(), wanted.types.end());
  for (const auto& [key, value] : wanted.attributes) state.attributes.set(key, value);

  if (lacksOperands(name, state.operands.size())) return failure("with too few operands");
  if (const Status status = checkAttributes(state); !status.ok()) {
    return failure("whose " + status.error().message);
  }

  const bool lacksSegments = (name.hasTrait<trait::AttrSizedOperandSegments>() &&
                              !addSegmentSizes(state, kOperandSegments, wanted.operandGroups)) ||
                             (name.hasTrait<trait::AttrSizedResultSegments>() &&
                              !addSegmentSizes(state, kResultSegments, wanted.typeGroups));
  if (lacksSegments) return failure("whose segment sizes need one entry for each of its groups");
  if (const Status status = moveNativeProperties(state); !status.ok()) {
    return failure("whose " + status.error().message);
  }
  if (wanted.replacedTypes || wanted.infersTypes) {
    const Status status = inferResultTypes(state, wanted.replacedTypes, *operandCheck_, rewriter_);
    if (!status.ok()) return failure(status.error().message);
  }
  for (uint32_t i = 0; i < wanted.numRegions; ++i) state.addRegion();
  if (wanted.numRegions != 0 || !isNamedLinalgOp(name)) return rewriter_.create(state);
  Result<Operation> created = createNamedLinalgOp(state, *operandCheck_, rewriter_);
  return created.ok() ? created : failure(created.error().message);
}

Status MlirHost::checkScope(Operation op) const {
  const bool isScope = op != root_ && op->getNumRegions() != 0 &&
                       op->getNumOperands() + op->getNumResults() == 0 &&
                       (op->hasTrait<trait::IsIsolatedFromAbove>() || op->getBlock() == nullptr);
  return isScope ? Diagnostic(vm::describeErasedScope(op->getName().getStringRef())) : Status();
}

Status MlirHost::replace(Operation op, std::span<const Value> values) {
  PDLVM_TRY(checkScope(op));
  return checked_->replaceNow(op, llvm::ArrayRef(values.data(), values.size()));
}

Status MlirHost::erase(Operation op) {
  PDLVM_TRY(checkScope(op));
  return checked_->eraseNow(op);
}

bool MlirHost::isErased(Operation op) const { return checked_->tracker().isErased(op); }

bool MlirHost::isRemoved(Operation op) const { return checked_->isRemoved(op); }

bool MlirHost::isErased(Value value) const { return checked_->tracker().isErased(value); }

}  // namespace pdlvm
