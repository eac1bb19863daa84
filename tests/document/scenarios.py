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
    "weighted scores": Scenario(
        "y_true p w",
        "0 0.2 1 80; 0 0.8 2 10; 1 0.8 1 80; 1 0.2 2 10",
        {"columns": {"score": "p", "weight": "w"}, "threshold": 0.5},
        finds="weighted",
        says=(
            "The examples are weighted, so the counts in this report are sums of weights: 180 rows count as 200.",
            "The confidence intervals account for this. The one for accuracy is 1.3 times as wide.",
            "ROC AUC then has Obuchowski’s variance.",
        ),
        never=("McNemar", "Holm"),
    ),
    "dearer than always raising the alarm": Scenario(
        PLAIN,
        "0 0 95; 0 1 5; 1 1 80; 1 0 20",
        COSTS,
        says=(
            "Cost of the errors",
            "20 misses, costing 10 each",
            "5 false alarms, costing 1 each",
            "For comparison, calling every case class 1 would cost 100",
            "At 1 for a false alarm and 10 for a miss, the model’s errors cost 205.",
        ),
    ),
    "perfect": Scenario(
        PLAIN,
        "a a 60; b b 60",
        finds="no_mistakes",
        says=("Gets 100% of the examples right The model made no errors on this test.",),
    ),
    "all wrong": Scenario(
        PLAIN,
        "a b 70; b a 50",
        finds="not_better_than_guessing class_never_found",
        says=(
            "The model is worse than guessing. It got 0 of 120 examples right. Simply guessing a (the most common) "
            "every time would get 70 right.",
            "The model found none of the 70 a examples (recall 0%).",
        ),
    ),
    "one answer": Scenario(
        PLAIN,
        "a a 95; b a 10",
        {"gates": [{"metric": "precision", "class": "b", "min": 0.5}, {"metric": "mcc", "min": 0}]},
        finds="not_better_than_guessing class_never_found",
        says=(
            "Precision for b cannot be measured on this test.",
            "The model never predicts that class.",
            "Its formula comes to 0 ÷ 0.",
            "The model is no better than guessing. It got 95 of 105 examples right. Simply guessing a (the most "
            "common) every time would get 95 right.",
            "The model found none of the 10 b examples (recall 0%).",
        ),
    ),
    "a lucky lead": Scenario(
        PLAIN,
        "a a 30; a b 25; b b 27; b a 23",
        finds="not_better_than_guessing",
        says=(
            "The model is not significantly better than guessing. It got 57 of 105 examples right. Simply guessing "
            "a (the most common) every time would get 55 right.",
        ),
    ),
    "finds the rare at a price": Scenario(
        PLAIN,
        "a a 875; a b 25; b b 20",
        finds="accuracy_misleads",
        says=(
            "The accuracy is misleading: always predicting a would be at least as accurate as the model. Judge the "
            "model by how much of each class it finds (recall).",
        ),
    ),
    "finds the rare and gains a little": Scenario(
        PLAIN,
        "a a 882; a b 18; b b 20",
        finds="accuracy_misleads",
        says=(
            "The accuracy is misleading: always predicting a would be about as accurate as the model. Judge the "
            "model by how much of each class it finds (recall).",
        ),
    ),
    "lopsided": Scenario(
        PLAIN,
        "a a 900; b a 40; b b 10",
        finds="accuracy_misleads weak_class",
        says=(
            "The model misses most b examples: it found only 10 of 50 (recall 20.0%).",
            "The model gets 95.8% of all examples right (accuracy), but that says little, as always predicting a "
            "would already get 94.7%. Of the 50 examples that are not a, the model gets 10 right.",
        ),
    ),
    "weakest": Scenario(
        PLAIN,
        "a a 50; b b 30; b c 2; c c 12; c a 7; c b 1",
        says=(
            "Gets 90.2% of the examples right The class with the lowest recall is c: the model found 12 of 20 (60.0%).",
        ),
    ),
    "tied for weakest": Scenario(
        PLAIN,
        "a a 40; b b 30; b c 10; c c 30; c a 10",
        says=(
            "Gets 83.3% of the examples right The class with the lowest recall is b: the model found 30 of 40 (75.0%).",
        ),
    ),
    "even": Scenario(
        PLAIN,
        "a a 45; a b 5; b b 45; b a 5",
        says=("Gets 90.0% of the examples right The model finds the same share of every class (recall 90.0%).",),
    ),
    "even but for a tiny class": Scenario(
        PLAIN,
        "a a 45; a b 5; b b 45; b a 5; c a 2",
        finds="class_never_predicted small_classes",
        says=(
            "Never predicts some classes",
            "The model never predicts c, which the test has 2 times.",
            "One class has fewer than 10 examples in the test: c.",
            "The model finds the same share of every class of 10 or more (recall 90.0%).",
        ),
    ),
    "a tiny class aside": Scenario(
        PLAIN,
        "a a 80; b b 18; b a 2; c a 1; c c 1",
        finds="small_classes",
        says=(
            "Among classes of 10 or more, b has the lowest recall: the model found 18 of 20 (90.0%).",
            "One class has fewer than 10 examples in the test: c.",
        ),
    ),
    "a positive class": Scenario(
        PLAIN,
        "0 0 70; 0 1 6; 1 1 21; 1 0 9",
        says=(
            "Finds 70.0% of the class 1 examples When the model predicts class 1, it is right 77.8% of the time "
            "(precision).",
        ),
    ),
    "finds every positive": Scenario(
        PLAIN, "0 0 60; 0 1 1; 1 1 40", says=("The model found 40 of 40 class 1 examples, with one false alarm.",)
    ),
    "finds no positive": Scenario(
        PLAIN,
        "0 0 5; 1 0 2",
        finds="not_better_than_guessing class_never_predicted small_test",
        says=(
            "The model is no better than guessing. It got 5 of 7 examples right. Simply guessing class 0 (the most "
            "common) every time would get 5 right.",
            "The model never predicts class 1, which the test has 2 times.",
            "With only 7 examples in the test, another sample could give quite different results.",
        ),
    ),
    "finds the one": Scenario(
        PLAIN,
        "0 0 5; 0 1 1; 1 1 1",
        finds="not_better_than_guessing small_test",
        says=(
            "The model is no better than guessing. It got 6 of 7 examples right. Simply guessing class 0 (the most "
            "common) every time would get 6 right.",
            "With only 7 examples in the test, another sample could give quite different results.",
        ),
    ),
    "misses the one": Scenario(
        PLAIN,
        "0 0 5; 0 1 1; 1 0 1",
        finds="not_better_than_guessing small_test",
        says=(
            "The model is no better than guessing. It got 5 of 7 examples right. Simply guessing class 0 (the most "
            "common) every time would get 6 right.",
            "With only 7 examples in the test, another sample could give quite different results.",
        ),
    ),
    "ten classes, one a little weaker": Scenario(
        PLAIN,
        each_class(10, "X X 20") + "; c3 c4 1",
        finds="weakest_may_be_unlucky",
        says=("The lowest recall is for c3, but its gap to the other classes may just be chance.",),
    ),
    "ten classes, one far weaker": Scenario(
        PLAIN,
        each_class(10, "X X 20") + "; c3 c4 20",
        says=(
            "Gets 90.9% of the examples right The class with the lowest recall is c3: the model found 20 of 40 "
            "(50.0%).",
        ),
    ),
    "twelve perfect classes": Scenario(
        PLAIN, each_class(12, "X X 10"), finds="no_mistakes", says=("The 8 largest of 12 classes, all found in full",)
    ),
    "twelve classes, and a tiny one never said": Scenario(
        PLAIN,
        each_class(11, "X X 20") + "; c3 c4 1; tiny c0 3",
        finds="class_never_predicted small_classes",
        never=(
            "may only have been unlucky",
            "may just be chance",
        ),
    ),
    "many classes": Scenario(
        PLAIN,
        each_class(25, "X X 12; X Y 1") + "; c7 c2 40; tiny tiny 1",
        finds="small_classes weak_class",
        says=(
            "The model misses most c7 examples: it found only 12 of 53 (recall 22.6%).",
            "The 8 classes with the lowest recall, among those with 10 or more examples",
            "One class has fewer than 10 examples in the test: tiny.",
            "Any other",
            "1 of the 26 classes has a recall below 50%",
        ),
    ),
    "many classes never found": Scenario(
        PLAIN,
        each_class(6, "X Y 10") + "; a a 100; b b 100",
        finds="class_never_found",
        says=(
            "Misses all the c0 examples",
            "The model found none of the 10 c0 examples (recall 0%).",
            "The model also found none of 3 more classes: c3, c4 and c5.",
        ),
    ),
    "thousands of classes": Scenario(
        PLAIN,
        each_class(2001, "X X 1"),
        finds="small_classes no_mistakes",
        says=(
            "2,001 classes have fewer than 10 examples in the test: c0, c1, c2 and 1,998 more.",
            "It shows the 12 largest of the 2,001 classes.",
            "These are the 2,000 of 2,001 classes with the lowest recall. The JSON report has them all. A dash is "
            "0 ÷ 0.",
        ),
    ),
    "long names": Scenario(
        PLAIN,
        ";".join(f"{'w' * 30}{n} {'w' * 30}{n} 30" for n in range(9)),
        finds="no_mistakes",
        says=("The columns are lettered as the rows are.",),
    ),
}

THE_DATA = {
    "one class": Scenario(
        PLAIN,
        "a a 90; a b 10",
        {"labels": ["a", "b", "c"], "gates": [{"metric": "recall", "class": "c", "min": 0.5}]},
        finds="one_class_only class_only_predicted class_untested",
        says=(
            "Evaluation of a classifier with 1 class",
            "100 examples, 1 class",
            "The class does not occur in the test.",
            "The test has only a examples, so it cannot show whether the model tells classes apart.",
            "The model sometimes predicts b, which is never the actual class in this test.",
            "The test has no examples of c.",
            "never actual",
            "The macro average is pulled down by b, which the model predicts but which does not occur.",
            "The averages leave out c, which does not occur.",
            "the only class",
            "one actual class",
        ),
    ),
    "gaps": Scenario(
        PLAIN,
        "a a 60; b b 50; b - 3; - a 1",
        {"gates": [{"metric": name, "max": 200} for name in ("scored", "unanswered", "unlabelled")]},
        finds="unanswered unlabelled",
        says=(
            "Meets all 3 requirements",
            "The number of rows scored is 113.",
            "The allowed maximum is 200.",
            "3 of the examples got no prediction, which counts as an error.",
            "1 of the examples has no actual class, and is left out.",
            "113 rows were scored, of which 3 had no prediction. One was left out for having no actual class.",
        ),
    ),
    "replies off the list": Scenario(
        PLAIN,
        "a a 60; b b 50; a ? 2; b ? 2",
        {"labels": ["a", "b"], "unknown_predictions": "wrong"},
        finds="unanswered",
        says=("4 of the examples got a reply that is not one of the classes, which counts as an error.",),
    ),
    "mostly no answer": Scenario(
        PLAIN,
        "a a 60; b b 50; c c 20; c - 3",
        finds="unanswered",
        says=("3 of the examples got no prediction, which counts as an error.",),
    ),
    "no answer as often as a mix-up": Scenario(
        PLAIN,
        "a a 60; b b 50; b a 3; c c 20; c - 3",
        finds="unanswered",
        says=("3 of the examples got no prediction, which counts as an error.",),
    ),
    "some replies off the list": Scenario(
        PLAIN,
        "a a 60; b b 50; a ? 2; b - 1",
        {"labels": ["a", "b"], "unknown_predictions": "wrong"},
        finds="unanswered",
        says=(
            "3 of the examples got no usable prediction, which counts as an error. Of those, 2 got a reply that "
            "is not one of the classes.",
        ),
    ),
    "a partial join": Scenario(
        "id y_pred",
        "1 a 1; 2 b 1; 9 a 1",
        {"truth": "t.csv", "columns": {"id": "id"}, "partial": True},
        files={"t.csv": ("id y_true", "1 a 1; 2 b 1; 3 a 1; 4 a 1")},
        finds="not_better_than_guessing partly_scored small_test",
        says=(
            "The model is not significantly better than guessing. It got 2 of 2 examples right. Simply guessing a "
            "(the most common) every time would get 1 right.",
            "Only part of the data was scored. Left out are 2 actual classes with no prediction, and 1 prediction "
            "with no actual class.",
            "With only 2 examples in the test, another sample could give quite different results.",
        ),
    ),
    "only some rows": Scenario(
        "y_true y_pred split fold",
        "a a test 1 60; b b test 2 60; a b test 3 4; a b train 1 30",
        {"only": {"split": "test", "fold": [1, 2]}},
        finds="rows_not_chosen no_mistakes",
        says=(
            "The test uses only the rows of the data in which the column split is test and the column fold is 1 "
            "or 2. The 34 other rows are not part of it.",
        ),
    ),
    "shards and spellings": Scenario(
        PLAIN,
        "0 0.0 60",
        {"predictions": "p*.csv"},
        finds="no_mistakes",
        files={f"p{n}.csv": (PLAIN, "1 1 9") for n in range(9)},
        says=(
            "They come from 10 files, which the JSON report lists.",
            "These spellings were read as one class: 0.0 as 0.",
        ),
    ),
}

GROUPS = {
    "a group behind": Scenario(
        GROUPED,
        "a a x 90; a b x 10; b b x 90; b a x 10; a a y 50; a b y 50; b b y 90; b a y 10",
        {"slices": ["g"]},
        finds="group_behind",
        says=(
            "Where the g is y, the model finds 50 of 100 a examples (recall 50.0%), against 90 of 100 in the rest "
            "of the test (90.0%). The gap is unlikely to be chance.",
        ),
        never=("here the g is x",),
    ),
    "groups alike": Scenario(
        GROUPED,
        "0 0 x 90; 0 1 x 10; 1 1 x 90; 1 0 x 10; 0 0 - 88; 0 1 - 12; 1 1 - 90; 1 0 - 10; 0 0 z 6",
        {"slices": ["g"], "gates": [{"metric": "accuracy", "min": 0.5, "slice": "g"}]},
        says=(
            "Where the g is empty, the model gets 89.0% of the examples right (accuracy).",
            "The result shown is the worst of 3 groups, for the group with no g.",
            "(empty)",
        ),
    ),
    "the same recall, and another mix of classes": Scenario(
        GROUPED,
        "a a x 475; a b x 25; b b x 30; b a x 20; a a y 38; a b y 2; b b y 300; b a y 200",
        {"slices": ["g"]},
        says=(
            "Gets 77.3% of the examples right The class with the lowest recall is b: the model found 330 of 550 "
            "(60.0%).",
        ),
    ),
    "a small group misses all of a class": Scenario(
        GROUPED,
        "0 0 x 400; 1 1 x 190; 1 0 x 10; 1 0 y 8; 0 0 y 4",
        {"slices": ["g"]},
        finds="group_behind",
        says=(
            "Where the g is y, the model finds 0 of 8 class 1 examples (recall 0%), against 190 of 200 in the rest "
            "of the test (95.0%). The gap is unlikely to be chance.",
        ),
    ),
    "a group behind on every class": Scenario(
        GROUPED,
        "a a x 270; a b x 30; b b x 80; b a x 20; a a y 30; a b y 20; b b y 75; b a y 75",
        {"slices": ["g"]},
        finds="group_behind",
        says=(
            "Where the g is y, the model gets 52.5% of the examples right, against 82.5% for all other examples, "
            "after adjusting for a different mix of classes. The gap is statistically significant: unlikely to be "
            "chance.",
        ),
    ),
    "a group with a class of its own": Scenario(
        GROUPED,
        "a a x 95; a z x 5; a a y 10; a z y 10; z z y 200",
        {"slices": ["g"]},
        finds="group_behind",
        says=(
            "Where the g is y, the model gets 50.0% right in the classes that other groups have too, significantly "
            "less than their 95.0%.",
        ),
    ),
    "groups that share no class": Scenario(
        GROUPED,
        "a a x 60; b b y 40; b a y 20",
        {"slices": ["g"]},
        says=("By g, the groups share no class, so they cannot be compared",),
    ),
    "a gain hides a group's fall": Scenario(
        "y_true old new g",
        "a b a x 90; a a a x 200; b b b x 200; a a a y 80; a a b y 20; b b b y 80; b b a y 20",
        gated(slices=["g"]),
        finds="group_fell group_behind class_fell",
        says=(
            "Worse than the baseline for b",
            "Where the g is y, the model gets 80.0% of the examples right (accuracy), down from 100% for the baseline.",
            "Where the g is y, the model gets 80.0% of the examples right, against 100% for all other examples. The"
            " gap is statistically significant: unlikely to be chance.",
        ),
        never=("Where the g is x", "still a gain"),
    ),
    "one class falls in one group": Scenario(
        "y_true old new g",
        "a a a x 200; b a b x 14; b b b x 200; b b a x 14; a a a y 100; b b b y 80; b b a y 12",
        gated(slices=["g"]),
        finds="group_fell",
        says=(
            "Worse than the baseline for a group Where the g is y, the model finds 87.0% of the b examples "
            "(recall), down from 100% for the baseline. The change is statistically significant: unlikely to be "
            "chance.",
        ),
    ),
    "a group improves and is still behind": Scenario(
        "y_true old new g",
        "a a a x 200; b b b x 200; a b a y 30; a b b y 20; a a a y 50; b a b y 30; b a a y 20; b b b y 50",
        gated(slices=["g"]),
        finds="group_behind",
        says=(
            "Where the g is y, the model gets 80.0% of the examples right, against 100% for all other examples. The"
            " gap is statistically significant, although the result is still a gain on the baseline’s 50.0%.",
            "Recall rose for every class",
        ),
        never=("down from",),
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
        says=(
            "The model is also significantly worse than old in the group whose g is c3 and the group whose g is c4.",
            "Where the g is c0, the model finds 35 of 50 a examples (recall 70.0%), against 715 of 775 in the rest "
            "of the test (92.3%). The gap is unlikely to be chance.",
            "The model also does significantly worse than elsewhere in the group whose g is c2, the group whose g "
            "is c3 and the group whose g is c4.",
            "These differences are statistically significant, corrected for the number of comparisons:",
        ),
    ),
    "many groups fell": Scenario(
        "y_true old new g",
        each_class(26, "a a b X 15; a a a X 35; b b b X 50"),
        gated(slices=["g"]),
        finds="metric_fell class_fell group_fell",
        says=(
            "Recall for a is also significantly worse in the group whose g is c0, the group whose g is c1, the "
            "group whose g is c2 and 23 more.",
            "The JSON report lists 18 more.",
        ),
    ),
    "groups too small to name": Scenario(
        GROUPED,
        "a a x 100; b b x 100; a b pat 3; a b sam 4",
        {"slices": ["g"]},
        finds="group_behind",
        says=(
            "In the smallest groups by g, the model gets 0% of the examples right, against 100% for all other "
            "examples. The gap is statistically significant: unlikely to be chance.",
        ),
        never=("pat", "sam "),
    ),
    "one group": Scenario(
        GROUPED,
        "a a x 60; b b x 60",
        {"slices": ["g"]},
        finds="no_mistakes",
        says=("Gets 100% of the examples right The model made no errors on this test.",),
    ),
    "many small groups": Scenario(
        GROUPED,
        each_class(30, "a a X 5; b b X 5"),
        {"slices": ["g"]},
        finds="no_mistakes",
        says=(
            "By g, the groups are too small to compare",
            "All 30 groups have fewer than 30 examples, which is too few to rank them. The JSON report has their "
            "results.",
        ),
    ),
    "many groups behind": Scenario(
        GROUPED,
        each_class(26, "a b X 18; a a X 2; b b X 20") + "; a a big 900; b b big 900; a a few 6",
        {"slices": ["g"], "gates": [{"metric": "recall", "class": "a", "min": 0.5, "slice": "g"}]},
        finds="group_behind",
        says=(
            "Recall for a where the g is c0",
            "Recall for a in each g group",
            "Of the 28 groups, 26 fail. The result shown is the worst, for the group whose g is c0.",
            "Where the g is c0, the model finds 2 of 20 a examples (recall 10.0%), against 956 of 1,406 in the rest"
            " of the test (68.0%). The gap is unlikely to be chance.",
            "The model also does significantly worse than elsewhere in the group whose g is c2, the group whose g "
            "is c3, the group whose g is c4 and 21 more.",
            "More on the requirements",
            "These are the requirements that page one had no room for, and up to 40 failures of each that covers "
            "several classes or groups.",
            "The JSON report lists 18 more.",
        ),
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
        says=("The result shown is the worst of 2 classes, for b.",),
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
        says=(
            "Recall for a where the g is y",
            "Recall for every class in each g group",
            "Of the 4 checks, 2 fail. The result shown is the worst, for a where the g is y.",
            "Of the 2 classes, 2 fail. The result shown is the worst, for a.",
            "3 more are under More on the requirements.",
            "These are the requirements that page one had no room for, and up to 40 failures of each that covers "
            "several classes or groups.",
            "The result shown is the worst of 4 checks, for a where the g is y.",
        ),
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
        says=("Meets all 4 requirements",),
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
            "The minimum of 85% must hold with 95% confidence, but the true value could be as low as 80.9%.",
            "Test on about 700 more examples. If the results stay as they are, that will probably settle it.",
            "Accuracy: minimum 85%, with 95% confidence",
            "One class has fewer than 10 examples in the test: c.",
            "About 700 more examples would probably settle it.",
            "The model finds the same share of every class of 10 or more (recall 88.0%).",
        ),
    ),
    "a gate that could not fail": Scenario(
        BOTH,
        "a a b 3; b b a 2",
        gated(NO_DROP),
        finds="not_better_than_guessing small_test",
        says=(
            "Five or more were right before, and now none is.",
            "The model is no better than guessing. It got 0 of 5 examples right. Simply guessing a (the most "
            "common) every time would get 3 right.",
            "With only 5 examples in the test, another sample could give quite different results.",
        ),
    ),
    "one answer passes its gate": Scenario(
        PLAIN,
        "a a 950; b a 50",
        {"gates": [{"metric": "accuracy", "min": 0.9}]},
        finds="not_better_than_guessing class_never_found",
        says=(
            "Meets its requirement, but has a serious problem",
            "The model is no better than guessing. It got 950 of 1,000 examples right. Simply guessing a (the most "
            "common) every time would get 950 right.",
            "The model found none of the 50 b examples (recall 0%).",
        ),
    ),
    "no baseline file": Scenario(
        PLAIN,
        GOOD,
        apart(NO_DROP),
        finds="evaluation_absent",
        says=(
            "Evaluation of new",
            "A prediction file that it needs is absent, as when there is no baseline yet.",
            "The prediction file is absent, so this model is left out, and nothing is compared with it.",
        ),
        never=("Passed",),
    ),
    "gates for both": Scenario(
        BOTH,
        "a a a 85; a b a 15; b b b 100",
        {"evaluations": TWO, "gates": [{"metric": "accuracy", "max_drop": 0}]},
        finds="no_mistakes",
        says=(
            "The model gets 100% of the examples right (accuracy), up from 92.5% for the baseline.",
            "Accuracy: no drop from the baseline (old)",
            "This model is the baseline.",
        ),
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
        says=(
            "That is 0.405 worse, and no worsening is allowed.",
            "Log loss: no rise from the baseline (old)",
            "Brier score: must be no more than 0.2 above the baseline (old)",
            "The model’s probabilities are too high in places, and too low in others (calibration). Of 60 cases "
            "that it gave a probability of about 40.0%, 0 came true (0%).",
        ),
    ),
}

