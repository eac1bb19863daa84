import json

import known_rows as clustered
import numpy as np
import pandas as pd
import pytest
from scipy import stats

import marksheet
from marksheet.counting import cells


@pytest.fixture(scope="module")
def scans():
    rng = np.random.default_rng(3)
    rows = clustered.draw_rows(rng, clustered.Survey(120, 6, unequal=0.5, likeness=0.7), (1, 1))
    old, new = clustered.noises(rng, rows, 2)
    return pd.DataFrame(
        {
            "who": [f"P{each}" for each in rows.cluster],
            "site": np.where(rows.cluster % 2, "North", "South"),
            "y_true": rows.actual,
            "old": clustered.answers(rng, rows, [0.7, 0.7], old),
            "y_pred": clustered.answers(rng, rows, [0.8, 0.8], new),
            "p_old": stats.norm.cdf(old + rows.actual - 0.5),
            "p": stats.norm.cdf(new + 1.5 * rows.actual - 0.75),
        }
    )


def save(project, frame, name="p.csv"):
    project.write(name, frame.to_csv(index=False))


def width(figure):
    return figure["high"] - figure["low"]


def test_a_proportion_is_korn_and_graubards(scans):
    by_cluster = (scans.y_true == scans.y_pred).groupby(scans.who).agg(["sum", "count"])
    right, size = by_cluster["sum"], by_cluster["count"]
    p, clusters = right.sum() / size.sum(), size.sum() ** 2 / (size**2).sum()
    variance = ((right - p * size) ** 2).sum() / size.sum() ** 2 * clusters / (clusters - 1)
    n = p * (1 - p) / variance * (stats.norm.ppf(0.975) / stats.t.ppf(0.975, clusters - 1)) ** 2
    ends = stats.beta.ppf(0.025, p * n, (1 - p) * n + 1), stats.beta.ppf(0.975, p * n + 1, (1 - p) * n)
    found = marksheet.evaluate(data=scans, cluster="who").to_dict()
    assert list(found["metrics"]["accuracy"].values()) == pytest.approx([p, *ends], abs=0.001)
    assert (found["rows"]["clusters"], found["effective_size"]) == (120, pytest.approx(n, rel=0.01))


