from xml.etree import ElementTree

import pytest

from helpers import page_one
from scenarios import TWO

ACTUAL = "ab" * 50
GROUP = "xxyy" * 25


def wrong_on(rows):
    return [{"a": "b", "b": "a"}[label] if row in rows else label for row, label in enumerate(ACTUAL)]


def gated(project, gates, old=(), new=(), **keys):
    project.table("old.csv", y_true=ACTUAL, y_pred=wrong_on(old), g=GROUP)
    project.table("new.csv", y_true=ACTUAL, y_pred=wrong_on(new), g=GROUP)
    evaluations = [
        {"predictions": "old.csv", "optional": True},
        {"predictions": "new.csv", "baseline": "old", "gates": gates},
    ]
    return project.configure(evaluations=evaluations, **keys)


def results(project):
    return [(gate["class"], gate["slice"], gate["status"]) for gate in project.report()["evaluations"][-1]["gates"]]


@pytest.mark.parametrize(
    ("gate", "status"),
    [
        ({"metric": "accuracy", "min": 0.89}, "passed"),
        ({"metric": "accuracy", "min": 0.8900001}, "failed"),
        ({"metric": "accuracy", "max": 0.89}, "passed"),
        ({"metric": "accuracy", "max_drop": 0.01}, "passed"),
        ({"metric": "macro_recall", "max_drop": 0.01}, "passed"),
        ({"metric": "accuracy", "max_drop": 0.0099}, "failed"),
        ({"metric": "accuracy", "no_clear_drop": True}, "passed"),
        ({"metric": "scored", "min": 101}, "failed"),
        ({"metric": "unanswered", "max": 0}, "passed"),
    ],
)
def test_limits_are_inclusive(project, gate, status):
    assert results(gated(project, [gate], old=range(10), new=range(11))) == [(None, None, status)]


def test_a_per_class_gate_covers_every_class_with_support(project):
    gated(project, [{"metric": "recall", "no_clear_drop": True}], new=range(1, 30, 2), labels=["a", "b", "c"])
    assert results(project) == [("a", None, "passed"), ("b", None, "failed")]


def test_a_gate_on_an_undefined_value_fails(project):
    gated(
        project,
        [{"metric": "precision", "class": "Bees", "max": 1}],
        new=range(1, 100, 2),
        labels={"a": "Ants", "b": "Bees"},
    )
    assert results(project) == [("b", None, "failed")]


@pytest.mark.parametrize("rule", [{"min": 0.9}, {"max_drop": 0.1}, {"no_clear_drop": True}])
def test_a_gate_holds_in_every_group(project, rule):
    gated(project, [{"metric": "accuracy", "slice": "g", **rule}], new=range(2, 36, 4), slices=["g"])
    assert results(project) == [(None, "x", "passed"), (None, "y", "failed")]


def test_a_drop_in_a_loss_is_a_rise(project):
    project.table("old.csv", y_true=[0, 1], p=[0.1, 0.9])
    project.table("new.csv", y_true=[0, 1], p=[0.4, 0.6])
    evaluations = [{"predictions": "old.csv"}, {"predictions": "new.csv", "baseline": "old"}]
    project.configure(evaluations=evaluations, columns={"score": "p"}, gates=[{"metric": "brier", "max_drop": 0.1}])
    old, new = (each["gates"][0] for each in project.report()["evaluations"])
    assert (old["status"], new["status"], new["value"]) == ("skipped", "failed", pytest.approx(0.15))


def test_gates_that_cannot_be_evaluated_are_errors(project):
    assert "'bb', which is not a class" in gated(project, [{"metric": "recall", "class": "bb", "min": 0.5}]).refusal()
    assert "needs columns.score" in gated(project, [{"metric": "roc_auc", "min": 0.5}]).refusal()


def test_an_absent_baseline_skips_only_the_gates_that_need_it(project):
    gated(project, [{"metric": "accuracy", "min": 0.5, "max_drop": 0}])
    (project.folder / "old.csv").unlink()
    assert [status for *_, status in results(project)] == ["passed", "skipped"]
    assert "old: The prediction file is absent" in page_one(project.document("html"))


