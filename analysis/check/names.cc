#include <fmt/core.h>

#include <map>
#include <set>
#include <string_view>

#include "analysis/check/checks.h"
#include "ir/op_builder.h"
#include "ir/walk.h"
#include "support/spelling.h"

namespace pdlvm::check {
namespace {

void reportUnknownOperation(const ir::Operation& op, std::string_view name,
                            const std::set<std::string_view>& known,
                            std::vector<Warning>& warnings) {
  Suggestion suggestion(name);
  for (const std::string_view each : known) suggestion.consider(each);
  warnings.push_back({Kind::kUnknownOp,
                      {op.getPosition(), fmt::format("the included .td files define no `{}`{}",
                                                     name, suggestion.text())}});
}

void checkAttributeNames(const ir::Operation& op, ir::OperationName name,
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
    warnings.push_back({Kind::kUnknownAttribute,
                        {op.getPosition(), fmt::format("`{}` has no attribute `{}`{}", name.str(),
                                                       attribute.getValue(), suggestion.text())}});
  }
}

}  // namespace

void checkNames(std::span<const Rule> rules, std::span<const ir::OperationName> included,
                std::vector<Warning>& warnings) {
  std::map<std::string_view, std::set<std::string_view>> byDialect;
  for (const ir::OperationName name : included) byDialect[name.getDialect()].insert(name.str());

  for (const Rule& rule : rules) {
    ir::walkPreOrder(*rule.pattern, [&](const ir::Operation& op) {
      const ir::OperationName name = nameGivenBy(op);
      const auto dialect = name ? byDialect.find(name.getDialect()) : byDialect.end();
      if (dialect == byDialect.end()) return;
      if (dialect->second.contains(name.str())) {
        checkAttributeNames(op, name, warnings);
      } else if (name.getDefinition() == nullptr) {
        reportUnknownOperation(op, name.str(), dialect->second, warnings);
      }
    });
  }
}

}  // namespace pdlvm::check
