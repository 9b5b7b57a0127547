#include <doctest/doctest.h>
#include <fmt/format.h>

#include <string>

#include "pdlvm/bytecode/file_format.h"
#include "pdlvm/bytecode/instruction_set.h"
#include "pdlvm/support/file.h"
#include "tests/fixture/fixture.h"
#include "tests/fuzz/repair.h"

namespace pdlvm::bytecode {
namespace {

using test::errorOf;

constexpr std::string_view kPatterns = R"(
  pdl.pattern @Pair : benefit(2) {
    %t = type
    %ts = types
    %x = operand : %t
    %rest = operands
    %k = attribute = 1 : i32
    %a = operation "t.a"(%x, %rest : !pdl.value, !pdl.range<value>) {"k" = %k} -> (%t : !pdl.type)
    %b = operation "t.b"(%x : !pdl.value) -> (%ts : !pdl.range<type>)
    rewrite %a {
      %new = operation "t.c"(%rest : !pdl.range<value>) {"k" = %k} -> (%ts : !pdl.range<type>)
      replace %a with (%x : !pdl.value)
      replace %b with %new
    }
  }
  pdl.pattern : benefit(1) {
    %ts = types : [i1]
    %root = operation "t.in" -> (%ts : !pdl.range<type>)
    rewrite %root { erase %root }
  })";

constexpr size_t kVersionAt = 8;

bool says(std::string_view bytes, std::string_view word) {
  return errorOf(deserialize(bytes)).find(word) != std::string::npos;
}

TEST_CASE("the same patterns give the same bytes, which read back to the same program") {
  const std::string bytes = serialize(*test::tryCompile(kPatterns));
  CHECK(bytes == serialize(*test::tryCompile(kPatterns)));
  CHECK(bytes == serialize(*deserialize(bytes)));
  CHECK(bytes.starts_with(std::string_view("\x89PDLBC\r\n\2\0\0\0", 12)));
}

TEST_CASE("a damaged file is refused with the reason") {
  const std::string bytes = serialize(test::compile(kPatterns));
  for (size_t at = 0; at < bytes.size(); ++at) {
    CAPTURE(at);
    REQUIRE(says(bytes.substr(0, at), "truncated"));
    std::string flipped = bytes;
    flipped[at] ^= 0x10;
    REQUIRE(says(flipped, "corrupt"));
  }
  CHECK(says(bytes + "x", "corrupt"));

  std::string newer = bytes;
  newer[kVersionAt] = 3;
  fuzz::repairHeader(newer);
  CHECK(says(newer, "too new: it has format version 3"));
}

TEST_CASE("a count that the file cannot hold is refused before any memory is taken for it") {
  constexpr size_t kPayloadAt = 28;
  const std::string bytes = serialize(test::compile(kPatterns));
  size_t refused = 0;
  for (size_t at = kPayloadAt; at + 4 <= bytes.size(); ++at) {
    std::string lying = std::string(bytes).replace(at, 4, "\xFF\xFF\xFF\x7F");
    fuzz::repairHeader(lying);
    refused += says(lying, "corrupt") ? 1 : 0;
  }
  CHECK_GT(refused, 100);
}

TEST_CASE("the reference page lists the instruction table") {
  std::string table;
  for (const InstructionInfo& info : kInstructions) {
    std::vector<std::string> operands;
    for (const Operand& operand : info.operands()) {
      operands.push_back(fmt::format("{}{}", operand.name, operand.isList ? "[]" : ""));
    }
    table += fmt::format("| {} | `{}` | {} | {} |\n", &info - kInstructions.data(), info.mnemonic,
                         fmt::join(operands, ", "), info.summary);
  }
  const Result<FileContents> page = readFile("docs/bytecode.md");
  REQUIRE(page.ok());
  CHECK_MESSAGE(page->text().find(table) != std::string::npos, "docs/bytecode.md needs:\n", table);
}

}  // namespace
}  // namespace pdlvm::bytecode
