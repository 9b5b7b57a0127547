#include "pdlvm/engine/capi/rewriter.h"

#include <new>
#include <optional>

#include "pdlvm/ir/definition/type_inference.h"
#include "pdlvm/ir/mapping.h"

using namespace pdlvm;
using namespace pdlvm::capi;

struct PdlvmMappingImpl : ir::IRMapping {};

namespace {

bool isErased(ir::Value value) {
  const ir::Operation* op = value.getDefiningOp();
  return op != nullptr ? op->isRetired() : value.getParentBlock()->isRetired();
}

}  // namespace

bool PdlvmRewriterImpl::collectError() {
  if (rewriter == nullptr) return true;
  Status status = rewriter->takeError();
  if (!status.ok() && error.empty()) error = std::move(status.error().message);
  return status.ok();
}

void PdlvmRewriterImpl::collectException(const char* function) noexcept {
  PdlvmError thrown = wrapException(function);
  try {
    if (error.empty()) error = "fails in a call: " + thrown->diagnostic.message;
  } catch (const std::bad_alloc&) {
    // Short enough to need none.
    error = "lacks memory";
  }
  pdlvmErrorDestroy(thrown);
}

ir::Operation* capi::requireLive(PdlvmOp op) {
  expect(!require(op)->isRetired(), "an operation has been erased");
  return unwrap(op);
}

ir::Block* capi::requireLive(PdlvmBlock block) {
  expect(!require(block)->isRetired(), "a block has been erased");
  return unwrap(block);
}

ir::Value capi::requireLive(PdlvmValue value) {
  expect(!isErased(require(value)), "a value has been erased");
  return unwrap(value);
}

std::vector<ir::Value> capi::requireLive(PdlvmValues values) {
  return convertAll(values, [](PdlvmValue value) { return requireLive(value); });
}

namespace {

struct OwnedRewriter {
  OwnedRewriter(PdlvmContext handle, const PdlvmListener* callbacks)
      : context(require(handle)), listener(callbacks), rewriter(*handle, listener.get()) {}

  Ref<PdlvmContextImpl> context;
  ListenerAdapter listener;
  Rewriter rewriter;
};

/// An operation that is not the one that a PdlvmModule will erase.
ir::Operation* requireDisposable(PdlvmOp op) {
  expect(requireLive(op)->getBlock() != nullptr || unwrap(op)->getName().str() != "builtin.module",
         "the outermost module must stay");
  return unwrap(op);
}

ir::Operation* requireInBlock(PdlvmOp op) {
  expect(requireLive(op)->getBlock() != nullptr, "an operation is in no block");
  return unwrap(op);
}

ir::InsertPoint requirePlace(PdlvmBlock block, PdlvmOp before) {
  expect(before == nullptr || pdlvmOpGetBlock(before) == block, "'before' is not in the block");
  return {requireLive(block), unwrap(before)};
}

ir::BlockInsertPoint requirePlace(PdlvmRegion region, PdlvmBlock before) {
  expect(before == nullptr || pdlvmBlockGetParent(before) == region,
         "'before' is not in the region");
  requireLive(wrap(require(region)->getParentOp()));
  return {unwrap(region), unwrap(before)};
}

uint32_t requireIndex(size_t index, uint32_t size) {
  expect(index < size, "an index is out of range");
  return static_cast<uint32_t>(index);
}

/// Calls `use` with the state, whose lists last until it returns.
template <class Use>
auto withState(ir::Context& context, const PdlvmOpState* given, Use use) {
  const PdlvmOpState wanted = readGrowable(given);
  const std::string_view name = unwrap(wanted.name);
  expect(!name.empty() && name.find('\0') == std::string_view::npos,
         "the operation has no valid name");
  const std::vector<ir::Value> operands = requireLive(wanted.operands);
  std::vector<ir::Type> types = requireAll(wanted.resultTypes);
  const std::vector<ir::Block*> successors =
      convertAll(wanted.successors, [](PdlvmBlock block) { return requireLive(block); });

  ir::OperationState state{context.getOperationName(name), unwrap(wanted.loc), operands, types};
  state.properties = unwrap(wanted.properties);
  if (wanted.attributes.size != 0) state.attributes = unwrap(context, wanted.attributes);
  state.successors = successors;
  state.numRegions = wanted.numRegions;
  if ((wanted.flags & PDLVM_OP_INFER_RESULT_TYPES) != 0) {
    expect(types.empty(), "result types are both given and to be inferred");
    ir::applyDefinition(state);
    expect(ir::canInferResultTypes(state.name) && ir::inferResultTypes(state, types),
           "the result types cannot be inferred");
    state.types = types;
  }
  return use(state);
}

/// The caller's mapping, or else a new one that lasts to the end of the statement.
ir::IRMapping& orEmpty(PdlvmMapping mapping, ir::IRMapping&& empty = {}) {
  return mapping != nullptr ? *mapping : empty;
}

}  // namespace

