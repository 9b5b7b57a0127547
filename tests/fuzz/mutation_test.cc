// A quick, seeded stand-in for `./dev fuzz`.

#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "pdlvm/support/file.h"
#include "tests/fuzz/targets.h"

namespace pdlvm::fuzz {
namespace {

/// The files under `folder` whose names end with `suffix`, in the order of their names.
std::vector<std::string> readAll(const std::string& folder, std::string_view suffix) {
  std::set<std::string> paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().native().ends_with(suffix)) paths.insert(entry.path());
  }
  std::vector<std::string> texts;
  texts.reserve(paths.size());
  for (const std::string& path : paths) texts.emplace_back(readFile(path)->text());
  return texts;
}

std::vector<std::string> readSeeds(std::string_view target) {
  if (target == "bytecode" || target == "mlir-host")
    return readAll("tests/compatibility", ".pdlbc");
  if (target == "pdl") return readAll("tests/fuzz/seeds", ".mlir");
  if (target == "drr") {
    std::vector<std::string> lines;
    std::ifstream file("tests/fuzz/drr.jsonl");
    for (std::string line; std::getline(file, line);) lines.push_back(line);
    return lines;
  }
  if (target == "pdll" || target == "editor") return readAll("examples", ".pdll");
  std::vector<std::string> seeds = readAll("examples", ".mlir");
  for (const std::string& more : readAll("tests/lit/stablehlo", ".mlir")) seeds.push_back(more);
  return seeds;
}

void mutate(std::string& bytes, std::mt19937& random) {
  const size_t at = random() % bytes.size();
  const size_t from = random() % bytes.size();
  const size_t length = 1 + (random() % 12);
  switch (random() % 6) {
    case 0:
      bytes.erase(at, length);
      break;
    case 1:
      bytes.insert(at, bytes.substr(from, length));
      break;
    case 2:
      bytes[at] = bytes[from];
      break;
    default:
      bytes[at] = static_cast<char>(bytes[at] + (random() % 2 == 0 ? 1 : -1));
  }
}

TEST_CASE("each target survives mutations of its seeds, and takes some and refuses some") {
  constexpr int kRounds = 400;
  for (const Target& target : targets()) {
    const std::string name(target.name);
    CAPTURE(name);
    std::vector<std::string> seeds = readSeeds(name);
    std::erase_if(seeds,
                  [&](const std::string& seed) { return seed.empty() || !target.run(seed); });
    REQUIRE_FALSE(seeds.empty());
    std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the test is reproducible.
    int accepted = 0;
    for (int round = 0; round < kRounds; ++round) {
      CAPTURE(round);
      std::string input = seeds[random() % seeds.size()];
      mutate(input, random);
      accepted += target.run(input) ? 1 : 0;
    }
    CHECK_GT(accepted, kRounds / 20);
    CHECK_LT(accepted, kRounds - (kRounds / 20));
  }
}

TEST_CASE("what the fuzzers have found stays mended") {
  size_t count = 0;
  for (const Target& target : targets()) {
    for (const std::string& input :
         readAll("tests/fuzz/findings", "." + std::string(target.name))) {
      CAPTURE(input);
      CHECK_NOTHROW(target.run(input));
      ++count;
    }
  }
  CHECK_GT(count, 0);
}

}  // namespace
}  // namespace pdlvm::fuzz
