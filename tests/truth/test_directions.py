"""Sentences that could say the opposite, each on data for either side."""

import numpy as np
import pytest

from helpers import words

TWO = [
    {"name": "old", "columns": {"predicted": "old"}},
    {"name": "new", "columns": {"predicted": "new"}, "baseline": "old"},
]


@pytest.mark.parametrize(("shift", "said", "unsaid"), [(0.2, "too high", "too low"), (-0.2, "too low", "too high")])
def test_probabilities(project, shift, said, unsaid):
    rng = np.random.default_rng(0)
    chance = rng.uniform(0.25, 0.75, 3000)
    project.table(y_true=(rng.random(3000) < chance).astype(int), p=chance + shift)
    text = words(project.configure(columns={"score": "p"}, threshold=0.5 + shift).document("html"))
    assert said in text
    assert unsaid not in text


@pytest.mark.parametrize("name", ["html", "md"])
@pytest.mark.parametrize("improves", [True, False])
def test_a_comparison(project, name, improves):
    good, poor = "a" * 95 + "b" * 105, "b" * 30 + "a" * 70 + "b" * 100
    project.table(y_true="a" * 100 + "b" * 100, old=poor if improves else good, new=good if improves else poor)
    text = words(project.configure(predictions="p.csv", evaluations=TWO).document(name))
    assert ("more accurate than" in text, "less accurate than" in text) == (improves, not improves)
    assert ("gain of 12.5" in text, "loss of 12.5" in text) == (improves, not improves)
    assert ("fixes 30" in text, "fixes 5" in text) == (improves, not improves)
    assert ("finds clearly less" in text) != improves


@pytest.mark.parametrize(("before", "now", "said"), [(30, 0, "risen by 15.0"), (0, 30, "fallen by 15.0")])
def test_the_change_since_the_last_run(project, before, now, said):
    project.configure(history="history")
    for night, wrong in enumerate((before, now), 1):
        project.table(y_true="ab" * 100, y_pred="ba" * (wrong // 2) + "ab" * (100 - wrong // 2))
        page = project.document("html", record=True, date=f"2026-03-0{night}")
    assert said in words(page)


@pytest.mark.parametrize(("gate", "passes"), [({}, True), ({"class": 0}, False)])
def test_a_gate_on_many_classes_allows_for_their_number(project, gate, passes):
    """Seven of one class break, which is clear alone (p = 0.016) but not as the worst of twelve."""
    actual = np.repeat(range(12), 40)
    project.table(y_true=actual, old=actual, new=[1] * 7 + actual[7:].tolist())
    gates = [{"metric": "recall", "no_clear_drop": True, **gate}]
    assert project.configure(predictions="p.csv", evaluations=TWO, gates=gates).build().passed == passes
