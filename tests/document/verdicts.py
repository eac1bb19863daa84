"""Test sets with the verdict that each must lead with: its tone, its title and its reason."""

from scenarios import BOTH, GOOD, GROUPED, MIXED_UP, NO_DROP, PLAIN, TWO, Scenario, apart, gated

NONE_SET = "No requirements were set, so this report neither passes nor fails it."
FAILS, MEETS, DOUBTS = "Fails its one requirement", "Meets its one requirement", "Meets its requirement, with doubts"
PLENTY = "a a 950; a b 50; b b 900; b a 100"
SLIP = "a a a 990; a a b 10; a b a 8; b b b 1000"
FALL = "a a a 900; a a b 100; b b b 1000"
WEAK_SOUTH = "a a n 500; b b n 500; a a s 350; a b s 150; b b s 500"


def one(rows, header=PLAIN, slices=(), **gate):
    return Scenario(header, rows, {"gates": [gate], "slices": list(slices)})


def against(rows, **gate):
    return Scenario(BOTH, rows, gated(gate))


VERDICTS = {
    "too few right": (
        one(PLENTY, metric="accuracy", min=0.95),
        ("bad", FAILS, "It gets only 92.5% right, and at least 95% is required."),
    ),
    "too few found": (
        one(PLENTY, metric="recall", min=0.93),
        ("bad", FAILS, "It finds only 90.0% of the real b cases, and at least 93% is required."),
    ),
    "too often wrong when it says so": (
        one(PLENTY, metric="precision", min=0.95, **{"class": "a"}),
        ("bad", FAILS, "The share of its a answers that are right is only 90.5%, and at least 95% is required."),
    ),
    "too few right in a group": (
        one(WEAK_SOUTH, GROUPED, ["g"], metric="accuracy", min=0.9, slice="g"),
        ("bad", FAILS, "It gets only 85.0% right where g is s, and at least 90% is required."),
    ),
    "a metric with no plain words": (
        one(PLENTY, metric="f1", min=0.99),
        ("bad", FAILS, "F1 for b is only 92.3%, and at least 99% is required."),
    ),
    "over a maximum": (
        one(PLENTY + "; a - 3", metric="unanswered", max=0),
        ("bad", FAILS, "Rows unanswered is 3, and at most 0 is allowed."),
    ),
    "no value": (
        one("a a 95; b a 5", metric="mcc", min=0),
        ("bad", FAILS, "Matthews correlation (MCC) cannot be measured on this test."),
    ),
    "a clear fall, told by its finding": (
        against(FALL, **NO_DROP),
        ("bad", FAILS, "It gets clearly fewer right than old: 95%, down from 100%."),
    ),
    "a clear fall with no finding of its own": (
        against(FALL, metric="macro_recall", no_clear_drop=True),
        ("bad", FAILS, "Macro recall is 5.0 points worse than before, which is too much to put down to chance."),
    ),
    "a fall past the limit": (
        against(FALL, metric="accuracy", max_drop=0.01),
        ("bad", FAILS, "The share that it gets right is 5.0 points worse than before, and at most 1 point is allowed."),
    ),
    "five right, and then none": (
        against("a a b 3; b b a 2", **NO_DROP),
        (
            "bad",
            FAILS,
            "The share that it gets right is 100.0 points worse than before: five or more were right, and now none is.",
        ),
    ),
    "identical answers": (
        against("a a a 30; a b b 2; b b b 30", metric="accuracy", max_drop=0.01, sure=True),
        (
            "good",
            MEETS,
            "The share that it gets right is unchanged, as the predictions are identical to the baseline’s.",
        ),
    ),
    "too few right in use": (
        Scenario(PLAIN, PLENTY, {"positive": "b", "prevalence": 0.01, "gates": [{"metric": "ppv", "min": 0.8}]}),
        ("bad", FAILS, "Precision for b at a prevalence of 1% is only 15.4%, and at least 80% is required."),
    ),
    "not beyond doubt": (
        one(GOOD, metric="accuracy", min=0.9, sure=True),
        ("bad", FAILS, "The share that it gets right is 92.5%, too close to the limit of 90% to be sure."),
    ),
    "close to the limit": (
        one(GOOD, metric="accuracy", min=0.9),
        ("doubt", DOUBTS, "The share that it gets right is 92.5%, too close to the limit of 90% to be sure."),
    ),
    "a fall that may be past the limit": (
        against(SLIP, metric="accuracy", max_drop=0.003),
        (
            "doubt",
            DOUBTS,
            "The share that it gets right could be up to 0.5 points worse than before, and at most 0.3 points "
            "is allowed.",
        ),
    ),
    "a large fall is not ruled out": (
        against("a a a 500; b b b 46; b b a 4", metric="recall", no_clear_drop=True, **{"class": "b"}),
        (
            "doubt",
            DOUBTS,
            "The share of real b cases that it finds could be up to 16.7 points worse than before: the test "
            "is too small to rule that out.",
        ),
    ),
    "no range": (
        Scenario(
            "y_true p", "0 0.1 50; 1 0.9 1", {"columns": {"score": "p"}, "gates": [{"metric": "roc_auc", "min": 0.5}]}
        ),
        ("doubt", DOUBTS, "ROC AUC has no confidence interval on this test."),
    ),
    "a pass beside a bad finding": (
        one("a a 950; b a 50", metric="accuracy", min=0.9),
        ("doubt", DOUBTS, "It is no better than guessing. Always saying a would get 950 right too."),
    ),
    "room to spare": (
        one(PLENTY, metric="accuracy", min=0.9),
        ("good", MEETS, "It gets 92.5% right, and at least 90% is required."),
    ),
    "room to spare, and a caution": (
        one(WEAK_SOUTH, GROUPED, ["g"], metric="recall", min=0.5, **{"class": "b"}),
        (
            "good",
            MEETS,
            "The share of real b cases that it finds is 100%, and at least 50% is required. There is also one "
            "caution, below.",
        ),
    ),
    "two with room to spare": (
        Scenario(PLAIN, PLENTY, {"gates": [{"metric": "accuracy", "min": 0.9, "max": 0.99}]}),
        ("good", "Meets both requirements", "It gets 92.5% right"),
    ),
    "under a maximum": (
        one(PLENTY, metric="unanswered", max=5),
        ("good", MEETS, "Rows unanswered is 0, and at most 5 is allowed."),
    ),
    "an allowed fall": (
        against(SLIP, metric="accuracy", max_drop=0.02),
        (
            "good",
            MEETS,
            "The share that it gets right is 0.1 points worse than before, and up to 2 points is allowed.",
        ),
    ),
    "a fall that could be chance": (
        against(SLIP, **NO_DROP),
        (
            "good",
            MEETS,
            "The share that it gets right is 0.1 points worse than before, which could be chance, and is "
            "likely at most 0.5 points worse.",
        ),
    ),
    "no fall": (
        against("a a a 900; a b a 100; b b b 1000", metric="recall", no_clear_drop=True),
        ("good", MEETS, "The share of real b cases that it finds is no worse than before."),
    ),
    "nothing could be checked": (
        Scenario(PLAIN, GOOD, apart(NO_DROP)),
        (
            "doubt",
            "Its requirement was not checked",
            "The predictions that it needs are not there, as when there is no baseline yet.",
        ),
    ),
    "nothing could be checked, and the model is bad": (
        Scenario(PLAIN, "a a 950; b a 50", apart(NO_DROP)),
        (
            "bad",
            "Not shown to beat guessing",
            "It is no better than guessing. Always saying a would get 950 right too. No requirement was checked",
        ),
    ),
    "some could not be checked": (
        Scenario(PLAIN, PLENTY, apart(NO_DROP, {"metric": "accuracy", "min": 0.5})),
        ("doubt", "Meets 1 of 2 requirements; one was not checked", "The predictions that it needs are not there"),
    ),
    "no requirements": (
        Scenario(PLAIN, PLENTY),
        ("neutral", "Gets 93% right", f"It is weakest on b, where it found 900 of 1,000. {NONE_SET}"),
    ),
    "no requirements, and a bad finding": (
        Scenario(BOTH, FALL, gated()),
        ("bad", "Worse than before", f"It gets clearly fewer right than old: 95%, down from 100%. {NONE_SET}"),
    ),
    "no requirements, and a tiny test": (
        Scenario(PLAIN, "a a 10; b b 10"),
        ("doubt", "Too small a test to be sure", "The test is small."),
    ),
    "no requirements, and a gain": (
        Scenario(BOTH, "a a a 900; a b a 100; b b b 1000", gated()),
        ("neutral", "More accurate than old", "On the same 2,000 examples it fixes 100 and breaks none."),
    ),
    "no requirements, and two models": (
        Scenario(BOTH, FALL, {"evaluations": [TWO[0], {"name": "new", "columns": {"predicted": "new"}}]}),
        ("neutral", "2 models were tested", "They get from 95% right, for new, to 100%, for old."),
    ),
    "no requirements, and two equal models": (
        Scenario(PLAIN, MIXED_UP, {"evaluations": [{"name": "one"}, {"name": "two"}]}),
        ("neutral", "2 models were tested", "Each gets 93% right."),
    ),
}
