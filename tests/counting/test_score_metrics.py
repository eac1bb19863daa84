import numpy as np
import pytest
from scipy.optimize import brentq
from scipy.special import expit, logit, softmax
from scipy.stats import t
from sklearn import metrics as sk

from marksheet.stats.estimates import Z

from helpers import cells, words

SCORE = {"columns": {"score": "p"}}


def values(evaluation):
    return [evaluation["metrics"][name]["value"] for name in ("roc_auc", "average_precision", "log_loss", "brier")]


def two_class(seed, size=200):
    rng = np.random.default_rng(seed)
    actual = (rng.random(size) < 0.3).astype(int)
    return actual, expit(2 * actual - 1 + 2 * rng.normal(size=size)).round(1 + seed % 4)


def expected_for(actual, score):
    functions = sk.roc_auc_score, sk.average_precision_score, sk.log_loss, sk.brier_score_loss
    return pytest.approx([function(actual, score) for function in functions], abs=1e-12)


@pytest.mark.parametrize("seed", range(8))
def test_two_classes_agree_with_scikit_learn_overall_and_by_group(project, seed):
    actual, score = two_class(seed)
    group = np.arange(200) % 2
    project.table(y_true=actual, p=score, g=group)
    evaluation = project.evaluate(**SCORE, slices=["g"])
    assert values(evaluation) == expected_for(actual, score)
    assert evaluation["metrics"]["accuracy"]["value"] == sk.accuracy_score(actual, score >= 0.5)
    for each in evaluation["slices"]:
        rows = group == int(each["value"])
        assert values(each) == expected_for(actual[rows], score[rows])


@pytest.mark.filterwarnings("ignore:::sklearn")
@pytest.mark.parametrize("form", ["pattern", "pattern without labels", "map", "array"])
@pytest.mark.parametrize("seed", range(2))
def test_more_classes_agree_with_scikit_learn(project, form, seed):
    rng = np.random.default_rng(seed)
    actual, labels = rng.integers(0, 3, 150), ["z", "y", "x"]
    scores = softmax(np.eye(3)[actual] + rng.integers(0, 3, (150, 3)), axis=1)
    project.table(
        y_true=[labels[each] for each in actual], **{f"p_{each}": scores[:, at] for at, each in enumerate(labels)}
    )
    np.save(project.folder / "p.npy", scores)
    keys = {
        "pattern": {"labels": labels, "columns": {"class_scores": "p_{label}"}},
        "pattern without labels": {"columns": {"class_scores": "p_{label}"}},
        "map": {"labels": labels, "columns": {"class_scores": {"x": "p_x", "y": "p_y", "z": 2}}},
        "array": {"labels": labels, "predictions": "p.npy", "truth": "p.csv"},
    }[form]
    evaluation = project.evaluate(**keys)
    expected = [
        sk.roc_auc_score(actual, scores, multi_class="ovr"),
        sk.average_precision_score(actual, scores),
        sk.log_loss(actual, scores),
        sk.brier_score_loss(actual, scores),
    ]
    assert values(evaluation) == pytest.approx(expected, abs=1e-12)
    assert evaluation["metrics"]["accuracy"]["value"] == sk.accuracy_score(actual, scores.argmax(axis=1))


@pytest.mark.parametrize("is_nearly_perfect", [False, True])
def test_the_auc_interval_is_delongs_on_the_logit_scale_and_newcombes_near_the_end(project, is_nearly_perfect):
    actual, score = two_class(0)
    score = score + 0.4 * actual * is_nearly_perfect
    project.table(y_true=actual, p=score)
    wins = (np.sign(score[actual == 1][:, None] - score[actual == 0]) + 1) / 2
    auc, error = wins.mean(), sum(wins.mean(axis).var(ddof=1) / wins.shape[1 - axis] for axis in (0, 1)) ** 0.5

    def beyond_reach(true):
        variance = true * (1 - true) * (1 + 99 * ((1 - true) / (2 - true) + true / (1 + true))) / wins.size
        return abs(auc - true) - Z * variance**0.5

    reach = t.ppf(0.975, min(wins.shape) - 1) * error
    expected = tuple(expit(logit(auc) + np.array([-1, 1]) * reach / (auc * (1 - auc))))
    assert (min(wins.shape) * (1 - auc) < 3) == is_nearly_perfect
    if is_nearly_perfect:
        expected = min(expected[0], brentq(beyond_reach, 0, auc)), max(expected[1], brentq(beyond_reach, auc, 1))
    figure = project.evaluate(**SCORE, threshold=0.5)["metrics"]["roc_auc"]
    assert (figure["low"], figure["high"]) == pytest.approx(expected)


