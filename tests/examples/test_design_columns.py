"""A column with a cluster's usual name is the cluster only where its values look like clusters."""

import pandas as pd
import pytest

import marksheet


def with_column(name, values):
    actual = [("a", "b")[place % 3 == 0] for place in range(len(values))]
    return {name: values, "y_true": actual, "y_pred": actual}


ROLES = with_column("speaker", ["agent", "customer"] * 50)
GUESTS = with_column("user_id", [*range(1, 75), *[0] * 26])


@pytest.mark.parametrize(
    ("table", "evidence", "clusters"),
    [(ROLES, "only 2 different values", 2), (GUESTS, "fills 26 of its 100 rows (first at", 75)],
)
def test_a_doubtful_cluster_is_a_question_with_two_answers(project, table, evidence, clusters):
    name = next(iter(table))
    project.table(**table)
    question = project.refusal()
    assert evidence in question
    assert f"`columns: {{cluster: {name}}}`" in question
    assert project.evaluate(columns={"cluster": name})["rows"]["clusters"] == clusters
    assert project.evaluate(columns={"cluster": False})["rows"]["clusters"] is None
    with pytest.raises(marksheet.MarksheetError, match="named like a cluster"):
        marksheet.evaluate(data=pd.DataFrame(table))


@pytest.mark.parametrize(
    ("values", "clusters"),
    [
        ([*range(10)] * 4, 10),
        ([*range(1, 76), *[0] * 25], 76),
        ([*range(1, 11), 1, *[""] * 50], 60),
        ([7] * 40, None),
        (range(5), None),
    ],
)
def test_an_ordinary_column_needs_no_answer(project, values, clusters):
    project.table(**with_column("user_id", values))
    assert project.evaluate()["rows"]["clusters"] == clusters


def test_nine_values_are_too_few(project):
    project.table(**with_column("patient_id", [*range(9)] * 4))
    assert "only 9 different values" in project.refusal()


@pytest.mark.parametrize("keys", [{"slices": ["Speaker"]}, {"only": {"speaker": ["agent", "customer"]}}])
def test_a_column_that_the_config_groups_by_is_no_question(project, keys):
    project.table(**ROLES)
    assert project.evaluate(**keys)["rows"]["clusters"] is None
