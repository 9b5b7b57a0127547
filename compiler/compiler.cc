#include "pdlvm/compiler/compiler.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <span>
#include <unordered_set>

#include "pdlvm/bytecode/emit/emitter.h"
#include "pdlvm/bytecode/file_format.h"
#include "pdlvm/compiler/source_check.h"
#include "pdlvm/frontend/drr/drr.h"
#include "pdlvm/frontend/matcher/lower.h"
#include "pdlvm/frontend/pdl/op_access.h"
#include "pdlvm/frontend/pdl/reader.h"
#include "pdlvm/frontend/rule/debug_section.h"
#include "pdlvm/frontend/writer/op_writer.h"
#include "pdlvm/ir/definition/type_inference.h"
#include "pdlvm/ir/dialects/definition_text.h"
#include "pdlvm/ir/dialects/pdl_ops.h"
#include "pdlvm/ir/dialects/standard.h"
#include "pdlvm/ir/tool/reader.h"
#include "pdlvm/ir/verifier.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm {
namespace {

using pdl::bodyOf;

bool isMatcher(const ir::Operation& op) {
  return op.getName().str() == "pdl_interp.func" &&
         op.getAttrOfType<ir::StringAttr>("sym_name").getValue() == "matcher";
}

void moveInto(const ir::Operation& module, ir::Operation* op) {
  if (op->getBlock() != nullptr) op->getBlock()->remove(op);
  bodyOf(module).pushBack(op);
}

/// Patterns from different modules may share a name, which those in one module may not.
void makeNamesUnique(const ir::Operation& module) {
  ir::Context& context = module.getContext();
  const ir::StringAttr key = ir::StringAttr::get(context, "sym_name");
  std::unordered_set<ir::Attribute, ir::HandleHash> taken;
  size_t suffix = 0;
  for (ir::Operation& op : bodyOf(module).getOps()) {
    const auto name = op.getAttr(key).cast<ir::StringAttr>();
    if (!name) continue;
    ir::StringAttr unique = name;
    while (!taken.insert(unique).second) {
      unique = ir::StringAttr::get(context, fmt::format("{}_{}", name.getValue(), suffix++));
    }
    op.setAttr(key, unique);
  }
}

/// MLIR accepts inferred result types only for a dialect that is loaded, and loads one when it
/// reads an attribute name with its prefix. Within a dictionary, such a name means nothing else.
void nameInferringDialects(ir::Operation& module) {
  ir::Context& context = module.getContext();
  std::vector<ir::NamedAttribute> names;
  ir::walkPreOrder(module, [&](const ir::Operation& op) {
    if (op.getName().str() == "pdl_interp.create_operation" && op.getAttr("inferredResultTypes")) {
      names.push_back({op.getAttrOfType<ir::StringAttr>("name"), ir::UnitAttr::get(context)});
    }
  });
  if (names.empty()) return;
  module.setAttr(ir::StringAttr::get(context, "pdlvm.inferred"),
                 ir::DictionaryAttr::get(context, names));
}

/// What a pattern does may depend on operations that it never names, such as constants and dead
/// producers. So `unit` carries all that the included files define.
void addDefinitions(std::span<const ir::OperationName> included, bytecode::Unit& unit) {
  if (included.empty()) return;
  std::unordered_set<std::string_view> carried(unit.opNames.begin(), unit.opNames.end());
  for (const ir::OperationName name : included) {
    if (ir::isStandardOp(name) || !carried.insert(name.str()).second) continue;
    unit.definitions.push_back(ir::encodeDefinition(name.getContext(), *name.getDefinition()));
  }
}

Diagnostic tooFarLowered(const std::string& file, std::string_view level) {
  return {{file}, fmt::format("this file is already lowered past {}", level)};
}

}  // namespace

Status Compiler::addFile(const std::string& path) {
  Result<Source> source = sources_.load(path);
  PDLVM_TRY(source);
  if (options_.filesRead != nullptr && path != kStandardStream) options_.filesRead->insert(path);
  return add(*source);
}

