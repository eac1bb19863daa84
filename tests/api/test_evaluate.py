import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from sklearn import metrics as sk

import marksheet
from marksheet.config.schema import Evaluation
from marksheet.config.sources import Columns

from helpers import cells

ACTUAL, PREDICTED = [0, 0, 1, 1, 2, None], [0.0, 1.0, 1.0, float("nan"), None, 2.0]
COLUMNS = {"y": ACTUAL, "y.hat`": PREDICTED}


@pytest.fixture
def from_file(project):
    project.table(y_true=ACTUAL, y_pred=[0, 1, 1, None, None, 2])
    return project.evaluate() | {"name": "model", "sources": []}


@pytest.mark.parametrize(
    "convert",
    [
        list,
        iter,
        lambda x: [np.array(each) for each in x],
        pd.Series,
        pl.Series,
        pa.array,
        lambda x: np.array(x, dtype="float32"),
        lambda x: pd.Series(x, dtype="Int64"),
    ],
)
def test_sequences_give_what_a_file_does(from_file, convert):
    assert marksheet.evaluate(convert(ACTUAL), convert(PREDICTED)).to_dict() == from_file


@pytest.mark.parametrize(
    "convert", [dict, pd.DataFrame, pl.DataFrame, pl.LazyFrame, pa.table, lambda x: pd.DataFrame(x).astype("category")]
)
def test_tables_give_what_a_file_does(from_file, convert):
    assert marksheet.evaluate("y", "y.hat`", data=convert(COLUMNS)).to_dict() == from_file


def test_labels_and_options_take_python_values():
    result = marksheet.evaluate(
        [True, False], [2, 1], {0: "No", 1: "Yes"}, recode={"predicted": {1: 0, 2: 1}}, positive=1
    )
    assert cells(result.to_dict()) == {("0", "0"): 1, ("1", "1"): 1}


def test_labels_and_data_are_positional_and_columns_may_be_numbered():
    frame = pd.DataFrame([["b", "a"], ["a", "a"]])
    assert [each["label"] for each in marksheet.evaluate(0, 1, iter("ba"), frame).to_dict()["classes"]] == ["b", "a"]
    assert cells(marksheet.evaluate(1, 0, None, frame).to_dict()) == {("a", "a"): 1, ("a", "b"): 1}


@pytest.mark.parametrize("convert", [list, pd.array, pl.Series, pa.array, lambda x: pd.Series(x, dtype=object)])
def test_large_whole_numbers_stay_apart_beside_a_gap(convert):
    values = convert([2**60, 2**60 + 1, None])
    assert len(marksheet.evaluate(values, values).to_dict()["classes"]) == 2


def test_columns_that_are_not_in_use_may_hold_anything():
    unused = {"path": ["a", "b"], "images": [{}, {}], "features": np.eye(2)}
    assert marksheet.evaluate(data={"y_true": [0, 1], "y_pred": [0, 1], **unused}).flat()["accuracy"] == 1


def test_polars_types_that_arrow_cannot_hand_over():
    frame = pl.DataFrame(
        {"y": pl.Series(["a", "b"], dtype=pl.Object), "p": pl.Series([0.25, 0.75], dtype=pl.Float16), "g": [None, None]}
    )
    found = marksheet.evaluate("y", data=frame, score="p", positive="b", slices="g", min_group=1).to_dict()
    assert (cells(found), [each["value"] for each in found["slices"]]) == ({("a", "a"): 1, ("b", "b"): 1}, [""])


@pytest.fixture
def rows():
    rng = np.random.default_rng(1)
    y = rng.integers(0, 2, 200)
    p = (1 / (1 + np.exp(1 - 2 * y - rng.normal(size=200)))).round(3)
    return pd.DataFrame({"key": range(200), "y": y, "p": p, "y_hat": p > 0.4, "sex": rng.choice(["f", "m"], 200)})


