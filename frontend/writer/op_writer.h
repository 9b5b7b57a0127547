#pragma once

#include <tsl/robin_map.h>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "pdlvm/ir/dialects/pdl_types.h"
#include "pdlvm/ir/op_builder.h"
#include "pdlvm/ir/storage/pointer_hash.h"
#include "pdlvm/support/small_vector.h"

namespace pdlvm::frontend {

/// Appends operations of the pdl and pdl_interp dialects to a block.
class OpWriter {
 public:
  /// The name is a literal. An entry with a null value is left out.
  struct Property {
    std::string_view name;
    ir::Attribute value;
  };

  using Operands = SmallVector<ir::Value, 4>;

  /// Names are literals, with their dialect.
  struct Spec {
    std::string_view name;
    Operands operands;
    SmallVector<Property, 4> properties;
    SmallVector<ir::PdlType, 4> results;
    SmallVector<ir::Block*, 2> successors;
    uint32_t numRegions = 0;
  };

  explicit OpWriter(ir::Context& context);

  ir::Context& context() const { return builder_.getContext(); }
  void appendTo(ir::Block* block) { builder_.setInsertionPointToEnd(block); }
  ir::Block* block() const { return builder_.getInsertionBlock(); }
  void setLocation(ir::Location location) { location_ = location; }

  ir::Operation* add(const Spec& spec);
  /// Adds an operation with at most one operand and one result, and returns that.
  ir::Value read(std::string_view name, ir::Value source, ir::PdlType type, Property property = {});

  /// Adds a `pdlvm.region` or a `pdlvm.block`, whose type is none of the pdl dialect's.
  ir::Value addOpaqueVariable(std::string_view name);

  /// Adds a module with one block. An empty name gives it none.
  ir::Operation* addModule(std::string_view name);

  ir::Block* newBlock(ir::Region& region) const;
  ir::Type type(ir::PdlType type) const { return types_[static_cast<size_t>(type)]; }
  ir::Attribute i32(uint32_t value) const;
  Property segments(std::initializer_list<size_t> sizes) const;

 private:
  /// A dictionary of one entry. Most operations have one of a few, such as `{index = 0}`.
  struct Recent {
    const char* name = nullptr;
    ir::Attribute value;
    ir::DictionaryAttr dictionary;
  };

  ir::DictionaryAttr dictionaryOf(std::span<const Property> properties);
  ir::DictionaryAttr makeDictionary(std::span<const Property> properties);

  ir::OpBuilder builder_;
  ir::Location location_;
  ir::Type i32_;
  std::array<ir::Type, 8> types_;
  std::array<ir::Attribute, 8> smallNumbers_;
  std::array<Recent, 256> recents_;
  /// By the address of the literal.
  tsl::robin_map<const char*, ir::OperationName, ir::PointerHash> opNames_;
  tsl::robin_map<const char*, ir::StringAttr, ir::PointerHash> propertyNames_;
};

}  // namespace pdlvm::frontend
