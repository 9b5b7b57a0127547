#include "pdlvm/ir/text/implied_body.h"

#include <array>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/op_builder.h"

namespace pdlvm::ir {

void ImpliedBody::build(Region& region, Location location) const {
  OpBuilder builder(applied.getContext());
  const Block* body =
      builder.createBlock(&region, std::array{type, type}, std::array{location, location});
  const Value result =
      builder.create({applied, location, body->getArguments(), {&type, 1}})->getResult(0);
  builder.create({terminator, location, {&result, 1}});
}

}  // namespace pdlvm::ir
