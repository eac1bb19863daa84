"""Small test sets, each with the findings that it must raise and the sentences that it must and must not show.

Rows are written as their values and then how often they occur: "a b 3" is three examples of a that were called b.
"""

from dataclasses import dataclass, field

TWO = [
    {"name": "old", "columns": {"predicted": "old"}},
    {"name": "new", "columns": {"predicted": "new"}, "baseline": "old"},
]
PLAIN, BOTH, GROUPED, SCORED = "y_true y_pred", "y_true old new", "y_true y_pred g", "y_true p"
SCORED_TWO = [
    {"name": "old", "columns": {"score": "old"}},
    {"name": "new", "columns": {"score": "new"}, "baseline": "old"},
]
UNRANKED = {"paired": False}
SCORE = {"columns": {"score": "p"}}
COSTS = {"costs": {"false_positive": 1, "false_negative": 10}}


@dataclass
class Scenario:
    header: str
    rows: str
    config: dict = field(default_factory=dict)
    finds: str = ""  # every kind of finding that it raises
    says: tuple = ()
    never: tuple = ()
    nights: tuple = ()  # the rows of earlier recorded runs
    files: dict = field(default_factory=dict)  # more tables, each a header and rows
    accept: bool = False

    def build(self, project):
        config = {"predictions": "p.csv"} | self.config | ({"history": "history"} if self.nights else {})
        project.configure(**config)
        for name, table in self.files.items():
            project.write(name, as_table(*table))
        for night, rows in enumerate(self.nights, 1):
            project.write("p.csv", as_table(self.header, rows))
            project.build(record=True, date=f"2026-03-{night:02}")
        project.write("p.csv", as_table(self.header, self.rows))
        return project.build("html", "md", "json", "junit", record=bool(self.nights), accept=self.accept)


def as_table(header, rows):
    """A dash is an empty value."""
    lines = [header.split()]
    for row in rows.split(";"):
        *values, times = row.split()
        lines += [["" if value == "-" else value for value in values]] * int(times)
    return "".join(",".join(line) + "\n" for line in lines)


def each_class(count, rows):
    """The rows for each of many classes, where X is the class and Y the next one."""
    return ";".join(rows.replace("X", f"c{n}").replace("Y", f"c{(n + 1) % count}") for n in range(count))


def gated(*gates, **keys):
    return {"evaluations": [TWO[0], TWO[1] | {"gates": list(gates)}], **keys}


def apart(*gates):
    """Two files that cannot be paired."""
    old = {"name": "old", "predictions": "old.csv", "optional": True}
    return {"evaluations": [old, {"name": "new", "baseline": "old", "gates": list(gates)}], "paired": False}


def pair(*gates):
    return apart(*gates) | {"paired": "null"}


NO_DROP = {"metric": "accuracy", "no_clear_drop": True}
NO_AUC_DROP = {"metric": "roc_auc", "no_clear_drop": True}
GOOD, POOR = "a a 95; a b 5; b b 90; b a 10", "a a 70; a b 30; b b 90; b a 10"
MIXED_UP = "a a 1; b b 1; " + GOOD

THE_MODEL = {
    "perfect": Scenario(
        PLAIN,
        "a a 60; b b 60",
        finds="no_mistakes",
        says=("got all 120 examples right (100%; likely at least 97%).", "no mistakes"),
    ),
    "all wrong": Scenario(
        PLAIN,
        "a b 70; b a 50",
        finds="not_better_than_guessing class_never_found",
        says=(
            "likely at most 3%",
            "It is worse than guessing. Always saying a would get 70 right, against the model’s 0.",
        ),
    ),
    "one answer": Scenario(
        PLAIN,
        "a a 95; b a 10",
        {"gates": [{"metric": "precision", "class": "b", "min": 0.5}, {"metric": "mcc", "min": 0}]},
        finds="not_better_than_guessing class_never_found",
        says=(
            "It is no better than guessing.",
            "It never finds b: it missed all 10 real cases in this test.",
            "no value, as it never says that class",
            "no value, as it would be 0 ÷ 0",
        ),
    ),
    "a lucky lead": Scenario(
        PLAIN,
        "a a 30; a b 25; b b 27; b a 23",
        finds="not_better_than_guessing",
        says=("It is not clearly better than guessing. Its lead over always saying a could be chance.",),
    ),
    "finds the rare at a price": Scenario(
        PLAIN,
        "a a 875; a b 25; b b 20",
        finds="accuracy_misleads",
        says=("It gets no more right than guessing would,", "none of the other 20 right; the model gets 20 of those"),
    ),
    "finds the rare and gains a little": Scenario(
        PLAIN,
        "a a 882; a b 18; b b 20",
        finds="accuracy_misleads",
        says=("It is not clearly more accurate than guessing",),
    ),
    "lopsided": Scenario(
        PLAIN,
        "a a 900; b a 40; b b 10",
        finds="accuracy_misleads weak_class",
        says=("as nearly all are a. Of the other 50, it gets 10 right.",),
    ),
    "weakest": Scenario(
        PLAIN,
        "a a 50; b b 30; b c 2; c c 12; c a 7; c b 1",
        says=(
            "It is weakest on c, where it found 12 of 20. It labelled 7 of that class as a.",
            "Its commonest mistake: 7 of the 20 real c cases were labelled a",
            "Its 10 mistakes, from the commonest kind",
            "Always guessing a would get 49%.",
        ),
    ),
    "tied for weakest": Scenario(
        PLAIN,
        "a a 40; b b 30; b c 10; c c 30; c a 10",
        says=(
            "It is just as weak on c.",
            "One of its commonest mistakes: 10 of the 40 real b cases were labelled c",
            "any one class",
        ),
    ),
    "even": Scenario(PLAIN, "a a 45; a b 5; b b 45; b a 5", says=("It finds the same share of every class.",)),
    "even but for a tiny class": Scenario(
        PLAIN,
        "a a 45; a b 5; b b 45; b a 5; c a 2",
        finds="class_never_predicted small_classes",
        says=(
            "every class that has 10 or more.",
            "It never says c, the true class of 2 examples.",
            "One class is barely tested, with fewer than 10 examples: c.",
        ),
    ),
    "a tiny class aside": Scenario(
        PLAIN,
        "a a 80; b b 18; b a 2; c a 1; c c 1",
        finds="small_classes",
        says=("Tiny classes aside, it is weakest on b, where it found 18 of 20.",),
    ),
    "a positive class": Scenario(
        PLAIN,
        "0 0 70; 0 1 6; 1 1 21; 1 0 9",
        says=(
            "It found 21 of the 30 real class 1 cases, and missed 9.",
            "It wrongly said class 1 for 6 of the other 76.",
        ),
    ),
    "finds every positive": Scenario(PLAIN, "0 0 60; 0 1 1; 1 1 40", says=("It found all 40 real",)),
    "finds no positive": Scenario(
        PLAIN,
        "0 0 5; 1 0 2",
        finds="not_better_than_guessing class_never_predicted small_test",
        says=("It found none of the 2 real class 1 cases. It never wrongly said class 1.", "With only 7 to go on"),
    ),
    "finds the one": Scenario(
        PLAIN, "0 0 5; 0 1 1; 1 1 1", finds="not_better_than_guessing small_test", says=("It found the one real",)
    ),
    "misses the one": Scenario(
        PLAIN, "0 0 5; 0 1 1; 1 0 1", finds="not_better_than_guessing small_test", says=("It missed the one real",)
    ),
    "ten classes, one a little weaker": Scenario(
        PLAIN, each_class(10, "X X 20") + "; c3 c4 1", finds="weakest_may_be_unlucky", says=("gap between c3 and",)
    ),
    "ten classes, one far weaker": Scenario(PLAIN, each_class(10, "X X 20") + "; c3 c4 20", says=("weakest on c3",)),
    "twelve perfect classes": Scenario(
        PLAIN, each_class(12, "X X 10"), finds="no_mistakes", says=("The 8 largest of 12 classes, all found",)
    ),
    "twelve classes, and a tiny one never said": Scenario(
        PLAIN,
        each_class(11, "X X 20") + "; c3 c4 1; tiny c0 3",
        finds="class_never_predicted small_classes",
        never=("unlucky",),
    ),
    "many classes": Scenario(
        PLAIN,
        each_class(25, "X X 12; X Y 1") + "; c7 c2 40; tiny tiny 1",
        finds="small_classes weak_class",
        says=(
            "In 1 of the 26 classes it finds under half",
            "Of these, it is least reliable when it says c2: right 12 times in 53",
            "shows the 12 most confused of the 26 classes",
        ),
    ),
    "many classes never found": Scenario(
        PLAIN,
        each_class(6, "X Y 10") + "; a a 100; b b 100",
        finds="class_never_found",
        says=("It never finds 3 more classes: c3, c4 and c5.", "When it says c0, it is never right"),
    ),
    "thousands of classes": Scenario(
        PLAIN,
        each_class(2001, "X X 1"),
        finds="small_classes no_mistakes",
        says=("the 2,000 with the lowest recall, of 2,001", "It finds at least half of every class"),
    ),
    "long names": Scenario(
        PLAIN,
        ";".join(f"{'w' * 30}{n} {'w' * 30}{n} 30" for n in range(9)),
        finds="no_mistakes",
        says=("Columns are lettered as the rows are.",),
    ),
}

