#include "pdlvm/frontend/rule/debug_section.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "pdlvm/frontend/rule/verifier.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::rule {
namespace {

/// Each entry starts with one of these, and refers only to earlier entries.
enum class Entry : uint8_t { kAttribute, kFile, kPosition, kQuestion, kPattern };

// Numbers are in LEB128: seven bits to a byte, the lowest first.
constexpr unsigned kDigitBits = 7;
constexpr uint32_t kMoreDigits = 1U << kDigitBits;

class SectionWriter {
 public:
  explicit SectionWriter(const Questions& questions) : questions_(questions) {}

  void addPattern(Tests tests) {
    Numbers fields;
    appendTests(tests, fields);
    addEntry(Entry::kPattern, fields);
  }

  std::string take() { return std::move(bytes_); }

 private:
  using Numbers = SmallVector<uint32_t, 16>;

  void write(uint32_t number) {
    for (; number >= kMoreDigits; number >>= kDigitBits) {
      bytes_ += static_cast<char>(number | kMoreDigits);
    }
    bytes_ += static_cast<char>(number);
  }

  void addEntry(Entry entry, const Numbers& fields) {
    write(static_cast<uint32_t>(entry));
    for (const uint32_t field : fields) write(field);
  }

  void addEntry(Entry entry, std::string_view text) {
    addEntry(entry, Numbers{static_cast<uint32_t>(text.size())});
    bytes_ += text;
  }

  /// The number of `key` among the entries of its kind. The first time, `add` writes that entry.
  template <class Table, class Key, class Add>
  static uint32_t numberOf(Table& table, const Key& key, Add add) {
    if (const auto found = table.find(key); found != table.end()) return found->second;
    add();
    return table.emplace(key, table.size()).first->second;
  }

  uint32_t refer(ir::Attribute attribute) {
    return numberOf(attributes_, attribute,
                    [&] { addEntry(Entry::kAttribute, ir::toString(attribute)); });
  }

  uint32_t refer(const std::string& file) {
    return numberOf(files_, file, [&] { addEntry(Entry::kFile, file); });
  }

  uint32_t refer(PositionId id) {
    return numberOf(positions_, id, [&] {
      const Position& at = questions_[id];
      const uint32_t source =
          at.step == Position::Step::kHookResult ? refer(at.call) : refer(at.parent);
      addEntry(Entry::kPosition,
               Numbers{static_cast<uint32_t>(at.step), static_cast<uint32_t>(at.type), source,
                       at.index, refer(at.attribute)});
    });
  }

  uint32_t refer(QuestionId id) {
    return numberOf(asked_, id, [&] {
      const Question& question = questions_[id];
      Numbers fields = {static_cast<uint32_t>(question.kind), question.number,
                        refer(question.hookName), static_cast<uint32_t>(question.subjects.size())};
      for (const PositionId subject : question.subjects) fields.push_back(refer(subject));
      fields.push_back(static_cast<uint32_t>(question.hookResults.size()));
      for (const ir::PdlType type : question.hookResults) {
        fields.push_back(static_cast<uint32_t>(type));
      }
      fields.push_back(question.numBodies);
      for (const Tests body : questions_.bodiesOf(question)) appendTests(body, fields);
      addEntry(Entry::kQuestion, fields);
    });
  }

  void appendTests(Tests tests, Numbers& fields) {
    fields.push_back(static_cast<uint32_t>(tests.size()));
    for (const Test& test : tests) {
      const SourcePosition at = test.location.getPosition(questions_.context());
      fields.insert(fields.end(),
                    {refer(test.question), refer(test.answer), refer(at.file), at.line, at.column});
    }
  }

  const Questions& questions_;
  std::string bytes_;
  tsl::robin_map<ir::Attribute, uint32_t, ir::HandleHash> attributes_ = {{ir::Attribute(), 0}};
  tsl::robin_map<std::string, uint32_t> files_;
  tsl::robin_map<PositionId, uint32_t> positions_ = {{PositionId::kRoot, 0}};
  tsl::robin_map<QuestionId, uint32_t> asked_;
};

/// After the first fault it interns nothing more.
class SectionReader {
 public:
  SectionReader(std::string_view bytes, Questions& questions)
      : rest_(bytes), questions_(questions) {}

  std::optional<std::vector<std::vector<Test>>> run() {
    std::vector<std::vector<Test>> patterns;
    while (isIntact_ && !rest_.empty()) {
      switch (readEnum(Entry::kPattern)) {
        case Entry::kAttribute:
          readAttribute();
          break;
        case Entry::kFile:
          files_.push_back(questions_.context().getFileId(
              ir::StringAttr::get(questions_.context(), readText())));
          break;
        case Entry::kPosition:
          readPosition();
          break;
        case Entry::kQuestion:
          readQuestion();
          break;
        case Entry::kPattern:
          patterns.push_back(readTests().value);
          break;
      }
    }
    return isIntact_ ? std::optional(std::move(patterns)) : std::nullopt;
  }

 private:
  /// Evaluating takes stack for each step to a position, each loop and each body. The compiler's
  /// own limits keep a pattern well below this.
  static constexpr uint32_t kMaxDepth = 4096;

