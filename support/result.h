#pragma once

#include <memory>
#include <utility>
#include <variant>

#include "pdlvm/support/diagnostic.h"

namespace pdlvm {

/// A value, or the error that prevented it.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
  Result(Diagnostic error) : state_(std::in_place_index<1>, std::move(error)) {}

  bool ok() const { return state_.index() == 0; }

  T& operator*() & { return std::get<0>(state_); }
  const T& operator*() const& { return std::get<0>(state_); }
  T&& operator*() && { return std::get<0>(std::move(state_)); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }

  Diagnostic& error() { return std::get<1>(state_); }
  const Diagnostic& error() const { return std::get<1>(state_); }

 private:
  std::variant<T, Diagnostic> state_;
};

/// Success, or an error. Success is one null pointer, so hot paths can afford to return it.
class [[nodiscard]] Status {
 public:
  Status() = default;
  Status(Diagnostic error) : error_(std::make_unique<Diagnostic>(std::move(error))) {}

  bool ok() const { return error_ == nullptr; }

  Diagnostic& error() { return *error_; }
  const Diagnostic& error() const { return *error_; }

 private:
  std::unique_ptr<Diagnostic> error_;
};

}  // namespace pdlvm

/// Returns the error of a Status or a Result, if it has one, from the enclosing function.
#define PDLVM_TRY(expression)                                 \
  do {                                                        \
    if (auto&& pdlvmTried = (expression); !pdlvmTried.ok()) { \
      return std::move(pdlvmTried.error());                   \
    }                                                         \
  } while (false)