THE_DATA = {
    "one class": Scenario(
        PLAIN,
        "a a 90; a b 10",
        {"labels": ["a", "b", "c"], "gates": [{"metric": "recall", "class": "c", "min": 0.5}]},
        finds="one_class_only class_only_predicted class_untested",
        says=("Only a was tested,", "It sometimes says b,", "Not tested: c,", "as that class does not occur"),
    ),
    "gaps": Scenario(
        PLAIN,
        "a a 60; b b 50; b - 3; - a 1",
        {"gates": [{"metric": name, "max": 200} for name in ("scored", "unanswered", "unlabelled")]},
        finds="unanswered unlabelled",
        says=(
            "3 examples got no answer and count as wrong.",
            "1 of the examples had no true class and was left out.",
            "It gave no answer for 3 of that class.",
        ),
    ),
    "replies off the list": Scenario(
        PLAIN,
        "a a 60; b b 50; a ? 2; b ? 2",
        {"labels": ["a", "b"], "unknown_predictions": "wrong"},
        finds="unanswered",
        says=("4 examples got no answer from the list of classes, and",),
    ),
    "mostly no answer": Scenario(
        PLAIN,
        "a a 60; b b 50; c c 20; c - 3",
        finds="unanswered",
        says=("Its commonest mistake: 3 of the 23 real c cases got no answer",),
    ),
    "no answer as often as a mix-up": Scenario(
        PLAIN,
        "a a 60; b b 50; b a 3; c c 20; c - 3",
        finds="unanswered",
        says=("One of its commonest mistakes: 3 of the 23 real c cases got no answer",),
    ),
    "some replies off the list": Scenario(
        PLAIN,
        "a a 60; b b 50; a ? 2; b - 1",
        {"labels": ["a", "b"], "unknown_predictions": "wrong"},
        finds="unanswered",
        says=("3 examples got no answer from the list of classes (2 got some other reply)",),
    ),
    "a partial join": Scenario(
        "id y_pred",
        "1 a 1; 2 b 1; 9 a 1",
        {"truth": "t.csv", "columns": {"id": "id"}, "partial": True},
        files={"t.csv": ("id y_true", "1 a 1; 2 b 1; 3 a 1; 4 a 1")},
        finds="not_better_than_guessing partly_scored small_test",
        says=("Left out: 2 true classes with no prediction, and 1 prediction with no true class.", "Truth: t.csv"),
    ),
    "only some rows": Scenario(
        "y_true y_pred split fold",
        "a a test 1 60; b b test 2 60; a b test 3 4; a b train 1 30",
        {"only": {"split": "test", "fold": [1, 2]}},
        finds="rows_not_chosen no_mistakes",
        says=("examples where split is test and where fold is 1 or 2 were scored. 34 other rows were left out.",),
    ),
    "shards and spellings": Scenario(
        PLAIN,
        "0 0.0 60",
        {"predictions": "p*.csv"},
        finds="no_mistakes",
        files={f"p{n}.csv": (PLAIN, "1 1 9") for n in range(9)},
        says=("They come from 10 files", "joined to a class: 0.0 to 0."),
    ),
}

GROUPS = {
    "a group behind": Scenario(
        GROUPED,
        "a a x 90; a b x 10; b b x 90; b a x 10; a a y 50; a b y 50; b b y 90; b a y 10",
        {"slices": ["g"]},
        finds="group_behind",
        says=("It is behind at finding a where g is y: 50 of 100 (50%, against 90% in the other groups).",),
        never=("where g is x",),
    ),
    "groups alike": Scenario(
        GROUPED,
        "0 0 x 90; 0 1 x 10; 1 1 x 90; 1 0 x 10; 0 0 - 88; 0 1 - 12; 1 1 - 90; 1 0 - 10; 0 0 z 6",
        {"slices": ["g"], "gates": [{"metric": "accuracy", "min": 0.5, "slice": "g"}]},
        says=("By g, no group is clearly behind the rest", "(empty) (200)", "worst where g is empty: 89.0%"),
    ),
    "the same recall, and another mix of classes": Scenario(
        GROUPED,
        "a a x 475; a b x 25; b b x 30; b a x 20; a a y 38; a b y 2; b b y 300; b a y 200",
        {"slices": ["g"]},
        says=("no group is clearly behind the rest The largest gap in accuracy that cannot be ruled out is",),
    ),
    "a small group misses all of a class": Scenario(
        GROUPED,
        "0 0 x 400; 1 1 x 190; 1 0 x 10; 1 0 y 8; 0 0 y 4",
        {"slices": ["g"]},
        finds="group_behind",
        says=("behind at finding class 1 where g is y: 0 of 8 (0%, against 95% in the other groups).",),
    ),
    "a group behind on every class": Scenario(
        GROUPED,
        "a a x 270; a b x 30; b b x 80; b a x 20; a a y 30; a b y 20; b b y 75; b a y 75",
        {"slices": ["g"]},
        finds="group_behind",
        says=("it gets 105 of 200 right (53%, where the others would get 83% of the same mix).",),
    ),
    "a group with a class of its own": Scenario(
        GROUPED,
        "a a x 95; a z x 5; a a y 10; a z y 10; z z y 200",
        {"slices": ["g"]},
        finds="group_behind",
        says=("on the classes that they have too, it gets 10 of 20 right (50%, where they would get 95%).",),
    ),
    "groups that share no class": Scenario(
        GROUPED, "a a x 60; b b y 40; b a y 20", {"slices": ["g"]}, says=("the groups share no class",)
    ),
    "a gain hides a group's fall": Scenario(
        "y_true old new g",
        "a b a x 90; a a a x 200; b b b x 200; a a a y 80; a a b y 20; b b b y 80; b b a y 20",
        gated(slices=["g"]),
        finds="group_fell group_behind class_fell",
        says=("more accurate than old", "It is clearly worse than old where g is y: 80% right of 200, down from 100%."),
        never=("worse than old where g is x", "improvement"),
    ),
    "one class falls in one group": Scenario(
        "y_true old new g",
        "a a a x 200; b a b x 14; b b b x 200; b b a x 14; a a a y 100; b b b y 80; b b a y 12",
        gated(slices=["g"]),
        finds="group_fell",
        says=("worse than old at finding b where g is y: 80 of 92 (87%, down from 100%).", "Yes, at finding b"),
    ),
    "a group improves and is still behind": Scenario(
        "y_true old new g",
        "a a a x 200; b b b x 200; a b a y 30; a b b y 20; a a a y 50; b a b y 30; b a a y 20; b b b y 50",
        gated(slices=["g"]),
        finds="group_behind",
        says=("That is still an improvement, from 50%.", "By g, no group is clearly worse than before"),
        never=("It is clearly worse",),
    ),
    "only the baseline is weak in a group": Scenario(
        "y_true old new g",
        "a a a x 100; b b b x 100; a b a y 60; a a a y 40; b b b y 100",
        gated(slices=["g"]),
        finds="no_mistakes",
    ),
    "several groups fell, and the whole did not": Scenario(
        "y_true old new g",
        each_class(5, "a a b X 15; a a a X 35; b b b X 50") + "; a b a big 75; a a a big 500; b b b big 500",
        gated(slices=["g"]),
        finds="group_fell group_behind",
        says=("It is clearly worse in 2 more groups",),
    ),
    "many groups fell": Scenario(
        "y_true old new g",
        each_class(26, "a a b X 15; a a a X 35; b b b X 50"),
        gated(slices=["g"]),
        finds="metric_fell class_fell group_fell",
        says=(
            "The same fall is clear within groups: where g is c0, where g is c1, where g is c2 and 23 more.",
            "It shows 20 of the 26 groups",
        ),
    ),
    "groups too small to name": Scenario(
        GROUPED,
        "a a x 100; b b x 100; a b pat 3; a b sam 4",
        {"slices": ["g"]},
        finds="group_behind",
        says=(
            "behind the other groups in the smallest groups by g, taken together: it gets 0 of 7",
            "(smallest groups) (7)",
        ),
        never=("pat", "sam "),
    ),
    "one group": Scenario(
        GROUPED, "a a x 60; b b x 60", {"slices": ["g"]}, finds="no_mistakes", says=("By g, there is only one group",)
    ),
    "many small groups": Scenario(
        GROUPED,
        each_class(30, "a a X 5; b b X 5"),
        {"slices": ["g"]},
        finds="no_mistakes",
        says=("By g, the groups are too small to judge",),
    ),
    "many groups behind": Scenario(
        GROUPED,
        each_class(26, "a b X 18; a a X 2; b b X 20") + "; a a big 900; b b big 900; a a few 6",
        {"slices": ["g"], "gates": [{"metric": "recall", "class": "a", "min": 0.5, "slice": "g"}]},
        finds="group_behind",
        says=("26 of 28 groups fail; worst where g is c0: 10.0%", "Of 28 groups, these are the 20"),
    ),
}