def test_every_role_is_a_column_or_a_sequence(project, rows):
    keys = {
        "gates": [{"metric": "recall", "class": 1, "min": 0.99, "slice": "sex"}],
        "costs": {"false_positive": 1 / 3, "false_negative": 2},
        "threshold": 0.4,
        "name": "mine",
    }
    rows.to_csv(project.folder / "p.csv", index=False)
    columns = {"actual": "y", "predicted": "y_hat", "score": "p", "id": "key"}
    expected = project.evaluate(evaluations=[{"predictions": "p.csv", "columns": columns, "slices": "sex", **keys}])
    expected["sources"] = []
    results = [
        marksheet.evaluate("y", "y_hat", data=rows, score="p", id="key", slices=["sex"], **keys),
        marksheet.evaluate(predictions=rows, columns=columns, slices="sex", **keys),
        marksheet.evaluate(rows.y, rows.y_hat, score=rows.p, id=rows.key, slices={"sex": rows.sex}, **keys),
        marksheet.evaluate("y", list(rows.y_hat), data=pl.from_pandas(rows), score="p", slices=rows[["sex"]], **keys),
        marksheet.evaluate("y", "y_hat", data=rows[::-1], truth=rows, score="p", id="key", slices="sex", **keys),
    ]
    assert [result.to_dict() == expected for result in results] == [True] * 5
    assert not any(result.passed for result in results)


@pytest.mark.parametrize("key", sorted({*Evaluation.keys(), *Columns.keys()} - {"actual", "predicted", "labels"}))
def test_every_key_of_the_schema_is_a_keyword(key):
    with pytest.raises(marksheet.MarksheetError) as error:
        marksheet.evaluate([0, 1], [0, 1], **{key: [[{"nonsense": None}]]})
    assert "unknown keyword" not in str(error.value)


def test_counts_as_a_sequence():
    assert cells(marksheet.evaluate(["a", "b"], ["a", "a"], count=[5, 2]).to_dict()) == {("a", "a"): 5, ("b", "a"): 2}


LABELS = np.array([30, 10, 20])
FORMS = {
    "array": lambda scores: {"class_scores": scores},
    "lists": lambda scores: {"class_scores": scores.tolist()},
    "numbered frame": lambda scores: {"class_scores": pd.DataFrame(scores)},
    "named frame": lambda scores: {"class_scores": pd.DataFrame(scores, columns=LABELS)[[10, 20, 30]]},
    "polars": lambda scores: {"class_scores": pl.DataFrame(scores, schema=list(LABELS.astype(str)))},
    "sequences": lambda scores: {"class_scores": dict(zip(LABELS[::-1], scores.T[::-1], strict=True))},
    "pattern": lambda scores: {
        "class_scores": "p_{label}",
        "data": pd.DataFrame(scores, columns=LABELS).add_prefix("p_"),
    },
    "map": lambda scores: {
        "class_scores": {10: "b", 20: "c", 30: "a"},
        "data": pd.DataFrame(scores, columns=list("abc")),
    },
}


@pytest.mark.parametrize("form", FORMS)
def test_class_scores_reach_their_own_classes(form):
    rng = np.random.default_rng(2)
    scores = rng.dirichlet([1, 2, 3], 90)
    y = np.array([rng.choice(LABELS, p=row) for row in scores])
    flat = marksheet.evaluate(y, labels=LABELS, **FORMS[form](scores)).flat()
    assert flat["accuracy"] == pytest.approx(sk.accuracy_score(y, LABELS[scores.argmax(axis=1)]))
    assert flat["log_loss"] == pytest.approx(sk.log_loss(y, scores[:, LABELS.argsort()]))


@pytest.mark.parametrize("kind", [np.float32, np.float64, float])
@pytest.mark.parametrize("value", [0.1, 0.7, 0.1 + 0.2, 1e-7])
def test_a_score_reaches_a_threshold_equal_to_it_and_the_next_below_does_not(kind, value):
    threshold = kind(value)
    below = kind(np.nextafter(threshold, kind(0)))
    for convert in (list, np.array):
        assert (
            marksheet.evaluate([1, 0], score=convert([threshold, below]), threshold=threshold).flat()["accuracy"] == 1
        )


def test_scores_given_as_a_sequence_do_not_take_another_models_predictions():
    frame = pd.DataFrame({"y": [0, 1, 1], "prediction": [0, 1, 0], "p": [0.1, 0.9, 0.6]})
    assert marksheet.evaluate("y", data=frame, score=frame.p).flat()["accuracy"] == 1
    assert marksheet.evaluate("y", data=frame, score="p").flat()["accuracy"] == 2 / 3


