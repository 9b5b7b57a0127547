#pragma once

#include <chrono>
#include <deque>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "tools/lsp/transport.h"

namespace pdlvm::lsp {

using Json = nlohmann::json;

enum class ErrorCode {
  kParseError = -32700,
  kInvalidRequest = -32600,
  kMethodNotFound = -32601,
  kInvalidParams = -32602,
  kInternalError = -32603,
  kServerNotInitialized = -32002,
  kRequestCancelled = -32800,
  kRequestFailed = -32803,
};

/// Is thrown to answer a request with an error.
struct ResponseError {
  ErrorCode code;
  std::string message;
};

struct Message {
  bool isRequest() const { return !id.is_null(); }

  Json id;
  std::string method;
  Json params;
};

/// JSON-RPC on standard input and output. It reads ahead, so that a request can be cancelled while
/// it waits or runs.
class Connection {
 public:
  explicit Connection(const Options& options) : options_(options), reader_(options.inputStyle) {}

  /// Whether a message is waiting, or comes within `patience`.
  bool hasMessage(std::chrono::milliseconds patience = {});
  Message take();
  /// No more messages will come, or none can be sent.
  bool isClosed() const { return writeError_ || (reader_.hasEnded() && queue_.empty()); }
  /// The cause, if there is one besides the end of the input.
  std::optional<Diagnostic> error() const { return writeError_ ? writeError_ : reader_.error(); }

  /// Throws if the client has cancelled the request that was taken last.
  void checkCancelled();

  void reply(const Json& id, Json result);
  void refuse(const Json& id, const ResponseError& error);
  void notify(std::string_view method, Json params);

  void log(LogLevel level, std::string_view text) const;

 private:
  void receive(const std::string& body);
  void cancel(const Json& id);
  void send(Json message);

  const Options& options_;
  MessageReader reader_;
  std::deque<Message> queue_;
  Json currentId_;
  bool isCancelled_ = false;
  std::optional<Diagnostic> writeError_;
};

}  // namespace pdlvm::lsp