GATES = {
    "limits": Scenario(
        PLAIN,
        GOOD,
        {
            "gates": [
                {"metric": "accuracy", "min": 0.95},
                {"metric": "kappa", "max": 0.99},
                {"metric": "f1", "min": 0.5},
            ]
        },
        says=(
            "Fails 1 of 3 requirements",
            "failed Accuracy must be at least 95% 92.5%, too close to the limit to be sure",
            "Passed Cohen’s kappa must be at most 0.99 0.850",
            "passed F1 for every class must be at least 50% worst for b: 92.3%",
        ),
    ),
    "every class in every group": Scenario(
        GROUPED,
        "a a x 50; b b x 45; b a x 5; a a y 44; a b y 6; b b y 50",
        {
            "slices": ["g"],
            "gates": [
                *({"metric": "recall", "min": limit, "slice": "g"} for limit in (0.95, 0.5)),
                *[{"metric": "recall", "min": 1}] * 11,
            ],
        },
        says=("2 of 4 cases fail; worst for a where g is y: 88.0%", "2 of 2 classes fail; worst for a: 94.0%"),
    ),
    "averages": Scenario(
        PLAIN,
        GOOD,
        {
            "gates": [
                {"metric": name, "min": 0.5}
                for name in ("micro_f1", "micro_precision", "micro_recall", "weighted_recall")
            ]
        },
        says=("Meets all 4 requirements", "Passed Micro F1 must be at least 50% 92.5%"),
    ),
    "beyond doubt": Scenario(
        PLAIN,
        "a a 44; a b 6; b b 44; b a 6; c c 4",
        {
            "gates": [
                {"metric": m, "min": n, "sure": True}
                for m, n in (("accuracy", 0.85), ("accuracy", 0.8), ("macro_f1", 0.5))
            ]
        },
        finds="small_classes",
        says=(
            "at least 85%, beyond doubt 88.5%, too close to the limit to be sure",
            "at least 80%, beyond doubt 88.5%",
            "at least 50%, beyond doubt 92.0%",
        ),
    ),
    "a gate that could not fail": Scenario(
        BOTH,
        "a a b 3; b b a 2",
        gated(NO_DROP),
        finds="not_better_than_guessing small_test",
        says=("down 100.0 points, from five or more right to none",),
    ),
    "one answer passes its gate": Scenario(
        PLAIN,
        "a a 950; b a 50",
        {"gates": [{"metric": "accuracy", "min": 0.9}]},
        finds="not_better_than_guessing class_never_found",
        says=("Meets its requirement, with doubts",),
    ),
    "no baseline file": Scenario(
        PLAIN,
        GOOD,
        apart(NO_DROP),
        finds="evaluation_absent",
        says=("old: It has no prediction file,", "Its requirement was not checked"),
        never=("Passed",),
    ),
    "gates for both": Scenario(
        BOTH,
        "a a a 85; a b a 15; b b b 100",
        {"evaluations": TWO, "gates": [{"metric": "accuracy", "max_drop": 0}]},
        finds="no_mistakes",
        says=("Meets its one requirement", "this is the baseline", "Accuracy must not fall up 7.5 points"),
    ),
    "losses": Scenario(
        "y_true old new",
        "0 0.1 0.4 60; 1 0.9 0.6 60",
        {
            "threshold": 0.5,
            "evaluations": [
                {"name": "old", "columns": {"score": "old"}},
                {"name": "new", "columns": {"score": "new"}, "baseline": "old"}
                | {"gates": [{"metric": "brier", "max_drop": 0.2}, {"metric": "log_loss", "max_drop": 0}]},
            ],
        },
        finds="miscalibrated no_mistakes",
        says=("Passed Brier score may rise by at most 0.2 up 0.150", "Failed Log loss must not rise up 0.405"),
    ),
}

COMPARISONS = {
    "better": Scenario(
        BOTH,
        "a a a 65; a b a 30; a a b 5; b b b 100",
        gated({"metric": "accuracy", "max_drop": 0.01}),
        says=(
            "new is more accurate than old. On the same 200 examples it fixes 30 and breaks 5. That is a gain of 12.5",
            "It is clearly better at finding a",
            "may fall by at most 1 point up 12.5 points",
            "as they come from one table",
        ),
        never=("is less accurate", "clearly worse", "loss of"),
    ),
    "worse": Scenario(
        BOTH,
        "a a a 65; a a b 30; a b a 5; b b b 100",
        gated(NO_DROP),
        finds="metric_fell class_fell",
        says=(
            "new is less accurate than old. On the same 200 examples it fixes 5 and breaks 30. That is a loss of 12.5",
            "It gets clearly fewer right than old: 85%, down from 98%.",
            "It is clearly worse at finding a than old: 70 of 100, down from 95.",
            "down 12.5 points, likely between 6.7 and 18.0",
        ),
        never=("more accurate", "clearly better", "gain of"),
    ),
    "a gain that could be chance": Scenario(
        BOTH,
        "a a a 92; a b a 5; a a b 3; b b b 100",
        gated(NO_DROP),
        says=(
            "does not clearly differ",
            "a gain of 1.0 points, which could be chance",
            "a change for the worse of up to 2.1 points",
        ),
    ),
    "as many fixed as broken": Scenario(
        BOTH, "a a a 90; a b a 5; a a b 5; b b b 100", gated(NO_DROP), says=("So accuracy is unchanged", "no change")
    ),
    "the same answers": Scenario(BOTH, "a a a 90; b b b 90; a b b 4", gated(), says=("exactly the same ones right",)),
    "accuracy up, the rare class down": Scenario(
        BOTH,
        "a a a 800; a b a 150; b b a 25; b b b 25",
        gated(),
        finds="metric_fell class_fell accuracy_misleads",
        says=(
            "more accurate than old overall, but worse when",
            "worse at finding the average class than old: 75%, down from 92%",
        ),
    ),
    "accuracy down, the rare class up": Scenario(
        BOTH,
        "a a a 800; a a b 150; b a b 25; b b b 25",
        gated(),
        finds="metric_fell class_fell accuracy_misleads",
        says=("less accurate than old overall, but better when",),
    ),
    "the positive class may have fallen": Scenario(
        BOTH,
        "0 0 0 100; 1 1 1 26; 1 1 0 4",
        gated(),
        finds="class_may_have_fallen",
        says=(
            "It may be worse at finding class 1 than old: 26 of 30, down from 30.",
            "a loss of 3.1 points, which could be",
        ),
    ),
    "five changed answers are never clear": Scenario(
        BOTH,
        "0 0 0 500; 1 1 0 5",
        gated(),
        finds="not_better_than_guessing class_may_have_fallen class_never_predicted small_classes",
        never=("clearly worse", "Yes, lower"),
    ),
    "many classes fell": Scenario(
        BOTH,
        each_class(22, "X X X 30; X X Y 12"),
        gated(),
        finds="metric_fell class_fell",
        says=("It is clearly worse at finding 20 more classes:", "the 15 classes that moved most"),
    ),
    "unpaired and worse": Scenario(
        PLAIN,
        POOR,
        apart(),
        files={"old.csv": (PLAIN, GOOD)},
        finds="metric_fell class_fell",
        says=("It gets 80.0% right, against 92.5%.", "70% of 100, down from 95% of 100.", "The two are not paired"),
    ),
    "unpaired, and the positive class may have fallen": Scenario(
        PLAIN,
        "0 0 100; 1 1 24; 1 0 6",
        apart({"metric": "kappa", "max_drop": 0.5}),
        files={"old.csv": (PLAIN, "0 0 100; 1 1 19; 1 0 1")},
        finds="class_may_have_fallen",
        says=("80% of 30, down from 95% of 20.",),
    ),
    "worse on both classes, on an easier test set": Scenario(
        PLAIN,
        "a a 810; a b 90; b b 40; b a 60",
        apart(NO_DROP),
        files={"old.csv": (PLAIN, "a a 480; a b 20; b b 300; b a 200")},
        finds="metric_fell class_fell class_mix_differs accuracy_misleads",
        says=("At the same mix of classes it would get 65.0% right, against 78.0%.", "down 13.0 points"),
        never=("more accurate",),
    ),
    "as good on both classes, on a harder test set": Scenario(
        PLAIN,
        "a a 480; a b 20; b b 300; b a 200",
        apart(NO_DROP),
        files={"old.csv": (PLAIN, "a a 864; a b 36; b b 60; b a 40")},
        finds="class_mix_differs",
        never=("is less accurate", "Failed"),
    ),
    "a group falls at another mix": Scenario(
        GROUPED,
        "a a x 300; b b x 300; a a y 400; a b y 100; b b y 40; b a y 60",
        apart() | {"slices": ["g"]},
        files={"old.csv": (GROUPED, "a a x 300; b b x 300; a a y 100; b b y 400; b a y 100")},
        finds="metric_fell class_fell group_fell group_behind class_mix_differs",
        says=("where g is y: 47% right at the same mix of classes, down from 83%.",),
    ),
    "a lucky and an unlucky candidate": Scenario(
        "y_true old new other same",
        "a a a a a 100; b b b b b 100; a b a b b 7; b b b a b 7",
        {
            "evaluations": [
                TWO[0] | UNRANKED,
                TWO[1],
                *(
                    {"name": m, "columns": {"predicted": c}, "baseline": "old"}
                    for m, c in (("other", "other"), ("same", "same"), ("again", "same"))
                ),
            ]
        },
        finds="no_mistakes",
        says=(
            "a gain of 3.3 points, which is clear on its own, but could be luck among 4",
            "a loss of 3.27 points, which is clear on its own, but could be luck among 4",
        ),
        never=("is more accurate", "is less accurate"),
    ),
    "a baseline with no kappa": Scenario(
        PLAIN,
        GOOD,
        apart({"metric": "mcc", "max_drop": 0.5}),
        files={"old.csv": (PLAIN, "a a 100; b a 100")},
        finds="",
        says=("no value, as one of the two models has none",),
    ),
    "paired by the actual column": Scenario(
        PLAIN, MIXED_UP, pair(), files={"old.csv": (PLAIN, MIXED_UP)}, says=("identical, row for row",)
    ),
    "paired as stated": Scenario(
        PLAIN, GOOD, pair() | {"paired": True}, files={"old.csv": (PLAIN, GOOD)}, says=("as the config says to",)
    ),
    "paired by one truth": Scenario(
        PLAIN, GOOD, pair() | {"truth": "old.csv"}, files={"old.csv": (PLAIN, GOOD)}, says=("as they share one truth",)
    ),
    "paired by some ids": Scenario(
        "id y_true y_pred",
        "1 a a 1; 2 b b 1; 3 a a 1",
        pair() | {"columns": {"id": "id"}},
        files={"old.csv": ("id y_true y_pred", "1 a a 1; 2 b a 1")},
        finds="not_better_than_guessing small_test",
        says=("On the 2 examples that are in both tests it fixes 1 and breaks none.", "paired by id, on the 2"),
    ),
    "a corrected label": Scenario(
        "id y_true y_pred",
        ";".join(f"{n} {'ab'[n % 2]} {'ab'[n % 2]} 1" for n in range(100)),
        pair() | {"columns": {"id": "id"}},
        files={
            "old.csv": (
                "id y_true y_pred",
                "0 b a 1;" + ";".join(f"{n} {'ab'[n % 2]} {'ab'[n % 2]} 1" for n in range(1, 100)),
            )
        },
        finds="truth_changed no_mistakes",
        says=("1 of the examples has another true class than in old.", "exactly the same ones right"),
    ),
    "which of several models passes": Scenario(
        "y_true old good bad",
        "a a a a 300; b b b b 300; a b a b 200; b b b a 200",
        {
            "evaluations": [
                TWO[0] | UNRANKED,
                *(
                    {
                        "name": name,
                        "columns": {"predicted": name},
                        "baseline": "old",
                        "gates": [{"metric": "accuracy", "min": 0.7}],
                    }
                    for name in ("good", "bad")
                ),
            ]
        },
        finds="class_fell metric_fell no_mistakes",
        says=(
            "Is the baseline good",
            "More accurate Passed",
            "Less accurate Failed",
            "bad and old: The two are paired",
        ),
    ),
    "a pass in doubt, and the author's word": Scenario(
        PLAIN,
        "a a 90; b b 90; a b 10; b a 10",
        {"gates": [{"metric": "accuracy", "min": 0.89}], "about": {"summary": "**Wait** for\nMarch", "author": "Kim"}},
        says=("passed, in doubt", "PASSED, IN DOUBT:", "From the author, Kim: Wait for March"),
    ),
    "a long word from the author": Scenario(
        PLAIN,
        "a a 90; b b 90",
        {"about": {"summary": "Wait " * 100}},
        finds="no_mistakes",
        says=("The full report has the rest.",),
    ),
    "many models": Scenario(
        PLAIN,
        "a a 60; b b 60; b a 1; - a 1",
        {"evaluations": [{"name": f"m{n}"} for n in range(31)]} | UNRANKED,
        finds="unlabelled",
        says=("31 sets of predictions", "One more is in the JSON", "21 more are under More worth knowing"),
    ),
}


