"""The cost of errors, and a headline that is a cost or one class's metric."""

import numpy as np
import pytest

import marksheet

from helpers import words

PRICES = {"false_positive": 2, "false_negative": 15}
MATRIX = {"a": {"b": 1, "c": 3}, "b": {"a": 5, "c": 2}, "c": {"a": 30, "b": 10}}


@pytest.fixture
def rows():
    """The new model finds more, with many more false alarms."""
    rng = np.random.default_rng(3)
    actual = (rng.random(2000) < 0.1).astype(int)
    noise = rng.normal(size=2000) + 2.5 * actual
    columns = {"g": rng.choice(["x", "y"], 2000), "w": rng.uniform(1, 3, 2000), "fold": np.arange(2000) % 4}
    return {"y_true": actual, "old": (noise > 2.4).astype(int), "new": (noise > 1.1).astype(int), **columns}


def costs_of(rows, model):
    return np.where(rows["y_true"] == rows[model], 0, np.where(rows["y_true"], 15, 2))


def compared(rows, **keys):
    return marksheet.compare("y_true", {"old": "old", "new": "new"}, data=rows, **keys).to_dict()


@pytest.mark.parametrize("weight", [None, "w"])
@pytest.mark.parametrize("paired", [True, False])
def test_the_cost_is_the_mean_price_overall_and_in_each_group(rows, weight, paired):
    new = compared(rows, costs=PRICES, headline="cost", slices=["g"], weight=weight, paired=paired)["evaluations"][1]

    def mean(model, chosen):
        return np.average(costs_of(rows, model)[chosen], weights=rows[weight][chosen] if weight else None)

    for own, change in [(new, new["comparison"]), *zip(new["slices"], new["comparison"]["slices"], strict=True)]:
        chosen = rows["g"] == own["value"] if "value" in own else rows["g"] != ""
        assert own["metrics"]["cost"]["value"] == pytest.approx(mean("new", chosen))
        assert change["metrics"]["cost"]["value"] == pytest.approx(mean("new", chosen) - mean("old", chosen))
    assert new["comparison"]["verdict"] == "better"


def test_the_paired_interval_is_that_of_the_differences(rows):
    change = compared(rows, costs=PRICES)["evaluations"][1]["comparison"]["metrics"]["cost"]
    differences = costs_of(rows, "new") - costs_of(rows, "old")
    assert (change["high"] - change["low"]) / 2 == pytest.approx(1.96 * differences.std() / 2000**0.5, rel=0.02)


def test_the_baseline_is_priced_as_the_candidate_is(rows):
    models = {"old": "old", "new": {"predicted": "new", "costs": PRICES, "headline": "cost"}}
    old, new = marksheet.compare("y_true", models, data=rows, paired=False).to_dict()["evaluations"]
    assert "cost" not in old["metrics"]
    expected = costs_of(rows, "new").mean() - costs_of(rows, "old").mean()
    assert new["comparison"]["metrics"]["cost"]["value"] == pytest.approx(expected)


def test_with_a_prevalence_the_verdict_is_on_the_cost_in_use(rows):
    old, new = compared(rows, costs=PRICES, headline="cost", prevalence=0.005)["evaluations"]
    positive = rows["y_true"] == 1
    expected = [
        0.005 * costs_of(rows, m)[positive].mean() + 0.995 * costs_of(rows, m)[~positive].mean() for m in ("old", "new")
    ]
    assert [each["metrics"]["cost"]["value"] for each in (old, new)] == pytest.approx(expected)
    assert new["comparison"]["metrics"]["cost"]["value"] == pytest.approx(expected[1] - expected[0])
    assert new["comparison"]["verdict"] == "worse"


@pytest.mark.parametrize("headline", ["cost", "recall"])
def test_each_fold_has_the_headline(rows, headline):
    found = marksheet.evaluate("y_true", "new", data=rows, costs=PRICES, headline=headline, repeat="fold").to_dict()
    values = {"cost": costs_of(rows, "new"), "recall": np.where(rows["y_true"], rows["new"], np.nan)}[headline]
    assert [each["metrics"][headline] for each in found["repeats"]["each"]] == pytest.approx(
        [np.nanmean(values[rows["fold"] == fold]) for fold in range(4)]
    )


@pytest.mark.parametrize(("headline", "order"), [("cost", "new old none"), ("specificity", "none old new")])
def test_a_ranking_follows_the_headline(rows, headline, order):
    models = {"old": "old", "new": "new", "none": 0 * rows["y_true"]}
    ranking = marksheet.compare("y_true", models, data=rows, costs=PRICES, headline=headline).to_dict()["ranking"]
    assert [each["name"] for each in sorted(ranking, key=lambda each: each["rank"])] == order.split()


@pytest.mark.parametrize(
    ("headline", "falls"),
    [
        ("recall", {("metric_fell", "note")}),
        ("cost", {("metric_fell", "note")}),
        ("precision", {("metric_fell", "bad"), ("class_fell", "bad"), ("group_fell", "bad")}),
        ("balanced_accuracy", {("metric_fell", "bad"), ("class_fell", "bad"), ("group_fell", "bad")}),
    ],
)
def test_what_a_headline_gives_up_is_one_note_unless_it_is_worse_itself(rows, headline, falls):
    findings = compared(rows, costs=PRICES, headline=headline, slices=["g"])["findings"]
    assert {(each["kind"], each["level"]) for each in findings if each["kind"].endswith("_fell")} == falls


