#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "pdlvm/analysis/prove/graph.h"
#include "pdlvm/engine/rewrite/pattern_set.h"
#include "pdlvm/engine/rewrite/rewriter.h"
#include "pdlvm/ir/dialects/pdl_types.h"

/// The standard library's functions of types and attributes. Where all arguments are known, the
/// VM's own code answers. It also says which types a function takes and gives, so that the formulas
/// here only say what becomes of a number.

namespace pdlvm::prove {

enum class Truth : uint8_t { kYes, kNo, kNoAnswer };

using Operand = std::variant<ir::Type, Attr*>;

/// The formula of one call.
struct Computation {
  /// Whether there is an answer, and whether it is yes.
  Term isDefined = Term::truth(true);
  Term holds = Term::truth(true);
  /// Null unless it has a result.
  Attr* result = nullptr;
};

class Library {
 public:
  explicit Library(ir::Context& context) : rewriter_(context), host_(rewriter_) {}

  struct Reply {
    Truth truth;
    std::vector<Operand> results;
  };

  /// `function` has no prefix. With `Asking::kAssume`, only the answer `wanted` is followed. Throws
  /// `Unsupported` for a function that it has no formula for.
  Reply call(Graph& graph, std::string_view function, std::span<const Operand> arguments,
             std::span<const ir::PdlType> results, Asking asking, Truth wanted);

  /// For arguments of which some are numbers that are not known. It decides nothing, apart from
  /// which power of two one is.
  Computation compute(Graph& graph, std::string_view function, std::span<const Operand> arguments,
                      std::span<const ir::PdlType> results);

 private:
  /// Each argument is known.
  Reply run(Graph& graph, std::string_view function, std::span<const Operand> arguments,
            std::span<const ir::PdlType> results);

  Rewriter rewriter_;
  IrHost host_;
  Hooks hooks_;
  Arena arena_;
};

}  // namespace pdlvm::prove
