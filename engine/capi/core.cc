// Errors, contexts and modules, and the reading of operations.
#include <algorithm>
#include <array>
#include <cstring>
#include <new>
#include <variant>

#include "pdlvm/engine/capi/handles.h"
#include "pdlvm/ir/dialects/standard.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/ir/tool/reader.h"
#include "pdlvm/ir/tool/writer.h"
#include "pdlvm/ir/verifier.h"
#include "pdlvm/ir/walk.h"

using namespace pdlvm;
using namespace pdlvm::capi;

PdlvmContextImpl::PdlvmContextImpl() { ir::registerStandardDialects(*this); }

struct PdlvmModuleImpl {
  explicit PdlvmModuleImpl(PdlvmContext context) : context(context) {}
  PdlvmModuleImpl(const PdlvmModuleImpl&) = delete;
  PdlvmModuleImpl& operator=(const PdlvmModuleImpl&) = delete;
  ~PdlvmModuleImpl() {
    if (tool) {
      const std::scoped_lock lock(context->toolModulesMutex);
      context->toolModules.erase(op);
    }
    if (op != nullptr) op->erase();
  }

  Ref<PdlvmContextImpl> context;
  ir::Operation* op = nullptr;
  ir::FileMetadata metadata;
  /// Null unless it came through one.
  std::shared_ptr<const ir::OptTool> tool;
};

const PdlvmModuleImpl* PdlvmContextImpl::findToolModule(const ir::Operation& op) {
  const std::scoped_lock lock(toolModulesMutex);
  const auto found = toolModules.find(&op);
  return found != toolModules.end() ? found->second : nullptr;
}

namespace pdlvm::capi {
namespace {

/// Made beforehand, and never destroyed.
PdlvmErrorImpl outOfMemory{Diagnostic("out of memory"), "error: out of memory\n"};

PdlvmPosition view(const SourcePosition& position) {
  return {wrap(position.file), position.line, position.column};
}

const Diagnostic::Note& noteAt(PdlvmError error, size_t index) {
  return error->diagnostic.notes.at(index);
}

Status parse(PdlvmContext context, const Source& source, uint32_t flags, PdlvmModule& created) {
  auto module = std::make_unique<PdlvmModuleImpl>(require(context));
  Result<ir::ReadModule> parsed =
      ir::readModule(*context, source, {.metadata = &module->metadata}, *context->optTool);
  PDLVM_TRY(parsed);
  module->op = parsed->op;
  if (parsed->cameThroughTool) {
    module->tool = context->optTool;
    const std::scoped_lock lock(context->toolModulesMutex);
    context->toolModules.emplace(module->op, module.get());
  }
  if ((flags & PDLVM_PARSE_NO_VERIFY) == 0) PDLVM_TRY(capi::verify(*module->op));
  created = module.release();
  return {};
}

/// Custom syntax may assume that the operation is valid.
Status print(ir::Operation& op, uint32_t flags, const ir::FileMetadata* metadata,
             const std::function<void(std::string_view)>& write) {
  const bool generic = (flags & PDLVM_PRINT_GENERIC) != 0 || ir::verify(op).has_value();
  ir::print(op, {generic, (flags & PDLVM_PRINT_DEBUG_INFO) != 0, metadata}, write);
  return {};
}

Status printThroughTool(const PdlvmModuleImpl& module, uint32_t flags,
                        const std::function<void(std::string_view)>& write) {
  auto printed = ir::printThroughTool(
      *module.op,
      {(flags & PDLVM_PRINT_GENERIC) != 0, (flags & PDLVM_PRINT_DEBUG_INFO) != 0, &module.metadata},
      *module.tool);
  if (auto* error = std::get_if<ir::VerifyError>(&printed)) return std::move(error->diagnostic);
  write(std::get<std::string>(printed));
  return {};
}

}  // namespace

void refuse(std::string_view subject, std::string_view predicate) {
  throw Misuse(std::string(subject).append(predicate));
}

std::vector<std::string> unwrap(PdlvmStrings list) {
  return convertAll(list, [](PdlvmString string) { return std::string(unwrap(string)); });
}

void copyGrowable(const void* from, std::span<std::byte> to) {
  // No struct will come near this, so it catches a size that was never set.
  constexpr size_t kMaxSize = 4096;
  const size_t size = *static_cast<const size_t*>(from);
  expect(size >= sizeof(size_t) && size <= kMaxSize,
         "the field 'size' of a struct is not its size");
  const std::span given(static_cast<const std::byte*>(from), size);
  const size_t known = std::min(size, to.size());
  expect(std::ranges::all_of(given.subspan(known), [](std::byte b) { return b == std::byte{}; }),
         "a struct sets a field that this version of pdlvm does not have");
  std::memcpy(to.data(), from, known);
}

std::shared_ptr<void> adopt(void* userData, PdlvmDestructor destroy) {
  return {userData, destroy != nullptr ? destroy : [](void*) {}};
}

std::function<void(std::string_view)> adaptWriter(PdlvmWriter write, void* userData) {
  expect(write != nullptr, "the writer is null");
  return [=](std::string_view piece) { write(wrap(piece), userData); };
}

PdlvmError wrap(Status status, SourceFiles& sources) {
  if (status.ok()) return nullptr;
  std::string text = sources.render(status.error());
  return new PdlvmErrorImpl{std::move(status.error()), std::move(text)};
}

PdlvmError wrap(Status status) {
  SourceFiles none;
  return wrap(std::move(status), none);
}

PdlvmError wrapException(const char* function) noexcept {
  const auto describe = [&](const char* what) {
    try {
      return wrap(Diagnostic(std::string(function) + ": " + what));
    } catch (const std::bad_alloc&) {
      return &outOfMemory;
    }
  };
  try {
    throw;
  } catch (const std::bad_alloc&) {
    return &outOfMemory;
  } catch (const std::exception& exception) {
    return describe(exception.what());
  } catch (...) {
    return describe("a callback threw an exception");
  }
}

Status verify(ir::Operation& op) {
  std::optional<ir::VerifyError> error = ir::verify(op);
  return error ? Status(std::move(error->diagnostic)) : Status();
}

std::optional<ir::VerifyError> verifyResult(ir::Operation& op) {
  if (std::optional<ir::VerifyError> error = ir::verify(op)) return error;
  const PdlvmModuleImpl* module =
      static_cast<PdlvmContextImpl&>(op.getContext()).findToolModule(op);
  if (module == nullptr) return std::nullopt;
  auto printed = ir::printThroughTool(op, {.metadata = &module->metadata}, *module->tool);
  auto* error = std::get_if<ir::VerifyError>(&printed);
  return error != nullptr ? std::optional(std::move(*error)) : std::nullopt;
}

}  // namespace pdlvm::capi

