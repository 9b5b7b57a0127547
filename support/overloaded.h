#pragma once

namespace pdlvm {

/// Joins lambdas into one visitor for `std::visit`.
template <class... Cases>
struct Overloaded : Cases... {  // NOLINT(misc-multiple-inheritance): that is the idiom
  using Cases::operator()...;
};

template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace pdlvm
