#include "benchmarks/upstream/command.h"

int main(int argc, char** argv) {
  return pdlvm::upstream::runCommand(argc, argv, pdlvm::upstream::pdlEngine());
}
