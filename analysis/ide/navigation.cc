#include "pdlvm/analysis/ide/navigation.h"

#include <map>
#include <utility>

namespace pdlvm::ide {

std::vector<Link> findLinks(const Snapshot& snapshot) {
  std::vector<Link> links;
  for (const auto& [file, path] : snapshot.analysis().includes) {
    if (file.at.file == snapshot.text()->path())
      links.push_back({snapshot.locate(file.at)->range, path});
  }
  return links;
}

std::optional<Place> findDefinition(const Snapshot& snapshot, const Symbol& symbol) {
  if (const pdll::Name* name = findName(symbol)) return snapshot.locate(name->at);
  const auto* part = std::get_if<PartSymbol>(&symbol);
  const auto& included = snapshot.analysis().operations;
  const auto op =
      included.find(part != nullptr ? part->op : std::get<OperationSymbol>(symbol).name);
  if (op == included.end()) return std::nullopt;
  std::optional<Place> place = snapshot.locate(op->second->position);
  if (!place || part == nullptr) return place;

  // The record names its part itself, unless one of its classes does.
  const std::string_view rest = place->text->contents().substr(place->range.end);
  const size_t at = findWord(rest.substr(0, rest.find("\ndef ")), "$" + part->name);
  if (at != std::string_view::npos)
    place->range = place->text->rangeOf(rest.substr(at + 1, part->name.size()));
  return place;
}

std::vector<Sighting> findSightings(Workspace& workspace, const Sighting& own,
                                    const check::Poll& poll) {
  std::vector<Sighting> sightings = {own};
  const std::optional<Place> home =
      isUsersOwn(own.symbol) ? findDefinition(*own.snapshot, own.symbol) : std::nullopt;
  if (!home) return sightings;
  const std::string identity = identify(home->text->path());
  for (const std::string& path : workspace.searchAround(identity, poll).findIncluders(identity)) {
    if (path == own.snapshot->root()->path()) continue;
    poll();
    const Result<SnapshotPtr> other = workspace.analyze(path);
    if (!other.ok()) continue;
    for (const auto& [text, occurrences] : (*other)->index().byFile()) {
      const Occurrence* same = findFrom(occurrences, home->range.begin);
      if (same != nullptr && same->range == home->range && same->isDefinition &&
          identify(text->path()) == identity) {
        sightings.push_back({*other, same->symbol});
      }
    }
  }
  return sightings;
}

std::vector<Place> findReferences(const std::vector<Sighting>& sightings, bool includesDefinition) {
  std::map<std::pair<std::string, Range>, TextPtr> found;
  for (const auto& [snapshot, symbol] : sightings) {
    for (const auto& [text, occurrences] : snapshot->index().byFile()) {
      const std::string identity = identify(text->path());
      for (const Occurrence& each : occurrences) {
        if (each.symbol == symbol && (includesDefinition || !each.isDefinition))
          found.emplace(std::pair(identity, each.range), text);
      }
    }
  }
  const auto& [snapshot, symbol] = sightings.front();
  if (const std::optional<Place> place =
          includesDefinition ? findDefinition(*snapshot, symbol) : std::nullopt) {
    found.emplace(std::pair(identify(place->text->path()), place->range), place->text);
  }
  std::vector<Place> places;
  places.reserve(found.size());
  for (const auto& [key, text] : found) places.push_back({text, key.second});
  return places;
}

}  // namespace pdlvm::ide
