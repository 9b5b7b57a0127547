#include "tools/plugin/signature_patterns.h"

#include <mlir/Interfaces/FunctionInterfaces.h>

#include <cstdint>
#include <string>
#include <utility>

#include "pdlvm/engine/conversion/signature_ops.h"
#include "pdlvm/engine/hosts/mlir/versions.h"

namespace pdlvm::plugin {
namespace {

mlir::FunctionType signatureOf(mlir::Operation* op) {
  auto function = llvm::dyn_cast<mlir::FunctionOpInterface>(op);
  return llvm::cast<mlir::FunctionType>(function ? function.getFunctionType()
                                                 : op->getResult(0).getType());
}

bool followsTypeRules(const SignatureOp& row, mlir::Operation* op,
                      const mlir::TypeConverter& converter) {
  if (row.kind == SignatureOp::kFunction) return converter.isSignatureLegal(signatureOf(op));
  if (row.kind == SignatureOp::kYield &&
      !isSignatureOp(op->getParentOp()->getName().getStringRef())) {
    return true;
  }
  return converter.isLegal(op->getOperands().drop_front(row.numControls).getTypes()) &&
         converter.isLegal(op->getResultTypes());
}

/// Converts the types of one operation. Each step gives false if a type cannot be converted.
class SignatureRewrite {
 public:
  SignatureRewrite(const SignatureOp& row, mlir::Operation* op,
                   llvm::ArrayRef<mlir::ValueRange> operands, const mlir::TypeConverter& converter,
                   mlir::ConversionPatternRewriter& rewriter)
      : row_(row),
        op_(op),
        parts_(operands.begin(), operands.end()),
        converter_(converter),
        rewriter_(rewriter),
        keepsCounter_(row.kind == SignatureOp::kCountedLoop && !canCountIn(operands.front())) {
    if (row.kind == SignatureOp::kCountedLoop && !keepsCounter_) return;
    // If such a value is replaced, the driver casts the replacement back to this type.
    for (uint32_t i = 0; i < row.numControls; ++i) parts_[i] = op->getOperands().slice(i, 1);
  }

  bool run() {
    switch (row_.kind) {
      case SignatureOp::kFunction:
        return updateFunction();
      case SignatureOp::kTerminator:
      case SignatureOp::kYield:
        return updateTerminator();
      case SignatureOp::kFunctionConstant:
      case SignatureOp::kCall:
      case SignatureOp::kIndirectCall:
      case SignatureOp::kRegions:
      case SignatureOp::kCountedLoop:
        break;
    }
    return recreate();
  }

 private:
  static bool canCountIn(mlir::ValueRange bound) {
    return bound.size() == 1 && bound.front().getType().isSignlessIntOrIndex();
  }

  size_t countParts(mlir::Type type) const {
    llvm::SmallVector<mlir::Type> parts;
    return converter_.convertType(type, parts).succeeded() ? parts.size() : 0;
  }

  llvm::SmallVector<mlir::Value> flatten(size_t first, size_t count) const {
    llvm::SmallVector<mlir::Value> values;
    for (const mlir::ValueRange part : llvm::ArrayRef(parts_).slice(first, count)) {
      llvm::append_range(values, part);
    }
    return values;
  }

  bool convertBlock(mlir::Block* block) {
    const unsigned numKept = keepsCounter_ ? 1 : 0;
    const mlir::TypeRange types = block->getArgumentTypes();
    if (converter_.isLegal(types.drop_front(numKept))) return true;
    mlir::TypeConverter::SignatureConversion conversion(block->getNumArguments());
    if (keepsCounter_) conversion.addInputs(0, types.front());
    if (converter_.convertSignatureArgs(types.drop_front(numKept), conversion, numKept).failed()) {
      return false;
    }
    rewriter_.applySignatureConversion(block, conversion, &converter_);
    return true;
  }

  bool convertEntryBlocks() {
    return llvm::all_of(op_->getRegions(), [&](mlir::Region& region) {
      return region.empty() || convertBlock(&region.front());
    });
  }

  /// Recounts the list of sizes called `name`, which divides the operands from `first` on.
  void resizeSegments(llvm::StringRef name, size_t first) {
    const auto old = op_->getAttrOfType<mlir::DenseI32ArrayAttr>(name);
    if (!old) return;
    llvm::SmallVector<int32_t> sizes;
    for (const int32_t size : old.asArrayRef()) {
      sizes.push_back(static_cast<int32_t>(flatten(first, size).size()));
      first += size;
    }
    op_->setAttr(name, rewriter_.getDenseI32ArrayAttr(sizes));
  }

