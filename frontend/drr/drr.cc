#include "pdlvm/frontend/drr/drr.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <ranges>
#include <set>
#include <utility>

#include "pdlvm/frontend/drr/match_writer.h"
#include "pdlvm/frontend/drr/order.h"
#include "pdlvm/frontend/drr/rewrite_writer.h"
#include "pdlvm/frontend/ods/cpp_text.h"
#include "pdlvm/frontend/ods/reading.h"
#include "pdlvm/frontend/ods/tablegen.h"
#include "pdlvm/frontend/ods/tablegen_text.h"
#include "pdlvm/frontend/pdll/includes.h"
#include "pdlvm/support/encoding.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::drr {
namespace {

namespace fs = std::filesystem;

std::string spellInclude(std::string_view file) {
  return fmt::format("#include {}\n", quote(file));
}

/// A file's records, from which its PDLL can be written more than once.
class Translator {
 public:
  Translator(ir::Context& context, const Source& source, const ods::RecordSet& records,
             const std::set<std::string>& files)
      : context_(context),
        records_(records),
        predicates_(context, records),
        operations_(context, records, predicates_),
        comments_(source, files) {}

  Result<ods::Records> define(const ods::Options& options) {
    return ods::readRecords(context_, records_, predicates_, options);
  }

  struct Written {
    Output output;
    std::set<const ods::Record*> usedRecords;
  };

  /// The PDLL can name no constraint of `excludedFiles`.
  Result<Written> write(Output::Reader reader, std::span<const std::string> takenNames,
                        std::set<std::string> excludedFiles = {}) {
    Output output(comments_, reader);
    File file{context_, predicates_, Constants(context_, predicates_), output,
              std::move(excludedFiles)};
    const ods::Record* current = nullptr;
    try {
      std::vector<Rule> rules;
      for (const ods::Record* record : records_.getAll("Pattern"))
        rules.push_back(readRule(*(current = record), operations_));
      sortForWriting(rules);

      for (const ods::Record* record : records_.getAll("Constraint")) {
        if (file.imports(*record)) output.reserve(record->name);
      }
      for (const ods::Record* record : records_.getAll("OpInterface")) output.reserve(record->name);
      std::vector<std::string> names;
      names.reserve(rules.size());
      for (const Rule& rule : rules) {
        names.push_back(rule.record->getBit("!anonymous") ? ""
                                                          : output.nameGlobal(rule.record->name));
      }
      for (const std::string& name : takenNames) output.reserve(name);
      for (size_t i = 0; i < rules.size(); ++i) {
        current = rules[i].record;
        writeRule(file, rules[i], names[i]);
      }
    } catch (const Refusal& refusal) {
      const std::string title =
          current->getBit("!anonymous") ? "this rule" : fmt::format("'{}'", oneLine(current->name));
      return Diagnostic(comments_.find(current->position).position,
                        fmt::format("in {}: {}", title, refusal.message));
    }
    return Written{std::move(output), std::move(file.usedRecords)};
  }

  std::vector<std::string> heading() const { return comments_.heading(); }

 private:
  static void writeRule(File& file, const Rule& rule, const std::string& name) {
    Scope scope{file, rule};
    const Statements match = writeMatch(scope, needsRootTypes(rule));
    const Statements rewrite = writeRewrite(scope);
    const std::string head =
        fmt::format("Pattern {}{}with benefit({}){}", name, name.empty() ? "" : " ", rule.benefit,
                    needsTablegenOrder(rule) ? ", tablegen_order" : "");
    file.output.addPattern(head, match, rewrite, *rule.record);
  }

