"""Dotted names that reach into a list."""

import pandas as pd
import pytest

ROWS = pd.DataFrame(
    {
        "y_true": [0, 1, 1, 0],
        "replies": [[{"label": 0}], [{"label": 1}, {"label": 0}], [], [{"label": 1}]],
        "probs": [[0.9, 0.1], [0.2, 0.8], [0.3, 0.7], [0.4, 0.6]],
    }
)


@pytest.mark.parametrize("name", ["p.jsonl", "p.parquet"])
@pytest.mark.parametrize(
    ("columns", "accuracy"), [({"predicted": "replies.0.label"}, 0.5), ({"class_scores": "probs.{label}"}, 0.75)]
)
def test_a_position_reaches_an_item(project, name, columns, accuracy):
    project.write(name, ROWS.to_parquet() if name == "p.parquet" else ROWS.to_json(orient="records", lines=True))
    assert project.evaluate(predictions=name, columns=columns)["metrics"]["accuracy"]["value"] == accuracy