Status Compiler::add(const Source& source) {
  const auto [name, contents] = source;
  if (name.ends_with(".pdlbc") || bytecode::looksLikeBytecode(contents)) {
    return addBytecode(name, contents);
  }
  if (drr::isTablegen(source)) return addDrr(source);
  if (name.ends_with(".pdll") || pdll::looksLikePdll(contents)) {
    return addPdll(name, pdll::translate(context_, source, sources_, options_, hostInfers_));
  }

  Result<ir::ReadModule> module =
      ir::readModule(context_, source, {}, ir::OptTool(options_.optTool));
  PDLVM_TRY(module);
  learnFromHost(*module->op, "pdl_interp.create_operation", "name");
  if (std::optional<ir::VerifyError> error = ir::verify(*module->op)) {
    return std::move(error->diagnostic);
  }
  return addModule(name, *module->op);
}

Status Compiler::addBytecode(std::string_view name, std::string_view contents) {
  Result<bytecode::Program> program = bytecode::deserialize(contents, debugInfo_);
  if (!program.ok()) return Diagnostic({std::string(name)}, program.error().message);
  const auto isEmpty = [](const bytecode::Unit& unit) { return unit.patterns.empty(); };
  if (std::ranges::all_of(program->units, isEmpty)) emptyFiles_.emplace_back(name);
  inputs_.push_back({std::string(name), std::move(*program)});
  return {};
}

Status Compiler::addDrr(const Source& source) {
  std::vector<std::string> hooks;
  hooks.reserve(nativeBodies_.size());
  for (const pdll::NativeBody& body : nativeBodies_) hooks.push_back(body.hook);
  const Result<drr::Translation> rules = drr::translate(context_, source, options_, hooks);
  if (!rules.ok()) return rules.error();
  hasDrr_ = true;
  const pdll::Generated generated{{source.name, rules->pdll}, rules->origins, rules->records};
  return addPdll(source.name,
                 pdll::translate(context_, generated, sources_, options_, hostInfers_));
}

Status Compiler::addPdll(std::string_view name, Result<pdll::Translation> translation) {
  PDLVM_TRY(translation);
  std::ranges::move(translation->nativeBodies, std::back_inserter(nativeBodies_));
  std::ranges::move(translation->warnings, std::back_inserter(warnings_));
  std::ranges::copy(translation->annotations.recursivePatterns,
                    std::back_inserter(annotations_.recursivePatterns));
  std::ranges::copy(translation->annotations.includedOperations,
                    std::back_inserter(annotations_.includedOperations));
  std::ranges::copy(translation->annotations.operationsInSignatures,
                    std::back_inserter(annotations_.operationsInSignatures));
  std::ranges::move(translation->annotations.includesWithRules,
                    std::back_inserter(annotations_.includesWithRules));
  return addModule(name, *translation->module);
}

Status Compiler::addModule(std::string_view name, const ir::Operation& module) {
  PDLVM_TRY(checkPatternSource(module));
  bool hasPatterns = false;
  const ir::Operation* stranger = nullptr;
  const auto enter = [&](ir::Operation& op) {
    if (op.getName().str() == "builtin.module") return true;
    if (op.getName().str() == ir::pdl_op::kPattern) {
      if (inputs_.empty() || !std::holds_alternative<Patterns>(inputs_.back().content)) {
        inputs_.push_back({std::string(name), Patterns()});
      }
      std::get<Patterns>(inputs_.back().content).push_back(&op);
      hasPatterns = true;
    } else if (isMatcher(op)) {
      inputs_.push_back({std::string(name), Matcher{&op}});
      hasPatterns = true;
    } else if (stranger == nullptr) {
      stranger = &op;
    }
    return false;
  };
  ir::walk(module, enter, [](ir::Operation&) {});
  if (!hasPatterns) emptyFiles_.emplace_back(name);
  if (hasPatterns || stranger == nullptr) return {};
  return Diagnostic(stranger->getPosition(),
                    fmt::format("expected patterns ('pdl.pattern' or 'pdl_interp.func @matcher'), "
                                "but this file has only other operations, such as '{}'",
                                stranger->getName().str()));
}

