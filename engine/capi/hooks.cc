#include "pdlvm/engine/capi/hooks.h"

#include <dlfcn.h>
#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <new>

#include "pdlvm/engine/capi/rewriter.h"
#include "pdlvm/support/escape.h"

using namespace pdlvm;
using namespace pdlvm::capi;
using bytecode::HookRole;
using bytecode::Kind;

struct PdlvmCallImpl {
  struct Signature {
    std::vector<Kind> arguments;
    std::vector<Kind> results;
    HookRole role = HookRole::kConstraint;
  };

  PdlvmCallImpl(const vm::HookCall& call, const Signature& signature)
      : call(call), signature(signature) {}

  Rewriter& getHostRewriter() const { return static_cast<IrHost*>(call.host)->rewriter(); }

  const vm::HookCall& call;
  const Signature& signature;
  /// Whether it has tried to set a result that the signature lacks.
  bool hasWrongResult = false;
  /// Made on first use, since most calls only read their arguments.
  std::unique_ptr<PdlvmRewriterImpl> rewriter;
};

namespace {

using Signature = PdlvmCallImpl::Signature;

constexpr const char* kEntryPoint = "pdlvmRegisterHooks";

/// Reads the form that `describeSignature` writes.
class SignatureParser {
 public:
  explicit SignatureParser(std::string_view text) : text_(text), rest_(text) {}

  Signature parse() {
    Signature signature{parseList()};
    if (consumeIf("->")) signature.results = parseList();
    expect(consumeIf("") && rest_.empty());
    return signature;
  }

 private:
  bool consumeIf(std::string_view token) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  void expect(bool found) const {
    if (!found) refuse(quote(text_), " is no signature such as '(Op, Attr) -> (ValueRange)'");
  }

  Kind parseKind() {
    // Ranges first, as their names start with their elements'.
    unsigned kind = bytecode::kNumKinds;
    while (kind != 0 && !consumeIf(nameOf(static_cast<Kind>(kind - 1)))) --kind;
    expect(kind != 0);
    return static_cast<Kind>(kind - 1);
  }

  std::vector<Kind> parseList() {
    std::vector<Kind> kinds;
    expect(consumeIf("("));
    while (!consumeIf(")")) {
      expect(kinds.empty() || consumeIf(","));
      kinds.push_back(parseKind());
    }
    return kinds;
  }

  std::string_view text_;
  std::string_view rest_;
};

struct HookAdapter {
  bool operator()(const vm::HookCall& call) const {
    PdlvmCallImpl state(call, signature);
    const bool succeeded = hook(&state, userData.get());
    const bool hasOnlyRead = !state.rewriter && !state.hasWrongResult && call.results.empty();
    return hasOnlyRead ? succeeded : finish(state, succeeded);
  }

  [[gnu::noinline]] bool finish(PdlvmCallImpl& state, bool succeeded) const {
    if (state.rewriter) state.rewriter->returnError();
    const bool lacksResult = succeeded && std::ranges::count(state.call.results, 0) != 0;
    const bool hasStopped = !state.call.state.error.empty();
    if (hasStopped || (!state.hasWrongResult && !lacksResult)) return succeeded && !hasStopped;
    return state.call.fail(fmt::format(
        "{} its signature {}",
        state.hasWrongResult ? "sets a result that is not in" : "leaves out a result of",
        describeSignature(signature.arguments, signature.results)));
  }

  Signature signature;
  PdlvmHook hook;
  std::shared_ptr<void> userData;
};

Status addHook(PdlvmHooks hooks, HookRole role, PdlvmString name, PdlvmString signature,
               PdlvmHook hook, std::shared_ptr<void> userData) {
  capi::expect(hook != nullptr, "the callback is null");
  HookAdapter adapter{SignatureParser(unwrap(signature)).parse(), hook, std::move(userData)};
  adapter.signature.role = role;
  require(hooks)->addAdapted(role, std::string(unwrap(name)),
                             {adapter.signature.arguments, adapter.signature.results, adapter});
  return {};
}

template <class C>
C getArgument(PdlvmCall call, size_t index, Kind kind) {
  if (call == nullptr) return nullptr;
  const vm::Words arguments = call->call.arguments;
  const bool exists = index < arguments.size() && call->signature.arguments[index] == kind;
  return exists ? vm::fromWord<C>(arguments[index]) : nullptr;
}

template <class List>
List getRange(PdlvmCall call, size_t index, Kind kind) {
  const auto* range = getArgument<const vm::Range*>(call, index, kind);
  if (range == nullptr) return {};
  return {reinterpret_cast<decltype(List::data)>(range->words().data()), range->size()};
}

bool setResult(PdlvmCall call, size_t index, Kind kind, const void* handle) {
  if (call == nullptr) return false;
  const std::vector<Kind>& kinds = call->signature.results;
  if (index >= kinds.size() || kinds[index] != kind) {
    call->hasWrongResult = true;
    return false;
  }
  call->call.results[index] = vm::toWord(handle);
  return handle != nullptr;
}

template <class List>
bool setRange(PdlvmCall call, size_t index, Kind kind, List list) {
  return call != nullptr && guard([&] {
           const auto handles = spanOf(list.data, list.size);
           vm::Range* range = vm::Range::make(call->call.arena, handles.size());
           std::ranges::transform(handles, range->words().begin(), vm::toWord<const void*>);
           const bool hasNull = std::ranges::count(range->words(), 0) != 0;
           return setResult(call, index, kind, hasNull ? nullptr : range);
         });
}

}  // namespace

