#include <fmt/core.h>

#include <set>
#include <string_view>

#include "pdlvm/analysis/check/checks.h"
#include "pdlvm/ir/op_builder.h"
#include "pdlvm/ir/walk.h"
#include "pdlvm/support/spelling.h"

namespace pdlvm::check {
namespace {

/// Without an include, only a name that is close to one of the definition's is taken for a mistake.
void checkAttributesOf(const ir::Operation& op, ir::OperationName name, bool isIncluded,
                       std::vector<Warning>& warnings) {
  for (const ir::Attribute each :
       op.getAttrOfType<ir::ArrayAttr>("attributeValueNames").getValue()) {
    const auto attribute = each.cast<ir::StringAttr>();
    // A name with a dialect's prefix may stand on any operation.
    const bool hasPrefix = attribute.getValue().find('.') != std::string_view::npos;
    if (hasPrefix || ir::getPropertyName(name, attribute)) continue;
    Suggestion suggestion(attribute.getValue());
    for (const ir::AttributeDefinition& known : name.getDefinition()->attributes) {
      suggestion.consider(known.name.getValue());
    }
    if (!isIncluded && !suggestion.isFound()) continue;
    warnings.push_back({Kind::kUnknownAttribute,
                        {op.getPosition(), fmt::format("`{}` has no attribute `{}`{}", name.str(),
                                                       attribute.getValue(), suggestion.text())}});
  }
}

}  // namespace

void checkAttributeNames(std::span<const Rule> rules, std::span<const ir::OperationName> included,
                         std::vector<Warning>& warnings) {
  std::set<std::string_view> includedNames;
  for (const ir::OperationName name : included) includedNames.insert(name.str());
  for (const Rule& rule : rules) {
    ir::walkPreOrder(*rule.pattern, [&](const ir::Operation& op) {
      const ir::OperationName name = nameGivenBy(op);
      if (name && name.getDefinition() != nullptr) {
        checkAttributesOf(op, name, includedNames.contains(name.str()), warnings);
      }
    });
  }
}

}  // namespace pdlvm::check