PdlvmString pdlvmString(const char* text) {
  return {text, text != nullptr ? std::strlen(text) : 0};
}
bool pdlvmStringEqual(PdlvmString a, PdlvmString b) {
  return guard([&] { return unwrap(a) == unwrap(b); });
}

PdlvmError pdlvmErrorCreate(PdlvmString message) {
  return guard([&] { return Status(Diagnostic(std::string(unwrap(message)))); });
}
PdlvmError pdlvmErrorCreateAtOp(PdlvmOp op, PdlvmString message) {
  return guard([&] { return Status(require(op)->error(unwrap(message))); });
}
void pdlvmErrorDestroy(PdlvmError error) {
  if (error != &outOfMemory) delete error;
}
PdlvmString pdlvmErrorGetMessage(PdlvmError error) {
  return query(error, [](PdlvmError self) -> auto& { return self->diagnostic.message; });
}
PdlvmPosition pdlvmErrorGetPosition(PdlvmError error) {
  return query(error, [](PdlvmError self) { return view(self->diagnostic.position); });
}
size_t pdlvmErrorGetNumNotes(PdlvmError error) {
  return query(error, [](PdlvmError self) { return self->diagnostic.notes.size(); });
}
PdlvmString pdlvmErrorGetNoteMessage(PdlvmError error, size_t index) {
  return query(error, [&](PdlvmError self) -> auto& { return noteAt(self, index).message; });
}
PdlvmPosition pdlvmErrorGetNotePosition(PdlvmError error, size_t index) {
  return query(error, [&](PdlvmError self) { return view(noteAt(self, index).position); });
}
PdlvmString pdlvmErrorGetText(PdlvmError error) { return query(error, &PdlvmErrorImpl::text); }

PdlvmContext pdlvmContextCreate() {
  return guard([] { return new PdlvmContextImpl; });
}
PdlvmContext pdlvmContextRetain(PdlvmContext context) { return retain(context); }
void pdlvmContextRelease(PdlvmContext context) { release(context); }
void pdlvmContextFreeze(PdlvmContext context) {
  if (context != nullptr) context->isFrozen = true;
}
void pdlvmContextSetInterruptCheck(PdlvmContext context, PdlvmInterruptCheck check,
                                   void* userData) {
  if (context == nullptr) return;
  // So small a function is stored in place, which cannot fail.
  context->setInterruptCheck(check != nullptr ? [=] { return check(userData); }
                                              : ir::Context::InterruptCheck());
}
PdlvmError pdlvmContextSetOptTool(PdlvmContext context, PdlvmString tool) {
  return guard([&] {
    require(context)->optTool = std::make_shared<ir::OptTool>(std::string(unwrap(tool)));
    return Status();
  });
}

