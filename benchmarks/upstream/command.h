#pragma once

#include "benchmarks/upstream/job.h"

namespace pdlvm::upstream {

/// Runs the jobs of a command line, and gives the exit status.
int runCommand(int argc, char** argv, Engine& engine);

}  // namespace pdlvm::upstream
