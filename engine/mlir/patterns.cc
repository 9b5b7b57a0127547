#include "pdlvm/engine/mlir/patterns.h"

#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringExtras.h>

#include <set>

#include "pdlvm/bytecode/file_format.h"
#include "pdlvm/bytecode/selection.h"
#include "pdlvm/engine/mlir/diagnostics.h"
#include "pdlvm/engine/mlir/hook_binding.h"
#include "pdlvm/engine/mlir/program_call.h"
#include "pdlvm/engine/mlir/stand_ins.h"
#include "pdlvm/support/file.h"

namespace pdlvm {
namespace {

Result<MlirPatterns> linkInto(mlir::RewritePatternSet& set, Result<bytecode::Program> program,
                              MlirHooks hooks, const MlirPatternOptions& options) {
  PDLVM_TRY(program);
  program = bytecode::selectPatterns(std::move(*program), options.filter);
  PDLVM_TRY(program);
  hooks.adopt(set.getPDLPatterns());
  if (options.filter.skipsMissingHooks) {
    const vm::Hooks<MlirHost> bound = bindHooks(*program, hooks, options.typeConverter);
    PDLVM_TRY(bytecode::removePatternsWithoutHooks(*program, [&](const bytecode::Import& import) {
      return bound.table().contains({import.role, import.name});
    }));
  }
  LinkedProgram::Part part{.program = std::move(*program), .converter = options.typeConverter};
  for (const bytecode::Unit& unit : part.program.units) {
    for (const bytecode::Import& import : unit.imports) {
      part.callsUserHooks |= hooks.contains(import.role, import.name);
    }
  }
  part.reach = bytecode::reachOf(part.program);
  // No dialect can be loaded once a pass runs on threads.
  if (part.reach == bytecode::Reach::kSymbols) set.getContext()->getOrLoadDialect("func");
  part.hooks = bindHooks(part.program, std::move(hooks), options.typeConverter);

  std::shared_ptr<LinkedProgram> linked = findOrMakeProgram(set);
  const size_t first = linked->size();
  PDLVM_TRY(linked->add(std::move(part), *set.getContext()));
  installStandIns(set, linked);
  return MlirPatterns(std::move(linked), first);
}

/// An error with no position of its own is about the file `path`.
AddedPatterns announce(mlir::RewritePatternSet& set, Result<MlirPatterns> added,
                       std::string_view path = {}) {
  if (added.ok()) return std::move(*added);
  if (added.error().position.file.empty()) added.error().position.file = path;
  report(*set.getContext(), added.error());
  return std::move(added.error());
}

/// Finds each `!dialect` and `#dialect` outside the strings of a constant.
void collectDialects(llvm::StringRef text, std::set<std::string>& names) {
  bool isInString = false;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"') {
      isInString = !isInString;
    } else if (isInString) {
      if (text[i] == '\\') ++i;
    } else if (text[i] == '!' || text[i] == '#') {
      const llvm::StringRef name = text.substr(i + 1).take_while(
          [](char c) { return llvm::isAlnum(c) || c == '_' || c == '$'; });
      if (!name.empty()) names.insert(name.str());
    }
  }
}

}  // namespace

MlirPatterns::MlirPatterns(std::shared_ptr<LinkedProgram> program, size_t first)
    : program_(std::move(program)), first_(first), end_(program_->size()) {}

bool MlirPatterns::hasFailed() const {
  return llvm::any_of(llvm::seq(first_, end_),
                      [&](PatternId id) { return program_->hasFailed(id); });
}

void MlirPatterns::clearFailure() const {
  for (const PatternId id : llvm::seq(first_, end_)) program_->setFailed(id, false);
}

std::optional<llvm::StringRef> MlirPatterns::findBestMatch(mlir::Operation* op,
                                                           mlir::PatternRewriter& rewriter) const {
  ProgramCall call(*program_, op, rewriter);
  const ProgramCall::Match* best = call.findBest();
  if (best == nullptr) return std::nullopt;
  return program_->getDebugName(best->index);
}

AddedPatterns addPatterns(mlir::RewritePatternSet& set, const bytecode::Program& program,
                          const MlirHooks& hooks, const MlirPatternOptions& options) {
  return announce(set, linkInto(set, program, hooks, options));
}

AddedPatterns addPatternsFromBytes(mlir::RewritePatternSet& set, std::string_view bytes,
                                   const MlirHooks& hooks, const MlirPatternOptions& options) {
  return announce(set, linkInto(set, bytecode::deserialize(bytes), hooks, options));
}

AddedPatterns addPatternsFromFile(mlir::RewritePatternSet& set, const std::string& path,
                                  const MlirHooks& hooks, const MlirPatternOptions& options) {
  Result<FileContents> contents = readFile(path);
  if (!contents.ok()) return announce(set, std::move(contents.error()));
  return announce(set, linkInto(set, bytecode::deserialize(contents->text()), hooks, options),
                  path);
}

NamedRule::NamedRule(mlir::MLIRContext* context, Populate populate, llvm::StringRef name,
                     llvm::StringRef root, unsigned benefit,
                     llvm::ArrayRef<llvm::StringRef> generated)
    : RewritePattern(root, benefit, context, generated) {
  mlir::RewritePatternSet own(context);
  const AddedPatterns added = populate(own, {}, {.filter = {.enabled = {name.str()}}});
  if (added.ok()) linked_ = *added;
}

mlir::LogicalResult NamedRule::matchAndRewrite(mlir::Operation* op,
                                               mlir::PatternRewriter& rewriter) const {
  if (!linked_) return mlir::failure();
  ProgramCall call(*linked_->program_, op, rewriter);
  return mlir::success(call.apply(0, call.findAll()));
}

std::vector<std::string> getDialectNames(const bytecode::Program& program) {
  std::set<std::string> names;
  for (const bytecode::Unit& unit : program.units) {
    for (const std::string& name : unit.opNames) {
      if (const size_t dot = name.find('.'); dot != std::string::npos) {
        names.insert(name.substr(0, dot));
      }
    }
    for (const std::string& text : unit.attributes) collectDialects(text, names);
    for (const std::string& text : unit.types) collectDialects(text, names);
  }
  return {names.begin(), names.end()};
}

}  // namespace pdlvm
