#include "pdlvm/engine/conversion/conversion.h"

#include <algorithm>
#include <optional>

#include "pdlvm/engine/capi/patterns.h"
#include "pdlvm/engine/conversion/casts.h"
#include "pdlvm/engine/conversion/signature_patterns.h"

using namespace pdlvm;
using namespace pdlvm::capi;

struct PdlvmTypeConverterImpl final : TypeConverter {
  RefCount references;
};

struct PdlvmTypeSinkImpl {
  std::vector<ir::Type>& types;
  bool hasFailed = false;
};

struct PdlvmSignatureImpl : SignatureConversion {};

struct PdlvmTargetImpl {
  explicit PdlvmTargetImpl(PdlvmContext context) : context(context), rules(*context) {}

  Ref<PdlvmContextImpl> context;
  /// Those that the rules for signatures ask.
  std::vector<Ref<PdlvmTypeConverterImpl>> converters;
  ConversionTarget rules;
};

namespace {

struct ConversionSet final : PdlvmPatternSetImpl {
  ConversionSet(PdlvmContext context, PdlvmTypeConverter converter)
      : PdlvmPatternSetImpl(context), converter(converter), patterns(*context) {}

  const PatternSet& get() const override { return patterns.getPatterns(); }
  Status add(const bytecode::Program& program, const Hooks& hooks) override {
    return patterns.add(program, converter.get(), hooks);
  }
  void add(RewritePattern pattern, PatternCallback callback) override {
    auto call = [callback = std::move(callback)](
                    ir::Operation* op, const RemappedOperands& operands,
                    ConversionRewriter& rewriter) { return callback(op, rewriter, &operands); };
    patterns.add(ConversionPattern{std::move(pattern.name), std::move(pattern.root),
                                   pattern.benefit, converter.get(), std::move(call),
                                   std::move(pattern.generatedOps), pattern.hasBoundedRecursion});
  }

