"""`blank` and `decimal` mean the same in every column."""


def test_a_blank_number_matches_in_any_spelling(project):
    gap = ["-9.0", "-9", "-9.0", "50"]
    project.table(y_true="aabb", y_pred=["-9.0", "a", "b", "b"], age=gap, site=gap, p=["", 0.9, 0.8, 0.7])
    slices = [{"column": "age", "bins": [40]}, "site"]
    found = project.evaluate(blank=["-9"], slices=slices, min_group=0, columns={"confidence": "p"})
    assert [(each["value"], each["rows"]["scored"]) for each in found["slices"]] == [
        ("≥40", 1),
        ("", 3),
        ("50", 1),
        ("", 3),
    ]
    assert found["rows"]["unanswered"] == 1


def test_bins_follow_a_stated_decimal_mark(project):
    project.write("p.csv", "y_true;y_pred;income\na;a;45.000\nb;b;999,5\nb;a;1.200,5\n")
    found = project.evaluate(
        predictions={"path": "p.csv", "decimal": ","}, slices=[{"column": "income", "bins": [1000]}], min_group=0
    )
    assert [(each["value"], each["rows"]["scored"]) for each in found["slices"]] == [("<1000", 1), ("≥1000", 2)]