COMPARISONS = {
    "better": Scenario(
        BOTH,
        "a a a 65; a b a 30; a a b 5; b b b 100",
        gated({"metric": "accuracy", "max_drop": 0.01}),
        says=("1 point",),
        never=("is worse:", "Significantly worse", "down from"),
    ),
    "worse": Scenario(
        BOTH,
        "a a a 65; a a b 30; a b a 5; b b b 100",
        gated(NO_DROP),
        finds="metric_fell class_fell",
        says=(
            "Fails its one requirement The model gets 85.0% of the examples right (accuracy), down from 97.5% for "
            "the baseline. The change is statistically significant: unlikely to be chance.",
        ),
        never=("is better:", "Significantly better", "up from"),
    ),
    "a gain that could be chance": Scenario(
        BOTH,
        "a a a 92; a b a 5; a a b 3; b b b 100",
        gated(NO_DROP),
        says=(
            "Meets its one requirement The model gets 98.5% of the examples right (accuracy), up from 97.5% for the"
            " baseline. As required, it has not dropped.",
        ),
    ),
    "as many fixed as broken": Scenario(
        BOTH,
        "a a a 90; a b a 5; a a b 5; b b b 100",
        gated(NO_DROP),
        says=("The model gets 97.5% of the examples right (accuracy), the same as the baseline.",),
    ),
    "the same answers": Scenario(
        BOTH,
        "a a a 90; b b b 90; a b b 4",
        gated(),
        says=(
            "No clear difference from old Wherever both were tested, the model makes exactly the same prediction as "
            "the baseline (old).",
        ),
    ),
    "accuracy up, the rare class down": Scenario(
        BOTH,
        "a a a 800; a b a 150; b b a 25; b b b 25",
        gated(),
        finds="metric_fell class_fell accuracy_misleads",
        says=(
            "The model’s accuracy is significantly better: 97.5%, against 85.0% for the baseline (old). But its "
            "balanced accuracy, in which rare classes count as much as common ones, is significantly worse.",
            "The model gets 97.5% of all examples right (accuracy), but that says little, as always predicting a "
            "would already get 95.0%. Of the 50 examples that are not a, the model gets 25 right.",
        ),
    ),
    "accuracy down, the rare class up": Scenario(
        BOTH,
        "a a a 800; a a b 150; b a b 25; b b b 25",
        gated(),
        finds="metric_fell class_fell accuracy_misleads",
        says=(
            "The model’s accuracy is significantly worse: 85.0%, against 97.5% for the baseline (old). But its "
            "balanced accuracy, in which rare classes count as much as common ones, is significantly better.",
            "The accuracy is misleading: always predicting a would be at least as accurate as the model. Judge the "
            "model by how much of each class it finds (recall).",
        ),
    ),
    "the positive class may have fallen": Scenario(
        BOTH,
        "0 0 0 100; 1 1 1 26; 1 1 0 4",
        gated(),
        finds="class_may_have_fallen",
        says=("May miss more than the baseline",),
    ),
    "five changed answers are never clear": Scenario(
        BOTH,
        "0 0 0 500; 1 1 0 5",
        gated(),
        finds="not_better_than_guessing class_may_have_fallen class_never_predicted small_classes",
        never=("is worse:", "Significantly worse"),
    ),
    "many classes fell": Scenario(
        BOTH,
        each_class(22, "X X X 30; X X Y 12"),
        gated(),
        finds="metric_fell class_fell",
        says=(
            "These are the 8 classes that changed most.",
            "Recall also fell significantly for 20 more classes: c2, c3, c4 and 17 more.",
            "Any other",
            "Recall fell significantly for c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13, c14, c15, "
            "c16, c17, c18, c19, c20 and c21.",
            "These are the classes whose cells changed most.",
        ),
    ),
    "unpaired and worse": Scenario(
        PLAIN,
        POOR,
        apart(),
        files={"old.csv": (PLAIN, GOOD)},
        finds="metric_fell class_fell",
        says=(
            "Worse than the baseline The model gets 80.0% of the examples right (accuracy), down from 92.5% for the"
            " baseline. The change is statistically significant: unlikely to be chance.",
        ),
    ),
    "unpaired, and the positive class may have fallen": Scenario(
        PLAIN,
        "0 0 100; 1 1 24; 1 0 6",
        apart({"metric": "kappa", "max_drop": 0.5}),
        files={"old.csv": (PLAIN, "0 0 100; 1 1 19; 1 0 1")},
        finds="class_may_have_fallen",
        says=("That is 0.109 worse, which is within the maximum of 0.5.",),
    ),
    "worse on both classes, on an easier test set": Scenario(
        PLAIN,
        "a a 810; a b 90; b b 40; b a 60",
        apart(NO_DROP),
        files={"old.csv": (PLAIN, "a a 480; a b 20; b b 300; b a 200")},
        finds="metric_fell class_fell class_mix_differs accuracy_misleads prediction_drift",
        says=(
            "That is after adjusting for a different mix of classes.",
            "The accuracy is misleading: always predicting a would be at least as accurate as the model. Judge the "
            "model by how much of each class it finds (recall).",
            "The mix of classes differs from that of old, so accuracy is adjusted to the same mix for the comparison.",
        ),
        never=("is better:",),
    ),
    "as good on both classes, on a harder test set": Scenario(
        PLAIN,
        "a a 480; a b 20; b b 300; b a 200",
        apart(NO_DROP),
        files={"old.csv": (PLAIN, "a a 864; a b 36; b b 60; b a 40")},
        finds="class_mix_differs prediction_drift",
        never=("is worse:", "Failed"),
    ),
    "a group falls at another mix": Scenario(
        GROUPED,
        "a a x 300; b b x 300; a a y 400; a b y 100; b b y 40; b a y 60",
        apart() | {"slices": ["g"]},
        files={"old.csv": (GROUPED, "a a x 300; b b x 300; a a y 100; b b y 400; b a y 100")},
        finds="metric_fell class_fell group_fell group_behind class_mix_differs prediction_drift",
        says=(
            "Where the g is y, the model gets 46.7% of the examples right (accuracy), down from 83.3% for the "
            "baseline.",
            "Where the g is y, the model gets 73.3% of the examples right, against 100% for all other examples. The"
            " gap is statistically significant: unlikely to be chance.",
            "The mix of classes differs from that of old, so accuracy is adjusted to the same mix for the comparison.",
            "Where a group’s mix of classes has changed, its accuracy is adjusted to the earlier mix.",
        ),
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
            "Accuracy ranges from 93.5% for other to 100% for new.",
            "No significant change",
            "It would be significant for one candidate, but not among 4.",
        ),
        never=("is better:", "is worse:"),
    ),
    "a baseline with no kappa": Scenario(
        PLAIN,
        GOOD,
        apart({"metric": "mcc", "max_drop": 0.5}),
        files={"old.csv": (PLAIN, "a a 100; b a 100")},
        finds="prediction_drift",
        says=("One of the two models has no value.",),
    ),
    "paired by the actual column": Scenario(
        PLAIN,
        MIXED_UP,
        pair(),
        files={"old.csv": (PLAIN, MIXED_UP)},
        says=("The two models are paired by row, as their actual classes are identical.",),
    ),
    "paired as stated": Scenario(
        PLAIN,
        GOOD,
        pair() | {"paired": True},
        files={"old.csv": (PLAIN, GOOD)},
        says=("The two models are paired by row, as the config states.",),
    ),
    "paired by one truth": Scenario(
        PLAIN,
        GOOD,
        pair() | {"truth": "old.csv"},
        files={"old.csv": (PLAIN, GOOD)},
        says=("The two models are paired by row, as they share one file of actual classes.",),
    ),
    "paired by some ids": Scenario(
        "id y_true y_pred",
        "1 a a 1; 2 b b 1; 3 a a 1",
        pair() | {"columns": {"id": "id"}},
        files={"old.csv": ("id y_true y_pred", "1 a a 1; 2 b a 1")},
        finds="not_better_than_guessing small_test",
        says=(
            "The model is not significantly better than guessing. It got 3 of 3 examples right. Simply guessing a "
            "(the most common) every time would get 2 right.",
            "That is on the 2 examples that are in both tests.",
            "With only 3 examples in the test, another sample could give quite different results.",
        ),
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
        says=(
            "Some actual classes have changed",
            "1 of the examples has a different actual class than in old. Both models are scored against the newer one.",
        ),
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
        says=("Significantly worse",),
    ),
    "a pass in doubt, and the author's word": Scenario(
        PLAIN,
        "a a 90; b b 90; a b 10; b a 10",
        {"gates": [{"metric": "accuracy", "min": 0.89}], "about": {"summary": "**Wait** for\nMarch", "author": "Kim"}},
        says=(
            "Test on about 7,400 more examples. If the results stay as they are, that will probably settle it.",
            "From the author, Kim: Wait for March",
            "About 7,400 more examples would probably settle it.",
        ),
    ),
    "a long word from the author": Scenario(
        PLAIN,
        "a a 90; b b 90",
        {"about": {"summary": "Wait " * 100}},
        finds="no_mistakes",
        says=(
            "From the author: Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait "
            "Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait "
            "Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait "
            "Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait Wait "
            "Wait Wait Wait Wait … The full report has the rest.",
        ),
    ),
    "many models": Scenario(
        PLAIN,
        "a a 60; b b 60; b a 1; - a 1",
        {"evaluations": [{"name": f"m{n}"} for n in range(31)]} | UNRANKED,
        finds="unlabelled",
        says=(
            "One more is in the JSON report.",
            "1 of the examples has no actual class, and is left out.",
            "21 more are under More findings.",
            "121 rows were scored. One was left out for having no actual class.",
        ),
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
        says=(
            "The model also gives each case a probability of being class 1. Those probabilities do not match "
            "reality (they are poorly calibrated): for example, where it says about 90.0%, only 70.0% of the "
            "examples turn out to be class 1. Do not quote them as real odds.",
        ),
        never=("too low",),
    ),
    "probabilities too low": Scenario(
        SCORED,
        stated((0.1, 200, 50), (0.6, 200, 170)),
        CUT,
        finds="miscalibrated",
        says=(
            "The model also gives each case a probability of being class 1. Those probabilities do not match "
            "reality (they are poorly calibrated): for example, where it says about 60.0%, 85.0% of the examples "
            "turn out to be class 1. Do not quote them as real odds.",
        ),
        never=("too high",),
    ),
    "probabilities too sure": Scenario(
        SCORED,
        stated((0.02, 200, 40), (0.98, 200, 150)),
        CUT,
        finds="miscalibrated",
        says=(
            "The model’s probabilities are too high in places, and too low in others (calibration). Of 200 cases "
            "that it gave a probability of about 98.0%, 150 came true (75.0%).",
        ),
    ),
    "one band too high": Scenario(
        SCORED,
        stated((0.6, 2000, 1210), (0.05, 900, 45), (0.98, 60, 45)),
        CUT,
        finds="miscalibrated",
        says=(
            "Some of the model’s probabilities are too high (calibration). Of 60 cases that it gave a probability "
            "of about 98.0%, 45 came true (75.0%).",
            "Some of the probabilities are too high",
        ),
        never=("too low",),
    ),
    "one band too low": Scenario(
        SCORED,
        stated((0.4, 2000, 790), (0.95, 900, 855), (0.02, 60, 15)),
        CUT,
        finds="miscalibrated",
        says=(
            "Some of the model’s probabilities are too low (calibration). Of 60 cases that it gave a probability "
            "of about 2.0%, 15 came true (25.0%).",
            "Some of the probabilities are too low",
        ),
        never=("too high",),
    ),
    "too sure of its top answers": Scenario(
        "y_true pa pb pc",
        "a .9 .05 .05 70; b .9 .05 .05 30; b .05 .9 .05 70; c .05 .9 .05 30; c .05 .05 .9 70; a .05 .05 .9 30",
        {"columns": {"class_scores": "p{label}"}},
        finds="miscalibrated",
        says=(
            "The model is overconfident (calibration). Its probabilities add up to 270 correct predictions, and "
            "there were 210.",
        ),
    ),
    "too unsure of its top answers": Scenario(
        "y_true pa pb pc",
        "a .5 .25 .25 40; b .25 .5 .25 40; c .25 .25 .5 40",
        {"columns": {"class_scores": "p{label}"}},
        finds="miscalibrated no_mistakes",
        says=(
            "The model is underconfident (calibration). Its probabilities add up to 60 correct predictions, and "
            "there were 120.",
        ),
    ),
    "the ranking falls while accuracy holds": Scenario(
        "y_true old new",
        "0 -9 -2 70; 1 -2 -9 30; 1 9 9 70; 0 2 12 30",
        {"threshold": 0, "evaluations": [each | {"columns": {"score": each["name"]}} for each in TWO]},
        finds="metric_fell",
        says=(
            "Worse than the baseline ROC AUC (how well the scores separate the classes, where 0.5 is chance and 1 "
            "is perfect) is 0.490, down from 0.910 for the baseline. The change is statistically significant: "
            "unlikely to be chance.",
        ),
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
        says=("Scores and threshold for new",),
    ),
    "probabilities in line": Scenario(
        SCORED,
        stated((0.2, 200, 40), (0.8, 200, 160)),
        SCORE | COSTS,
        finds="threshold_assumed",
        says=(
            "Finds 80.0% of the class 1 examples When the model predicts class 1, it is right 80.0% of the time "
            "(precision).",
        ),
        never=("too high", "too low"),
    ),
    "the cheapest threshold already": Scenario(
        SCORED,
        stated((0.01, 200, 2), (0.8, 200, 160)),
        CUT | COSTS,
        says=("No other threshold would cost less on this test.",),
    ),
    "cheapest to flag nothing": Scenario(
        SCORED,
        stated((0.2, 200, 40), (0.8, 200, 160)),
        CUT | {"costs": {"false_positive": 10, "false_negative": 1}},
        says=(
            "For comparison, never predicting class 1 would cost 200",
            "Never predicting class 1 would cut the cost to 200.",
            "Never positive",
        ),
    ),
    "predictions of its own": Scenario(
        "y_true y_pred p",
        "0 0 0.1 4; 1 0 0.6 2; 1 1 0.95 4",
        CUT | COSTS,
        finds="accuracy_misleads threshold_unused small_test",
        says=(
            "The stated threshold was not tested",
            "The threshold of 0.5 was not used, as the file has predictions of its own, which differ from it.",
            "The predictions are not significantly more accurate than guessing, although the scores do separate "
            "the classes (ROC AUC 1.000).",
            "With only 10 examples in the test, another sample could give quite different results.",
            "A threshold of 0.6 would cut the cost to 0: misses would go from 2 to 0, and false alarms from 0 to 0. "
            "On new data, the saving would probably be smaller.",
            "As predicted",
        ),
    ),
    "a margin": Scenario(
        SCORED,
        "0 -2 60; 1 3 60",
        SCORE | {"threshold": 0, "gates": [{"metric": "brier", "max": 0.1}]},
        finds="no_mistakes",
        says=("The scores are not probabilities.",),
    ),
    "class scores": Scenario(
        "y_true pa pb pc",
        "a .9 .05 .05 40; b .05 .9 .05 36; c .05 .05 .9 32; c .05 .9 .05 8",
        {"columns": {"class_scores": "p{label}"}},
        says=(
            "Gets 93.1% of the examples right The class with the lowest recall is c: the model found 32 of 40 (80.0%).",
        ),
    ),
    "raw scores for twelve classes": Scenario(
        "y_true " + " ".join(f"pc{n}" for n in range(12)),
        ";".join(f"c{n} " + " ".join("5" if m == n else "0" for m in range(12)) + " 10" for n in range(12)),
        {"columns": {"class_scores": "p{label}"}},
        finds="no_mistakes",
        says=(
            "The heavy line is c0 against the rest, and the light ones are the classes with the next lowest ROC AUC.",
            "The scores go outside 0 to 1, so they are taken for logits, and ranked after softmax. As the config "
            "does not state that, there is no log loss, Brier score or calibration.",
        ),
    ),
    "scores that do not add up": Scenario(
        "y_true pa pb pc",
        "a .9 .5 .5 40; b .5 .9 .5 40; c .5 .5 .9 40",
        {"columns": {"class_scores": "p{label}"}},
        finds="no_mistakes",
        says=("The scores do not add up to 1, so they are not probabilities. Only their ranking is measured.",),
        never=("softmax",),
    ),
    "a sound risk that seldom reaches a half": Scenario(
        SCORED,
        stated((0.02, 800, 16), (0.3, 200, 60), (0.6, 5, 3)),
        SCORE,
        finds="accuracy_misleads threshold_assumed weak_class",
        says=(
            "The model misses most class 1 examples: it found only 3 of 79 (recall 3.8%).",
            "The accuracy is misleading: always predicting class 0 would be about as accurate as the model. Judge "
            "the model by how much of each class it finds (recall).",
            "No threshold was set, so the usual 0.5 was used. On this test, 0.3 would find 63 class 1 examples "
            "instead of 3, with 142 false alarms instead of 2.",
        ),
        never=("no better than guessing",),
    ),
    "an id without a score": Scenario(
        "id p",
        "1 0.1 1; 2 0.9 1",
        {"truth": "t.csv", "columns": {"id": "id", "score": "p"}, "threshold": 0.5},
        files={"t.csv": ("id y_true", "1 0 1; 2 1 1; 3 1 1")},
        finds="not_better_than_guessing unanswered small_test",
        says=(
            "The model is no better than guessing. It got 2 of 3 examples right. Simply guessing class 1 (the most "
            "common) every time would get 2 right.",
            "1 of the examples got no prediction, which counts as an error.",
            "With only 3 examples in the test, another sample could give quite different results.",
            "This section covers the 2 of 3 examples that have a score.",
            "1 pair in order",
        ),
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
        says=(
            "The prediction file is identical to that of the last run. The job that makes it may have failed.",
            "The predictions are identical to the baseline’s.",
            "The two runs are paired, as the test set is unchanged.",
            "Over 3 runs, accuracy starts and ends at 92.5%",
            "same predictions",
            "Accuracy is unchanged since the run of 2 March 2026.",
        ),
    ),
    "a fall since last night": Scenario(
        PLAIN,
        POOR,
        NIGHTLY,
        nights=(GOOD, SLIGHTLY_WORSE),
        finds="metric_fell class_fell fell_since_last_run",
        says=("A cross marks a run that failed a requirement: 1 of 3.",),
        never=("up from",),
    ),
    "a rise since last night": Scenario(
        PLAIN,
        GOOD,
        NIGHTLY,
        nights=(POOR, POOR),
        says=(
            "Accuracy has changed by +12.5 points since the run of 2 March 2026, which is statistically significant.",
        ),
        never=("down from", "fallen"),
    ),
    "a fall overall that rare classes offset": Scenario(
        PLAIN,
        "a a 800; a b 150; b b 50",
        {"paired": True},
        nights=("a a 800; a b 150; b b 50", "a a 950; b a 25; b b 25"),
        finds="fell_since_last_run accuracy_misleads",
        says=(
            "The accuracy is misleading: always predicting a would be at least as accurate as the model. Judge the "
            "model by how much of each class it finds (recall).",
            "Recall for a has fallen significantly since the run of 2 March 2026.",
            "The model’s accuracy is significantly worse: 85.0%, against 97.5% for the run of 2 March 2026. But its"
            " balanced accuracy, in which rare classes count as much as common ones, is significantly better.",
        ),
    ),
    "as good as last night, on a harder test": Scenario(
        PLAIN,
        "a a 480; a b 20; b b 300; b a 200",
        nights=("a a 480; a b 20; b b 300; b a 200", "a a 864; a b 36; b b 60; b a 40"),
        says=("The test set has changed since the last run, so the model may not be the cause.",),
    ),
    "a small fall": Scenario(
        PLAIN,
        SLIGHTLY_WORSE,
        NIGHTLY,
        nights=(GOOD, GOOD),
        says=("The change is not statistically significant: it could be chance.",),
    ),
    "a small rise, accepted": Scenario(
        PLAIN,
        GOOD,
        NIGHTLY,
        nights=(SLIGHTLY_WORSE, SLIGHTLY_WORSE),
        accept=True,
        says=(
            "This run is accepted as the new reference, so it is not compared with the old one.",
            "Diamonds mark the reference run of 1 Mar 2026, and this run, which replaces it.",
        ),
    ),
    "a class fell since last night": Scenario(
        PLAIN,
        "a a 85; a b 15; b b 100",
        {"paired": True},
        nights=("a a 85; a b 15; b b 100", GOOD),
        finds="fell_since_last_run",
        says=("Recall for a has fallen significantly since the run of 2 March 2026.",),
    ),
    "no run has passed yet": Scenario(
        PLAIN,
        GOOD,
        NIGHTLY | {"gates": [NO_DROP, {"metric": "accuracy", "min": 0.85}]},
        nights=(POOR,),
        says=(
            "There is no reference run to compare with yet.",
            "Meets 1 of 2 requirements; 1 was not checked",
            "A cross marks a run that failed a requirement: 1 of 2.",
        ),
    ),
    "another test set": Scenario(
        PLAIN,
        "a a 190; a b 10; b b 180; b a 20",
        nights=(GOOD, GOOD),
        finds="test_set_changed",
        says=(
            "The test set has changed since the reference run of 1 March 2026, so the comparison is not like for like.",
        ),
    ),
    "two models with everything": Scenario(
        "y_true old new g pa pb pc",
        "a a a x 9 0 0 800; a b a x 9 0 0 150; b b a x 9 0 0 25; b b b x 0 9 0 25; c c c x 0 0 9 100",
        {"evaluations": [*TWO, TWO[1] | {"name": "twin"}], "slices": ["g"], "columns": {"class_scores": "p{label}"}},
        nights=("a a a x 9 0 0 50; b b b x 0 9 0 50; c c c x 0 0 9 50",),
        finds="metric_fell class_fell fell_since_last_run",
        says=(
            "No significant change",
            "Results by group for new",
            "Scores for new",
            "The scores go outside 0 to 1, so they are taken for logits, and ranked after softmax. As the config "
            "does not state that, there is no log loss, Brier score or calibration.",
            "Mixed",
            "The model’s accuracy is significantly better: 97.7%, against 86.4% for the baseline (old). But its "
            "balanced accuracy, in which rare classes count as much as common ones, is significantly worse.",
            "Trend for new",
        ),
    ),
    "a fall since last night, at another mix": Scenario(
        PLAIN,
        "a a 810; a b 90; b b 40; b a 60",
        nights=(GOOD, "a a 480; a b 20; b b 300; b a 200"),
        finds="metric_fell class_fell fell_since_last_run test_set_changed class_mix_differs accuracy_misleads "
        "prediction_drift",
        says=(
            "The test set has changed since the reference run of 1 March 2026, so the comparison is not like for like.",
            "The accuracy is misleading: always predicting a would be at least as accurate as the model. Judge the "
            "model by how much of each class it finds (recall).",
            "The mix of classes differs from that of the reference run of 1 March 2026, so accuracy is adjusted "
            "to the same mix for the comparison.",
        ),
    ),
    "another class": Scenario(
        PLAIN,
        WITH_C,
        nights=(GOOD, GOOD),
        finds="test_set_changed class_mix_differs prediction_drift",
        says=(
            "The test set and the list of classes have changed since the last run, so the model may not be the cause.",
            "The test set has changed since the reference run of 1 March 2026, so the comparison is not like for like.",
            "The comparison of accuracy leaves out 40 of the examples, as the reference run of 1 March 2026 was "
            "not tested on c. The rest are adjusted to the same mix of classes.",
            "a change of test set and classes on 31 Mar 2026",
        ),
    ),
    "another class is predicted": Scenario(
        PLAIN,
        "a a 95; a c 5; b b 90; b a 10",
        nights=(GOOD,),
        finds="class_only_predicted",
        says=(
            "The list of classes has changed since the last run, so the model may not be the cause.",
            "The model sometimes predicts c, which is never the actual class in this test.",
            "never actual",
            "The macro average is pulled down by c, which the model predicts but which does not occur.",
            "a change of classes on 31 Mar 2026",
        ),
    ),
    "a new test set every night": Scenario(
        PLAIN,
        GOOD,
        nights=tuple(f"{GOOD}; a a {night}" for night in range(1, 14)),
        finds="test_set_changed",
        says=(
            "The test set has changed since the reference run of 1 March 2026, so the comparison is not like for like.",
        ),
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
            "The number of clusters is 72.",
            "The 288 scans come from 72 patients, going by the column patient_id.",
            "That is weaker evidence than if they came from 288 different patients. The confidence intervals and "
            "conclusions in this report already account for this.",
        ),
    ),
    "few clusters": Scenario(
        "site y_true y_pred",
        each_of(12, "sX a a 20; sX b b 18; sX b a 2"),
        {"columns": {"cluster": "site"}},
        finds="few_clusters clustered",
        says=(
            "Too few independent cases to be sure",
            "The test rests on only 12 clusters. With fewer than 20, even its wide confidence intervals may be "
            "too narrow.",
            "The 480 examples come from 12 clusters.",
            "That is weaker evidence than if they came from 480 different clusters. The confidence intervals and "
            "conclusions in this report already account for this.",
        ),
    ),
    "ids that recur": Scenario(
        "id y_true old new",
        f"{each_of(60, 'aX a a a 4; bX b b b 4')}; {each_of(4, 'cX a b a 4')}; d a a b 4",
        {"evaluations": TWO},
        finds="clustered",
        says=(
            "The 500 rows hold only 125 different examples, going by the column id, so they are not independent.",
            "The confidence intervals account for this. The one for accuracy is 2.5 times as wide.",
        ),
    ),
    "weights": Scenario(
        "y_true y_pred w",
        "a a 2.5 90; a b 2.5 11; b b 2.5 80; b a 2.5 19",
        {"columns": {"weight": "w"}},
        finds="weighted",
        says=(
            "The examples are weighted, so the counts in this report are sums of weights: 200 rows count as 500.",
            "The confidence intervals account for this, and hardly change.",
        ),
    ),
    "columns that were not used": Scenario(
        "y_true y_pred sample_weight seed",
        "a a 2 1 90; a b 2 2 10; b b 1 1 80; b a 1 2 20",
        finds="unused_column",
        says=(
            "The column sample_weight was not used, so every row counts the same. If it holds sampling weights, "
            "name it as columns.weight.",
            "The column seed was not used. If the same examples recur under each of its values, the confidence "
            "intervals are too narrow: name it as columns.repeat.",
        ),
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
            "The same 100 examples were predicted in 2 repeats, with an accuracy of 90.0% to 95.0%. Counts add up "
            "the repeats, and confidence intervals account for them.",
        ),
    ),
    "seeds that agree": Scenario(
        "seed y_true old new",
        each_of(2, "a_long_name_for_seed_X a a a 50; a_long_name_for_seed_X b a b 40; a_long_name_for_seed_X b b a 10"),
        {"columns": {"repeat": "seed"}, "evaluations": TWO},
        finds="repeated",
        says=(
            "The comparison accounts for the variation between repeats.",
            "The same 100 examples were predicted in 2 repeats, with an accuracy of 90.0% in each. Counts add up "
            "the repeats, and confidence intervals account for them.",
            "Repeat, in the order of their names, from a_long_name_for_seed_0",
        ),
    ),
    "a seed that stopped early": Scenario(
        "seed id y_true y_pred w",
        f"{each_of(60, '1 aX a a 2 1; 1 bX b b 1 1; 2 aX a a 2 1')}; {each_of(20, '2 bX b a 1 1')}",
        {"columns": {"repeat": "seed", "weight": "w"}},
        finds="repeat_incomplete repeated weighted",
        says=(
            "A repeat is incomplete",
            "The repeat 2 has only 80 of the 120 examples. If it stopped early, its results may be too high.",
            "The examples are weighted, so the counts in this report are sums of weights: 200 rows count as 320.",
            "The confidence intervals account for the weights and the clusters, and hardly change.",
            "The 2 repeats share some of the 120 examples, and have an accuracy of 85.7% to 100%. Counts add up "
            "the repeats, and confidence intervals account for them.",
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
        says=(
            "The two have different numbers of repeats, so each prediction is compared with the other model’s average.",
            "The same 100 examples were predicted in 2 repeats, with an accuracy of 90.0% to 95.0%. Counts add up "
            "the repeats, and confidence intervals account for them.",
            "The two models are paired by row, as the config states.",
        ),
    ),
    "more seeds than the reference": Scenario(
        "seed y_true y_pred",
        f"{SEEDS}; 3 a a 50; 3 b b 43; 3 b a 7",
        {"columns": {"repeat": "seed"}},
        nights=(SEEDS,),
        finds="repeated test_set_changed",
        says=(
            "The same 100 examples were predicted in 3 repeats, with an accuracy of 90.0% to 95.0%. Counts add up "
            "the repeats, and confidence intervals account for them.",
            "The comparison accounts for the variation between repeats.",
            "The test set or its number of repeats has changed since the reference run of 1 March 2026, so the "
            "two are not paired.",
        ),
    ),
    "two models in use": Scenario(
        BOTH,
        "1 1 1 150; 1 0 1 30; 1 0 0 20; 0 0 1 27; 0 1 1 3; 0 0 0 170",
        {"prevalence": 0.01, "evaluations": TWO} | COSTS,
        finds="class_fell mostly_false_alarms",
        says=(
            "Worse than the baseline for class 0",
            "Expected cost per 1,000 examples in real use",
            "The share of examples that are class 1 (prevalence) is 50.0% in this test, and 1% in real use. So in "
            "real use, 94.3% of the model’s alerts would be false alarms.",
            "For old, it would be 33.6%.",
            "At 1 for a false alarm and 10 for a miss, the model’s errors would cost 159 per 1,000 examples in "
            "real use.",
            "Those of old would cost 39.9.",
        ),
    ),
    "folds": Scenario(
        "fold y_true y_pred",
        SEEDS,
        {"columns": {"repeat": "fold"}},
        finds="repeated",
        says=(
            "The test has 2 parts (repeats) with different examples, which are counted together. Their accuracy "
            "is 90.0% to 95.0%.",
        ),
    ),
    "folds that agree": Scenario(
        "fold y_true y_pred",
        each_of(3, "X a a 20; X b b 16; X b a 4"),
        {"columns": {"repeat": "fold"}},
        finds="repeated",
        says=(
            "The test has 3 parts (repeats) with different examples, which are counted together. Their accuracy "
            "is 90.0% in each.",
        ),
    ),
    "rarer in use": Scenario(
        PLAIN,
        HALF_POSITIVE,
        {"prevalence": 0.01} | COSTS,
        finds="mostly_false_alarms",
        says=(
            "In real use, most alerts would be false alarms",
            "The share of examples that are class 1 (prevalence) is 50.0% in this test, and 1% in real use. So in "
            "real use, 94.3% of the model’s alerts would be false alarms.",
            "For comparison, never predicting class 1 would cost 100 per 1,000",
        ),
    ),
    "never flags in use": Scenario(
        SCORED,
        "1 0.4 60; 1 0.1 40; 0 0.1 80; 0 0.4 20",
        {"prevalence": 0.3, "threshold": 0.5} | SCORE | COSTS,
        finds="class_never_found accuracy_misleads miscalibrated",
        says=(
            "Misses all the class 1 examples",
            "The model found none of the 100 class 1 examples (recall 0%).",
            "For comparison, calling every case class 1 would cost 700 per 1,000",
            "The predictions are not significantly more accurate than guessing, although the scores do separate "
            "the classes (ROC AUC 0.700).",
            "The model also gives each case a probability of being class 1. Those probabilities do not match "
            "reality (they are poorly calibrated): for example, where it says about 40.0%, 75.0% of the examples "
            "turn out to be class 1. Do not quote them as real odds.",
            "700 per 1,000 examples in real use",
            "Cost per 1,000 in real use",
            "The model never predicts class 1, so in real use it would miss every one.",
        ),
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
            "Evaluation of a classifier with 3 labels",
            "The test has no examples of d.",
            "The macro average counts 0 for d, which does not occur.",
            "The most common confusion is b in place of c",
            "Each row counts the examples in which the model missed the first label and added the second.",
            "Added instead",
            "Share of those misses",
        ),
        never=("confusion matrix", "kappa", "Balanced accuracy"),
    ),
    "many labels": Scenario(
        PLAIN,
        each_class(22, "X|Y X|Y 10; X Y 2"),
        SETS,
        says=(
            "Micro F1 is 90.9%",
            "The 8 of 22 labels with the most errors",
            "One of the most common confusions is c1 in place of c0",
        ),
    ),
    "many labels and no mistake": Scenario(
        PLAIN,
        each_class(22, "X|Y X|Y 10"),
        SETS,
        finds="no_mistakes",
        says=("The 8 most common of 22 labels, all without an error",),
    ),
    "never a label": Scenario(
        PLAIN,
        "a - 60; b - 50",
        SETS,
        finds="not_better_than_guessing class_never_found",
        says=(
            "The model is worse than guessing. Its micro F1 is 0%, and always predicting a and b would score 66.7%.",
            "Each of the examples can have one label, several or none. Added up over all examples, there were 110 "
            "labels to find, and the model found 0. It predicted none.",
            "The model found none of the 60 a examples (recall 0%).",
        ),
    ),
    "labels a little under guessing": Scenario(
        PLAIN,
        "a a|b 58; a b 2; b a|b 50",
        SETS,
        finds="not_better_than_guessing",
        says=(
            "The model is no better than guessing. Its micro F1 is 65.9%, and always predicting a and b would "
            "score 66.7%.",
        ),
    ),
    "every label every time": Scenario(
        PLAIN,
        "a a|b 60; b a|b 50",
        SETS,
        finds="not_better_than_guessing",
        says=(
            "The model is no better than guessing. Its micro F1 is 66.7%, and always predicting a and b would "
            "score 66.7%.",
        ),
    ),
    "labels given nearly every time": Scenario(
        PLAIN,
        "a a|b 50; b a|b 45; a|b a|b 20; b b 3",
        SETS,
        finds="not_better_than_guessing",
        says=(
            "Not shown to be better than guessing",
            "The model is not significantly better than guessing. Its micro F1 is 74.4%, and always predicting a "
            "and b would score 73.8%.",
        ),
    ),
    "labels from scores": Scenario(
        "y_true p_a p_b",
        "a 0.9 0.1 50; b 0.2 0.4 30; a|b 0.8 0.7 30; - 0.1 0.2 20",
        SETS | {"columns": {"class_scores": "p_{label}"}},
        finds="threshold_assumed",
        says=(
            "The scores separate every class equally well",
            "A threshold for each label",
            "The best threshold is the one with the highest F1 on this test. Expect less on new data, above all "
            "for a rare label.",
            "Threshold now",
            "F1 now",
            "Best threshold",
            "F1 there",
        ),
    ),
    "many labels from scores": Scenario(
        "y_true " + " ".join(f"p_c{n}" for n in range(21)),
        ";".join(f"c{n} {' '.join('2' if at == n else '-2' for at in range(21))} 10" for n in range(21)),
        SETS | {"columns": {"class_scores": "p_{label}"}, "threshold": 0},
        finds="no_mistakes",
        says=(
            "The 8 most common of 21 labels, all without an error",
            "The heavy line is c0 against the rest, and the light ones are the classes with the next lowest ROC AUC.",
            "A threshold for each label",
            "The best threshold is the one with the highest F1 on this test. Expect less on new data, above all "
            "for a rare label.",
            "These are the 20 labels that it would help most. The JSON report has them all.",
            "Threshold now",
            "F1 now",
            "Best threshold",
            "F1 there",
        ),
    ),
    "better sets": Scenario(
        BOTH,
        BETTER_TAGS,
        SETS | {"evaluations": TWO},
        finds="no_mistakes",
        says=(
            "Better than old on micro F1 Micro F1 is better: 100% for this model, against 76.7% for the baseline "
            "(old). That is statistically significant: unlikely to be chance. The improvement is 23.3 points, and "
            "could really be anywhere from 17.1 to 28.3 (95% CI).",
        ),
    ),
    "worse sets in a group": Scenario(
        "y_true old new g",
        "a a a x 60; b b b x 60; c c c x 20; a a a y 60; b b - y 40; b b b y 20; c c c y 20",
        SETS | {"evaluations": TWO, "slices": ["g"]},
        finds="metric_fell class_fell group_fell group_behind",
        says=(
            "Where the g is y, the model finds 33.3% of the b examples (recall), down from 100% for the baseline.",
            "Where the g is y, F1 for b is 50.0%, significantly less than the 100% in the other groups.",
            "Recall for b is significantly worse than the baseline where the g is y",
            "Recall for b fell significantly, from 100% to 33.3%",
        ),
    ),
    "labels added in a group": Scenario(
        "y_true old new g",
        "a a a x 60; b b b x 60; a a a y 30; b b b y 30; a a a|b y 30; b b a|b y 30",
        SETS | {"evaluations": TWO, "slices": ["g"]},
        finds="metric_fell group_fell group_behind class_fell",
        says=(
            "Where the g is y, micro F1 is 80.0%, significantly less than the 100% of the other groups on the same "
            "labels.",
        ),
    ),
    "a loss that rose": Scenario(
        BOTH,
        "a a a 60; b b b 60; a a a|b 20",
        SETS | {"evaluations": TWO, "headline": "hamming_loss"},
        finds="metric_fell class_fell",
        says=(
            "Worse than the baseline Hamming loss (the share of yes-or-no label decisions that are wrong) is 7.1%, "
            "up from 0% for the baseline. The change is statistically significant: unlikely to be chance.",
        ),
    ),
    "a gate on a clear rise": Scenario(
        BOTH,
        "a a a 60; b b b 60; a a a|b 20",
        SETS | gated({"metric": "hamming_loss", "no_clear_drop": True}, {"metric": "clusters", "min": 20}),
        finds="metric_fell class_fell",
        says=(
            "The change is statistically significant: unlikely to be chance.",
            "Hamming loss: must have no statistically significant rise from the baseline (old)",
            "A rise of up to about 3.0 points would still pass, as it could be chance. +7.1 points 95% CI +4.1 to "
            "+10.2 limit",
            "The rows have no clusters.",
        ),
    ),
    "a loss that fell": Scenario(
        BOTH,
        "a a a 60; b b b 60; a a|b a 20",
        SETS | {"evaluations": TWO, "headline": "hamming_loss"},
        finds="no_mistakes",
        says=(
            "Better than old on Hamming loss Hamming loss is better: 0% for this model, against 7.1% for the "
            "baseline (old). That is statistically significant: unlikely to be chance. The improvement is 7.1 "
            "points, and could really be anywhere from 4.1 to 10.2 (95% CI).",
        ),
    ),
    "a rare class and another headline": Scenario(
        PLAIN,
        "a a 940; a b 10; b b 45; b a 5",
        BY_MACRO,
        finds="accuracy_misleads",
        says=(
            "The model gets 98.5% of all examples right (accuracy), but that says little, as always predicting a "
            "would already get 95.0%. Of the 50 examples that are not a, the model gets 45 right.",
        ),
        never=("Accuracy is misleading here",),
    ),
    "grades too high": Scenario(
        PLAIN,
        f"{RIGHT_GRADES}; 6 6 20; 2 3 20; 3 2 4; 1 6 1",
        GRADES | {"headline": "quadratic_kappa"},
        says=(
            "145 examples, 6 grades",
            "The model is right or within one grade for 99.3% of the examples.",
            "It tends to grade too high: 21 too high, against 4 too low.",
            "In a confusion matrix, the outlined cells are correct predictions. Red cells are errors, and a "
            "stronger red is further from the actual grade.",
            "The model grades too high more often than too low",
            "Each bar counts the predictions that are that many grades off.",
            "The outer bars include all that are further off.",
            "Number of predictions",
            "Grades too low (−) or too high (+)",
            "29 summed distance",
            "38,757 over all pairs",
            "49 summed squared distance",
            "111,081 over all pairs",
            "144 within one",
        ),
    ),
    "grades too low": Scenario(
        PLAIN,
        each_class(21, "X X 12").replace("c", "") + "; 9 8 10; 3 1 2",
        {"ordinal": True},
        says=(
            "It tends to grade too low: 12 too low, against 0 too high.",
            "The model grades too low more often than too high",
        ),
    ),
    "grades either way": Scenario(
        PLAIN,
        f"{RIGHT_GRADES}; 6 6 20; 2 3 6; 3 2 4",
        GRADES,
        says=("The model has no significant tendency to grade too high or too low",),
    ),
    "grades skipped": Scenario(
        PLAIN,
        f"{RIGHT_GRADES}; 6 6 20; 2 - 6",
        GRADES,
        finds="unanswered",
        says=(
            "6 of the examples got no prediction, which counts as an error.",
            "A missing prediction counts as the furthest grade.",
            "Every predicted grade is right",
        ),
    ),
    "a ranking": Scenario(
        "y_true best",
        "a a|b|c 50; b b|a|c 40; c a|c|b 10; c c|a|b 15; b c|a|b 5",
        {"columns": {"ranked": "best"}, "top_k": [2]},
        says=(
            "The actual class is among the model’s first 2 choices for 95.8% of the examples (top-2 accuracy).",
            "how often the actual class is among the first 2 choices",
            "Top-2 accuracy",
            "115 among them",
        ),
    ),
    "background": Scenario(
        PLAIN,
        "none none 300; none a 10; a a 30; a none 10; b b 20; b a 5",
        {"background": ["none"], "headline": "micro_f1"},
        finds="background",
        says=(
            "The averages leave out none as background. Accuracy and the confusion matrix include it.",
            "The averages leave out the background.",
        ),
    ),
    "confidence": Scenario(
        "y_true y_pred p",
        SURE,
        CONFIDENCE,
        says=(
            "If the model kept only its 80.0% most confident predictions, their accuracy would be 100% (95% CI "
            "95.4% to 100%), against 85.0% for all. That cut-off of 0.9 comes from this test, so check it on new "
            "data.",
        ),
    ),
    "confidence, at its best elsewhere": Scenario(
        "y_true y_pred p",
        "a a 0.9 30; b b 0.9 30; a a 0.7 15; b a 0.7 5; b b 0.6 5; a b 0.6 5; b a 0.5 10",
        CONFIDENCE,
        says=(
            "If the model kept only its 80.0% most confident predictions, their accuracy would be 93.8% (95% CI "
            "86.2% to 97.3%), against 80.0% for all. That cut-off of 0.7 comes from this test, so check it on new "
            "data.",
        ),
    ),
    "abstaining": Scenario(
        "y_true y_pred p",
        SURE,
        CONFIDENCE | {"abstain": {"below": 0.55}},
        finds="unanswered",
        says=(
            "10 of the examples got no prediction, which counts as an error.",
            "The model abstains below a confidence of 0.55. It answers 90.0% of the examples, with an accuracy of "
            "94.4% (95% CI 87.6% to 97.6%).",
            "The ring is the cut-off in use.",
        ),
    ),
    "abstaining on none": Scenario(
        "y_true y_pred p",
        SURE,
        CONFIDENCE | {"abstain": {"below": 0.1}},
        says=(
            "No prediction is below the confidence of 0.1, so the model never abstains.",
            "The ring is the cut-off in use.",
        ),
    ),
    "abstaining on all": Scenario(
        "y_true y_pred p",
        SURE,
        CONFIDENCE | {"abstain": {"below": 0.95}},
        finds="unanswered not_better_than_guessing class_never_found",
        says=(
            "The model is worse than guessing. It got 0 of 100 examples right. Simply guessing a (the most common) "
            "every time would get 55 right.",
            "The model found none of the 55 a examples (recall 0%).",
            "100 of the examples got no prediction, which counts as an error.",
            "Every prediction is below the confidence of 0.95, so the model always abstains.",
        ),
    ),
    "another headline in separate samples": Scenario(
        PLAIN,
        GOOD,
        BY_MACRO | apart(),
        files={"old.csv": (PLAIN, GOOD)},
        says=(
            "No clear difference from old Macro F1 is 92.5%, the same as for the baseline (old). The change is 0.0 "
            "points (95% CI −5.5 to +5.5).",
        ),
    ),
    "another headline on fewer examples": Scenario(
        "id y_true y_pred",
        f"{each_of(60, 'aX a a 1; bX b b 1')}; x a b 1; y c c 1",
        BY_MACRO | {"columns": {"id": "id"}} | pair(),
        files={"old.csv": ("id y_true y_pred", f"{each_of(60, 'aX a a 1; bX b b 1')}; y c c 1")},
        finds="small_classes",
        says=("One class has fewer than 10 examples in the test: c.",),
    ),
    "a headline with no range": Scenario(
        "y_true old new",
        "0 0.1 0.1 60; 0 0.4 0.4 60; 1 0.3 0.9 1",
        {"headline": "roc_auc", "evaluations": SCORED_TWO, "gates": [{"metric": "roc_auc", "min": 0.5, "sure": True}]},
        finds="accuracy_misleads small_classes threshold_assumed no_mistakes miscalibrated",
        says=(
            "This test gives no confidence interval for it.",
            "ROC AUC is 1.000, against 0.500 for the baseline (old). The difference cannot be tested, as one of the"
            " two has no confidence interval.",
            "ROC AUC: minimum 0.5, with 95% confidence",
            "The accuracy is misleading: always predicting class 0 would be about as accurate as the model. Judge "
            "the model by how much of each class it finds (recall).",
            "The model also gives each case a probability of being class 1. Those probabilities do not match "
            "reality (they are poorly calibrated): for example, where it says about 40.8%, only 1.6% of the "
            "examples turn out to be class 1. Do not quote them as real odds.",
            "One class has fewer than 10 examples in the test: class 1.",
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
        says=(
            "The scores are identical to the baseline’s.",
            "Needs attention: Accuracy is misleading here (see the report’s findings).",
            "Brier score: no rise from the baseline (old)",
            "The accuracy is misleading: always predicting class 0 would be about as accurate as the model. Judge "
            "the model by how much of each class it finds (recall).",
            "The model also gives each case a probability of being class 1. Those probabilities do not match "
            "reality (they are poorly calibrated): for example, where it says about 10.7%, only 0.8% of the "
            "examples turn out to be class 1. Do not quote them as real odds.",
            "One class has fewer than 10 examples in the test: class 1.",
        ),
    ),
    "a headline that one side lacks": Scenario(
        BOTH,
        "a a a 60; b a b 60",
        {"headline": "mcc", "evaluations": TWO},
        finds="no_mistakes",
        says=(
            "Matthews correlation (MCC) cannot be compared with that of the baseline (old), as one of the two has "
            "no value.",
        ),
    ),
    "several by another headline": Scenario(
        "y_true old new other",
        "a a a a 60; b a b a 30; b b b a 20; b b b b 60",
        BY_MACRO | {"evaluations": [*TWO, {"name": "other", "columns": {"predicted": "other"}, "baseline": "old"}]},
        finds="metric_fell class_fell accuracy_misleads no_mistakes",
        says=(
            "Against its baseline",
            "Significantly better",
            "Is the baseline",
            "Significantly worse",
            "The model is also significantly worse than old on accuracy, balanced accuracy and Cohen’s kappa.",
            "The accuracy is misleading: always predicting b would be about as accurate as the model. Judge the "
            "model by how much of each class it finds (recall).",
            "new compared with old",
            "The conclusions are corrected for there being 2 candidates. Requirements are not.",
        ),
    ),
    "several unrelated by another headline": Scenario(
        BOTH,
        "a a a 60; b a b 10; b b b 50",
        BY_MACRO | {"evaluations": [TWO[0], {"name": "new", "columns": {"predicted": "new"}}]},
        finds="no_mistakes",
        says=("Macro F1 ranges from 91.6% for old to 100% for new.",),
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
            "Worse than in the last run",
            "Over 4 runs, Cohen’s kappa starts and ends at 0.600, across a change of test set",
        ),
    ),
    "another headline that rose": Scenario(
        PLAIN,
        GOOD,
        BY_MACRO,
        nights=(POOR,),
        says=(
            "Better than the reference run of 1 March 2026 on macro F1 Macro F1 is better: 92.5% for this model, "
            "against 79.8% for the reference run of 1 March 2026. That is statistically significant: unlikely to be "
            "chance. The improvement is 12.7 points, and could really be anywhere from 5.8 to 19.6 (95% CI).",
        ),
    ),
    "another headline that fell": Scenario(
        PLAIN,
        POOR,
        BY_MACRO,
        nights=(GOOD,),
        finds="metric_fell class_fell",
        says=(
            "Worse than the baseline Macro F1 (a score for avoiding both misses and false alarms, counting each "
            "class equally; 100% is perfect) is 79.8%, down from 92.5% for the reference run of 1 March 2026. The "
            "change is statistically significant: unlikely to be chance.",
        ),
    ),
    "another headline over seeds": Scenario(
        "seed y_true y_pred",
        SEEDS,
        BY_MACRO | {"columns": {"repeat": "seed"}},
        finds="repeated",
        says=(
            "The same 100 examples were predicted in 2 repeats, with an accuracy of 90.0% to 95.0%. Counts add up "
            "the repeats, and confidence intervals account for them.",
        ),
    ),
    "another headline over seeds that agree": Scenario(
        "seed y_true y_pred",
        each_of(2, "X a a 50; X b b 50"),
        BY_MACRO | {"columns": {"repeat": "seed"}},
        finds="repeated no_mistakes",
        says=(
            "The same 100 examples were predicted in 2 repeats, with an accuracy of 100% in each. Counts add up "
            "the repeats, and confidence intervals account for them.",
            "Macro F1 is 100% in each of the 2 repeats",
        ),
    ),
    **{
        f"led by {name}": Scenario(PLAIN, GOOD, {"headline": name}, says=(tells,))
        for name, tells in {
            "micro_precision": "the share of all predicted classes that are right",
            "micro_recall": "the share that the model finds, counting all classes together",
            "macro_precision": "how often a prediction is right, averaged over the classes",
            "macro_recall": "the share found, averaged over the classes",
            "weighted_precision": "how often a prediction is right, averaged by class size",
            "weighted_recall": "the share found, averaged by class size",
            "weighted_f1": "no false alarms, averaged by class size",
        }.items()
    },
    **{
        f"led by {name}": Scenario(PLAIN, TAGS, SETS | {"headline": name}, says=(tells,))
        for name, tells in {
            "samples_precision": "the share of an example’s predicted labels that are right",
            "samples_recall": "the share of an example’s labels that are found",
            "samples_f1": "no missed or added labels, averaged over the examples",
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
            "Some predictions are missing",
            "1 of the examples got no prediction, which counts as an error.",
            "Find out why 1 of the examples got no prediction.",
            "Confusion matrix: the most common error is no prediction for a",
            "Each list has the first such rows in the data.",
            "Rows are numbered from 1, not counting the header or blank rows.",
            "Broken: 4 that old got right are now wrong (3 shown)",
            "actual: a · now: no prediction",
            "text: t",
            "Fixed: 2 that old got wrong are now right",
            "actual: b · before: a",
            "a with no prediction: 4",
            "broken: the baseline got it right",
            "3 of the 4 that are broken:",
            "2 of the 2 that are fixed:",
        ),
    ),
    "examples of many mistakes": Scenario(
        "y_true y_pred p",
        each_class(7, "X X 0.8 20; X Y 0.9 1"),
        CONFIDENCE | {"examples": True},
        says=(
            "Accuracy if the model answers only when it is confident",
            "A higher cut-off on confidence leaves fewer predictions, so the left of the line is uncertain. A "
            "cut-off that is chosen from this plot will do a little worse on new data.",
            "Share answered, from the most confident",
            "Each list starts with the predictions that the model was most confident of, which are not typical.",
            "c0 predicted as c1: 1",
            "confidence 0.900",
            "2 more kinds of error",
            "Labels worth checking",
            "In 7 rows, the model disagrees with the actual class, and is at least as confident as in half of its "
            "correct predictions. Either the label or the model may be wrong.",
            "actual: c0 · predicted: c1",
        ),
    ),
    "examples of sets, unpaired": Scenario(
        PLAIN,
        "a a 60; b b 60; a - 2; b a|b 1",
        SETS | apart() | {"examples": True},
        files={"old.csv": (PLAIN, GOOD)},
        says=(
            "123 examples, 2 possible labels",
            "the lowest of the 2 labels",
            "Each of the examples can have one label, several or none. Added up over all examples, there were 123 "
            "labels to find, and the model found 121. It also added a wrong label once.",
            "Results by label, in order of the number of errors",
            "A label is found if the model correctly gave it, and missed if the model wrongly left it out. A "
            "false alarm is a label that was wrongly added.",
            "False alarms",
            "Samples average",
            "The samples average counts each example equally.",
            "No label is predicted in place of another",
            "The errors leave labels out or add them, but do not swap them.",
            "The rows are not paired with those of old, so none is shown as broken or fixed.",
            "a missed: 2",
            "actual: a · predicted: no label",
            "a wrongly added: 1",
            "Metrics that add up labels treat the labels of one example as a cluster.",
            "120 exact matches",
            "3 missed or added",
            "120.667 summed F1",
            "Each of the examples can have one label, several or none. Added up over all examples, there were 200 "
            "labels to find, and the model found 185. It also added a wrong label 15 times.",
        ),
    ),
    "weighted examples": Scenario(
        "y_true y_pred w",
        "a a 1 60; b b 1 60; a b 5 2; a b 0 1",
        {"columns": {"weight": "w"}, "examples": True},
        finds="weighted",
        says=(
            "The examples are weighted, so the counts in this report are sums of weights: 123 rows count as 130.",
            "The confidence intervals account for this. The one for accuracy is 2.4 times as wide.",
            "The numbers here count rows, where the confusion matrix adds up their weights. Rows of weight 0 are "
            "left out.",
        ),
    ),
    "examples in seeds": Scenario(
        "seed y_true y_pred",
        SEEDS,
        {"columns": {"repeat": "seed"}, "examples": True},
        finds="repeated",
        says=(
            "The same 100 examples were predicted in 2 repeats, with an accuracy of 90.0% to 95.0%. Counts add up "
            "the repeats, and confidence intervals account for them.",
            "Accuracy ranges from 90.0% to 95.0% over 2 repeats",
            "Each dot is one repeat, a fold or a seed, and the dashed line is their mean. The rest of this report "
            "counts the repeats together.",
            "Standard deviation",
            "b predicted as a: 15 (5 shown)",
            "Row 91, in repeat 1",
            "With repeats, a comparison adds the variance between them, and uses Welch’s t.",
            "1.850 summed accuracy",
        ),
    ),
    "a leader": Scenario(
        THREE,
        "a a a a 60; b b b b 50; b b a a 10; b b b a 50",
        RANKED,
        finds="accuracy_misleads no_mistakes",
        says=(
            "x has the best accuracy",
            "x scores 100% on accuracy (the share of predictions that are right), significantly better than every "
            "other model. Next is y, with 94.1%.",
            "Difference from the leader, in points (minus is worse)",
            "Findings for the other models",
            "The accuracy is misleading: always predicting b would be at least as accurate as the model. Judge the "
            "model by how much of each class it finds (recall).",
        ),
    ),
    "a tie for the lead": Scenario(
        THREE,
        "a a a a 60; b b b a 58; b b a a 2",
        RANKED,
        finds="not_better_than_guessing class_never_found no_mistakes",
        says=(
            "x scores best on accuracy (the share of predictions that are right), with 100%. Its lead over y is "
            "not statistically significant: it could be luck.",
            "If only accuracy matters, x is the best choice so far. To be sure, test on more examples.",
            "Could be the best",
            "Another model has serious findings: z.",
            "The model is no better than guessing. It got 60 of 120 examples right. Simply guessing a (the most "
            "common) every time would get 60 right.",
            "The model found none of the 60 b examples (recall 0%).",
        ),
    ),
    "all level, on long names": Scenario(
        THREE,
        each_class(11, "X X X X 10; X|Y X|Y X|Y X|Y 1").replace("c", "a_long_name_"),
        RANKED | SETS,
        finds="no_mistakes",
        says=(
            "Too close to call between all 3 models",
            "Always guessing a_long_name_0, a_long_name_1, a_long_name_2 and 8 more would score 18.0% on micro F1",
            "These are the 10 of 11 classes on which the models differ most.",
        ),
    ),
    "more models than there is room for": Scenario(
        "y_true good bad",
        "a a a 60; b b a 60; c c a 60",
        {"evaluations": [{"name": f"m{n}", "columns": {"predicted": "bad" if n else "good"}} for n in range(32)]},
        finds="not_better_than_guessing class_never_found no_mistakes",
        says=(
            "The best 30 of 32 models, ranked by accuracy",
            "Close calls are listed among the best 12 only.",
            "2 more are under The models compared.",
            "31 other models have serious findings: m1, m2, m3 and 28 more.",
            "The model is no better than guessing. It got 60 of 180 examples right. Simply guessing a (the most "
            "common) every time would get 60 right.",
            "The JSON report has 2 more.",
            "The full report has 2 more evaluations.",
        ),
    ),
    "examples of the leader": Scenario(
        THREE, "a a a a 60; b b b b 60; b a a a 1", RANKED | {"examples": True}, says=("Examples for x",)
    ),
    "a class with many confusions": Scenario(
        PLAIN,
        each_class(21, "X X 20") + "; c0 c1 3; c0 c2 2; c0 c3 1; c0 c4 1; c0 c5 1; c0 c6 1; c7 c0 4",
        says=(
            "It shows the 12 most confused of the 21 classes.",
            "Classification report: the 12 classes with the lowest recall",
            "The averages cover all classes.",
            "Every class has a recall of at least 50%",
            "Each bar counts the classes whose recall is in that band. A class on a boundary is in the bar to its "
            "right.",
            "Number of classes",
            "Each class against the rest: those with the lowest recall",
            "The JSON report also has each confidence interval. A dash is 0 ÷ 0.",
            "Predicted as",
            "Predicted in place of",
            "The 8 of 21 classes with the lowest recall",
        ),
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
        says=("About each model",),
    ),
    "a group of one patient": Scenario(
        "y_true y_pred g patient",
        ";".join(f"a a North p{n} 3; b b North p{n} 3" for n in range(20)) + "; a a Isle q 4; b b Isle q 4",
        {"slices": ["g"], "columns": {"cluster": "patient"}},
        finds="clustered no_mistakes",
        says=(
            "The 128 examples come from 21 patients.",
            "That is weaker evidence than if they came from 128 different patients. The confidence intervals and "
            "conclusions in this report already account for this.",
            "A group is not named if it holds so few people that its name could identify one.",
        ),
        never=("Isle",),
    ),
    "hard examples missing": Scenario(
        "id y_true y_pred",
        ";".join(f"e{n} {'ab'[n % 2]} {'ab'[n % 2]} 1" for n in range(120)),
        pair() | {"partial": True, "columns": {"id": "id"}},
        finds="hard_examples_missing no_mistakes",
        says=(
            "Tested without the harder cases",
            "The model was not scored on 20 of the harder examples, so its results may be too high. The accuracy "
            "of old is 50.0% on those, and 100% on the rest.",
            "Wherever both were tested, the model makes exactly the same prediction as the baseline (old).",
            "The two models are paired by id, on the 120 examples that both have.",
        ),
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
        says=(
            "A low score stands for class 1, so the threshold is the highest score that counts as it. Only the "
            "ranking is measured.",
            "Each row shows the result of predicting class 1 for every score at or below the threshold.",
        ),
        never=("at or above",),
    ),
    "facts of one model": Scenario(PLAIN, GOOD, {"evaluations": [{"facts": {"size": "4 MB"}}]}, says=("size 4 MB",)),
}

