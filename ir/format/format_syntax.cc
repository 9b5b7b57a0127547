#include "pdlvm/ir/format/format_syntax.h"

#include <mutex>
#include <optional>

#include "pdlvm/ir/format/format.h"

namespace pdlvm::ir {
namespace format {
namespace {

class FormatSyntax final : public OpSyntax {
 public:
  explicit FormatSyntax(std::span<const CustomDirective> directives) : directives_(directives) {}

  const Result<Format>& getFormat(const OpDefinition& definition) const {
    std::call_once(once_, [&] { format_ = compile(definition, directives_); });
    return *format_;
  }

  void parse(OpParser& parser, ParsedOp& op) const override {
    const Result<Format>& format = getFormat(*op.name.getDefinition());
    if (!format.ok()) parser.fail(format.error().message);
    parseOp(*format, parser, op);
  }

  bool canPrint(const Operation& op) const override { return fits(op, /*looksAhead=*/true); }

  void print(OpPrinter& printer, const Operation& op) const override {
    printOp(*getFormat(*op.getName().getDefinition()), printer, op);
  }

 private:
  bool fits(const Operation& op, bool looksAhead) const {
    const Result<Format>& format = getFormat(*op.getName().getDefinition());
    if (!format.ok()) return false;
    const std::optional<Lookahead> wanted = findLookaheadAfter(*format, op);
    if (!wanted) return false;
    return wanted->empty() || !mayFollow(*wanted, op, looksAhead);
  }

  /// Whether the text after `op` may start with one of `tokens`.
  static bool mayFollow(const Lookahead& tokens, const Operation& op, bool looksAhead) {
    const Operation* next = op.getNextNode();
    if (next == nullptr) {
      const bool hasNextBlock = op.getBlock() != nullptr && op.getBlock()->getNextNode() != nullptr;
      return hasNextBlock && tokens.overlaps({{TokenClass::kSuccessor}});
    }
    if (next->getNumResults() != 0) return tokens.overlaps({{TokenClass::kOperand}});

    const std::string_view name = next->getName().str();
    if (tokens.overlaps({.literal = name.substr(name.find('.') + 1)})) return true;
    if (!tokens.overlaps({{TokenClass::kString}})) return false;
    // The generic form starts with a string. One step ahead is as far as this looks.
    const OpDefinition* definition = next->getName().getDefinition();
    if (!looksAhead || definition == nullptr || !definition->syntax) return true;
    const auto* declared = dynamic_cast<const FormatSyntax*>(definition->syntax.get());
    return !(declared != nullptr ? declared->fits(*next, /*looksAhead=*/false)
                                 : definition->syntax->canPrint(*next));
  }

  std::span<const CustomDirective> directives_;
  mutable std::once_flag once_;
  mutable std::optional<Result<Format>> format_;
};

}  // namespace
}  // namespace format

Result<std::shared_ptr<const OpSyntax>> compileSyntax(const OpDefinition& definition,
                                                      std::span<const CustomDirective> directives) {
  auto syntax = std::make_shared<format::FormatSyntax>(directives);
  const Result<format::Format>& compiled = syntax->getFormat(definition);
  if (!compiled.ok()) return compiled.error();
  return {std::move(syntax)};
}

std::shared_ptr<const OpSyntax> makeLazySyntax(std::span<const CustomDirective> directives) {
  return std::make_shared<format::FormatSyntax>(directives);
}

}  // namespace pdlvm::ir
