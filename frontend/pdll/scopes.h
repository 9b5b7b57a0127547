#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>
#include <vector>

#include "pdlvm/frontend/pdll/ast.h"

namespace pdlvm::pdll {

/// The names that are visible. None may hide another, apart from those of the standard library, so
/// one table serves all nested scopes.
class Scopes {
 public:
  struct Symbol {
    Position at;
    /// Nothing for a name whose definition has an error.
    std::variant<std::monostate, const Variable*, const Function*, const Pattern*> declaration;
  };

  /// Names that are defined while it lives end with it.
  class Guard {
   public:
    explicit Guard(Scopes& scopes) : scopes_(scopes), outerSize_(scopes.order_.size()) {}
    Guard(const Guard&) = delete;
    Guard& operator=(const Guard&) = delete;
    ~Guard();

   private:
    Scopes& scopes_;
    size_t outerSize_;
  };

  /// Does nothing for a declaration with no name.
  template <class Declaration>
  void define(const Declaration& declaration) {
    define(declaration.name, &declaration);
  }

  /// Its definition has an error. Whatever uses it then fails with no message.
  void spoil(std::string_view name);
  /// The same for every name that is not defined.
  void spoilUnknown() { knowsAllNames_ = false; }
  bool knowsAllNames() const { return knowsAllNames_; }

  /// `find` falls back on `library`, which must outlive this.
  void setLibrary(const Scopes& library) { library_ = &library; }
  /// Null unless the standard library is included.
  const Scopes* library() const { return library_; }

  /// Whether the name is the user's.
  bool contains(std::string_view name) const { return symbols_.contains(name); }
  /// The number of those names.
  size_t size() const { return order_.size(); }

  /// `what` is "name" or "constraint", for the error, which suggests a name that does exist.
  const Symbol& find(std::string_view name, Position at, std::string_view what) const;

 private:
  void define(const Name& name, decltype(Symbol::declaration) declaration);

  /// The keys point into the declarations, or into their text.
  std::unordered_map<std::string_view, Symbol> symbols_;
  std::vector<std::string_view> order_;
  const Scopes* library_ = nullptr;
  bool knowsAllNames_ = true;
};

}  // namespace pdlvm::pdll