PdlvmRewriter pdlvmRewriterCreate(PdlvmContext context, const PdlvmListener* listener) {
  return guard([&] {
    const auto owned = std::make_shared<OwnedRewriter>(context, listener);
    auto* rewriter = new PdlvmRewriterImpl(owned->rewriter);
    rewriter->owned = owned;
    return rewriter;
  });
}
void pdlvmRewriterDestroy(PdlvmRewriter rewriter) {
  if (rewriter != nullptr && rewriter->owned) delete rewriter;
}
PdlvmError pdlvmRewriterTakeError(PdlvmRewriter rewriter) {
  return guard([&]() -> Status {
    if (require(rewriter)->owned) rewriter->rewriter->releaseErased();
    rewriter->collectError();
    if (rewriter->error.empty()) return {};
    return Diagnostic("the rewrite " + std::exchange(rewriter->error, {}));
  });
}
PdlvmContext pdlvmRewriterGetContext(PdlvmRewriter rewriter) {
  return rewriter != nullptr ? wrap(rewriter->builder.getContext()) : nullptr;
}
bool pdlvmRewriterNotifyMatchFailure(PdlvmRewriter rewriter, PdlvmLoc loc, PdlvmString reason) {
  return change(rewriter, [&] {
    return rewriter->getRewriter().notifyMatchFailure(unwrap(loc), unwrap(reason));
  });
}

bool pdlvmRewriterSetInsertionPoint(PdlvmRewriter rewriter, PdlvmBlock block, PdlvmOp before) {
  return change(rewriter, [&] {
    rewriter->builder.restoreInsertionPoint(block != nullptr ? requirePlace(block, before)
                                                             : ir::InsertPoint());
  });
}
bool pdlvmRewriterSetInsertionPointBefore(PdlvmRewriter rewriter, PdlvmOp op) {
  return change(rewriter, [&] { rewriter->builder.setInsertionPoint(requireInBlock(op)); });
}
bool pdlvmRewriterSetInsertionPointAfter(PdlvmRewriter rewriter, PdlvmOp op) {
  return change(rewriter, [&] { rewriter->builder.setInsertionPointAfter(requireInBlock(op)); });
}
bool pdlvmRewriterSetInsertionPointAfterValue(PdlvmRewriter rewriter, PdlvmValue value) {
  return change(rewriter, [&] {
    expect(requireLive(value).getParentBlock() != nullptr, "a value is in no block");
    rewriter->builder.setInsertionPointAfterValue(unwrap(value));
  });
}
PdlvmBlock pdlvmRewriterGetInsertionBlock(PdlvmRewriter rewriter) {
  return query(rewriter, [](PdlvmRewriter self) { return self->builder.getInsertionBlock(); });
}
PdlvmOp pdlvmRewriterGetInsertionPoint(PdlvmRewriter rewriter) {
  return query(rewriter, [](PdlvmRewriter self) { return self->builder.getInsertionPoint(); });
}

