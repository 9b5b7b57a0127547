#include "pdlvm/ir/dialects/stablehlo/spellings.h"

#include <fmt/format.h>

#include <array>
#include <map>
#include <utility>
#include <vector>

#include "pdlvm/ir/dialects/stablehlo/lists.h"
#include "pdlvm/support/words.h"

namespace pdlvm::ir::stablehlo {
namespace {

/// The attributes whose fields may stand in any order, and the order in which they are printed.
constexpr auto kStructs = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"dot",
     "lhs_batching_dimensions rhs_batching_dimensions lhs_contracting_dimensions "
     "rhs_contracting_dimensions"},
    {"gather",
     "offset_dims collapsed_slice_dims operand_batching_dims start_indices_batching_dims "
     "start_index_map index_vector_dim"},
    {"scatter",
     "update_window_dims inserted_window_dims input_batching_dims scatter_indices_batching_dims "
     "scatter_dims_to_operand_dims index_vector_dim"},
});

/// Leaves out the fields that are 0 or empty.
std::optional<std::string> respellStruct(Scanner& scanner, std::string_view order) {
  std::map<std::string_view, std::string> values;
  while (!scanner.consumeIf('>')) {
    const std::string_view name = scanner.parseKeyword();
    scanner.expect('=');
    std::string value = scanner.peek() == '['
                            ? fmt::format("[{}]", fmt::join(parseIntegers(scanner), ", "))
                            : std::to_string(scanner.parseInteger());
    if (!values.emplace(name, std::move(value)).second) return std::nullopt;
    scanner.consumeIf(',');
  }
  std::vector<std::string> fields;
  while (!order.empty()) {
    const auto field = values.extract(takeUntil(order, ' '));
    if (!field || field.mapped() == "0" || field.mapped() == "[]") continue;
    fields.push_back(fmt::format("{} = {}", field.key(), field.mapped()));
  }
  if (!values.empty() || !scanner.atEnd()) return std::nullopt;
  return fmt::format("{}", fmt::join(fields, ", "));
}

/// `type_extensions<bounds = [3, ?]>` is the long form of `bounds<3, ?>`.
std::optional<std::string> respellBounds(Scanner& scanner) {
  scanner.expectKeyword("bounds");
  scanner.expect('=');
  std::vector<std::string> bounds;
  scanner.parseDelimitedList('[', ']', [&] {
    bounds.push_back(scanner.consumeIf('?') ? "?" : std::to_string(scanner.parseInteger()));
  });
  scanner.expect('>');
  if (!scanner.atEnd()) return std::nullopt;
  return fmt::format("bounds<{}>", fmt::join(bounds, ", "));
}

}  // namespace

std::optional<std::string> respell(std::string_view dialect, std::string_view body) {
  if (dialect != "stablehlo") return std::nullopt;
  const std::string_view mnemonic = takeUntil(body, '<');
  try {
    Scanner scanner(body, {}, 1);
    if (mnemonic == "type_extensions") return respellBounds(scanner);
    for (const auto& [name, order] : kStructs) {
      if (name != mnemonic) continue;
      const std::optional<std::string> fields = respellStruct(scanner, order);
      if (fields) return fmt::format("{}<{}>", name, *fields);
    }
    return std::nullopt;
  } catch (const SyntaxError&) {
    return std::nullopt;
  }
}

}  // namespace pdlvm::ir::stablehlo