  Ref<PdlvmTypeConverterImpl> converter;
  ConversionPatternSet patterns;
};

ConversionSet& requireConversionSet(PdlvmPatternSet patterns, PdlvmTarget target) {
  auto* set = dynamic_cast<ConversionSet*>(require(patterns));
  expect(set != nullptr, "the pattern set is not from pdlvmPatternSetCreateForConversion");
  expect(set->context.get() == require(target)->context.get(),
         "the target and the pattern set are of different contexts");
  return *set;
}

ConversionRewriter& requireConversion(PdlvmRewriter rewriter) {
  expect(pdlvmRewriterIsConverting(rewriter), "it works only in a conversion");
  return *ConversionRewriter::from(*rewriter->rewriter);
}

const TypeConverter& requireConverter(PdlvmRewriter rewriter) {
  const TypeConverter* converter = requireConversion(rewriter).getTypeConverter();
  expect(converter != nullptr, "the pattern set has no type converter");
  return *converter;
}

bool convertType(const TypeConverter& converter, PdlvmType type, PdlvmTypes& results) {
  const std::optional<TypeConverter::Types> converted = converter.lookup(require(type));
  if (converted) results = wrap(*converted);
  return converted.has_value();
}

std::optional<bool> toOptional(PdlvmAnswer answer) {
  return answer == PDLVM_PASS ? std::nullopt : std::optional(answer == PDLVM_YES);
}

TypeConverter::ListMaterialization adapt(PdlvmMaterialization materialize,
                                         std::shared_ptr<void> userData) {
  expect(materialize != nullptr, "the callback is null");
  return [materialize, userData = std::move(userData)](
             ir::OpBuilder& builder, TypeConverter::Types types, TypeConverter::Values inputs,
             ir::Location location, ir::Type originalType) {
    PdlvmRewriterImpl rewriter(builder);
    std::vector<PdlvmValue> results(types.size());
    const bool answers = materialize(&rewriter, wrap(types), wrap(inputs), wrap(location),
                                     wrap(originalType), results.data(), userData.get()) &&
                         rewriter.error.empty() && std::ranges::count(results, nullptr) == 0;
    return requireAll(PdlvmValues{results.data(), answers ? results.size() : 0});
  };
}

/// Empty for a null callback.
ConversionTarget::Callback adapt(PdlvmLegalityCallback callback, std::shared_ptr<void> userData) {
  if (callback == nullptr) return {};
  return [callback, userData = std::move(userData)](ir::Operation* op) {
    return toOptional(callback(wrap(op), userData.get()));
  };
}

/// Calls the member for operations or that for dialects.
template <class... Args>
Status addNamedRule(PdlvmTarget target, PdlvmScope scope, PdlvmString name,
                    void (ConversionTarget::*forOp)(std::string_view, Args...),
                    void (ConversionTarget::*forDialect)(std::string_view, Args...), Args... args) {
  expect(scope == PDLVM_SCOPE_OP || scope == PDLVM_SCOPE_DIALECT, "the scope is not valid here");
  expect(name.size != 0, "the name is empty");
  (require(target)->rules.*(scope == PDLVM_SCOPE_OP ? forOp : forDialect))(unwrap(name),
                                                                           std::move(args)...);
  return {};
}

Status addUnknownRule(PdlvmTarget target, ConversionTarget::Callback callback) {
  require(target)->rules.markUnknownOpDynamicallyLegal(std::move(callback));
  return {};
}

uint32_t requireInput(PdlvmSignature signature, size_t input) {
  expect(input < require(signature)->getInputMappings().size(), "an index is out of range");
  return static_cast<uint32_t>(input);
}

enum class Mode { kPartial, kFull, kAnalysis };

Status convert(Mode mode, PdlvmOp root, PdlvmTarget target, PdlvmPatternSet patterns,
               const PdlvmConvertOptions* given) {
  const PdlvmConvertOptions options = readGrowable(given);
  const auto has = [&](uint32_t flag) { return (options.flags & flag) != 0; };
  const ConversionPatternSet& set = requireConversionSet(patterns, target).patterns;
  ListenerAdapter listener(options.listener);
  std::vector<ir::Operation*> reported;

  ConversionConfig config{.buildMaterializations = !has(PDLVM_CONVERT_NO_MATERIALIZATIONS),
                          .listener = listener.get()};
  if (has(PDLVM_CONVERT_FOLD_AFTER)) config.foldingMode = FoldingMode::kAfterPatterns;
  if (has(PDLVM_CONVERT_FOLD_NEVER)) config.foldingMode = FoldingMode::kNever;
  if (options.trace != nullptr) config.trace = adaptWriter(options.trace, options.userData);
  if (options.report != nullptr && mode == Mode::kPartial) config.unlegalizedOps = &reported;

  const auto driver = [&]() -> Status {
    ir::Operation& op = *unwrap(root);
    if (mode == Mode::kPartial) return applyPartialConversion(op, target->rules, set, config);
    if (mode == Mode::kFull) return applyFullConversion(op, target->rules, set, config);
    Result<std::vector<ir::Operation*>> legalizable =
        applyAnalysisConversion(op, target->rules, set, config);
    PDLVM_TRY(legalizable);
    reported = std::move(*legalizable);
    return {};
  };
  PDLVM_TRY(drive(*require(root), set.getPatterns(), !has(PDLVM_CONVERT_NO_VERIFY), driver));
  if (options.report != nullptr) options.report(wrap(reported), options.userData);
  return {};
}

}  // namespace