def test_a_failed_gate_shows_everywhere_and_exits_with_1(project):
    gated(
        project,
        [{"metric": "accuracy", "min": 0.9}, {"metric": "accuracy", "no_clear_drop": True}],
        old=[50],
        new=range(4),
    )
    project.table("new.csv", y_true=ACTUAL, y_pred=wrong_on(range(11)))
    run = project.run("build", "--format", "html,md,json,junit")
    reports = project.folder / "reports"
    assert run.returncode == 1
    for text in (run.stdout, run.stderr):
        assert "Accuracy: minimum 90%" in text
        assert "89.0% (95% CI 81.4% to 93.7%). The true value could be on either side" in text
        assert "−10.0 points (95% CI −16.7 to −2.9)" in text
    summary = (reports / "report.md").read_text(encoding="utf-8")
    assert "Accuracy: minimum 90% | 89.0% | 81.4–93.7 | The true value could be on either side" in summary
    assert "| −10.0 points | −16.7 to −2.9 |" in summary
    first = page_one((reports / "report.html").read_text(encoding="utf-8"))
    assert "Fails 2 of 2 requirements The model gets 89.0% of the examples right" in first
    suite = ElementTree.parse(reports / "report.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures"), len(suite.findall("testcase/failure"))) == ("2", "2", 2)


@pytest.mark.parametrize(("gate", "passes"), [({}, True), ({"class": 0}, False)])
def test_a_gate_on_many_classes_allows_for_their_number(project, gate, passes):
    """Seven of one class break, which is clear alone (p = 0.016) but not as the worst of twelve."""
    actual = [label for label in range(12) for _ in range(40)]
    project.table(y_true=actual, old=actual, new=[1] * 7 + actual[7:])
    gates = [{"metric": "recall", "no_clear_drop": True, **gate}]
    assert project.configure(predictions="p.csv", evaluations=TWO, gates=gates).build().passed == passes


@pytest.mark.parametrize(
    ("gates", "new", "outcome"),
    [
        ([], (), "none"),
        ([{"metric": "accuracy", "min": 0.99}], range(3), "failed"),
        ([{"metric": "accuracy", "min": 0.5}], (), "passed"),
        ([{"metric": "accuracy", "min": 0.95}], range(3), "doubtful"),
        ([{"metric": "accuracy", "no_clear_drop": True}], (), "passed"),
        ([{"metric": "accuracy", "no_clear_drop": True}], range(4), "doubtful"),
        ([{"metric": "accuracy", "min": 0.5}], range(12), "doubtful"),
    ],
)
def test_the_outcome(project, gates, new, outcome):
    report = gated(project, gates, new=new).report()
    assert (report["outcome"], report["passed"]) == (outcome, outcome != "failed")


def test_skipped_gates_give_no_outcome(project):
    gated(project, [{"metric": "accuracy", "no_clear_drop": True}])
    (project.folder / "old.csv").unlink()
    assert project.report()["outcome"] == "none"


@pytest.mark.parametrize(
    ("limit", "sure", "status"), [(0.04, False, "passed"), (0.04, True, "failed"), (0.08, True, "passed")]
)
def test_a_sure_max_drop_is_a_test_of_non_inferiority(project, limit, sure, status):
    gated(project, [{"metric": "accuracy", "max_drop": limit, "sure": sure}], new=range(2))
    assert results(project) == [(None, None, status)]


@pytest.mark.parametrize("metric", ["accuracy", "macro_f1", "kappa", "recall", "f1"])
@pytest.mark.parametrize(("size", "broken", "passes"), [(5, 1, True), (4, 4, True), (5, 5, False)])
def test_a_fall_on_few_examples_fails_only_from_five_right_to_none(project, metric, size, broken, passes):
    project.table(y_true="a" * size + "b", old="a" * (size + 1), new="b" * broken + "a" * (size - broken + 1))
    gates = [{"metric": metric, "no_clear_drop": True}]
    assert project.configure(predictions="p.csv", evaluations=TWO, gates=gates).build().passed == passes