def stated(*bands):
    """Rows from bands of a probability, how many are given it, and how many of those are class 1."""
    return ";".join(f"1 {p} {hits}; 0 {p} {n - hits}" for p, n, hits in bands)


CUT = SCORE | {"threshold": 0.5}
SCORES = {
    "probabilities too high": Scenario(
        SCORED,
        stated((0.3, 200, 20), (0.9, 200, 140)),
        CUT,
        finds="miscalibrated",
        says=("Its probabilities run too high.",),
        never=("too low",),
    ),
    "probabilities too low": Scenario(
        SCORED,
        stated((0.1, 200, 50), (0.6, 200, 170)),
        CUT,
        finds="miscalibrated",
        says=("Its probabilities run too low. They promise 140 class 1 cases, and there were 220.",),
        never=("too high",),
    ),
    "probabilities too sure": Scenario(
        SCORED, stated((0.02, 200, 40), (0.98, 200, 150)), CUT, finds="miscalibrated", says=("at face value. Where",)
    ),
    "one band too high": Scenario(
        SCORED,
        stated((0.6, 2000, 1210), (0.05, 900, 45), (0.98, 60, 45)),
        CUT,
        finds="miscalibrated",
        says=(
            "Some of its probabilities are too high. Where it said about 98%, that came true in 45 of 60 cases (75%).",
        ),
        never=("too low",),
    ),
    "one band too low": Scenario(
        SCORED,
        stated((0.4, 2000, 790), (0.95, 900, 855), (0.02, 60, 15)),
        CUT,
        finds="miscalibrated",
        says=(
            "Some of its probabilities are too low. Where it said about 2%, that came true in 15 of 60 cases (25%).",
        ),
        never=("too high",),
    ),
    "too sure of its top answers": Scenario(
        "y_true pa pb pc",
        "a .9 .05 .05 70; b .9 .05 .05 30; b .05 .9 .05 70; c .05 .9 .05 30; c .05 .05 .9 70; a .05 .05 .9 30",
        {"columns": {"class_scores": "p{label}"}},
        finds="miscalibrated",
        says=("run too high. They promise 270 right answers, and there were 210.",),
    ),
    "too unsure of its top answers": Scenario(
        "y_true pa pb pc",
        "a .5 .25 .25 40; b .25 .5 .25 40; c .25 .25 .5 40",
        {"columns": {"class_scores": "p{label}"}},
        finds="miscalibrated no_mistakes",
        says=("run too low. They promise 60 right answers, and there were 120.",),
    ),
    "the ranking falls while accuracy holds": Scenario(
        "y_true old new",
        "0 -9 -2 70; 1 -2 -9 30; 1 9 9 70; 0 2 12 30",
        {"threshold": 0, "evaluations": [each | {"columns": {"score": each["name"]}} for each in TWO]},
        finds="metric_fell",
        says=("rank the classes clearly worse than those of old: ROC AUC is 0.490, down from 0.910.",),
    ),
    "two candidates with scores": Scenario(
        "y_true old new",
        "0 -1 -1 60; 1 1 1 40; 1 -1 1 20",
        {
            "threshold": 0,
            "evaluations": [
                each | {"columns": {"score": each["columns"]["predicted"]}}
                for each in (TWO[0] | UNRANKED, TWO[1], TWO[1] | {"name": "twin"})
            ],
        },
        finds="no_mistakes",
        says=("Scores and threshold: twin", "no mistakes More accurate"),
    ),
    "probabilities in line": Scenario(
        SCORED,
        stated((0.2, 200, 40), (0.8, 200, 160)),
        SCORE | COSTS,
        finds="threshold_assumed",
        says=(
            "Its probabilities are not clearly off",
            "The scores rank class 1 above the rest 80% of the time",
            "If a false alarm costs 1 and a miss 10, its mistakes cost 440.",
            "Moving the threshold from 0.5 to 0 would bring its cost to 200,",
            "with 0 misses (now 40) and 200 false alarms (now 40).",
        ),
        never=("too high", "too low"),
    ),
    "the cheapest threshold already": Scenario(
        SCORED,
        stated((0.01, 200, 2), (0.8, 200, 160)),
        CUT | COSTS,
        says=("No other threshold would cost less", "0.5 (current and cheapest)"),
    ),
    "cheapest to flag nothing": Scenario(
        SCORED,
        stated((0.2, 200, 40), (0.8, 200, 160)),
        CUT | {"costs": {"false_positive": 10, "false_negative": 1}},
        says=("Never flagging anything would bring its cost to 200, with 200 misses (now 40).",),
    ),
    "predictions of its own": Scenario(
        "y_true y_pred p",
        "0 0 0.1 4; 1 0 0.6 2; 1 1 0.95 4",
        CUT | COSTS,
        finds="accuracy_misleads threshold_unused small_test",
        says=(
            "The threshold of 0.5 was not used,",
            "A threshold of 0.6 would bring its cost to 0,",
            "too few examples to say much",
        ),
    ),
    "a margin": Scenario(
        SCORED,
        "0 -2 60; 1 3 60",
        SCORE | {"threshold": 0, "gates": [{"metric": "brier", "max": 0.1}]},
        finds="no_mistakes",
        says=("as they go outside 0 to 1. So", "no value, as there are no probabilities", "Fails its one requirement"),
    ),
    "class scores": Scenario(
        "y_true pa pb pc",
        "a .9 .05 .05 40; b .05 .9 .05 36; c .05 .05 .9 32; c .05 .9 .05 8",
        {"columns": {"class_scores": "p{label}"}},
        says=(
            "The scores are least good at picking out c",
            "Of the 116 examples that it gave about 90%, 93% were right.",
        ),
    ),
    "raw scores for twelve classes": Scenario(
        "y_true " + " ".join(f"pc{n}" for n in range(12)),
        ";".join(f"c{n} " + " ".join("5" if m == n else "0" for m in range(12)) + " 10" for n in range(12)),
        {"columns": {"class_scores": "p{label}"}},
        finds="no_mistakes",
        says=("ranked after softmax", "the next lowest ROC AUC", "The scores pick out every class equally well"),
    ),
    "scores that do not add up": Scenario(
        "y_true pa pb pc",
        "a .9 .5 .5 40; b .5 .9 .5 40; c .5 .5 .9 40",
        {"columns": {"class_scores": "p{label}"}},
        finds="no_mistakes",
        says=("as they do not add up to 1",),
        never=("softmax",),
    ),
    "a sound risk that seldom reaches a half": Scenario(
        SCORED,
        stated((0.02, 800, 16), (0.3, 200, 60), (0.6, 5, 3)),
        SCORE,
        finds="accuracy_misleads threshold_assumed weak_class",
        says=("On this test, 0.3 would find 63 real class 1 cases (now 3), with 142 false alarms (now 2).",),
        never=("no better than guessing",),
    ),
    "an id without a score": Scenario(
        "id p",
        "1 0.1 1; 2 0.9 1",
        {"truth": "t.csv", "columns": {"id": "id", "score": "p"}, "threshold": 0.5},
        files={"t.csv": ("id y_true", "1 0 1; 2 1 1; 3 1 1")},
        finds="not_better_than_guessing unanswered small_test",
        says=("This section covers the 2 of 3 examples that have a score.",),
    ),
}

