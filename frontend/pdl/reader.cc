#include "pdlvm/frontend/pdl/reader.h"

#include <algorithm>
#include <utility>

#include "pdlvm/frontend/pdl/op_access.h"
#include "pdlvm/frontend/pdl/rewrite_reader.h"
#include "pdlvm/support/error_list.h"

namespace pdlvm::pdl {

Result<rule::RuleSet> readRules(ir::Context& context, std::span<ir::Operation* const> patterns) {
  rule::RuleSet set{rule::Questions(context)};
  set.rules.reserve(patterns.size());
  ErrorList errors;
  for (const ir::Operation* pattern : patterns) {
    Result<BoundMatch> bound = readMatch(*pattern, set.questions);
    Result<rule::Rewrite> rewrite =
        bound.ok() ? readRewrite(rewriteOf(*pattern), *bound, set.questions) : bound.error();
    if (!rewrite.ok()) {
      if (!errors.add(std::move(rewrite.error()))) break;
      continue;
    }
    const uint64_t benefit = pattern->getAttrOfType<ir::IntegerAttr>("benefit").getUInt();
    // Where each rule's size is its benefit, only their order is left to settle a tie.
    const uint64_t size = pattern->getAttr(pdl_op::kTablegenOrder) ? std::max<uint64_t>(benefit, 1)
                                                                   : bound->match.operations.size();
    set.rules.push_back({.context = &context,
                         .name = pattern->getAttrOfType<ir::StringAttr>("sym_name"),
                         .location = pattern->getLoc(),
                         .index = static_cast<uint32_t>(set.rules.size()),
                         .benefit = static_cast<uint32_t>(benefit),
                         .size = static_cast<uint32_t>(size),
                         .match = std::move(bound->match),
                         .rewrite = std::move(*rewrite)});
  }
  PDLVM_TRY(ErrorList::join(std::move(errors.errors())));
  return set;
}

}  // namespace pdlvm::pdl
