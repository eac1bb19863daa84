from xml.etree import ElementTree

EVALUATIONS = [
    {"name": "old", "predictions": "old.csv", "optional": True},
    {"name": "new", "predictions": "p.csv", "baseline": "old"},
]


def cases(project):
    return list(ElementTree.fromstring(project.document("junit")).iter("testcase"))


def names(project):
    return sorted((case.get("classname"), case.get("name")) for case in cases(project))


def test_names_are_unique_and_the_same_with_and_without_a_baseline(project):
    gates = [
        {"metric": "recall", "no_clear_drop": True},
        {"metric": "recall", "no_clear_drop": True, "class": "0"},
        {"metric": "recall", "no_clear_drop": True, "class": "0", "min": 0.1},
        {"metric": "accuracy", "max_drop": 0.1, "slice": "g"},
    ]
    project.configure(evaluations=EVALUATIONS, gates=gates, slices=["g"], labels={0: "Cat", 1: "Dog"})
    project.table(y_true="01" * 20, y_pred="11" * 20, g="xxyy" * 10)
    first = names(project)
    project.table("old.csv", y_true="01" * 20, y_pred="01" * 20, g="xxyy" * 10)
    assert names(project) == first
    assert len(set(first)) == len(first) == 10


def test_a_gate_on_every_class_lists_those_that_fail(project):
    project.table(y_true="abc" * 10, y_pred="aaa" * 10)
    (case,) = cases(project.configure(gates=[{"metric": "recall", "min": 0.5}]))
    assert "Of the 3 classes, 2 fail" in case.find("failure").get("message")
    assert case.find("failure").text.splitlines() == [
        f"Recall for “{name}”: minimum 50%. Result: 0% (95% CI 0% to 27.8%)." for name in "bc"
    ]


def test_names_stay_english_when_a_theme_rewords_the_messages(project):
    project.table(y_true="abc" * 10, y_pred="aaa" * 10)
    gates = [{"metric": "accuracy", "min": 0.5}, {"metric": "recall", "class": "b", "min": 0.5}]
    english = names(project.configure(gates=gates))
    assert english == [("p", "Accuracy: minimum 50%"), ("p", "Recall for “b”: minimum 50%")]
    project.write(
        "mine/en/requirements.ftl", "rule-min = { $measure }: mindestens { $limit }\nresult = Ergebnis: { $result }.\n"
    )
    project.write("mine/en/glossary.ftl", "accuracy = Genauigkeit\n")
    project.write("mine/en/words.ftl", "quoted = »{ $name }«\n")
    project.configure(gates=gates, theme={"templates": "mine"})
    assert "Genauigkeit: mindestens 50%" in project.document("md")
    assert names(project) == english
    assert (
        cases(project)[0]
        .find("failure")
        .get("message")
        .startswith("Failed. Genauigkeit: mindestens 50%. Ergebnis: 33.3%")
    )


def test_a_report_without_gates_has_one_test_that_claims_no_pass(project):
    project.table(y_true="ab", y_pred="ab")
    assert names(project.configure()) == [("p", "The report is built, with no requirements to check")]
