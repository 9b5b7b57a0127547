#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/definition/constraints.h"
#include "pdlvm/ir/storage/enum_set.h"
#include "pdlvm/support/result.h"

namespace pdlvm::ir {

class Location;
class OpBuilder;
class Operation;
class OpSyntax;
class SymbolTable;
struct FoldResult;

enum class Trait : uint8_t {
  /// Is dead when its results are unused. It may still read memory, or allocate its results.
  kPure,
  /// Has no effects of its own, only those of the operations in its regions.
  kRecursivelyPure,
  kCommutative,
  kTerminator,
  kIsolatedFromAbove,
  /// In a region of one block, a value may be used before it is defined.
  kGraphRegions,
  kNoTerminator,
  kSingleBlock,
  kSymbol,
  kSymbolTable,
  /// The attribute `operandSegmentSizes` gives the size of each operand group.
  kAttrSizedOperands,
  /// The attribute `resultSegmentSizes` gives the size of each result group.
  kAttrSizedResults,
  kNoRegionArguments,
  kConstantLike,
  /// It may be created without result types, as with MLIR's `InferTypeOpInterface`.
  kInfersResultTypes,
  /// Though pure, it reads or allocates memory, so two that look alike are not interchangeable.
  kTouchesMemory,
  /// Its other traits of purity hold only while no operand is a memref, as in `linalg`.
  kWritesMemRefs,
};

using Traits = EnumSet<Trait>;

enum class Arity : uint8_t { kSingle, kOptional, kVariadic };

/// A named run of operands or results. Without segment sizes, all the groups of a list that are
/// not single have the same size.
struct ValueGroup {
  std::string name;
  Arity arity = Arity::kSingle;
  TypeConstraint type;
};

/// An attribute that is part of the operation's meaning, and is stored among its properties.
struct AttributeDefinition {
  StringAttr name;
  bool optional = false;
  /// Filled in when the operation is made without the attribute.
  Attribute defaultValue;
  AttributeConstraint constraint;
  /// An ODS `Property`. In IR text, an entry of its name in the attribute dictionary is a
  /// different, discardable attribute.
  bool isNativeProperty = false;
};

struct RegionGroup {
  static constexpr uint32_t kUnlimited = std::numeric_limits<uint32_t>::max();

  std::string name;
  Arity arity = Arity::kSingle;
  uint32_t minBlocks = 0;
  uint32_t maxBlocks = kUnlimited;
};

struct SuccessorGroup {
  std::string name;
  Arity arity = Arity::kSingle;
};

/// A group or an attribute of a definition, by its position in the list of its kind.
struct Part {
  enum class Kind : uint8_t { kOperand, kResult, kAttribute, kRegion, kSuccessor };

  friend bool operator==(Part, Part) = default;

  Kind kind = Kind::kOperand;
  uint32_t index = 0;
};

/// Says how the types of a group follow from the first type of another group, or from the type of
/// an attribute. The verifier checks it; inference and custom syntax compute with it.
struct TypeRule {
  enum class Kind : uint8_t {
    kSame,
    /// As `kSame`, but the verifier lets a size or a rank be unknown on one side.
    kCompatible,
    /// `i1`, in the same container.
    kBoolOfSameShape,
    kElementType,
    kFunctionInputs,
    kFunctionResults,
    kComplexElementType,
    /// As `kCompatible`, but the element types may differ if one is quantized.
    kCompatibleOrQuantized,
    /// As `kBoolOfSameShape`, with the leeway of `kCompatible`.
    kBoolOfCompatibleShape,
  };

  Part target;
  Kind kind = Kind::kSame;
  Part source;
};

/// Returns whether `op` folded. `operands` has the value of each operand that is a constant, and
/// null for the others. The hook then has either appended an entry to `results` for each result,
/// or changed the operands or attributes of `op` itself. It changes nothing else.
using FoldHook = bool (*)(Operation& op, std::span<const Attribute> operands,
                          std::vector<FoldResult>& results);

/// Where a definition comes from, which decides how far it is trusted.
enum class Origin : uint8_t {
  /// The program that embeds pdlvm gave it, in code or as a `.td` file.
  kHost,
  /// It came with compiled patterns.
  kPatterns,
  /// It comes with pdlvm, and is authoritative.
  kStandard,
  /// It comes with pdlvm and describes MLIR 22, but the IR may be from another version. An
  /// operation that does not fit it counts as unknown, and any other definition replaces it.
  kAssumed,
};

/// All that is known of one operation, within one context.
struct OpDefinition {
  std::string name;
  Traits traits;
  std::vector<ValueGroup> operands;
  std::vector<ValueGroup> results;
  /// Without the segment sizes, which the traits imply.
  std::vector<AttributeDefinition> attributes;
  std::vector<RegionGroup> regions;
  std::vector<SuccessorGroup> successors;
  std::vector<TypeRule> typeRules;
  /// The operations that may hold this one. Any may if this is empty.
  std::vector<std::string> parents;
  /// The operation that ends each region, and that custom syntax leaves out where it can.
  std::string implicitTerminator;
  /// The dialect whose prefix may be left out in the operation's regions.
  std::string defaultDialect;
  /// The custom syntax in MLIR's declarative assembly format, if it has such a description.
  std::string format;

  // The rest belongs to this program, and is not written to a file. Any of the code may be null.

  Origin origin = Origin::kHost;
  std::shared_ptr<const OpSyntax> syntax;
  /// Turns the value of an inherent attribute, as an older version spelt it, into today's.
  Attribute (*upgrade)(Context& context, const AttributeConstraint& wanted,
                       Attribute value) = nullptr;
  /// Whether this one operation has an effect, although its traits call it pure.
  bool (*hasEffect)(const Operation& op) = nullptr;
  /// Checks what the data above cannot say, once the operation is known to agree with that data.
  /// Its neighbours and contents may be anything.
  Status (*verify)(const Operation& op) = nullptr;
  /// Runs once all that the operation holds is verified, dominance apart.
  Status (*verifyRegions)(const Operation& op) = nullptr;
  /// Runs once all that the nearest symbol table holds is verified.
  Status (*verifySymbolUses)(const Operation& op, const SymbolTable& symbols) = nullptr;
  FoldHook fold = nullptr;
  /// Makes the constant for an attribute that `fold` gave. Null if it cannot.
  Operation* (*materializeConstant)(OpBuilder& builder, Attribute value, Type type,
                                    Location location) = nullptr;
};

}  // namespace pdlvm::ir
