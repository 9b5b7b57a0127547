#include "pdlvm/frontend/pdll/type.h"

#include <string_view>

namespace pdlvm::pdll {

std::optional<Type> Type::refine(const Type& other) const {
  if (*this == other) return *this;
  if (kind != Kind::kOp || other.kind != Kind::kOp) return std::nullopt;
  if (other.opName.empty()) return *this;
  return opName.empty() ? std::optional(other) : std::nullopt;
}

std::string Type::str() const {
  constexpr std::string_view kNames[] = {"Attr",  "Op",         "Type",   "TypeRange",
                                         "Value", "ValueRange", "Region", "Block",
                                         "Tuple", "Constraint", "Rewrite"};
  std::string text(kNames[static_cast<size_t>(kind)]);
  if (kind != Kind::kTuple && opName.empty()) return text;
  text += "<" + opName;
  for (size_t i = 0; i < elements.size(); ++i) {
    if (i != 0) text += ", ";
    if (!labels[i].empty()) text += labels[i] + ": ";
    text += elements[i].str();
  }
  return text + ">";
}

}  // namespace pdlvm::pdll
