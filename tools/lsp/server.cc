#include "tools/lsp/server.h"

#include <chrono>
#include <exception>
#include <filesystem>
#include <optional>
#include <utility>

#include "pdlvm/support/version.h"
#include "tools/lsp/compilation_database.h"
#include "tools/lsp/encoding.h"
#include "tools/lsp/publisher.h"
#include "tools/lsp/requests.h"

namespace pdlvm::lsp {
namespace {

class Server {
 public:
  explicit Server(const Options& options)
      : options_(options),
        connection_(options),
        databases_(options.databases.begin(), options.databases.end()) {}

  Status run() {
    while (!hasExited_ && !connection_.isClosed()) {
      if (connection_.hasMessage()) {
        handle(connection_.take());
      } else {
        guard(nullptr, [&] { idle(); });
      }
    }
    if (std::optional<Diagnostic> error = connection_.error()) return std::move(*error);
    return state_ == State::kShutDown
               ? Status()
               : Diagnostic("the client has left without a `shutdown` request");
  }

 private:
  enum class State : uint8_t { kNew, kRunning, kShutDown };

  /// Edits that come together are analysed once. Looking at the files now and then finds changes on
  /// disk, whatever the client reports.
  void idle() {
    constexpr std::chrono::milliseconds kPauseInTyping(250);
    constexpr std::chrono::milliseconds kBetweenLooks(1000);
    const bool isRunning = state_ == State::kRunning;
    if (isRunning) publisher_.publishChanges();
    const bool hasWork = isRunning && publisher_.owesWarnings();
    if (!connection_.hasMessage(hasWork ? kPauseInTyping : kBetweenLooks) && hasWork)
      publisher_.publishWarnings();
  }

  void handle(const Message& message) {
    guard(message.id, [&] {
      if (message.isRequest()) {
        connection_.reply(message.id, answer(message));
      } else {
        note(message);
      }
    });
  }

  /// No failure ends the session. `id` is that of the request in hand, or null.
  void guard(const Json& id, FunctionRef<void()> work) {
    std::optional<ResponseError> failure;
    try {
      work();
    } catch (const ResponseError& error) {
      failure = error;
    } catch (const Json::exception& error) {
      failure = {ErrorCode::kInvalidParams, error.what()};
    } catch (const std::exception& error) {
      failure = {ErrorCode::kInternalError, error.what()};
    }
    if (failure && !id.is_null()) connection_.refuse(id, *failure);
    if (failure && id.is_null()) {
      connection_.log(LogLevel::kError, "error: " + failure->message);
      // The same work may fail again.
      connection_.hasMessage(std::chrono::seconds(1));
    }
  }

  Json answer(const Message& request) {
    if (state_ == State::kNew) {
      if (request.method != "initialize")
        throw ResponseError{ErrorCode::kServerNotInitialized, "`initialize` must come first"};
      return initialize(request.params);
    }
    if (state_ == State::kShutDown || request.method == "initialize") {
      throw ResponseError{ErrorCode::kInvalidRequest, state_ == State::kShutDown
                                                          ? "the server is shut down"
                                                          : "the server is initialized already"};
    }
    publisher_.publishChanges();
    if (request.method == "shutdown") {
      state_ = State::kShutDown;
      return nullptr;
    }
    const Handler handler = findHandler(request.method);
    if (handler == nullptr)
      throw ResponseError{ErrorCode::kMethodNotFound, "unknown method " + request.method};

    const Json& params = request.params;
    const std::string path =
        pathOf(params.contains("textDocument") ? params["textDocument"] : params);
    if (path.ends_with(".td")) return nullptr;
    const Result<ide::SnapshotPtr> snapshot = workspace_.analyze(path);
    if (!snapshot.ok()) throw ResponseError{ErrorCode::kInvalidParams, "this document is not open"};
    const check::Poll poll = [this] { connection_.checkCancelled(); };
    poll();
    return handler({params, *snapshot, publisher_.getPublished(path), workspace_, uris_, poll});
  }

