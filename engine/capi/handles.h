#pragma once

#include <atomic>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

#include "pdlvm.h"
#include "pdlvm/ir/block.h"
#include "pdlvm/ir/builtin/affine_expr.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/ir/tool/opt_tool.h"
#include "pdlvm/ir/verifier.h"
#include "pdlvm/support/result.h"
#include "pdlvm/support/source_files.h"

/// What every function of the C API is made of: `unwrap` or `require` for its arguments, `wrap` for
/// its result, and `guard` around it all.

namespace pdlvm::capi {

/// What a bad argument throws, on its way to the nearest `guard`.
class Misuse : public std::runtime_error {
 public:
  using runtime_error::runtime_error;
};

/// Throws a Misuse. Not inline, as there are hundreds of checks.
[[noreturn]] void refuse(std::string_view subject, std::string_view predicate = {});

inline void expect(bool holds, std::string_view otherwise) {
  if (!holds) refuse(otherwise);
}

/// What has `Retain` and `Release` holds this as `references`.
struct RefCount {
  std::atomic<size_t> count = 1;
};

/// These two accept null.
template <class T>
T* retain(T* object) {
  if (object != nullptr) ++object->references.count;
  return object;
}
template <class T>
void release(T* object) {
  if (object != nullptr && --object->references.count == 0) delete object;
}

/// One reference, or null.
template <class T>
class Ref {
 public:
  explicit Ref(T* object = nullptr) : object_(retain(object)) {}
  Ref(Ref&& other) noexcept : object_(std::exchange(other.object_, nullptr)) {}
  Ref& operator=(Ref&& other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  ~Ref() { release(object_); }

  T* get() const { return object_; }
  T* operator->() const { return object_; }

 private:
  T* object_;
};

}  // namespace pdlvm::capi

struct PdlvmErrorImpl {
  pdlvm::Diagnostic diagnostic;
  std::string text;
};

/// Every context that C code can reach is one of these.
struct PdlvmContextImpl final : pdlvm::ir::Context {
  /// Registers the standard dialects.
  PdlvmContextImpl();

  /// Null unless `op` is a module that came through a tool.
  const PdlvmModuleImpl* findToolModule(const pdlvm::ir::Operation& op);

