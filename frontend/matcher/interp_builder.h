#pragma once

#include <tsl/robin_map.h>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "ir/builder.h"
#include "ir/dialects/pdl_types.h"

namespace pdlvm::matcher {

/// Appends operations of the pdl_interp dialect to a block.
class InterpBuilder {
 public:
  /// An entry with a null value is left out.
  struct Property {
    std::string_view name;
    ir::Attribute value;
  };

  /// Names are literals, with their dialect.
  struct Spec {
    std::string_view name;
    std::vector<ir::Value> operands;
    std::vector<Property> properties;
    std::vector<ir::PdlType> results;
    std::vector<ir::Block*> successors;
    uint32_t numRegions = 0;
  };

  explicit InterpBuilder(ir::Context& context);

  ir::Context& context() const { return builder_.getContext(); }
  void appendTo(ir::Block* block) { builder_.setInsertionPointToEnd(block); }
  ir::Block* block() const { return builder_.getInsertionBlock(); }
  void setLocation(ir::Location location) { location_ = location; }

  ir::Operation* add(const Spec& spec);
  /// Adds an operation with at most one operand and one result, and returns that.
  ir::Value read(std::string_view name, ir::Value source, ir::PdlType type, Property property = {});
  /// `value` is an attribute, a TypeAttr or an array of TypeAttr, as `type` says.
  ir::Value constant(ir::Attribute value, ir::PdlType type);
  /// `index` may be `kAll`.
  ir::Value readAt(std::string_view name, ir::Value source, ir::PdlType type, uint32_t index);
  /// The type or types of a value or a range of values.
  ir::Value typeOf(ir::Value value);

  /// Adds a `pdl_interp.func` with `body` as its entry block.
  ir::Operation* addFunction(std::string_view name, ir::Block* body);
  /// Adds a module with one block. An empty name gives it none.
  ir::Operation* addModule(std::string_view name);

  ir::Block* newBlock(ir::Region& region) const;
  ir::Type type(ir::PdlType type) const { return types_[static_cast<size_t>(type)]; }
  ir::Attribute i32(uint32_t value) const;
  Property segments(std::initializer_list<size_t> sizes) const;

 private:
  ir::Builder builder_;
  ir::Location location_;
  ir::Type i32_;
  std::array<ir::Type, 8> types_;
  tsl::robin_map<std::string_view, ir::OperationName> opNames_;
  tsl::robin_map<std::string_view, ir::StringAttr> propertyNames_;
};

}  // namespace pdlvm::matcher
