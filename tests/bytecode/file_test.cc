#include <doctest/doctest.h>
#include <fmt/format.h>
#include <xxhash.h>

#include <cstring>
#include <random>
#include <string>

#include "bytecode/disassembler.h"
#include "bytecode/file_format.h"
#include "bytecode/instruction_set.h"
#include "support/file.h"
#include "tests/fixture/fixture.h"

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
constexpr size_t kChecksumAt = 20;
constexpr size_t kHeaderSize = 28;

void repairChecksum(std::string& bytes) {
  const uint64_t checksum = XXH3_64bits_withSeed(&bytes[kHeaderSize], bytes.size() - kHeaderSize,
                                                 static_cast<unsigned char>(bytes[kVersionAt]));
  std::memcpy(&bytes[kChecksumAt], &checksum, sizeof(checksum));
}

bool says(std::string_view bytes, std::string_view word) {
  return errorOf(deserialize(bytes)).find(word) != std::string::npos;
}

TEST_CASE("the same patterns give the same bytes, which read back to the same program") {
  const std::string bytes = serialize(*test::tryCompile(kPatterns));
  CHECK(bytes == serialize(*test::tryCompile(kPatterns)));
  CHECK(bytes == serialize(*deserialize(bytes)));
  CHECK(bytes.starts_with(std::string_view("\x89PDLBC\r\n\1\0\0\0", 12)));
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
  newer[kVersionAt] = 2;
  repairChecksum(newer);
  CHECK(says(newer, "too new: it has format version 2"));
}

TEST_CASE("whatever the verifier accepts runs safely and ends") {
  const std::string original = serialize(test::compile(kPatterns));
  test::Fixture fixture;
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the test is reproducible.
  int accepted = 0;
  int refused = 0;
  for (int round = 0; round < 4000; ++round) {
    std::string bytes = original;
    for (int edit = 0; edit <= round % 2; ++edit) {
      bytes[kHeaderSize + (random() % (bytes.size() - kHeaderSize))] =
          static_cast<char>(random() % 56);
    }
    repairChecksum(bytes);
    const Result<Program> program = deserialize(bytes);
    PatternSet patterns(fixture.context);
    if (!program.ok() || !patterns.add(*program).ok()) {
      ++refused;
      continue;
    }
    ++accepted;
    REQUIRE_FALSE(disassemble(*program).empty());
    fixture.parse(R"(%0:2 = "t.in"() : () -> (i1, i8)
        %1 = "t.b"(%0#0) : (i1) -> i8
        %2 = "t.a"(%0#0, %0#1) {k = 1 : i32} : (i1, i8) -> i1
        "t.out"(%1, %2) : (i8, i1) -> ())");
    // An error is as good an end as any.
    std::ignore = applyPatternsGreedily(*fixture.module, patterns, {.maxRewrites = 20});
    fixture.module->erase();
  }
  CHECK_GT(accepted, 200);
  CHECK_GT(refused, 200);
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