SIGNIFICANCE = {
    "a class mostly missed": Scenario(
        PLAIN,
        "a a 500; b b 500; c c 15; c a 35; d d 21; d a 29",
        finds="weak_class",
        says=(
            "The model misses most c examples: it found only 15 of 50 (recall 30.0%).",
            "Review the 35 cases of c that the model predicted as a.",
        ),
        never=("misses most d ",),
    ),
    "many classes mostly missed": Scenario(
        PLAIN,
        each_class(5, "X X 30; X Y 70"),
        finds="weak_class",
        says=(
            "The model misses most c0 examples: it found only 30 of 100 (recall 30.0%).",
            "The model also misses most of 2 more classes: c3 and c4.",
            "All errors, from the most common",
        ),
    ),
    "mostly false alarms": Scenario(
        PLAIN,
        "0 0 900; 0 1 100; 1 1 45; 1 0 5",
        finds="mostly_false_alarms accuracy_misleads",
        says=(
            "Most alerts are false alarms",
            "Most of the model’s class 1 alerts are false alarms: 100 of 145. Only 31.0% are right (precision).",
            "The accuracy is misleading: always predicting class 0 would be at least as accurate as the model. "
            "Judge the model by how much of each class it finds (recall).",
        ),
    ),
    "mostly false alarms in use": Scenario(
        PLAIN,
        "0 0 90; 0 1 10; 1 1 90; 1 0 10",
        {"prevalence": 0.01},
        finds="mostly_false_alarms",
        says=(
            "In real use, most alerts would be false alarms",
            "The share of examples that are class 1 (prevalence) is 50.0% in this test, and 1% in real use. So in "
            "real use, 91.7% of the model’s alerts would be false alarms.",
        ),
    ),
    "too good": Scenario(
        PLAIN,
        "a a 50; b b 50",
        finds="no_mistakes",
        says=(
            "The model made no errors on this test.",
            "Confusion matrix: no errors",
            "No error in 100 examples is unusually good. Check that the test data was not used in training, and "
            "that the predictions are not a copy of the actual classes.",
        ),
    ),
    "precision fell": Scenario(
        BOTH,
        "a a a 500; a b c 40; b b b 500; c c c 20",
        gated(),
        finds="metric_fell class_fell",
        says=(
            "Worse than the baseline Macro F1 (a score for avoiding both misses and false alarms, counting each "
            "class equally; 100% is perfect) is 82.1%, down from 97.4% for the baseline. The change is "
            "statistically significant: unlikely to be chance.",
        ),
    ),
    "many precisions fell": Scenario(
        BOTH,
        "z z z 900; y y y 900; " + each_class(5, "X X X 20; z y X 30"),
        gated(),
        finds="metric_fell class_fell",
        says=("Precision also fell significantly for 3 more classes: c2, c3 and c4.",),
    ),
    "several metrics fell": Scenario(
        BOTH,
        "a a a 700; a a b 60; b b b 150; b b a 50",
        gated(),
        finds="metric_fell class_fell",
        says=("The model is also significantly worse than old on Cohen’s kappa and macro F1.",),
    ),
    "a significant but small fall": Scenario(
        BOTH,
        "a a a 1792; a a b 8; a b b 200; b b b 1792; b b a 8; b a a 200",
        gated(),
        finds="metric_fell class_fell",
        says=(
            "Slightly worse than old on accuracy",
            "The change is statistically significant, but small.",
        ),
        never=("Worse than the baseline",),
    ),
    "a fall that the mix explains": Scenario(
        PLAIN,
        "a a 490; a b 10; b b 350; b a 150",
        apart(),
        files={"old.csv": (PLAIN, "a a 882; a b 18; b b 70; b a 30")},
        finds="class_mix_differs prediction_drift",
        says=(
            "Accuracy fell from 95.2% to 84.0%, and the mix of classes changed. At the same mix as for old, it "
            "would be 95.2%, which is no significant drop.",
        ),
    ),
    "a fall that a new class explains": Scenario(
        PLAIN,
        GOOD + "; c c 60; c a 40",
        apart(),
        files={"old.csv": (PLAIN, GOOD)},
        finds="class_mix_differs prediction_drift",
        says=(
            "Accuracy fell from 92.5% to 81.7%, and the test now includes c. On the same classes and mix as for "
            "old, there is no significant drop.",
        ),
    ),
    "an unlucky night": Scenario(
        PLAIN,
        "a a 435; a b 66; b b 435; b a 66",
        {"gates": [NO_DROP]},
        nights=("a a 452; a b 48; b b 452; b a 48",),
        finds="test_set_changed",
        says=(
            "Accuracy is 86.8%, against 90.4% for the reference run of 1 March 2026. The difference is not "
            "statistically significant: it could be chance.",
            "It would be significant in a single test, but not at the stricter level for a test that is repeated "
            "every night.",
            "A small drop is allowed if it could be due to chance. The change is not significant at the stricter "
            "level of 0.005 that applies to nightly tests.",
            "The test set has changed since the reference run of 1 March 2026, so the comparison is not like for like.",
            "Over 2 runs, accuracy has gone from 90.4% to 86.8%, across a change of test set",
            "A dashed line marks a change of test set on 31 Mar 2026.",
            "Results on either side of a change are not like for like.",
        ),
    ),
    "a group without the class": Scenario(
        GROUPED,
        "a a n 100; b b n 100; a a s 100; a b s 1",
        {"slices": ["g"], "gates": [{"metric": "recall", "class": "b", "min": 0.9, "slice": "g"}]},
        says=(
            "Where the g is n, the model finds 100% of the b examples (recall).",
            "Recall for b in each g group",
            "Not checked for the group whose g is s, where a class that it needs does not occur.",
            "Confusion matrix: 0 misses and 1 false alarm in this test",
        ),
    ),
    "a class that the baseline never predicted": Scenario(
        "y_true old new g",
        "a a a n 200; b b b n 200; c a c n 20; a a a s 100; b b b s 100; a b b s 1",
        gated(*({"metric": "precision", "max_drop": 0.5} | more for more in ({}, {"slice": "g"})), slices=["g"]),
        says=(
            "Meets both requirements",
            "When the model predicts b, it is right 99.7% of the time (precision), the same as the baseline.",
            "As required, it has not dropped.",
            "Precision for every class: must be no more than 50 points below the baseline (old)",
            "The result shown is the worst of 2 classes, for b.",
            "Not checked for c, where the baseline has no value.",
            "Precision for every class in each g group",
            "The result shown is the worst of 4 checks, for b where the g is n.",
            "How recall changed from the baseline",
        ),
    ),
    "a drop that cannot be tested": Scenario(
        "y_true old new g",
        "0 0.2 0.2 n 40; 1 0.8 0.8 n 40; 0 0.2 0.2 s 30; 1 0.8 0.1 s 1",
        {"slices": ["g"], "evaluations": [SCORED_TWO[0], SCORED_TWO[1] | {"gates": [NO_AUC_DROP | {"slice": "g"}]}]},
        finds="miscalibrated threshold_assumed",
        says=(
            "As required, it has not dropped.",
            "Not checked for the group whose g is s, where the change cannot be tested.",
            "The model’s probabilities are too high in places, and too low in others (calibration). Of 40 cases "
            "that it gave a probability of about 80.0%, 40 came true (100%).",
            "The threshold in use, 0.5, is simply the default value.",
        ),
    ),
    "no drop that can be tested": Scenario(
        "y_true old new",
        "0 0.2 0.2 30; 1 0.8 0.1 1",
        {"evaluations": [SCORED_TWO[0], SCORED_TWO[1] | {"gates": [NO_AUC_DROP]}]},
        finds="not_better_than_guessing class_may_have_fallen miscalibrated threshold_assumed "
        "small_test class_never_predicted",
        says=(
            "No better than guessing",
            "The model is no better than guessing. It got 30 of 31 examples right. Simply guessing class 0 (the "
            "most common) every time would get 30 right.",
            "None of the requirements could be checked.",
            "The result is worse, but the change cannot be tested, as one of the two models has no confidence "
            "interval.",
            "The change is not statistically significant, but it would matter if it is real.",
            "The model never predicts class 1, which the test has once.",
            "The model also gives each case a probability of being class 1. Those probabilities do not match "
            "reality (they are poorly calibrated): for example, where it says about 19.7%, only 3.2% of the "
            "examples turn out to be class 1. Do not quote them as real odds.",
            "With only 31 examples in the test, another sample could give quite different results.",
        ),
    ),
    "average precision of tiny classes": Scenario(
        "y_true pa pb pc",
        "a 0.8 0.1 0.1 60; b 0.1 0.8 0.1 50; b 0.8 0.1 0.1 10; c 0.1 0.1 0.8 2",
        {"columns": {"class_scores": "p{label}"}},
        finds="small_classes miscalibrated",
        says=(
            "The model is underconfident (calibration). Its probabilities add up to 98 correct predictions, and "
            "there were 112.",
            "One class has fewer than 10 examples in the test: c.",
            "The scores separate b least well",
            "The heavy line is b against the rest, and the light ones are the other classes.",
            "ROC AUC and average precision are means over the classes, each against the rest.",
            "Average precision has no confidence interval here, as it is biased in classes of fewer than 10 examples.",
            "The probabilities are too low",
            "Of the 122 predictions with a probability of about 80.0%, 91.8% were right.",
        ),
    ),
}