NIGHTLY = {"paired": True, "gates": [NO_DROP]}
SLIGHTLY_WORSE = "a a 93; a b 7; b b 90; b a 10"
WITH_C = GOOD + "; c c 40"
HISTORY = {
    "the same predictions": Scenario(
        PLAIN,
        GOOD,
        NIGHTLY,
        nights=(GOOD, GOOD),
        finds="same_predictions",
        says=("accuracy is unchanged.", "accuracy starts and ends at 92.5%", "as the test set is unchanged"),
    ),
    "a fall since last night": Scenario(
        PLAIN,
        POOR,
        NIGHTLY,
        nights=(GOOD, SLIGHTLY_WORSE),
        finds="metric_fell class_fell fell_since_last_run",
        says=(
            "This run is less accurate than the reference run of 1 March 2026.",
            "fewer right than in the last run, on 2 March 2026: 80%, down from 92%.",
            "accuracy has gone from 92.5% to 80.0%",
            "a run that failed a requirement: 1 of 3. A diamond marks the reference run, of 1 Mar 2026.",
        ),
        never=("risen",),
    ),
    "a rise since last night": Scenario(
        PLAIN, GOOD, NIGHTLY, nights=(POOR, POOR), says=("has risen by 12.5 points, which is more",), never=("fallen",)
    ),
    "a fall overall that rare classes offset": Scenario(
        PLAIN,
        "a a 800; a b 150; b b 50",
        {"paired": True},
        nights=("a a 800; a b 150; b b 50", "a a 950; b a 25; b b 25"),
        finds="fell_since_last_run accuracy_misleads",
        says=("accuracy has fallen by 12.5 points, which is more than noise.",),
    ),
    "as good as last night, on a harder test": Scenario(
        PLAIN,
        "a a 480; a b 20; b b 300; b a 200",
        nights=("a a 480; a b 20; b b 300; b a 200", "a a 864; a b 36; b b 60; b a 40"),
        says=("That is at the last run’s mix of classes.",),
    ),
    "a small fall": Scenario(
        PLAIN, SLIGHTLY_WORSE, NIGHTLY, nights=(GOOD, GOOD), says=("fallen by 1.0 points, which could",)
    ),
    "a small rise, accepted": Scenario(
        PLAIN,
        GOOD,
        NIGHTLY,
        nights=(SLIGHTLY_WORSE, SLIGHTLY_WORSE),
        accept=True,
        says=(
            "risen by 1.0 points, which could",
            "this run is accepted as the new reference",
            "this run, which replaces it",
        ),
    ),
    "a class fell since last night": Scenario(
        PLAIN,
        "a a 85; a b 15; b b 100",
        {"paired": True},
        nights=("a a 85; a b 15; b b 100", GOOD),
        finds="fell_since_last_run",
        says=("It is clearly worse at finding a than in the last run, on 2 March 2026.",),
    ),
    "no run has passed yet": Scenario(
        PLAIN,
        GOOD,
        NIGHTLY | {"gates": [NO_DROP, {"metric": "accuracy", "min": 0.85}]},
        nights=(POOR,),
        says=("there is no reference run yet",),
    ),
    "another test set": Scenario(
        PLAIN,
        "a a 190; a b 10; b b 180; b a 20",
        nights=(GOOD, GOOD),
        finds="test_set_changed",
        says=(
            "the test set has changed, so",
            "ends at 92.5%, across a change of test set",
            "a change of test set on 31",
        ),
    ),
    "two models with everything": Scenario(
        "y_true old new g pa pb pc",
        "a a a x 9 0 0 800; a b a x 9 0 0 150; b b a x 9 0 0 25; b b b x 0 9 0 25; c c c x 0 0 9 100",
        {"evaluations": [*TWO, TWO[1] | {"name": "twin"}], "slices": ["g"], "columns": {"class_scores": "p{label}"}},
        nights=("a a a x 9 0 0 50; b b b x 0 9 0 50; c c c x 0 0 9 50",),
        finds="metric_fell class_fell fell_since_last_run",
        says=("Results by group: new", "Scores: new", "Trend: new"),
    ),
    "a fall since last night, at another mix": Scenario(
        PLAIN,
        "a a 810; a b 90; b b 40; b a 60",
        nights=(GOOD, "a a 480; a b 20; b b 300; b a 200"),
        finds="metric_fell class_fell fell_since_last_run test_set_changed class_mix_differs accuracy_misleads",
        says=("on 2 March 2026: 65% at the same mix of classes, down from 78%.",),
    ),
    "another class": Scenario(
        PLAIN,
        WITH_C,
        nights=(GOOD, GOOD),
        finds="test_set_changed class_mix_differs",
        says=("the test set and the list of classes have", "accuracy leaves out 40 examples"),
    ),
    "another class is predicted": Scenario(
        PLAIN,
        "a a 95; a c 5; b b 90; b a 10",
        nights=(GOOD,),
        finds="class_only_predicted",
        says=("the list of classes has changed", "a change of classes on 31 Mar 2026"),
    ),
    "a new test set every night": Scenario(
        PLAIN,
        GOOD,
        nights=tuple(f"{GOOD}; a a {night}" for night in range(1, 14)),
        finds="test_set_changed",
        says=("changed in 13 of these 14 runs",),
    ),
}


def each_of(count, rows):
    """The rows for each of many clusters, where X is its number."""
    return ";".join(rows.replace("X", str(n)) for n in range(count))


PATIENTS = f"{each_of(30, 'pX a a 4; qX b b 4')}; {each_of(6, 'rX a b 4; sX b a 4')}"
SEEDS = "1 a a 50; 1 b b 40; 1 b a 10; 2 a a 50; 2 b b 45; 2 b a 5"
HALF_POSITIVE = "1 1 180; 1 0 20; 0 1 30; 0 0 170"
SAMPLING = {
    "patients by their usual name": Scenario(
        "patient_id y_true y_pred",
        PATIENTS,
        {"unit": "scans", "gates": [{"metric": "clusters", "min": 50}]},
        finds="clustered",
        says=(
            "The number of clusters is 72, and at least 50 is required.",
            "was tested on 288 scans from 72 patients, in 2 classes",
            "The 288 scans come from 72 patients, going by the column patient_id, so they are not independent. "
            "The ranges allow for that, which makes that of accuracy 2.2 times as wide.",
            "for accuracy, the 288 rows in 72 clusters tell as much as 71 independent ones",
            "ranges assume that the patients are independent",
        ),
    ),
    "few clusters": Scenario(
        "site y_true y_pred",
        each_of(12, "sX a a 20; sX b b 18; sX b a 2"),
        {"columns": {"cluster": "site"}},
        finds="few_clusters clustered",
        says=(
            "Too few independent cases to be sure",
            "There are too few clusters to be sure. The whole test rests on only 12,",
            "The 480 examples come from 12 clusters, so they are not independent.",
        ),
    ),
    "ids that recur": Scenario(
        "id y_true old new",
        f"{each_of(60, 'aX a a a 4; bX b b b 4')}; {each_of(4, 'cX a b a 4')}; d a a b 4",
        {"evaluations": TWO},
        finds="clustered",
        says=(
            "The 500 rows hold only 125 different examples, going by the column id, so they are not independent.",
            "On the same 500 answers it fixes 16 and breaks 4. That is a gain of 2.4 points, which could be chance",
            "allowing for how the rows were drawn, it is 0.38",
        ),
    ),
    "weights": Scenario(
        "y_true y_pred w",
        "a a 2.5 90; a b 2.5 11; b b 2.5 80; b a 2.5 19",
        {"columns": {"weight": "w"}},
        finds="weighted",
        says=(
            "was tested on 200 examples",
            "425 of 500 weighted examples",
            "are sums of weights: the 200 rows count as 500. The ranges allow for that, which hardly",
            "Missed 47.5 false negatives",
            "they tell as much as 199 rows of equal weight",
        ),
    ),
    "columns that were not used": Scenario(
        "y_true y_pred sample_weight seed",
        "a a 2 1 90; a b 2 2 10; b b 1 1 80; b a 1 2 20",
        finds="unused_column",
        says=("The column sample_weight was not used, so every row counts the same.", "The column seed was not used."),
    ),
    "columns that were turned off": Scenario(
        "y_true y_pred sample_weight seed",
        "a a 2 1 90; a b 2 2 10; b b 1 1 80; b a 1 2 20",
        {"columns": {"weight": False, "repeat": False}},
    ),
    "seeds": Scenario(
        "seed y_true y_pred",
        SEEDS,
        {"columns": {"repeat": "seed"}},
        finds="repeated",
        says=(
            "was tested on 100 examples",
            "185 of 200 answers",
            "It answered the same 100 examples in 2 repeats, and got from 90% to 95% right.",
            "Over 2 repeats it gets from 90% to 95% right",
            "Accuracy 92.5% 3.5 points 90.0% 95.0%",
            "the mean accuracy is 1.850 summed accuracy ÷ 2 repeats = 0.925, or 92.5%. The SD is 3.5 points.",
        ),
    ),
    "seeds that agree": Scenario(
        "seed y_true old new",
        each_of(2, "a_long_name_for_seed_X a a a 50; a_long_name_for_seed_X b a b 40; a_long_name_for_seed_X b b a 10"),
        {"columns": {"repeat": "seed"}, "evaluations": TWO},
        finds="repeated",
        says=(
            "and got 90% right in each",
            "Each of the 2 repeats gets 90% right",
            "allows for the luck of the fold or seed",
        ),
    ),
    "a seed that stopped early": Scenario(
        "seed id y_true y_pred w",
        f"{each_of(60, '1 aX a a 2 1; 1 bX b b 1 1; 2 aX a a 2 1')}; {each_of(20, '2 bX b a 1 1')}",
        {"columns": {"repeat": "seed", "weight": "w"}},
        finds="repeat_incomplete repeated weighted",
        says=(
            "The repeat 2 has only 80 of the 120 examples.",
            "Its 2 repeats share some of the 120 examples, and got from 86% to 100% right.",
            "The ranges allow for the weights and the clusters",
        ),
    ),
    "more seeds than the baseline": Scenario(
        "seed y_true y_pred",
        SEEDS,
        {
            "evaluations": [
                {"name": "old", "predictions": "old.csv"},
                {"name": "new", "baseline": "old", "paired": True, "columns": {"repeat": "seed"}},
            ]
        },
        files={"old.csv": (PLAIN, "a a 50; b b 42; b a 8")},
        finds="repeated",
        says=("On the same 200 answers it fixes 3 and breaks 2.", "each answer is set against the other’s average"),
    ),
    "more seeds than the reference": Scenario(
        "seed y_true y_pred",
        f"{SEEDS}; 3 a a 50; 3 b b 43; 3 b a 7",
        {"columns": {"repeat": "seed"}},
        nights=(SEEDS,),
        finds="repeated test_set_changed",
        says=("The test set, or its number of repeats, has changed",),
    ),
    "two models in use": Scenario(
        BOTH,
        "1 1 1 150; 1 0 1 30; 1 0 0 20; 0 0 1 27; 0 1 1 3; 0 0 0 170",
        {"prevalence": 0.01, "evaluations": TWO} | COSTS,
        finds="class_fell mostly_false_alarms",
        says=("For old, about 34 would be.", "cases in use. Those of old would cost 39.9."),
    ),
    "folds": Scenario(
        "fold y_true y_pred",
        SEEDS,
        {"columns": {"repeat": "fold"}},
        finds="repeated",
        says=("was tested on 200 examples", "The test has 2 parts, or repeats, in which it got from 90% to 95% right."),
    ),
    "folds that agree": Scenario(
        "fold y_true y_pred",
        each_of(3, "X a a 20; X b b 16; X b a 4"),
        {"columns": {"repeat": "fold"}},
        finds="repeated",
        says=("The test has 3 parts, or repeats, and it got 90% right in each.",),
    ),
    "rarer in use": Scenario(
        PLAIN,
        HALF_POSITIVE,
        {"prevalence": 0.01} | COSTS,
        finds="mostly_false_alarms",
        says=(
            "In real use, where 1% are class 1",
            "Of 100 flagged as class 1 in use, about 6 would be real, likely between 4 and 8. "
            "In this test, where 50% are class 1, it gets 86 of 100.",
            "its mistakes would cost 159 for every 1,000 cases in use",
            "Cost for every 1,000 575 159 116 to 214",
            "0.010 prevalence × 0.900 recall ÷ (0.010 prevalence × 0.900 recall + 0.990 others × 0.150 false-alarm",
        ),
    ),
    "never flags in use": Scenario(
        SCORED,
        "1 0.4 60; 1 0.1 40; 0 0.1 80; 0 0.4 20",
        {"prevalence": 0.3, "threshold": 0.5} | SCORE | COSTS,
        finds="class_never_found accuracy_misleads miscalibrated",
        says=("It never says class 1, so in use it would miss every one.", "Cost for 1,000 in use", "are this test’s."),
    ),
}

