#pragma once

#include <string>
#include <utility>
#include <vector>

#include "pdlvm/ir/spelling/symbol_body.h"
#include "pdlvm/ir/text/attribute_printer.h"

namespace pdlvm::ir {

/// Builds the body of a dialect's type or attribute, in which the large ones are parts.
class BodyWriter final : public AttributePrinter {
 public:
  explicit BodyWriter(Context& context) : context_(context) {}

  /// `isBare` says that `value` is a location, and stands within `loc(...)`.
  void writeOut(Handle value, bool isBare) {
    if (isBare) {
      printLocation(value.cast<LocationAttr>());
    } else {
      write(value);
    }
  }

  void writePart(Handle value, bool isBare) {
    const char sigil = value.isa<Type>() ? '!' : '#';
    write(isBare ? kBareLocationSigil : sigil, kPartMark);
    parts_.push_back(value);
  }

  size_t getNumParts() const { return parts_.size(); }
  FileMetadata::Spelling take() { return {std::string(getBuffer().view()), std::move(parts_)}; }

 protected:
  void printDialectSymbol(Handle symbol) override {
    if (!isLargeSymbol(symbol)) {
      AttributePrinter::printDialectSymbol(symbol);
      return;
    }
    // A type that it has follows as text, as it would if the symbol were written out.
    const Node& node = *symbol.node();
    const Type none = symbol.isa<Type>() ? Type() : Type(context_.common().noneType);
    writePart(Handle(context_.intern({node.kind(), none.node(), node.children<std::byte>(),
                                      node.payload<std::byte>()})),
              /*isBare=*/false);
  }

 private:
  Context& context_;
  std::vector<Handle> parts_;
};

}  // namespace pdlvm::ir
