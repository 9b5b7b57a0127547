#include "pdlvm/analysis/ide/snapshot.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "pdlvm/analysis/ide/index.h"
#include "pdlvm/frontend/pdll/lexer.h"

namespace pdlvm::ide {
namespace {

/// On a line that defines a record, its name if it has one, and else the first word.
Range findRecordName(const Text& text, Range line) {
  const std::vector<pdll::Token> words = pdll::tokenize(text[line]);
  if (words.empty()) return {line.begin, line.begin};
  const bool isNamed = words.size() > 1 && words[0].text.starts_with("def") && words[1].isWord();
  return text.rangeOf(words[isNamed ? 1 : 0].text);
}

/// The token at `offset`, as far as its line goes. `op<a.b>` counts as one.
Range findToken(const Text& text, size_t offset) {
  constexpr size_t kLongest = 400;
  const std::string_view near = text.contents().substr(offset, kLongest);
  const std::string_view rest = near.substr(0, near.find_first_of("\r\n"));
  const std::string_view token = pdll::Lexer({}, rest).next().text;
  if (token.data() != rest.data()) return {offset, offset};
  const bool isOp = rest.starts_with("op<") || rest.starts_with("Op<");
  const size_t close = isOp ? rest.find('>') : std::string_view::npos;
  return {offset, offset + (close != std::string_view::npos ? close + 1 : token.size())};
}

}  // namespace

class Snapshot::Provider final : public pdll::FileProvider {
 public:
  Provider(Snapshot& snapshot, TablegenCache& tablegen)
      : FileProvider(snapshot.context(), snapshot.bundled_, snapshot.options_),
        snapshot_(snapshot),
        tablegen_(tablegen) {}

 protected:
  bool isUnsaved(const std::string& path) const override {
    // The file may appear later.
    snapshot_.dependencies_.add(snapshot_.files_, path);
    return snapshot_.files_.findBuffer(path) != nullptr;
  }

  Result<Source> load(const std::string& path) override {
    snapshot_.dependencies_.add(snapshot_.files_, path);
    Result<TextPtr> read = snapshot_.files_.read(path);
    PDLVM_TRY(read);
    // A buffer may go by another path.
    const TextPtr& text = snapshot_.sources_.emplace((*read)->path(), *read).first->second;
    return Source{text->path(), text->contents()};
  }

  Result<const ods::Records*> loadRecords(const std::string& path,
                                          const ods::Options& options) override {
    Result<RecordSetPtr> records =
        tablegen_.get(path, options, snapshot_.files_, snapshot_.dependencies_);
    PDLVM_TRY(records);
    return snapshot_.dialects_->define(*records, options);
  }

 private:
  Snapshot& snapshot_;
  TablegenCache& tablegen_;
};

Snapshot::Snapshot(TextPtr text, TextPtr root, const Files& files, TablegenCache& tablegen,
                   ods::Options options, std::shared_ptr<Dialects> dialects)
    : text_(std::move(text)),
      root_(std::move(root)),
      files_(files),
      options_(std::move(options)),
      dialects_(std::move(dialects)) {
  for (const TextPtr& each : {text_, root_}) {
    dependencies_.add(files, each->path());
    sources_.emplace(each->path(), each);
  }
  dialects_->beginUse(text_->contents().size());
  Provider provider(*this, tablegen);
  analysis_ = pdll::analyze(context(), {root_->path(), root_->contents()}, provider);
  for (const auto& [name, contents] : analysis_.sources) {
    if (!sources_.contains(name)) {
      sources_.emplace(name,
                       std::make_shared<const Text>(std::string(name), std::string(contents)));
    }
  }
}

Snapshot::~Snapshot() { analysis_.translation.module->erase(); }

bool Snapshot::hasReadText() const {
  return std::ranges::count(analysis_.sources, text_->path(), &Source::name) != 0;
}

const Index& Snapshot::index() const {
  if (!index_) index_ = std::make_unique<const Index>(*this);
  return *index_;
}

TextPtr Snapshot::findSource(std::string_view name) const {
  const auto found = sources_.find(name);
  return found != sources_.end() ? found->second : nullptr;
}

std::optional<Place> Snapshot::locate(const SourcePosition& position) const {
  const TextPtr text = findSource(position.file);
  if (!text) return locateRecord(position);
  return Place{text, findToken(*text, text->toOffset(position.line, position.column))};
}

/// TableGen gives a record's file without its folder, so several may be meant.
std::optional<Place> Snapshot::locateRecord(const SourcePosition& position) const {
  if (!position.file.ends_with(".td")) return std::nullopt;
  std::vector<std::string> paths = {position.file};
  if (position.file.find('/') == std::string::npos) paths = dependencies_.findByName(position.file);
  std::optional<Place> best;
  for (const std::string& path : paths) {
    const Result<TextPtr> read = files_.read(path);
    if (!read.ok()) continue;
    const Text& text = **read;
    const size_t offset = text.toOffset(position.line, position.column);
    if (position.column != 0) return Place{*read, findToken(text, offset)};
    const Range line = text.lineAround(offset);
    if (!best || text[line].find("def") != std::string_view::npos)
      best = {*read, findRecordName(text, line)};
  }
  return best;
}

const ir::OpDefinition* Snapshot::findOperation(std::string_view name) const {
  return name.empty() ? nullptr : context().getOperationName(name).getDefinition();
}

bool isBundled(std::string_view path) { return path.starts_with(pdll::kBundledPrefix); }

}  // namespace pdlvm::ide
