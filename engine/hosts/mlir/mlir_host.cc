#include "pdlvm/engine/hosts/mlir/mlir_host.h"

#include <fmt/core.h>
#include <mlir/AsmParser/AsmParser.h>
#include <mlir/Interfaces/InferTypeOpInterface.h>

#include <algorithm>
#include <utility>

#include "pdlvm/bytecode/group.h"
#include "pdlvm/engine/hosts/mlir/checked_rewriter.h"
#include "pdlvm/engine/hosts/mlir/diagnostic_capture.h"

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

/// An operation in no block. MLIR tells some things only about an operation that exists.
mlir::OwningOpRef<mlir::Operation*> makeProbe(const mlir::OperationState& state) {
  return mlir::Operation::create(state);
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

/// MLIR knows a trait by its name as the compiler spells it. For a trait within a template, g++
/// agrees with clang on neither that nor the symbol, and a dialect may have been built by either.
struct AnySpelling : mlir::detail::FallbackTypeIDResolver {
  template <template <class> class Trait>
  static bool has(mlir::OperationName name, llvm::StringLiteral inClang) {
    static const mlir::TypeID kId = registerImplicitTypeID(inClang);
    return name.hasTrait(kId) || name.hasTrait<Trait>();
  }
};

/// An operation's own inference and its folder may read the operands that its traits promise,
/// unchecked.
bool lacksOperands(mlir::OperationName name, size_t count) {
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

bool inferResultTypes(mlir::OperationState& state, std::optional<mlir::Location> errorsAt) {
  const auto* inference = state.name.getInterface<mlir::InferTypeOpInterface>();
  if (inference == nullptr) return false;
  // It turns the attributes into properties, where inference looks for them.
  const mlir::OwningOpRef<mlir::Operation*> probe = makeProbe(state);
  const mlir::LogicalResult inferred =
      inference->inferReturnTypes(state.getContext(), errorsAt, state.operands,
                                  state.attributes.getDictionary(state.getContext()),
                                  probe.get()->getPropertiesStorage(), {}, state.types);
  return inferred.succeeded() && !llvm::is_contained(state.types, mlir::Type());
}

void inferReplacementTypes(mlir::OperationState& state, llvm::ArrayRef<mlir::Type> replaced) {
  if (!inferResultTypes(state, std::nullopt) ||
      state.name.getInterface<mlir::InferTypeOpInterface>()->isCompatibleReturnTypes(state.types,
                                                                                     replaced)) {
    state.types.assign(replaced.begin(), replaced.end());
  }
}

}  // namespace

MlirHost::MlirHost(CheckedRewriter& checked) : rewriter_(checked.builder()), checked_(&checked) {}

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

mlir::Type MlirHost::attributeType(Attribute attribute) {
  const auto typed = llvm::dyn_cast<mlir::TypedAttr>(attribute);
  return typed ? typed.getType() : Type();
}

void MlirHost::beginRewrite(Operation root, std::span<const Operation> matched) {
  rewriter_.setInsertionPoint(root);
  for (Operation op : matched) locations_.push_back(op->getLoc());
}

Result<mlir::Operation*> MlirHost::create(const vm::NewOperation<MlirHost>& wanted) {
  const OperationName name = wanted.name;
  const auto failure = [&](std::string_view reason) {
    return Diagnostic(fmt::format("creates '{}', {}", name.getStringRef().str(), reason));
  };
  if (rewriter_.getInsertionBlock() == nullptr) {
    return failure("but the block that it would go into is gone");
  }

  if (locations_.size() != 1) locations_.assign(1, rewriter_.getFusedLoc(locations_));
  mlir::OperationState state(locations_.front(), name);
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
  if (const auto& replaced = wanted.replacedTypes) {
    inferReplacementTypes(state, {replaced->data(), replaced->size()});
  } else if (wanted.infersTypes && !inferResultTypes(state, state.location)) {
    return failure("whose result types cannot be inferred");
  }
  for (uint32_t i = 0; i < wanted.numRegions; ++i) state.addRegion();
  return checked_->createNow(state);
}

Status MlirHost::replace(Operation op, std::span<const Value> values) {
  return checked_->replaceNow(op, llvm::ArrayRef(values.data(), values.size()));
}

Status MlirHost::erase(Operation op) { return checked_->eraseNow(op); }

bool MlirHost::isErased(Operation op) const { return checked_->tracker().isErased(op); }

bool MlirHost::isRemoved(Operation op) const { return checked_->isRemoved(op); }

bool MlirHost::isErased(Value value) const { return checked_->tracker().isErased(value); }

}  // namespace pdlvm