  /// Keeps the list of dictionaries called `name` in step with what `oldTypes` become.
  void spreadAttributes(mlir::Operation* op, llvm::StringRef name, mlir::TypeRange oldTypes) {
    const auto old = op->getAttrOfType<mlir::ArrayAttr>(name);
    if (!old || old.size() != oldTypes.size()) return;
    const mlir::Attribute none = rewriter_.getDictionaryAttr({});
    llvm::SmallVector<mlir::Attribute> spread;
    for (const auto [attribute, type] : llvm::zip(old, oldTypes)) {
      const size_t numParts = countParts(type);
      for (size_t part = 0; part < numParts; ++part) spread.push_back(part == 0 ? attribute : none);
    }
    if (llvm::equal(spread, old)) return;
    if (llvm::count(spread, none) == std::ssize(spread)) {
      op->removeAttr(name);
    } else {
      op->setAttr(name, rewriter_.getArrayAttr(spread));
    }
  }

  bool updateFunction() {
    const mlir::FunctionType type = signatureOf(op_);
    const mlir::Type converted = converter_.convertType(type);
    if (!converted || !convertEntryBlocks()) return false;
    rewriter_.modifyOpInPlace(op_, [&] {
      llvm::cast<mlir::FunctionOpInterface>(op_).setFunctionTypeAttr(
          mlir::TypeAttr::get(converted));
      spreadAttributes(op_, "arg_attrs", type.getInputs());
      spreadAttributes(op_, "res_attrs", type.getResults());
    });
    return true;
  }

  bool updateTerminator() {
    // A block that an earlier branch has converted is legal by now, and so is left alone.
    for (unsigned i = 0; i < op_->getNumSuccessors(); ++i) {
      if (!convertBlock(op_->getSuccessor(i))) return false;
    }
    rewriter_.modifyOpInPlace(op_, [&] {
      if (const auto sizes = op_->getAttrOfType<mlir::DenseI32ArrayAttr>("operandSegmentSizes")) {
        resizeSegments("case_operand_segments", sizes[0] + sizes[1]);
        resizeSegments("operandSegmentSizes", 0);
      }
      op_->setOperands(flatten(0, parts_.size()));
    });
    return true;
  }

  bool recreate() {
    mlir::OperationState state(op_->getLoc(), op_->getName());
    if (converter_.convertTypes(op_->getResultTypes(), state.types).failed() ||
        !convertEntryBlocks()) {
      return false;
    }
    state.addOperands(flatten(0, parts_.size()));
    state.addAttributes(op_->getAttrs());
    for (unsigned i = 0; i < op_->getNumRegions(); ++i) state.addRegion();
    mlir::Operation* created = rewriter_.create(state);
    for (auto [from, to] : llvm::zip(op_->getRegions(), created->getRegions())) {
      rewriter_.inlineRegionBefore(from, to, to.end());
    }
    if (row_.kind == SignatureOp::kCall || row_.kind == SignatureOp::kIndirectCall) {
      const size_t numCallees = row_.kind == SignatureOp::kIndirectCall ? 1 : 0;
      spreadAttributes(created, "arg_attrs", op_->getOperands().drop_front(numCallees).getTypes());
      spreadAttributes(created, "res_attrs", op_->getResultTypes());
    }

    mlir_versions::Parts results;
    mlir::ValueRange rest = created->getResults();
    for (const mlir::Type type : op_->getResultTypes()) {
      results.push_back(rest.take_front(countParts(type)));
      rest = rest.drop_front(results.back().size());
    }
    mlir_versions::replaceWithParts(rewriter_, op_, std::move(results));
    return true;
  }

  const SignatureOp& row_;
  mlir::Operation* op_;
  /// What each operand becomes.
  llvm::SmallVector<mlir::ValueRange> parts_;
  const mlir::TypeConverter& converter_;
  mlir::ConversionPatternRewriter& rewriter_;
  bool keepsCounter_;
};

class SignaturePattern final : public mlir::ConversionPattern {
 public:
  SignaturePattern(const SignatureOp& row, const mlir::TypeConverter& converter,
                   mlir::MLIRContext* context)
      : ConversionPattern(converter, row.name, /*benefit=*/1, context),
        row_(row),
        name_(std::string(row.name) + " signature") {
    setDebugName(name_);
  }

  using ConversionPattern::matchAndRewrite;

  mlir::LogicalResult matchAndRewrite(mlir::Operation* op,
                                      llvm::ArrayRef<mlir::ValueRange> operands,
                                      mlir::ConversionPatternRewriter& rewriter) const override {
    return mlir::success(SignatureRewrite(row_, op, operands, *typeConverter, rewriter).run());
  }

 private:
  const SignatureOp& row_;
  std::string name_;
};

}  // namespace

void populateSignatureConversions(const mlir::TypeConverter& converter,
                                  mlir::RewritePatternSet& set, mlir::ConversionTarget& target) {
  for (const SignatureOp& row : kSignatureOps) {
    set.add<SignaturePattern>(row, converter, set.getContext());
    target.addDynamicallyLegalOp(
        {row.name, set.getContext()},
        [&row, &converter](mlir::Operation* op) { return followsTypeRules(row, op, converter); });
  }
}

}  // namespace pdlvm::plugin
