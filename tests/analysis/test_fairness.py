"""Each group's rates, and their ratios to a reference group's."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import chi2

import marksheet

RATES = {
    "selection_rate": lambda rows: (rows.y_pred == 1, rows.y_pred >= 0),
    "recall": lambda rows: (rows.y_pred == 1, rows.y_true == 1),
    "false_positive_rate": lambda rows: (rows.y_pred == 1, rows.y_true == 0),
    "false_negative_rate": lambda rows: (rows.y_pred == 0, rows.y_true == 1),
    "precision": lambda rows: (rows.y_true == 1, (rows.y_pred == 1) & rows.y_true.notna()),
}


@pytest.fixture
def rows():
    rng = np.random.default_rng(1)
    sex, actual = rng.choice(["F", "M"], 1200), rng.integers(2, size=1200)
    predicted = (rng.random(1200) < 0.15 + 0.55 * actual + 0.15 * (sex == "M")).astype(int)
    more = {"age": rng.integers(20, 70, 1200), "w": rng.uniform(1, 9, 1200)}
    return pd.DataFrame({"y_true": actual, "y_pred": predicted, "sex": sex, **more})


def groups(rows, **keys):
    return {each["value"]: each for each in marksheet.evaluate(data=rows, **keys).to_dict()["slices"]}


@pytest.mark.parametrize("weight", [None, "w"])
def test_the_rates_and_ratios_count_unlabelled_rows_only_as_selected_or_not(rows, weight):
    rows.loc[(rows.y_pred == 0) & (rows.index % 3 == 0), "y_true"] = None
    found = groups(rows, fairness="sex", weight=weight)
    assert [found[each]["is_reference"] for each in "FM"] == [False, True]
    for name, parts in RATES.items():
        is_hit, counts = parts(rows)
        own = {sex: counts & (rows.sex == sex) for sex in "FM"}
        rates = {sex: np.average(is_hit[each], weights=rows.w[each] if weight else None) for sex, each in own.items()}
        assert found["F"]["rates"][name]["value"] == pytest.approx(rates["F"])
        assert found["F"]["ratios"][name]["value"] == pytest.approx(rates["F"] / rates["M"])


def test_each_end_is_where_the_score_test_turns(rows):
    ratio = groups(rows, fairness="sex")["F"]["ratios"]["selection_rate"]
    (hits, size), (other_hits, other_size) = rows.groupby("sex").y_pred.agg(["sum", "size"]).to_numpy()
    for end in (ratio["low"], ratio["high"]):
        other = np.linspace(0.01, 0.99, 200_001)[:, None] * [end, 1]
        fitted = other[
            (np.log(other) @ [hits, other_hits] + np.log1p(-other) @ [size - hits, other_size - other_hits]).argmax()
        ]
        expected = fitted * [size, other_size]
        assert (([hits, other_hits] - expected) ** 2 / (expected * (1 - fitted))).sum() == pytest.approx(
            chi2.ppf(0.95, 1), abs=0.01
        )


def test_copies_within_a_cluster_add_no_evidence(rows):
    def width(data, **keys):
        ratio = groups(data, fairness="sex", **keys)["F"]["ratios"]["selection_rate"]
        return ratio["high"] - ratio["low"]

    copies = pd.concat([rows.assign(who=rows.index)] * 4)
    assert width(copies, cluster="who") == pytest.approx(width(rows), rel=0.03)
    assert width(rows, weight="w") > 1.05 * width(rows)


def test_a_crossing_with_bins_takes_a_reference_and_a_requirement(rows):
    crossing = {"column": ["sex", {"column": "age", "bins": [45]}], "reference": ["F", "<45"]}
    gates = [{"metric": "selection_rate", "slice": ["sex", "age"], "min_ratio": 0.8, "max_ratio": 1.1}]
    found = marksheet.evaluate(data=rows, fairness=[crossing], gates=gates).to_dict()
    failed = {(each["rule"], each["slice"]) for each in found["gates"] if each["status"] == "failed"}
    assert failed == {("max_ratio", "M × <45"), ("max_ratio", "M × ≥45")}
    assert len(found["gates"]) == 6


def test_sequences_serve_as_columns(rows):
    found = marksheet.evaluate(
        rows.y_true, rows.y_pred, fairness={"sex": rows.sex}, find_segments=rows[["age"]]
    ).to_dict()
    assert found["slices"] == list(groups(rows, fairness="sex").values())
    assert found["segments"]["weak"]["candidates"] == 4


def test_an_empty_value_is_never_the_default_reference(rows):
    found = groups(rows.assign(sex=rows.sex.replace("M", "")), fairness="sex")
    assert found["F"]["is_reference"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"fairness": [{"column": "sex", "reference": "X"}]}, "The reference 'X' is not a group of 'sex'"),
        ({"fairness": "sex", "predicted": "age", "labels": [0, 1, *range(20, 70)]}, "needs two classes"),
        (
            {"slices": "sex", "gates": [{"metric": "recall", "slice": "sex", "min_ratio": 0.8}]},
            "`fairness` does not list",
        ),
        ({"fairness": "sex", "gates": [{"metric": "f1", "slice": "sex", "min_ratio": 0.8}]}, "one of selection_rate"),
        ({"fairness": "sex", "gates": [{"metric": "recall", "slice": "sex", "min_ratio": 80}]}, "write 0.8"),
        (
            {"fairness": "sex", "gates": [{"metric": "recall", "slice": "sex", "max_ratio": 0.8}]},
            "max_ratio is below 1",
        ),
        (
            {"fairness": "sex", "gates": [{"metric": "recall", "class": 0, "slice": "sex", "min_ratio": 0.8}]},
            "the positive class",
        ),
        ({"gates": [{"metric": "selection_rate", "min": 0.2}]}, "takes only min_ratio and max_ratio"),
        ({"headline": "false_positive_rate"}, "only compared between groups"),
        ({"fairness": ["sex", "sex"]}, "fairness names a column twice"),
        ({"slices": [{"column": "age", "bins": 2}], "fairness": [{"column": "age", "bins": 3}]}, "different bins"),
    ],
)
def test_what_cannot_be_done_is_refused(rows, keys, message):
    with pytest.raises(marksheet.MarksheetError, match=message):
        marksheet.evaluate(data=rows, **keys)


def test_a_group_with_no_labels_is_named_and_can_fail(rows):
    refused = pd.DataFrame({"y_true": None, "y_pred": 0, "sex": "X"}, index=range(40))
    gates = [{"metric": "selection_rate", "slice": "sex", "min_ratio": 0.5}]
    found = marksheet.evaluate(data=pd.concat([rows, refused]), fairness="sex", gates=gates).to_dict()["gates"]
    assert [(each["slice"], each["value"]) for each in found if each["status"] == "failed"] == [("X", 0)]


def test_a_group_without_weight_is_no_reference(rows):
    assert groups(rows.assign(w=rows.sex == "F").astype({"w": int}), fairness="sex", weight="w")["F"]["is_reference"]


@pytest.mark.parametrize(("size", "is_reference"), [(29, False), (30, True)])
def test_the_default_reference_has_30_examples_or_more(rows, size, is_reference):
    rows.loc[: size - 1, ["sex", "y_pred"]] = "X", 1
    assert groups(rows, fairness="sex")["X"]["is_reference"] is is_reference
