#include <string>

#include "pdlvm/bytecode/disassembler.h"
#include "pdlvm/bytecode/dot_writer.h"
#include "pdlvm/bytecode/file_format.h"
#include "pdlvm/bytecode/verifier.h"
#include "tools/commands.h"

namespace pdlvm::tools {
namespace {

Result<std::string> listingOf(std::string_view bytes, bool asGraph) {
  Result<bytecode::Program> program = bytecode::deserialize(bytes);
  PDLVM_TRY(program);
  PDLVM_TRY(bytecode::verify(*program));
  return asGraph ? bytecode::drawMatchers(*program) : bytecode::disassemble(*program);
}

}  // namespace

Status runDump(const DumpOptions& options, SourceFiles& sources) {
  Result<Source> source = sources.load(options.input);
  PDLVM_TRY(source);
  Result<std::string> listing = listingOf(source->text, options.dot);
  if (!listing.ok()) return Diagnostic({std::string(source->name)}, listing.error().message);
  return writeFile(options.output, *listing);
}

}  // namespace pdlvm::tools
