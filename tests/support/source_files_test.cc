#include "pdlvm/support/source_files.h"

#include <doctest/doctest.h>

#include <string>

namespace pdlvm {
namespace {

std::string render(std::string text, uint32_t line, uint32_t column) {
  SourceFiles sources;
  sources.add("f", std::move(text));
  return sources.render(Diagnostic({"f", line, column}, "m"));
}

TEST_CASE("the caret stands under its character") {
  struct Case {
    const char* text;
    uint32_t line;
    uint32_t column;
    const char* expected;
  };
  const Case cases[] = {
      {"ab\ncd\nef", 2, 2, "f:2:2: error: m\ncd\n ^\n"},
      {"ab\ncd", 2, 1, "f:2:1: error: m\ncd\n^\n"},
      {"ab\r\ncd\r\n", 2, 3, "f:2:3: error: m\ncd\n  ^\n"},
      {"a\tb\tc", 1, 3, "f:1:3: error: m\na       b       c\n        ^\n"},
      {"\"é€\" x", 1, 9, "f:1:9: error: m\n\"é€\" x\n     ^\n"},
      {"a€", 1, 4, "f:1:4: error: m\na€\n ^\n"},
      {"\x1B[m x", 1, 5, "f:1:5: error: m\n\\1B[m x\n      ^\n"},
      {"\xC2\x9B\xFF\xE2 x", 1, 6, "f:1:6: error: m\n<U+009B>\\FF\\E2 x\n               ^\n"},
      {"a\xC2\xA0z", 1, 4, "f:1:4: error: m\na<U+00A0>z\n         ^\n"},
      {"\xEF\xBB\xBFxy", 1, 2, "f:1:2: error: m\nxy\n ^\n"},
      {"ab", 1, 99, "f:1:99: error: m\nab\n  ^\n"},
      {"ab\n", 2, 1, "f:2:1: error: m\n\n^\n"},
      {"", 1, 1, "f:1:1: error: m\n\n^\n"},
      {"ab", 1, 0, "f:1: error: m\nab\n"},
      {"ab", 2, 1, "f:2:1: error: m\n"},
      {"ab", 0, 0, "f: error: m\n"},
  };
  for (const Case& test : cases) CHECK(render(test.text, test.line, test.column) == test.expected);
}

TEST_CASE("a long line is cut around the caret") {
  const std::string line = std::string(100000, 'a') + "X" + std::string(100000, 'b');
  CHECK(render(line, 1, 100001) == "f:1:100001: error: m\n..." + std::string(80, 'a') + "X" +
                                       std::string(79, 'b') + "...\n" + std::string(83, ' ') +
                                       "^\n");
  CHECK(render(line, 1, 1) == "f:1:1: error: m\n" + std::string(160, 'a') + "...\n^\n");
}

TEST_CASE("notes follow the error, and what is not known is left out") {
  SourceFiles sources;
  sources.add("known", "text\n");
  Diagnostic error("two\nlines");
  error.addNote({"known", 1, 2}, "here").addNote({"other\nfile", 3, 4}, "there").addNote({}, "so");
  CHECK(sources.render(error) ==
        "error: two\\0Alines\n"
        "known:1:2: note: here\ntext\n ^\n"
        "other\\0Afile:3:4: note: there\n"
        "note: so\n");
}

TEST_CASE("a source stays valid as more are added") {
  SourceFiles sources;
  const Source first = sources.add("a", "short");
  for (int i = 0; i < 100; ++i) sources.add(std::to_string(i), "x");
  CHECK(std::string(first.text) == "short");
  CHECK(std::string(sources.add("a", "later").text) == "short");
}

}  // namespace
}  // namespace pdlvm
