"""Test sets with the verdict that each must lead with: its tone, title, reason and next step."""

from scenarios import (
    BOTH,
    COSTS,
    GOOD,
    GROUPED,
    MIXED_UP,
    NO_DROP,
    PLAIN,
    SCORE,
    SCORED,
    TWO,
    Scenario,
    apart,
    each_class,
    gated,
)

FAILS, MEETS = "Fails its one requirement", "Meets its one requirement"
INCONCLUSIVE = "Inconclusive on its one requirement"
PLENTY = "a a 950; a b 50; b b 900; b a 100"
SLIP = "a a a 990; a a b 10; a b a 8; b b b 1000"
FALL = "a a a 900; a a b 100; b b b 1000"
ALARMING = "0 0.1 800; 0 0.7 150; 1 0.7 50"
WEAK_SOUTH = "a a n 500; b b n 500; a a s 350; a b s 150; b b s 500"


def one(rows, header=PLAIN, slices=(), **gate):
    return Scenario(header, rows, {"gates": [gate], "slices": list(slices)})


def against(rows, **gate):
    return Scenario(BOTH, rows, gated(gate))


def priced(rows, **costs):
    return Scenario(SCORED, rows, SCORE | {"costs": costs, "headline": "cost"})


VERDICTS = {
    "too few right": (
        one(PLENTY, metric="accuracy", min=0.95),
        (
            "bad",
            FAILS,
            "The model gets 92.5% of the examples right (accuracy). The required minimum is 95%.",
            "Review the 100 cases of b that the model missed.",
        ),
    ),
    "too few found": (
        one(PLENTY, metric="recall", min=0.93),
        (
            "bad",
            FAILS,
            "The model finds 90.0% of the b examples (recall). The required minimum is 93% for every class.",
            "Review the 100 cases of b that the model missed.",
        ),
    ),
    "too often wrong when it says so": (
        one(PLENTY, metric="precision", min=0.95, **{"class": "a"}),
        (
            "bad",
            FAILS,
            "When the model predicts a, it is right 90.5% of the time (precision). The required minimum is 95%.",
            "Review the 100 cases that the model wrongly predicted as a.",
        ),
    ),
    "too few right in a group": (
        one(WEAK_SOUTH, GROUPED, ["g"], metric="accuracy", min=0.9, slice="g"),
        (
            "bad",
            FAILS,
            "Where the g is s, the model gets 85.0% of the examples right (accuracy). The required minimum is 90% "
            "for every g.",
            "Review the model’s errors where the g is s.",
        ),
    ),
    "a metric with no plain words": (
        one(PLENTY, metric="f1", min=0.99),
        (
            "bad",
            FAILS,
            "F1 for b (a score where 100% means no misses and no false alarms) is 92.3%. The required minimum is "
            "99% for every class.",
            "Review the 100 cases of b that the model missed.",
        ),
    ),
    "over a maximum": (
        one(PLENTY + "; a - 3", metric="unanswered", max=0),
        ("bad", FAILS, "The number of rows with no prediction is 3. The allowed maximum is 0.", ""),
    ),
    "no value": (
        one("a a 95; b a 5", metric="mcc", min=0),
        ("bad", FAILS, "Matthews correlation (MCC) cannot be measured on this test. Its formula comes to 0 ÷ 0.", ""),
    ),
    "a clear fall, told by its finding": (
        against(FALL, **NO_DROP),
        (
            "bad",
            FAILS,
            "The model gets 95.0% of the examples right (accuracy), down from 100% for the baseline. The change is "
            "statistically significant: unlikely to be chance.",
            "Review the 100 cases that old got right and this model gets wrong.",
        ),
    ),
    "a clear fall with no finding of its own": (
        against(FALL, metric="macro_recall", no_clear_drop=True),
        (
            "bad",
            FAILS,
            "Macro recall (the share found, averaged over the classes) is 95.0%, down from 100% for the baseline. "
            "The change is statistically significant: unlikely to be chance.",
            "Review the 100 cases that old got right and this model gets wrong.",
        ),
    ),
    "a fall past the limit": (
        against(FALL, metric="accuracy", max_drop=0.01),
        (
            "bad",
            FAILS,
            "The model gets 95.0% of the examples right (accuracy), down from 100% for the baseline. The change is "
            "statistically significant: unlikely to be chance. That is 5.0 points worse, and the allowed maximum is"
            " 1 point.",
            "Review the 100 cases that old got right and this model gets wrong.",
        ),
    ),
    "five right, and then none": (
        against("a a b 3; b b a 2", **NO_DROP),
        (
            "bad",
            FAILS,
            "The model gets 0% of the examples right (accuracy), down from 100% for the baseline. Five or more were"
            " right before, and now none is.",
            "Review the 5 cases that old got right and this model gets wrong.",
        ),
    ),
    "identical answers": (
        against("a a a 30; a b b 2; b b b 30", metric="accuracy", max_drop=0.01, sure=True),
        (
            "good",
            MEETS,
            "The model gets 96.8% of the examples right (accuracy), the same as the baseline. The predictions are "
            "identical to the baseline’s.",
            "",
        ),
    ),
    "too few right in use": (
        Scenario(PLAIN, PLENTY, {"positive": "b", "prevalence": 0.01, "gates": [{"metric": "ppv", "min": 0.8}]}),
        (
            "bad",
            FAILS,
            "At a prevalence of 1%, when the model predicts b, it is right 15.4% of the time (precision). The "
            "required minimum is 80%.",
            "Review the 50 cases that the model wrongly predicted as b.",
        ),
    ),
    "not beyond doubt": (
        one(GOOD, metric="accuracy", min=0.9, sure=True),
        (
            "bad",
            FAILS,
            "The model gets 92.5% of the examples right (accuracy). The minimum of 90% must hold with 95% "
            "confidence, but the true value could be as low as 88.0%.",
            "Test on about 870 more examples. If the results stay as they are, that will probably settle it.",
        ),
    ),
    "close to the limit": (
        one(GOOD, metric="accuracy", min=0.9),
        (
            "doubt",
            INCONCLUSIVE,
            "The model gets 92.5% of the examples right (accuracy). This reaches the required minimum of 90%, but "
            "the test is too small to be sure: the true value could be as low as 88.0%.",
            "Test on about 870 more examples. If the results stay as they are, that will probably settle it.",
        ),
    ),
    "a fall that may be past the limit": (
        against(SLIP, metric="accuracy", max_drop=0.003),
        (
            "doubt",
            INCONCLUSIVE,
            "The model gets 99.5% of the examples right (accuracy), down from 99.6% for the baseline. With a test "
            "set of this size it could really be up to 0.5 points worse, and the allowed maximum is 0.3 points.",
            "Test on about 17,000 more examples. If the results stay as they are, that will probably settle it.",
        ),
    ),
    "a large fall is not ruled out": (
        against("a a a 500; b b b 46; b b a 4", metric="recall", no_clear_drop=True, **{"class": "b"}),
        (
            "doubt",
            INCONCLUSIVE,
            "The model finds 92.0% of the b examples (recall), down from 100% for the baseline. No significant "
            "worsening was found, but with a test set of this size it could really be up to 16.7 points worse.",
            "Test on more b examples to get a more certain result.",
        ),
    ),
    "no range": (
        Scenario(
            "y_true p", "0 0.1 50; 1 0.9 1", {"columns": {"score": "p"}, "gates": [{"metric": "roc_auc", "min": 0.5}]}
        ),
        (
            "doubt",
            INCONCLUSIVE,
            "ROC AUC (how well the scores separate the classes, where 0.5 is chance and 1 is perfect) is 1.000. "
            "This test gives no confidence interval for it.",
            "Test on more examples to get a more certain result.",
        ),
    ),
    "a pass beside a bad finding": (
        one("a a 950; b a 50", metric="accuracy", min=0.9),
        (
            "doubt",
            "Meets its requirement, but has a serious problem",
            "The model is no better than guessing. It got 950 of 1,000 examples right. Simply guessing a (the most "
            "common) every time would get 950 right.",
            "",
        ),
    ),
    "room to spare": (
        one(PLENTY, metric="accuracy", min=0.9),
        (
            "good",
            MEETS,
            "The model gets 92.5% of the examples right (accuracy). The required minimum is 90%.",
            "",
        ),
    ),
    "room to spare, and a caution": (
        one(WEAK_SOUTH, GROUPED, ["g"], metric="recall", min=0.5, **{"class": "b"}),
        ("good", MEETS, "The model finds 100% of the b examples (recall). The required minimum is 50%.", ""),
    ),
    "two with room to spare": (
        Scenario(PLAIN, PLENTY, {"gates": [{"metric": "accuracy", "min": 0.9, "max": 0.99}]}),
        (
            "good",
            "Meets both requirements",
            "The model gets 92.5% of the examples right (accuracy). The required minimum is 90%.",
            "",
        ),
    ),
    "under a maximum": (
        one(PLENTY, metric="unanswered", max=5),
        ("good", MEETS, "The number of rows with no prediction is 0. The allowed maximum is 5.", ""),
    ),
    "an allowed fall": (
        against(SLIP, metric="accuracy", max_drop=0.02),
        (
            "good",
            MEETS,
            "The model gets 99.5% of the examples right (accuracy), down from 99.6% for the baseline. That is 0.1 "
            "points worse, which is within the maximum of 2 points.",
            "",
        ),
    ),
    "a fall that could be chance": (
        against(SLIP, **NO_DROP),
        (
            "good",
            MEETS,
            "The model gets 99.5% of the examples right (accuracy), down from 99.6% for the baseline. The change is"
            " not statistically significant: it could be chance.",
            "",
        ),
    ),
    "no fall": (
        against("a a a 900; a b a 100; b b b 1000", metric="recall", no_clear_drop=True),
        (
            "good",
            MEETS,
            "The model finds 100% of the b examples (recall), the same as the baseline. As required, it has not "
            "dropped.",
            "",
        ),
    ),
    "nothing could be checked": (
        Scenario(PLAIN, GOOD, apart(NO_DROP)),
        (
            "doubt",
            "The requirement was not checked",
            "A prediction file that it needs is absent, as when there is no baseline yet.",
            "",
        ),
    ),
    "nothing could be checked, and the model is bad": (
        Scenario(PLAIN, "a a 950; b a 50", apart(NO_DROP)),
        (
            "bad",
            "No better than guessing",
            "The model is no better than guessing. It got 950 of 1,000 examples right. Simply guessing a (the most "
            "common) every time would get 950 right.",
            "",
        ),
    ),
    "some could not be checked": (
        Scenario(PLAIN, PLENTY, apart(NO_DROP, {"metric": "accuracy", "min": 0.5})),
        (
            "doubt",
            "Meets 1 of 2 requirements; 1 was not checked",
            "A prediction file that it needs is absent, as when there is no baseline yet.",
            "",
        ),
    ),
    "no requirements": (
        Scenario(PLAIN, PLENTY),
        (
            "neutral",
            "Gets 92.5% of the examples right",
            "The class with the lowest recall is b: the model found 900 of 1,000 (90.0%).",
            "",
        ),
    ),
    "no requirements, and a bad finding": (
        Scenario(BOTH, FALL, gated()),
        (
            "bad",
            "Worse than the baseline",
            "The model gets 95.0% of the examples right (accuracy), down from 100% for the baseline. The change is "
            "statistically significant: unlikely to be chance.",
            "Review the 100 cases that old got right and this model gets wrong.",
        ),
    ),
    "no requirements, and a tiny test": (
        Scenario(PLAIN, "a a 10; b b 10"),
        (
            "doubt",
            "The test is too small to be sure",
            "With only 20 examples in the test, another sample could give quite different results.",
            "Test on more examples to get a more certain result.",
        ),
    ),
    "no requirements, and a gain": (
        Scenario(BOTH, "a a a 900; a b a 100; b b b 1000", gated()),
        (
            "neutral",
            "Better than old on accuracy",
            "Accuracy is better: 100% for this model, against 95.0% for the baseline (old). That is statistically "
            "significant: unlikely to be chance. The improvement is 5.0 points, and could really be anywhere from "
            "4.0 to 6.0 (95% CI).",
            "",
        ),
    ),
    "no requirements, and two models": (
        Scenario(BOTH, FALL, {"evaluations": [TWO[0], {"name": "new", "columns": {"predicted": "new"}}]}),
        ("neutral", "2 models, side by side", "Accuracy ranges from 95.0% for new to 100% for old.", ""),
    ),
    "no requirements, and two equal models": (
        Scenario(PLAIN, MIXED_UP, {"evaluations": [{"name": "one"}, {"name": "two"}]}),
        ("neutral", "2 models, side by side", "Accuracy is 92.6% for each.", ""),
    ),
    "too few ruled out": (
        one(PLENTY, metric="specificity", min=0.95, **{"class": "a"}),
        (
            "bad",
            FAILS,
            "The model correctly rules out 90.0% of the examples that are not a (specificity). The required "
            "minimum is 95%.",
            "Review the 100 cases that the model wrongly predicted as a.",
        ),
    ),
    "close to a maximum": (
        Scenario(SCORED, ALARMING, SCORE | {"gates": [{"metric": "brier", "max": 0.09}]}),
        (
            "doubt",
            INCONCLUSIVE,
            "Brier score (the squared error of the probabilities, where 0 is perfect) is 0.086. This is within the "
            "allowed maximum of 0.09, but the test is too small to be sure: the true value could be as high as "
            "0.098.",
            "Test on about 18,000 more examples. If the results stay as they are, that will probably settle it.",
        ),
    ),
    "not surely under a maximum": (
        Scenario(SCORED, ALARMING, SCORE | {"gates": [{"metric": "brier", "max": 0.09, "sure": True}]}),
        (
            "bad",
            FAILS,
            "Brier score (the squared error of the probabilities, where 0 is perfect) is 0.086. The maximum of "
            "0.09 must hold with 95% confidence, but the true value could be as high as 0.098.",
            "Test on about 18,000 more examples. If the results stay as they are, that will probably settle it.",
        ),
    ),
    "two classes close to the limit": (
        one("a a 92; a b 8; b b 91; b a 9", metric="recall", min=0.9),
        (
            "doubt",
            INCONCLUSIVE,
            "The model must find 90% of each class (recall). It did in this test, but there are too few cases of b "
            "and a to be sure. For b it found 91.0%, and the true value could be as low as 83.8%.",
            "Improve the model or review the limit, as the result is too near it for a larger test to settle.",
        ),
    ),
    "one confusion is most of the misses": (
        one("a a 90; b b 50; b a 30; b c 20; c c 90", metric="accuracy", min=0.9),
        (
            "bad",
            FAILS,
            "The model gets 82.1% of the examples right (accuracy). The required minimum is 90%.",
            "Review the 30 cases of b that the model predicted as a.",
        ),
    ),
    "no confusion is most of the misses": (
        one("a a 90; b b 50; b a 12; b c 11; b d 10; c c 90; d d 90", metric="accuracy", min=0.95),
        (
            "bad",
            FAILS,
            "The model gets 90.7% of the examples right (accuracy). The required minimum is 95%.",
            "Review the 33 cases of b that the model missed.",
        ),
    ),
    "errors in every class": (
        one(each_class(12, "X X 20; X Y 5"), metric="accuracy", min=0.9),
        (
            "bad",
            FAILS,
            "The model gets 80.0% of the examples right (accuracy). The required minimum is 90%.",
            "Improve the model as a whole, as the errors are spread widely. No class accounts for more than 5 of "
            "the 60 misses.",
        ),
    ),
    "F1 is held down by false alarms": (
        one("a a 70; a b 30; b b 95; b a 5", metric="f1", min=0.95, **{"class": "b"}),
        (
            "bad",
            FAILS,
            "F1 for b (a score where 100% means no misses and no false alarms) is 84.4%. The required minimum is 95%.",
            "Review the 30 cases that the model wrongly predicted as b.",
        ),
    ),
    "false alarms that a threshold could cut": (
        Scenario(SCORED, ALARMING, SCORE | {"gates": [{"metric": "precision", "class": 1, "min": 0.5}]}),
        (
            "bad",
            FAILS,
            "When the model predicts class 1, it is right 25.0% of the time (precision). The required minimum is 50%.",
            "Review the 150 cases that the model wrongly predicted as class 1, or change its threshold (how sure "
            "it must be) so that it raises fewer false alarms, at the price of more misses.",
        ),
    ),
    "false alarms that have a price": (
        Scenario(SCORED, ALARMING, SCORE | COSTS | {"gates": [{"metric": "precision", "class": 1, "min": 0.5}]}),
        (
            "bad",
            FAILS,
            "When the model predicts class 1, it is right 25.0% of the time (precision). The required minimum is 50%.",
            "Review the 150 cases that the model wrongly predicted as class 1.",
        ),
    ),
    "false alarms in use, at a price": (
        Scenario(PLAIN, "0 0 90; 0 1 10; 1 1 90; 1 0 10", COSTS | {"prevalence": 0.01}),
        (
            "bad",
            "In real use, most alerts would be false alarms",
            "The share of examples that are class 1 (prevalence) is 50.0% in this test, and 1% in real use. So in "
            "real use, 91.7% of the model’s alerts would be false alarms.",
            "Review the 10 cases that the model wrongly predicted as class 1.",
        ),
    ),
    "false alarms in use, that are worth their price": (
        Scenario(
            PLAIN,
            "0 0 90; 0 1 10; 1 1 90; 1 0 10",
            {"costs": {"false_positive": 1, "false_negative": 100}, "prevalence": 0.01},
        ),
        (
            "doubt",
            "Cheaper than having no model, but in real use most alerts would be false alarms",
            "The share of examples that are class 1 (prevalence) is 50.0% in this test, and 1% in real use. So in "
            "real use, 91.7% of the model’s alerts would be false alarms. Even so, its errors would cost 199 per "
            "1,000 examples in real use, while always predicting class 1 would cost 990.",
            "Check that you can follow up the false alarms: about 99 for every 1,000 examples.",
        ),
    ),
    "one fails, and one could not be checked": (
        Scenario(PLAIN, PLENTY, apart({"metric": "accuracy", "min": 0.95}, NO_DROP)),
        (
            "bad",
            "Fails 1 of 2 requirements",
            "The model gets 92.5% of the examples right (accuracy). The required minimum is 95%.",
            "Review the 100 cases of b that the model missed.",
        ),
    ),
    "misses that the cheapest threshold would cut": (
        Scenario(
            SCORED,
            "0 0.1 800; 0 0.4 50; 1 0.4 50; 1 0.7 50",
            SCORE | COSTS | {"gates": [{"metric": "recall", "class": 1, "min": 0.8}]},
        ),
        (
            "bad",
            FAILS,
            "The model finds 50.0% of the class 1 examples (recall). The required minimum is 80%.",
            "Review the 50 cases of class 1 that the model missed, or change its threshold (how sure it must be "
            "to predict class 1) so that it finds more, at the price of more false alarms.",
        ),
    ),
    "misses that are cheaper than the false alarms": (
        Scenario(
            SCORED,
            "0 0.4 850; 1 0.4 50; 1 0.7 50",
            SCORE | COSTS | {"gates": [{"metric": "recall", "class": 1, "min": 0.8}]},
        ),
        (
            "bad",
            FAILS,
            "The model finds 50.0% of the class 1 examples (recall). The required minimum is 80%.",
            "Review the 50 cases of class 1 that the model missed.",
        ),
    ),
    "an outranked model fails": (
        Scenario(
            BOTH,
            FALL,
            {
                "gates": [{"metric": "accuracy", "min": 0.97}],
                "evaluations": [
                    {"name": name, "columns": {"predicted": column}}
                    for name, column in (("x", "old"), ("y", "old"), ("z", "new"))
                ],
            },
        ),
        (
            "bad",
            "Fails 1 of 3 requirements",
            "z: The model gets 95.0% of the examples right (accuracy). The required minimum is 97%.",
            "",
        ),
    ),
    "one class only": (
        Scenario(PLAIN, "a a 100"),
        (
            "doubt",
            "Tested on only one class",
            "The test has only a examples, so it cannot show whether the model tells classes apart.",
            "Add the other classes to the test.",
        ),
    ),
    "a change that could be chance": (
        Scenario(BOTH, SLIP, {"evaluations": TWO}),
        (
            "neutral",
            "No clear difference from old",
            "Accuracy is 99.5%, against 99.6% for the baseline (old). The difference is not statistically "
            "significant: it could be chance. This model is 0.1 points worse in this test, but could really be "
            "anywhere from 0.5 points worse to 0.3 points better (95% CI).",
            "Test on more examples to get a more certain result.",
        ),
    ),
    "a cost that a lower threshold would cut": (
        priced("0 0.1 800; 0 0.3 40; 1 0.3 30; 1 0.9 130", false_positive=1, false_negative=10),
        (
            "neutral",
            "Errors cost 0.30 per case, against 0.84 with no model",
            "The 0.30 and 0.84 are averages over all examples. No model means treating every case as class 1. The "
            "model found 130 of 160 class 1 examples, with no false alarms.",
            "Try setting the model to flag more examples as class 1. That should lower the cost",
        ),
    ),
    "a cost that a higher threshold would cut": (
        priced("0 0.1 760; 0 0.6 40; 1 0.6 10; 1 0.9 190", false_positive=2, false_negative=1),
        (
            "neutral",
            "Errors cost 0.080 per case, against 0.20 with no model",
            "The 0.080 and 0.20 are averages over all examples. No model means treating every case as class 0.",
            "Try setting the model to flag fewer examples as class 1. That should lower the cost",
        ),
    ),
    "a cheaper threshold, and predictions that no threshold makes": (
        Scenario(
            "y_true y_pred p",
            "0 0 0.1 760; 0 1 0.1 40; 1 0 0.9 10; 1 1 0.9 190",
            COSTS | {"columns": {"score": "p", "predicted": "y_pred"}, "headline": "cost"},
        ),
        ("neutral", "Errors cost 0.14 per case, against 0.80 with no model", "The 0.14 and 0.80 are averages", ""),
    ),
    "a cost that another threshold would hardly cut": (
        priced("0 0.1 740; 0 0.3 29; 1 0.3 31; 1 0.9 200", false_positive=1, false_negative=1),
        ("neutral", "Errors cost 0.031 per case, against 0.23 with no model", "The 0.031 and 0.23 are averages", ""),
    ),
    "a cost that may have gone either way": (
        Scenario(
            BOTH,
            "0 0 0 800; 0 1 0 20; 0 0 1 10; 1 1 0 5; 1 0 1 5; 1 1 1 160",
            {"evaluations": TWO, "headline": "cost", "costs": {"false_positive": 1, "false_negative": 2}},
        ),
        (
            "neutral",
            "No clear difference in cost from old",
            "The model’s errors cost 0.020 per case, averaged over all examples, down from 0.030 for the baseline "
            "(old). The difference is not statistically significant: it could be chance. This model is 0.010 better "
            "in this test, but could really be anywhere from 0.0069 worse to 0.027 better (95% CI).",
            "Test on more examples",
        ),
    ),
    "no change at all": (
        Scenario(BOTH, "a a a 95; a b b 5; b b b 100", {"evaluations": TWO}),
        (
            "neutral",
            "No clear difference from old",
            "Wherever both were tested, the model makes exactly the same prediction as the baseline (old).",
            "",
        ),
    ),
}
