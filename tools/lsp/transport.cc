#include "tools/lsp/transport.h"

#include <fmt/core.h>
#include <poll.h>
#include <strings.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <utility>

#include "pdlvm/frontend/ods/cpp_text.h"
#include "pdlvm/support/file.h"
#include "pdlvm/support/number.h"
#include "pdlvm/support/words.h"

namespace pdlvm::lsp {
namespace {

constexpr size_t kMaxMessageSize = 256 << 20;
constexpr size_t kMaxHeaderLine = 4096;

}  // namespace

std::optional<std::string> MessageReader::read(std::chrono::milliseconds patience) {
  while (!error_) {
    std::optional<std::string> body =
        style_ == InputStyle::kStandard ? takeFramed() : takeDelimited();
    if (body || hasEnded_ || !fill(patience)) return body;
  }
  return std::nullopt;
}

bool MessageReader::fill(std::chrono::milliseconds patience) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (poll(&input, 1, static_cast<int>(patience.count())) <= 0) return false;
  buffer_.erase(0, std::exchange(taken_, 0));
  std::array<char, 65536> chunk;
  const ssize_t size = ::read(STDIN_FILENO, chunk.data(), chunk.size());
  if (size > 0) buffer_.append(chunk.data(), static_cast<size_t>(size));
  hasEnded_ = size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN);
  if (hasEnded_ && style_ == InputStyle::kDelimited) buffer_ += "\n// -----\n";
  return true;
}

std::optional<std::string_view> MessageReader::takeLine() {
  const size_t end = buffer_.find('\n', taken_);
  if (end == std::string::npos) return std::nullopt;
  const size_t start = std::exchange(taken_, end + 1);
  return ods::trimmed(std::string_view(buffer_).substr(start, end - start));
}

std::optional<std::string> MessageReader::takeFramed() {
  while (!isPastHeader_ && !error_) {
    std::optional<std::string_view> line = takeLine();
    if (!line) {
      if (buffer_.size() - taken_ > kMaxHeaderLine)
        giveUp("expected a message that starts with `Content-Length:`");
      return std::nullopt;
    }
    isPastHeader_ = line->empty() && length_;
    if (strcasecmp(std::string(takeUntil(*line, ':')).c_str(), "Content-Length") != 0) continue;
    length_ = parseNumber<size_t>(ods::trimmed(*line));
    if (!length_ || *length_ > kMaxMessageSize)
      giveUp(fmt::format("`Content-Length` must be a number up to {}", kMaxMessageSize));
  }
  if (error_ || buffer_.size() - taken_ < *length_) return std::nullopt;
  isPastHeader_ = false;
  const size_t length = *std::exchange(length_, std::nullopt);
  return buffer_.substr(std::exchange(taken_, taken_ + length), length);
}

std::optional<std::string> MessageReader::takeDelimited() {
  while (const std::optional<std::string_view> line = takeLine()) {
    if (*line == "// -----" && !lines_.empty()) return std::exchange(lines_, {});
    if (!line->starts_with("//")) lines_ += *line;
  }
  return std::nullopt;
}

void MessageReader::giveUp(std::string reason) {
  error_.emplace(std::move(reason));
  hasEnded_ = true;
}

Status writeMessage(std::string_view body) {
  return writeFile(std::string(kStandardStream),
                   fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body));
}

}  // namespace pdlvm::lsp
