#pragma once

#include <tsl/robin_map.h>

#include <cstdint>
#include <map>
#include <vector>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/context.h"

namespace pdlvm::bytecode {

/// Fills a unit's tables. Each method gives the index of its argument, adding it if it is new.
class Tables {
 public:
  Tables(ir::Context& context, Unit& unit) : context_(context), unit_(unit) {}

  /// Also stores the operation's definition, if a host may lack it.
  uint32_t opName(ir::Attribute name);
  uint32_t attributeName(ir::Attribute name);
  uint32_t attribute(ir::Attribute value);
  /// From a TypeAttr.
  uint32_t type(ir::Attribute value);
  /// From an array of TypeAttr.
  uint32_t typeList(ir::Attribute value);
  uint32_t import(const Import& import);
  uint32_t file(const std::string& name);

 private:
  using Indices = tsl::robin_map<ir::Attribute, uint32_t, ir::HandleHash>;

  ir::Context& context_;
  Unit& unit_;
  Indices opNames_;
  Indices attributeNames_;
  Indices attributes_;
  Indices types_;
  Indices typeLists_;
  std::map<Import, uint32_t> imports_;
  std::map<std::string, uint32_t> files_;
};

}  // namespace pdlvm::bytecode
