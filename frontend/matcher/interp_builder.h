#pragma once

#include <cstdint>
#include <string_view>

#include "pdlvm/frontend/writer/op_writer.h"
#include "pdlvm/ir/block.h"
#include "pdlvm/ir/dialects/pdl_ops.h"

namespace pdlvm::matcher {

using ir::PdlType;
using ir::pdl_op::bodyOf;

/// The pdl_interp operations that matchers and rewriters both need.
class InterpBuilder : public frontend::OpWriter {
 public:
  using OpWriter::OpWriter;

  /// `value` is an attribute, a TypeAttr or an array of TypeAttr, as `type` says.
  ir::Value constant(ir::Attribute value, ir::PdlType type);
  /// `index` is that of a `rule::Position`.
  ir::Value readAt(std::string_view name, ir::Value source, ir::PdlType type, uint32_t index);
  /// The type or types of a value or a range of values.
  ir::Value typeOf(ir::Value value);

  /// The property that names a function of the standard library as a hook.
  Property builtin(std::string_view function) const;

  /// Adds a `pdl_interp.func` with `body` as its entry block.
  ir::Operation* addFunction(std::string_view name, ir::Block* body);
};

}  // namespace pdlvm::matcher
