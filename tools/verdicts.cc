#include "tools/verdicts.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <vector>

#include "pdlvm/ir/text/printer.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/words.h"

namespace pdlvm::tools {
namespace {

using prove::Verdict;

const char* nameOfKind(Verdict::Kind kind) {
  return std::array{"proved", "refuted", "unknown"}.at(static_cast<size_t>(kind));
}

std::vector<std::string> spellEach(std::span<const ir::Type> types) {
  std::vector<std::string> names(types.size());
  std::ranges::transform(types, names.begin(), [](ir::Type type) { return ir::toString(type); });
  return names;
}

/// Such as `i1 to i8, i16`.
std::string spellTypeList(std::span<const ir::Type> types) {
  std::vector<std::string> parts;
  while (!types.empty()) {
    size_t run = 1;
    while (types[0].isSignlessInteger() && run < types.size() &&
           types[run].isSignlessInteger(types[0].getBitWidth() + run))
      ++run;
    if (run == 2) run = 1;
    parts.push_back(ir::toString(types[0]) +
                    (run > 1 ? " to " + ir::toString(types[run - 1]) : ""));
    types = types.subspan(run);
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string indentBy4(std::string_view text) {
  std::string lines;
  while (!text.empty()) lines += fmt::format("    {}\n", takeUntil(text, '\n'));
  return lines;
}

std::string renderRefutation(const prove::Refutation& refutation) {
  std::string text = "  It rewrites\n" + indentBy4(refutation.before);
  if (!refutation.after.empty()) text += "  to\n" + indentBy4(refutation.after);
  if (!refutation.error.empty())
    return text + fmt::format("  which is an error: {}\n", oneLine(refutation.error));
  for (size_t i = 0; i < refutation.arguments.size(); ++i)
    text += fmt::format("  %arg{} = {}\n", i, refutation.arguments[i]);
  return text +
         fmt::format("  before: {}\n  after:  {}\n", refutation.oldResults, refutation.newResults);
}

}  // namespace

std::string renderFinding(const prove::Finding& finding) {
  const Verdict& verdict = finding.verdict;
  std::string line =
      fmt::format("{}:{}: {}: {}", finding.position.file, finding.position.line,
                  finding.name.empty() ? "(unnamed)" : finding.name, nameOfKind(verdict.kind));
  if (verdict.kind == Verdict::Kind::kProved) line += " for " + spellTypeList(verdict.types);
  if (verdict.kind == Verdict::Kind::kUnknown) line += ": " + verdict.reason;
  if (!verdict.timedOut.empty()) {
    line += fmt::format(" (time-out at {}{}{})", spellTypeList(verdict.timedOut),
                        verdict.types.empty() ? "" : "; holds for ", spellTypeList(verdict.types));
  }
  return oneLine(line) + '\n' + (verdict.refutation ? renderRefutation(*verdict.refutation) : "");
}

std::string renderFindingsAsJson(std::span<const prove::Finding> findings) {
  using Json = nlohmann::ordered_json;
  Json all = Json::array();
  for (const auto& [position, name, verdict] : findings) {
    Json& each = all.emplace_back(Json{{"file", position.file},
                                       {"line", position.line},
                                       {"name", name},
                                       {"verdict", nameOfKind(verdict.kind)},
                                       {"types", spellEach(verdict.types)}});
    if (verdict.kind == Verdict::Kind::kUnknown)
      each.update(Json{{"reason", verdict.reason}, {"timed_out", spellEach(verdict.timedOut)}});
    if (const auto& found = verdict.refutation) {
      each["example"] = {{"before", found->before},          {"after", found->after},
                         {"arguments", found->arguments},    {"old_results", found->oldResults},
                         {"new_results", found->newResults}, {"error", found->error}};
    }
  }
  return all.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace pdlvm::tools
