#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "tools/lsp/server.h"

namespace pdlvm::lsp {

/// Cuts standard input into the bodies of messages.
class MessageReader {
 public:
  explicit MessageReader(InputStyle style) : style_(style) {}

  /// Gives nothing if no byte comes for `patience`, or no more will.
  std::optional<std::string> read(std::chrono::milliseconds patience);

  bool hasEnded() const { return hasEnded_; }
  /// Why the input cannot be followed any further, if it has not simply ended.
  const std::optional<Diagnostic>& error() const { return error_; }

 private:
  bool fill(std::chrono::milliseconds patience);
  std::optional<std::string_view> takeLine();
  std::optional<std::string> takeFramed();
  std::optional<std::string> takeDelimited();
  void giveUp(std::string reason);

  InputStyle style_;
  std::string buffer_;
  /// How much of it has been taken.
  size_t taken_ = 0;
  bool hasEnded_ = false;
  std::optional<Diagnostic> error_;

  // Of the message in hand.
  std::optional<size_t> length_;
  bool isPastHeader_ = false;
  std::string lines_;
};

/// Writes a message to standard output.
Status writeMessage(std::string_view body);

}  // namespace pdlvm::lsp