def test_a_tiny_class_does_not_fail_a_gate_that_could_fail_elsewhere(project):
    project.table(y_true="a" * 50 + "bb", old="a" * 50 + "bb", new="a" * 51 + "b")
    gates = [{"metric": "recall", "no_clear_drop": True}]
    assert project.configure(predictions="p.csv", evaluations=TWO, gates=gates).report()["outcome"] == "doubtful"


@pytest.mark.parametrize(("found", "passes"), [(0, False), (1, True)])
def test_but_a_class_cannot_go_from_five_found_to_none(project, found, passes):
    project.table(y_true="ab" * 50 + "c" * 5, old="ab" * 50 + "c" * 5, new="ab" * 50 + "c" * found + "a" * (5 - found))
    gates = [{"metric": "recall", "no_clear_drop": True}]
    assert project.configure(predictions="p.csv", evaluations=TWO, gates=gates).build().passed == passes


def test_a_gate_stands_alone_among_many_candidates(project):
    project.table(y_true=ACTUAL, old=ACTUAL, new=wrong_on(range(7)))
    others = [{"name": f"m{n}", "columns": {"predicted": "old"}, "baseline": "old"} for n in range(9)]
    gates = [{"metric": "accuracy", "no_clear_drop": True}]
    new = project.evaluate(predictions="p.csv", evaluations=[TWO[0], *others, TWO[1] | {"gates": gates}])
    assert (new["comparison"]["verdict"], new["gates"][0]["status"]) == ("unclear", "failed")


def test_a_gate_that_needs_a_range_never_passes_without_one(project):
    assert "cannot be `sure`" in gated(project, [{"metric": "scored", "min": 10, "sure": True}]).refusal()
    assert "needs a limit" in gated(project, [{"metric": "accuracy", "no_clear_drop": True, "sure": True}]).refusal()
    project.table(y_true="001", p0=[1, 1, 0], p1=[0, 0, 1])
    gates = [{"metric": "roc_auc", "min": 0.5, "sure": True}]
    assert project.evaluate(columns={"class_scores": "p{label}"}, gates=gates)["gates"][0]["status"] == "failed"


def test_a_shared_gate_on_a_drop_with_the_candidate_absent(project):
    project.table(y_true=ACTUAL, y_pred=ACTUAL)
    evaluations = [{"name": "old"}, {"name": "new", "predictions": "gone.csv", "optional": True, "baseline": "old"}]
    project.configure(predictions="p.csv", evaluations=evaluations, gates=[{"metric": "accuracy", "max_drop": 0.1}])
    assert "A prediction file that it needs is absent" in project.document("md")


def checks(project):
    return [(gate["status"], gate["reason"]) for gate in project.report()["evaluations"][-1]["gates"]]


@pytest.mark.parametrize("metric", ["accuracy", "macro_f1", "kappa", "precision"])
@pytest.mark.parametrize("rule", [{"max_drop": 0, "sure": True}, {"no_clear_drop": True}])
def test_identical_answers_pass_any_gate_on_a_drop_without_doubt(project, metric, rule):
    gated(project, [{"metric": metric, "slice": "g", **rule}], old=range(10), new=range(10), slices=["g"])
    assert set(checks(project)) == {("passed", "identical")}
    assert project.report()["outcome"] == "passed"


def test_as_many_fixed_as_broken_is_not_identical(project):
    gated(project, [{"metric": "accuracy", "max_drop": 0.01, "sure": True}], old=[0], new=[2])
    assert checks(project) == [("failed", None)]