def test_a_sequence_never_hides_a_column_in_use():
    frame = pd.DataFrame({"predicted": ["a", "b"], "age": [30, 70]})
    found = marksheet.evaluate(
        "predicted", ["a", "a"], data=frame, slices={"age": frame.age > 50}, min_group=1
    ).to_dict()
    assert cells(found) == {("a", "a"): 1, ("b", "a"): 1}
    assert [each["value"] for each in found["slices"]] == ["False", "True"]


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"treshold": 0.5}, "unknown keyword 'treshold'. Did you mean 'threshold'"),
        ({"predicted": None}, "needs `predicted`, `score` or `class_scores`"),
        ({"class_scores": np.eye(2)}, "Give that many `labels`"),
        ({"class_scores": [0.1, 0.9]}, "alone as `score`"),
        ({"class_scores": [[1], [0, 1]]}, "differ in length"),
        ({"class_scores": pd.DataFrame(np.eye(2), columns=[0, 0])}, "two columns of one name"),
        ({"score": np.eye(2)}, "as class_scores"),
        ({"score": [0.1, None]}, "row 2: column 'score' is empty"),
        ({"slices": ["f", "m"]}, "sequences by name"),
        ({"slices": {"sex": ["f"]}}, "'sex' has 1"),
        ({"data": pl.DataFrame({"y": [0, 1, 1]}), "actual": "y"}, "'y' has 3 and 'predicted' has 2"),
        ({"data": {"y": [0, 1]}, "actual": "y", "slices": {"y": [1, 1]}}, "name of another column in use"),
        ({"data": np.eye(2)}, "Its type is ndarray"),
        ({"data": "p.csv"}, "is a file"),
        ({"id": [7, 7]}, "the id '7' occurs 2 times"),
        ({"gates": [{"metric": "accuracy", "min": 90}]}, r"evaluate\(\): gates: min is 90"),
    ],
)
def test_a_misused_keyword_is_named(keywords, message):
    with pytest.raises(marksheet.MarksheetError, match=message):
        marksheet.evaluate(**{"actual": [0, 1], "predicted": [0, 1]} | keywords)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([0, 1], [0]), "'predicted' has 1 and 'actual' has 2"),
        (([], []), "no rows"),
        (("y", "z"), "together with `data`"),
        (("y", "z", None, pd.DataFrame({"y": [1]})), "no column 'z'"),
        (([0, 1], np.eye(2)), "argmax"),
        (([0, 1], [[0], [1, 0]]), "one class for each"),
        (([0, 1], [0.2, 0.9]), "probability column"),
        (([0, 1], [1, 2]), "recode"),
        ((pd.Series([0, 1], index=[5, 6]), pd.Series([1, 0], index=[6, 5])), "different orders"),
    ],
)
def test_misuse_is_named(arguments, message):
    with pytest.raises(marksheet.MarksheetError, match=message):
        marksheet.evaluate(*arguments)


def test_slices_may_be_binned_or_crossed():
    data = {"y": [0, 1] * 10, "age": range(30, 50), "sex": ["F"] * 15 + ["M"] * 5}
    age = {"column": "age", "bins": np.array([40])}

    def groups(slices):
        return [
            each["value"] for each in marksheet.evaluate("y", data["y"], data=data, slices=slices).to_dict()["slices"]
        ]

    assert groups(age) == ["<40", "≥40"]
    assert groups([("sex", age)]) == ["F × <40", "F × ≥40", "M × ≥40"]


def test_two_frames_are_paired_by_undeclared_ids():
    old = pd.DataFrame({"id": list("pqrs"), "y_true": [0, 0, 1, 1], "y_pred": [0, 0, 1, 1]})
    new = pl.from_pandas(old.assign(y_pred=[1, 0, 1, 1])[::-1])
    evaluations = [{"name": "old", "predictions": old}, {"name": "new", "predictions": new, "baseline": "old"}]
    found = marksheet.build({"evaluations": evaluations}, formats=[]).to_dict()["evaluations"][1]["comparison"]
    assert (found["paired_by"], found["fixed"], found["broken"]) == ("id", 0, 1)
