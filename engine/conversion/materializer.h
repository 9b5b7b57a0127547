#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "pdlvm/engine/conversion/rewrite_log.h"
#include "pdlvm/engine/conversion/type_converter.h"
#include "pdlvm/engine/conversion/value_mapping.h"
#include "pdlvm/ir/analysis/dominance.h"

namespace pdlvm {

/// Bridges a value to the types that its user wants: first with an unrealized cast, and after the
/// commit with what the type converter's callbacks build.
class Materializer {
 public:
  using Values = ValueMapping::Values;
  using Types = ValueMapping::Types;

  Materializer(ir::Context& context, OpRecords& records, ValueMapping& mapping, RewriteLog& log);

  /// Appends what stands for `value` with these types, for converted code.
  void toTarget(ir::Value value, Types types, ir::Location location, const TypeConverter* converter,
                std::vector<ir::Value>& results);
  /// Whether an operation that outlasts the commit uses `value`, or may come to.
  bool isNeeded(ir::Value value) const;
  /// What stands for a replaced value with its own type. Null if nothing needs it. Only for the
  /// commit.
  ir::Value toSource(ir::Value value, const TypeConverter* converter);
  /// A stand-in for a value that is dropped.
  ir::Value fromNothing(ir::Value value, ir::InsertPoint where, const TypeConverter* converter);

  /// Says that all that happened to blocks since `epoch` is that `converted` replaced `block`.
  void keepDominance(uint64_t epoch, const ir::Block* block, const ir::Block* converted);

  /// Forgets the casts that were erased or taken back. Must come before those are freed.
  void forgetRetired();
  /// Removes the casts that cancel, and replaces the others if `build` says so.
  Status resolve(bool build, Rewriter::Listener* listener);

 private:
  struct Cast {
    ir::Operation* op;
    const TypeConverter* converter;
    /// Null for a source materialization.
    ir::Type originalType;
  };

  ir::Operation* build(Cast cast, ir::InsertPoint where, ir::Location location, Values inputs,
                       Types types);
  /// The first place where all of `values` are defined.
  ir::InsertPoint after(Values values);
  bool isDefinedAfter(ir::Value a, ir::Value b);
  static Status materialize(const Cast& cast, Rewriter& rewriter);

  ir::Context& context_;
  ir::OperationName castName_;
  OpRecords& records_;
  ValueMapping& mapping_;
  RewriteLog& log_;
  std::vector<Cast> casts_;
  /// As of `dominanceEpoch_`.
  std::unordered_map<const ir::Region*, ir::DominatorTree> dominance_;
  uint64_t dominanceEpoch_ = 0;
};

}  // namespace pdlvm
