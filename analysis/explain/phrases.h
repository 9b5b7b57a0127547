#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "pdlvm/engine/vm/word.h"
#include "pdlvm/ir/dialects/pdl_types.h"
#include "pdlvm/ir/operation.h"
#include "pdlvm/support/function_ref.h"

/// Short names for the parts of the IR, to be used in sentences.

namespace pdlvm::explain {

/// Gives a value's name in the input, such as `%sum`. Empty if that is not known.
using ValueNames = FunctionRef<std::string(ir::Value)>;

/// What a register of the VM holds.
struct Entity {
  vm::Word word = 0;
  ir::PdlType type = ir::PdlType::kValue;
};

/// `arith.addi at line 7`.
std::string nameOperation(const ir::Operation& op);

/// `8 : i32`, `%sum`, `argument 0 of func.func at line 2`. Long texts and lists are cut short.
std::string nameEntity(Entity entity, ValueNames names);

/// `sgt`, if `op` has an enum of this name that is stored as a number, and `value` is a case of it.
std::optional<std::string> nameEnumCase(const ir::Operation& op, std::string_view name,
                                        ir::Attribute value);

/// A TableGen constraint's predicate, with each word as a call: `element_type(is(f32))`.
std::string namePredicate(ir::Attribute predicate);

/// `1 operand`, `2 operands`.
std::string countOf(uint64_t count, std::string_view noun);

}  // namespace pdlvm::explain
