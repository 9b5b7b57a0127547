#pragma once

#include <cstdint>
#include <vector>

#include "pdlvm/engine/conversion/conversion_rewriter.h"
#include "pdlvm/engine/conversion/materializer.h"
#include "pdlvm/engine/conversion/op_records.h"
#include "pdlvm/engine/conversion/rewrite_log.h"
#include "pdlvm/engine/conversion/value_mapping.h"

namespace pdlvm {

struct ConversionRewriter::Impl {
  Impl(ir::Context& context, Listener* listener)
      : log(records, mapping, listener), materializer(context, records, mapping, log) {}

  /// A branch that passed a block its old arguments when the block's signature was converted.
  struct StaleBranch {
    State state;
    ir::Operation* op;
    ir::Block* successor;
    std::vector<ir::Type> operandTypes;
  };

  OpRecords records;
  ValueMapping mapping{records};
  RewriteLog log;
  Materializer materializer;
  /// Oldest first.
  std::vector<StaleBranch> staleBranches;

  /// What the last `RemappedOperands` refers to.
  std::vector<ir::Value> operands;
  std::vector<uint32_t> operandEnds;
  // Members only so that their memory is reused.
  std::vector<ir::Value> values;
  std::vector<Values> groups;
};

}  // namespace pdlvm
