#pragma once

#include "pdlvm/frontend/rule/questions.h"

/// Whether a part of a match is well typed. What it refers to is in `questions` already. All that
/// reads a match relies on this, so a match from outside the compiler must pass.

namespace pdlvm::rule {

bool isValid(const Position& position, const Questions& questions);
bool isValid(const Question& question, const Questions& questions);
bool isValid(const Test& test, const Questions& questions);

}  // namespace pdlvm::rule