PdlvmOp pdlvmRewriterBuildOp(PdlvmRewriter rewriter, const PdlvmOpState* state) {
  return change(rewriter, [&] {
    ir::OpBuilder& builder = rewriter->builder;
    return withState(builder.getContext(), state,
                     [&](const ir::OperationState& ready) { return builder.create(ready); });
  });
}
bool pdlvmRewriterBuildOrFold(PdlvmRewriter rewriter, const PdlvmOpState* state,
                              PdlvmValues* results) {
  return change(rewriter, [&] {
    ir::OpBuilder& builder = rewriter->builder;
    expect(results != nullptr, "the pointer to the result is null");
    *results =
        rewriter->lend(withState(builder.getContext(), state, [&](const ir::OperationState& ready) {
          return builder.createOrFold(ready);
        }));
  });
}
bool pdlvmRewriterTryFold(PdlvmRewriter rewriter, PdlvmOp op, PdlvmValues* results) {
  return change(rewriter, [&] {
    PdlvmValues& list = clear(results);
    Rewriter& own = rewriter->getRewriter();
    std::vector<ir::Value> values;
    own.startOpModification(requireLive(op));
    const bool folded = own.tryFold(unwrap(op), values);
    if (folded && values.empty()) {
      own.finalizeOpModification(unwrap(op));
    } else {
      own.cancelOpModification(unwrap(op));
    }
    list = rewriter->lend(std::move(values));
    return folded;
  });
}
bool pdlvmRewriterInsert(PdlvmRewriter rewriter, PdlvmOp op) {
  return change(rewriter, [&] {
    const ir::Block* block = rewriter->builder.getInsertionBlock();
    expect(requireDisposable(op)->getBlock() == nullptr, "the operation is in a block already");
    expect(block != nullptr, "there is no insertion point");
    expect(!unwrap(op)->isAncestor(block->getParentOp()), "the operation would hold itself");
    rewriter->builder.insert(unwrap(op));
  });
}
PdlvmBlock pdlvmRewriterBuildBlock(PdlvmRewriter rewriter, PdlvmRegion region, PdlvmBlock before,
                                   PdlvmTypes argumentTypes, PdlvmLocs locs) {
  return change(rewriter, [&] {
    return rewriter->builder.createBlock(requirePlace(region, before), requireAll(argumentTypes),
                                         unwrap(locs));
  });
}

PdlvmMapping pdlvmMappingCreate() {
  return guard([] { return new PdlvmMappingImpl; });
}
void pdlvmMappingDestroy(PdlvmMapping mapping) { delete mapping; }
bool pdlvmMappingMapValue(PdlvmMapping mapping, PdlvmValue from, PdlvmValue to) {
  return guard([&] {
    require(mapping)->map(require(from), require(to));
    return true;
  });
}
bool pdlvmMappingMapBlock(PdlvmMapping mapping, PdlvmBlock from, PdlvmBlock to) {
  return guard([&] {
    require(mapping)->map(require(from), require(to));
    return true;
  });
}
PdlvmValue pdlvmMappingLookupValue(PdlvmMapping mapping, PdlvmValue from) {
  return query(mapping, [&](PdlvmMapping self) { return self->lookupOrNull(unwrap(from)); });
}
PdlvmBlock pdlvmMappingLookupBlock(PdlvmMapping mapping, PdlvmBlock from) {
  return query(mapping, [&](PdlvmMapping self) { return self->lookupOrNull(unwrap(from)); });
}
PdlvmOp pdlvmMappingLookupOp(PdlvmMapping mapping, PdlvmOp from) {
  return query(mapping, [&](PdlvmMapping self) { return self->lookupOrNull(unwrap(from)); });
}

PdlvmOp pdlvmRewriterClone(PdlvmRewriter rewriter, PdlvmOp op, PdlvmMapping mapping) {
  return change(rewriter,
                [&] { return rewriter->builder.clone(*requireLive(op), orEmpty(mapping)); });
}
PdlvmOp pdlvmRewriterCloneWithoutRegions(PdlvmRewriter rewriter, PdlvmOp op, PdlvmMapping mapping) {
  return change(rewriter, [&] {
    return rewriter->builder.cloneWithoutRegions(*requireLive(op), orEmpty(mapping));
  });
}
bool pdlvmRewriterCloneRegion(PdlvmRewriter rewriter, PdlvmRegion source, PdlvmRegion region,
                              PdlvmBlock before, PdlvmMapping mapping) {
  return change(rewriter, [&] {
    rewriter->builder.cloneRegionBefore(*require(source), requirePlace(region, before),
                                        orEmpty(mapping));
  });
}

