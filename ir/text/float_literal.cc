#include "pdlvm/ir/text/float_literal.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <limits>

#include "pdlvm/ir/spelling/characters.h"

namespace pdlvm::ir {
namespace {

/// Tells overflow from underflow, for a literal that is beyond the range of a double.
bool isLarge(std::string_view literal) {
  const auto point = static_cast<double>(literal.find('.'));
  const auto firstDigit = static_cast<double>(literal.find_first_not_of("0."));
  const std::string_view tail =
      literal.substr(std::min(literal.find_first_of("eE"), literal.size()));
  double exponent = 0;
  for (const char c : tail) {
    if (isDigit(c)) exponent = (exponent * 10) + (c - '0');
  }
  return point - firstDigit + (tail.find('-') == std::string_view::npos ? exponent : -exponent) > 0;
}

/// A decimal spelling of a number that is not negative.
class Decimal {
 public:
  Decimal(double value, std::chars_format style, int precision)
      : end_(std::to_chars(text_.begin(), text_.end(), value, style, precision).ptr) {}

  std::string_view view() const { return {text_.data(), end_}; }

 private:
  std::array<char, 64> text_{};
  const char* end_;
};

bool writeDecimal(TextBuffer& out, const FloatFormat& format, FloatBits bits) {
  const double value = format.decode(bits);
  if (!std::isfinite(value)) return false;
  const auto readsBack = [&](std::string_view text) {
    return format.encode(std::copysign(readFloatLiteral(text), value)) == bits;
  };
  const std::string_view sign = std::signbit(value) ? "-" : "";

  // MLIR's first choice has six digits, and a seventh that is always zero.
  const Decimal brief(std::fabs(value), std::chars_format::scientific, 5);
  if (readsBack(brief.view())) {
    const size_t exponent = brief.view().find('e');
    out.append(sign);
    out.append(brief.view().substr(0, exponent));
    out.append('0');
    out.append(brief.view().substr(exponent));
    return true;
  }
  // Enough digits for any value of the format: 59/196 is a little over log10(2).
  const int digits = 2 + ((format.fractionBits + 1) * 59 / 196);
  const Decimal full(std::fabs(value), std::chars_format::general, digits);
  if (full.view().find('.') == std::string_view::npos || !readsBack(full.view())) return false;
  out.append(sign);
  for (const char c : full.view()) out.append(c == 'e' ? 'E' : c);
  return true;
}

}  // namespace

double readFloatLiteral(std::string_view literal) {
  double value = 0;
  if (std::from_chars(literal.data(), literal.data() + literal.size(), value).ec == std::errc()) {
    return value;
  }
  return isLarge(literal) ? std::numeric_limits<double>::infinity() : 0;
}

bool writeFloatLiteral(TextBuffer& out, const FloatFormat& format, FloatBits bits) {
  if (writeDecimal(out, format, bits)) return true;
  out.append(bits[1] == 0 ? fmt::format("0x{:X}", bits[0])
                          : fmt::format("0x{:X}{:016X}", bits[1], bits[0]));
  return false;
}

}  // namespace pdlvm::ir
