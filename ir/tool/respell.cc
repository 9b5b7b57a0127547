#include "pdlvm/ir/tool/respell.h"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <unordered_set>
#include <vector>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/dialects/upstream/table.h"
#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/ir/spelling/symbol_body.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::ir {
namespace {

constexpr std::string_view kChunkSeparator = "// -----\n";

/// One with nothing but keywords, such as `#vector.kind<add>`, has no other spelling.
bool mayBeRespelt(Handle symbol, const OptTool& tool) {
  const auto isInKeywords = [](char c) {
    return isIdentifierStart(c) || c == '<' || c == '>' || c == ' ';
  };
  return !std::ranges::all_of(symbol.node()->text(), isInKeywords) &&
         (tool.isNamed() || upstream::hasDialect(getSymbolDialect(symbol)));
}

/// The texts of the outermost symbols in `constants` that `tool` may spell otherwise.
std::vector<std::string> findSymbols(std::span<const std::string_view> constants,
                                     const OptTool& tool) {
  Context scratch;
  std::vector<Handle> pending;
  for (const std::string_view text : constants) {
    // Linking reports one that cannot be read.
    if (const Result<Attribute> value = parseAttribute(scratch, text); value.ok())
      pending.push_back(*value);
  }
  std::vector<std::string> symbols;
  std::unordered_set<Handle, HandleHash> seen;
  while (!pending.empty()) {
    const Handle next = pending.back();
    pending.pop_back();
    if (!next || !seen.insert(next).second) continue;
    if (!isSymbol(next)) {
      const std::span<const Handle> children = next.node()->children<Handle>();
      pending.insert(pending.end(), children.begin(), children.end());
      pending.emplace_back(next.node()->type());
    } else if (mayBeRespelt(next, tool)) {
      symbols.push_back(next.isa<Type>() ? toString(next.cast<Type>())
                                         : toString(next.cast<Attribute>()));
    }
  }
  return symbols;
}

/// A type stands among attributes in a TypeAttr.
Handle unwrapType(Attribute value) {
  return value.isa<TypeAttr>() ? Handle(value.cast<TypeAttr>().getValue()) : Handle(value);
}

/// `chunk` is what the tool printed for one of `symbols`, and may be nothing.
void learnFrom(Context& context, std::string_view chunk, std::span<const std::string> symbols) {
  const Result<Operation*> module = parseModule(context, chunk, OptTool::kInputName);
  if (!module.ok()) return;
  const Block* body =
      (*module)->getNumRegions() != 0 ? (*module)->getRegion(0).getFirstBlock() : nullptr;
  const Operation* holder = body != nullptr ? body->getFirstOp() : nullptr;
  const auto index =
      holder != nullptr ? holder->getAttrOfType<IntegerAttr>("index") : IntegerAttr();
  if (index && index.getUInt() < symbols.size()) {
    const Result<Attribute> written = parseAttribute(context, symbols[index.getUInt()]);
    const Handle respelt = unwrapType(holder->getAttr("value"));
    if (written.ok() && respelt && respelt.kind() == unwrapType(*written).kind()) {
      context.addSynonyms(respelt, unwrapType(*written));
    }
  }
  (*module)->erase();
}

}  // namespace

Status learnSpellings(Context& context, std::span<const std::string_view> constants,
                      const OptTool& tool) {
  if (constants.empty() || tool.isForbidden()) return {};
  const std::vector<std::string> symbols = findSymbols(constants, tool);
  if (symbols.empty() || !tool.isAvailable()) return {};

  // Each has a chunk of its own, so that one that the tool refuses does not stop the others.
  std::string input;
  for (size_t i = 0; i < symbols.size(); ++i) {
    input += fmt::format("\"pdlvm.constant\"() {{index = {}, value = {}}} : () -> ()\n{}", i,
                         symbols[i], kChunkSeparator);
  }
  // A tool that works prints at least this one.
  constexpr std::string_view kLast = R"("pdlvm.end"() : () -> ())";
  input += kLast;
  Result<ProcessOutput> run = tool.run({"--split-input-file", "--mlir-print-op-generic"}, input);
  PDLVM_TRY(run);
  if (run->standardOutput.find(kLast) == std::string::npos) {
    return Diagnostic(fmt::format(
        "'{}' has not said how it spells the patterns' constants; --opt-tool=none does without",
        tool.getName()));
  }
  for (std::string_view rest = run->standardOutput; !rest.empty();) {
    const std::string_view chunk = rest.substr(0, rest.find(kChunkSeparator));
    rest.remove_prefix(std::min(chunk.size() + kChunkSeparator.size(), rest.size()));
    learnFrom(context, chunk, symbols);
  }
  return {};
}

}  // namespace pdlvm::ir
