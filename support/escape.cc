#include "pdlvm/support/escape.h"

#include <fmt/core.h>

namespace pdlvm {
namespace {

std::string escape(std::string_view text, std::string_view special) {
  std::string out;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < 0x20 || byte == 0x7F || special.find(c) != std::string_view::npos) {
      out += fmt::format("\\{:02X}", byte);
    } else {
      out += c;
    }
  }
  return out;
}

}  // namespace

std::string oneLine(std::string_view text) { return escape(text, ""); }

std::string quote(std::string_view text) { return '"' + escape(text, "\"\\") + '"'; }

}  // namespace pdlvm
