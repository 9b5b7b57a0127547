#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/text/op_parser.h"
#include "pdlvm/ir/text/op_printer.h"

namespace pdlvm::ir {

/// One group or attribute of an operation that is being printed.
struct PrintedPart {
  Extent extent;
  Attribute attribute;
};

/// The code behind `custom<Name>(...)` in a format. Unless it has `canPrint`, it must be able to
/// print, without loss, any operation that agrees with its definition.
struct CustomDirective {
  enum class Parameter : uint8_t {
    kOperands,
    kOperandTypes,
    kResultTypes,
    kAttribute,
    kRegion,
    kSuccessors,
    kAttrDict,
    kString,
  };

  using ParsedParts = std::span<ParsedPart* const>;
  using PrintedParts = std::span<const PrintedPart>;

  std::string_view name;
  /// A format that passes anything else is refused.
  std::span<const Parameter> parameters;
  void (*parse)(OpParser& parser, ParsedParts parts);
  /// The space before the text is not its job.
  void (*print)(OpPrinter& printer, const Operation& op, PrintedParts parts);

  /// For syntax that is sometimes left out: the literal that it starts with, and when it is not
  /// printed. `parse` runs either way.
  std::string_view opener;
  bool (*isOmitted)(PrintedParts parts) = nullptr;
  /// For syntax that cannot say everything. An operation that it refuses prints in generic form.
  bool (*canPrint)(const Operation& op, PrintedParts parts) = nullptr;
};

}  // namespace pdlvm::ir