EUROS = {"costs": {"false_positive": 1, "false_negative": 20, "unit": "€"}}
# The new model finds 84 of 100 where the old one found 60, with 110 false alarms against 20.
KEENER = "1 1 1 58; 1 0 1 26; 1 1 0 2; 1 0 0 14; 0 0 0 790; 0 0 1 90; 0 1 1 20"
WARIER = "1 1 1 58; 1 1 0 26; 1 0 1 2; 1 0 0 14; 0 0 0 790; 0 1 0 90; 0 1 1 20"
TRIAGE = {"costs": {"matrix": {"c": {"a": 30, "b": 10}, "b": {"a": 5}}, "default": 1, "unit": "minutes"}}

GRADED = "1 5 120; 1 4 150; 1 3 90; 1 2 30; 1 1 10; 0 5 10; 0 4 70; 0 3 120; 0 2 200; 0 1 200"
RISKS = "1 0.8 48; 0 0.8 32; 1 0.4 30; 0 0.4 70; 1 0.1 22; 0 0.1 198"

SPLIT = ";".join(f" {split} ".join(row.rsplit(" ", 1)) for row in GRADED.split(";") for split in ("test", "tuning"))
VALIDATED = {"chosen_on": {"split": "tuning"}}
RULES = [("specificity", 0.8), ("precision", 0.7), ("flagged", 400), ("best", "cost"), ("best", "f1")]