SETS = {"task": "multilabel", "separator": "|"}
TAGS = "a a 40; a|b a|b 30; b b 25; a|c a 10; c b 8; c c 20; - - 15; - a 2"
BETTER_TAGS = "a a a 40; a|b a a|b 30; b b b 25; c b c 20; c c c 20; - - - 15"
GRADES = {"labels": [1, 2, 3, 4, 5, 6], "ordinal": True}
RIGHT_GRADES = each_of(5, "X X 20").replace("0 0", "5 5")
SURE = "a a 0.9 50; b b 0.9 30; a b 0.6 5; b b 0.6 5; b a 0.5 10"
CONFIDENCE = {"columns": {"confidence": "p"}}
BY_MACRO = {"headline": "macro_f1"}
RARE_FOUND = "a a a 470; a a b 30; b a b 35; b b b 5"
TASKS = {
    "sets of labels": Scenario(
        PLAIN,
        TAGS,
        SETS | {"labels": ["a", "b", "c", "d"], "gates": [{"metric": "micro_recall", "min": 0.8}]},
        finds="class_untested",
        says=(
            "was tested on 150 examples with 3 labels in all",
            "It finds 155 of the 173 true labels (89.6%). Of the 165 that it gives, 93.9% are right. "
            "The whole set is right for 130 of 150 examples (86.7%).",
            "Always giving the 2 commonest labels 57%",
            "c 20 18 0 b 55 0 8 a 80 0 2",
            "Its commonest mix-up is to give b in place of c",
            "c b 8 44.4%",
            "Find at least 80% of all the real cases",
            "The macro average counts 0 for d, which never occurs.",
            "28 missed or added ÷ (150 in all × 4 labels) = 0.047, or 4.7%",
            "130 whole sets right ÷ 150 in all",
        ),
        never=("confusion matrix", "kappa =", "Balanced accuracy"),
    ),
    "many labels": Scenario(
        PLAIN,
        each_class(22, "X|Y X|Y 10; X Y 2"),
        SETS,
        says=(
            "Micro F1 is 91%",
            "The 20 of 22 labels with the most mistakes",
            "One of its commonest mix-ups is to give",
        ),
    ),
    "many labels and no mistake": Scenario(
        PLAIN,
        each_class(22, "X|Y X|Y 10"),
        SETS,
        finds="no_mistakes",
        says=("commonest of 22 labels, all without a mistake",),
    ),
    "never a label": Scenario(
        PLAIN,
        "a - 60; b - 50",
        SETS,
        finds="not_better_than_guessing class_never_found",
        says=(
            "It never gives a label.",
            "It is worse than guessing. Always giving a and b would get a micro F1 of 67%, against its 0%.",
            "It does not give one label in place of another",
        ),
    ),
    "labels a little under guessing": Scenario(
        PLAIN,
        "a a|b 58; a b 2; b a|b 50",
        SETS,
        finds="not_better_than_guessing",
        says=("It is no better than guessing.",),
    ),
    "every label every time": Scenario(
        PLAIN, "a a|b 60; b a|b 50", SETS, finds="not_better_than_guessing", says=("It is no better than guessing.",)
    ),
    "labels given nearly every time": Scenario(
        PLAIN,
        "a a|b 50; b a|b 45; a|b a|b 20; b b 3",
        SETS,
        finds="not_better_than_guessing",
        says=("Its lead over always giving a and b could be chance.",),
    ),
    "labels from scores": Scenario(
        "y_true p_a p_b",
        "a 0.9 0.1 50; b 0.2 0.4 30; a|b 0.8 0.7 30; - 0.1 0.2 20",
        SETS | {"columns": {"class_scores": "p_{label}"}},
        finds="threshold_assumed",
        says=("A threshold for each label", "0.5 66.7% 0.4 100%"),
    ),
    "many labels from scores": Scenario(
        "y_true " + " ".join(f"p_c{n}" for n in range(21)),
        ";".join(f"c{n} {' '.join('2' if at == n else '-2' for at in range(21))} 10" for n in range(21)),
        SETS | {"columns": {"class_scores": "p_{label}"}, "threshold": 0},
        finds="no_mistakes",
        says=("These are the 20 labels that it would help most.", "as they go outside 0 to 1"),
    ),
    "better sets": Scenario(
        BOTH,
        BETTER_TAGS,
        SETS | {"evaluations": TWO},
        finds="no_mistakes",
        says=("Better than old on Micro F1", "On the same 150 examples, Micro F1 is 100%, against 76.7%."),
    ),
    "worse sets in a group": Scenario(
        "y_true old new g",
        "a a a x 60; b b b x 60; c c c x 20; a a a y 60; b b - y 40; b b b y 20; c c c y 20",
        SETS | {"evaluations": TWO, "slices": ["g"]},
        finds="metric_fell class_fell group_fell group_behind",
        says=(
            "It is clearly worse than old on Micro F1: 92%, against 100%.",
            "new is worse than old on Micro F1.",
            "It is behind on b where g is y: F1 is 50%, against 100% in the other groups.",
        ),
    ),
    "labels added in a group": Scenario(
        "y_true old new g",
        "a a a x 60; b b b x 60; a a a y 30; b b b y 30; a a a|b y 30; b b a|b y 30",
        SETS | {"evaluations": TWO, "slices": ["g"]},
        finds="metric_fell group_fell group_behind class_fell",
        says=(
            "F1 is 80%, where the others would get 100% on the same labels.",
            "It is clearly worse than old where g is y: Micro F1 is 80%, against 100%.",
            "It is clearly more often wrong when it says a and b",
        ),
    ),
    "a loss that rose": Scenario(
        BOTH,
        "a a a 60; b b b 60; a a a|b 20",
        SETS | {"evaluations": TWO, "headline": "hamming_loss"},
        finds="metric_fell class_fell",
        says=("That is worse by 7.1 points", "It is clearly worse than old on Macro F1"),
    ),
    "a gate on a clear rise": Scenario(
        BOTH,
        "a a a 60; b b b 60; a a a|b 20",
        SETS | gated({"metric": "hamming_loss", "no_clear_drop": True}, {"metric": "clusters", "min": 20}),
        finds="metric_fell class_fell",
        says=("Hamming loss must not clearly rise", "no value, as the rows have no clusters"),
    ),
    "a loss that fell": Scenario(
        BOTH,
        "a a a 60; b b b 60; a a|b a 20",
        SETS | {"evaluations": TWO, "headline": "hamming_loss"},
        finds="no_mistakes",
        says=("That is better by 7.1 points",),
    ),
    "a rare class and another headline": Scenario(
        PLAIN,
        "a a 940; a b 10; b b 45; b a 5",
        BY_MACRO,
        finds="accuracy_misleads",
        says=("Macro F1 is 92%", "The overall share says little here"),
        never=("Its share right says little",),
    ),
    "grades too high": Scenario(
        PLAIN,
        f"{RIGHT_GRADES}; 6 6 20; 2 3 20; 3 2 4; 1 6 1",
        GRADES | {"headline": "quadratic_kappa"},
        says=(
            "in 6 grades",
            "Quadratic kappa is 0.936",
            "It gets 120 of 145 examples right (82.8%). It is within one grade for 99.3%. "
            "It tends to grade too high: 21 too high, against 4 too low.",
            "The outer bars hold all that are further off too.",
            "1 − 49 summed squared distances ÷",
            "29 summed distances ÷ 145 in all = 0.200",
        ),
    ),
    "grades too low": Scenario(
        PLAIN,
        each_class(21, "X X 12").replace("c", "") + "; 9 8 10; 3 1 2",
        {"ordinal": True},
        says=("It grades too low more often than too high", "the darker the further off"),
    ),
    "grades either way": Scenario(
        PLAIN,
        f"{RIGHT_GRADES}; 6 6 20; 2 3 6; 3 2 4",
        GRADES,
        says=("It grades 6 too high and 4 too low, which shows no clear lean.",),
    ),
    "grades skipped": Scenario(
        PLAIN,
        f"{RIGHT_GRADES}; 6 6 20; 2 - 6",
        GRADES,
        finds="unanswered",
        says=("No answer is too high or too low. Where it gives no answer, that counts as the furthest grade.",),
    ),
    "a ranking": Scenario(
        "y_true best",
        "a a|b|c 50; b b|a|c 40; c a|c|b 10; c c|a|b 15; b c|a|b 5",
        {"columns": {"ranked": "best"}, "top_k": [2]},
        says=("The right class is among its top 2 for 95.8%.", "for its first 2, 115 among them ÷ 120 in all"),
    ),
    "background": Scenario(
        PLAIN,
        "none none 300; none a 10; a a 30; a none 10; b b 20; b a 5",
        {"background": ["none"], "headline": "micro_f1"},
        finds="background",
        says=(
            "Micro F1 is 77%",
            "Always guessing a 18%",
            "The averages leave out none, as background. Accuracy and the matrix include it.",
            "2 × 50 found ÷ (65 real + 65 answered)",
        ),
    ),
    "confidence": Scenario(
        "y_true y_pred p",
        SURE,
        CONFIDENCE,
        says=(
            "Answering only the surest 80% would be right 100% of the time (likely at least 95%), "
            "against 85.0% for all. That cut-off, 0.9, comes from this test, so check it on fresh data.",
            "0.6 90.0% 94.4%",
        ),
    ),
    "confidence, at its best elsewhere": Scenario(
        "y_true y_pred p",
        "a a 0.9 30; b b 0.9 30; a a 0.7 15; b a 0.7 5; b b 0.6 5; a b 0.6 5; b a 0.5 10",
        CONFIDENCE,
        says=("Answering only the surest 80% would be right 94% of the time",),
    ),
    "abstaining": Scenario(
        "y_true y_pred p",
        SURE,
        CONFIDENCE | {"abstain": {"below": 0.55}},
        finds="unanswered",
        says=(
            "only from a confidence of 0.55. That covers 90%, and is right 94% of the time",
            "The ring is the cut-off",
        ),
    ),
    "abstaining on none": Scenario(
        "y_true y_pred p", SURE, CONFIDENCE | {"abstain": {"below": 0.1}}, says=("so none is withheld",)
    ),
    "abstaining on all": Scenario(
        "y_true y_pred p",
        SURE,
        CONFIDENCE | {"abstain": {"below": 0.95}},
        finds="unanswered not_better_than_guessing class_never_found",
        says=("so all are withheld",),
    ),
    "another headline in separate samples": Scenario(
        PLAIN,
        GOOD,
        BY_MACRO | apart(),
        files={"old.csv": (PLAIN, GOOD)},
        says=("No clear change in Macro F1 from old", "Macro F1 is 92.5%, against 92.5%. So it is unchanged here, and"),
    ),
    "another headline on fewer examples": Scenario(
        "id y_true y_pred",
        f"{each_of(60, 'aX a a 1; bX b b 1')}; x a b 1; y c c 1",
        BY_MACRO | {"columns": {"id": "id"}} | pair(),
        files={"old.csv": ("id y_true y_pred", f"{each_of(60, 'aX a a 1; bX b b 1')}; y c c 1")},
        finds="small_classes",
        says=(
            "On the 121 examples that are in both tests, Macro F1 is 100%",
            "So it is unchanged here, and the real change is likely between",
        ),
    ),
    "a headline with no range": Scenario(
        "y_true old new",
        "0 0.1 0.1 60; 0 0.4 0.4 60; 1 0.3 0.9 1",
        {"headline": "roc_auc", "evaluations": SCORED_TWO, "gates": [{"metric": "roc_auc", "min": 0.5, "sure": True}]},
        finds="accuracy_misleads small_classes threshold_assumed no_mistakes miscalibrated",
        says=(
            "That change of 0.500 cannot be tested,",
            "no range can be given",
            "1.000, with too few examples for a confidence interval",
        ),
    ),
    "a headline with no range, unchanged": Scenario(
        "y_true old new",
        "0 0.1 0.1 120; 1 0.9 0.9 1",
        {
            "headline": "roc_auc",
            "evaluations": [SCORED_TWO[0], SCORED_TWO[1] | {"gates": [{"metric": "brier", "max_drop": 0}]}],
        },
        finds="accuracy_misleads small_classes threshold_assumed no_mistakes miscalibrated",
        says=("So it is unchanged here.", "no change, as the scores are identical to the baseline’s"),
    ),
    "a headline that one side lacks": Scenario(
        BOTH,
        "a a a 60; b a b 60",
        {"headline": "mcc", "evaluations": TWO},
        finds="no_mistakes",
        says=("One of the two has no value for Matthews correlation (MCC).",),
    ),
    "several by another headline": Scenario(
        "y_true old new other",
        "a a a a 60; b a b a 30; b b b a 20; b b b b 60",
        BY_MACRO | {"evaluations": [*TWO, {"name": "other", "columns": {"predicted": "other"}, "baseline": "old"}]},
        finds="metric_fell class_fell accuracy_misleads no_mistakes",
        says=("Better", "Worse"),
    ),
    "several unrelated by another headline": Scenario(
        BOTH,
        "a a a 60; b a b 10; b b b 50",
        BY_MACRO | {"evaluations": [TWO[0], {"name": "new", "columns": {"predicted": "new"}}]},
        finds="no_mistakes",
        says=("Macro F1 runs from 92%, for old, to 100%, for new.",),
    ),
    "several alike by another headline": Scenario(
        BOTH,
        "a a a 60; b b b 60",
        BY_MACRO | {"evaluations": [TWO[0], {"name": "new", "columns": {"predicted": "new"}}]},
        finds="no_mistakes",
        says=("Macro F1 is 100% for each.",),
    ),
    "another headline over the nights": Scenario(
        PLAIN,
        POOR,
        {"headline": "kappa"},
        nights=(POOR, POOR + "; a a 1", GOOD),
        finds="fell_since_last_run",
        says=(
            "Over 4 runs, Cohen’s kappa starts and ends at 0.600",
            "It is clearly worse on Cohen’s kappa than in the last run",
        ),
    ),
    "another headline that rose": Scenario(
        PLAIN, GOOD, BY_MACRO, nights=(POOR,), says=("Better than the reference run",)
    ),
    "another headline that fell": Scenario(
        PLAIN, POOR, BY_MACRO, nights=(GOOD,), finds="metric_fell class_fell", says=("on Macro F1: 80%, against 92%.",)
    ),
    "another headline over seeds": Scenario(
        "seed y_true y_pred",
        SEEDS,
        BY_MACRO | {"columns": {"repeat": "seed"}},
        finds="repeated",
        says=("Over 2 repeats, Macro F1 runs from 90% to 95%",),
    ),
    "another headline over seeds that agree": Scenario(
        "seed y_true y_pred",
        each_of(2, "X a a 50; X b b 50"),
        BY_MACRO | {"columns": {"repeat": "seed"}},
        finds="repeated no_mistakes",
        says=("Macro F1 is 100% in each of the 2 repeats",),
    ),
    **{
        f"led by {name}": Scenario(PLAIN, GOOD, {"headline": name}, says=(tells,))
        for name, tells in {
            "micro_precision": "Of its answers, the share that are right",
            "micro_recall": "Of the real cases, the share that it finds",
            "macro_precision": "Being right, with every class counting the same",
            "macro_recall": "Finding, with every class counting the same",
            "weighted_precision": "Being right, with each class counting by its size",
            "weighted_recall": "Finding, with each class counting by its size",
            "weighted_f1": "Finding and being right, with each class counting by its size",
        }.items()
    },
    **{
        f"led by {name}": Scenario(
            PLAIN, TAGS, SETS | {"headline": name}, says=(f"{tells}, with every example counting",)
        )
        for name, tells in {
            "samples_precision": "Being right",
            "samples_recall": "Finding",
            "samples_f1": "being right",
        }.items()
    },
}

