"""Points of the ROC curve, likelihood ratios, calibration and net benefit, against other ways of working them out."""

import numpy as np
import pytest
from scipy.special import expit, logit
from scipy.stats import ks_2samp
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import class_likelihood_ratios, roc_auc_score, roc_curve

import marksheet
from marksheet.stats.intervals import koopman

EVERYTHING = {"output": {"add": ["diagnostic", "gains"]}, "threshold": 0.3}


def scored(size=600, decimals=2):
    rng = np.random.default_rng(size)
    risk = rng.normal(-1, 1.5, size)
    models = {name: expit(1.4 * risk + rng.normal(0.3, noise, size)) for name, noise in (("p", 0.2), ("old", 2))}
    more = {"w": rng.uniform(0.5, 3, size), "g": rng.choice(["x", "y"], size), "site": np.arange(size) // 6}
    scores = {name: each.round(decimals).clip(0.01, 0.99) for name, each in models.items()}
    return {"y_true": (rng.random(size) < expit(risk)).astype(int), **scores, **more}


def evaluated(rows, **keys):
    return marksheet.evaluate("y_true", data=rows, score="p", **EVERYTHING | keys).to_dict()


def values(metrics):
    return {name: each["value"] for name, each in metrics.items()}


@pytest.mark.parametrize("weight", [None, "w"])
@pytest.mark.parametrize("decimals", [1, 9])
def test_points_and_gains_lie_on_scikit_learns_curve(weight, decimals):
    rows = scored(decimals=decimals)
    weights = rows["w"] if weight else np.ones(600)
    false_alarms, recalls, _ = roc_curve(rows["y_true"], rows["p"], sample_weight=weights, drop_intermediate=False)
    share = np.average(rows["y_true"], weights=weights)
    flagged = share * recalls + (1 - share) * false_alarms
    points = [{"specificity": 0.853}, {"recall": 0.853}, {"flagged": 100}]
    found = evaluated(rows, weight=weight, operating_points=points)["scores"]
    by_specificity, by_recall, top = (values(each["metrics"]) for each in found["operating_points"])
    assert by_specificity["recall"] == pytest.approx(np.interp(0.147, false_alarms, recalls))
    assert by_recall["specificity"] == pytest.approx(1 - np.interp(0.853, recalls, false_alarms))
    hits = np.interp(100 / weights.sum(), flagged, recalls) * share * weights.sum()
    assert (top["precision"], top["lift"]) == pytest.approx((hits / 100, hits / 100 / share))
    tenths = np.arange(1, 11) / 10
    assert [each["captured"] for each in found["gains"]] == pytest.approx(np.interp(tenths, flagged, recalls))


def test_a_point_on_a_corner_is_the_better_end_of_its_step():
    points = [{"specificity": 0.5}, {"recall": 0.5}]
    found = marksheet.evaluate([1, 0, 1, 0], score=[4, 3, 2, 1], threshold=2, operating_points=points).to_dict()
    first, second = found["scores"]["operating_points"]
    assert (first["threshold"], first["metrics"]["recall"]["value"]) == (2, 1)
    assert (second["threshold"], second["metrics"]["specificity"]["value"]) == (4, 1)


def test_a_low_score_gives_the_same_points():
    rows, keys = scored(), {"operating_points": [{"specificity": 0.9}], "output": {}}
    high = evaluated(rows, **keys)["scores"]["operating_points"][0]
    low = evaluated(rows | {"p": -rows["p"]}, low_score_is_positive=True, threshold=-0.3, **keys)
    assert low["scores"]["operating_points"] == [high | {"threshold": -high["threshold"]}]


def test_a_prevalence_is_the_same_as_weighting_the_classes():
    rows, keys = scored(), {"operating_points": [{"flagged": 0.05}]}
    share = rows["y_true"].mean()
    rows["w"] = np.where(rows["y_true"], 0.02 / share, 0.98 / (1 - share))
    stated, weighted = (evaluated(rows, **keys, **each)["scores"] for each in ({"prevalence": 0.02}, {"weight": "w"}))
    assert values(stated["operating_points"][0]["metrics"]) == pytest.approx(
        values(weighted["operating_points"][0]["metrics"])
    )
    for table in ("gains", "net_benefit"):
        assert stated[table] == [pytest.approx(each) for each in weighted[table]]


def test_a_point_that_too_few_examples_locate_rules_nothing_out():
    found = evaluated(scored(), operating_points=[{"specificity": 0.999}, {"recall": 0.999}])["scores"][
        "operating_points"
    ]
    assert (found[0]["metrics"]["recall"]["low"], found[1]["metrics"]["specificity"]["low"]) == (0, 0)


@pytest.mark.parametrize(("size", "weight"), [(600, None), (600, "w"), (60_000, None)])
def test_the_added_metrics(size, weight):
    rows = scored(size, decimals=9)
    actual, p, weights = rows["y_true"], rows["p"], rows["w"] if weight else np.ones(size)
    found = evaluated(rows, weight=weight)
    metrics = values(found["metrics"])
    ratios = class_likelihood_ratios(actual, p >= 0.3, sample_weight=weights)
    assert [metrics[f"{each}_likelihood_ratio"] for each in ("positive", "negative")] == pytest.approx(ratios)
    fit = LogisticRegression(C=1e12, tol=1e-12, solver="newton-cholesky").fit(logit(p)[:, None], actual, weights)
    assert metrics["calibration_slope"] == pytest.approx(fit.coef_[0, 0], abs=1e-7)
    assert weights @ expit(logit(p) + metrics["calibration_intercept"]) == pytest.approx(weights @ actual, rel=1e-7)
    assert metrics["observed_to_expected"] == pytest.approx(weights @ actual / (weights @ p))
    assert metrics["gini"] == pytest.approx(2 * roc_auc_score(actual, p, sample_weight=weights) - 1)
    assert weight or metrics["ks"] == pytest.approx(ks_2samp(p[actual == 1], p[actual == 0]).statistic)
    for point in found["scores"]["net_benefit"]:
        worth = np.where(actual, 1, -point["threshold"] / (1 - point["threshold"]))
        expected = [np.average(worth * flags, weights=weights) for flags in (p >= point["threshold"], 1)]
        assert [point["model"], point["treat_all"]] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ((36, 40, 16, 80), (4.5, 2.94, 7.15)),  # Koopman (1984)
        ((10, 10, 0, 20), (None, 6.21, None)),  # 1 ÷ Wilson's upper end for 0 of 20, which is 0.161
        ((0, 20, 10, 10), (0, 0, 0.16)),
        ((0, 10, 0, 20), (None, None, None)),
    ],
)
def test_koopmans_interval(counts, expected):
    assert koopman(*counts) == pytest.approx(expected, abs=0.005)


