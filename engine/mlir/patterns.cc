#include "pdlvm/engine/mlir/patterns.h"

#include <llvm/ADT/StringExtras.h>

#include <set>

#include "pdlvm/bytecode/file_format.h"
#include "pdlvm/engine/hosts/mlir/library_host.h"
#include "pdlvm/engine/mlir/builtins.h"
#include "pdlvm/engine/mlir/conversion_hooks.h"
#include "pdlvm/engine/mlir/linked_program.h"
#include "pdlvm/engine/mlir/pattern_installer.h"
#include "pdlvm/engine/mlir/raw_hook.h"
#include "pdlvm/support/file.h"

namespace pdlvm {
namespace {

vm::Hooks<MlirHost> resolveImports(const bytecode::Program& program, MlirHooks hooks,
                                   const mlir::TypeConverter* converter) {
  addBuiltinHooks(hooks);
  addConversionHooks(hooks, converter);
  vm::Hooks<MlirHost> resolved;
  for (const bytecode::Unit& unit : program.units) {
    for (const bytecode::Import& import : unit.imports) {
      std::optional<vm::Hook> hook = hooks.resolve(import);
      if (!hook) hook = findLibraryHook(import);
      if (hook) resolved.addAdapted(import.role, import.name, std::move(*hook));
    }
  }
  return resolved;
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

mlir::PatternRewriter& mlir_hooks::rewriterOf(const vm::HookCall& call) {
  return static_cast<MlirHost*>(call.host)->rewriter();
}

std::optional<vm::Hook> MlirHooks::resolve(const bytecode::Import& import) const {
  if (const vm::Hook* exact = vm::findHook(typed_, import)) return *exact;
  if (const auto raw = raw_.find({import.role, import.name}); raw != raw_.end()) {
    return vm::Hook{import.arguments, import.results, mlir_hooks::RawHook(raw->second, import)};
  }
  // The linker says how its signature differs.
  const auto other = typed_.find({import.role, import.name});
  return other != typed_.end() ? std::optional(other->second.back()) : std::nullopt;
}

bool MlirPatterns::hasFailed() const { return program_->hasFailed(); }

void MlirPatterns::stop() const { program_->stop(); }

void MlirPatterns::clearFailure() const { program_->clearFailure(); }

std::optional<llvm::StringRef> MlirPatterns::findBestMatch(mlir::Operation* op,
                                                           mlir::PatternRewriter& rewriter) const {
  LinkedProgram::Call call(*program_, op, rewriter);
  const LinkedProgram::Match* best = call.findBest();
  if (best == nullptr) return std::nullopt;
  return program_->nameOf(*best->pattern);
}

Result<MlirPatterns> addPatterns(mlir::RewritePatternSet& set, const bytecode::Program& program,
                                 const MlirHooks& hooks, const MlirPatternOptions& options) {
  auto linked = std::make_shared<LinkedProgram>(options.typeConverter);
  PDLVM_TRY(linked->link(program, *set.getContext(),
                         resolveImports(program, hooks, options.typeConverter)));
  for (const bytecode::Unit& unit : program.units) {
    for (const bytecode::Import& import : unit.imports) {
      linked->callsUserHooks |= hooks.contains(import.role, import.name);
    }
  }
  const size_t before = set.getNativePatterns().size();
  driver_patterns::Installer(set, linked, options).install();
  linked->numStandIns = set.getNativePatterns().size() - before;
  return MlirPatterns(std::move(linked));
}

Result<MlirPatterns> addPatternsFromBytes(mlir::RewritePatternSet& set, std::string_view bytes,
                                          const MlirHooks& hooks,
                                          const MlirPatternOptions& options) {
  Result<bytecode::Program> program = bytecode::deserialize(bytes, bytecode::DebugInfo::kStrip);
  PDLVM_TRY(program);
  return addPatterns(set, *program, hooks, options);
}

Result<MlirPatterns> addPatternsFromFile(mlir::RewritePatternSet& set, const std::string& path,
                                         const MlirHooks& hooks,
                                         const MlirPatternOptions& options) {
  Result<FileContents> contents = readFile(path);
  PDLVM_TRY(contents);
  Result<MlirPatterns> added = addPatternsFromBytes(set, contents->text(), hooks, options);
  if (!added.ok() && added.error().position.file.empty()) added.error().position.file = path;
  return added;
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
