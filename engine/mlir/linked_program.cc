#include "pdlvm/engine/mlir/linked_program.h"

#include <fmt/core.h>

#include <utility>

#include "pdlvm/support/escape.h"

namespace pdlvm {
namespace {

std::string makeDebugName(const vm::LinkedPattern& pattern) {
  if (!pattern.name.empty()) return oneLine(pattern.name);
  if (pattern.line == 0) return fmt::format("#{}", pattern.index);
  return fmt::format("{}:{}", oneLine(*pattern.file), pattern.line);
}

}  // namespace

Status LinkedProgram::add(Part part, mlir::MLIRContext& context) {
  PDLVM_TRY(vm_.link(part.program, context, part.hooks));
  for (const vm::LinkedPattern* pattern : patterns().subspan(states_.size())) {
    State& state = states_.emplace_back();
    state.debugName = makeDebugName(*pattern);
    state.converter = part.converter;
  }
  parts_.push_back(std::move(part));
  return {};
}

uint64_t LinkedProgram::nextId() {
  static std::atomic<uint64_t> last = 0;
  return ++last;
}

}  // namespace pdlvm
