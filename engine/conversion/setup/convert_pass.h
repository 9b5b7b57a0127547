#pragma once

#include <functional>
#include <memory>

#include "pdlvm/engine/conversion/setup/configured_conversion.h"
#include "pdlvm/engine/pass/pass.h"

namespace pdlvm {

/// Hears of each conversion that a pass has loaded, so that it can have its names checked once the
/// whole input is known.
using OnConversionLoaded = std::function<void(std::shared_ptr<const ConfiguredConversion>)>;

/// `convert`, with the command's options.
std::unique_ptr<Pass> createConvertPass(ProgramLoader loader, OnConversionLoaded onLoaded);

}  // namespace pdlvm