@pytest.mark.parametrize(("last", "status"), [(0.6, "passed"), (0.7, "failed")])
def test_a_gate_on_scores_needs_identical_scores(project, last, status):
    scores = [0.2, 0.9, 0.6, 0.4] * 5
    project.table(y_true="01" * 11, old=[*scores, 0.65, 0.6], new=[*scores, 0.65, last])
    evaluations = [{"name": "old", "columns": {"score": "old"}}, {"columns": {"score": "new"}, "baseline": "old"}]
    gates = [{"metric": each, "max_drop": 0, "sure": True} for each in ("roc_auc", "log_loss", "accuracy")]
    project.configure(predictions="p.csv", evaluations=evaluations, gates=gates)
    assert [each for each, _ in checks(project)] == [status, status, "passed"]


@pytest.mark.parametrize(
    ("metric", "expected"),
    [
        ("recall", ("skipped", "class_absent")),
        ("precision", ("skipped", "class_absent")),
        ("roc_auc", ("skipped", "class_absent")),
        ("specificity", ("failed", None)),
    ],
)
def test_a_group_without_positives_is_not_checked_unless_the_metric_is_of_the_negatives(project, metric, expected):
    project.table(y_true="01" * 5 + "0" * 10, p=[0.1, 0.9] * 10, g="x" * 10 + "y" * 10)
    gate = {"metric": metric, "min": 0.8, "slice": "g"} | ({} if metric == "roc_auc" else {"class": 1})
    project.configure(columns={"score": "p"}, slices=["g"], gates=[gate])
    assert checks(project) == [("passed", None), expected]
    assert not project.build().report.has_skipped


def test_a_gate_with_nothing_to_check_in_any_group_fails(project):
    project.table(y_true="0" * 5 + "1" * 5, p=[0.1, 0.9] * 5, g="x" * 5 + "y" * 5)
    project.configure(columns={"score": "p"}, slices=["g"], gates=[{"metric": "roc_auc", "min": 0.5, "slice": "g"}])
    assert checks(project) == [("failed", None)] * 2


def test_precision_fails_for_a_class_that_occurs_in_a_group_and_is_never_predicted(project):
    project.table(y_true="01" * 5 + "1" * 5, y_pred="01" * 5 + "0" * 5, g="x" * 10 + "y" * 5)
    project.configure(slices=["g"], gates=[{"metric": "precision", "class": 1, "min": 0.5, "slice": "g"}])
    assert checks(project) == [("passed", None), ("failed", None)]


def test_a_cleaner_model_never_fails_a_sure_gate_in_clusters_that_a_worse_one_passes(project):
    lows = []
    for wrong in (0, 3, 9, 10, 30):
        actual, said = [0, 1] * 600, [1, 0] * 600
        said = [said[at] if at % 21 == 0 and at < 21 * wrong else each for at, each in enumerate(actual)]
        project.table(y_true=actual, y_pred=said, patient=[at // 20 for at in range(1200)])
        metrics = project.evaluate(columns={"cluster": "patient"})["metrics"]
        lows.append([metrics[each]["low"] for each in ("accuracy", "macro_f1", "kappa")])
    assert all(list(each) == sorted(each, reverse=True) for each in zip(*lows, strict=True))


def test_five_right_to_none_fails_whatever_they_weigh(project):
    project.table(y_true="a" * 50 + "b" * 5, old="a" * 50 + "b" * 5, new="a" * 55, w=[1] * 54 + [20])
    project.configure(
        predictions="p.csv",
        evaluations=TWO,
        columns={"weight": "w"},
        gates=[{"metric": "recall", "no_clear_drop": True}],
    )
    assert checks(project) == [("passed", None), ("failed", "lost_everything")]


def test_scores_that_rank_alike_are_not_identical(project):
    project.table(y_true="01" * 10, old=range(20), new=range(1, 21))
    evaluations = [{"name": "old", "columns": {"score": "old"}}, {"columns": {"score": "new"}, "baseline": "old"}]
    project.configure(
        predictions="p.csv", evaluations=evaluations, threshold=9, gates=[{"metric": "roc_auc", "max_drop": 0}]
    )
    assert checks(project) == [("passed", None)]