  pdlvm::capi::RefCount references;
  std::atomic<bool> isFrozen = false;
  std::shared_ptr<const pdlvm::ir::OptTool> optTool = std::make_shared<pdlvm::ir::OptTool>();
  std::mutex toolModulesMutex;
  std::unordered_map<const pdlvm::ir::Operation*, const PdlvmModuleImpl*> toolModules;
};

namespace pdlvm::capi {

template <class To, class From>
To recast(From handle) {
  return std::bit_cast<To>(std::bit_cast<uintptr_t>(handle));
}

/// For a C handle: the C++ type that has the same bits, and what errors call it.
template <class C>
struct HandleTraits;

#define PDLVM_HANDLE(C, Type, noun)                 \
  template <>                                       \
  struct HandleTraits<C> {                          \
    using Cpp = Type;                               \
    static constexpr std::string_view kNoun = noun; \
  };                                                \
  inline C wrap(Type handle) { return recast<C>(handle); }

PDLVM_HANDLE(PdlvmOp, ir::Operation*, "an operation")
PDLVM_HANDLE(PdlvmRegion, ir::Region*, "a region")
PDLVM_HANDLE(PdlvmBlock, ir::Block*, "a block")
PDLVM_HANDLE(PdlvmValue, ir::Value, "a value")
PDLVM_HANDLE(PdlvmUse, ir::OpOperand*, "a use")
PDLVM_HANDLE(PdlvmType, ir::Type, "a type")
PDLVM_HANDLE(PdlvmAttr, ir::Attribute, "an attribute")
PDLVM_HANDLE(PdlvmAffineExpr, ir::AffineExpr, "an expression")
PDLVM_HANDLE(PdlvmLoc, ir::Location, "a location")
// The rest point to structs of the C API's own.
PDLVM_HANDLE(PdlvmError, PdlvmError, "the error")
PDLVM_HANDLE(PdlvmContext, PdlvmContext, "the context")
PDLVM_HANDLE(PdlvmModule, PdlvmModule, "the module")
PDLVM_HANDLE(PdlvmRewriter, PdlvmRewriter, "the rewriter")
PDLVM_HANDLE(PdlvmMapping, PdlvmMapping, "the mapping")
PDLVM_HANDLE(PdlvmProgram, PdlvmProgram, "the program")
PDLVM_HANDLE(PdlvmHooks, PdlvmHooks, "the table of hooks")
PDLVM_HANDLE(PdlvmPatternSet, PdlvmPatternSet, "the pattern set")
PDLVM_HANDLE(PdlvmSlot, PdlvmSlot, "the slot")
PDLVM_HANDLE(PdlvmTypeConverter, PdlvmTypeConverter, "the type converter")
PDLVM_HANDLE(PdlvmSignature, PdlvmSignature, "the signature")
PDLVM_HANDLE(PdlvmTarget, PdlvmTarget, "the target")
PDLVM_HANDLE(PdlvmConversion, PdlvmConversion, "the conversion")
PDLVM_HANDLE(PdlvmPassRegistry, PdlvmPassRegistry, "the registry")
PDLVM_HANDLE(PdlvmPipeline, PdlvmPipeline, "the pipeline")
#undef PDLVM_HANDLE

template <class C>
using Cpp = HandleTraits<C>::Cpp;

template <class C>
Cpp<C> unwrap(C handle) {
  return recast<Cpp<C>>(handle);
}

inline std::string_view unwrap(PdlvmString string) {
  expect(string.data != nullptr || string.size == 0, "a string has a size but no data");
  return {string.data, string.size};
}

/// As `unwrap`, but null is a Misuse. So is a type or an attribute that is no `View`.
template <class View = void, class C>
auto require(C handle) {
  if (handle == nullptr) refuse(HandleTraits<C>::kNoun, " is null");
  if constexpr (std::is_void_v<View>) {
    return unwrap(handle);
  } else {
    expect(unwrap(handle).template isa<View>(), "a type or an attribute is of the wrong kind");
    return unwrap(handle).template cast<View>();
  }
}

template <class T>
std::span<const T> spanOf(const T* data, size_t size) {
  expect(data != nullptr || size == 0, "a list has a size but no data");
  return {data, size};
}

/// `convert` of each element of a list such as PdlvmValues.
template <class List, class Convert>
auto convertAll(List list, Convert convert) {
  std::vector<decltype(convert(*list.data))> converted;
  converted.reserve(list.size);
  for (const auto& element : spanOf(list.data, list.size)) converted.push_back(convert(element));
  return converted;
}

template <class List>
auto requireAll(List list) {
  return convertAll(list, [](auto handle) { return require(handle); });
}

inline std::vector<ir::Location> unwrap(PdlvmLocs list) {
  return convertAll(list, unwrap<PdlvmLoc>);
}
std::vector<std::string> unwrap(PdlvmStrings list);
ir::DictionaryAttr unwrap(ir::Context& context, PdlvmNamedAttrs entries);

/// Where a function stores its result, which is null until it has succeeded.
template <class C>
C& clear(C* result) {
  expect(result != nullptr, "the pointer to the result is null");
  return *result = {};
}

void copyGrowable(const void* from, std::span<std::byte> to);

/// A struct that starts with its size, from a caller that may know fewer fields or more.
template <class Struct>
Struct readGrowable(const Struct* given) {
  Struct known{};
  if (given != nullptr) copyGrowable(given, std::as_writable_bytes(std::span(&known, 1)));
  return known;
}

/// Calls `destroy` when the last copy goes, or at once if it throws.
std::shared_ptr<void> adopt(void* userData, PdlvmDestructor destroy);

/// Passes each piece of a text on to C.
std::function<void(std::string_view)> adaptWriter(PdlvmWriter write, void* userData);

template <class T>
  requires std::is_arithmetic_v<T>
T wrap(T number) {
  return number;
}
inline PdlvmContext wrap(ir::Context& context) { return static_cast<PdlvmContext>(&context); }
inline PdlvmString wrap(std::string_view text) { return {text.data(), text.size()}; }
inline PdlvmPosition wrap(PdlvmPosition position) { return position; }
inline PdlvmNamedAttr wrap(ir::NamedAttribute entry) {
  return {wrap(entry.name.getValue()), wrap(entry.value)};
}

#define PDLVM_LIST(List, Element)                                              \
  inline List wrap(std::span<Element const> list) {                            \
    return {reinterpret_cast<decltype(List::data)>(list.data()), list.size()}; \
  }
PDLVM_LIST(PdlvmInts, int64_t)
PDLVM_LIST(PdlvmInts, uint64_t)
PDLVM_LIST(PdlvmString, std::byte)
PDLVM_LIST(PdlvmOps, ir::Operation*)
PDLVM_LIST(PdlvmValues, ir::Value)
PDLVM_LIST(PdlvmTypes, ir::Type)
PDLVM_LIST(PdlvmAttrs, ir::Attribute)
PDLVM_LIST(PdlvmAttrs, ir::StringAttr)
PDLVM_LIST(PdlvmAffineExprs, ir::AffineExpr)
#undef PDLVM_LIST

struct ErrorDeleter {
  void operator()(PdlvmError error) const { pdlvmErrorDestroy(error); }
};
/// An error that a callback has returned.
using OwnedError = std::unique_ptr<PdlvmErrorImpl, ErrorDeleter>;

/// The text quotes the lines that `sources` has.
PdlvmError wrap(Status status, SourceFiles& sources);
PdlvmError wrap(Status status);

/// The error for the exception that is being handled.
PdlvmError wrapException(const char* function) noexcept;

/// Runs the body of a C function and wraps its result. An exception becomes an error if the
/// function returns one, and otherwise null or zero.
template <class Body>
auto guard(Body body, const char* function = __builtin_FUNCTION()) noexcept {
  using Wrapped = decltype(wrap(body()));
  try {
    return wrap(body());
  } catch (...) {
    if constexpr (std::same_as<Wrapped, PdlvmError>) return wrapException(function);
    return Wrapped{};
  }
}

/// `ask` of what `handle` stands for; or null or zero, if it is null or no `View`. Unlike `require`
/// it throws nothing, since hooks ask about the wrong kinds as a matter of course.
template <class View = void, class C, class Ask>
[[gnu::always_inline]] inline auto query(C handle, Ask ask) noexcept {
  const auto subject = [&] {
    if constexpr (std::is_void_v<View>) {
      return unwrap(handle);
    } else {
      return unwrap(handle).template dynCast<View>();
    }
  }();
  const auto body = [&]() -> decltype(auto) { return std::invoke(ask, subject); };
  return subject ? guard(body) : decltype(guard(body)){};
}

/// Null if `index` is out of range.
template <class Range>
auto at(const Range& range, size_t index) {
  using Element = std::remove_cvref_t<decltype(range[0])>;
  return index < range.size() ? range[index] : Element{};
}

/// The verifier's verdict.
Status verify(ir::Operation& op);
/// As `ir::verify`. For a module that came through a tool, it then asks that tool.
std::optional<ir::VerifyError> verifyResult(ir::Operation& op);

}  // namespace pdlvm::capi
