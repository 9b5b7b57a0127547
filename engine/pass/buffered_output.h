#pragma once

#include <string>
#include <utility>
#include <vector>

#include "pdlvm/engine/pass/pass.h"

namespace pdlvm {

/// Keeps what passes say until it is their turn.
class BufferedOutput final : public PassOutput {
 public:
  void emitWarning(Diagnostic warning) override {
    messages_.emplace_back(Kind::kWarning, std::move(warning));
  }
  void emitRemark(Diagnostic remark) override {
    messages_.emplace_back(Kind::kRemark, std::move(remark));
  }
  void print(std::string_view text) override {
    messages_.emplace_back(Kind::kText, Diagnostic(std::string(text)));
  }

  void flushTo(PassOutput& output) {
    for (auto& [kind, diagnostic] : std::exchange(messages_, {})) {
      switch (kind) {
        case Kind::kWarning:
          output.emitWarning(std::move(diagnostic));
          break;
        case Kind::kRemark:
          output.emitRemark(std::move(diagnostic));
          break;
        case Kind::kText:
          output.print(diagnostic.message);
          break;
      }
    }
  }

 private:
  enum class Kind { kWarning, kRemark, kText };

  std::vector<std::pair<Kind, Diagnostic>> messages_;
};

}  // namespace pdlvm
