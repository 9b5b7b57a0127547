#include "pdlvm/bytecode/emit/tables.h"

#include <string>

#include "pdlvm/ir/dialects/definition_text.h"
#include "pdlvm/ir/dialects/standard.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::bytecode {
namespace {

template <class Indices, class Key, class Table, class MakeEntry>
uint32_t indexOf(Indices& indices, const Key& key, Table& table, MakeEntry makeEntry) {
  const auto [found, isNew] = indices.try_emplace(key, static_cast<uint32_t>(table.size()));
  if (isNew) table.emplace_back(makeEntry());
  return found->second;
}

std::string_view textOf(ir::Attribute name) { return name.cast<ir::StringAttr>().getValue(); }

}  // namespace

uint32_t Tables::opName(ir::Attribute name) {
  return indexOf(opNames_, name, unit_.opNames, [&] {
    const ir::OperationName op = context_.getOperationName(textOf(name));
    if (op.getDefinition() != nullptr && !ir::isStandardOp(op) && !op.isAssumed()) {
      unit_.definitions.push_back(ir::encodeDefinition(context_, *op.getDefinition()));
    }
    return op.str();
  });
}

uint32_t Tables::attributeName(ir::Attribute name) {
  return indexOf(attributeNames_, name, unit_.attributeNames, [&] { return textOf(name); });
}

uint32_t Tables::attribute(ir::Attribute value) {
  return indexOf(attributes_, value, unit_.attributes, [&] { return ir::toString(value); });
}

uint32_t Tables::type(ir::Attribute value) {
  return indexOf(types_, value, unit_.types,
                 [&] { return ir::toString(value.cast<ir::TypeAttr>().getValue()); });
}

uint32_t Tables::typeList(ir::Attribute value) {
  return indexOf(typeLists_, value, unit_.typeLists, [&] {
    std::vector<uint32_t> list;
    for (const ir::Attribute element : value.cast<ir::ArrayAttr>().getValue()) {
      list.push_back(type(element));
    }
    return list;
  });
}

uint32_t Tables::import(const Import& import) {
  return indexOf(imports_, import, unit_.imports, [&] { return import; });
}

uint32_t Tables::file(const std::string& name) {
  return indexOf(files_, name, unit_.files, [&] { return name; });
}

}  // namespace pdlvm::bytecode
