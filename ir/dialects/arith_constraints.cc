#include "pdlvm/ir/dialects/arith_constraints.h"

#include <string>

namespace pdlvm::ir::arith {
namespace {

constexpr EnumSet kValueContainers = {Container::kNone, Container::kVector, Container::kTensor};

/// `#arith.mnemonic<...>`, with a keyword for each bit from the lowest, and perhaps one for all.
Flags makeFlags(Context& context, const std::string& mnemonic, std::string_view separator,
                std::initializer_list<std::string_view> bits, std::string_view all = {}) {
  auto flags = std::make_shared<EnumDefinition>();
  flags->separator = separator;
  flags->cases.push_back({"none", 0});
  uint64_t bit = 1;
  for (const std::string_view keyword : bits) {
    flags->cases.push_back({std::string(keyword), bit});
    bit *= 2;
  }
  if (!all.empty()) flags->cases.push_back({std::string(all), bit - 1});
  return {{.kind = AttributeKind::kDialect,
           .enumeration = std::move(flags),
           .dialect = "arith",
           .mnemonic = mnemonic},
          OpaqueAttr::get(context, "arith", mnemonic + "<none>")};
}

}  // namespace

TypeConstraint typesOf(Elements elements) {
  constexpr EnumSet kWithMemRef = kValueContainers | EnumSet{Container::kMemRef};
  switch (elements) {
    case Elements::kIntegerOrIndex:
      return {kValueContainers, {TypeClass::kSignlessInteger, TypeClass::kIndex}};
    case Elements::kInteger:
      return {kValueContainers, {TypeClass::kSignlessInteger}};
    case Elements::kFloat:
      return {kValueContainers, {TypeClass::kFloat}};
    case Elements::kCastToIndex:
      return {kWithMemRef, {TypeClass::kSignlessInteger, TypeClass::kIndex}};
    case Elements::kCastAsBits:
      return {kWithMemRef, {TypeClass::kSignlessInteger, TypeClass::kFloat}};
  }
  return {};
}

TypeConstraint booleans(Context& context) {
  return {kValueContainers, {}, {IntegerType::get(context, 1)}};
}

Flags overflowFlags(Context& context) {
  return makeFlags(context, "overflow", ", ", {"nsw", "nuw"});
}

Flags fastMathFlags(Context& context) {
  return makeFlags(context, "fastmath", ",",
                   {"reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"}, "fast");
}

}  // namespace pdlvm::ir::arith
