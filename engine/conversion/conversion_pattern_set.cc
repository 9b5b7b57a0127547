#include "pdlvm/engine/conversion/conversion_pattern_set.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "pdlvm/engine/conversion/refusal.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm {
namespace {

using Values = std::span<const ir::Value>;
using Types = std::span<const ir::Type>;

constexpr std::string_view kNeedsConversion = "it runs only in a conversion";

std::optional<ir::Value> convertValue(Rewriter& rewriter, ir::Value value) {
  ConversionRewriter* conversion = ConversionRewriter::from(rewriter);
  const ir::Value result = conversion != nullptr ? conversion->getRemappedValue(value) : value;
  return result ? std::optional(result) : std::nullopt;
}

std::optional<std::vector<ir::Value>> convertValues(Rewriter& rewriter, Values values) {
  ConversionRewriter* conversion = ConversionRewriter::from(rewriter);
  if (conversion == nullptr) return std::vector(values.begin(), values.end());
  std::vector<ir::Value> results;
  results.reserve(values.size());
  for (const ir::Value value : values) {
    if (!conversion->getRemappedValues(value, results)) return std::nullopt;
  }
  return results;
}

/// Without a converter, a type stays as it is.
std::optional<Types> lookup(Rewriter& rewriter, const ir::Type& type) {
  const ConversionRewriter* conversion = ConversionRewriter::from(rewriter);
  if (conversion == nullptr || conversion->getTypeConverter() == nullptr) return Types(&type, 1);
  const std::optional<Types> converted = conversion->getTypeConverter()->lookup(type);
  if (!converted) refuseType(rewriter, ir::Location(), type);
  return converted;
}

std::optional<ir::Type> convertType(Rewriter& rewriter, ir::Type type) {
  const std::optional<Types> converted = lookup(rewriter, type);
  if (!converted) return std::nullopt;
  if (converted->size() == 1) return converted->front();
  rewriter.notifyMatchFailure(ir::Location(), fmt::format("the type {} becomes {} types, not one",
                                                          toString(type), converted->size()));
  return std::nullopt;
}

std::optional<std::vector<ir::Type>> convertTypes(Rewriter& rewriter, Types types) {
  std::vector<ir::Type> results;
  for (const ir::Type& type : types) {
    const std::optional<Types> converted = lookup(rewriter, type);
    if (!converted) return std::nullopt;
    results.insert(results.end(), converted->begin(), converted->end());
  }
  return results;
}

}  // namespace

Hooks withConversionHooks(Hooks hooks) {
  const auto offer = [&](const std::string& name, auto hook) {
    if (!hooks.table().contains({bytecode::HookRole::kRewrite, name}))
      hooks.addRewrite(name, hook, vm::Effects::kErasesNothing);
  };
  offer("convertValue", convertValue);
  offer("convertValues", convertValues);
  offer("convertType", convertType);
  offer("convertTypes", convertTypes);
  return hooks;
}

Status ConversionPatternSet::add(const bytecode::Program& program, const TypeConverter* converter,
                                 const Hooks& hooks) {
  PDLVM_TRY(patterns_.add(program, withConversionHooks(hooks)));
  const size_t numAdded = patterns_.size() - converters_.size();
  converters_.insert(converters_.begin() + static_cast<ptrdiff_t>(numInBytecode_), numAdded,
                     converter);
  numInBytecode_ += numAdded;
  return {};
}

void ConversionPatternSet::add(ConversionPattern pattern) {
  auto remapAndRewrite = [rewrite = std::move(pattern.matchAndRewrite)](ir::Operation* op,
                                                                        Rewriter& rewriter) {
    ConversionRewriter* conversion = ConversionRewriter::from(rewriter);
    if (conversion == nullptr) return rewriter.notifyMatchFailure(op, kNeedsConversion);
    const std::optional<RemappedOperands> operands = conversion->getRemappedOperands(*op);
    return operands && rewrite(op, *operands, *conversion);
  };
  patterns_.add(RewritePattern{std::move(pattern.name), std::move(pattern.root), pattern.benefit,
                               std::move(remapAndRewrite), std::move(pattern.generatedOps),
                               pattern.hasBoundedRecursion});
  converters_.push_back(pattern.converter);
}

void ConversionPatternSet::add(RewritePattern pattern) {
  patterns_.add(std::move(pattern));
  converters_.push_back(nullptr);
}

}  // namespace pdlvm