def test_counts_weigh_scores(project):
    project.table(y_true=[0, 1, 0, 1], p=[0.2, 0.2, 0.7, 0.9], n=[5, 2, 1, 4])
    evaluation = project.evaluate(columns={"score": "p", "count": "n"})
    assert values(evaluation) == expected_for(
        *(np.repeat(x, [5, 2, 1, 4]) for x in ([0, 1, 0, 1], [0.2, 0.2, 0.7, 0.9]))
    )


@pytest.mark.parametrize("seed", range(4))
def test_thresholds_and_the_cheapest_match_a_plain_search(project, seed):
    actual, score = two_class(seed)
    project.table(y_true=actual, p=score)
    evaluation = project.evaluate(**SCORE, threshold=0.3, costs={"false_positive": 1, "false_negative": 4})

    def errors(threshold):
        return [((score >= threshold) & (actual == 0)).sum(), ((score < threshold) & (actual == 1)).sum()]

    table, costs = evaluation["scores"]["thresholds"], evaluation["costs"]
    assert all([cut["fp"], cut["fn"]] == errors(cut["threshold"]) for cut in table)
    assert [cut["threshold"] for cut in table if cut["current"]] == [0.3]
    assert costs["now"] == np.dot(errors(0.3), [1, 4])
    assert costs["cheapest"]["cost"] == min(np.dot(errors(each), [1, 4]) for each in [*score, 2])


def test_logits_need_a_threshold_and_get_ranking_metrics_only(project):
    project.table(y_true=[0, 0, 1, 1], p=[-2, 0.5, 0, 3])
    assert "`threshold`" in project.refusal(**SCORE)
    assert values(project.evaluate(**SCORE, threshold=0)) == [0.75, pytest.approx(5 / 6), None, None]
    assert "not probabilities" in words(project.document("html"))


def test_a_decimal_comma_is_read(project):
    project.write("p.csv", "y_true;p\n0;0,25\n1;0,5\n")
    assert cells(project.evaluate(**SCORE)) == {("0", "0"): 1, ("1", "1"): 1}


@pytest.mark.parametrize("bad", ["", "NaN", "inf", "high"])
def test_a_bad_score_names_its_row(project, bad):
    project.table(y_true=[0, 1, 1], p=[0.1, bad, 0.9])
    assert "p.csv, line 3: column 'p'" in project.refusal(**SCORE)


def test_an_id_without_a_score_is_unanswered(project):
    project.table("t.csv", id=[1, 2, 3], label=[0, 1, 1])
    project.table(id=[1, 2], p=[0.1, 0.9])
    evaluation = project.evaluate(truth="t.csv", columns={"id": "id", "score": "p"})
    assert (evaluation["rows"]["unanswered"], evaluation["scores"]["examples"]) == (1, 2)


def test_a_score_that_is_not_the_positive_classes_is_refused(project):
    actual, score = two_class(3)
    project.table(y_true=actual, y_pred=(score >= 0.5).astype(int), p=1 - score, sure=np.maximum(score, 1 - score))
    assert "set `positive`" in project.refusal(**SCORE)
    assert "confidence" in project.refusal(columns={"score": "sure"})
    assert project.evaluate(**SCORE, positive=0)["metrics"]["roc_auc"]["value"] > 0.7
    project.table(y_true=["cat", "dog"], p=[0.2, 0.9])
    assert "whose score is it" in project.refusal(**SCORE)


def test_two_logits_are_ranked_by_their_difference(project):
    actual, score = two_class(3)
    offset = np.random.default_rng(0).normal(0, 9, 200).round()
    project.table(y_true=actual, z0=offset, z1=offset + 8 * score - 4)
    evaluation = project.evaluate(columns={"class_scores": "z{label}"})
    assert values(evaluation)[0] == pytest.approx(sk.roc_auc_score(actual, score), abs=1e-3)


