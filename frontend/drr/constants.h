#pragma once

#include <optional>
#include <string_view>

#include "pdlvm/frontend/ods/predicates.h"

namespace pdlvm::drr {

/// Works out the C++ that only spells a constant, such as `$_builder.getI32IntegerAttr(1)`. Each
/// function gives nothing where that takes a C++ compiler. An attribute may be null.
class Constants {
 public:
  Constants(ir::Context& context, ods::Predicates& predicates)
      : context_(context), predicates_(predicates) {}

  std::optional<ir::Type> readType(std::string_view code) const;
  std::optional<ir::Attribute> readAttribute(std::string_view code) const;
  /// What the `Attr` record `attribute` makes of `value`, for a `ConstantAttr` or as its default.
  std::optional<ir::Attribute> build(const ods::Record& attribute, std::string_view value) const;
  /// The attribute that stands for `value` of a `Property` in generic form.
  std::optional<ir::Attribute> buildProperty(const ods::Record& property,
                                             std::string_view value) const;

 private:
  ir::Context& context_;
  ods::Predicates& predicates_;
};

/// The C++ that builds such an attribute.
std::string spellBuilderCall(const ods::Record& attribute, std::string_view value);

/// The type of the attribute that stands for a `Property` in generic form, if it is a number or a
/// truth value. Otherwise empty.
std::string_view getIntegerType(const ods::Record& property);

}  // namespace pdlvm::drr