@pytest.mark.parametrize(
    ("costs", "total"),
    [
        ({"matrix": MATRIX}, 1 + 30 + 5),  # no prediction costs as much as the dearest error
        ({"matrix": {"c": {"a": 30, "c": 0}}, "default": 4}, 4 + 30 + 4),
        ({"default": 1}, 3),
    ],
)
def test_a_matrix_is_read_by_actual_and_then_predicted_class(costs, total):
    found = marksheet.evaluate([*"aabbcc"], ["a", "b", "b", None, "c", "a"], costs=costs).to_dict()
    assert (found["metrics"]["cost"]["value"], found["costs"]["now"]) == pytest.approx((total / 6, total))


def test_a_matrix_of_two_classes_is_the_two_prices(rows):
    matrix, two = (
        marksheet.evaluate("y_true", "new", data=rows, costs=each).to_dict()
        for each in ({"matrix": {0: {1: 2}, 1: {0: 15}}}, PRICES)
    )
    assert matrix == two


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"headline": "cost"}, "cost, which needs `costs`"),
        ({"gates": [{"metric": "cost", "max": 1}]}, "cost, which needs `costs`"),
        ({"headline": "recall"}, "needs two classes, and one of them as `positive`. For an average, use macro_recall"),
        ({"costs": PRICES}, "For more classes, give `costs.matrix`"),
        ({"costs": {"false_positive": 1}}, "give either false_positive and false_negative, or a matrix"),
        ({"costs": PRICES | {"matrix": MATRIX}}, "give either"),
        ({"costs": {"matrix": {"a": {"b": 1}}}}, "no price for 'a' predicted as 'c'"),
        ({"costs": {"matrix": {"a": {"a": 1}}, "default": 1}}, "correctly, which must be 0"),
        ({"costs": {"matrix": {"a": {"d": 1}}, "default": 1}}, "A class of `costs.matrix`"),
        ({"costs": {"default": 0}}, "every price is 0"),
    ],
)
def test_refusals(keys, message):
    with pytest.raises(marksheet.MarksheetError, match=message):
        marksheet.evaluate([*"aabbcc"], [*"abbcca"], **keys)


def counted(project, name, hits, misses, false_alarms, rest):
    scores = [0.9] * hits + [0.1] * misses + [0.9] * false_alarms + [0.1] * rest
    project.table(name, y_true=[1] * (hits + misses) + [0] * (false_alarms + rest), p=scores)


def test_a_commoner_class_alone_does_not_make_a_model_more_costly(project):
    counted(project, "old.csv", 80, 20, 90, 810)
    counted(project, "p.csv", 320, 80, 60, 540)
    both = [{"name": "old", "predictions": "old.csv"}, {"name": "new", "predictions": "p.csv", "baseline": "old"}]
    new = project.evaluate(evaluations=both, columns={"score": "p"}, costs=PRICES, headline="cost", paired=False)
    assert new["metrics"]["cost"]["value"] == pytest.approx(1.32)
    assert new["comparison"]["metrics"]["cost"]["value"] == pytest.approx(0)
    assert new["comparison"]["verdict"] == "unclear"


def test_models_with_different_prices_are_not_ranked_by_cost(project):
    counted(project, "p.csv", 80, 20, 90, 810)
    for last, ranked in [(PRICES, 3), (PRICES | {"false_negative": 1}, 0)]:
        models = [{"name": "a"}, {"name": "b"}, {"name": "c", "costs": last}]
        project.configure(
            evaluations=models, predictions="p.csv", columns={"score": "p"}, costs=PRICES, headline="cost"
        )
        assert len(project.report()["ranking"]) == ranked


def test_a_trend_leaves_out_the_runs_at_other_prices(project):
    counted(project, "p.csv", 80, 20, 90, 810)
    for day, price in enumerate([100, 15, 15], 1):
        costs = PRICES | {"false_negative": price}
        project.configure(columns={"score": "p"}, costs=costs, headline="cost", history="history")
        page = words(project.document("html", record=True, date=f"2026-03-0{day}"))
    assert "Over 2 runs, cost of errors per case starts and ends at 0.48" in page
    index = words((project.folder / "history/index.html").read_text(encoding="utf-8"))
    assert "0.48" in index
    assert "2.18" not in index


@pytest.mark.parametrize(("before", "status"), [(0.1, "passed"), (0.3, "skipped"), (None, "skipped")])
def test_a_point_is_compared_only_with_a_run_that_measured_it_on_the_same_terms(project, before, status):
    counted(project, "p.csv", 80, 20, 90, 810)
    keys = {"columns": {"score": "p"}, "history": "history"}
    gates = [{"metric": "precision", "at": {"recall": 0.8}, "max_drop": 0.01}]
    project.configure(**keys, **{"prevalence": before, "gates": gates} if before else {}).build(record=True)
    (gate,) = project.evaluate(**keys, prevalence=0.1, gates=gates)["gates"]
    assert gate["status"] == status
    if status == "skipped":
        assert gate["reason"] == "not_recorded"
        assert "did not measure this, or did so at another prevalence" in words(project.document("html"))


def test_a_point_needs_every_score_and_its_threshold_meets_the_target(project):
    counted(project, "p.csv", 80, 20, 90, 810)
    points = [{"specificity": 0.5}, {"specificity": 0.95}, {"recall": 0.9}, {"flagged": 0.5}]
    found = project.evaluate(columns={"score": "p"}, operating_points=points)["scores"]["operating_points"]
    assert [each["threshold"] for each in found] == [0.9, None, 0.1, 0.9]
    project.table(id=range(38), p=[0.1, 0.9] * 19)
    project.table("t.csv", id=range(40), y_true=[0, 1] * 20)
    keys = {"truth": "t.csv", "columns": {"score": "p", "id": "id"}}
    assert "need a score for every example, and 2 have none" in project.refusal(**keys, operating_points=points)
    assert "chooses it needs a score, and 2 have none" in project.refusal(**keys, threshold={"recall": 0.9})
