#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/frontend/drr/creation.h"
#include "pdlvm/frontend/drr/hook.h"

namespace pdlvm::drr {

/// Writes result patterns as the statements of a hook. A `NativeCodeCall` may give anything at all,
/// so only C++ can take it to its user.
class CppWriter {
 public:
  /// Writes a node in PDLL, before the hook's call. `isOperand` says that it is a single value.
  using WriteOutside = std::function<std::optional<Symbol>(const Node&, bool isOperand)>;

  CppWriter(Scope& scope, Hook& hook, WriteOutside writeOutside = {})
      : scope_(scope), hook_(hook), writeOutside_(std::move(writeOutside)) {}

  /// Gives an expression that has yet to be evaluated, for a native call or a constant.
  std::string writeCall(const Node& node);
  /// The same for an operation.
  std::string writeCreation(const Node& node, std::optional<uint32_t> replaces);
  /// All the result patterns, and the end of the root.
  void writeRewrite();

 private:
  /// Gives a variable that holds the result of an operation or a call.
  Symbol evaluate(const Node& node, std::optional<uint32_t> replaces = {});
  /// An expression for an argument. `code` is the C++ that it goes into.
  std::string writeArgument(const Node& node, std::string_view code, bool isOperand = false);
  std::string use(const Node& leaf, std::string_view code, bool isOperand = false);
  std::string writeLocation(const Node& node);
  std::string locationOf(const Node& leaf);
  std::vector<std::string> writeArguments(const Node& node);
  std::string writeResultTypes(const Node& node, std::optional<uint32_t> replaces);

  Scope& scope_;
  Hook& hook_;
  WriteOutside writeOutside_;
  std::map<std::string, Symbol> locals_;
  std::string defaultLocation_;
};

}  // namespace pdlvm::drr
