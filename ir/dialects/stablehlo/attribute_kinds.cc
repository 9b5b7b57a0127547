#include "pdlvm/ir/dialects/stablehlo/attribute_kinds.h"

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/ir/dialects/op_table.h"
#include "pdlvm/support/words.h"

namespace pdlvm::ir::stablehlo {
namespace {

/// The mnemonic of each enum, and its keywords.
constexpr auto kEnums = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"comparison_direction", "EQ NE GE GT LE LT"},
    {"comparison_type", "NOTYPE FLOAT TOTALORDER SIGNED UNSIGNED"},
    {"fft_type", "FFT IFFT RFFT IRFFT"},
    {"precision", "DEFAULT HIGH HIGHEST"},
    {"rng_algorithm", "DEFAULT THREE_FRY PHILOX"},
    {"rng_distribution", "UNIFORM NORMAL"},
    {"transpose", "TRANSPOSE_INVALID NO_TRANSPOSE TRANSPOSE ADJOINT"},
});

constexpr std::string_view kApiVersions =
    "API_VERSION_UNSPECIFIED API_VERSION_ORIGINAL API_VERSION_STATUS_RETURNING "
    "API_VERSION_STATUS_RETURNING_UNIFIED API_VERSION_TYPED_FFI";

/// The kinds that need no type.
constexpr auto kPlainKinds = std::to_array<std::pair<std::string_view, AttributeKind>>({
    {"any", AttributeKind::kAny},
    {"dictionary", AttributeKind::kDictionary},
    {"elements", AttributeKind::kTyped},
    {"name", AttributeKind::kSymbolName},
    {"string", AttributeKind::kString},
    {"symbol", AttributeKind::kFlatSymbolRef},
    {"unit", AttributeKind::kUnit},
});

/// Numbers the cases from 0.
std::shared_ptr<const EnumDefinition> makeEnum(std::string_view keywords) {
  auto enumeration = std::make_shared<EnumDefinition>();
  while (!keywords.empty()) {
    enumeration->cases.push_back(
        {std::string(takeUntil(keywords, ' ')), enumeration->cases.size()});
  }
  return enumeration;
}

}  // namespace

AttributeConstraint getConstraint(Context& context, std::string_view dialect,
                                  std::string_view kind) {
  for (const auto& [word, plain] : kPlainKinds) {
    if (kind == word) return {plain};
  }
  if (kind == "bool") return integerAttribute(context, 1);
  if (kind == "i32") return integerAttribute(context, 32);
  if (kind == "i64") return integerAttribute(context, 64);
  if (kind == "f32") {
    return {AttributeKind::kFloat,
            TypeConstraint::exactly(FloatType::get(context, FloatKind::kF32))};
  }
  if (kind == "dims" || kind == "bools") {
    const Type element = IntegerType::get(context, kind == "dims" ? 64 : 1);
    return {AttributeKind::kDenseArray, TypeConstraint::exactly(element)};
  }
  if (kind == "api_version") {
    AttributeConstraint version = integerAttribute(context, 32);
    version.enumeration = makeEnum(kApiVersions);
    return version;
  }
  if (kind == "precisions") {
    AttributeConstraint list = getConstraint(context, dialect, "precision");
    list.arrayDepth = 1;
    return list;
  }

  if (kind.starts_with('#')) kind.remove_prefix(1);
  AttributeConstraint own = {.kind = AttributeKind::kDialect,
                             .dialect = std::string(dialect),
                             .mnemonic = std::string(kind)};
  for (const auto& [mnemonic, keywords] : kEnums) {
    if (kind != mnemonic) continue;
    own.enumeration = makeEnum(keywords);
    own.isBare = true;
  }
  return own;
}

Attribute upgrade(Context& context, const AttributeConstraint& wanted, Attribute value) {
  const Type type = wanted.type.getFixedType();
  if (!type) return value;
  if (wanted.kind == AttributeKind::kInteger && type.isSignlessInteger(64) &&
      value.isa<IntegerAttr>() && value.getType().isSignlessInteger(32)) {
    return IntegerAttr::get(context, type, value.cast<IntegerAttr>().getInt());
  }

  // A list has an entry for each dimension, so this is far above any that is real.
  constexpr int64_t kLongestList = 1024;
  const auto list = value.dynCast<DenseElementsAttr>();
  if (wanted.kind != AttributeKind::kDenseArray || !list || list.getElementType() != type) {
    return value;
  }
  const int64_t size = list.getShapedType().getNumElements().value_or(kLongestList + 1);
  if (list.getShapedType().getRank() > 1 || size > kLongestList) return value;
  std::vector<std::byte> data;
  while (data.size() < static_cast<size_t>(size) * storageSize(type)) {
    data.insert(data.end(), list.getRawData().begin(), list.getRawData().end());
  }
  return DenseArrayAttr::get(context, type, data);
}

}  // namespace pdlvm::ir::stablehlo
