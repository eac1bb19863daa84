import math

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from scipy.stats import chi2
from sklearn import metrics as sk
from statsmodels.stats.proportion import proportion_confint

from helpers import result_of

pytestmark = pytest.mark.filterwarnings("ignore:::sklearn")
rows = st.lists(st.tuples(st.sampled_from("abcd"), st.sampled_from([*"abce", None])), min_size=1, max_size=40)


def same(ours, theirs):
    return ours is None if math.isnan(theirs) else ours == pytest.approx(theirs, abs=1e-12)


@given(rows)
@example([("a", "a")])
@example([("a", None)])
@example([("a", "b"), ("b", "a")])
def test_every_metric_agrees(pairs):
    actual, answered = zip(*pairs, strict=True)
    result = result_of(actual, answered, labels=list("abcdef"))
    value = {name: figure.value for name, figure in result.metrics.items()}
    predicted = [answer or "none" for answer in answered]
    occurring = sorted({*actual, *answered} - {None})

    per_class = sk.precision_recall_fscore_support(actual, predicted, labels=list("abcdef"), zero_division=np.nan)
    matrices = sk.multilabel_confusion_matrix(actual, predicted, labels=list("abcdef"))
    for ours, *theirs, support, matrix in zip(result.classes, *per_class, matrices, strict=True):
        assert [ours.tn, ours.fp, ours.fn, ours.tp, ours.support] == [*matrix.ravel(), support]
        for name, expected in zip(("precision", "recall", "f1"), theirs, strict=True):
            assert same(ours.metrics[name].value, expected)
        is_rest, said_rest = np.array(actual) != ours.label, np.array(predicted) != ours.label
        assert same(ours.metrics["specificity"].value, sk.recall_score(is_rest, said_rest, zero_division=np.nan))
        assert same(ours.metrics["npv"].value, sk.precision_score(is_rest, said_rest, zero_division=np.nan))

    for average in ("micro", "macro", "weighted"):
        undefined = np.nan if average == "micro" else 0
        expected = sk.precision_recall_fscore_support(
            actual, predicted, labels=occurring, average=average, zero_division=undefined
        )
        for name, theirs in zip(("precision", "recall", "f1"), expected, strict=False):
            assert same(value[f"{average}_{name}"], theirs)
    assert same(value["accuracy"], sk.accuracy_score(actual, predicted))
    assert same(value["balanced_accuracy"], sk.balanced_accuracy_score(actual, predicted))
    assert same(value["majority_accuracy"], max(map(actual.count, actual)) / len(actual))
    assert same(value["kappa"], sk.cohen_kappa_score(actual, predicted) if len({*actual, *predicted}) > 1 else np.nan)
    one_sided = min(len(set(actual)), len(set(predicted))) == 1
    assert same(value["mcc"], np.nan if one_sided else sk.matthews_corrcoef(actual, predicted))


@given(rows, st.integers(1, 30))
def test_ranges_hold_their_value_keep_in_bounds_and_have_width(pairs, times):
    result = result_of(*zip(*pairs * times, strict=True))
    figures = [*result.metrics.items(), *(item for each in result.classes for item in each.metrics.items())]
    for name, (value, low, high) in figures:
        if low is not None:
            assert (-1 if name in ("kappa", "mcc") else 0) <= low <= value <= high <= 1
            assert low < high


def wilson_with_poisson_ends(successes, trials):
    low, high = proportion_confint(successes, trials, method="wilson")
    if 1 <= successes <= 3:
        low = min(low, chi2.ppf(0.05, 2 * successes) / 2 / trials)
    if 1 <= trials - successes <= 3:
        high = max(high, 1 - chi2.ppf(0.05, 2 * (trials - successes)) / 2 / trials)
    return np.array([low, high])


@given(rows)
def test_proportions_have_wilson_ranges_with_poissons_bound_near_the_ends(pairs):
    result = result_of(*zip(*pairs, strict=True))
    assert result.metrics["accuracy"][1:] == pytest.approx(
        wilson_with_poisson_ends(result.correct, len(pairs)), abs=1e-12
    )
    for each in result.classes:
        jaccard = wilson_with_poisson_ends(each.tp, each.tp + each.fp + each.fn)
        assert each.metrics["f1"][1:] == pytest.approx(2 * jaccard / (1 + jaccard), abs=1e-12)


@given(rows, st.permutations("abcde"))
def test_the_order_of_labels_changes_no_figure(pairs, order):
    columns = list(zip(*pairs * 10, strict=True))
    ours, theirs = result_of(*columns, labels=list("abcde")), result_of(*columns, labels=order)
    for name, figure in ours.metrics.items():
        assert figure == pytest.approx(theirs.metrics[name], abs=1e-9)
