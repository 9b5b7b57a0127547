#include "pdlvm/ir/attributes.h"

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <vector>

#include "pdlvm/ir/spelling/symbol_body.h"
#include "pdlvm/ir/storage/intern.h"
#include "pdlvm/support/wide_int.h"

namespace pdlvm::ir {
namespace {

constexpr size_t kSmallDictionary = 16;

bool isBefore(const NamedAttribute& a, const NamedAttribute& b) {
  return a.name.getValue() < b.name.getValue();
}

/// `order` is room for a pointer to each entry, and `sorted` for a copy of each.
DictionaryAttr sortAndIntern(Context& context, std::span<const NamedAttribute> entries,
                             std::span<const NamedAttribute*> order,
                             std::span<NamedAttribute> sorted) {
  std::ranges::transform(entries, order.begin(),
                         [](const NamedAttribute& entry) { return &entry; });
  // Of entries with one name, the last comes first and is kept.
  std::ranges::sort(order, [](const NamedAttribute* a, const NamedAttribute* b) {
    return a->name == b->name ? a > b : isBefore(*a, *b);
  });
  size_t count = 0;
  for (const NamedAttribute* entry : order) {
    if (count == 0 || sorted[count - 1].name != entry->name) sorted[count++] = *entry;
  }
  return intern<DictionaryAttr>(context, {.children = bytesOfAll(sorted.first(count))});
}

}  // namespace

UnitAttr UnitAttr::get(Context& context) { return intern<UnitAttr>(context); }

IntegerAttr IntegerAttr::get(Context& context, Type type, int64_t value) {
  if (const uint32_t width = type.getBitWidth(); width < 64) {
    const uint32_t spare = 64 - width;
    value = width == 0 ? 0 : static_cast<int64_t>(static_cast<uint64_t>(value) << spare) >> spare;
  }
  return intern<IntegerAttr>(context, {.type = type, .payload = bytesOf(value)});
}

IntegerAttr IntegerAttr::get(Context& context, Type type, WideInt value) {
  value.wrapSigned(type.getBitWidth());
  return intern<IntegerAttr>(context, {.type = type, .payload = bytesOfAll(value.getWords())});
}

IntegerAttr IntegerAttr::getBool(Context& context, bool value) {
  return get(context, IntegerType::get(context, 1), value ? 1 : 0);
}

uint64_t IntegerAttr::getUInt() const {
  const uint32_t width = getType().getBitWidth();
  return width < 64 ? getWords().front() & ((uint64_t{1} << width) - 1) : getWords().front();
}

FloatAttr FloatAttr::get(Context& context, Type type, double value) {
  return getFromBits(context, type, type.cast<FloatType>().getFormat().encode(value));
}

FloatAttr FloatAttr::getFromBits(Context& context, Type type, FloatBits bits) {
  return intern<FloatAttr>(context, {.type = type, .payload = bytesOf(bits)});
}

double FloatAttr::getValueAsDouble() const {
  return getType().cast<FloatType>().getFormat().decode(getBits());
}

StringAttr StringAttr::get(Context& context, std::string_view value, Type type) {
  if (!type) type = NoneType::get(context);
  return intern<StringAttr>(context, {.type = type, .payload = bytesOfAll(value)});
}

TypeAttr TypeAttr::get(Context& context, Type value) {
  return intern<TypeAttr>(context, {.children = bytesOf(value)});
}

ArrayAttr ArrayAttr::get(Context& context, std::span<const Attribute> elements) {
  return intern<ArrayAttr>(context, {.children = bytesOfAll(elements)});
}

DictionaryAttr DictionaryAttr::get(Context& context, std::span<const NamedAttribute> entries) {
  if (std::ranges::adjacent_find(entries, std::not_fn(isBefore)) == entries.end()) {
    return intern<DictionaryAttr>(context, {.children = bytesOfAll(entries)});
  }
  if (entries.size() <= kSmallDictionary) {
    std::array<const NamedAttribute*, kSmallDictionary> order{};
    std::array<NamedAttribute, kSmallDictionary> sorted;
    return sortAndIntern(context, entries, std::span(order).first(entries.size()), sorted);
  }
  std::vector<const NamedAttribute*> order(entries.size());
  std::vector<NamedAttribute> sorted(entries.size());
  return sortAndIntern(context, entries, order, sorted);
}

Attribute DictionaryAttr::lookup(std::string_view name) const {
  const std::span<const NamedAttribute> entries = getValue();
  const auto nameOf = [](const NamedAttribute& entry) { return entry.name.getValue(); };
  const auto found = entries.size() <= kSmallDictionary
                         ? std::ranges::find(entries, name, nameOf)
                         : std::ranges::lower_bound(entries, name, {}, nameOf);
  return found != entries.end() && nameOf(*found) == name ? found->value : Attribute();
}

SymbolRefAttr SymbolRefAttr::get(Context& context, std::span<const StringAttr> path) {
  return intern<SymbolRefAttr>(context, {.children = bytesOfAll(path)});
}

DenseArrayAttr DenseArrayAttr::get(Context& context, Type elementType,
                                   std::span<const std::byte> data) {
  return intern<DenseArrayAttr>(context, {.children = bytesOf(elementType), .payload = data});
}

DenseArrayAttr DenseArrayAttr::getI32(Context& context, std::span<const int32_t> values) {
  return get(context, IntegerType::get(context, 32), bytesOfAll(values));
}

DenseArrayAttr DenseArrayAttr::getI64(Context& context, std::span<const int64_t> values) {
  return get(context, IntegerType::get(context, 64), bytesOfAll(values));
}

size_t DenseArrayAttr::size() const {
  return getValues<std::byte>().size() / storageSize(getElementType());
}

DistinctAttr DistinctAttr::get(Context& context, uint64_t id, Attribute referenced) {
  return intern<DistinctAttr>(context, {.children = bytesOf(referenced), .payload = bytesOf(id)});
}

OpaqueAttr OpaqueAttr::get(Context& context, std::string_view dialect, std::string_view body,
                           Type type) {
  return internSymbol(context, kKind, dialect, body, {}, type ? type : NoneType::get(context))
      .cast<OpaqueAttr>();
}

size_t storageSize(Type type) {
  const auto complex = type.dynCast<ComplexType>();
  const size_t width = (complex ? complex.getElementType() : type).getBitWidth();
  return std::max<size_t>((width + 7) / 8, 1) * (complex ? 2 : 1);
}

}  // namespace pdlvm::ir
