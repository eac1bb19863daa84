import json

import pytest

from marksheet import MarksheetError, limits
from marksheet.config.loading import load_config
from marksheet.config.schema import Config

from helpers import ROOT

BASE = "predictions: p.csv\n"
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12))


def load(project, text, **options):
    return load_config(project.write("report.yaml", text), **options)


def test_scalars_are_taken_as_typed(project):
    config = load(project, BASE + "labels: [no, 010, 1.10, null, ~]\npositive: no\ncolumns: {actual: 01}")
    assert list(config.labels) == ["no", "010", "1.10", "null", "~"]
    assert (config.positive, config.columns.actual) == ("no", "01")


def test_defaults_reach_each_evaluation_and_columns_merge(project):
    config = load(
        project,
        """
unit: tickets
truth: t.csv
columns: {actual: y, predicted: old}
evaluations:
  - &first {predictions: runs/a.csv.gz, optional: true}
  - {<<: *first, predictions: "part-*.csv", columns: {predicted: new}, unit: mails, truth: null}
""",
    )
    seen = [
        (e.name, e.unit, e.columns.actual, e.columns.predicted, bool(e.truth), e.optional) for e in config.evaluations
    ]
    assert seen == [("a", "tickets", "y", "old", True, True), ("part", "mails", "y", "new", False, True)]


def test_predictions_option_keeps_the_name_and_file_options(project, monkeypatch):
    monkeypatch.chdir(ROOT)
    config = load(project, "predictions: {path: p.csv, encoding: cp1252}", predictions={"p": "tonight.csv"})
    evaluation = config.evaluations[0]
    assert (evaluation.name, evaluation.predictions.encoding) == ("p", "cp1252")
    assert evaluation.predictions.path == [str(ROOT / "tonight.csv")]
    with pytest.raises(MarksheetError, match="Did you mean 'model'"):
        load(project, "evaluations: [{name: model, predictions: p.csv}]", predictions={"modle": "x.csv"})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BASE + "lables: [a]", "line 2: unknown key 'lables'. Did you mean 'labels'?"),
        (BASE + "columns:\n  actaul: y", "line 3: unknown key 'actaul'. Did you mean 'actual'?"),
        ("predictions: {path: p.csv, shet: 1}", "Did you mean 'sheet'?"),
        (BASE + "gates: [{metric: recall, clas: a, min: 0.5}]", "Did you mean 'class'?"),
        (BASE + "title: a\ntitle: b", "line 3: the key 'title' is repeated from line 2"),
        (BASE + "labels: [a, a]", "'a' is given 2 times"),
        (BASE + "labels: {0: Cat, 1: Cat}", "'Cat' is given 2 times"),
        (BASE + "labels: cat", "must be a list"),
        (BASE + f"labels: [{'x' * 301}]", "longer than the limit"),
        (BASE + "theme:\n  accent: #ff0000", "Put the colour in quotes"),
        (BASE + "theme: {accent: 'red;}'}", "must be a colour"),
        (BASE + "output: {formats: [pptx]}", "'pptx'"),
        (BASE + "columns:\n\tactual: y", "Indent with spaces"),
        (BASE + "title: {{7*7}}", "in quotes"),
        (BASE + "gates: [{metric: acuracy, min: 0.9}]", "Did you mean 'accuracy'?"),
        (BASE + "gates: [{metric: accuracy, min: 90}]", "For 90%, write 0.9"),
        (BASE + "gates: [{metric: accuracy, min: 90%}]", "must be a number"),
        (BASE + "gates: [{metric: accuracy, min: .nan}]", "must be a number"),
        (BASE + "gates: [{metric: accuracy}]", "needs min, max"),
        (BASE + "gates: [{metric: accuracy, class: a, min: 0.5}]", "takes no class"),
        (BASE + "gates: [{metric: accuracy, max_drop: 1}]", "could never fail"),
        (BASE + "gates: [{metric: accuracy, max_drop: 0.01}]", "nothing to compare"),
        (BASE + "gates: [{metric: unanswered, no_clear_drop: true}]", "Use max_drop"),
        (BASE + "gates: [{metric: accuracy, min: 0.5, slice: region}]", "`slices` does not list"),
        (BASE + "gates: []\nrequirements: []", "two names for one list"),
        ("evaluations: [{predictions: a.csv, gates: [], requirements: []}]", "two names for one list"),
        (BASE + "requirements:\n- {metric: f1, min: 0.5}\n- {metric: f1, mni: 0.5}", "line 4: unknown key 'mni'"),
        (BASE + "requirements: [{metric: accuracy, min: 0.5, slice: region}]", "line 2: a requirement has slice"),
        (BASE + "unknown_predictions: wrong", "needs `labels`"),
        ("evaluations: [{predictions: a.csv, baseline: a}]", "not another evaluation"),
        ("evaluations: [{predictions: x/a.csv}, {predictions: y/a.csv}]", "Give each a `name`"),
        ("predictions: {path: p.csv, encoding: klingon}", "not an encoding"),
        ("", "no prediction file"),
        ("- a", "must hold keys and values"),
        ("a: &a [*a]", "refers to itself"),
        pytest.param(BOMB, "once its aliases are expanded", id="aliases"),
        pytest.param("#" * (limits.CONFIG_BYTES + 1), "larger than a config may be", id="size"),
    ],
)
def test_a_fault_is_named(project, text, message):
    with pytest.raises(MarksheetError, match=r"report\.yaml") as error:
        load(project, text)
    assert message in str(error.value)


def test_the_published_schema_is_current():
    assert json.loads((ROOT / "docs/config.schema.json").read_bytes()) == Config.model_json_schema()


def test_a_gate_may_call_a_metric_by_its_other_name(project):
    project.table(y_true="aab", y_pred="abb")
    gates = project.evaluate(gates=[{"metric": name, "class": "a", "min": 0.9} for name in ("sensitivity", "ppv")])
    assert [(gate["metric"], gate["status"]) for gate in gates["gates"]] == [
        ("recall", "failed"),
        ("precision", "passed"),
    ]


def test_requirements_is_another_name_for_gates(project):
    text = """
{key}: [{{metric: accuracy, min: 0.5}}]
evaluations:
  - {{predictions: a.csv}}
  - {{predictions: b.csv, {own}: [{{metric: recall, min: 0.9}}]}}
  - {{predictions: c.csv, {own}: []}}
"""
    usual = load(project, text.format(key="gates", own="gates"))
    assert [[gate.metric for gate in each.gates] for each in usual.evaluations] == [["accuracy"], ["recall"], []]
    for key, own in (("requirements", "requirements"), ("requirements", "gates"), ("gates", "requirements")):
        assert load(project, text.format(key=key, own=own)) == usual
