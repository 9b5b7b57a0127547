#pragma once

#include <cstdint>
#include <optional>

#include "pdlvm/ir/types.h"

namespace pdlvm::ir {

/// The types of the pdl dialect. The ranges come in the order of their elements.
enum class PdlType : uint8_t {
  kAttribute,
  kOperation,
  kType,
  kValue,
  kAttributeRange,
  kOperationRange,
  kTypeRange,
  kValueRange,
};

Type getPdlType(Context& context, PdlType type);

/// Nothing for a null type, and for one of another dialect.
std::optional<PdlType> asPdlType(Type type);

constexpr bool isRange(PdlType type) { return type >= PdlType::kAttributeRange; }

/// `type` itself if it is no range.
constexpr PdlType getElementOf(PdlType type) {
  return static_cast<PdlType>(static_cast<unsigned>(type) % 4);
}

/// `type` itself if it is a range.
constexpr PdlType getRangeOf(PdlType type) {
  return static_cast<PdlType>(static_cast<unsigned>(getElementOf(type)) + 4);
}

}  // namespace pdlvm::ir
