#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

#include "pdlvm/bytecode/decode.h"
#include "pdlvm/bytecode/kind.h"
#include "pdlvm/support/small_vector.h"

namespace pdlvm::bytecode {

/// An instruction whose targets are labels, or a label.
class Line {
 public:
  Line(Opcode opcode, std::initializer_list<uint32_t> operands = {}) {
    words_.push_back(static_cast<uint32_t>(opcode));
    append(operands);
  }

  static Line label(uint32_t id) { return Line(id); }

  Line& append(std::span<const uint32_t> words) {
    for (const uint32_t word : words) words_.push_back(word);
    return *this;
  }
  Line& append(uint32_t word) {
    words_.push_back(word);
    return *this;
  }
  /// Appends a list whose entries take `entryWords` words each.
  Line& appendList(std::span<const uint32_t> words, size_t entryWords = 1) {
    return append(static_cast<uint32_t>(words.size() / entryWords)).append(words);
  }

  bool isLabel() const { return words_.empty(); }
  uint32_t labelId() const { return label_; }

  /// The rest are for instructions, but `is`, `has` and `forEach` also accept labels.
  Opcode opcode() const { return opcodeOf(words_.data()); }
  bool is(Opcode wanted) const { return !isLabel() && opcode() == wanted; }
  bool has(unsigned flag) const { return !isLabel() && infoOf(opcode()).has(flag); }

  std::span<const uint32_t> words() const { return spanOf(words_); }
  /// Word `index` after the opcode, which is operand `index` unless a list comes before.
  uint32_t operator[](size_t index) const { return words_[index + 1]; }
  std::span<uint32_t> operand(size_t index) { return operandWords(words_.data(), index); }

  /// The register that a read or a loop writes.
  uint32_t result() const { return (*this)[0]; }
  /// The register that a check or a switch asks about.
  uint32_t subject() const { return (*this)[0]; }
  /// The label after a loop's body.
  uint32_t loopEnd() const { return (*this)[indexOf(Opcode::kForeach, "end")]; }
  /// The first target of a jump, which for a check or a switch is its `else`.
  uint32_t firstTarget() const {
    std::optional<uint32_t> first;
    forEach(Role::kTarget, [&](uint32_t target) { first = first.value_or(target); });
    return first.value_or(0);
  }

  template <class Visit>
  void forEach(Role role, Visit visit) {
    if (!isLabel()) forEachWord(words_.data(), role, visit);
  }
  template <class Visit>
  void forEach(Role role, Visit visit) const {
    if (!isLabel()) forEachWord(words_.data(), role, visit);
  }

 private:
  explicit Line(uint32_t label) : label_(label) {}

  SmallVector<uint32_t, 6> words_;
  uint32_t label_ = 0;
};

/// A function on its way to bytecode. Until allocation, each register is written by one line.
struct Listing {
  std::vector<Kind> registers;
  uint32_t numArguments = 0;
  uint32_t numLabels = 0;
  std::vector<Line> lines;
};

}  // namespace pdlvm::bytecode
