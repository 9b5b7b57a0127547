#include "pdlvm/analysis/ide/outline.h"

#include <algorithm>

#include "pdlvm/analysis/ide/description.h"

namespace pdlvm::ide {

std::vector<Heading> findOutline(const Snapshot& snapshot) {
  const Text& text = *snapshot.text();
  std::vector<Heading> headings;
  for (const pdll::Pattern& each : snapshot.analysis().patterns) {
    if (each.at.file != text.path()) continue;
    const bool isNamed = !each.name.text.empty();
    headings.push_back({isNamed ? each.name.text : "<pattern>", /*isPattern=*/true, "",
                        text.rangeOf(each.span),
                        snapshot.locate(isNamed ? each.name.at : each.at)->range});
  }
  for (const pdll::Function& each : snapshot.analysis().functions) {
    if (each.name.at.file != text.path()) continue;
    const std::string signature = getSignature(each).label;
    headings.push_back({each.name.text, /*isPattern=*/false, signature.substr(signature.find('(')),
                        text.rangeOf(each.span), snapshot.locate(each.name.at)->range});
  }
  std::ranges::sort(headings, {}, &Heading::whole);
  return headings;
}

}  // namespace pdlvm::ide