PdlvmTypeConverter pdlvmTypeConverterCreate() {
  return guard([] { return new PdlvmTypeConverterImpl; });
}
void pdlvmTypeConverterRelease(PdlvmTypeConverter converter) { release(converter); }
PdlvmError pdlvmTypeConverterAddConversion(PdlvmTypeConverter converter,
                                           PdlvmTypeConversion conversion, void* userData,
                                           PdlvmDestructor destroy) {
  return guard([&] {
    auto call = [conversion, data = adopt(userData, destroy)](ir::Type type,
                                                              std::vector<ir::Type>& results) {
      PdlvmTypeSinkImpl sink{results};
      const PdlvmAnswer answer = conversion(wrap(type), &sink, data.get());
      return toOptional(sink.hasFailed ? PdlvmAnswer{PDLVM_NO} : answer);
    };
    expect(conversion != nullptr, "the callback is null");
    require(converter)->addConversion(std::move(call));
    return Status();
  });
}
bool pdlvmTypeSinkAdd(PdlvmTypeSink sink, PdlvmType type) {
  if (sink == nullptr) return false;
  const bool isAdded = query(type, [&](ir::Type self) {
    sink->types.push_back(self);
    return true;
  });
  if (!isAdded) sink->hasFailed = true;
  return isAdded;
}
PdlvmError pdlvmTypeConverterAddSourceMaterialization(PdlvmTypeConverter converter,
                                                      PdlvmMaterialization materialization,
                                                      void* userData, PdlvmDestructor destroy) {
  return guard([&] {
    auto call = [forList = adapt(materialization, adopt(userData, destroy))](
                    ir::OpBuilder& builder, ir::Type type, TypeConverter::Values inputs,
                    ir::Location location) {
      return at(forList(builder, {&type, 1}, inputs, location, {}), 0);
    };
    require(converter)->addSourceMaterialization(std::move(call));
    return Status();
  });
}
PdlvmError pdlvmTypeConverterAddTargetMaterialization(PdlvmTypeConverter converter,
                                                      PdlvmMaterialization materialization,
                                                      void* userData, PdlvmDestructor destroy) {
  return guard([&] {
    auto call = adapt(materialization, adopt(userData, destroy));
    require(converter)->addTargetMaterialization(std::move(call));
    return Status();
  });
}
bool pdlvmTypeConverterConvertType(PdlvmTypeConverter converter, PdlvmType type,
                                   PdlvmTypes* results) {
  return guard([&] {
    PdlvmTypes& list = clear(results);
    return convertType(*require(converter), type, list);
  });
}
bool pdlvmTypeConverterIsOpLegal(PdlvmTypeConverter converter, PdlvmOp op) {
  return guard([&] { return require(converter)->isLegal(*require(op)); });
}
bool pdlvmTypeConverterIsRegionLegal(PdlvmTypeConverter converter, PdlvmRegion region) {
  return guard([&] { return require(converter)->isLegal(*require(region)); });
}

PdlvmSignature pdlvmSignatureCreate(size_t numInputs) {
  return guard([&] { return new PdlvmSignatureImpl{SignatureConversion(numInputs)}; });
}
PdlvmSignature pdlvmSignatureCreateForBlock(PdlvmTypeConverter converter, PdlvmBlock block) {
  return guard([&] {
    std::optional<SignatureConversion> conversion =
        require(converter)->convertBlockSignature(*require(block));
    return conversion ? new PdlvmSignatureImpl{std::move(*conversion)} : nullptr;
  });
}
void pdlvmSignatureDestroy(PdlvmSignature signature) { delete signature; }
bool pdlvmSignatureAddInputs(PdlvmSignature signature, size_t input, PdlvmTypes types) {
  return guard([&] {
    require(signature)->addInputs(requireInput(signature, input), requireAll(types));
    return true;
  });
}
bool pdlvmSignatureAddNewInputs(PdlvmSignature signature, PdlvmTypes types) {
  return guard([&] {
    require(signature)->addInputs(requireAll(types));
    return true;
  });
}
bool pdlvmSignatureRemapInput(PdlvmSignature signature, size_t input, PdlvmValues replacements) {
  return guard([&] {
    require(signature)->remapInput(requireInput(signature, input), requireLive(replacements));
    return true;
  });
}
PdlvmTypes pdlvmSignatureGetConvertedTypes(PdlvmSignature signature) {
  return query(signature, &SignatureConversion::getConvertedTypes);
}

