#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "pdlvm/ir/op_builder.h"

namespace pdlvm {

/// What becomes of each argument of a block or a function. One that is not mentioned is dropped.
class SignatureConversion {
 public:
  /// A run of the new arguments, or else values that take the old one's place.
  struct InputMapping {
    uint32_t first = 0;
    uint32_t size = 0;
    std::vector<ir::Value> replacements;
  };

  explicit SignatureConversion(size_t numInputs) : inputs_(numInputs) {}

  /// Appends arguments that stand for the old argument `input`.
  void addInputs(uint32_t input, std::span<const ir::Type> types);
  /// Appends arguments that stand for no old one.
  void addInputs(std::span<const ir::Type> types);
  /// Drops the old argument `input` in favour of `replacements`.
  void remapInput(uint32_t input, std::span<const ir::Value> replacements);

  std::span<const ir::Type> getConvertedTypes() const { return types_; }
  /// One for each old argument.
  std::span<const InputMapping> getInputMappings() const { return inputs_; }

 private:
  InputMapping& inputAt(uint32_t input);

  std::vector<InputMapping> inputs_;
  std::vector<ir::Type> types_;
};

/// Says what each type becomes, and how to bridge a value between its old and new types.
///
/// Of each kind of callback, the newest is asked first. A type that no conversion answers for
/// cannot be converted. Answers are remembered, so a conversion must depend on the type alone.
/// Once filled, a converter may be shared between threads.
class TypeConverter {
 public:
  using Types = std::span<const ir::Type>;
  using Values = std::span<const ir::Value>;

  /// Gives the new type, null to refuse, or nothing to leave it to an older conversion.
  using Conversion = std::function<std::optional<ir::Type>(ir::Type)>;
  /// Appends any number of new types and gives true; or false to refuse, or nothing.
  using ListConversion = std::function<std::optional<bool>(ir::Type, std::vector<ir::Type>&)>;
  /// Builds a value of the type from any number of inputs. Null leaves it to an older callback.
  using Materialization = std::function<ir::Value(ir::OpBuilder&, ir::Type, Values, ir::Location)>;
  /// Builds a value for each type, or none. It also gets the type that the value first had.
  using ListMaterialization = std::function<std::vector<ir::Value>(
      ir::OpBuilder&, Types, Values, ir::Location, ir::Type originalType)>;

  TypeConverter();
  TypeConverter(const TypeConverter&) = delete;
  TypeConverter& operator=(const TypeConverter&) = delete;
  ~TypeConverter();

  void addConversion(Conversion conversion);
  void addConversion(ListConversion conversion);
  /// For unconverted code that uses converted values: N:1, back to the old type.
  void addSourceMaterialization(Materialization materialization);
  /// For converted code that uses unconverted values.
  void addTargetMaterialization(Materialization materialization);
  void addTargetMaterialization(ListMaterialization materialization);

  /// The new types, valid until a conversion is added. Nothing if `type` cannot be converted.
  std::optional<Types> lookup(ir::Type type) const;
  /// Null unless `type` becomes exactly one type.
  ir::Type convertType(ir::Type type) const;
  /// Appends to `results`. Returns whether all could be converted.
  bool convertTypes(Types types, std::vector<ir::Type>& results) const;
  std::optional<SignatureConversion> convertSignature(Types types) const;
  std::optional<SignatureConversion> convertBlockSignature(const ir::Block& block) const;

  /// Whether the type converts to itself.
  bool isLegal(ir::Type type) const { return convertType(type) == type; }
  bool isLegal(Types types) const;
  /// Its operands and results.
  bool isLegal(const ir::Operation& op) const;
  /// The arguments of its blocks.
  bool isLegal(const ir::Region& region) const;
  bool isSignatureLegal(ir::FunctionType type) const;

  /// These give null or nothing if no callback answers.
  ir::Value materializeSourceConversion(ir::OpBuilder& builder, ir::Location location,
                                        ir::Type type, Values inputs) const;
  std::vector<ir::Value> materializeTargetConversion(ir::OpBuilder& builder, ir::Location location,
                                                     Types types, Values inputs,
                                                     ir::Type originalType = {}) const;

 private:
  class Cache;

  std::optional<std::vector<ir::Type>> askConversions(ir::Type type) const;

  std::vector<ListConversion> conversions_;
  std::vector<Materialization> sourceMaterializations_;
  std::vector<ListMaterialization> targetMaterializations_;
  std::unique_ptr<Cache> cache_;
};

}  // namespace pdlvm
