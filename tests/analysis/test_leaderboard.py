import re

import numpy as np
import pytest
from pypdf import PdfReader
from scipy.stats import binomtest

import marksheet
from marksheet.readers.database import Database

from helpers import answers, page_one, words

TRUTH = np.arange(200) % 2


def wrong_on(count):
    return np.where(np.arange(200) < count, 1 - TRUTH, TRUTH)


def one_file(project, wrong, **keys):
    project.table(y_true=TRUTH, **{name: wrong_on(count) for name, count in wrong.items()})
    evaluations = [{"name": name, "columns": {"predicted": name}} for name in wrong]
    return project.configure(predictions="p.csv", evaluations=evaluations, **keys)


def test_a_model_is_tied_unless_it_is_behind_on_one_side_at_a_shared_level(project):
    assert binomtest(8, 8, alternative="greater").pvalue > 0.05 / 20 > binomtest(9, 9, alternative="greater").pvalue
    ranking = one_file(project, {"c": 18, "a": 10, "d": 19, "b": 10, "e": 40}).report()["ranking"]
    assert [tuple(each.values()) for each in ranking] == [
        ("c", 3, 0.91, True, "ab"),
        ("a", 1, 0.95, True, "a"),
        ("d", 4, 0.905, False, "b"),
        ("b", 1, 0.95, True, "a"),
        ("e", 5, 0.8, False, "c"),
    ]


def test_a_loss_ranks_from_the_lowest(project):
    ranking = one_file(project, {"a": 30, "b": 10, "c": 12}, ordinal=True, headline="mean_distance").report()["ranking"]
    assert [(each["rank"], each["tied_with_best"]) for each in ranking] == [(3, False), (1, True), (2, True)]


@pytest.mark.parametrize(
    "other",
    [
        {"predictions": "other.csv"},
        {"predictions": "fewer.csv"},
        {"headline": "mcc"},
        {"paired": False},
        {"background": "0"},
    ],
)
def test_there_is_no_ranking_of_unlike_tests(project, other):
    project.table(y_true=TRUTH, y_pred=wrong_on(9))
    project.table("other.csv", y_true=np.arange(200) // 2 % 2, y_pred=np.arange(200) // 2 % 2)
    project.table("fewer.csv", y_true=TRUTH[:190], y_pred=TRUTH[:190])
    evaluations = [{"name": "a"}, {"name": "b"}, {"name": "c"}]
    assert len(project.configure(predictions="p.csv", evaluations=evaluations).report()["ranking"]) == 3
    evaluations[2] |= other
    assert project.configure(predictions="p.csv", evaluations=evaluations).report()["ranking"] == []


def test_the_chapter_is_for_the_best_candidate_and_a_failure_still_leads(project):
    project.table(y_true=TRUTH, old=wrong_on(2), b=wrong_on(30), c=wrong_on(20), d=wrong_on(10))
    gates = {"b": [{"metric": "accuracy", "min": 0.88}], "c": [{"metric": "accuracy", "min": 0.8}]}
    candidates = [{"name": n, "columns": {"predicted": n}, "baseline": "old", "gates": gates.get(n, [])} for n in "bcd"]
    project.configure(predictions="p.csv", evaluations=[{"name": "old", "columns": {"predicted": "old"}}, *candidates])
    page = project.document("html")
    assert re.findall(r"<h2[^>]*>Results for “(.*?)”</h2>", page) == ["c"]
    first = page_one(page)
    assert first.index("Fails 1 of 2 requirements") < first.index("old has the best accuracy")
    assert "85.0% 79.4–89.3 Behind the leader Significantly worse Failed" in first
    assert "2 other models have serious findings: b and d" in first


def test_the_grid_marks_the_best_and_shades_by_the_gap(project):
    page = one_file(project, {"a": 0, "b": 9, "c": 20, "d": 40}).document("html")
    grid = page[page.index('class="data by-class"') :].partition("</table>")[0]
    assert re.findall(r'<(?:span class="shade-(\d)"|strong)>(\d+)(?:\.0)?%', grid) == [
        *(("", "100"), ("", "100"), ("1", "95"), ("0", "96"), ("2", "90"), ("2", "90"), ("3", "80"), ("3", "80"))
    ]


@pytest.mark.slow
def test_thirty_models_read_one_file_once_and_fit_in_fourteen_pages(project, monkeypatch):
    rng = np.random.default_rng(0)
    truth = np.arange(2000) % 12
    project.table(y_true=truth, **{f"m{n}": answers(truth, 0.05 + 0.03 * n, 12, rng) for n in range(30)})
    evaluations = [
        {"name": f"m{n}", "columns": {"predicted": f"m{n}"}, "facts": {"size": f"{n} MB"}} for n in range(30)
    ]
    project.configure(predictions="p.csv", evaluations=evaluations, gates=[{"metric": "accuracy", "min": 0.5}])
    statements, running = [], Database._running
    monkeypatch.setattr(Database, "_running", lambda self, sql: statements.append(sql) or running(self, sql))
    paths = project.build("pdf", "html").paths
    assert len(PdfReader(paths["pdf"]).pages) <= 14
    assert sum("read_csv" in each for each in statements) == 1
    assert re.search(
        r"30\. m0 −\S+ to −\S+ \S+% \S+ Behind the leader Failed 0 MB",
        words(paths["html"].read_text(encoding="utf-8")),
    )


def test_facts_have_a_limit_and_reach_the_json():
    models = {name: {"predicted": wrong_on(3), "facts": {"cost": name}} for name in "abc"}
    assert [each["facts"] for each in marksheet.compare(TRUTH, models).to_dict()["evaluations"]][1] == {"cost": "b"}
    with pytest.raises(marksheet.MarksheetError, match="room for 4"):
        marksheet.evaluate(TRUTH, TRUTH, facts=dict.fromkeys("abcde", "1"))


def test_three_models_from_python_have_no_baseline_unless_one_is_needed():
    models = {"x": wrong_on(0), "y": wrong_on(40), "z": wrong_on(50)}
    assert "“x” has the best accuracy" in repr(marksheet.compare(TRUTH, models))
    assert not marksheet.compare(TRUTH, models, gates=[{"metric": "accuracy", "max_drop": 0.1}]).passed


def test_the_level_is_shared_among_the_ordered_pairs_and_a_tie_is_drawn_solid(project):
    assert 0.05 / 20 < binomtest(8, 8, alternative="greater").pvalue < 0.05 / 12
    page = one_file(project, {"a": 10, "b": 17, "c": 18, "d": 40}).document("html")
    dots = re.findall(r'<i class="dot( hollow)?"', page[page.index("with-words", page.index("<body")) :])
    assert dots[:4] == ["", "", " hollow", " hollow"]
