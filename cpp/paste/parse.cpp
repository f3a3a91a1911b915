#include "paste/parse.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "formats/code.hpp"
#include "formats/link.hpp"
#include "paste/expected.hpp"
#include "paste/literals.hpp"
#include "paste/plain_rows.hpp"
#include "paste/text.hpp"
#include "paste/tokens.hpp"

namespace tandem::paste {
namespace {

/// A short code can stand for a million cells, so their number has a limit of its own.
constexpr int kMostLinks = 64;
constexpr std::size_t kShortestCode = 12;

struct Candidate {
  Puzzle puzzle;
  std::size_t end = 0;
  bool isBracketed = false;
  bool isDoubtful = false;
};

/// Sorts the tables of a text into boards and the rest.
class Sieve final : public Collector {
 public:
  explicit Sieve(std::optional<Kind> kind) : kind_(kind) {}

  void add(const Sighting& sighting) override {
    lastBegin_ = sighting.begin;
    // A lone number is no attempt at a grid.
    if (sighting.table.cells() < 2 && !sighting.isBracketed) return;
    Checked<Puzzle> read =
        sighting.flaw ? Checked<Puzzle>(*sighting.flaw) : sighting.table.read(kind_);
    if (auto* puzzle = std::get_if<Puzzle>(&read)) {
      const Grid& grid = puzzle->grid;
      const bool isThin = grid.rows == 1 || grid.columns == 1;
      const bool isDoubtful = puzzle->kind == Kind::Robot ? isThin || grid.columns == 2
                                                          : isThin && !sighting.isBracketed;
      boards_.insert(
          {sighting.begin, {std::move(*puzzle), sighting.end, sighting.isBracketed, isDoubtful}});
    } else {
      refuse(*std::get_if<Problem>(&read), sighting.table.cells());
    }
  }

  void dropLast() override {
    boards_.erase(lastBegin_);
    problemCells_ = 0;
  }

  void addLinks(std::string_view text) {
    constexpr std::string_view kSpace = " \t\n";
    const std::size_t first = text.find_first_not_of(kSpace);
    const std::size_t last = text.find_last_not_of(kSpace) + 1;
    int tried = 0;
    for (std::size_t at = first, end = 0; at < text.size() && tried < kMostLinks;
         at = text.find_first_not_of(kSpace, end)) {
      end = std::min(text.find_first_of(kSpace, at), text.size());
      const std::string_view word = text.substr(at, end - at);
      const bool hasFragment =
          word.find('#') != std::string_view::npos || word.find("%23") != std::string_view::npos;
      const bool isLink =
          hasFragment && (word.find('/') != std::string_view::npos || word.starts_with("#1"));
      const bool isBare = at == first && end == last && isDigit(word[0]) &&
                          word.size() >= kShortestCode && !isAllDigits(word);
      if (!isLink && !isBare) continue;
      ++tried;
      addLink(decodeLink(word), at, end);
    }
  }

  Checked<std::vector<Found>> finish(std::string_view text) {
    const bool hasSure =
        std::ranges::any_of(boards_, [](const auto& entry) { return !entry.second.isDoubtful; });
    std::erase_if(boards_, [&](const auto& entry) {
      return entry.second.isDoubtful &&
             (hasSure || entry.second.puzzle.grid.size() < problemCells_);
    });
    if (boards_.empty()) return problem_;

    std::vector<Found> found;
    std::map<std::string, std::size_t> places;
    for (auto entry = boards_.begin(); entry != boards_.end();) {
      auto& [begin, board] = *entry++;
      const std::size_t next =
          std::max(board.end, entry == boards_.end() ? text.size() : entry->first);
      const std::optional<int> expected = findExpected(
          text.substr(0, begin), text.substr(board.end, next - board.end), board.isBracketed);
      const auto [place, isNew] = places.emplace(encode(board.puzzle), found.size());
      if (isNew)
        found.push_back({std::move(board.puzzle), expected});
      else if (!found[place->second].expected)
        found[place->second].expected = expected;
    }
    return found;
  }

 private:
  void addLink(Checked<Puzzle> read, std::size_t begin, std::size_t end) {
    auto* puzzle = std::get_if<Puzzle>(&read);
    if (puzzle != nullptr && puzzle->kind == kind_.value_or(puzzle->kind))
      boards_.insert({begin, {std::move(*puzzle), end}});
    const auto* problem = std::get_if<Problem>(&read);
    if (problem != nullptr && problem->code != "no-code")
      refuse(problem->code == "too-large" ? Problem{"damaged-code"} : *problem, 1);
  }

  void refuse(const Problem& problem, int cells) {
    if (cells <= problemCells_) return;
    problem_ = problem;
    problemCells_ = cells;
  }

  std::optional<Kind> kind_;
  std::map<std::size_t, Candidate> boards_;  ///< By where they begin.
  std::size_t lastBegin_ = 0;
  Problem problem_{"no-grid"};
  int problemCells_ = 0;
};

}  // namespace

Checked<std::vector<Found>> parse(std::string_view text, std::optional<Kind> kind) {
  if (text.size() > kLongestText) return Problem{"text-too-long"};
  const std::string plain = normalise(text);
  if (depthOf(plain) > kDeepestText)
    return Problem{.code = "nested-too-deep", .limit = kDeepestText};

  Sieve sieve(kind);
  Layers layers = splitComments(plain);
  for (std::string* layer : {&layers.code, &layers.comments}) {
    // Filled with a letter, so that rows on either side of a literal stay apart.
    for (const auto& [begin, end] : findLiterals(*layer, sieve))
      layer->replace(begin, end - begin, end - begin, 'x');
    findPlainRows(*layer, sieve);
  }
  sieve.addLinks(plain);
  return sieve.finish(plain);
}

}  // namespace tandem::paste