RARER = "1 5 30; 1 4 38; 1 3 22; 1 2 8; 1 1 2; 0 5 15; 0 4 105; 0 3 180; 0 2 300; 0 1 300"
TOP_TENTH = {"metric": "precision", "at": {"flagged": 0.1}, "no_clear_drop": True}

DECISIONS = {
    "a threshold chosen on some of the same patients": Scenario(
        "y_true p split who",
        ";".join(
            f"{n % 2} 0.{n % 2 * 3 + n % 5 + 1}23456 {each} p{n + (each == 'test') * 38} 4"
            for n in range(40)
            for each in ("test", "tuning")
        ),
        {"columns": {"score": "p", "cluster": "who"}, "threshold": {"recall": 0.9, **VALIDATED}},
        finds="threshold_chosen_on_test clustered",
        says=(
            "160 examples from 40 clusters, 2 classes",
            "The threshold was chosen on part of the test",
            "8 of the test’s rows share an id or a cluster with the rows that chose the threshold, so expect "
            "somewhat worse results on new data.",
            "Choose the threshold on separate validation examples, and test it again.",
            "The model gives each case a score from 0 to 1, and predicts class 1 at about 0.42346 or more. That "
            "threshold was chosen beforehand, on 160 examples, aiming for a recall of 90%. That aim only sets the "
            "threshold, and is not a requirement.",
            "The 160 examples come from 40 clusters.",
            "That is weaker evidence than if they came from 160 different clusters. The confidence intervals and "
            "conclusions in this report already account for this.",
            "Scores and threshold",
            "A class 1 case ranks above a case of the other class 92.0% of the time",
            "The ring is the current threshold.",
            "There are too few examples to judge the calibration",
            "With good calibration, probabilities can be taken at face value, and the dots lie on the dashed line.",
            "Of the 16 examples with a probability of about 82.3%, 100% were class 1.",
            "An error of up to 46.6 points in one bin cannot be ruled out.",
            "Observed frequency",
            "Predicted probability",
            "What other thresholds would do",
            "Each row shows the result of predicting class 1 for every score at or above the threshold.",
            "0.423456 (current)",
            "ROC AUC then has Obuchowski’s variance.",
            "72.229 summed precision",
            "22.913 summed squares",
            "16 came true",
            "160 rows in 40 clusters are worth 39 independent rows for accuracy.",
            "73.030 summed penalty",
            "5,888 pairs in order",
        ),
    ),
    "a rarer class, and a precision that falls with it": Scenario(
        SCORED,
        RARER,
        SCORE | EUROS | apart(TOP_TENTH) | {"headline": "precision", "threshold": 3},
        files={"old.csv": (SCORED, GRADED)},
        finds="mostly_false_alarms class_mix_differs prediction_drift",
        says=(
            "The two tests differ in their mix of classes or their size, so a change in this metric need not be "
            "due to the model.",
            "Cost of the errors",
            "10 misses, costing €20 each",
            "300 false alarms, costing €1 each",
            "For comparison, calling every case class 1 would cost €900",
            "Precision is 23.1%, against 64.3% for the baseline (old). The difference is not tested, as the two "
            "tests have a different mix of classes or number of examples, which moves it whatever the model does.",
            "the share of alerts that are right when only the top 10% by score are flagged",
            "Most of the model’s class 1 alerts are false alarms: 300 of 390. Only 23.1% are right (precision).",
            "The model’s scores have shifted from old by more than chance would explain (PSI 0.180).",
            "The share with a score under 1.5 rose from 21.0% to 30.2%.",
            "Accuracy fell from 76.0% to 69.0%, and the mix of classes changed. At the same mix as for old, it "
            "would be 76.0%, which is no significant drop.",
            "No other threshold would cost less on this test.",
            "Accuracy and the cost are adjusted to the baseline’s mix of classes. Precision, F1, kappa and MCC "
            "are not, so they also move with the mix.",
            "The solid dots are the operating points below.",
            "Results at each operating point",
            "Each row moves the threshold for class 1 until one figure has the stated value, and shows what the "
            "others then are.",
            "Operating point",
            "The confidence intervals allow for the threshold being estimated from this test. Where a point falls "
            "among equal scores, its results are for flagging a random part of them, and its threshold is the "
            "nearest that meets the target. Thresholds are rounded.",
            "The scores go outside 0 to 1, so they are not probabilities. Only their ranking is measured.",
            "3 (current and cheapest)",
            "The ranges divide the baseline’s scores into tenths, as far as equal scores allow.",
            "Score",
            "The cost has a gamma interval, and a paired t-test.",
            "At an operating point, the interval combines those of both classes (MOVER), so it allows for the "
            "threshold being estimated.",
            "10.00% flagged",
            "At €1 for a false alarm and €20 for a miss, the model’s errors cost €500.",
            "Precision for class 1 (how often a prediction of a class is right) is 23.1% (95% CI 19.2% to 27.5%).",
            "Precision in the top 10% is 44.6% (95% CI 34.5% to 54.9%).",
        ),
    ),
    "a rarer class in one group": Scenario(
        "y_true p g",
        ";".join(
            f" {g} ".join(row.rsplit(" ", 1)) for g, rows in (("n", GRADED), ("s", RARER)) for row in rows.split(";")
        ),
        SCORE | apart(TOP_TENTH | {"slice": "g"}) | {"slices": ["g"], "threshold": 3},
        files={"old.csv": ("y_true p g", SPLIT.replace("test", "n").replace("tuning", "s"))},
        finds="class_mix_differs",
        says=(
            "Precision in the top 10% where the g is n (the share of alerts that are right when only the top 10% by"
            " score are flagged) is 92.3%, the same as the baseline.",
            "No significant worsening was found, but with a test set of this size it could really be up to 8.1 "
            "points worse.",
            "It could really be up to 8.1 points worse.",
            "Not checked for the group whose g is s, where the mix of classes has changed.",
            "Accuracy fell from 76.0% to 72.5%, and the mix of classes changed. At the same mix as for old, it "
            "would be 76.0%, which is no significant drop.",
            "By g, no group is significantly worse than the baseline",
            "The result where the g is s could really be up to 4.3 points worse.",
            "The table compares each group’s accuracy with that of old, from the worst change. The conclusions are "
            "corrected for the number of groups.",
            "Where a group’s mix of classes has changed, its accuracy is adjusted to the earlier mix.",
            "Not significantly worse",
        ),
    ),
    "a model that helps at one risk only, with scores missing": Scenario(
        "id p",
        ";".join(f"{n} {0.305 if n < 100 else 0.295} 1" for n in range(200)),
        {"truth": "t.csv", "columns": {"score": "p", "id": "id"}, "threshold": 0.3, "output": {"add": ["diagnostic"]}},
        files={"t.csv": ("id y_true", ";".join(f"{n} {int(n < 31 or 100 <= n < 129)} 1" for n in range(205)))},
        finds="not_better_than_guessing mostly_false_alarms unanswered",
        says=(
            "Worse than guessing",
            "The model is worse than guessing. It got 102 of 205 examples right. Simply guessing class 0 (the most "
            "common) every time would get 145 right.",
            "No prediction",
            "Most of the model’s class 1 alerts are false alarms: 69 of 100. Only 31.0% are right (precision).",
            "5 of the examples got no prediction, which counts as an error.",
            "The micro average counts each prediction equally.",
            "This section covers the 200 of 205 examples that have a score.",
            "The probabilities show no significant calibration error",
            "Diagnostic accuracy",
            "Sensitivity, specificity and predictive values for class 1",
            "The threshold is 0.3.",
            "Sensitivity (recall)",
            "Positive predictive value (precision)",
            "Negative predictive value (NPV)",
            "The chance of class 1, before and after the prediction",
            "The first bar is the prevalence in this test. The likelihood ratios turn it into the other two.",
            "Before the prediction",
            "After a positive prediction",
            "After a negative prediction",
            "Calibration of the probabilities",
            "These and the decision curve cover the 200 examples that have a score.",
            "On this test, the model has the highest net benefit only at a risk threshold of 30%",
            "The decision curve shows the net benefit of acting on the examples whose probability of class 1 "
            "reaches a threshold. The heavy line is the model, the dashed line is treating all, and the light "
            "line at 0 is treating none. Higher is better, and the differences are not tested.",
            "Risk threshold: the probability at which one would act",
            "205 rows were scored, of which 5 had no prediction. None was left out for having no actual class.",
            "Likelihood ratios have Koopman’s score interval.",
            "The calibration slope and intercept come from logistic regression, with robust standard errors. "
            "Observed ÷ expected has a gamma interval.",
            "The real odds are e to the power of 0.000, or 1.000 times the model’s.",
            "Where the model doubles the odds, the real odds grow by 2 to the power of 2.000, or 4.000 times.",
        ),
    ),
    "cheaper, and less accurate": Scenario(
        BOTH,
        KEENER,
        EUROS | {"headline": "cost", "evaluations": TWO},
        finds="metric_fell",
        says=(
            "Cheaper than old",
            "The model’s errors cost €0.43 per case, averaged over all examples, down from €0.82 for the baseline "
            "(old).",
            "The difference is statistically significant: unlikely to be chance.",
            "In return for the lower cost, the model raises more false alarms than the baseline: 110 against 20. It"
            " makes more errors overall (accuracy 87.4%, against 94.0% for the baseline), but they cost less.",
            "A miss costs €20, and a false alarm €1",
            "Cost of errors per case: lower is better",
            "No model means treating all examples as class 1.",
        ),
        never=("Serious",),
    ),
    "dearer, and more accurate": Scenario(
        BOTH,
        WARIER,
        EUROS | {"headline": "cost", "evaluations": TWO},
        finds="metric_fell class_fell not_better_than_guessing",
        says=(
            "More costly than the baseline",
            "The model’s errors cost €0.82 per case, averaged over all examples, up from €0.43 for the baseline.",
            "The model’s saving could be chance. Its errors cost €0.82 per case, and treating every case as class "
            "1 would cost €0.90.",
        ),
        never=("In return",),
    ),
    "more found, and less accurate": Scenario(
        BOTH,
        KEENER,
        {"headline": "recall", "evaluations": TWO},
        finds="metric_fell",
        says=(
            "Better than old on recall for class 1",
            "The model finds 84.0% of the class 1 examples (recall), up from 60.0% for the baseline (old).",
            "In return for the better recall, the model raises more false alarms than the baseline: 110 against 20."
            " It gets 87.4% of all examples right (accuracy), where the baseline gets 94.0%.",
            "790 of 900 others correctly ruled out",
            "What changed for class 1",
            "A hollow dot is the baseline, and a solid one is this model. Specificity is the share of the other "
            "cases that raise no false alarm.",
        ),
        never=("Serious",),
    ),
    "more precise, with more misses": Scenario(
        BOTH,
        WARIER,
        {"headline": "precision", "evaluations": TWO},
        finds="metric_fell",
        says=(
            "When the model predicts class 1, it is right 75.0% of the time (precision), up from 43.3% for the "
            "baseline (old).",
            "In return for the better precision, the model misses more class 1 examples than the baseline: 40 "
            "against 16. It gets 94.0% of all examples right (accuracy), where the baseline gets 87.4%.",
        ),
        never=("Serious",),
    ),
    "models ranked by their cost": Scenario(
        THREE,
        "1 1 1 1 70; 1 1 1 0 20; 1 1 0 0 3; 1 0 0 0 7; 0 0 0 0 840; 0 1 0 0 60",
        RANKED | EUROS | {"headline": "cost"},
        finds="",
        says=(
            "Ranking of 3 models",
            "Too close to call between 2 of the models",
            "x and y score best on cost of errors per case (the total cost of all errors, divided by the number of "
            "predictions), with €0.20 each.",
            "Choose among the leaders on other grounds, such as speed, or test on more examples.",
            "All 3 models, ranked by cost of errors per case",
            "Difference from the leader (plus is worse)",
            "Behind the leader",
            "Too close to call against",
            "Each dot is a model’s gap to the leader, and its bar is the plausible range, or 95% confidence "
            "interval (CI). If the bar reaches the dashed line, the model could really be as good as the leader.",
            "The tests, and the intervals of the gaps to the leader, are adjusted for comparing 3 models at once.",
            "Key figures for x",
            "Always guessing class 1 would cost €0.90",
            "The models compared",
            "Recall by model and class",
            "The best in each column is bold. Three shades of red mark results at least 5, 10 and 20 points below "
            "it. These gaps are not tested.",
            "Results for x",
            "A ranking has Bonferroni’s, over every pair of models.",
        ),
    ),
    "a few more found, for a few more false alarms": Scenario(
        BOTH,
        "1 1 1 700; 1 0 1 200; 1 0 0 100; 0 0 0 900; 0 0 1 100",
        {"headline": "recall", "evaluations": TWO, "paired": False},
        finds="metric_fell",
        says=(
            "In return for the better recall, the model is significantly worse than the baseline on recall for "
            "class 0 and precision for class 1. It gets 90.0% of all examples right (accuracy), where the baseline "
            "gets 85.0%.",
        ),
    ),
    "less accurate for nothing": Scenario(
        BOTH,
        "1 1 1 80; 1 0 1 2; 1 0 0 18; 0 0 0 800; 0 0 1 100",
        {"headline": "recall", "evaluations": TWO, "paired": False},
        finds="metric_fell",
        says=(
            "No clear difference from old in recall for class 1",
            "The difference is not statistically significant: it could be chance.",
            "The model is significantly worse than the baseline on accuracy, Cohen’s kappa, macro F1 and 2 more. It"
            " gets 88.2% of all examples right (accuracy), where the baseline gets 98.0%.",
            "Keep old, unless a larger test shows a gain in recall.",
        ),
        never=("In return",),
    ),
    "a cost in real use": Scenario(
        PLAIN,
        "0 0 490; 0 1 10; 1 1 450; 1 0 50",
        EUROS | {"headline": "cost", "prevalence": 0.05},
        finds="",
        says=(
            "€0.12 95% CI €0.094 to €0.15 A miss costs €20, and a false alarm €1",
            "In real use, errors would cost €0.12 per case, against €0.95 with no model",
            "The €0.12 and €0.95 are averages over all examples. No model means treating every case as class 1.",
            "Cost per 1,000",
            "0.100 false negative rate",
        ),
    ),
    "a cheaper threshold, which could fail a requirement": Scenario(
        SCORED,
        "1 0.9 80; 1 0.3 20; 0 0.3 60; 0 0.1 340",
        SCORE | COSTS | {"threshold": 0.5, "gates": [{"metric": "precision", "class": 1, "min": 0.9}]},
        finds="miscalibrated",
        says=("would probably be smaller. Check the requirements again before any change.",),
    ),
    "a maximum cost, and a cheaper threshold": Scenario(
        SCORED,
        "0 0.02 880; 0 0.4 15; 0 0.9 5; 1 0.02 15; 1 0.4 15; 1 0.9 70",
        SCORE | EUROS | {"threshold": 0.5, "gates": [{"metric": "cost", "max": 0.5}]},
        finds="accuracy_misleads",
        says=(
            "The model’s errors cost €0.61 per case, averaged over all examples.",
            "max €0.50 €0.20 €1",
            "Review the 30 cases of class 1 that the model missed, or change its threshold (how sure it must be "
            "to predict class 1) so that it finds more, at the price of more false alarms.",
            "The model gets 96.5% of all examples right (accuracy), but that says little, as always predicting "
            "class 0 would already get 90.0%. Of the 100 examples that are not class 0, the model gets 70 right.",
            "Lowering the threshold to 0.4 would cut the cost to €0.32 per case: misses would go from 30 to 15, and "
            "false alarms from 5 to 20. On new data, the saving would probably be smaller.",
            "0.4 (cheapest)",
        ),
    ),
    "no cheaper than flagging everything": Scenario(
        PLAIN,
        "0 0 95; 0 1 5; 1 1 80; 1 0 20",
        EUROS | {"headline": "cost"},
        finds="not_better_than_guessing",
        says=(
            "No cheaper than having no model",
            "The model saves nothing. Its errors cost €2.03 per case, and treating every case as class 1 would "
            "cost €0.50.",
        ),
    ),
    "a saving that could be chance": Scenario(
        PLAIN,
        "0 0 95; 0 1 5; 1 1 97; 1 0 3",
        EUROS | {"headline": "cost"},
        finds="not_better_than_guessing",
        says=(
            "Not shown to be cheaper than having no model",
            "The model’s saving could be chance. Its errors cost €0.33 per case, and treating every case as class "
            "1 would cost €0.50.",
        ),
    ),
    "a price for each of three classes": Scenario(
        PLAIN,
        "a a 500; a b 40; b b 300; b a 10; c c 140; c a 8; c - 2",
        TRIAGE | {"gates": [{"metric": "cost", "max": 0.25}]},
        finds="unanswered",
        says=(
            "The model’s errors cost 0.39 minutes per case, averaged over all examples.",
            "Review the 8 cases of c that the model predicted as a, which add most to the cost.",
            "2 of the examples got no prediction, which counts as an error.",
            "Each is priced as the most costly error for its class.",
            "390 summed prices",
        ),
    ),
    "cheaper overall, and dearer in a group": Scenario(
        "y_true old new g",
        "1 0 1 n 60; 1 1 1 n 40; 0 0 0 n 350; 0 0 1 n 50; 1 1 1 s 80; 1 1 0 s 20; 0 0 0 s 400",
        EUROS | {"headline": "cost", "evaluations": TWO, "slices": ["g"]},
        finds="group_fell group_behind metric_fell",
        says=(
            "Worse than the baseline for a group",
            "Where the g is s, the model’s errors cost €0.80 per case, averaged over all examples, up from €0.00 "
            "for the baseline.",
            "Review the model’s errors where the g is s.",
            "False alarms are more common where the g is n: the model wrongly flags 50 of 400 class 0 examples "
            "(12.5%), against 0 of 400 in the rest of the test (0%). The gap is unlikely to be chance.",
            "In return for the lower cost, the model raises more false alarms than the baseline: 50 against 0. It "
            "makes more errors overall (accuracy 93.0%, against 94.0% for the baseline), but they cost less.",
            "The model is significantly worse than the baseline where the g is s",
            "Significantly worse",
        ),
    ),
    "operating points and gains": Scenario(
        SCORED,
        GRADED,
        SCORE
        | {"threshold": 3, "output": {"add": ["gains"]}}
        | {"operating_points": [{"specificity": 0.9}, {"recall": 0.9}, {"flagged": 100}]},
        finds="",
        says=(
            "The top 10% by score hold 23.1% of the class 1 examples",
            "The gains chart goes down the list from the most likely class 1. The dashed line is a random order, "
            "and the light line a perfect one.",
            "Share of class 1 captured",
            "Share of all examples flagged",
            "Gains and lift by decile",
            "Each row includes the rows above it. Where a decile ends among equal scores, it takes a random part "
            "of them.",
            "Flagged",
            "Captured (recall)",
            "How well the scores separate the two classes",
            "KS has Newcombe’s interval, whose lower end is widened for the choice of the best threshold.",
            "0.8585 ROC AUC",
            "Recall at 90% specificity",
            "Specificity at 90% recall",
        ),
    ),
    "too little found at a point, in real use": Scenario(
        SCORED,
        GRADED,
        SCORE
        | {"threshold": 3, "prevalence": 0.2}
        | {
            "gates": [
                {"metric": m, "at": {"flagged": 0.1}, "min": low}
                for m, low in (("recall", 0.5), ("lift", 2), ("precision", 0.5))
            ]
        },
        finds="mostly_false_alarms",
        says=(
            "Fails 1 of 3 requirements",
            "Recall in the top 10% (the share of positive cases found when only the top 10% by score are flagged) "
            "is 35.9%.",
            "how many times better than chance the alerts are when only the top 10% by score are flagged",
            "The share of examples that are class 1 (prevalence) is 40.0% in this test, and 20% in real use. So "
            "in real use, 59.7% of the model’s alerts would be false alarms.",
            "Precision, lift and the share flagged are at a prevalence of 20%.",
        ),
    ),
    "better at a point": Scenario(
        BOTH,
        "1 5 5 40; 1 2 5 30; 1 2 2 30; 0 5 5 10; 0 2 2 290; 0 1 1 100",
        {"threshold": 3, "headline": "recall_at_specificity_0.9", "evaluations": SCORED_TWO},
        finds="",
        says=(
            "Better than old on recall at 90% specificity",
            "Recall at 90% specificity (the share of positive cases found when the threshold is set so that 90% of "
            "the other cases raise no false alarm) is 73.1%, up from 46.2% for the baseline (old).",
        ),
    ),
    "a diagnostic test with probabilities": Scenario(
        SCORED,
        RISKS,
        SCORE | {"threshold": 0.3, "output": {"add": ["diagnostic"]}},
        finds="miscalibrated",
        says=(
            "The probabilities cannot be taken at face value",
            "The model also gives each case a probability of being class 1. Those probabilities do not match "
            "reality (they are poorly calibrated): for example, where it says about 80.0%, only 60.0% of the "
            "examples turn out to be class 1. Do not quote them as real odds.",
            "Recalibrate the probabilities before anyone relies on them.",
            "The probabilities are too high",
            "On this test, the model has the highest net benefit at risk thresholds from 11% to 59%",
            "Where the model doubles the odds, the real odds grow by 2 to the power of 0.726, or 1.654 times.",
        ),
    ),
    "a diagnostic test with no false alarm, in real use": Scenario(
        SCORED,
        "1 0.9 30; 1 0.4 10; 0 0.1 80",
        SCORE
        | {"threshold": 0.5, "prevalence": 0.1, "output": {"add": ["diagnostic"]}}
        | {"gates": [{"metric": "positive_likelihood_ratio", "min": 20}, {"metric": "calibration_slope", "min": 0.8}]},
        finds="miscalibrated",
        says=(
            "Positive likelihood ratio is infinite on this test.",
            "An infinite ratio is judged by the lower end of its confidence interval, which is 16.344.",
            "It needs probabilities, and classes that overlap in them.",
            "The model’s probabilities are too high in places, and too low in others (calibration). Of 10 cases "
            "that it gave a probability of about 40.0%, 10 came true (100%).",
            "The probabilities are too high in places, and too low in others",
            "The first bar is the prevalence in real use. The likelihood ratios turn it into the other two.",
            "no finite fit",
            "These are at the mix of classes in this test, and not that of real use.",
            "On this test, the model has the highest net benefit at risk thresholds from 11% to 90%",
            "It is at a prevalence of 10%.",
        ),
    ),
    "probabilities with no net benefit": Scenario(
        SCORED,
        "1 0.3 60; 0 0.3 140",
        SCORE | {"threshold": 0.3, "output": {"add": ["diagnostic"]}},
        finds="not_better_than_guessing class_never_found mostly_false_alarms",
        says=(
            "The model is worse than guessing. It got 60 of 200 examples right. Simply guessing class 0 (the most "
            "common) every time would get 140 right.",
            "The model found none of the 140 class 0 examples (recall 0%).",
            "Most of the model’s class 1 alerts are false alarms: 140 of 200. Only 30.0% are right (precision).",
            "never predicted",
            "A dash is 0 ÷ 0, which has no value. It counts as 0 in an average, so that ignoring a class never "
            "flatters a model.",
            "always predicted",
            "one predicted class",
            "no finite fit",
            "On this test, the model never has a higher net benefit than treating all or none",
        ),
    ),
    "a threshold chosen to be sure of a recall": Scenario(
        "y_true p split",
        SPLIT,
        SCORE
        | {"headline": "recall", "only": {"split": "test"}, "threshold": {"recall": 0.8, "sure": True, **VALIDATED}},
        finds="rows_not_chosen",
        says=(
            "The model gives each case a score, and predicts class 1 at 3 or more. That threshold was chosen "
            "beforehand, on a separate set of 1,000 examples, aiming for a recall of 80%, and erring on the high "
            "side to allow for chance. That aim only sets the threshold, and is not a requirement.",
            "The data was divided in two. 1,000 rows were used to choose the threshold, and all results come from "
            "the rest.",
            "The threshold comes from the order statistic of Tong, Feng and Li, with one-sided 95% confidence.",
        ),
    ),
    "a threshold chosen on the test": Scenario(
        SCORED,
        GRADED,
        SCORE | {"threshold": {"best": "youden"}},
        finds="threshold_chosen_on_test",
        says=(
            "The threshold was chosen on the test itself",
            "The threshold was chosen on the same examples that test it, so expect somewhat worse results on new data.",
            "Choose the threshold on separate validation examples, and test it again.",
            "The model gives each case a score, and predicts class 1 at 3 or more. That threshold was chosen on "
            "this test, to give the highest sum of recall and specificity (Youden’s J).",
        ),
    ),
    "a threshold by each of the other rules": Scenario(
        "y_true p split",
        SPLIT,
        SCORE
        | EUROS
        | UNRANKED
        | {"evaluations": [{"name": key + str(value), "threshold": {key: value, **VALIDATED}} for key, value in RULES]},
        finds="weak_class",
        says=(
            "Misses most of the class 0 examples",
            "The model misses most class 0 examples: it found only 200 of 600 (recall 33.3%).",
            "The models, in the order given",
            "Lowest recall",
            "class 1: 67.5%",
            "Lowering the threshold to 2 would cut the cost to €600: misses would go from 130 to 10, and false "
            "alarms from 80 to 400. On new data, the saving would probably be smaller.",
            "The model gives each case a score, and predicts class 1 at 4 or more. That threshold was chosen "
            "beforehand, on a separate set of 1,000 examples, aiming for a specificity of 80%. That aim only sets "
            "the threshold, and is not a requirement.",
            "Scores and threshold for specificity0.8",
            "The model gives each case a score, and predicts class 1 at 4 or more. That threshold was chosen "
            "beforehand, on a separate set of 1,000 examples, aiming for a precision of 70%.",
            "The model gives each case a score, and predicts class 1 at 4 or more. That threshold was chosen "
            "beforehand, on a separate set of 1,000 examples, to flag at most 400 of them.",
            "The model gives each case a score, and predicts class 1 at 2 or more. That threshold was chosen "
            "beforehand, on a separate set of 1,000 examples, to give the lowest cost.",
            "The model gives each case a score, and predicts class 1 at 3 or more. That threshold was chosen "
            "beforehand, on a separate set of 1,000 examples, to give the highest F1.",
        ),
    ),
    "more patients would settle one, and nothing the other": Scenario(
        "y_true y_pred patient",
        each_class(30, "a a X 9; a b X 1; b b X 10"),
        {"columns": {"cluster": "patient"}}
        | {"gates": [{"metric": "accuracy", "min": 0.95}, {"metric": "macro_f1", "min": 0.935}]},
        finds="clustered",
        says=(
            "Inconclusive on 2 of 2 requirements",
            "The model gets 95.0% of the examples right (accuracy).",
            "Improve the model or review the limit, as the result is too near it for a larger test to settle.",
            "About 3,200 more examples, from new patients, would probably settle it.",
            "The 600 examples come from 30 patients.",
            "That is weaker evidence than if they came from 600 different patients. The confidence intervals and "
            "conclusions in this report already account for this.",
            "It is too near the limit for a larger test to settle.",
        ),
    ),
    "too near the limit, twice": Scenario(
        PLAIN,
        GOOD,
        {"gates": [{"metric": each, "min": 0.925} for each in ("accuracy", "balanced_accuracy")]},
        finds="",
        says=(
            "Inconclusive on 2 of 2 requirements",
            "Improve the model or review the limit, as the result is too near it for a larger test to settle.",
            "It is too near the limit for a larger test to settle.",
        ),
    ),
    "a cost over three nights": Scenario(
        PLAIN,
        "0 0 860; 0 1 40; 1 1 90; 1 0 10",
        EUROS | {"headline": "cost", "gates": [{"metric": "cost", "no_clear_drop": True}]},
        nights=("0 0 850; 0 1 50; 1 1 88; 1 0 12", "0 0 855; 0 1 45; 1 1 91; 1 0 9"),
        finds="",
        says=(
            "Cost of errors per case: must have no statistically significant rise from the baseline",
            "The difference is not statistically significant: it could be chance.",
            "The conclusions need a p-value of 0.005 or less, as the test is repeated every night.",
            "Each run is drawn with its 95% confidence interval, and the last is this one.",
            "the reference run",
            "Cost of errors per case has changed by +€0.015 since the run of 2 March 2026, which is not "
            "statistically significant.",
            "Since the last run",
            "The model’s errors cost €0.24 per case, averaged over all examples, up from €0.23 for the run of 2 "
            "March 2026.",
        ),
    ),
}


