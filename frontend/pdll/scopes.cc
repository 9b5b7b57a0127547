#include "pdlvm/frontend/pdll/scopes.h"

#include <fmt/core.h>

#include "pdlvm/support/spelling.h"

namespace pdlvm::pdll {

Scopes::Guard::~Guard() {
  for (; scopes_.order_.size() > outerSize_; scopes_.order_.pop_back()) {
    scopes_.symbols_.erase(scopes_.order_.back());
  }
}

void Scopes::define(const Name& name, decltype(Symbol::declaration) declaration) {
  if (name.text.empty()) return;
  const auto [entry, isNew] = symbols_.emplace(name.text, Symbol{name.at, declaration});
  if (!isNew && std::holds_alternative<std::monostate>(entry->second.declaration)) return;
  if (!isNew) {
    fail(name.at, fmt::format("`{}` is already defined", name.text), entry->second.at,
         "its first definition is here");
  }
  order_.emplace_back(name.text);
}

void Scopes::spoil(std::string_view name) {
  if (symbols_.emplace(name, Symbol()).second) order_.push_back(name);
}

const Scopes::Symbol& Scopes::find(std::string_view name, Position at,
                                   std::string_view what) const {
  if (const auto found = symbols_.find(name); found != symbols_.end()) {
    if (std::holds_alternative<std::monostate>(found->second.declaration)) failAsConsequence();
    return found->second;
  }
  if (library_ != nullptr && library_->contains(name)) return library_->find(name, at, what);
  if (!knowsAllNames_) failAsConsequence();

  Suggestion suggestion(name);
  for (const std::string_view known : order_) suggestion.consider(known);
  if (library_ != nullptr) {
    for (const std::string_view known : library_->order_) suggestion.consider(known);
  }
  if (what == "constraint") {
    for (const char* core :
         {"Attr", "Block", "Op", "Region", "Type", "TypeRange", "Value", "ValueRange"}) {
      suggestion.consider(core);
    }
  }
  fail(at, fmt::format("unknown {} `{}`", what, name), suggestion);
}

}  // namespace pdlvm::pdll