PdlvmTarget pdlvmTargetCreate(PdlvmContext context) {
  return guard([&] { return new PdlvmTargetImpl(require(context)); });
}
void pdlvmTargetDestroy(PdlvmTarget target) { delete target; }
PdlvmError pdlvmTargetAddLegal(PdlvmTarget target, PdlvmScope scope, PdlvmString name) {
  return guard([&] {
    if (scope == PDLVM_SCOPE_UNKNOWN) return addUnknownRule(target, [](auto*) { return true; });
    return addNamedRule(target, scope, name, &ConversionTarget::addLegalOp,
                        &ConversionTarget::addLegalDialect);
  });
}
PdlvmError pdlvmTargetAddIllegal(PdlvmTarget target, PdlvmScope scope, PdlvmString name) {
  return guard([&] {
    if (scope == PDLVM_SCOPE_UNKNOWN) return addUnknownRule(target, [](auto*) { return false; });
    return addNamedRule(target, scope, name, &ConversionTarget::addIllegalOp,
                        &ConversionTarget::addIllegalDialect);
  });
}
PdlvmError pdlvmTargetAddDynamicallyLegal(PdlvmTarget target, PdlvmScope scope, PdlvmString name,
                                          PdlvmLegalityCallback callback, void* userData,
                                          PdlvmDestructor destroy) {
  return guard([&] {
    const ConversionTarget::Callback call = adapt(callback, adopt(userData, destroy));
    expect(callback != nullptr, "the callback is null");
    if (scope == PDLVM_SCOPE_UNKNOWN) return addUnknownRule(target, call);
    return addNamedRule(target, scope, name, &ConversionTarget::addDynamicallyLegalOp,
                        &ConversionTarget::addDynamicallyLegalDialect, call);
  });
}
PdlvmError pdlvmTargetMarkRecursivelyLegal(PdlvmTarget target, PdlvmScope scope, PdlvmString name,
                                           PdlvmLegalityCallback callback, void* userData,
                                           PdlvmDestructor destroy) {
  return guard([&] {
    return addNamedRule(target, scope, name, &ConversionTarget::markOpRecursivelyLegal,
                        &ConversionTarget::markDialectRecursivelyLegal,
                        adapt(callback, adopt(userData, destroy)));
  });
}
PdlvmError pdlvmTargetMarkConvertedIfUnreachable(PdlvmTarget target, PdlvmString opName) {
  return guard([&] {
    require(target)->rules.markOpConvertedIfUnreachable(unwrap(opName));
    return Status();
  });
}
PdlvmAnswer pdlvmTargetIsLegal(PdlvmTarget target, PdlvmOp op) {
  return guard([&]() -> PdlvmAnswer {
    const Legality legality = require(target)->rules.getLegality(require(op));
    if (legality == Legality::kUnknown) return PDLVM_PASS;
    return legality == Legality::kIllegal ? PDLVM_NO : PDLVM_YES;
  });
}

PdlvmPatternSet pdlvmPatternSetCreateForConversion(PdlvmContext context,
                                                   PdlvmTypeConverter converter) {
  return guard([&]() -> PdlvmPatternSet { return new ConversionSet(require(context), converter); });
}
PdlvmError pdlvmPatternSetAddSignaturePatterns(PdlvmPatternSet patterns, PdlvmTarget target,
                                               uint32_t dialects) {
  return guard([&] {
    ConversionSet& set = requireConversionSet(patterns, target);
    set.checkOpen();
    target->converters.emplace_back(require(set.converter.get()));
    const auto populate = [&](uint32_t dialect, auto* addPatterns) {
      if ((dialects & dialect) != 0) addPatterns(*set.converter.get(), set.patterns, target->rules);
    };
    populate(PDLVM_SIGNATURES_FUNC, populateFuncTypeConversions);
    populate(PDLVM_SIGNATURES_CF, populateCFTypeConversions);
    populate(PDLVM_SIGNATURES_SCF, populateSCFTypeConversions);
    return Status();
  });
}

