#include "pdlvm/compiler/source_check.h"

#include <algorithm>
#include <vector>

#include "pdlvm/ir/dialects/pdl_ops.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm {
namespace {

/// Finds attributes that mean something only within the file that spells them.
class LocalAttributeFinder {
 public:
  /// Looks at each node once over all calls, so it is no use after the first find.
  bool isIn(ir::Attribute attribute) {
    add(attribute.node());
    while (!pending_.empty()) {
      const ir::Node* node = pending_.back();
      pending_.pop_back();
      if (node->kind() == ir::NodeKind::kDistinctAttr ||
          node->kind() == ir::NodeKind::kDenseResourceElementsAttr) {
        return true;
      }
      add(node->type());
      for (const ir::Handle child : node->children<ir::Handle>()) add(child.node());
    }
    return false;
  }

 private:
  void add(const ir::Node* node) {
    if (node == nullptr) return;
    if (node->id() >= isSeen_.size()) isSeen_.resize(2 * size_t{node->id()} + 1);
    if (!isSeen_[node->id()]) pending_.push_back(node);
    isSeen_[node->id()] = true;
  }

  std::vector<bool> isSeen_;
  std::vector<const ir::Node*> pending_;
};

bool isEmptyString(ir::Attribute attribute) {
  const auto string = attribute.dynCast<ir::StringAttr>();
  return string && string.getValue().empty();
}

bool hasEmptyName(const ir::Operation& op, std::string_view opKey, std::string_view attributesKey) {
  const auto attributeNames = op.getAttrOfType<ir::ArrayAttr>(attributesKey).getValue();
  return isEmptyString(op.getAttr(opKey)) || std::ranges::any_of(attributeNames, isEmptyString);
}

bool isOnlyInModules(const ir::Operation& op) {
  const ir::Operation* parent = op.getParentOp();
  while (parent != nullptr && parent->getName().str() == "builtin.module") {
    parent = parent->getParentOp();
  }
  return parent == nullptr;
}

Status check(const ir::Operation& op, LocalAttributeFinder& localAttributes) {
  const ir::OperationName name = op.getName();
  const std::string_view dialect = name.getDialect();
  if (dialect != "pdl" && dialect != "pdl_interp" && dialect != "pdlvm") return {};
  if (name.getDefinition() == nullptr) return op.error("does not exist in its dialect");
  if (name.str() == ir::pdl_op::kPattern && !isOnlyInModules(op)) {
    return op.error("would be ignored, as it is inside something other than modules");
  }
  if ((name.str() == ir::pdl_op::kOperation && hasEmptyName(op, "opName", "attributeValueNames")) ||
      (name.str() == "pdl_interp.create_operation" &&
       hasEmptyName(op, "name", "inputAttributeNames"))) {
    return op.error("has an empty name for the operation or an attribute");
  }
  if (localAttributes.isIn(op.getProperties())) {
    return Diagnostic(op.getPosition(),
                      "a pattern's constant cannot hold 'distinct' or 'dense_resource', which have "
                      "no meaning outside their own file");
  }
  return {};
}

}  // namespace

Status checkPatternSource(const ir::Operation& module) {
  Status status;
  LocalAttributeFinder localAttributes;
  ir::walkPreOrder(module, [&](const ir::Operation& op) {
    if (status.ok()) status = check(op, localAttributes);
  });
  return status;
}

}  // namespace pdlvm