def test_without_predictions_a_score_must_still_be_the_positive_classes(project):
    actual, score = two_class(3)
    project.table(y_true=actual + 1, p=score, sure=np.maximum(score, 1 - score))
    assert "set `positive`" in project.refusal(**SCORE)
    assert "confidence" in project.refusal(columns={"score": "sure"})


def test_class_scores_claim_only_their_own_columns(project):
    actual = np.arange(30) % 3
    project.table(label=actual, pred=actual, **{f"p{each}": (actual == each) * 1.0 for each in range(3)})
    assert values(project.evaluate(columns={"class_scores": "p{label}"}))[0] == 1
    assert "to 2 classes" in project.refusal(columns={"class_scores": {0: "p0", 1: "p0", 2: "p2"}})
    assert "other classes" in project.refusal(columns={"class_scores": {0: "p1", 1: "p2", 2: "p0"}})
    project.table(label=[0, 1], p_0=[0.9, 0.2], p_1=[0.1, 0.8], p_max=[0.9, 0.8])
    assert "'max'" in project.refusal(columns={"class_scores": "p_{label}"})


def test_a_threshold_that_is_not_used_is_never_silent(project):
    project.table(y_true=[0, 1, 1], y_pred=[0, 1, 1], p=[0.1, 0.6, 0.95])
    assert "needs a score" in project.refusal(threshold=0.9)
    assert "threshold of 0.9 was not used" in words(project.configure(**SCORE, threshold=0.9).document("html"))


@pytest.mark.filterwarnings("ignore:::sklearn")
@pytest.mark.parametrize("stated", [False, True])
def test_logits_of_more_classes_go_through_softmax(project, stated):
    rng = np.random.default_rng(0)
    actual = rng.integers(0, 3, 150)
    logits = 2 * np.eye(3)[actual] + rng.normal(size=(150, 3)) + rng.normal(0, 900, (150, 1))
    project.table(y_true=actual, **{f"z{each}": logits[:, each] for each in range(3)})
    scores = softmax(logits, axis=1)
    ranking = [sk.roc_auc_score(actual, scores, multi_class="ovr"), sk.average_precision_score(actual, scores)]
    losses = [sk.log_loss(actual, scores), sk.brier_score_loss(actual, scores)] if stated else [None, None]
    evaluation = project.evaluate(columns={"class_scores": "z{label}"}, logits=stated)
    assert values(evaluation) == pytest.approx([*ranking, *losses])
    hits = sum(band["hits"] for band in evaluation["scores"]["calibration"] or [])
    assert hits == stated * (scores.argmax(axis=1) == actual).sum()


def test_fractions_that_do_not_add_up_stand_as_they_are(project):
    rng = np.random.default_rng(0)
    actual = rng.integers(0, 3, 90)
    scores = 0.3 * np.eye(3)[actual] + 0.7 * rng.random((90, 3))
    project.table(y_true=actual, **{f"z{each}": scores[:, each] for each in range(3)})
    expected = sk.roc_auc_score(np.eye(3)[actual], scores)
    assert values(project.evaluate(columns={"class_scores": "z{label}"}))[::2] == [pytest.approx(expected), None]


@pytest.mark.parametrize("columns", [{"score": "z"}, {"class_scores": "z{label}"}])
@pytest.mark.parametrize("threshold", [None, 0.3])
def test_stated_logits_of_two_classes_are_probabilities(project, columns, threshold):
    rng = np.random.default_rng(0)
    actual = np.r_[0, 1, rng.integers(0, 2, 98)]
    z = np.r_[-900, 900, 2 * actual[2:] - 1 + rng.normal(size=98)]
    project.table(y_true=actual, z=z, z0=5 - z / 2, z1=5 + z / 2)
    evaluation = project.evaluate(columns=columns, logits=True, threshold=threshold)
    assert values(evaluation) == expected_for(actual, expit(z))
    assert evaluation["metrics"]["accuracy"]["value"] == sk.accuracy_score(actual, expit(z) >= (threshold or 0.5))


