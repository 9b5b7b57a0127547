#include "pdlvm/bytecode/dot_writer.h"

#include <fmt/format.h>

#include <iterator>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/bytecode/control_flow.h"
#include "pdlvm/bytecode/decode.h"
#include "pdlvm/bytecode/instruction_text.h"

namespace pdlvm::bytecode {
namespace {

// Together these keep a label within the length that Graphviz can read.
constexpr size_t kMaxBytesInLine = 80;
constexpr size_t kMaxLinesInBox = 16;

constexpr std::string_view kGraphStyle = R"(  graph [nodesep=0.3, ranksep=0.35]
  node [shape=box, style=filled, fillcolor=white, fontname=Courier, fontsize=10, height=0.3]
  edge [fontname=Courier, fontsize=10, arrowsize=0.7]
)";
constexpr std::string_view kRootStyle = "shape=plaintext, fontname=Helvetica";
constexpr std::string_view kSwitchStyle = R"(fillcolor="#dbe9f6")";
constexpr std::string_view kLoopStyle = R"(fillcolor="#fdf0cf")";
constexpr std::string_view kMatchStyle =
    R"(style="filled,rounded", fillcolor="#d5f0d0", fontname=Helvetica)";
constexpr std::string_view kElseStyle = R"(style=dashed, color="#b03a2e", fontcolor="#b03a2e")";
constexpr std::string_view kOnwardStyle = R"(style=dotted, color="#555555", fontcolor="#555555")";

/// One line of a label. Graphviz gives a meaning to backslashes and to HTML's entities, and
/// rejects what is not UTF-8.
std::string escapeForDot(std::string_view text) {
  std::string escaped;
  for (const char c : text.substr(0, kMaxBytesInLine)) {
    if (c == '"' || c == '\\') {
      escaped += {'\\', c};
    } else if (c == '&') {
      escaped += "&amp;";
    } else if (c < ' ' || c > '~') {
      escaped += fmt::format("\\\\{:02X}", static_cast<unsigned char>(c));
    } else {
      escaped += c;
    }
  }
  return text.size() > kMaxBytesInLine ? escaped + "..." : escaped;
}

/// Draws a run of checks that fail to one place as one box, and a loop as a frame. Jumps are only
/// edges, and the end of the matcher, to which most edges would lead, is left out.
class MatcherDrawing {
 public:
  MatcherDrawing(const Unit& unit, size_t number, std::string& out)
      : unit_(unit), code_(unit.matcher.code), number_(number), out_(out) {}

  void draw() {
    findDestinations();
    print("  u{} [label=\"r0: the operation\", {}]\n", number_, kRootStyle);
    addEdge(fmt::format("u{}", number_), 0, "");
    for (uint32_t offset = 0; offset < code_.size();) {
      for (; !loopEnds_.empty() && loopEnds_.back() <= offset; loopEnds_.pop_back())
        print("  }}\n");
      offset = after(destinations_[offset] == offset ? drawNode(offset) : offset);
    }
    // Only now, since an edge inside a frame would pull its ends in.
    out_ += edges_;
  }

 private:
  template <class... Args>
  void print(fmt::format_string<Args...> format, Args&&... args) {
    fmt::format_to(std::back_inserter(out_), format, std::forward<Args>(args)...);
  }

  Opcode opcodeAt(uint32_t offset) const { return opcodeOf(&code_[offset]); }
  uint32_t after(uint32_t offset) const {
    return offset + static_cast<uint32_t>(instructionSize(code_.subspan(offset)));
  }
  std::string nodeAt(uint32_t offset) const { return fmt::format("u{}_{}", number_, offset); }
  std::string lineAt(uint32_t offset) const {
    return escapeForDot(describeInstruction(unit_, &code_[offset], Targets::kLeftOut)) + "\\l";
  }

  void findDestinations() {
    destinations_.resize(code_.size());
    numWaysIn_.resize(code_.size());
    std::vector<uint32_t> offsets;
    for (uint32_t offset = 0; offset < code_.size(); offset = after(offset)) {
      offsets.push_back(offset);
      for (const Edge& edge : edgesFrom(code_, offset)) ++numWaysIn_[edge.target];
    }
    // Backwards, as jumps only go forward.
    for (; !offsets.empty(); offsets.pop_back()) {
      const uint32_t offset = offsets.back();
      if (opcodeAt(offset) == Opcode::kJump) {
        destinations_[offset] = destinations_[code_[offset + 1]];
      } else if (opcodeAt(offset) != Opcode::kFinalize) {
        destinations_[offset] = offset;
      }
    }
  }