RANKED = {"evaluations": [{"name": name, "columns": {"predicted": name}} for name in ("x", "y", "z")]}
THREE = "y_true x y z"

ROWS_AND_RANKINGS = {
    "examples of a change": Scenario(
        "y_true old new text more",
        "a a a t u 60; b b b t u 60; a a - t u 4; b a b t u 1; a - a t u 1",
        {"evaluations": TWO, "examples": {"show": ["text", "more"], "top": 3}},
        finds="unanswered",
        says=(
            "Each list has the first such rows in the data. Rows are numbered from 1",
            "Broken: 4 that old got right are now wrong (3 shown) Row 121 · true: a · now: no answer text: t more: u",
            "4 real a cases left unanswered",
            "2 of the 2 that it fixes:",
        ),
    ),
    "examples of many mistakes": Scenario(
        "y_true y_pred p",
        each_class(7, "X X 0.8 20; X Y 0.9 1"),
        CONFIDENCE | {"examples": True},
        says=("They are not typical ones.", "2 more kinds of mistake", "In 7 rows the model disagrees"),
    ),
    "examples of sets, unpaired": Scenario(
        PLAIN,
        "a a 60; b b 60; a - 2; b a|b 1",
        SETS | apart() | {"examples": True},
        files={"old.csv": (PLAIN, GOOD)},
        says=(
            "so none is shown as broken or fixed",
            "2 real a cases missed Row 121 · true: a · given: no label",
            "1 wrongly given a",
        ),
    ),
    "weighted examples": Scenario(
        "y_true y_pred w",
        "a a 1 60; b b 1 60; a b 5 2; a b 0 1",
        {"columns": {"weight": "w"}, "examples": True},
        finds="weighted",
        says=("The numbers here count rows", "2 real a cases taken for b Row"),
    ),
    "examples in seeds": Scenario(
        "seed y_true y_pred",
        SEEDS,
        {"columns": {"repeat": "seed"}, "examples": True},
        finds="repeated",
        says=("Row 91, in repeat 1 Row 92",),
    ),
    "a leader": Scenario(
        THREE,
        "a a a a 60; b b b b 50; b b a a 10; b b b a 50",
        RANKED,
        finds="accuracy_misleads no_mistakes",
        says=(
            "3 models were tested on the same 170 examples in 2 classes.",
            "x leads on accuracy x has 100%, and is clearly ahead of every other. Next is y, with 94%.",
            "All 3, ranked on accuracy",
            "1. x 100% Best 2. y 94.1% Behind 3. z 64.7% Behind",
            "3. z 100% 45%",
        ),
    ),
    "a tie for the lead": Scenario(
        THREE,
        "a a a a 60; b b b a 58; b b a a 2",
        RANKED,
        finds="not_better_than_guessing class_never_found no_mistakes",
        says=(
            "The best 2 cannot be told apart x has the best accuracy, 100%, but its lead over y could be chance.",
            "Another model has serious faults: z.",
            "Faults of the other models z: It is no better than guessing.",
        ),
    ),
    "all level, on long names": Scenario(
        THREE,
        each_class(11, "X X X X 10; X|Y X|Y X|Y X|Y 1").replace("c", "a_long_name_"),
        RANKED | SETS,
        finds="no_mistakes",
        says=(
            "The 3 models cannot be told apart x, y and z share the best Micro F1, 100%.",
            "These are the 10 of 11 classes on which the models differ most.",
            "A a_long_name_0 · B a_long_name_1",
        ),
    ),
    "more models than there is room for": Scenario(
        "y_true good bad",
        "a a a 60; b b a 60; c c a 60",
        {"evaluations": [{"name": f"m{n}", "columns": {"predicted": "bad" if n else "good"}} for n in range(32)]},
        finds="not_better_than_guessing class_never_found no_mistakes",
        says=(
            "The best 30 of 32, ranked on accuracy",
            "2 more are under The models compared.",
            "The JSON report has 2 more.",
        ),
    ),
    "examples of the leader": Scenario(
        THREE, "a a a a 60; b b b b 60; b a a a 1", RANKED | {"examples": True}, says=("Examples: x",)
    ),
    "a class with many confusions": Scenario(
        PLAIN,
        each_class(21, "X X 20") + "; c0 c1 3; c0 c2 2; c0 c3 1; c0 c4 1; c0 c5 1; c0 c6 1; c7 c0 4",
        says=("3× c1, 2× c2, 1× c3, 1× c4, 1× c5, and 1 more 4× c7",),
    ),
    "wide facts": Scenario(
        THREE,
        "a a a a 60; b b b b 60",
        {
            "evaluations": [
                each | {"facts": dict.fromkeys("pqrs", "a rather long fact")} for each in RANKED["evaluations"]
            ]
        },
        finds="no_mistakes",
        says=("About each model Model p q r s 1. x a rather long fact",),
    ),
    "a group of one patient": Scenario(
        "y_true y_pred g patient",
        ";".join(f"a a North p{n} 3; b b North p{n} 3" for n in range(20)) + "; a a Isle q 4; b b Isle q 4",
        {"slices": ["g"], "columns": {"cluster": "patient"}},
        finds="clustered no_mistakes",
        says=("(unnamed 1)", "A group is unnamed if it holds so few people that its name could identify one."),
        never=("Isle",),
    ),
    "hard examples missing": Scenario(
        "id y_true y_pred",
        ";".join(f"e{n} {'ab'[n % 2]} {'ab'[n % 2]} 1" for n in range(120)),
        pair() | {"partial": True, "columns": {"id": "id"}},
        finds="hard_examples_missing no_mistakes",
        says=("20 of the harder examples were not scored,", "old is 50% on those, and 100% on the rest."),
        files={
            "old.csv": (
                "id y_true y_pred",
                ";".join(f"e{n} {'ab'[n % 2]} {'ab'[n % 2 * (n < 120)]} 1" for n in range(140)),
            )
        },
    ),
    "a low score is positive": Scenario(
        SCORED,
        "1 -2 50; 1 0.5 10; 0 1 50; 0 -1 10",
        SCORE | {"low_score_is_positive": True, "threshold": 0},
        says=("Here a low score stands for class 1,", "every score at or below the threshold were called class 1."),
        never=("at or above",),
    ),
    "facts of one model": Scenario(PLAIN, GOOD, {"evaluations": [{"facts": {"size": "4 MB"}}]}, says=("p: size 4 MB",)),
}