def in_groups(**groups):
    """Each group's TP, FN, FP and TN."""
    cells = ("1 1", "1 0", "0 1", "0 0")
    return ";".join(
        f"{cell} {name} {n}" for name, counts in groups.items() for cell, n in zip(cells, counts, strict=True)
    )


def on_a_grid(rows, size=3, **unusual):
    """The rows for each pair of `a` and `b`, but for those such as a0b1 that have their own."""
    pairs = [(f"a{a}", f"b{b}") for a in range(size) for b in range(size)]
    return ";".join(
        f" {a} {b} ".join(row.rsplit(" ", 1)) for a, b in pairs for row in unusual.get(a + b, rows).split(";")
    )


def ratio_gate(metric="selection_rate", **limit):
    return {"fairness": ["g"], "gates": [{"metric": metric, "slice": "g", **limit}]}


SEXES = in_groups(F=(130, 70, 40, 360), M=(340, 60, 80, 520))
SEARCH = {"find_segments": ["a", "b"]}
USUAL, WEAK = "1 1 90; 1 0 10; 0 0 180; 0 1 20", "1 1 70; 1 0 30; 0 0 120; 0 1 80"
STEADY, BROKEN = "x x x 90; x y y 6; x x y 2; x y x 2; y y y 100", "x x x 50; x y y 6; x x y 42; x y x 2; y y y 100"
DIAGONAL = [f"a{n}b{n}" for n in range(4)]

