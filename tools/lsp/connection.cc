#include "tools/lsp/connection.h"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "pdlvm/support/escape.h"

namespace pdlvm::lsp {
namespace {

const ResponseError& cancellation() {
  static const ResponseError kError{ErrorCode::kRequestCancelled, "the request was cancelled"};
  return kError;
}

bool isId(const Json& id) { return id.is_number() || id.is_string(); }

}  // namespace

bool Connection::hasMessage(std::chrono::milliseconds patience) {
  // A client that never pauses must still get answers.
  constexpr size_t kMostAhead = 256;
  while (queue_.size() < kMostAhead) {
    const std::optional<std::string> body =
        reader_.read(queue_.empty() ? patience : std::chrono::milliseconds());
    if (!body) break;
    receive(*body);
  }
  return !queue_.empty();
}

Message Connection::take() {
  Message message = std::move(queue_.front());
  queue_.pop_front();
  currentId_ = message.id;
  isCancelled_ = false;
  log(LogLevel::kInfo, "<-- " + message.method);
  return message;
}

void Connection::receive(const std::string& body) {
  log(LogLevel::kVerbose, "<<< " + body);
  Json json = Json::parse(body, nullptr, /*allow_exceptions=*/false);
  if (!json.is_object()) {
    refuse(nullptr, {json.is_discarded() ? ErrorCode::kParseError : ErrorCode::kInvalidRequest,
                     "expected a JSON object in UTF-8"});
    return;
  }
  // The server asks nothing, so it expects no response.
  if (json.contains("result") || json.contains("error")) return;
  Json& id = json["id"];
  if (!json["method"].is_string() || !(id.is_null() || isId(id))) {
    refuse(isId(id) ? id : Json(),
           {ErrorCode::kInvalidRequest,
            "expected a method's name, and a number or a string as the id"});
    return;
  }
  Message message{std::move(id), json["method"], std::move(json["params"])};
  if (message.method != "$/cancelRequest") {
    queue_.push_back(std::move(message));
  } else if (message.params.contains("id") && isId(message.params["id"])) {
    cancel(message.params["id"]);
  }
}

void Connection::cancel(const Json& id) {
  isCancelled_ = isCancelled_ || id == currentId_;
  const auto waiting =
      std::ranges::find_if(queue_, [&](const Message& each) { return each.id == id; });
  if (waiting == queue_.end()) return;
  refuse(id, cancellation());
  queue_.erase(waiting);
}

void Connection::checkCancelled() {
  hasMessage();
  if (isCancelled_) throw ResponseError(cancellation());
}

void Connection::reply(const Json& id, Json result) {
  send({{"id", id}, {"result", std::move(result)}});
}

void Connection::refuse(const Json& id, const ResponseError& error) {
  send({{"id", id}, {"error", {{"code", error.code}, {"message", error.message}}}});
}

void Connection::notify(std::string_view method, Json params) {
  send({{"method", method}, {"params", std::move(params)}});
}

void Connection::send(Json message) {
  message["jsonrpc"] = "2.0";
  // A file on disk may hold any bytes.
  std::string body =
      message.dump(options_.isPretty ? 2 : -1, ' ', false, Json::error_handler_t::replace);
  if (options_.isPretty) body += '\n';
  log(LogLevel::kVerbose, ">>> " + body);
  if (Status written = writeMessage(body); !written.ok()) writeError_ = std::move(written.error());
}

void Connection::log(LogLevel level, std::string_view text) const {
  if (level <= options_.log) std::fputs((oneLine(text) + '\n').c_str(), stderr);
}

}  // namespace pdlvm::lsp