  Json initialize(const Json& params) {
    if (params.contains("workspaceFolders") && params["workspaceFolders"].is_array()) {
      for (const Json& folder : params["workspaceFolders"]) addFolder(pathOf(folder));
    } else if (params.contains("rootUri") && params["rootUri"].is_string()) {
      addFolder(Uris::toPath(params["rootUri"].get<std::string>()));
    }
    const Json none;
    Json result = {
        {"capabilities",
         getCapabilities(params.contains("capabilities") ? params["capabilities"] : none)},
        {"serverInfo", {{"name", "pdlvm"}, {"version", kVersion}}}};
    state_ = State::kRunning;
    return result;
  }

  void addFolder(const std::filesystem::path& folder) {
    workspace_.addFolder(folder);
    if (!options_.databases.empty()) return;
    // Where the MLIR extension for VS Code looks.
    const std::filesystem::path usual = folder / "build" / "pdll_compile_commands.yml";
    if (std::error_code ignored; std::filesystem::exists(usual, ignored))
      databases_.emplace_back(usual);
  }

  void note(const Message& notification) {
    const auto& [id, method, params] = notification;
    hasExited_ = method == "exit";
    if (state_ != State::kRunning) return;
    if (method == "textDocument/didOpen") {
      const Json& document = params.at("textDocument");
      uris_.remember(document.at("uri"));
      edit(document, document.at("text"));
    } else if (method == "textDocument/didChange") {
      change(params.at("textDocument"), params.at("contentChanges"));
    } else if (method == "textDocument/didClose") {
      const std::string path = pathOf(params.at("textDocument"));
      publisher_.forget(path);
      workspace_.close(path);
    }
  }

  void change(const Json& document, const Json& changes) {
    const ide::TextPtr old = workspace_.files().findBuffer(pathOf(document));
    if (!old)
      throw ResponseError{ErrorCode::kInvalidParams, "a document that is not open has changed"};
    std::string contents(old->contents());
    for (const Json& each : changes) {
      const bool isPart = each.contains("range") && !each["range"].is_null();
      const ide::Range range = isPart ? readRange(ide::Text({}, contents), each["range"])
                                      : ide::Range{0, contents.size()};
      contents.replace(range.begin, range.end - range.begin,
                       each.at("text").get_ref<const std::string&>());
    }
    edit(document, std::move(contents));
  }

  void edit(const Json& document, std::string contents) {
    const std::string path = pathOf(document);
    workspace_.edit(path, std::move(contents));
    if (path.ends_with(".td") || uris_.isCopyOfBundled(path)) return;
    const bool hasVersion = document.contains("version") && document["version"].is_number();
    publisher_.follow(path, hasVersion ? document["version"] : Json());
  }

  static std::string pathOf(const Json& document) {
    return Uris::toPath(document.at("uri").get_ref<const std::string&>());
  }

  ods::Options getOptions(const std::string& path) {
    ods::Options options = options_.compiler;
    std::vector<std::string> ofAllFiles;
    const std::vector<std::string>* own = nullptr;
    for (CompilationDatabase& database : databases_) {
      if (const Status read = database.refresh(workspace_.files()); !read.ok()) warn(read.error());
      if (own == nullptr) own = database.find(path);
      ofAllFiles.insert(ofAllFiles.end(), database.allDirectories().begin(),
                        database.allDirectories().end());
    }
    for (const std::string& directory : own != nullptr ? *own : ofAllFiles)
      options.includeDirectories.push_back(directory);
    return options;
  }

  void warn(const Diagnostic& diagnostic) {
    constexpr int kWarning = 2;
    connection_.notify(
        "window/showMessage",
        {{"type", kWarning}, {"message", SourceFiles().render(diagnostic, "warning")}});
  }

  const Options& options_;
  Connection connection_;
  std::vector<CompilationDatabase> databases_;
  Uris uris_;
  ide::Workspace workspace_{[this](const std::string& path) { return getOptions(path); }};
  Publisher publisher_{connection_, workspace_, uris_};
  State state_ = State::kNew;
  bool hasExited_ = false;
};

}  // namespace

Status serve(const Options& options) { return Server(options).run(); }

}  // namespace pdlvm::lsp
