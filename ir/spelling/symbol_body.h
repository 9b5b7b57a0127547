#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/ir/context.h"
#include "pdlvm/ir/storage/node.h"
#include "pdlvm/ir/types.h"

/// A *symbol* is a type or an attribute of a dialect, and its *body* is the text that it is held
/// as. Symbols nest, and debug information shares them so widely that its text would be
/// exponential. So a large symbol is not written out in the body of another, but is a *part* of it:
///
///     #llvm.di_subprogram<scope = #llvm.di_compile_unit<...>, line = 3>
///
/// has the body `di_subprogram<scope = #\0, line = 3>` and one part. That depends only on the
/// value, and not on whether the text used an alias, so equal symbols are still one node.

namespace pdlvm::ir {

/// Stands for the next part, after that part's sigil.
inline constexpr char kPartMark = '\0';

/// `kind` is that of an OpaqueType or an OpaqueAttr. The spacing of `body` does not matter, nor
/// whether its large symbols are parts already.
Handle internSymbol(Context& context, NodeKind kind, std::string_view dialect,
                    std::string_view body, std::span<const Handle> parts, Type type);

inline bool isSymbol(Handle handle) { return handle.isa<OpaqueType>() || handle.isa<OpaqueAttr>(); }

inline std::string_view getSymbolDialect(Handle symbol) {
  return symbol.node()->children<StringAttr>().front().getValue();
}

/// Each is a symbol, and has no type.
inline std::span<const Handle> getSymbolParts(Handle symbol) {
  return symbol.node()->children<Handle>().subspan(1);
}

/// Whether it is a part, and not text, in the body of another.
bool isLargeSymbol(Handle symbol);

/// The position of the sigil of the first part in `body`, or its size.
size_t findPartIn(std::string_view body);

/// Whether the bracket that starts `text` is closed by its last character.
bool isOneGroup(std::string_view text);

}  // namespace pdlvm::ir