bool pdlvmRewriterIsConverting(PdlvmRewriter rewriter) {
  return rewriter != nullptr && rewriter->rewriter != nullptr &&
         ConversionRewriter::from(*rewriter->rewriter) != nullptr;
}
PdlvmValues pdlvmRewriterGetRemappedOperand(PdlvmRewriter rewriter, size_t index) {
  const RemappedOperands* operands = rewriter != nullptr ? rewriter->operands : nullptr;
  return operands != nullptr ? wrap(at(*operands, index)) : PdlvmValues{};
}
bool pdlvmRewriterGetRemappedValues(PdlvmRewriter rewriter, PdlvmValue value,
                                    PdlvmValues* results) {
  return change(rewriter, [&] {
    PdlvmValues& list = clear(results);
    std::vector<ir::Value> values;
    if (!requireConversion(rewriter).getRemappedValues(require(value), values)) return false;
    list = rewriter->lend(std::move(values));
    return true;
  });
}
PdlvmValue pdlvmRewriterGetRemappedValue(PdlvmRewriter rewriter, PdlvmValue value) {
  return change(rewriter,
                [&] { return requireConversion(rewriter).getRemappedValue(require(value)); });
}
bool pdlvmRewriterConvertType(PdlvmRewriter rewriter, PdlvmType type, PdlvmTypes* results) {
  return change(rewriter, [&] {
    PdlvmTypes& list = clear(results);
    return convertType(requireConverter(rewriter), type, list);
  });
}
bool pdlvmRewriterReplaceOpWithMultiple(PdlvmRewriter rewriter, PdlvmOp op,
                                        const PdlvmValues* replacements, size_t numResults) {
  return change(rewriter, [&] {
    std::vector<std::vector<ir::Value>> lists;
    for (const PdlvmValues list : spanOf(replacements, numResults))
      lists.push_back(requireLive(list));
    const std::vector<Rewriter::Values> views(lists.begin(), lists.end());
    requireConversion(rewriter).replaceOpWithMultiple(requireLive(op), views);
  });
}
bool pdlvmRewriterReplaceAllUsesWithMultiple(PdlvmRewriter rewriter, PdlvmValue from,
                                             PdlvmValues to) {
  return change(rewriter, [&] {
    requireConversion(rewriter).replaceAllUsesWith(require(from), requireLive(to));
  });
}
PdlvmBlock pdlvmRewriterApplySignature(PdlvmRewriter rewriter, PdlvmBlock block,
                                       PdlvmSignature signature) {
  return change(rewriter, [&] {
    ConversionRewriter& conversion = requireConversion(rewriter);
    return conversion.applySignatureConversion(require(block), *require(signature),
                                               conversion.getTypeConverter());
  });
}
bool pdlvmRewriterConvertRegionTypes(PdlvmRewriter rewriter, PdlvmRegion region,
                                     PdlvmSignature entry) {
  return change(rewriter, [&] {
    return requireConversion(rewriter).convertRegionTypes(*require(region),
                                                          requireConverter(rewriter), entry);
  });
}
bool pdlvmRewriterWasOpReplaced(PdlvmRewriter rewriter, PdlvmOp op) {
  return change(rewriter, [&] { return requireConversion(rewriter).wasOpReplaced(require(op)); });
}

PdlvmError pdlvmApplyPartialConversion(PdlvmOp root, PdlvmTarget target, PdlvmPatternSet patterns,
                                       const PdlvmConvertOptions* options) {
  return guard([&] { return convert(Mode::kPartial, root, target, patterns, options); });
}
PdlvmError pdlvmApplyFullConversion(PdlvmOp root, PdlvmTarget target, PdlvmPatternSet patterns,
                                    const PdlvmConvertOptions* options) {
  return guard([&] { return convert(Mode::kFull, root, target, patterns, options); });
}
PdlvmError pdlvmApplyAnalysisConversion(PdlvmOp root, PdlvmTarget target, PdlvmPatternSet patterns,
                                        const PdlvmConvertOptions* options) {
  return guard([&] { return convert(Mode::kAnalysis, root, target, patterns, options); });
}
PdlvmError pdlvmReconcileUnrealizedCasts(PdlvmOp root) {
  return guard([&] {
    reconcileUnrealizedCasts(*require(root));
    return Status();
  });
}