  ir::Context& context_;
  const ods::RecordSet& records_;
  ods::Predicates predicates_;
  Operations operations_;
  Comments comments_;
};

/// Gives `files` the paths of those that `source` includes.
Result<ods::RecordSet> runTablegenOn(const Source& source, ods::Options options,
                                     std::set<std::string>& files) {
  std::set<std::string>* wanted = std::exchange(options.filesRead, &files);
  Result<ods::RecordSet> records = ods::runTablegen(std::string(source.name), options, source.text);
  if (!records.ok() && records.error().position.file.empty())
    records.error().position.file = source.name;
  if (wanted != nullptr) wanted->insert(files.begin(), files.end());
  return records;
}

/// How a file in `folder` can name `path`.
std::string spellPathFrom(const fs::path& folder, const fs::path& path,
                          const ods::Options& options) {
  std::error_code ignored;
  const fs::path full = fs::weakly_canonical(fs::absolute(path, ignored), ignored);
  const auto from = [&](const fs::path& base) {
    return fs::relative(full, base.empty() ? "." : base, ignored);
  };
  if (!from(folder).has_parent_path()) return from(folder);
  for (const std::string& each : options.includeDirectories) {
    if (!from(each).native().starts_with("..")) return from(each);
  }
  return from(folder);
}

/// Those of the files that `source` includes which hold no rule, and together define all of
/// `wanted`. Nothing if they do not.
std::optional<std::vector<std::string>> chooseIncludes(const Source& source,
                                                       std::set<const ods::Record*> wanted,
                                                       ods::Options options,
                                                       const fs::path& folder) {
  std::vector<std::string> chosen;
  const ods::Options given = options;
  options.includeDirectories.push_back(fs::path(source.name).parent_path());
  // The last is likely to bring the earlier ones along.
  const auto names = ods::findIncludedNames(source.text);
  for (const auto& [name, isGuarded] : std::views::reverse(names)) {
    if (wanted.empty()) break;
    const std::optional<std::string> beside = pdll::findBeside(std::string(name), source.name);
    // It may lean on an earlier include, and fail alone.
    const Result<ods::RecordSet> records =
        ods::runTablegen(beside.value_or(std::string(name)), options);
    if (!records.ok() || !records->getAll("Pattern").empty()) continue;
    const auto isSupplied = [&](const ods::Record* record) {
      return records->contains(record->name);
    };
    if (std::erase_if(wanted, isSupplied) == 0) continue;
    chosen.insert(chosen.begin(),
                  beside ? spellPathFrom(folder, *beside, given) : std::string(name));
  }
  return wanted.empty() ? std::optional(chosen) : std::nullopt;
}

}  // namespace

bool isTablegen(const Source& source) {
  if (source.name.ends_with(".td")) return true;
  if (source.name.ends_with(".pdll") || source.name.ends_with(".mlir")) return false;
  std::string_view text = ods::trimmed(withoutByteOrderMark(source.text));
  while (text.starts_with("//") || text.starts_with("/*")) {
    text = ods::trimmed(text.substr(std::min(ods::tokenLength(text), text.size())));
  }
  return text.starts_with("include ") || text.starts_with("#ifndef ");
}

Result<Translation> translate(ir::Context& context, const Source& source,
                              const ods::Options& options,
                              std::span<const std::string> takenNames) {
  std::set<std::string> files;
  const Result<ods::RecordSet> records = runTablegenOn(source, options, files);
  if (!records.ok()) return records.error();
  return translateRecords(context, *records, {source, files}, options, takenNames);
}

Result<Translation> translateRecords(ir::Context& context, const ods::RecordSet& records,
                                     const Files& files, const ods::Options& options,
                                     std::span<const std::string> takenNames) {
  Translator translator(context, files.root, records, files.included);
  Result<ods::Records> defined = translator.define(options);
  PDLVM_TRY(defined);
  Result<Translator::Written> written = translator.write(Output::Reader::kCompiler, takenNames);
  PDLVM_TRY(written);
  std::vector<SourcePosition> origins = written->output.origins();
  origins.insert(origins.begin(), {std::string(files.root.name)});
  return Translation{spellInclude(pdll::kStandardLibrary) + written->output.text(),
                     std::move(origins), std::move(*defined)};
}

Result<std::string> writePdllFile(ir::Context& context, const Source& source,
                                  const ods::Options& options, const fs::path& folder) {
  std::set<std::string> files;
  Result<ods::RecordSet> records = runTablegenOn(source, options, files);
  PDLVM_TRY(records);
  Translator translator(context, source, *records, files);
  Result<ods::Records> defined = translator.define(options);
  PDLVM_TRY(defined);

  // The new file should outlive the rules' files, so it includes one only if it must.
  std::set<std::string> filesWithRules = {std::string(source.name)};
  for (const SourcePosition& rule : defined->rules) filesWithRules.insert(rule.file);
  Result<Translator::Written> apart =
      translator.write(Output::Reader::kPerson, {}, std::move(filesWithRules));
  PDLVM_TRY(apart);
  const auto includes = chooseIncludes(source, apart->usedRecords, options, folder);
  Result<Translator::Written> written =
      includes ? std::move(apart) : translator.write(Output::Reader::kPerson, {});
  PDLVM_TRY(written);

  std::string text;
  for (const std::string& line : translator.heading()) text += line + "\n";
  if (!text.empty() && !text.ends_with("\n\n")) text += "\n";
  for (const std::string& each :
       includes.value_or(std::vector{spellPathFrom(folder, source.name, options)}))
    text += spellInclude(each);
  return text + spellInclude(pdll::kStandardLibrary) + written->output.text();
}

}  // namespace pdlvm::drr
