#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string_view>

#include "pdlvm/ir/operation.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/support/result.h"

namespace pdlvm::ir {

/// Checks one edge of control flow: each of `sent` has the type of its counterpart in `received`.
/// Both are ranges of values. `describeEdge` gives words such as "to successor #0".
template <class Sent, class Received, class DescribeEdge>
Status verifyPassedValues(const Operation& op, const Sent& sent, const Received& received,
                          DescribeEdge describeEdge) {
  if (sent.size() != received.size()) {
    return op.error(fmt::format("passes {} value(s) {}, but must pass {}", sent.size(),
                                describeEdge(), received.size()));
  }
  for (uint32_t i = 0; i < sent.size(); ++i) {
    if (sent[i] && sent[i].getType() == received[i].getType()) continue;
    return op.error(fmt::format("passes '{}' as value #{} {}, but must pass '{}'",
                                toString(sent[i] ? sent[i].getType() : Type()), i, describeEdge(),
                                toString(received[i].getType())));
  }
  return {};
}

}  // namespace pdlvm::ir
