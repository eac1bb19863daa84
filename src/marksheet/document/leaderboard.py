"""A ranking in words and as a table, for every format."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from marksheet.analysis.gates import WORST_STANDING_FIRST, Standing
from marksheet.analysis.report import EvaluationReport, Leaderboard, LeaderboardEntry, Report
from marksheet.document import findings, numbers, requirements
from marksheet.document.blocks import Column, Row, Table
from marksheet.document.cells import metric_column, with_interval
from marksheet.document.phrases import gloss
from marksheet.document.text import NOTHING, Listed, Name, Text, in_a_row, say


class WordColumn(NamedTuple):
    """A column of a table of models."""

    heading: Text
    cells: Sequence[Text]


def lead(report: Report, ranking: Leaderboard) -> tuple[Text, Text]:
    """A title, and the sentence behind it."""
    best, *others = ranking.best_first
    tied, metric = [each for each in others if each.is_tied_with_best], ranking.metric
    second = (tied or others)[0]
    extra = numbers.digits_apart(best.estimate.value, second.estimate.value, metric=metric)
    values = {
        "best": best.name,
        "second": second.name,
        "metric": metric,
        "gloss": gloss(metric, report[best.name].performance.task),
        "value": numbers.measure(best.estimate.value, metric, extra),
        "next": numbers.measure(second.estimate.value, metric, extra),
        "tied": [Name(each.name) for each in tied],
        "level": [Name(each.name) for each in ranking.best_first if each.rank == 1],
        "n": len(tied) + 1,
    }
    case = "alone" if not tied else "all_tied" if len(tied) == len(others) else "some_tied"
    reason = "alone" if not tied else "level" if second.rank == 1 else "tied"
    return say(f"ranking.title.{case}", **values), say(f"ranking.reason.{reason}", **values)


def faults_of_the_others(report: Report, ranking: Leaderboard, in_all: int) -> Iterator[Text]:
    """An equal share of the room for each, from its gravest finding."""
    found = [each for each in report.findings if report.is_in_passing(each) and each.level != "note"]
    found = [each for each in found if not each.acknowledged]
    most = max(in_all // max(len({each.evaluation for each in found}), 1), 1)
    for place in ranking.best_first:
        told = findings.sentences(report, (each for each in found if each.evaluation == place.name))
        if len(told) > most:
            told[most - 1 :] = [in_a_row(told[most - 1], say("ranking.others.more", n=len(told) - most))]
        yield from told


def ranked_name(place: LeaderboardEntry) -> Text:
    return say("ranking.name", rank=place.rank, name=place.name)


def ranking_table(report: Report, ranking: Leaderboard, most: int) -> Table:
    places = ranking.best_first[:most]
    words = [*standings(report, ranking, most), ties(ranking), *facts([report[each.name] for each in places])]
    rows = [
        Row(ranked_name(place), [with_interval(place.estimate, ranking.metric), *(each.cells[at] for each in words)])
        for at, place in enumerate(places)
    ]
    columns = [metric_column(ranking.metric), *(Column(each.heading, "words") for each in words)]
    return Table(say("words.model"), columns, rows)


def standings(report: Report, ranking: Leaderboard, most: int) -> list[WordColumn]:
    places = ranking.best_first[:most]
    standing = WordColumn(say("ranking.standing"), [_against_the_leader(each) for each in places])
    return [standing, *verdicts([report[each.name] for each in places])]


def ties(ranking: Leaderboard) -> WordColumn:
    return WordColumn(say("ranking.ties"), [_ties(each, ranking) for each in ranking.best_first])


def verdicts(models: Sequence[EvaluationReport]) -> list[WordColumn]:
    """How each stands against its baseline and its requirements, where any has them."""
    columns = []
    if any(each.versus for each in models):
        baselines = {each.versus.baseline for each in models if each.versus and not each.versus.date}
        cells = [_against_baseline(each, each.name in baselines) for each in models]
        columns.append(WordColumn(say("page_one.models.against_baseline"), cells))
    if any(worst := list(map(_standing, models))):
        cells = [requirements.status(each) if each else NOTHING for each in worst]
        columns.append(WordColumn(say("requirements.heading"), cells))
    return columns


def facts(models: Sequence[EvaluationReport]) -> list[WordColumn]:
    names = dict.fromkeys(name for each in models for name in each.facts)
    return [WordColumn(name, [each.facts.get(name) or numbers.DASH for each in models]) for name in names]


def _against_the_leader(place: LeaderboardEntry) -> Text:
    case = "best" if place.rank == 1 else "tied" if place.is_tied_with_best else "behind"
    return say(f"ranking.standing.{case}")


def _ties(place: LeaderboardEntry, ranking: Leaderboard) -> Text:
    tied = [each for each in ranking.best_first if each is not place and set(each.letters) & set(place.letters)]
    if tied:
        return Listed(tuple(Name(each.name) for each in tied))
    return say("ranking.ties.none") if place.letters else NOTHING


def _against_baseline(evaluation: EvaluationReport, is_baseline: bool) -> Text:
    if evaluation.versus is None:
        return say("page_one.models.verdict.baseline") if is_baseline else NOTHING
    return say(f"page_one.models.verdict.{evaluation.versus.comparison.verdict}")


def _standing(evaluation: EvaluationReport) -> Standing | None:
    """That of its worst requirement, if it has any."""
    every = (gate.standing for gate in evaluation.gates if gate.is_requirement)
    return min(every, key=WORST_STANDING_FIRST.index, default=None)
