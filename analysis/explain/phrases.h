#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "pdlvm/analysis/explain/inspector.h"
#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/dialects/pdl_types.h"

/// Short names for the parts of the IR, to be used in sentences.

namespace pdlvm::explain {

/// What a register of the VM holds.
struct Entity {
  Word word = 0;
  ir::PdlType type = ir::PdlType::kValue;
};

/// The elements of a range that is not null.
inline std::span<const Word> elementsOf(Word range) {
  return vm::fromWord<const vm::Range*>(range)->words();
}

/// `arith.addi at line 7`.
std::string nameOperation(Word op, const Inspector& inspector);

/// `8 : i32`, `%sum`, `argument 0 of func.func at line 2`. Long texts and lists are cut short.
std::string nameEntity(Entity entity, const Inspector& inspector);

/// A TableGen constraint's predicate, with each word as a call: `element_type(is(f32))`.
std::string namePredicate(ir::Attribute predicate);

/// `1 operand`, `2 operands`.
std::string countOf(uint64_t count, std::string_view noun);

}  // namespace pdlvm::explain
