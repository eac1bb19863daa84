"""The search for where a model is weak, or worse than its baseline."""

import numpy as np
import pandas as pd
import pytest

import marksheet

SIZE = 12_000
SEARCHED = ["plan", "region", "age"]


@pytest.fixture
def rows():
    rng = np.random.default_rng(6)
    columns = {"plan": rng.choice(list("abcd"), SIZE), "region": rng.choice(list("nsew"), SIZE)}
    columns |= {"age": rng.uniform(20, 60, SIZE).round(1), "luck": rng.random(SIZE), "w": rng.uniform(1, 3, SIZE)}
    return pd.DataFrame({"y_true": rng.integers(3, size=SIZE), **columns})


def erring(rows, chance):
    return np.where(rows.luck < chance, (rows.y_true + 1) % 3, rows.y_true)


def search(rows, chance, **keys):
    keys.setdefault("find_segments", SEARCHED)
    return marksheet.evaluate(data=rows.assign(y_pred=erring(rows, chance)), **keys).to_dict()["segments"]["weak"]


def names(search):
    return [f"{each['column']}: {each['value']}" for each in search["found"]]


@pytest.mark.parametrize("weight", [None, "w"])
def test_a_pair_is_found_with_its_own_figures_and_not_its_values(rows, weight):
    is_in = (rows.plan == "b") & (rows.age >= 50)
    found = search(rows, chance := 0.1 + 0.3 * is_in, weight=weight)
    assert (names(found), found["candidates"]) == (["plan × age: b × ≥50"], 12 + 48)
    weights, is_wrong, (segment,) = rows.w if weight else rows.w**0, rows.luck < chance, found["found"]
    assert segment["examples"] == is_in.sum()
    assert segment["share_right"]["value"] == pytest.approx(1 - np.average(is_wrong[is_in], weights=weights[is_in]))
    assert segment["share_of_errors"] == pytest.approx(weights[is_wrong & is_in].sum() / weights[is_wrong].sum())


def test_a_finding_gives_the_segments_share_of_the_examples(rows):
    result = marksheet.evaluate(
        data=rows.assign(y_pred=erring(rows, 0.1 + 0.2 * (rows.plan == "b"))), find_segments="plan"
    )
    (text,) = (each["text"] for each in result.findings if each["kind"] == "weak_segment")
    assert f"{(rows.plan == 'b').mean():.1%}" in text


def test_a_part_is_told_only_if_it_is_worse_than_the_rest_of_its_value(rows):
    assert names(search(rows, 0.1 + 0.1 * (rows.plan == "b"))) == ["plan: b"]
    worse_still = 0.1 + (rows.plan == "b") * (0.15 + 0.2 * (rows.region == "n"))
    assert names(search(rows, worse_still)) == ["plan: b", "plan × region: b × n"]


def test_a_column_that_only_follows_another_is_not_told_again(rows):
    rows["twin"] = np.where(rows.w < 2.5, rows.plan, rows.region)
    assert names(search(rows, 0.1 + 0.2 * (rows.plan == "b"), find_segments=["twin", "plan"])) == ["plan: b"]


def test_at_most_five_are_told_from_the_largest_excess(rows):
    rows["shop"] = [f"s{n % 40}" for n in range(SIZE)]
    chance = 0.05 + rows.shop.map({f"s{n}": 0.1 * (n + 2) for n in range(7)}).fillna(0)
    assert names(search(rows, chance, find_segments="shop")) == [f"shop: s{n}" for n in (6, 5, 4, 3, 2)]


def test_more_of_a_hard_class_is_no_weakness(rows):
    rows.loc[(rows.plan == "b") & (rows.w < 2), "y_true"] = 0
    assert not names(search(rows, 0.05 + 0.3 * (rows.y_true == 0)))


def test_clusters_are_counted_as_evidence_and_under_min_group(rows):
    rows["who"] = np.where(rows.plan == "b", rows.index % 4, 4 + rows.index)
    chance = 0.1 + 0.6 * (rows.plan == "b")
    assert not names(search(rows, chance, cluster="who"))
    assert names(search(rows, chance, cluster="who", min_group=0)) == ["plan: b"]
    assert not names(search(rows, 0.1 + 0.6 * (rows.who == 0), cluster="who", min_group=0))


def test_sets_of_labels_are_right_or_wrong_as_a_whole(rows):
    sets = rows.assign(y_true="x|y", y_pred=np.where(rows.luck < 0.1 + 0.2 * (rows.plan == "b"), "x", "y|x"))
    models = {"old": "y_true_too", "new": "y_pred"}
    found = marksheet.compare(
        "y_true", models, data=sets.assign(y_true_too="y|x"), task="multilabel", separator="|", find_segments=SEARCHED
    )
    segments = found.to_dict()["evaluations"][1]["segments"]
    assert names(segments["weak"]) == names(segments["worse"]) == ["plan: b"]


@pytest.mark.parametrize(
    ("overall", "in_the_north", "expected"), [(0.1, 0, []), (0, 0.1, ["region: n"]), (-0.08, 0.08, [])]
)
def test_a_segment_got_worse_only_if_it_dropped_and_more_than_the_rest(rows, overall, in_the_north, expected):
    models = {"old": erring(rows, 0.1), "new": erring(rows, 0.1 + overall + in_the_north * (rows.region == "n"))}
    old, new = marksheet.compare("y_true", models, data=rows, find_segments=SEARCHED).to_dict()["evaluations"]
    assert (old["segments"], names(new["segments"]["worse"])) == (None, expected)


def test_a_recorded_run_on_the_same_rows_is_searched_too(rows, project):
    project.configure(find_segments=SEARCHED, history="history")
    for chance, record in ((0.1, True), (0.1 + 0.1 * (rows.region == "n"), False)):
        project.write("p.csv", rows.assign(y_pred=erring(rows, chance)).to_csv(index=False))
        found = project.report(record=record)["evaluations"][0]["segments"]["worse"]
    assert names(found) == ["region: n"]


def test_numbers_are_cut_alike_however_they_are_saved(rows, project):
    rows = rows.assign(y_pred=erring(rows, 0.1 + 0.2 * (rows.age >= 50)), age=rows.age.where(rows.w < 2.9))
    for options in ({}, {"sep": ";", "decimal": ",", "na_rep": "n/a"}):
        project.write("p.csv", rows.to_csv(index=False, **options))
        found = project.evaluate(find_segments="age", blank=["n/a"])["segments"]["weak"]
        assert (names(found), found["candidates"]) == (["age: ≥50"], 5)
    assert names(project.evaluate(find_segments="age")["segments"]["weak"]) == ["age: ≥50"]
    assert "age: ≥55" in names(
        project.evaluate(find_segments={"column": "age", "bins": [55]}, blank=["n/a"])["segments"]["weak"]
    )


def test_too_many_columns_are_refused_before_any_file_is_read(project):
    assert "has 31 columns, and the limit is 30" in project.refusal(find_segments=[f"c{n}" for n in range(31)])


@pytest.mark.parametrize(
    ("spelled", "message"), [("id{}", "over 200 different values"), ("{:,}", "numbers such as 1,200")]
)
def test_a_column_of_ids_or_of_ambiguous_numbers_is_refused(rows, spelled, message):
    with pytest.raises(marksheet.MarksheetError, match=message):
        search(rows.assign(plan=[spelled.format(n % 1150) for n in range(SIZE)]), 0.1)
