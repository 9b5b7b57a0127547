#include "pdlvm/engine/pass/pipeline_parser.h"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "pdlvm/engine/pass/option_text.h"
#include "pdlvm/support/escape.h"

namespace pdlvm {
namespace {

///     pipeline ::= anchor `(` list? `)`
///     list     ::= element (`,` element)*
///     element  ::= pipeline | pass (`{` (option (`=` value)?)* `}`)?
class PipelineParser {
 public:
  PipelineParser(std::string_view text, const PassRegistry& registry, std::string_view sourceName)
      : text_(text), registry_(registry), sourceName_(sourceName) {}

  Result<OpPassManager> parseAnchored() {
    const std::string_view anchor = takeWord();
    if (anchor.empty() || !consume('(')) {
      return errorAt(anchor,
                     "expected the pipeline to be wrapped in its anchor, as in "
                     "'builtin.module(...)'");
    }
    OpPassManager pipeline(anchor);
    PDLVM_TRY(parseBody(pipeline, 1));
    if (!atEnd()) return expected("the end of the pipeline");
    return pipeline;
  }

  Status parseUnanchored(OpPassManager& pipeline) {
    if (!atEnd()) PDLVM_TRY(parseList(pipeline, 1));
    return atEnd() ? Status() : expected("',' or the end of the pipeline");
  }

 private:
  /// What follows the opening parenthesis.
  Status parseBody(OpPassManager& pipeline, size_t depth) {
    if (consume(')')) return {};
    PDLVM_TRY(parseList(pipeline, depth));
    return consume(')') ? Status() : expected("',' or ')'");
  }

  Status parseList(OpPassManager& pipeline, size_t depth) {
    do {
      PDLVM_TRY(parseElement(pipeline, depth));
    } while (consume(','));
    return {};
  }

  Status parseElement(OpPassManager& pipeline, size_t depth) {
    const std::string_view name = takeWord();
    if (name.empty()) return expected("a pass or an operation's name");
    if (consume('(')) {
      if (depth < kMaxPipelineDepth) return parseBody(pipeline.nest(name), depth + 1);
      return errorAt(name, fmt::format("pipelines are nested more than {} deep", depth));
    }
    Result<std::unique_ptr<Pass>> pass = registry_.create(name);
    if (!pass.ok()) return errorAt(name, std::move(pass.error().message));
    if (consume('{')) PDLVM_TRY(parseOptions(**pass));
    pipeline.addPass(std::move(*pass));
    return {};
  }

  Status parseOptions(Pass& pass) {
    PassOptions options;
    pass.declareOptions(options);
    while (!consume('}')) {
      const std::string_view name = takeWord();
      if (name.empty()) return expected("an option or '}'");
      std::optional<std::string_view> value;
      if (rest().starts_with('=')) {
        ++offset_;
        const OptionScan end = scanOptionText(rest(), " \t\r\n}");
        if (!end.isBalanced) {
          const std::string_view stray = rest().substr(end.position, 1);
          return errorAt(stray,
                         fmt::format("unmatched {} in the value of '{}'", stray, oneLine(name)));
        }
        value = take(end.position);
      }
      if (const Status set = options.set(name, value); !set.ok()) {
        return errorAt(name, fmt::format("pass '{}': {}", pass.getArgument(), set.error().message));
      }
    }
    return {};
  }

  std::string_view rest() const { return text_.substr(offset_); }

  std::string_view take(size_t length) {
    const std::string_view taken = rest().substr(0, length);
    offset_ += taken.size();
    return taken;
  }

  void skipSpaces() { take(rest().find_first_not_of(kPipelineSpaces)); }

  std::string_view takeWord() {
    skipSpaces();
    return take(rest().find_first_of(" \t\r\n,=(){}"));
  }

  bool atEnd() {
    skipSpaces();
    return rest().empty();
  }

  bool consume(char punctuation) {
    if (atEnd() || rest().front() != punctuation) return false;
    ++offset_;
    return true;
  }

  Diagnostic expected(std::string_view what) const {
    return errorAt(rest(), fmt::format("expected {}", what));
  }

  /// `place` is a part of the text.
  Diagnostic errorAt(std::string_view place, std::string message) const {
    const std::string_view before = text_.substr(0, place.data() - text_.data());
    const size_t lineStart = before.rfind('\n') + 1;
    return {{.file = std::string(sourceName_),
             .line = static_cast<uint32_t>(std::ranges::count(before, '\n') + 1),
             .column = static_cast<uint32_t>(before.size() - lineStart + 1)},
            std::move(message)};
  }

  std::string_view text_;
  const PassRegistry& registry_;
  std::string_view sourceName_;
  size_t offset_ = 0;
};

}  // namespace

Result<OpPassManager> parsePassPipeline(std::string_view text, const PassRegistry& registry,
                                        std::string_view sourceName) {
  return PipelineParser(text, registry, sourceName).parseAnchored();
}

Status parsePassPipeline(std::string_view text, const PassRegistry& registry,
                         OpPassManager& pipeline, std::string_view sourceName) {
  OpPassManager parsed(pipeline.getOpAnchorName(), pipeline.getNesting());
  PDLVM_TRY(PipelineParser(text, registry, sourceName).parseUnanchored(parsed));
  return parsed.mergeInto(pipeline);
}

}  // namespace pdlvm