void Compiler::learnFromHost(const ir::Operation& root, std::string_view user,
                             std::string_view key) {
  if (!hostInfers_) return;
  ir::walkPreOrder(root, [&](const ir::Operation& op) {
    if (op.getName().str() != user) return;
    const auto name = op.getAttrOfType<ir::StringAttr>(key);
    if (!name) return;
    const ir::OperationName known = context_.getOperationName(name.getValue());
    const bool isSettled =
        known.isAssumed() ? ir::canInferResultTypes(known) : known.getDefinition() != nullptr;
    if (isSettled || !hostInfers_(name.getValue())) return;
    ir::OpDefinition definition{.name = std::string(name.getValue())};
    definition.operands = {{.name = "operands", .arity = ir::Arity::kVariadic}};
    definition.results = {{.name = "results", .arity = ir::Arity::kVariadic}};
    if (known.isAssumed()) definition = *known.getDefinition();
    definition.origin = ir::Origin::kHost;
    definition.traits.add(ir::Trait::kInfersResultTypes);
    context_.define(std::move(definition));
  });
}

Status Compiler::lower(bool isForAnyReader) {
  for (Input& input : inputs_) {
    const auto* patterns = std::get_if<Patterns>(&input.content);
    if (patterns == nullptr) continue;
    // Only now, so that an included definition comes first.
    for (const ir::Operation* pattern : *patterns)
      learnFromHost(*pattern, ir::pdl_op::kOperation, "opName");
    Result<rule::RuleSet> rules = pdl::readRules(context_, *patterns);
    PDLVM_TRY(rules);
    const ir::Operation* module = matcher::lowerRules(
        *rules, isForAnyReader ? matcher::Reader::kAny : matcher::Reader::kEmitter);
    const bool hasDebugInfo = !isForAnyReader && debugInfo_ == bytecode::DebugInfo::kKeep;
    input.content = Matcher{bodyOf(*module).getFirstOp(),
                            hasDebugInfo ? rule::writeDebugSection(*rules) : std::string()};
  }
  return {};
}

std::vector<std::vector<ir::Operation*>> Compiler::getPdlByUnit() const {
  std::vector<Patterns> units;
  for (const Input& input : inputs_) {
    if (const auto* patterns = std::get_if<Patterns>(&input.content)) {
      units.push_back(*patterns);
    } else {
      const auto* compiled = std::get_if<bytecode::Program>(&input.content);
      units.resize(units.size() + (compiled != nullptr ? compiled->units.size() : 1));
    }
  }
  return units;
}

std::vector<std::string> Compiler::getLoweredFiles() const {
  std::vector<std::string> files;
  for (const Input& input : inputs_) {
    if (!std::holds_alternative<Patterns>(input.content)) files.push_back(input.file);
  }
  return files;
}

Result<ir::Operation*> Compiler::takePdl() {
  ir::Operation* module = frontend::OpWriter(context_).addModule("");
  for (const Input& input : inputs_) {
    const auto* patterns = std::get_if<Patterns>(&input.content);
    if (patterns == nullptr) return tooFarLowered(input.file, "pdl");
    for (ir::Operation* pattern : *patterns) moveInto(*module, pattern);
  }
  makeNamesUnique(*module);
  return module;
}

Result<ir::Operation*> Compiler::takePdlInterp() {
  if (inputs_.empty()) inputs_.push_back({{}, Patterns()});
  PDLVM_TRY(lower(/*isForAnyReader=*/true));
  ir::Operation* all = frontend::OpWriter(context_).addModule("");
  for (const Input& input : inputs_) {
    const auto* matcher = std::get_if<Matcher>(&input.content);
    if (matcher == nullptr) return tooFarLowered(input.file, "pdl_interp");
    ir::Operation* module = matcher->function->getParentOp();
    nameInferringDialects(*module);
    if (inputs_.size() == 1) return module;
    moveInto(*all, module);
  }
  makeNamesUnique(*all);
  return all;
}

Result<bytecode::Program> Compiler::takeProgram() {
  PDLVM_TRY(lower(/*isForAnyReader=*/false));
  bytecode::Program program;
  for (Input& input : inputs_) {
    if (auto* compiled = std::get_if<bytecode::Program>(&input.content)) {
      std::ranges::move(compiled->units, std::back_inserter(program.units));
      continue;
    }
    auto& matcher = std::get<Matcher>(input.content);
    Result<bytecode::Unit> unit = bytecode::emitUnit(*matcher.function);
    PDLVM_TRY(unit);
    unit->debugSection = std::move(matcher.debugSection);
    program.units.push_back(std::move(*unit));
  }
  if (!program.units.empty())
    addDefinitions(annotations_.includedOperations, program.units.front());
  return program;
}

}  // namespace pdlvm
