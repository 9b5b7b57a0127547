#include "pdlvm/ir/text/metadata_parser.h"

#include <fmt/core.h>

#include <string>
#include <utility>

namespace pdlvm::ir {
namespace {

FileMetadata::Resource parseResource(Scanner& scanner) {
  std::string key(scanner.parseKeywordOrString());
  scanner.expect(':');
  const SourceLoc start = scanner.getCurrentLocation();
  if (scanner.peek() == '"') {
    scanner.parseString();
  } else if (!scanner.consumeKeywordIf("true") && !scanner.consumeKeywordIf("false")) {
    scanner.fail("expected a string, 'true' or 'false' as the value of a resource");
  }
  return {std::move(key), std::string(start, scanner.getTokenEnd())};
}

FileMetadata::ResourceGroup parseGroup(Scanner& scanner) {
  FileMetadata::ResourceGroup group = {.name = std::string(scanner.parseOptionalKeyword())};
  if (group.name.empty()) scanner.fail("expected identifier key for 'resource' entry");
  scanner.expect(':');
  scanner.parseDelimitedList('{', '}', [&] { group.resources.push_back(parseResource(scanner)); });
  return group;
}

void parseSection(Scanner& scanner, FileMetadata& metadata) {
  const std::string_view key = scanner.peekKeyword();
  if (key.empty()) scanner.fail("expected identifier key in file metadata dictionary");
  const bool isDialect = key == "dialect_resources";
  if (!isDialect && key != "external_resources") {
    scanner.fail(fmt::format("unknown key '{}' in file metadata dictionary", key));
  }
  scanner.parseKeyword();
  scanner.expect(':');
  auto& groups = isDialect ? metadata.dialectResources : metadata.externalResources;
  scanner.parseDelimitedList('{', '}', [&] { groups.push_back(parseGroup(scanner)); });
}

}  // namespace

void parseFileMetadata(Scanner& scanner, FileMetadata& metadata) {
  scanner.expect("{-#");
  if (scanner.consumeIf("#-}")) return;
  scanner.parseCommaSeparatedList([&] { parseSection(scanner, metadata); });
  scanner.expect("#-}");
}

}  // namespace pdlvm::ir
