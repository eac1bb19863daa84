"""What could identify a person reaches no output and no recorded run."""

import numpy as np
import pytest

EVERY_TEXT_FORMAT = ("html", "md", "json", "junit", "mistakes")


def everything_written(project, **keys):
    project.configure(history="history", **keys).build(*EVERY_TEXT_FORMAT, record=True)
    files = [path for name in ("reports", "history") for path in (project.folder / name).rglob("*") if path.is_file()]
    return b" ".join(path.read_bytes() for path in files).decode(errors="replace")


@pytest.mark.parametrize(
    ("column", "subjects", "keys"),
    [("subject_id", 12, {}), ("subject_id", 4, {}), ("subject", 4, {"cluster": False}), ("who", 4, {"cluster": "who"})],
)
def test_repeats_that_are_people_go_by_number(project, column, subjects, keys):
    names = np.repeat([f"MRN{each}77" for each in range(subjects)], 10)
    project.table(**{column: names}, y_true="ab" * 5 * subjects, y_pred="abababbbab" * subjects)
    columns = {"repeat": column, **keys}
    assert "MRN" not in everything_written(project, columns=columns)
    repeats = project.evaluate(columns=columns)["repeats"]["each"]
    assert [each["name"] for each in repeats] == [f"#{place + 1}" for place in range(subjects)]
    assert project.evaluate(columns=columns, min_group=0)["repeats"]["each"][0]["name"] == "MRN077"