bool pdlvmRewriterReplaceOp(PdlvmRewriter rewriter, PdlvmOp op, PdlvmValues replacements) {
  return change(rewriter, [&] {
    rewriter->getRewriter().replaceOp(requireDisposable(op), requireLive(replacements));
  });
}
bool pdlvmRewriterReplaceOpWithOp(PdlvmRewriter rewriter, PdlvmOp op, PdlvmOp replacement) {
  return change(rewriter, [&] {
    rewriter->getRewriter().replaceOp(requireDisposable(op), requireLive(replacement));
  });
}
bool pdlvmRewriterReplaceAllOpUses(PdlvmRewriter rewriter, PdlvmOp op, PdlvmValues replacements) {
  return change(rewriter, [&] {
    rewriter->getRewriter().replaceAllOpUsesWith(requireLive(op), requireLive(replacements));
  });
}
bool pdlvmRewriterReplaceOpUsesWithinBlock(PdlvmRewriter rewriter, PdlvmOp op,
                                           PdlvmValues replacements, PdlvmBlock block) {
  return change(rewriter, [&] {
    rewriter->getRewriter().replaceOpUsesWithinBlock(requireLive(op), requireLive(replacements),
                                                     requireLive(block));
  });
}
bool pdlvmRewriterReplaceAllUses(PdlvmRewriter rewriter, PdlvmValue from, PdlvmValue to) {
  return change(rewriter, [&] {
    rewriter->getRewriter().replaceAllUsesWith(requireLive(from), requireLive(to));
  });
}
bool pdlvmRewriterReplaceAllUsesExcept(PdlvmRewriter rewriter, PdlvmValue from, PdlvmValue to,
                                       PdlvmOp exception) {
  return change(rewriter, [&] {
    rewriter->getRewriter().replaceAllUsesExcept(requireLive(from), requireLive(to),
                                                 require(exception));
  });
}
bool pdlvmRewriterReplaceUsesIf(PdlvmRewriter rewriter, PdlvmValue from, PdlvmValue to,
                                bool (*predicate)(PdlvmUse use, void* userData), void* userData) {
  return change(rewriter, [&] {
    expect(predicate != nullptr, "the callback is null");
    rewriter->getRewriter().replaceUsesWithIf(
        requireLive(from), requireLive(to),
        [&](ir::OpOperand& use) { return predicate(wrap(&use), userData); });
  });
}
bool pdlvmRewriterReplaceAllBlockUses(PdlvmRewriter rewriter, PdlvmBlock from, PdlvmBlock to) {
  return change(rewriter, [&] {
    rewriter->getRewriter().replaceAllUsesWith(requireLive(from), requireLive(to));
  });
}
bool pdlvmRewriterEraseOp(PdlvmRewriter rewriter, PdlvmOp op) {
  return change(rewriter, [&] { rewriter->getRewriter().eraseOp(requireDisposable(op)); });
}
bool pdlvmRewriterEraseBlocks(PdlvmRewriter rewriter, PdlvmBlocks blocks) {
  return change(rewriter, [&] { rewriter->getRewriter().eraseBlocks(requireAll(blocks)); });
}

bool pdlvmRewriterMoveOp(PdlvmRewriter rewriter, PdlvmOp op, PdlvmBlock block, PdlvmOp before) {
  return change(rewriter, [&] {
    rewriter->getRewriter().moveOpBefore(require(op), requirePlace(block, before));
  });
}
bool pdlvmRewriterMoveBlock(PdlvmRewriter rewriter, PdlvmBlock block, PdlvmRegion region,
                            PdlvmBlock before) {
  return change(rewriter, [&] {
    rewriter->getRewriter().moveBlockBefore(require(block), requirePlace(region, before));
  });
}
PdlvmBlock pdlvmRewriterSplitBlock(PdlvmRewriter rewriter, PdlvmBlock block, PdlvmOp before) {
  return change(rewriter,
                [&] { return rewriter->getRewriter().splitBlock(require(block), unwrap(before)); });
}
bool pdlvmRewriterInlineBlock(PdlvmRewriter rewriter, PdlvmBlock source, PdlvmBlock block,
                              PdlvmOp before, PdlvmValues arguments) {
  return change(rewriter, [&] {
    rewriter->getRewriter().inlineBlockBefore(requireLive(source), requirePlace(block, before),
                                              requireLive(arguments));
  });
}
bool pdlvmRewriterInlineRegion(PdlvmRewriter rewriter, PdlvmRegion source, PdlvmRegion region,
                               PdlvmBlock before) {
  return change(rewriter, [&] {
    rewriter->getRewriter().inlineRegionBefore(*require(source), requirePlace(region, before));
  });
}