PdlvmError pdlvmModuleParse(PdlvmContext context, PdlvmString text, PdlvmString name,
                            uint32_t flags, PdlvmModule* created) {
  return guard([&] {
    PdlvmModule& module = clear(created);
    const Source source{unwrap(name), unwrap(text)};
    Status status = parse(context, source, flags, module);
    // Only an error is worth a copy of the text.
    SourceFiles sources;
    if (!status.ok()) sources.add(std::string(source.name), std::string(source.text));
    return wrap(std::move(status), sources);
  });
}
PdlvmError pdlvmModuleParseFile(PdlvmContext context, PdlvmString path, uint32_t flags,
                                PdlvmModule* created) {
  return guard([&] {
    PdlvmModule& module = clear(created);
    SourceFiles sources;
    Result<Source> source = sources.load(std::string(unwrap(path)));
    return wrap(source.ok() ? parse(context, *source, flags, module) : source.error(), sources);
  });
}
void pdlvmModuleDestroy(PdlvmModule module) { delete module; }
PdlvmOp pdlvmModuleGetOp(PdlvmModule module) { return query(module, &PdlvmModuleImpl::op); }
PdlvmError pdlvmModulePrint(PdlvmModule module, uint32_t flags, PdlvmWriter write, void* userData) {
  return guard([&] {
    if (require(module)->tool)
      return printThroughTool(*module, flags, adaptWriter(write, userData));
    return print(*module->op, flags, &module->metadata, adaptWriter(write, userData));
  });
}

PdlvmError pdlvmOpVerify(PdlvmOp op) {
  return guard([&] { return capi::verify(*require(op)); });
}
PdlvmError pdlvmOpPrint(PdlvmOp op, uint32_t flags, PdlvmWriter write, void* userData) {
  return guard([&] { return print(*require(op), flags, nullptr, adaptWriter(write, userData)); });
}

bool pdlvmOpWalk(PdlvmOp root, PdlvmVisitor enter, PdlvmVisitor leave, void* userData) {
  return query(root, [&](ir::Operation* top) {
    bool isStopped = false;
    const auto advances = [&](PdlvmVisitor visit, ir::Operation& op) {
      if (isStopped || visit == nullptr) return !isStopped;
      const PdlvmWalkAction action = visit(wrap(&op), userData);
      isStopped = action == PDLVM_WALK_STOP;
      return action == PDLVM_WALK_ADVANCE;
    };
    const auto onEnter = [&](ir::Operation& op) { return advances(enter, op); };
    const auto onLeave = [&](ir::Operation& op) { advances(leave, op); };
    if (onEnter(*top)) ir::walk(*top, onEnter, onLeave);
    onLeave(*top);
    return !isStopped;
  });
}

PdlvmContext pdlvmOpGetContext(PdlvmOp op) { return query(op, &ir::Operation::getContext); }
PdlvmString pdlvmOpGetName(PdlvmOp op) {
  return query(op, [](ir::Operation* self) { return self->getName().str(); });
}
bool pdlvmOpHasTrait(PdlvmOp op, PdlvmTrait trait) {
  using enum ir::Trait;
  static constexpr std::array kTraits = {
      kPure, kCommutative, kTerminator, kIsolatedFromAbove, kConstantLike, kSymbol, kSymbolTable};
  return query(op, [&](ir::Operation* self) {
    if (trait == PDLVM_TRAIT_DEFINED) return self->getDefinition() != nullptr;
    return self->hasTrait(kTraits.at(trait - PDLVM_TRAIT_PURE));
  });
}
PdlvmLoc pdlvmOpGetLoc(PdlvmOp op) { return query(op, &ir::Operation::getLoc); }
size_t pdlvmOpGetNumOperands(PdlvmOp op) { return query(op, &ir::Operation::getNumOperands); }
PdlvmValue pdlvmOpGetOperand(PdlvmOp op, size_t index) {
  return query(op, [&](ir::Operation* self) { return at(self->getOperands(), index); });
}
size_t pdlvmOpGetNumResults(PdlvmOp op) { return query(op, &ir::Operation::getNumResults); }
PdlvmValue pdlvmOpGetResult(PdlvmOp op, size_t index) {
  return query(op, [&](ir::Operation* self) { return at(self->getResults(), index); });
}
size_t pdlvmOpGetNumSuccessors(PdlvmOp op) { return query(op, &ir::Operation::getNumSuccessors); }
PdlvmBlock pdlvmOpGetSuccessor(PdlvmOp op, size_t index) {
  return query(op, [&](ir::Operation* self) { return at(self->getSuccessors(), index); });
}
size_t pdlvmOpGetNumRegions(PdlvmOp op) { return query(op, &ir::Operation::getNumRegions); }
PdlvmRegion pdlvmOpGetRegion(PdlvmOp op, size_t index) {
  return index < pdlvmOpGetNumRegions(op) ? wrap(&unwrap(op)->getRegions()[index]) : nullptr;
}
PdlvmAttr pdlvmOpGetAttr(PdlvmOp op, PdlvmString name) {
  return query(op, [&](ir::Operation* self) { return self->getAttr(unwrap(name)); });
}
PdlvmAttr pdlvmOpGetProperties(PdlvmOp op) { return query(op, &ir::Operation::getProperties); }
PdlvmAttr pdlvmOpGetDiscardableAttrs(PdlvmOp op) {
  return query(op, &ir::Operation::getDiscardableAttrs);
}
PdlvmBlock pdlvmOpGetBlock(PdlvmOp op) { return query(op, &ir::Operation::getBlock); }
PdlvmOp pdlvmOpGetParentOp(PdlvmOp op) { return query(op, &ir::Operation::getParentOp); }
PdlvmOp pdlvmOpGetNext(PdlvmOp op) { return query(op, &ir::Operation::getNextNode); }
PdlvmOp pdlvmOpGetPrev(PdlvmOp op) { return query(op, &ir::Operation::getPrevNode); }
bool pdlvmOpIsAncestor(PdlvmOp op, PdlvmOp other) {
  return op != nullptr && unwrap(op)->isAncestor(unwrap(other));
}
bool pdlvmOpIsBeforeInBlock(PdlvmOp op, PdlvmOp other) {
  return pdlvmOpGetBlock(op) != nullptr && pdlvmOpGetBlock(op) == pdlvmOpGetBlock(other) &&
         unwrap(op)->isBeforeInBlock(unwrap(other));
}

