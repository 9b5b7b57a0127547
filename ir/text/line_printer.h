#pragma once

#include <string>
#include <string_view>

#include "pdlvm/ir/text/op_printer.h"
#include "pdlvm/ir/text/stable_names.h"

namespace pdlvm::ir {

/// Prints an operation on one line, in a time that depends neither on what it holds nor on what
/// surrounds it. The operation need not be valid. Regions are `{...}`, and long lists are cut
/// short.
class LinePrinter {
 public:
  LinePrinter(StableNames& names, bool generic)
      : names_(names), generic_(generic), printer_({}, kNoSink) {}

  std::string print(const Operation& op);

 private:
  /// The printer's sink, which only regions and whole files reach.
  static constexpr auto kNoSink = [](std::string_view) {};

  bool hasCustomForm(const Operation& op) const;
  std::string printResults(const Operation& op);
  std::string printCustom(const Operation& op);
  std::string printGeneric(const Operation& op);
  template <class Range>
  void printNames(const Range& range);
  template <class Range, class PrintElement>
  void printList(const Range& range, PrintElement printElement);
  /// Empties the printer's buffer.
  std::string takeText();

  StableNames& names_;
  bool generic_;
  OpPrinter printer_;
};

}  // namespace pdlvm::ir
