#pragma once

#include <string>

namespace pdlvm {

/// For a `catch (...)` around a user's code: `throws an exception`, with its message if it has one.
/// Running out of memory and the cancelling of a thread are thrown on.
std::string describeThrow();

}  // namespace pdlvm