PdlvmOp pdlvmRegionGetParentOp(PdlvmRegion region) {
  return query(region, &ir::Region::getParentOp);
}
PdlvmBlock pdlvmRegionGetFirstBlock(PdlvmRegion region) {
  return query(region, &ir::Region::getFirstBlock);
}
PdlvmBlock pdlvmRegionGetLastBlock(PdlvmRegion region) {
  return query(region, &ir::Region::getLastBlock);
}

PdlvmRegion pdlvmBlockGetParent(PdlvmBlock block) { return query(block, &ir::Block::getParent); }
PdlvmBlock pdlvmBlockGetNext(PdlvmBlock block) { return query(block, &ir::Block::getNextNode); }
PdlvmBlock pdlvmBlockGetPrev(PdlvmBlock block) { return query(block, &ir::Block::getPrevNode); }
PdlvmOp pdlvmBlockGetFirstOp(PdlvmBlock block) { return query(block, &ir::Block::getFirstOp); }
PdlvmOp pdlvmBlockGetLastOp(PdlvmBlock block) { return query(block, &ir::Block::getLastOp); }
size_t pdlvmBlockGetNumArguments(PdlvmBlock block) {
  return query(block, &ir::Block::getNumArguments);
}
PdlvmValue pdlvmBlockGetArgument(PdlvmBlock block, size_t index) {
  return query(block, [&](ir::Block* self) { return at(self->getArguments(), index); });
}
bool pdlvmBlockVisitPredecessors(PdlvmBlock block, PdlvmVisitor visit, void* userData) {
  return visit != nullptr && query(block, [&](ir::Block* self) {
           for (const ir::BlockOperand& use : self->getUses()) {
             if (visit(wrap(use.getOwner()), userData) == PDLVM_WALK_STOP) return false;
           }
           return true;
         });
}

PdlvmType pdlvmValueGetType(PdlvmValue value) { return query(value, &ir::Value::getType); }
PdlvmLoc pdlvmValueGetLoc(PdlvmValue value) { return query(value, &ir::Value::getLoc); }
PdlvmOp pdlvmValueGetDefiningOp(PdlvmValue value) {
  return query(value, &ir::Value::getDefiningOp);
}
PdlvmBlock pdlvmValueGetParentBlock(PdlvmValue value) {
  return query(value, &ir::Value::getParentBlock);
}
size_t pdlvmValueGetIndex(PdlvmValue value) { return query(value, &ir::Value::getIndex); }
PdlvmUse pdlvmValueGetFirstUse(PdlvmValue value) {
  return query(value, [](ir::Value self) { return self.storage()->getFirstUse(); });
}

PdlvmUse pdlvmUseGetNext(PdlvmUse use) { return query(use, &ir::OpOperand::getNextUse); }
PdlvmOp pdlvmUseGetOwner(PdlvmUse use) { return query(use, &ir::OpOperand::getOwner); }
size_t pdlvmUseGetOperandNumber(PdlvmUse use) {
  return query(use, &ir::OpOperand::getOperandNumber);
}