  template <class T>
  struct Nested {
    T value{};
    uint32_t depth = 0;
  };

  bool require(bool condition) { return isIntact_ = isIntact_ && condition; }

  uint32_t readNumber() {
    uint32_t number = 0;
    for (unsigned shift = 0; require(!rest_.empty() && shift < 32); shift += kDigitBits) {
      const auto byte = static_cast<unsigned char>(rest_.front());
      rest_.remove_prefix(1);
      number |= (byte % kMoreDigits) << shift;
      if (byte < kMoreDigits) return number;
    }
    return 0;
  }

  /// Each element takes at least a byte.
  uint32_t readCount() {
    const uint32_t count = readNumber();
    return require(count <= rest_.size()) ? count : 0;
  }

  /// A value past `last` is a fault.
  template <class Enum>
  Enum readEnum(Enum last) {
    const uint32_t number = readNumber();
    return require(number <= static_cast<uint32_t>(last)) ? static_cast<Enum>(number) : last;
  }

  /// `isValid` refuses the values that the enum lacks.
  template <class Enum>
  Enum readAnyOf() {
    return readEnum(static_cast<Enum>(UINT8_MAX));
  }

  std::string_view readText() {
    const uint32_t size = readCount();
    return std::exchange(rest_, rest_.substr(size)).substr(0, size);
  }

  template <class T>
  T readFrom(const std::vector<T>& table) {
    const uint32_t index = readNumber();
    return require(index < table.size()) ? table[index] : T();
  }

  void readAttribute() {
    const Result<ir::Attribute> parsed = ir::parseAttribute(questions_.context(), readText());
    if (require(parsed.ok())) attributes_.push_back(*parsed);
  }

  void readPosition() {
    Position position{readAnyOf<Position::Step>(), readAnyOf<ir::PdlType>()};
    uint32_t depth = 0;
    if (position.step == Position::Step::kHookResult) {
      position.call = readFrom(asked_).value;
    } else {
      const Nested<PositionId> parent = readFrom(positions_);
      position.parent = parent.value;
      depth = parent.depth + 1;
    }
    position.index = readNumber();
    position.attribute = readFrom(attributes_);
    if (require(isIntact_ && depth <= kMaxDepth && isValid(position, questions_))) {
      positions_.push_back({questions_.intern(position), depth});
    }
  }

  void readQuestion() {
    Question question{readAnyOf<Question::Kind>()};
    question.number = readNumber();
    question.hookName = readFrom(attributes_).dynCast<ir::StringAttr>();
    question.subjects.resize(readCount());
    for (PositionId& subject : question.subjects) subject = readFrom(positions_).value;
    question.hookResults.resize(readCount());
    for (ir::PdlType& type : question.hookResults) type = readAnyOf<ir::PdlType>();

    uint32_t depth = question.kind == Question::Kind::kForEach ? 1 : 0;
    std::vector<std::vector<Test>> bodies;
    for (uint32_t count = readCount(); count != 0 && isIntact_; --count) {
      Nested<std::vector<Test>> body = readTests();
      depth = std::max(depth, body.depth + 1);
      bodies.push_back(std::move(body.value));
    }
    if (!bodies.empty()) question = questions_.withBodies(std::move(question), std::move(bodies));
    if (require(isIntact_ && isValid(question, questions_))) {
      asked_.push_back({questions_.intern(question), depth});
    }
  }

  Nested<std::vector<Test>> readTests() {
    Nested<std::vector<Test>> tests;
    uint32_t numLoops = 0;
    for (uint32_t count = readCount(); count != 0 && isIntact_; --count) {
      const Nested<QuestionId> question = readFrom(asked_);
      Test test{question.value, readFrom(attributes_)};
      const uint32_t file = readFrom(files_);
      const uint32_t line = readNumber();
      const uint32_t column = readNumber();
      if (!require(isIntact_ && isValid(test, questions_))) break;
      if (line != 0) test.location = ir::Location::inFile(questions_.context(), file, line, column);
      tests.value.push_back(test);
      tests.depth = std::max(tests.depth, numLoops + question.depth);
      if (questions_[question.value].kind == Question::Kind::kForEach) ++numLoops;
    }
    require(tests.depth <= kMaxDepth);
    return tests;
  }

  std::string_view rest_;
  Questions& questions_;
  bool isIntact_ = true;
  std::vector<ir::Attribute> attributes_ = {ir::Attribute()};
  std::vector<uint32_t> files_;
  std::vector<Nested<PositionId>> positions_ = {{PositionId::kRoot}};
  std::vector<Nested<QuestionId>> asked_;
};

}  // namespace

std::string writeDebugSection(const RuleSet& set) {
  SectionWriter writer(set.questions);
  for (const Rule& rule : set.rules) writer.addPattern(rule.match.tests);
  return writer.take();
}

Result<std::vector<std::vector<Test>>> readDebugSection(std::string_view bytes,
                                                        Questions& questions) {
  std::optional<std::vector<std::vector<Test>>> patterns = SectionReader(bytes, questions).run();
  if (!patterns) return Diagnostic("the bytecode file is corrupt: its debug section is malformed");
  return std::move(*patterns);
}

}  // namespace pdlvm::rule