SIGNIFICANCE = {
    "a class mostly missed": Scenario(
        PLAIN,
        "a a 500; b b 500; c c 15; c a 35; d d 21; d a 29",
        finds="weak_class",
        says=("Misses most of a class", "It misses most of c: it found 15 of 50 (recall 30%)."),
        never=("misses most of d",),
    ),
    "many classes mostly missed": Scenario(
        PLAIN,
        each_class(5, "X X 30; X Y 70"),
        finds="weak_class",
        says=("It misses most of 2 more classes: c3 and c4.",),
    ),
    "mostly false alarms": Scenario(
        PLAIN,
        "0 0 900; 0 1 100; 1 1 45; 1 0 5",
        finds="mostly_false_alarms accuracy_misleads",
        says=("Most of its class 1 alerts are false: 100 of 145 (69%).",),
    ),
    "mostly false alarms in use": Scenario(
        PLAIN,
        "0 0 90; 0 1 10; 1 1 90; 1 0 10",
        {"prevalence": 0.01},
        finds="mostly_false_alarms",
        says=("In use, most of its class 1 alerts would be false: 92% of them, at a prevalence of 1%.",),
    ),
    "too good": Scenario(
        PLAIN, "a a 50; b b 50", finds="no_mistakes", says=("No mistake in 100 examples is unusually good.",)
    ),
    "precision fell": Scenario(
        BOTH,
        "a a a 500; a b c 40; b b b 500; c c c 20",
        gated(),
        finds="metric_fell class_fell",
        says=("It is clearly more often wrong than old when it says c: precision is 33%, down from 100%.",),
    ),
    "many precisions fell": Scenario(
        BOTH,
        "z z z 900; y y y 900; " + each_class(5, "X X X 20; z y X 30"),
        gated(),
        finds="metric_fell class_fell",
        says=("Its precision is clearly lower for 3 more classes:",),
    ),
    "several metrics fell": Scenario(
        BOTH,
        "a a a 700; a a b 60; b b b 150; b b a 50",
        gated(),
        finds="metric_fell class_fell",
        says=("It is also clearly worse on Cohen’s kappa and Macro F1.",),
    ),
    "a significant but small fall": Scenario(
        BOTH,
        "a a a 1792; a a b 8; a b b 200; b b b 1792; b b a 8; b a a 200",
        gated(),
        finds="metric_fell class_fell",
        says=("Gets 89.6% right", "The change is statistically significant, but small."),
        never=("Worse than before",),
    ),
    "a fall that the mix explains": Scenario(
        PLAIN,
        "a a 490; a b 10; b b 350; b a 150",
        apart(),
        files={"old.csv": (PLAIN, "a a 882; a b 18; b b 70; b a 30")},
        finds="class_mix_differs",
        says=(
            "Less accurate on a changed mix of classes",
            "Accuracy fell from 95% to 84%, and the mix of classes changed.",
            "be 95%, which is no",
        ),
    ),
    "a fall that a new class explains": Scenario(
        PLAIN,
        GOOD + "; c c 60; c a 40",
        apart(),
        files={"old.csv": (PLAIN, GOOD)},
        finds="class_mix_differs",
        says=("Without c, on which old was not tested, and at its mix of the others, there is no significant drop.",),
    ),
    "an unlucky night": Scenario(
        PLAIN,
        "a a 435; a b 66; b b 435; b a 66",
        {"gates": [NO_DROP]},
        nights=("a a 452; a b 48; b b 452; b a 48",),
        finds="test_set_changed",
        says=(
            "could be luck in a test that is repeated every night",
            "not significant at the level of 0.005 that applies to repeated runs",
        ),
    ),
    "a group without the class": Scenario(
        GROUPED,
        "a a n 100; b b n 100; a a s 100; a b s 1",
        {"slices": ["g"], "gates": [{"metric": "recall", "class": "b", "min": 0.9, "slice": "g"}]},
        says=("Meets its one requirement", "Not checked where g is s (a class that it needs does not occur)."),
    ),
    "a class that the baseline never predicted": Scenario(
        "y_true old new g",
        "a a a n 200; b b b n 200; c a c n 20; a a a s 100; b b b s 100; a b b s 1",
        gated(*({"metric": "precision", "max_drop": 0.5} | more for more in ({}, {"slice": "g"})), slices=["g"]),
        says=(
            "Not checked for c (the baseline has no value).",
            "Not checked for c where g is n (the baseline has no value).",
        ),
    ),
    "a drop that cannot be tested": Scenario(
        "y_true old new g",
        "0 0.2 0.2 n 40; 1 0.8 0.8 n 40; 0 0.2 0.2 s 30; 1 0.8 0.1 s 1",
        {"slices": ["g"], "evaluations": [SCORED_TWO[0], SCORED_TWO[1] | {"gates": [NO_AUC_DROP | {"slice": "g"}]}]},
        finds="miscalibrated threshold_assumed",
        says=("Not checked where g is s (the drop cannot be tested).",),
    ),
    "no drop that can be tested": Scenario(
        "y_true old new",
        "0 0.2 0.2 30; 1 0.8 0.1 1",
        {"evaluations": [SCORED_TWO[0], SCORED_TWO[1] | {"gates": [NO_AUC_DROP]}]},
        finds="miscalibrated threshold_assumed not_better_than_guessing class_may_have_fallen "
        "small_test class_never_predicted",
        says=("No requirement was checked", "There is a drop, but it cannot be tested,"),
    ),
    "average precision of tiny classes": Scenario(
        "y_true pa pb pc",
        "a 0.8 0.1 0.1 60; b 0.1 0.8 0.1 50; b 0.8 0.1 0.1 10; c 0.1 0.1 0.8 2",
        {"columns": {"class_scores": "p{label}"}},
        finds="small_classes miscalibrated",
        says=("Average precision has no confidence interval here",),
    ),
}

SCENARIOS = (
    SIGNIFICANCE
    | ROWS_AND_RANKINGS
    | TASKS
    | SAMPLING
    | THE_MODEL
    | THE_DATA
    | GROUPS
    | GATES
    | COMPARISONS
    | SCORES
    | HISTORY
)