FAIRNESS_AND_SEGMENTS = {
    "ratios, and no requirement": Scenario(
        GROUPED,
        SEXES,
        {"fairness": ["g"], "prevalence": 0.2},
        finds="group_behind",
        says=(
            "Works less well for some groups",
            "Where the g is F, the model finds 130 of 200 class 1 examples (recall 65.0%), against 340 of 400 in "
            "the rest of the test (85.0%). The gap is unlikely to be chance.",
            "Review the model’s errors for class 1 where the g is F.",
            "Precision for class 1 at a prevalence of 20%",
            "the share of alerts that would be right",
            "In this test: 79.7%",
            "The model does significantly worse where the g is F",
            "Each group is shown with its size in brackets, and each result with its 95% confidence interval. The "
            "vertical dashed line is the result for all groups together.",
            "The false negative and false positive rates are for class 1, and lower is better.",
            "False negative rate",
            "False positive rate",
            "In this test, and in real use",
            "The values in real use assume the same recall and false positive rate for class 1. Only its "
            "prevalence differs.",
            "This test (37.5%)",
            "Real use (20%)",
            "Results by group",
            "All rates are at the mix of classes in this test, and not that of real use.",
            "Error rates by g",
            "The base rate is the share of a group that actually is the positive class. The false negative rate "
            "is 100% less recall. A dash is 0 ÷ 0.",
            "Ratios to M, by g",
            "Each dot is a group’s rate divided by the reference group’s, with its 95% confidence interval. Where "
            "a bar reaches the dashed line at 1, the two rates could really be equal. The scale is logarithmic, "
            "so half and double are equally far from the line.",
            "Values at a prevalence follow Bayes’ rule, with MOVER intervals.",
            "0.200 prevalence",
            "0.783 recall",
            "0.800 others",
            "0.120 false positive rate",
            "In real use, where 20% of examples are class 1 (prevalence), precision would be 62.0% (95% CI 57.9% "
            "to 66.0%). In this test, where 37.5% are, it is 79.7%.",
        ),
    ),
    "four-fifths": Scenario(
        GROUPED,
        SEXES,
        ratio_gate(min_ratio=0.8),
        finds="group_behind",
        says=(
            "Selection rate ratio where the g is F",
            "Where the g is F, the model finds 130 of 200 class 1 examples (recall 65.0%), against 340 of 400 in "
            "the rest of the test (85.0%). The gap is unlikely to be chance.",
        ),
    ),
    "more misses than the reference": Scenario(
        GROUPED,
        SEXES,
        ratio_gate("false_negative_rate", max_ratio=1.25),
        finds="group_behind",
        says=(
            "Where the g is F, the model misses 35.0% of the class 1 examples (false negative rate), against 15.0% "
            "in the reference group, M. That is a ratio of 2.333.",
            "Where the g is F, the model finds 130 of 200 class 1 examples (recall 65.0%), against 340 of 400 in "
            "the rest of the test (85.0%). The gap is unlikely to be chance.",
        ),
    ),
    "a recall ratio near its limit": Scenario(
        GROUPED,
        SEXES,
        ratio_gate("recall", min_ratio=0.75),
        finds="group_behind",
        says=(
            "Inconclusive on its one requirement",
            "Where the g is F, the model finds 65.0% of the class 1 examples (recall), against 85.0% in the "
            "reference group, M. That is a ratio of 0.765.",
            "This reaches the required minimum of 0.75, but the test is too small to be sure: the true value could "
            "be as low as 0.680.",
            "Test on more examples to get a more certain result.",
            "The true value could be on either side of the limit.",
            "Where the g is F, the model finds 130 of 200 class 1 examples (recall 65.0%), against 340 of 400 in "
            "the rest of the test (85.0%). The gap is unlikely to be chance.",
            "⚠️ Inconclusive",
        ),
    ),
    "a precision ratio that passes": Scenario(
        GROUPED,
        SEXES,
        ratio_gate("precision", min_ratio=0.8),
        finds="group_behind",
        says=(
            "Meets its one requirement",
            "Where the g is F, the model is right 76.5% of the time that it predicts class 1 (precision), against "
            "81.0% in the reference group, M. That is a ratio of 0.945.",
            "The required minimum is 0.8.",
            "Needs attention: Works less well for some groups (see the report’s findings).",
            "Where the g is F, the model finds 130 of 200 class 1 examples (recall 65.0%), against 340 of 400 in "
            "the rest of the test (85.0%). The gap is unlikely to be chance.",
        ),
    ),
    "a reference without false alarms": Scenario(
        GROUPED,
        in_groups(n=(30, 10, 0, 60), s=(30, 10, 9, 51), w=(20, 5, 0, 0), zanzibar=(1, 1, 0, 0)) + "; - 1 s 20",
        ratio_gate("false_positive_rate", max_ratio=2) | {"fairness": [{"column": "g", "reference": "N"}]},
        finds="labels_biased group_behind unlabelled",
        says=(
            "Where the g is s, the model wrongly predicts class 1 for 15.0% of the other examples (false positive "
            "rate), against 0% in the reference group, n.",
            "The reference group’s rate is 0, so the ratio is infinite. Its true value could be as low as 2.452.",
            "Not checked for the group whose g is w and the smallest groups by g, where the ratio has no value.",
            "A hollow dot is a group of fewer than 30, whose results are very uncertain.",
            "The smallest groups are taken together, and not named, as a name could identify a person.",
            "(smallest groups)",
            "Whether a case has a label depends on what the model predicted: 100% of those predicted as class 0 "
            "have one, against 81.8% for class 1. So the results could change greatly once the rest are labelled.",
            "False alarms are more common where the g is s: the model wrongly flags 9 of 60 class 0 examples "
            "(15.0%), against 0 of 60 in the rest of the test (0%). The gap is unlikely to be chance.",
            "20 of the examples have no actual class, and are left out. Accuracy on all the examples is 77.7% if "
            "every one of those is wrong, and 85.8% if every one is right.",
            "The reference group is n, as the config states.",
            "Selection rates include the examples that have no actual class. The other rates cannot.",
        ),
        never=("zanzibar",),
    ),
    "only small groups, with weights": Scenario(
        "y_true y_pred g w",
        in_groups(**{"n 2": (8, 2, 1, 9), "s 3": (4, 2, 1, 5)}),
        {"fairness": ["g"], "columns": {"weight": "w"}},
        finds="small_test weighted",
        says=(
            "The test is too small to be sure",
            "With only 32 examples in the test, another sample could give quite different results.",
            "The examples are weighted, so the counts in this report are sums of weights: 32 rows count as 76.",
            "The confidence intervals account for this. The one for accuracy is 1.2 times as wide.",
            "By g, no group does significantly worse than the rest",
            "On the same mix of classes, accuracy where the g is s could still be up to 44.8 points below that of "
            "the other groups.",
            "The reference group is n, which is the largest. No group has 30 or more, so every ratio is very "
            "uncertain.",
            "The number selected counts weighted examples.",
            "With clusters or weights, proportions have Korn and Graubard’s interval, and tests use effective "
            "sample sizes.",
            "32 rows count as 76, and are worth 29 equal rows for accuracy.",
            "Always predicting any one class would get 50.0% right.",
        ),
    ),
    "no group to name": Scenario(
        GROUPED,
        in_groups(n=(8, 2, 1, 9), s=(4, 2, 1, 5)),
        ratio_gate(min_ratio=0.8) | {"min_group": 50},
        finds="small_test",
        says=(
            "No group has a ratio to the reference group. Either there is no other group, or the rates are "
            "undefined or both 0.",
            "With only 32 examples in the test, another sample could give quite different results.",
            "By g, there is only one group",
            "No group is large enough to name, so there is no reference group, and there are no ratios.",
        ),
    ),
    "more groups than a table holds": Scenario(
        GROUPED,
        in_groups(**{f"g{n}": (5, 1, 1, 3 + n) for n in range(62)}),
        {"fairness": ["g"]},
        finds="",
        says=(
            "Finds 83.3% of the class 1 examples",
            "When the model predicts class 1, it is right 83.3% of the time (precision).",
            "These are the 20 weakest of 62 groups. The JSON report has them all.",
            "These are the 60 largest of 62 groups. The JSON report has them all.",
        ),
    ),
    "a weak pair": Scenario(
        "y_true y_pred a b",
        on_a_grid(USUAL, a0b1=WEAK),
        SEARCH,
        finds="weak_segment",
        says=(
            "Works less well on part of the data",
            "Where a is a0 and b is b1, the model gets 63.3% of the examples right, against 90.0% elsewhere. That "
            "segment has 300 of the examples (11.1%), and 31.4% of all errors.",
            "Review the model’s errors in that segment.",
            "Search for weak segments",
            "The model is weak in one segment",
            "The search covered 15 segments: each value of a and b, and each pair of values. A column of many "
            "different numbers is cut into ranges, and segments that are too small to name are left out.",
            "Gap to the rest, in points",
            "Share of errors",
            "Each is statistically significant, corrected for the whole search. At most 5 are listed, from the "
            "most extra errors. The bars are 95% confidence intervals that do not allow for the search, so expect "
            "smaller gaps on new data.",
            "A segment is compared with the rest by the Cochran–Mantel–Haenszel test, with Bonferroni’s "
            "correction over all that were searched.",
        ),
    ),
    "a segment with a class of its own": Scenario(
        "y_true y_pred plan",
        "c c fam 940; a b fam 30; a a fam 30; a a solo 1000; b b solo 1000",
        {"find_segments": "plan"},
        finds="weak_segment",
        says=(
            "Evaluation of a classifier with 3 classes",
            "Works less well on part of the data",
            "Where plan is fam, and counting only the classes that occur elsewhere too, the model gets 50.0% of "
            "the examples right, against 100% elsewhere. That segment has 60 of the examples (2.0%), and 100% of "
            "all errors.",
            "Confusion matrix: the most common error is a predicted as b",
            "The search covered 2 segments: each value of plan. A column of many different numbers is cut into "
            "ranges, and segments that are too small to name are left out.",
        ),
    ),
    "one value to search": Scenario(
        "y_true y_pred plan",
        "a a x 90; b a x 10; b b x 80",
        {"find_segments": "plan"},
        finds="",
        says=(
            "Gets 94.4% of the examples right",
            "No weak segment was found",
            "There was nothing to compare, as no segment is large enough to name and smaller than the whole test.",
        ),
    ),
    "only a segment got worse": Scenario(
        "y_true old new a b",
        on_a_grid(
            "x x x 80; x y x 6; x x y 1; y y y 80; y x y 6; y y x 1", a0b0="x x x 67; x x y 20; y y y 67; y y x 20"
        ),
        SEARCH | {"evaluations": TWO},
        finds="segment_fell weak_segment",
        says=(
            "Worse than the baseline on part of the data",
            "Where a is a0 and b is b0, the model gets 77.0% of the examples right, down from 100% for the "
            "baseline. That segment has 174 of the examples (11.1%), and 71.4% of all that are broken.",
            "Changes from the baseline",
            "96 fixed, 56 broken",
            "fixed: were wrong, and are now right",
            "broken: were right, and are now wrong",
            "Accuracy is better: 96.4% for this model, against 93.9% for the baseline (old). That is statistically "
            "significant: unlikely to be chance.",
            "No statistically significant change in recall",
            "Where a is a0 and b is b0, the model gets 77.0% of the examples right, against 98.9% elsewhere. That "
            "segment has 174 of the examples (11.1%), and 71.4% of all errors.",
            "The model gets 96 of the examples right that old got wrong (fixed), and 56 wrong that it got right "
            "(broken).",
            "The p-value for accuracy is 0.0015.",
            "Each cell is the change in the number of examples. Red is a change for the worse.",
            "One segment is worse than for old",
            "Change, in points",
            "Share of broken",
            "The model finds the same share of every class (recall 96.4%).",
        ),
    ),
    "selection rates on part of the predictions": Scenario(
        "id y_pred g",
        ";".join(f"{n} {int(n % 6 in (1, 3))} {'ns'[n % 2]} 1" for n in range(120)),
        {"truth": "t.csv", "columns": {"id": "id"}, "partial": True, "fairness": [{"column": "g", "reference": "n"}]},
        files={"t.csv": ("id y_true", ";".join(f"{n} {int(n % 6 < 4)} 1" for n in range(100)))},
        finds="partly_scored group_behind accuracy_misleads",
        says=(
            "Tested on only part of the data",
            "Only part of the data was scored. Left out are 0 actual classes with no prediction, and 20 "
            "predictions with no actual class.",
            "Where the g is s, the model predicts class 1 for 68.0% of the examples (selection rate), against 0% in"
            " the reference group, n.",
            "Where the g is n, the model finds 0 of 34 class 1 examples (recall 0%), against 34 of 34 in the rest "
            "of the test (100%). The gap is unlikely to be chance.",
            "The accuracy is misleading: always predicting class 1 would be at least as accurate as the model. "
            "Judge the model by how much of each class it finds (recall).",
            "The reference group is n, as the config states.",
            "The rates leave out 20 predictions with no actual class, as the config has partial. That can change "
            "them greatly.",
            "Actual classes: t.csv",
            "0.680 selection rate ÷ 0 in the reference group, which has no value",
            "The model found 34 of 68 class 1 examples, with no false alarms.",
        ),
    ),
    "misses where a column is empty": Scenario(
        "y_true y_pred a",
        "1 1 - 10; 1 0 - 20; 0 0 - 880; 0 1 - 90; 1 1 x 85; 1 0 x 5; 0 0 x 2600; 0 1 x 310",
        {"find_segments": "a"},
        finds="mostly_false_alarms weak_segment accuracy_misleads",
        says=(
            "Most alerts are false alarms",
            "Most of the model’s class 1 alerts are false alarms: 400 of 495. Only 19.2% are right (precision).",
            "Review the 400 cases that the model wrongly predicted as class 1.",
            "Where a is empty, the model finds 33.3% of the class 1 examples (recall), against 94.4% elsewhere. "
            "That segment has 30 of them (25.0%), and 80.0% of all the misses.",
            "The accuracy is misleading: always predicting class 0 would be at least as accurate as the model. "
            "Judge the model by how much of each class it finds (recall).",
            "a is empty, for class 1",
        ),
    ),
    "no weak segment, and none worse": Scenario(
        "y_true old new a b",
        on_a_grid(STEADY),
        SEARCH | {"evaluations": TWO},
        finds="",
        says=(
            "No clear difference from old",
            "Accuracy is 96.0%, the same as for the baseline (old).",
            "The search found no segment in which the model does significantly worse than in the rest.",
            "In a segment that holds 10% of the test, it would probably have found a gap in accuracy of 7.8 "
            "points or more. A smaller gap, or a smaller segment, could be missed.",
            "No segment stands out as worse than for old",
            "The search found no segment that dropped significantly from old, and by more than the rest did.",
            "In a segment that holds 10% of the test, it would probably have found a drop in accuracy of 9.7 "
            "points or more. A smaller drop, or a smaller segment, could be missed.",
        ),
    ),
    "many segments got worse": Scenario(
        "y_true old new a b",
        on_a_grid(STEADY, 6, **dict.fromkeys(DIAGONAL, BROKEN)),
        SEARCH | {"evaluations": TWO},
        finds="metric_fell class_fell segment_fell weak_segment",
        says=(
            "Worse than the baseline",
            "The model gets 93.8% of the examples right (accuracy), down from 96.0% for the baseline.",
            "Review the 232 cases that old got right and this model gets wrong.",
            "Recall fell for x",
            "Changes in bold are statistically significant. Any other change could be chance.",
            "Serious. Cohen’s kappa (agreement beyond chance, where 0 is chance and 1 is perfect) is 0.876, down "
            "from 0.920 for the baseline. The change is statistically significant: unlikely to be chance.",
            "The model finds 87.6% of the x examples (recall), down from 92.0% for the baseline.",
            "When the model predicts y, it is right 88.9% of the time (precision), down from 92.6% for the baseline.",
            "Where a is a0 and b is b0, the model gets 76.0% of the examples right, down from 96.0% for the "
            "baseline. That segment has 200 of the examples (2.8%), and 18.1% of all that are broken.",
            "The model is also worse than the baseline in 2 more segments.",
            "Where a is a0 and b is b0, the model gets 76.0% of the examples right, against 94.3% elsewhere. That "
            "segment has 200 of the examples (2.8%), and 10.7% of all errors.",
            "The model is also weak in 2 more segments.",
            "Significantly worse",
            "The model is weak in 4 segments",
            "4 segments are worse than for old",
            "Change, in points",
            "Share of broken",
            "Accuracy is worse: 93.8% for this model, against 96.0% for the baseline (old). That is statistically "
            "significant: unlikely to be chance.",
        ),
    ),
    "too few to search, and unpaired": Scenario(
        "y_true old new a b",
        on_a_grid("x x x 2; y y y 2; y x x 1", 2),
        SEARCH | UNRANKED | {"evaluations": TWO},
        finds="accuracy_misleads small_test",
        says=(
            "Accuracy is misleading here",
            "The accuracy is misleading: always predicting y would be about as accurate as the model. Judge the "
            "model by how much of each class it finds (recall).",
            "Review the 4 cases of y that the model missed.",
            "With only 20 examples in the test, another sample could give quite different results.",
            "The search found no segment in which the model does significantly worse than in the rest.",
            "That says little, as even a segment of a tenth of the test that was always wrong would not stand out "
            "here.",
            "The examples are not paired with those of old, so there was no search for segments that got worse.",
        ),
    ),
}

NO_LABELS = {"columns": {"actual": False}}
ONLY_SCORES = {"columns": {"actual": False, "score": "p"}, "labels": [0, 1]}
LAST_MONTH = {"old.csv": ("y_true y_pred g", "a a n 270; a b n 30; b b n 100; a a s 300; b b s 100")}
SPREAD = ";".join(f"0.{n}5 100" for n in range(10))


def against_last_month(*gates, **keys):
    old, new = apart(*gates)["evaluations"]
    return {"evaluations": [old, new | NO_LABELS], **keys}