  /// Whether it is a read or a check.
  bool isPlain(uint32_t offset) const { return !infoOf(opcodeAt(offset)).has(kEnds | kLoops); }

  /// Returns the offset of the node's last instruction.
  uint32_t drawNode(uint32_t offset) {
    if (isPlain(offset)) return drawChecks(offset);
    const std::vector<Edge> edges = edgesFrom(code_, offset);
    if (opcodeAt(offset) == Opcode::kRecord) {
      drawMatch(offset);
      addEdge(nodeAt(offset), edges.front().target, kOnwardStyle);
      return offset;
    }
    const bool isLoop = infoOf(opcodeAt(offset)).has(kLoops);
    if (isLoop) {
      print("  subgraph cluster_{} {{\n  color=\"#d9b44a\"\n", nodeAt(offset));
      loopEnds_.push_back(edges.back().target);
    }
    print("  {} [label=\"{}\", {}]\n", nodeAt(offset), lineAt(offset),
          isLoop || edges.empty() ? kLoopStyle : kSwitchStyle);
    for (const Edge& edge : edges) addEdge(nodeAt(offset), edge.target, styleOf(edge, offset));
    return offset;
  }

  uint32_t drawChecks(uint32_t first) {
    std::string label;
    std::optional<uint32_t> failure;
    uint32_t last = first;
    for (uint32_t offset = first, lines = 0; lines < kMaxLinesInBox; ++lines) {
      const Edge lastEdge = edgesFrom(code_, offset).back();
      if (lastEdge.kind == Edge::Kind::kElse) {
        if (failure && destinations_[*failure] != destinations_[lastEdge.target]) break;
        failure = lastEdge.target;
      }
      label += lineAt(offset);
      last = std::exchange(offset, after(offset));
      if (!isPlain(offset) || numWaysIn_[offset] != 1) break;
    }
    print("  {} [label=\"{}\"]\n", nodeAt(first), label);
    addEdge(nodeAt(first), after(last), "weight=4");
    if (failure) addEdge(nodeAt(first), *failure, kElseStyle);
    return last;
  }

  void drawMatch(uint32_t offset) {
    const uint32_t index = code_[offset + 1];
    const Pattern& pattern = unit_.patterns[index];
    const std::string_view path = unit_.files[pattern.file];
    print("  {} [label=\"{}\\nbenefit {}, {}:{}\", {}]\n", nodeAt(offset),
          escapeForDot(pattern.name.empty() ? fmt::format("#{}", index) : pattern.name),
          pattern.benefit, escapeForDot(path.substr(path.rfind('/') + 1)), pattern.line,
          kMatchStyle);
  }

  std::string styleOf(const Edge& edge, uint32_t from) const {
    switch (edge.kind) {
      case Edge::Kind::kCase: {
        const Role role = infoOf(opcodeAt(from)).operands().back().first.role;
        return fmt::format("label=\" {}\"", escapeForDot(describeWord(unit_, role, edge.key)));
      }
      case Edge::Kind::kElse:
        return std::string(kElseStyle);
      case Edge::Kind::kLoopEnd:
        return fmt::format("label=\" done\", {}", kOnwardStyle);
      case Edge::Kind::kNext:
        break;
    }
    return "weight=4";
  }

  void addEdge(const std::string& from, uint32_t target, std::string_view style) {
    if (const std::optional<uint32_t> to = destinations_[target]) {
      edges_ += fmt::format("  {} -> {} [{}]\n", from, nodeAt(*to), style);
    }
  }

  const Unit& unit_;
  std::span<const uint32_t> code_;
  size_t number_;
  std::string& out_;
  std::string edges_;
  /// By offset: where control gets to past any jumps. Nothing for the end of the matcher.
  std::vector<std::optional<uint32_t>> destinations_;
  std::vector<uint32_t> numWaysIn_;
  /// Of the open frames, outermost first.
  std::vector<uint32_t> loopEnds_;
};

}  // namespace

std::string drawMatchers(const Program& program) {
  std::string out = fmt::format("digraph matcher {{\n{}", kGraphStyle);
  for (size_t i = 0; i < program.units.size(); ++i) MatcherDrawing(program.units[i], i, out).draw();
  return out + "}\n";
}

}  // namespace pdlvm::bytecode