@pytest.mark.parametrize(
    ("rule", "limit", "status"), [("min", 6, "passed"), ("min", 7, "failed"), ("max", 99, "failed")]
)
def test_an_infinite_ratio_is_judged_by_its_lower_end(rule, limit, status):
    actual, gates = [1] * 10 + [0] * 20, [{"metric": "positive_likelihood_ratio", rule: limit}]
    assert marksheet.evaluate(actual, actual, gates=gates).to_dict()["gates"][0]["status"] == status


def test_probabilities_of_0_and_1_are_clipped():
    found = evaluated({"y_true": [0, 1, 0, 1, 1, 0] * 5, "p": [0, 0, 0.4, 0.6, 1, 1] * 5})["metrics"]
    assert 0 < found["calibration_slope"]["value"] < 0.01
    assert found["calibration_intercept"]["value"] == pytest.approx(0, abs=1e-6)


def test_clusters_widen_the_intervals():
    rows = {name: np.repeat(each[:150], 4) for name, each in scored().items()} | {"site": np.arange(600) // 4}
    plain, clustered = (
        evaluated(rows, cluster=each, operating_points={"specificity": 0.8})["metrics"] for each in (False, "site")
    )
    for name in (
        "recall_at_specificity_0.8",
        "ks",
        "positive_likelihood_ratio",
        "calibration_slope",
        "observed_to_expected",
    ):
        own, other = (each[name]["high"] - each[name]["low"] for each in (clustered, plain))
        assert 1.5 < own / other < 3, name


@pytest.mark.parametrize("paired", [True, False])
def test_a_gate_at_a_point_compares_each_group_with_the_baseline(paired):
    rows, name = scored(4000), "recall_at_specificity_0.9"
    gates = [{"metric": "recall", "at": {"specificity": 0.9}, "slice": "g", "no_clear_drop": True}]
    models = {"good": {"score": "p"}, "poor": {"score": "old"}}
    good, poor = marksheet.compare("y_true", models, data=rows, gates=gates, slices=["g"], paired=paired).to_dict()[
        "evaluations"
    ]
    for gate, ours, theirs in zip(poor["gates"], poor["slices"], good["slices"], strict=True):
        assert gate["value"] == pytest.approx(theirs["metrics"][name]["value"] - ours["metrics"][name]["value"])
        assert (gate["metric"], gate["at"], gate["class"], gate["status"]) == (
            "recall",
            {"specificity": 0.9},
            "1",
            "failed",
        )


def test_the_changes_are_the_differences_of_the_values():
    models = {"old": {"score": "old"}, "new": {"score": "p"}}
    old, new = marksheet.compare("y_true", models, data=scored(), **EVERYTHING).to_dict()["evaluations"]
    for name in ("ks", "gini", "positive_likelihood_ratio", "negative_likelihood_ratio"):
        change = new["comparison"]["metrics"][name]
        assert change["value"] == pytest.approx(new["metrics"][name]["value"] - old["metrics"][name]["value"])
        assert change["low"] < change["value"] < change["high"]
    assert "calibration_slope" not in new["comparison"]["metrics"]


def test_a_history_keeps_them(project):
    rows = scored(4000)
    gates = [
        {"metric": "recall", "at": {"specificity": 0.9}, "max_drop": 0.02},
        {"metric": "ks", "no_clear_drop": True},
    ]
    gates.append({"metric": "positive_likelihood_ratio", "no_clear_drop": True})
    project.configure(columns={"score": "p"}, gates=gates, history="history")
    for day, (model, status) in enumerate([("p", "skipped"), ("p", "passed"), ("old", "failed")], 1):
        project.table(y_true=rows["y_true"], p=rows[model])
        found = project.report(record=True, date=f"2026-03-0{day}")["evaluations"][0]
        assert [each["status"] for each in found["gates"]] == [status] * 3


def test_a_report_that_asks_for_none_of_them_has_none():
    found = evaluated(scored(), output={})
    assert found["metrics"].keys().isdisjoint(["ks", "gini", "cost", "calibration_slope", "positive_likelihood_ratio"])
    assert [found["scores"][each] for each in ("operating_points", "gains", "net_benefit")] == [[]] * 3


def gate(**keys):
    return {"gates": [{"metric": "recall", "min": 0.5} | keys]}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"operating_points": [{"flagged": 601}]}, "`flagged` is 601, but there are only 600 examples"),
        ({"operating_points": [{"flagged": 1.5}]}, "a share under 1, or a whole number"),
        ({"operating_points": [{"recall": 90}]}, "For 90%, write 0.9"),
        ({"operating_points": [{"recall": 0.9, "specificity": 0.9}]}, "exactly one of"),
        ({"operating_points": [{"flagged": 9}], "repeat": "g"}, "does not divide among repeats"),
        (gate(at={"recall": 0.9}), "at a fixed recall, the metric must be one of specificity, precision, lift"),
        (gate(at={"flagged": 9}, slice="g") | {"slices": ["g"]}, "does not divide among groups"),
        (gate(at={"flagged": 9}, **{"class": 0}), "judges the positive class, which is not '0'"),
        (gate(metric="lift"), "lift needs an operating point"),
        (gate(metric="calibration_slope", no_clear_drop=True), "takes only min and max"),
        ({"headline": "observed_to_expected"}, "cannot decide a verdict"),
        ({"score": None, "predicted": [0, 1] * 300}, "the section `gains` needs the positive class's score"),
        (
            {"score": None, "actual": "g", "predicted": ["x", "y"] * 300},
            "`diagnostic` needs two classes, and one of them as `positive`",
        ),
    ],
)
def test_refusals(keys, message):
    with pytest.raises(marksheet.MarksheetError, match=message):
        marksheet.evaluate(
            **{"actual": "y_true", "data": scored(), "score": "p", "output": EVERYTHING["output"]} | keys
        )
