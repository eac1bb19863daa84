"""A threshold that is chosen by a rule, on rows that do not test it."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from scipy.stats import binom, norm
from sklearn.metrics import f1_score, precision_score, recall_score

import marksheet
from marksheet.stats.threshold_rules import sure_target

VALIDATION = {"chosen_on": {"split": "validation"}}
COSTS = {"false_positive": 1, "false_negative": 7}


@pytest.fixture
def rows():
    rng = np.random.default_rng(8)
    actual = (rng.random(400) < 0.3).astype(int)
    score = expit(rng.normal(size=400) + 2 * actual - 1).round(2)
    split = rng.choice(["validation", "test"], 400)
    return pd.DataFrame({"y_true": actual, "p": score, "split": split, "w": rng.uniform(1, 4, 400), "id": range(400)})


def chosen(rows, rule, **keys):
    return marksheet.evaluate(data=rows, **{"score": "p", "threshold": rule} | keys).to_dict()


def by_brute_force(rows, rule, target, weights):
    def at(threshold):
        flags, actual = rows.p >= threshold, rows.y_true
        recall, specificity = (recall_score(actual, flags, pos_label=each, sample_weight=weights) for each in (1, 0))
        return {
            "recall": recall,
            "specificity": specificity,
            "precision": precision_score(actual, flags, sample_weight=weights),
            "flagged": -np.average(flags, weights=weights),
            "f1": f1_score(actual, flags, sample_weight=weights),
            "youden": recall + specificity,
            "cost": -np.average(np.where(actual, 7 * ~flags, flags), weights=weights),
        }

    table = pd.DataFrame({each: at(each) for each in sorted(set(rows.p), reverse=True)}).T
    if rule == "best":
        return table[target].round(12).idxmax()
    meeting = table.index[table[rule] >= (-target if rule == "flagged" else target)]
    return meeting.max() if rule == "recall" else meeting.min()


@pytest.mark.parametrize("design", [{}, {"weight": "w"}, {"prevalence": 0.1}], ids=str)
def test_each_rule_is_applied_to_the_choosing_rows_and_tested_on_the_rest(rows, design):
    choosing, test = rows[rows.split == "validation"], rows[rows.split == "test"]
    weights = choosing.w if "weight" in design else None
    if "prevalence" in design:
        weights = np.where(choosing.y_true, 0.1 / choosing.y_true.mean(), 0.9 / (1 - choosing.y_true.mean()))
    rules = {"recall": 0.9, "specificity": 0.8, "precision": 0.5, "flagged": 0.2}
    for rule, target in [*rules.items(), *(("best", each) for each in ("cost", "f1", "youden"))]:
        found = chosen(rows, {rule: target} | VALIDATION, costs=COSTS, **design)
        expected, threshold = by_brute_force(choosing, rule, target, weights), found["scores"]["chosen"]["threshold"]
        assert choosing.p[choosing.p >= threshold].min() == expected, (rule, target)
        assert (found["scores"]["chosen"]["rows"], found["rows"]["scored"]) == (len(choosing), len(test))
        assert found["classes"] == chosen(test, threshold, **design)["classes"]


def test_every_way_of_naming_the_choosing_rows_gives_one_result(rows, project):
    choosing, test, rule = rows[rows.split == "validation"], rows[rows.split == "test"], {"recall": 0.9}
    for name, table in {"all": rows, "v": choosing, "t": test, "truth": rows[["id", "y_true", "split"]][::-1]}.items():
        project.write(f"{name}.csv", table.to_csv(index=False))
    project.write("scores.csv", rows[["id", "p"]].to_csv(index=False))
    score = {"columns": {"score": "p"}}
    found = [
        chosen(rows, rule | VALIDATION),
        chosen(rows, rule | VALIDATION, only={"split": "test"}),
        chosen(rows, rule | VALIDATION, only={"split": ["test", "validation"]}),
        chosen(rows.assign(y_pred=0, year=1), rule | {"chosen_on": {"split": "validation", "year": 1}}),
        chosen(test, rule | {"chosen_on": choosing}),
        chosen(rows.assign(p=-rows.p), rule | VALIDATION, low_score_is_positive=True),
        chosen(rows.assign(p=np.log(rows.p / (1 - rows.p))), rule | VALIDATION, logits=True),
        project.evaluate(predictions="t.csv", threshold=rule | {"chosen_on": {"path": "v.csv"}}, **score),
        project.evaluate(
            predictions="t.csv", threshold=rule | {"chosen_on": {"path": "all.csv", "split": "validation"}}, **score
        ),
        project.evaluate(
            predictions="scores.csv", truth="truth.csv", columns={"score": "p", "id": "id"}, threshold=rule | VALIDATION
        ),
    ]
    assert [each["classes"] for each in found] == [found[0]["classes"]] * len(found)


def test_each_model_of_a_comparison_gets_its_own_threshold_and_they_are_paired(rows):
    models = {"old": {"score": "p"}, "new": {"score": 100 * rows.p}}
    found = marksheet.compare("y_true", models, data=rows, threshold={"flagged": 30} | VALIDATION).to_dict()
    old, new = found["evaluations"]
    assert new["scores"]["chosen"]["threshold"] == pytest.approx(100 * old["scores"]["chosen"]["threshold"])
    assert (new["comparison"]["paired"], new["comparison"]["fixed"], new["comparison"]["broken"]) == (True, 0, 0)


def test_training_rows_are_still_asked_about(rows):
    rows.loc[:50, "split"] = "train"
    with pytest.raises(marksheet.MarksheetError, match="marks 51 training rows"):
        chosen(rows, {"recall": 0.9} | VALIDATION)


@pytest.mark.parametrize(("size", "target"), [(29, 0.9), (200, 0.9), (59, 0.95), (5000, 0.99)])
def test_a_sure_target_allows_as_many_errors_as_the_binomial_does(size, target):
    errors = round((1 - sure_target(target, size)) * size)
    assert binom.cdf(errors, size, 1 - target) <= 0.05 < binom.cdf(errors + 1, size, 1 - target)


@pytest.mark.slow
@pytest.mark.parametrize("copies", [1, 4])
def test_a_sure_recall_holds_in_95_of_100_samples_even_in_clusters(copies):
    rng, held = np.random.default_rng(0), []
    actual, patient = np.repeat([1, 0], 100 * copies), np.arange(200 * copies) // copies
    for _ in range(150):
        score = (0.8 * rng.normal(size=200)[patient] + 0.6 * rng.normal(size=len(actual))) + 2 * actual
        rule = {"recall": 0.85, "sure": True}
        found = marksheet.evaluate(actual, score=score, cluster=patient if copies > 1 else None, threshold=rule)
        held.append(norm.sf(found.report.evaluations[0].chosen.threshold - 2))
    assert np.mean(np.array(held) >= 0.85) >= 0.92
    assert np.mean(held) < 0.93


TINY = {"y_true": [0, 1, 0, 1, 0] * 2, "p": [5, 4, 3, 2, 1] * 2, "split": ["validation"] * 5 + ["test"] * 5}


@pytest.mark.parametrize(
    ("rule", "keys", "message"),
    [
        ({"precision": 0.8}, {}, "No threshold reaches a precision of 80%. The highest is 50.0%"),
        ({"specificity": 0.9}, {}, "No threshold reaches a specificity of 90%. The highest is 66.6%"),
        ({"flagged": 0.1}, {}, r"`flagged` is 0.1, but the first score alone flags 1 of them \(20.0%\)"),
        (
            {"recall": 0.9, "sure": True},
            {},
            "needs 29 independent positive examples, and the rows that choose it are worth 2",
        ),
        (
            {"best": "cost"},
            {"costs": {"false_positive": 9, "false_negative": 1}},
            "no threshold does better than flagging nothing",
        ),
        ({"best": "cost"}, {}, "`best: cost` needs `costs`"),
        ({"best": "f1", "sure": True}, {}, "`sure` goes with recall or specificity"),
        ({"recall": 0.9, "precision": 0.5}, {}, "exactly one of recall, specificity, flagged, precision, best"),
        ({"recal": 0.9}, {}, "unknown key 'recal'. Did you mean 'recall'?"),
        ({"recall": 0.9, "chosen_on": "validation"}, {}, "must be a column and its value"),
        ({"recall": 0.9, "chosen_on": {"split": "valid"}}, {}, "never holds 'valid', which `chosen_on` asks for"),
        ({"recall": 0.9, "chosen_on": {"fold": 1}}, {}, "has no column 'fold'"),
        ({"recall": 0.9}, {"only": {"split": "validation"}}, "no row is left once `chosen_on` has taken its own"),
        ({"recall": 0.9}, {"predicted": [0, 1] * 5}, "needs columns.score and no columns.predicted"),
    ],
)
def test_refusals(rule, keys, message):
    with pytest.raises(marksheet.MarksheetError, match=message):
        chosen(TINY, VALIDATION | rule, **keys)


def test_the_tested_file_cannot_choose_nor_one_models_rows_for_another(project):
    project.table(**TINY, model="ababababab")
    score = {"columns": {"score": "p"}, "predictions": "p.csv"}
    same = project.refusal(**score, threshold={"recall": 0.9, "chosen_on": {"path": "p.csv"}})
    assert "`chosen_on` names the file that is tested" in same
    models = [{"name": each, "only": {"model": each}} for each in "ab"]
    assert "Add that column to `chosen_on`" in project.refusal(
        **score, threshold={"recall": 0.9} | VALIDATION, evaluations=models
    )


def test_a_label_may_have_the_name_of_a_rule():
    thresholds = {"recall": 0.2, "best": 0.5}
    rows = {"y_true": ["recall", "best"], "p_recall": [0.3, 0.1], "p_best": [0.3, 0.9]}
    found = marksheet.evaluate(data=rows, task="multilabel", class_scores="p_{label}", threshold=thresholds)
    assert found.flat()["accuracy"] == 1


@pytest.mark.parametrize("role", ["id", "cluster"])
@pytest.mark.parametrize("first", [390, 400])
def test_choosing_rows_that_are_also_in_the_test_are_a_warning(rows, role, first):
    rule = {"recall": 0.9, "chosen_on": rows.assign(id=rows.id + first)}
    found = marksheet.evaluate(data=rows, score="p", threshold=rule, **{role: "id"}).findings
    told = [each["text"] for each in found if each["kind"] == "threshold_chosen_on_test"]
    assert [each[:29] for each in told] == ["10 of the test’s rows share a"] * (first < 400)
