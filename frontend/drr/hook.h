#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/frontend/drr/scope.h"

namespace pdlvm::drr {

/// A native function that is being put together, and the one call that is to be made of it.
class Hook {
 public:
  /// Parameters are numbered unless they keep the pattern's names. Numbered ones let the rules that
  /// use the same C++ share one function.
  Hook(Scope& scope, bool keepsNames) : scope_(scope), keepsNames_(keepsNames) {}

  /// Adds a parameter that gets the PDLL `expression`, and gives its name.
  std::string pass(const std::string& expression, std::string_view type);
  /// C++ for a symbol of the pattern, of the class that `mlir-tblgen` gives it in `code`.
  std::string pass(const Symbol& symbol, std::string_view code = {});
  std::string passOp(const std::string& expression, const Op& op);

  /// A name for a variable.
  std::string nameVariable(std::string_view hint);
  void add(std::string statement) { statements_.push_back(std::move(statement)); }
  bool isEmpty() const { return statements_.empty(); }

  bool isComposite() const { return statements_.size() > 1; }

  /// Writes the function, as `Scope::define` does, and gives the call.
  std::string finish(std::string_view keyword, const ods::Record& record,
                     const std::string& fallback, std::string_view resultType = {}) const;
  /// The same for one that stands for no record.
  std::string finish(std::string_view keyword, const std::string& name,
                     std::string_view resultType) const;

 private:
  std::string spellRest(std::string_view resultType) const;
  std::string nameParameter(const std::string& expression);

  Scope& scope_;
  bool keepsNames_;
  std::vector<std::string> parameters_;
  std::vector<std::string> names_;
  std::vector<std::string> arguments_;
  /// Variables for what the parameters hold. They come first.
  Statements declarations_;
  Statements statements_;
  size_t numVariables_ = 0;
};

/// C++ for the results of `variable`, which holds `op`: all of them, between commas, or only one.
std::string spellResults(const std::string& variable, const Op& op, std::optional<uint32_t> result);

/// The getter or setter that ODS makes, such as `getSomeName` for `some_name`.
std::string spellAccessor(std::string_view prefix, std::string_view name);

}  // namespace pdlvm::drr
