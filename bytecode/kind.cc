#include "pdlvm/bytecode/kind.h"
#include <span>

namespace pdlvm::bytecode {
namespace {

std::string describeList(std::span<const Kind> kinds) {
  std::string text = "(";
  for (const Kind kind : kinds) text.append(text.size() > 1 ? ", " : "").append(nameOf(kind));
  return text + ")";
}

}  // namespace

std::string describeSignature(const std::vector<Kind>& arguments,
                              const std::vector<Kind>& results) {
  return describeList(arguments) + " -> " + describeList(results);
}

}  // namespace pdlvm::bytecode