def test_logits_are_not_mixed_up_with_probabilities(project):
    project.table(y_true=[0, 1], p=[0.2, 0.9])
    assert "probabilities already" in project.refusal(**SCORE, logits=True)
    assert "threshold is a probability" in project.refusal(**SCORE, logits=True, threshold=0)


@pytest.mark.parametrize(
    ("scores", "sizes"),
    [
        (np.linspace(0, 0.05, 1000), [100] * 10),
        (np.linspace(0, 0.9, 25), [13, 12]),
        (np.linspace(0, 0.9, 7), [7]),
        (np.r_[np.zeros(5000), np.linspace(0.1, 0.9, 45)], [5000, 11, 12, 11, 11]),
        (
            np.r_[np.linspace(0, 0.1, 90), np.full(5000, 0.2), np.linspace(0.3, 0.9, 90)],
            [20, 20, 20, 30, 5000, 10, 20, 20, 20, 20],
        ),
        (np.r_[np.zeros(500), 0.3, 0.4, np.ones(300)], [500, 302]),
        (np.repeat(np.arange(10) / 10, 30), [30] * 10),
    ],
)
def test_calibration_bands_follow_the_quantiles(project, scores, sizes):
    actual = np.arange(len(scores)) % 2
    project.table(y_true=actual[::-1], p=scores[::-1])
    bands = project.evaluate(**SCORE, positive=1)["scores"]["calibration"]
    assert [band["examples"] for band in bands] == sizes
    rows = np.split(np.arange(len(scores)), np.cumsum(sizes)[:-1])
    assert [band["hits"] for band in bands] == [actual[each].sum() for each in rows]
    assert [band["stated"] for band in bands] == pytest.approx([scores[each].mean() for each in rows])


def test_an_assumed_threshold_comes_with_the_balanced_one_and_steps_that_the_scores_reach(project):
    rng = np.random.default_rng(0)
    score = expit(rng.normal(-4, 1.2, 3000))
    actual = (rng.random(3000) < score).astype(int)
    project.table(y_true=actual, p=score)
    thresholds = project.configure(**SCORE).build().report.evaluations[0].thresholds
    alarms, found, _ = sk.roc_curve(actual, score)
    best = thresholds.balanced
    assert best.recall - best.false_alarm_rate == pytest.approx(max(found - alarms))
    assert (best.tp + best.fp, best in thresholds.table) == ((score >= best.threshold).sum(), True)
    flagged = [(cut.tp + cut.fp) / 3000 for cut in thresholds.steps[:9]]
    assert flagged == pytest.approx(np.arange(9, 0, -1) / 10, abs=0.02)
    assert project.configure(**SCORE, threshold=0.5).build().report.evaluations[0].thresholds.balanced is None
    project.table(y_true=[0, 0, 1, 1], p=[0.011, 0.0172, 0.0234, 0.04])
    assert project.configure(**SCORE).build().report.evaluations[0].thresholds.balanced.threshold == 0.02


def test_percentages_are_not_taken_for_logits(project):
    rng = np.random.default_rng(0)
    actual = rng.integers(0, 3, 150)
    scores = softmax(np.eye(3)[actual] + rng.normal(size=(150, 3)), axis=1)
    project.table(y_true=actual, **{f"p{each}": 100 * scores[:, each] for each in range(3)})
    auc = values(project.evaluate(columns={"class_scores": "p{label}"}))[0]
    assert auc == pytest.approx(sk.roc_auc_score(actual, scores, multi_class="ovr"))


def test_the_brier_score_of_two_columns_is_that_of_one(project):
    project.table(y_true="aabb", p_a=[0.9, 0.4, 0.3, 0.2], p_b=[0.1, 0.6, 0.7, 0.8])
    found = project.evaluate(columns={"class_scores": "p_{label}"})["metrics"]["brier"]["value"]
    assert found == pytest.approx((0.1**2 + 0.6**2 + 0.3**2 + 0.2**2) / 4)


def test_the_other_bins_share_the_examples_beside_a_large_tie(project):
    scores = [1.0] * 110 + [(row + 1) / 200 for row in range(180)]
    project.table(y_true=[int(each > 0.5) for each in scores], p=scores)
    bins = project.evaluate(columns={"score": "p"})["scores"]["calibration"]
    assert [each["examples"] for each in bins] == [20] * 9 + [110]
