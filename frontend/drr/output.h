#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "pdlvm/frontend/drr/comments.h"
#include "pdlvm/frontend/ods/record.h"
#include "pdlvm/ir/attributes.h"

namespace pdlvm::drr {

/// Statements of PDLL, or of C++.
using Statements = std::vector<std::string>;

/// The PDLL file that is being written, and the names that it has given out.
class Output {
 public:
  /// What to go back to.
  struct Mark {
    size_t numNames;
    size_t numFunctions;
    size_t textSize;
    size_t numLines;
  };

  /// PDLL that is only compiled keeps each hook on one line, so that C++'s errors name the rule's.
  enum class Reader : uint8_t { kPerson, kCompiler };

  Output(Comments& comments, Reader reader);

  void reserve(const std::string& name) { taken_.insert(name); }
  /// A name like `hint` that nothing else has or hides. A local one lasts until the pattern ends.
  std::string nameGlobal(std::string_view hint) { return giveName(hint, false); }
  std::string nameLocal(std::string_view hint) { return giveName(hint, true); }

  /// Writes a function, unless there is one with the same `hint` and text, and gives its name.
  /// `rest` follows the name. `origin` is the record that it stands for, or the rule that needs it.
  std::string define(std::string_view keyword, const std::string& hint, const std::string& rest,
                     const ods::Record& origin);
  void addPattern(const std::string& head, const Statements& match, const Statements& rewrite,
                  const ods::Record& origin);

  std::string spellCppBody(const Statements& statements) const;

  Mark mark() const { return {names_.size(), keys_.size(), text_.size(), origins_.size()}; }
  void rewind(const Mark& mark);

  const std::string& text() const { return text_; }
  const std::vector<SourcePosition>& origins() const { return origins_; }

 private:
  struct Name {
    std::string text;
    bool isLocal;
  };

  std::string giveName(std::string_view hint, bool isLocal);
  void write(std::string_view lines, const SourcePosition& origin);
  void writeComments(const std::vector<std::string>& comments, std::string_view indent,
                     const SourcePosition& origin);

  Comments& comments_;
  Reader reader_;
  std::unordered_set<std::string> taken_;
  /// The number that each hint got last, so that a search for a free one stays short.
  std::unordered_map<std::string, size_t> lastNumbers_;
  /// Those that have been given out since the last pattern.
  std::vector<Name> names_;
  std::unordered_map<std::string, std::string> functions_;
  std::vector<std::string> keys_;
  std::string text_;
  std::vector<SourcePosition> origins_;
};

/// `attr<"1 : i32">` and `type<"i32">`.
std::string spell(ir::Attribute attribute);
std::string spell(ir::Type type);

/// A function's body, with its braces.
std::string spellBody(const Statements& statements);

/// With a comma between each two.
std::string commas(const std::vector<std::string>& items);

}  // namespace pdlvm::drr
