#include "pdlvm/support/exception.h"

#include <exception>
#include <new>

#include "pdlvm/support/escape.h"

namespace pdlvm {

std::string describeThrow() {
  if (!std::current_exception()) throw;
  try {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& exception) {
    return "throws an exception: " + oneLine(exception.what());
  } catch (...) {
    return "throws an exception";
  }
}

}  // namespace pdlvm