def test_with_no_mistakes_a_correlation_of_one_half_is_assumed():
    found = marksheet.evaluate([0, 1] * 150, [0, 1] * 150, cluster=np.arange(300) // 10).to_dict()
    assert found["metrics"]["accuracy"]["low"] == pytest.approx(
        0.025 ** (5.5 / 300 * (2.04523 / 1.95996) ** 2), abs=1e-5
    )


def test_the_paired_test_adds_up_each_cluster(scans):
    net = ((scans.y_pred == scans.y_true).astype(int) - (scans.old == scans.y_true)).groupby(scans.who).sum()
    models = {"old": "old", "new": "y_pred"}
    found = marksheet.compare("y_true", models, data=scans, cluster="who").to_dict()["evaluations"][1]["comparison"]
    assert found["p_value"] == pytest.approx(stats.chi2.sf((net.sum() - 1) ** 2 / (net**2).sum(), 1), rel=0.2)
    assert found["fixed"] - found["broken"] == net.sum()


def test_every_range_widens_and_no_value_moves(scans):
    models = {"old": {"predicted": "old", "score": "p_old"}, "new": {"predicted": "y_pred", "score": "p"}}
    plain, grouped = (
        marksheet.compare("y_true", models, data=scans, cluster=each, slices=["site"]).to_dict()["evaluations"][1]
        for each in (False, "who")
    )

    def ranged(data):
        parts = [data, *data["classes"], *data["slices"], data["comparison"], *data["comparison"]["classes"]]
        return [
            each for part in parts + data["comparison"]["slices"] for each in part["metrics"].values() if each["low"]
        ]

    pairs = list(zip(ranged(plain), ranged(grouped), strict=True))
    assert len(pairs) > 70
    assert [before["value"] for before, _ in pairs] == pytest.approx([after["value"] for _, after in pairs])
    assert min(width(after) / width(before) for before, after in pairs) > 1.05


@pytest.mark.parametrize("classes", [2, 3, 21])
def test_an_aucs_range_is_that_of_its_clusters(classes):
    rng = np.random.default_rng(classes)
    survey = clustered.Survey(300, 5, unequal=0.5, likeness=0.6, weights="random")
    rows = clustered.draw_rows(rng, survey, [1] * classes)
    scores = np.exp([clustered.noise(rng, rows) + (rows.actual == each) for each in range(classes)]).T
    scores /= scores.sum(axis=1, keepdims=True)
    keys = {"positive": 0} if classes == 2 else {}
    result = marksheet.evaluate(
        rows.actual, labels=range(classes), class_scores=scores, cluster=rows.cluster, weight=rows.weight, **keys
    )
    found = result.report.evaluations[0].scores.sums.rankings["0"].variances.auc.between_clusters
    by_cluster = np.bincount(rows.cluster, residuals(rows.actual == 0, scores[:, 0], rows.weight))
    assert found == pytest.approx(by_cluster @ by_cluster, rel=0.12)
    assert found > by_cluster @ by_cluster


def residuals(is_positive, score, weight):
    """Obuchowski's, from every pair."""
    won = np.greater.outer(score[is_positive], score[~is_positive])
    positives, negatives = (weight[side] / weight[side].sum() for side in (is_positive, ~is_positive))
    auc, found = positives @ won @ negatives, np.zeros(len(score))
    found[is_positive], found[~is_positive] = positives * (won @ negatives - auc), negatives * (positives @ won - auc)
    return found


def test_the_paired_variance_of_two_aucs_is_by_cluster(scans):
    sides = (
        residuals(scans.y_true.to_numpy() == 1, scans[name].to_numpy(), np.ones(len(scans))) for name in ("p", "p_old")
    )
    models = {"old": {"score": "p_old"}, "new": {"score": "p"}}
    found = marksheet.compare("y_true", models, data=scans, cluster="who").to_dict()["evaluations"][1]["comparison"]
    error = np.sqrt((np.bincount(pd.factorize(scans.who)[0], np.subtract(*sides)) ** 2).sum())
    assert width(found["metrics"]["roc_auc"]) / (2 * error) == pytest.approx(2.03, abs=0.05)


def test_rows_written_four_times_are_no_more_evidence(project, scans):
    once = scans.head(200).drop(columns="who").assign(id=range(200))
    keys = {"columns": {"score": "p"}, "slices": ["site"]}
    save(project, once)
    plain = project.evaluate(**keys)
    save(project, pd.concat([once] * 4))
    fourfold = project.evaluate(**keys)
    assert (plain["rows"]["clusters"], fourfold["rows"]["clusters"]) == (None, 200)
    for name in ("accuracy", "macro_f1", "kappa", "roc_auc"):
        assert width(fourfold["metrics"][name]) == pytest.approx(width(plain["metrics"][name]), rel=0.1)
    # With no scores or slices, the rows would only have streamed past.
    assert project.evaluate()["rows"]["clusters"] == 200


def test_pools_give_nearly_the_ranges_of_their_clusters(monkeypatch):
    rng = np.random.default_rng(0)
    rows = clustered.draw_rows(rng, clustered.Survey(30_000, 3, unequal=0.5, likeness=0.7), (1, 2))
    said = clustered.answers(rng, rows, [0.8, 0.9], clustered.noise(rng, rows))

    def widths(answers):
        found = marksheet.evaluate(rows.actual, answers, cluster=rows.cluster).to_dict()["metrics"]
        return [width(found[name]) for name in ("accuracy", "macro_f1")]

    pooled = [*widths(said), *widths(rows.actual)]
    monkeypatch.setattr(cells, "_MOST_POOLS", 10**6)
    exact = [*widths(said), *widths(rows.actual)]
    assert pooled != exact
    assert pooled[:2] == pytest.approx(exact[:2], rel=0.03)
    assert pooled[2:] == pytest.approx(exact[2:], rel=0.15)


@pytest.mark.parametrize(
    ("column", "values", "keys", "clusters"),
    [
        ("patient_id", [*range(12), 1, 2], {}, 12),
        ("PatientID", [*map(str, range(10)), "1.0", " 2", "", ""], {}, 12),
        ("speaker", [*"abcdefghij", "a", "b", "NA", "NA"], {"blank": ["NA"]}, 12),
        ("patient_id", [1, 1, 2, 2, 3, 3], {"columns": {"cluster": False}}, None),
        ("patient_id", range(6), {}, None),
        ("patient_id", [7] * 6, {}, None),
        ("subject", ["maths"] * 3 + ["law"] * 3, {}, None),
        ("id", [1, 2, 1, 2, 3, 4], {}, 4),
        ("id", [1, 1, 2, 2, 3, 3], {}, None),
        ("id", [1, 2, 1, 2, 3, 4], {"columns": {"id": False}}, None),
    ],
)
def test_a_cluster_by_its_usual_name(project, column, values, keys, clusters):
    size = len(values)
    table = {"y_true": list("ababab" * 3)[:size], "y_pred": list("abbbaa" * 3)[:size], column: list(values)}
    project.table(**table)
    assert project.evaluate(**keys)["rows"]["clusters"] == clusters
    assert marksheet.evaluate(data=table, **keys).to_dict()["rows"]["clusters"] == clusters


def test_clusters_beside_the_truth_or_the_baseline(project, scans):
    expected = marksheet.compare("y_true", {"old": "old", "new": "y_pred"}, data=scans, cluster="who").to_dict()
    rows = scans.assign(id=range(len(scans)))
    save(project, rows[["id", "y_true", "who"]].sample(frac=1, random_state=0), "t.csv")
    save(project, rows[["id", "y_pred"]])
    found = project.evaluate(truth="t.csv", columns={"id": "id", "cluster": "who"})
    assert found["metrics"].items() < expected["evaluations"][1]["metrics"].items()  # which also has psi

    save(project, rows[["id", "y_true", "y_pred"]])
    old = {"name": "old", "truth": "t.csv", "predictions": "old.csv", "columns": {"cluster": "who", "predicted": "old"}}
    save(project, rows[["id", "old"]], "old.csv")
    found = project.evaluate(columns={"id": "id"}, evaluations=[old, {"predictions": "p.csv", "baseline": "old"}])
    assert found["comparison"]["p_value"] == pytest.approx(expected["evaluations"][1]["comparison"]["p_value"])


def test_a_declared_cluster_is_never_empty(project):
    project.table(y_true="aab", y_pred="abb", who=["x", " ", "y"])
    assert "line 3: column 'who' is empty. Every row needs a cluster" in project.refusal(columns={"cluster": "who"})


def test_a_group_that_is_a_cluster_is_measured_on_its_rows(scans):
    by_site, plain = (
        marksheet.evaluate(data=scans, cluster=each, slices=["site"]).to_dict() for each in ("site", False)
    )
    assert [each["metrics"] for each in by_site["slices"]] == [each["metrics"] for each in plain["slices"]]


def test_one_examples_many_rows_do_not_name_a_group(project):
    project.table(id=[*range(20)] * 6, y_true="ab" * 60, y_pred="ab" * 60, town=(["Tiny"] + ["Big"] * 19) * 6)
    assert [each["value"] for each in project.evaluate(slices=["town"])["slices"]] == ["Big", None]


def test_the_same_rows_give_the_same_bytes_in_any_order(scans):
    rows = scans.assign(w=np.random.default_rng(0).random(len(scans)))
    one, other = (
        marksheet.evaluate(data=each, cluster="who", weight="w", slices=["site"]).to_dict()
        for each in (rows, rows[::-1])
    )
    assert json.dumps(one) == json.dumps(other)


def test_a_reference_run_keeps_its_worth_and_no_cluster(project, scans):
    keys = {"history": "history", "columns": {"cluster": "who", "weight": "p"}, "slices": ["site"]}
    first, second = scans[scans.index < 400], scans[scans.index >= 400]
    save(project, first, "old.csv")
    save(project, first.assign(y_pred=first.old))
    recorded = project.configure(**keys).build(record=True).recorded
    assert not [path for path in recorded.iterdir() if b"P17" in path.read_bytes() and path.suffix != ".html"]

    def against_a_file(rows, **own):
        save(project, rows)
        old = {"name": "old", "predictions": "old.csv", "columns": {"predicted": "old"}}
        both = [old, {"predictions": "p.csv", "baseline": "old"}]
        return project.evaluate(**keys | {"history": "null"}, evaluations=both, **own)["comparison"]

    expected = against_a_file(first)
    assert project.evaluate(**keys)["comparison"]["metrics"] == expected["metrics"]
    expected, found = against_a_file(second), project.evaluate(**keys)["comparison"]
    assert not found["paired"]
    for name in ("accuracy", "macro_f1"):
        assert found["metrics"][name]["value"] == pytest.approx(expected["metrics"][name]["value"])
        assert width(found["metrics"][name]) == pytest.approx(width(expected["metrics"][name]), rel=0.15)


@pytest.mark.parametrize("clusters", [19, 20])
def test_twenty_clusters_are_enough(project, clusters):
    project.table(y_true="ab" * 60, y_pred="ab" * 60, who=[n % clusters for n in range(120)])
    kinds = [each["kind"] for each in project.configure(columns={"cluster": "who"}).report()["findings"]]
    assert ("few_clusters" in kinds) == (clusters < 20)


@pytest.mark.parametrize("role", ["cluster", "weight"])
def test_a_count_of_0_is_no_row(project, role):
    keys = {"columns": {"count": "n", role: "site"}}
    project.table(y_true="abb", y_pred="aba", n=[3, 2, 1], site=[1, 3, 4])
    expected = project.evaluate(**keys)["metrics"]
    project.table(y_true="abba", y_pred="abab", n=[3, 2, 1, 0], site=[1, 3, 4, 2])
    assert project.evaluate(**keys)["metrics"] == expected
