#pragma once

#include <concepts>
#include <memory>
#include <type_traits>
#include <utility>

namespace pdlvm {

template <class Signature>
class FunctionRef;

/// A reference to a callable that outlives it. For parameters: it never allocates.
template <class R, class... Args>
class FunctionRef<R(Args...)> {
 public:
  FunctionRef() = default;

  template <class Callable>
    requires(!std::same_as<Callable, FunctionRef> &&
             std::is_invocable_r_v<R, const Callable&, Args...>)
  FunctionRef(const Callable& callable)
      : callable_(std::addressof(callable)), call_([](const void* self, Args... args) -> R {
          return (*static_cast<const Callable*>(self))(std::forward<Args>(args)...);
        }) {}

  R operator()(Args... args) const { return call_(callable_, std::forward<Args>(args)...); }
  explicit operator bool() const { return call_ != nullptr; }

 private:
  const void* callable_ = nullptr;
  R (*call_)(const void*, Args...) = nullptr;
};

}  // namespace pdlvm