Status capi::loadHookLibrary(const std::string& path, PdlvmHooksImpl& hooks) {
  // A bare name would be sought among the system's libraries.
  const std::string file = path.find('/') == std::string::npos ? "./" + path : path;
  // It is never closed, since nothing knows when the last of its code has run.
  void* library = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) {
    std::string_view reason = dlerror();
    if (reason.starts_with(file + ": ")) reason.remove_prefix(file.size() + 2);
    return Diagnostic({path}, fmt::format("cannot load the hook library: {}", reason));
  }
  auto* entry = reinterpret_cast<PdlvmHookEntryPoint*>(dlsym(library, kEntryPoint));
  if (entry == nullptr) {
    return Diagnostic({path}, fmt::format("this is no hook library: it does not export the C "
                                          "function '{}'",
                                          kEntryPoint));
  }

  PdlvmHooksImpl extended = hooks;
  const OwnedError error(entry(&extended));
  if (error != nullptr) {
    Diagnostic failure({path},
                       fmt::format("'{}' failed: {}", kEntryPoint, error->diagnostic.message));
    failure.notes = error->diagnostic.notes;
    return failure;
  }
  hooks = std::move(extended);
  return {};
}

PdlvmHooks pdlvmHooksCreate() {
  return guard([] { return new PdlvmHooksImpl; });
}
void pdlvmHooksDestroy(PdlvmHooks hooks) { delete hooks; }
PdlvmError pdlvmHooksAddConstraint(PdlvmHooks hooks, PdlvmString name, PdlvmString signature,
                                   PdlvmHook hook, void* userData, PdlvmDestructor destroy) {
  return guard([&] {
    return addHook(hooks, HookRole::kConstraint, name, signature, hook, adopt(userData, destroy));
  });
}
PdlvmError pdlvmHooksAddRewrite(PdlvmHooks hooks, PdlvmString name, PdlvmString signature,
                                PdlvmHook hook, void* userData, PdlvmDestructor destroy) {
  return guard([&] {
    return addHook(hooks, HookRole::kRewrite, name, signature, hook, adopt(userData, destroy));
  });
}
PdlvmError pdlvmHooksLoadLibrary(PdlvmHooks hooks, PdlvmString path) {
  return guard([&] { return loadHookLibrary(std::string(unwrap(path)), *require(hooks)); });
}

PdlvmContext pdlvmCallGetContext(PdlvmCall call) {
  return call != nullptr ? wrap(call->getHostRewriter().getContext()) : nullptr;
}
PdlvmRewriter pdlvmCallGetRewriter(PdlvmCall call) {
  if (call == nullptr || call->signature.role != HookRole::kRewrite) return nullptr;
  if (!call->rewriter)
    call->rewriter.reset(new (std::nothrow) PdlvmRewriterImpl(call->getHostRewriter()));
  return call->rewriter.get();
}

bool pdlvmCallStop(PdlvmCall call, PdlvmString message) {
  return call != nullptr && guard([&] { return call->call.stop(unwrap(message)); });
}

PdlvmOp pdlvmCallGetOp(PdlvmCall call, size_t index) {
  return getArgument<PdlvmOp>(call, index, Kind::kOperation);
}
PdlvmValue pdlvmCallGetValue(PdlvmCall call, size_t index) {
  return getArgument<PdlvmValue>(call, index, Kind::kValue);
}
PdlvmType pdlvmCallGetType(PdlvmCall call, size_t index) {
  return getArgument<PdlvmType>(call, index, Kind::kType);
}
PdlvmAttr pdlvmCallGetAttr(PdlvmCall call, size_t index) {
  return getArgument<PdlvmAttr>(call, index, Kind::kAttribute);
}
PdlvmOps pdlvmCallGetOps(PdlvmCall call, size_t index) {
  return getRange<PdlvmOps>(call, index, Kind::kOperationRange);
}
PdlvmValues pdlvmCallGetValues(PdlvmCall call, size_t index) {
  return getRange<PdlvmValues>(call, index, Kind::kValueRange);
}
PdlvmTypes pdlvmCallGetTypes(PdlvmCall call, size_t index) {
  return getRange<PdlvmTypes>(call, index, Kind::kTypeRange);
}
PdlvmAttrs pdlvmCallGetAttrs(PdlvmCall call, size_t index) {
  return getRange<PdlvmAttrs>(call, index, Kind::kAttributeRange);
}

bool pdlvmCallSetOp(PdlvmCall call, size_t index, PdlvmOp op) {
  return setResult(call, index, Kind::kOperation, op);
}
bool pdlvmCallSetValue(PdlvmCall call, size_t index, PdlvmValue value) {
  return setResult(call, index, Kind::kValue, value);
}
bool pdlvmCallSetType(PdlvmCall call, size_t index, PdlvmType type) {
  return setResult(call, index, Kind::kType, type);
}
bool pdlvmCallSetAttr(PdlvmCall call, size_t index, PdlvmAttr attr) {
  return setResult(call, index, Kind::kAttribute, attr);
}
bool pdlvmCallSetOps(PdlvmCall call, size_t index, PdlvmOps ops) {
  return setRange(call, index, Kind::kOperationRange, ops);
}
bool pdlvmCallSetValues(PdlvmCall call, size_t index, PdlvmValues values) {
  return setRange(call, index, Kind::kValueRange, values);
}
bool pdlvmCallSetTypes(PdlvmCall call, size_t index, PdlvmTypes types) {
  return setRange(call, index, Kind::kTypeRange, types);
}
bool pdlvmCallSetAttrs(PdlvmCall call, size_t index, PdlvmAttrs attrs) {
  return setRange(call, index, Kind::kAttributeRange, attrs);
}
