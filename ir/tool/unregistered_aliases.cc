#include "pdlvm/ir/tool/unregistered_aliases.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <vector>

#include "pdlvm/ir/context.h"
#include "pdlvm/ir/spelling/symbol_body.h"
#include "pdlvm/ir/text/attribute_parser.h"
#include "pdlvm/ir/text/attribute_printer.h"
#include "pdlvm/ir/text/limits.h"

namespace pdlvm::ir {
namespace {

/// Reads only the aliases and the dialects' types and attributes of a text, in any syntax.
class AliasExpander : public AttributeParser {
 public:
  AliasExpander(Context& context, std::string_view text, std::string_view fileName,
                FileMetadata& metadata)
      : AttributeParser(context, text, fileName, {.metadata = &metadata}) {
    beginFile();
    recordAliasUsers(users_);
  }

  Result<std::string> run(const OptTool& tool) {
    while (!atEnd()) skim();
    // A symbol is recorded after those in its type.
    std::ranges::sort(users_, {}, [](const AliasUser& user) { return user.spelling.data(); });

    std::string expanded;
    SourceLoc copied = text().data();
    for (const auto& [spelling, symbol] : users_) {
      if (spelling.data() < copied || tool.hasDialect(getSymbolDialect(symbol))) continue;
      expanded.append(copied, spelling.data());
      if (!appendWithoutAliases(symbol, spelling, expanded)) {
        return Diagnostic(
            getPosition(spelling.data()),
            fmt::format("'{}' does not have the dialect '{}', and this is too large to "
                        "give it without aliases; name a tool that has it with --opt-tool",
                        tool.getName(), getSymbolDialect(symbol)));
      }
      copied = spelling.data() + spelling.size();
    }
    return expanded.append(copied, text().data() + text().size());
  }

 private:
  /// Moves past one token, or one definition, type or attribute.
  void skim() {
    const SourceLoc at = getCurrentLocation();
    const bool startsLine = at == text().data() || std::count(getTokenEnd(), at, '\n') != 0;
    try {
      if (peek() == '"') {
        advanceTo(findStringEnd(at));
      } else if (peek() == '#' || peek() == '!') {
        skimSymbol(startsLine);
      } else {
        advanceTo(at + 1);
      }
    } catch (const SyntaxError&) {
      // Whether it is an error is for the tool to say. The rest of the line is passed over, so that
      // no text is searched again and again.
      advanceTo(std::find(at, text().data() + text().size(), '\n'));
    }
  }

  void skimSymbol(bool startsLine) {
    const SourceLoc at = getCurrentLocation();
    const SourceLoc nameEnd = skipWhile<isSuffixPart>(at + 1);
    if (charAt(nameEnd) == '<') {
      // Given a type, it leaves alone a colon that belongs to the operation's syntax.
      if (peek() == '#') {
        parseAttribute(getContext().common().noneType);
      } else {
        parseType();
      }
    } else if (startsLine && charAt(skipWhile<isSpace>(nameEnd)) == '=') {
      parseAliasDefinition();
    } else {
      advanceTo(nameEnd);
    }
  }

  /// Takes as many lines as `spelling` does. Returns false past a limit.
  bool appendWithoutAliases(Handle symbol, std::string_view spelling, std::string& out) const {
    AttributePrinter printer(getMetadata());
    if (symbol.isa<Type>()) {
      printer.write(symbol);
    } else {
      printer.printAttributeWithoutType(symbol.cast<Attribute>());
    }
    std::ranges::replace_copy(printer.getBuffer().view(), std::back_inserter(out), '\n', ' ');
    out.append(static_cast<size_t>(std::ranges::count(spelling, '\n')), '\n');
    return !printer.hasElided() &&
           out.size() <= kExpansionAllowance + (kExpansionPerByte * text().size());
  }

  std::vector<AliasUser> users_;
};

}  // namespace

Result<std::string> expandUnregisteredAliases(std::string_view text, std::string_view fileName,
                                              const OptTool& tool) {
  Context scratch;
  FileMetadata metadata;
  return AliasExpander(scratch, text, fileName, metadata).run(tool);
}

}  // namespace pdlvm::ir