// The arguments are checked first, so that no modification is left unfinished.

bool pdlvmRewriterSetOperand(PdlvmRewriter rewriter, PdlvmOp op, size_t index, PdlvmValue value) {
  return change(rewriter, [&] {
    const uint32_t position = requireIndex(index, requireLive(op)->getNumOperands());
    const ir::Value operand = requireLive(value);
    rewriter->getRewriter().modifyOpInPlace(unwrap(op),
                                            [&] { unwrap(op)->setOperand(position, operand); });
  });
}
bool pdlvmRewriterSetOperands(PdlvmRewriter rewriter, PdlvmOp op, PdlvmValues values) {
  return change(rewriter, [&] {
    const std::vector<ir::Value> operands = requireLive(values);
    rewriter->getRewriter().modifyOpInPlace(requireLive(op),
                                            [&] { unwrap(op)->setOperands(operands); });
  });
}
bool pdlvmRewriterSetResultType(PdlvmRewriter rewriter, PdlvmOp op, size_t index, PdlvmType type) {
  return change(rewriter, [&] {
    const uint32_t position = requireIndex(index, requireLive(op)->getNumResults());
    const ir::Type newType = require(type);
    rewriter->getRewriter().modifyOpInPlace(
        unwrap(op), [&] { unwrap(op)->getResult(position).setType(newType); });
  });
}
bool pdlvmRewriterSetSuccessor(PdlvmRewriter rewriter, PdlvmOp op, size_t index, PdlvmBlock block) {
  return change(rewriter, [&] {
    const uint32_t position = requireIndex(index, requireLive(op)->getNumSuccessors());
    ir::Block* successor = requireLive(block);
    rewriter->getRewriter().modifyOpInPlace(
        unwrap(op), [&] { unwrap(op)->getBlockOperands()[position].set(successor); });
  });
}
bool pdlvmRewriterSetAttr(PdlvmRewriter rewriter, PdlvmOp op, PdlvmString name, PdlvmAttr value) {
  return change(rewriter, [&] {
    expect(name.size != 0, "the name of an attribute is empty");
    const ir::StringAttr key = rewriter->builder.getStringAttr(unwrap(name));
    rewriter->getRewriter().modifyOpInPlace(requireLive(op),
                                            [&] { unwrap(op)->setAttr(key, unwrap(value)); });
  });
}
bool pdlvmRewriterStartOpModification(PdlvmRewriter rewriter, PdlvmOp op) {
  return change(rewriter, [&] { rewriter->getRewriter().startOpModification(requireLive(op)); });
}
bool pdlvmRewriterFinalizeOpModification(PdlvmRewriter rewriter, PdlvmOp op) {
  return change(rewriter, [&] { rewriter->getRewriter().finalizeOpModification(requireLive(op)); });
}
bool pdlvmRewriterCancelOpModification(PdlvmRewriter rewriter, PdlvmOp op) {
  return change(rewriter, [&] { rewriter->getRewriter().cancelOpModification(requireLive(op)); });
}
bool pdlvmRewriterSetLoc(PdlvmRewriter rewriter, PdlvmOp op, PdlvmLoc loc) {
  return change(rewriter, [&] {
    rewriter->getRewriter().modifyOpInPlace(requireLive(op),
                                            [&] { unwrap(op)->setLoc(unwrap(loc)); });
  });
}

bool pdlvmOpIsErased(PdlvmOp op) { return query(op, &ir::Operation::isRetired); }
bool pdlvmBlockIsErased(PdlvmBlock block) { return query(block, &ir::Block::isRetired); }
bool pdlvmValueIsErased(PdlvmValue value) { return query(value, isErased); }