MONITORING = {
    "no labels, and nothing to compare with": Scenario(
        "p",
        SPREAD,
        ONLY_SCORES,
        finds="",
        says=(
            "1,000 examples, with no labels",
            "No labels yet, so accuracy is unknown",
            "there are no labels yet to check the predictions against",
            "Predicted as class 1",
            "500 of 1,000",
            "95% CI 46.9% to 53.1%",
            "What the model predicts",
            "The distribution of the scores",
            "The ranges divide the scores into tenths, as far as equal scores allow.",
            "from 0.1 to 0.2",
            "from 0.89 up",
            "1,000 rows were read, with no actual classes.",
            "Predictions: p.csv",
            "p: There are no labels yet, so accuracy is unknown. The model predicts class 1 for 50.0% of the "
            "1,000 examples.",
            "Report: Predictions of a classifier, without labels",
        ),
        never=("Recall", "Confusion"),
    ),
    "no labels, and many classes": Scenario(
        "y_pred g",
        each_class(14, "X n 20; X s 3") + "; c3 n 50; - n 4",
        NO_LABELS | {"slices": ["g"]},
        finds="",
        says=(
            "These are the 12 classes that are predicted most.",
            "Predictions and drift",
            "Predictions by g",
            "no prediction",
        ),
    ),
    "no labels, and steady": Scenario(
        "y_pred g",
        "a n 280; b n 120; a s 290; b s 110; a new 40",
        against_last_month({"metric": "psi", "max": 0.1}, {"metric": "accuracy", "min": 0.9}, slices=["g"]),
        files=LAST_MONTH,
        finds="",
        says=(
            "new compared with old",
            "Meets 1 of 2 requirements; 1 was not checked",
            "The predictions’ drift from the baseline is 0.001 (PSI, where 0 is none and under 0.1 is little).",
            "The allowed maximum is 0.1.",
            "Baseline: 71.3%",
            "Green shading marks the allowed range.",
            "Accuracy is the share of predictions that are right.",
            "Drift (PSI): maximum 0.1",
            "A hollow dot is the baseline, and a solid one is new.",
            "A group has drifted if its PSI is at least 0.1, and more than chance would give among so many groups.",
            "Not shown",
            "No baseline",
            "old: 800 rows were scored. None was left out for having no actual class.",
            "Drift is tested by the chi-squared benchmark for the PSI of Yurdakul and Naranjo.",
            "a: (0.726 − 0.713) × ln(0.726 ÷ 0.713) = 0.0003. All 2 bins add up to 0.001.",
            "⏭️ Not checked",
            "The mix of predictions is much as for old (PSI 0.001).",
            "Accuracy is 96.3% (95% CI 94.7% to 97.4%): 770 of 800 examples are right.",
            "Always predicting a would get 75.0% right.",
            "The class with the lowest recall is a: the model found 570 of 600 (95.0%).",
            "Result: 0.001.",
            "Not checked (new). Accuracy: minimum 90%. It needs labels, and there are none yet.",
        ),
    ),
    "no labels, and too far a drift": Scenario(
        "y_pred g",
        "a n 300; - n 200; b s 300",
        against_last_month({"metric": "psi", "max": 0.25}),
        files=LAST_MONTH,
        finds="prediction_drift",
        says=(
            "Fails its one requirement",
            "The predictions’ drift from the baseline is 1.734 (PSI, where 0 is none and under 0.1 is little).",
            "The allowed maximum is 0.25.",
            "The share predicted as a fell from 71.3% to 37.5%.",
            "Next step: Find out what changed in the model’s inputs, and label a random sample to see whether it "
            "is still accurate.",
            "no prediction",
            "The mix of predictions has shifted from old by more than chance would explain (PSI 1.734).",
        ),
    ),
    "too far a drift, with labels": Scenario(
        PLAIN,
        "a a 300; b b 500",
        apart() | {"gates": [{"metric": "psi", "max": 0.25}]},
        files={"old.csv": (PLAIN, "a a 600; b b 200")},
        finds="class_mix_differs no_mistakes prediction_drift",
        says=("Next step: Find out what changed in the model’s inputs.",),
        never=("label a random sample",),
    ),
    "sets, with no wrong label": Scenario(
        PLAIN, "a a 60; b b 60; a|b a 5", SETS, says=("the model found 125. It added no wrong label.",)
    ),
    "no labels, and too few to tell": Scenario(
        "y_pred g",
        "a n 8; b n 7",
        against_last_month(),
        files=LAST_MONTH,
        finds="",
        says=("The mix of predictions differs from old (PSI 0.139), but on so few cases that could be chance.",),
    ),
    "drift in some groups": Scenario(
        "y_pred g",
        ";".join(f"a g{n} {150 - 100 * (n < 4)}; b g{n} {50 + 100 * (n < 4)}" for n in range(45)),
        against_last_month(slices=["g"]),
        files={"old.csv": (GROUPED, ";".join(f"a a g{n} 150; b b g{n} 50" for n in range(45)))},
        finds="prediction_drift",
        says=(
            "The predictions have drifted",
            "Where the g is g0, the mix of predictions has shifted from old by more than chance would explain (PSI "
            "1.099).",
            "Caution. Where the g is g1, the mix of predictions has shifted from old by more than chance would "
            "explain (PSI 1.099). The share predicted as b rose from 25.0% to 75.0%. Drift alone does not show that"
            " the model is less accurate.",
            "These are 40 of 45 groups. The JSON report has them all.",
            "Not shown",
        ),
    ),
    "drift in groups, with no requirement": Scenario(
        "y_pred g",
        ";".join(f"a g{n} {150 - 100 * (n < 6)}; b g{n} {50 + 100 * (n < 6)}" for n in range(50)),
        against_last_month(slices=["g"]),
        files={"old.csv": (GROUPED, ";".join(f"a a g{n} 150; b b g{n} 50" for n in range(50)))},
        finds="prediction_drift",
        says=(
            "The predictions have also drifted in the group whose g is g3, the group whose g is g4 and the group "
            "whose g is g5.",
        ),
    ),
    "a drop on the examples that both tests have": Scenario(
        "id y_true y_pred",
        ";".join(f"{n} {'ab'[n % 2]} {'a' if n < 60 else 'ab'[n % 2]} 1" for n in range(260)),
        pair({"metric": "accuracy", "max_drop": 0.01}) | {"columns": {"id": "id"}, "partial": True},
        files={"old.csv": ("id y_true y_pred", ";".join(f"{n} {'ab'[n % 2]} {'ab'[n % 2]} 1" for n in range(200)))},
        finds="metric_fell class_fell",
        says=("85.0%", "That is on the part of the test that the two can be compared on."),
    ),
    "psi in groups that the baseline lacks": Scenario(
        "y_pred g",
        "a east 280; b east 120",
        against_last_month({"metric": "psi", "slice": "g", "max": 0.1}, slices=["g"]),
        files=LAST_MONTH,
        finds="",
        says=(
            "The requirement was not checked",
            "The baseline has none of these groups.",
            "Drift (PSI) in each g group",
            "No baseline",
        ),
    ),
    "scores that drift, night by night": Scenario(
        "p",
        SPREAD + "; 0.97 600",
        ONLY_SCORES,
        nights=(SPREAD, SPREAD + "; 0.25 20"),
        finds="prediction_drift",
        says=(
            "no labels",
            "Run of 1 March 2026",
            "The ranges divide the baseline’s scores into tenths, as far as equal scores allow.",
            "Score",
            "Each run is compared with the reference of its time, and the last is this one.",
            "A diamond marks the reference run, of 1 Mar 2026.",
            "The model’s scores have shifted from the reference run of 1 March 2026 by more than chance would "
            "explain (PSI 0.657).",
            "The share with a score from 0.89 up rose from 10.0% to 43.8%.",
            "Over 2 runs, drift (PSI) has gone from 0.003 to 0.657",
        ),
    ),
    "selection rates without labels": Scenario(
        "y_pred g",
        "1 F 170; 0 F 430; 1 M 420; 0 M 580",
        NO_LABELS | ratio_gate(min_ratio=0.8),
        finds="",
        says=(
            "Where the g is F, the model predicts class 1 for 28.3% of the examples (selection rate), against 42.0%"
            " in the reference group, M. That is a ratio of 0.675.",
            "The required minimum is 0.8.",
            "Find out why the model treats the group whose g is F differently from the reference group.",
            "a group’s selection rate divided by the reference group’s, so 1 means equal",
            "Fairness: groups against a reference",
            "This section compares how the model treats each group, where being predicted as class 1 counts as "
            "being selected. It states differences. It does not say whether they are fair or lawful.",
            "Selection rates by g",
            "The reference group is M, which has the highest selection rate among the groups of 30 or more whose "
            "g is known. That suits a benefit, such as a job or a loan. Where being selected is an accusation, "
            "name another reference.",
            "Impact ratio",
            "0.582 to 0.780",
            "M (reference)",
            "Which ratio matters",
            "Three common definitions of fairness ask for equal selection rates (demographic parity), equal "
            "recall and false positive rates (equalised odds), or equal precision (predictive parity). Where the "
            "groups’ base rates differ, a useful model that makes errors cannot in general meet more than one of "
            "them. Which one matters depends on what being predicted as class 1 does to a person, and this report "
            "picks none. The error rates also take the actual classes as correct, so they cannot show a bias in "
            "those.",
            "Ratios between groups have Koopman’s score interval, with no correction for their number.",
            "Selection rate ratio",
            "F: 0.2833 selection rate ÷ 0.4200 in the reference group = 0.675",
            "170 selected",
        ),
    ),
    "two models without labels": Scenario(
        "old new",
        "a a 50; a b 10; b b 40",
        NO_LABELS | {"evaluations": [TWO[0], {"name": "new", "columns": {"predicted": "new"}}]},
        finds="",
        says=(
            "Evaluation of 2 models",
            "2 models, side by side",
            "There are no labels yet for old and new, so accuracy is unknown there.",
            "Predictions and drift for old",
        ),
    ),
    "labels, against a baseline with none": Scenario(
        PLAIN,
        each_class(14, "X X 40; X Y 2") + "; c0 c0 400",
        {"evaluations": [apart()["evaluations"][0] | NO_LABELS, apart(NO_DROP)["evaluations"][1]]},
        files={"old.csv": ("y_pred", each_class(14, "X 50"))},
        finds="prediction_drift weakest_may_be_unlucky",
        says=(
            "988 examples, 14 classes",
            "The baseline has no labels, so it has no result to compare with. In a history, accept a run with "
            "labels as the reference.",
            "960 of 988 right",
            "Always guessing the most common class would get 44.7% right",
            "the lowest of the 14 classes",
            "40 of 42 found",
            "Accuracy: must have no statistically significant drop from the baseline",
            "The 8 classes with the lowest recall, out of 14",
            "Recall is the share of a class’s real cases that the model finds.",
            "Note. The lowest recall is for c1, but its gap to the other classes may just be chance.",
            "Confusion matrix: no single kind of error dominates",
            "99.5% of 442",
            "The 5 most common confusions make up 10 of the 28 errors",
            "Share of the class",
            "Share of all errors",
            "These are the 12 classes whose share changed most.",
            "Each term that this report uses, with its sum worked in the numbers of new.",
            "13.376 summed recall",
            "0.97166 accuracy",
            "0.22363 by chance",
            "13.376 summed F1",
            "14 averaged classes",
            "442 of that class",
            "0.77637 for A",
            "0.77637 for B",
            "988 predicted",
            "960 summed F1, weighted by support",
        ),
    ),
    "late labels, and a gain that may not be real": Scenario(
        PLAIN,
        "1 1 1045; 0 1 90; 1 0 40; 0 0 1800; - 1 65; - 0 2800",
        apart({"metric": "accuracy", "min": 0.75}),
        files={"old.csv": (PLAIN, "1 1 900; 0 1 400; 1 0 300; 0 0 4400")},
        finds="labels_biased unlabelled",
        says=(
            "Inconclusive: the labels so far are not a fair sample",
            "Whether a case has a label depends on what the model predicted: 94.6% of those predicted as class 1 "
            "have one, against 39.7% for class 0. So the results could change greatly once the rest are labelled.",
            "Wait for the remaining labels, or label a random sample of the examples that have none.",
            "1,045 of its 1,135 class 1 predictions were right",
            "Accuracy is 95.6%, against 88.3% for the baseline (old). That is not shown to be a real change, as the"
            " labels are not a fair sample.",
            "Recall rose for every class",
            "Each of these changes is statistically significant: unlikely to be chance.",
            "Confusion matrix: 40 misses and 90 false alarms in this test",
            "A positive is a prediction of class 1.",
            "2,865 of the examples have no actual class, and are left out. Accuracy on all the examples is 48.7% "
            "if every one of those is wrong, and 97.8% if every one is right.",
            "Comparison with old",
            "The two are not paired, and are compared as separate samples of 2,975 and 6,000 examples, which is "
            "less sensitive.",
            "The p-value for accuracy is below 0.0001.",
            "Not shown, on biased labels",
            "Each cell is the change in its share of the row, in points. Red is a change for the worse.",
            "2,975 rows were scored. 2,865 were left out for having no actual class.",
            "Significantly better",
            "The model found 1,045 of 1,085 class 1 examples, with 90 false alarms.",
        ),
    ),
    "late labels, and a drop that may not be real": Scenario(
        PLAIN,
        "1 1 600; 0 1 400; 1 0 40; 0 0 860; - 0 8100",
        apart(NO_DROP),
        files={"old.csv": (PLAIN, "1 1 600; 0 1 400; 1 0 400; 0 0 8600")},
        finds="labels_biased unlabelled metric_fell class_fell",
        says=(
            "The model gets 76.8% of the examples right (accuracy), down from 92.0% for the baseline. The labels so"
            " far are not a fair sample, which may be the cause.",
            "Next step: Wait for the remaining labels",
        ),
        never=("Serious",),
    ),
    "late labels": Scenario(
        PLAIN,
        "1 1 90; 0 1 10; 1 0 10; 0 0 290; - 0 300",
        finds="labels_biased unlabelled",
        says=(
            "Classifying examples as class 1 or class 0",
            "The labels so far are not a fair sample",
            "Whether a case has a label depends on what the model predicted: 100% of those predicted as class 1 "
            "have one, against 50.0% for class 0. So the results could change greatly once the rest are labelled.",
            "Wait for the remaining labels, or label a random sample of the examples that have none.",
            "300 of the examples have no actual class, and are left out. Accuracy on all the examples is 54.3% if "
            "every one of those is wrong, and 97.1% if every one is right.",
        ),
    ),
}

PAGE_ONE = {
    "two classes are inconclusive": Scenario(
        PLAIN,
        "a a 84; a b 16; b b 86; b c 14; c c 990; c a 10",
        {"gates": [{"metric": "recall", "min": 0.8}]},
        says=(
            "Prediction file p.csv",
            "Test on about 660 more cases of a and 230 more cases of b.",
            "Of the 3 classes, 2 are inconclusive: a and b. The result shown is for a. The true value could be on "
            "either side of the limit. 84.0% for a 95% CI",
        ),
    ),
    "a drop that only its requirement can prove": Scenario(
        BOTH,
        "a a a 193; a a b 7; b b b 200; c c c 200",
        gated({"metric": "recall", "class": "a", "no_clear_drop": True}),
        finds="metric_fell",
        says=("Fails its one requirement", "Recall fell for a"),
        never=("No statistically significant change in recall",),
    ),
    "a class that fails without a significant drop": Scenario(
        BOTH,
        "a a b 5; b b b 200; c c c 200",
        gated({"metric": "recall", "class": "a", "no_clear_drop": True}),
        finds="class_never_predicted small_classes",
        says=("Five or more were right before, and now none is.", "No statistically significant change in recall"),
        never=("Recall fell for a",),
    ),
    "an inconclusive requirement and a serious finding": Scenario(
        PLAIN,
        "a a 380; a b 20; b b 10; b a 40",
        {"gates": [{"metric": "accuracy", "min": 0.85}, {"metric": "accuracy", "min": 0.5}]},
        finds="weak_class accuracy_misleads",
        says=("Inconclusive on 1 of 2 requirements, and has a serious problem",),
        never=("Meets its requirements",),
    ),
    "a threshold that is cheaper only in real use": Scenario(
        SCORED,
        "0 0.1 450; 0 0.6 50; 1 0.6 100; 1 0.9 400",
        SCORE | COSTS | {"headline": "cost", "threshold": 0.5, "prevalence": 0.01},
        finds="mostly_false_alarms miscalibrated not_better_than_guessing",
        never=("Cheaper than having no model",),  # 0.099 against 0.1 could be chance
        says=(
            "In real use, most alerts would be false alarms",
            "Raising the threshold to 0.9 would cut the cost in real use to 0.020 per case. In this test, which has a "
            "different mix of classes, misses would go from 0 to 100, and false alarms from 50 to 0.",
        ),
    ),
    "four classes are inconclusive": Scenario(
        PLAIN,
        "a a 84; a b 16; b b 86; b c 14; c c 86; c d 14; d d 86; d a 14",
        {"gates": [{"metric": "recall", "min": 0.8}]},
        says=("For a, about 660 more should be enough.",),
        never=("more cases of b",),
    ),
    "dearer than no model, and not judged by its cost": Scenario(
        PLAIN,
        "1 1 70; 1 0 30; 0 0 95; 0 1 5",
        {"costs": {"false_positive": 1, "false_negative": 10, "unit": "€"}},
        says=("For comparison, calling every case class 1 would cost €100 This model costs more than having no model",),
    ),
    "a change that the rounded results do not add up to": Scenario(
        BOTH,
        "a a a 100; a b a 50; b b b 100; b a b 50; b a a 150",
        gated(NO_DROP | {"metric": "macro_f1"}),
        finds="accuracy_misleads",
        says=(
            "Accuracy is better: 66.7% for this model, against 44.4% for the baseline (old).",
            "The improvement is 22.2 points",
            "Figures are rounded, so they may not add up exactly.",
        ),
    ),
    "a cost per payment, which the verdict compares": Scenario(
        BOTH,
        "1 1 1 60; 1 0 1 30; 1 0 0 10; 0 0 0 900",
        gated(
            {"metric": "cost", "max": 0.5},
            costs={"false_positive": 1, "false_negative": 10, "unit": "€", "per": "payment"},
            headline="cost",
            unit="payments",
        ),
        says=(
            "The model’s errors cost €0.10 per payment, averaged over all payments, down from €0.40 for the baseline.",
            "Cost of errors per payment: maximum €0.50",
            "Against the baseline, the saving per payment is €0.30, and could really be anywhere from €0.",
        ),
        never=("per case",),
    ),
    "a pass that is no better than the baseline, but for chance": Scenario(
        BOTH,
        "a a a 900; a b a 12; a a b 8; a b b 80; b b b 1000",
        gated(NO_DROP, {"metric": "recall", "class": "a", "min": 0.8}),
        says=(
            "Meets both requirements The model finds 91.2% of the a examples (recall). The required minimum is 80%. "
            "The other requirement, on accuracy, is met too.",
            "Recall is the share of the real a examples that the model finds.",
        ),
        never=("up from",),
    ),
    "a gain that the verdict has": Scenario(
        BOTH,
        "a a a 800; a b a 100; a b b 100; b b b 1000",
        gated({"metric": "accuracy", "min": 0.9}),
        says=(
            "The model gets 95.0% of the examples right (accuracy), up from 90.0% for the baseline.",
            "Against the baseline, accuracy is better by 5.0 points, and could really be anywhere from 4.0 to 6.0 "
            "(95% CI).",
        ),
    ),
    "one group of three is close to the limit": Scenario(
        GROUPED,
        "a a n 200; b b n 200; a a e 200; b b e 200; a a s 23; b b s 23; b a s 2; a b s 2",
        {"slices": ["g"], "gates": [{"metric": "accuracy", "min": 0.9, "slice": "g"}]},
        finds="group_behind",
        says=(
            "Accuracy in each g group reaches the required minimum of 90%, but the test is too small to be sure for "
            "the group whose g is s. The result for the group whose g is s is 92.0%, and its true value could be "
            "as low as 81.2%.",
        ),
    ),
    "a requirement on the labels found": Scenario(
        PLAIN,
        "a|b a|b 100; a|b a 60; b b|c 20; c c 100",
        {"task": "multilabel", "separator": "|", "gates": [{"metric": "micro_recall", "min": 0.95}]},
        says=(
            "The model finds 86.4% of the labels that it should give (overall recall).",
            "Overall recall 86.4% found 380 of the 440 labels it should give",
            "Overall precision 95.0% 380 of the 400 labels it gave were right",
        ),
    ),
    "a requirement on the labels given": Scenario(
        PLAIN,
        "a|b a|b 100; a|b a 60; b b|c 20; c c 100",
        {"task": "multilabel", "separator": "|", "gates": [{"metric": "micro_precision", "min": 0.99}]},
        says=("When the model gives a label, it is right 95.0% of the time (overall precision).",),
    ),
    "a higher threshold than the default is cheaper": Scenario(
        SCORED,
        "0 0.1 100; 0 0.6 10; 1 0.6 15; 1 0.9 90; 0 0.9 10; 1 0.1 10",
        SCORE | {"costs": {"false_positive": 5, "false_negative": 1}},
        finds="threshold_assumed",
        says=(
            "Raising the threshold to 0.9 would cut the cost to 75: misses would go from 10 to 25, and false alarms "
            "from 20 to 10.",
            "The model gives each case a score from 0 to 1, and predicts class 1 at 0.5 or more (the default "
            "threshold).",
        ),
        never=("is simply the default value",),
    ),
    "the lowest of many classes": Scenario(
        PLAIN,
        each_class(30, "X X 45; X Y 5") + "; c7 c1 3",
        finds="weakest_may_be_unlucky",
        says=(
            "With 30 classes, some will score low just by chance. Even the lowest, c7, may only have been unlucky in "
            "this test.",
        ),
    ),
}

SCENARIOS = (
    PAGE_ONE
    | MONITORING
    | FAIRNESS_AND_SEGMENTS
    | DECISIONS
    | SIGNIFICANCE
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
