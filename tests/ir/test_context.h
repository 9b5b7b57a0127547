#pragma once

// Lets doctest show types and attributes through the printer's `toString`.
#define DOCTEST_CONFIG_DOUBLE_STRINGIFY
#include <doctest/doctest.h>

#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/ir/dialects/standard.h"
#include "pdlvm/ir/op_builder.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/ir/verifier.h"

namespace pdlvm::ir {

/// A context with the standard dialects, and short ways to make IR in it.
struct TestContext {
  TestContext() { registerStandardDialects(context); }

  /// What a test expects to succeed. Otherwise it ends, with the error.
  template <class T>
  static T must(Result<T> result) {
    REQUIRE((result.ok() ? "" : result.error().message) == "");
    return std::move(*result);
  }

  Operation& parse(std::string_view text) { return *must(parseModule(context, text, "test.mlir")); }
  Type type(std::string_view text) { return must(parseType(context, text)); }
  Attribute attribute(std::string_view text) { return must(parseAttribute(context, text)); }

  /// At the builder's insertion point, with results of type `i32`.
  Operation* make(std::string_view name, const std::vector<Value>& operands = {},
                  size_t numResults = 1, uint32_t numRegions = 0,
                  const std::vector<Block*>& successors = {}) {
    const std::vector<Type> types(numResults, IntegerType::get(context, 32));
    return builder.create({.name = context.getOperationName(name),
                           .operands = operands,
                           .types = types,
                           .successors = successors,
                           .numRegions = numRegions});
  }

  /// Empty if `root` is valid.
  static std::string verifyMessage(Operation& root) {
    const std::optional<VerifyError> error = verify(root);
    return error ? error->diagnostic.message : "";
  }

  static Block& bodyOf(const Operation& op) { return *op.getRegion(0).getFirstBlock(); }

  Context context;
  OpBuilder builder{context};
};

}  // namespace pdlvm::ir
