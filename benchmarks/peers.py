"""What a user of each other tool would run. Usage: peers.py TOOL FILE FOLDER"""

import csv
import json
import sys
import timeit
from pathlib import Path


def scikit_learn(path, folder):
    import pandas as pd
    from sklearn.metrics import ConfusionMatrixDisplay, classification_report

    rows = pd.read_json(path, lines=True) if path.suffix == ".jsonl" else pd.read_csv(path)
    (folder / "report.txt").write_text(classification_report(rows.actual, rows.predicted, zero_division=0))
    few = rows.actual.nunique() <= 20
    plot = ConfusionMatrixDisplay.from_predictions(rows.actual, rows.predicted, include_values=few)
    plot.figure_.savefig(folder / "matrix.png")


def scikit_learn_on_sets(path, folder):
    import pandas as pd
    from sklearn.metrics import accuracy_score, classification_report, hamming_loss
    from sklearn.preprocessing import MultiLabelBinarizer

    rows = pd.read_csv(path, keep_default_na=False)
    sets = [[each.split("|") if each else [] for each in rows[side]] for side in ("actual", "predicted")]
    binarizer = MultiLabelBinarizer(sparse_output=True).fit(sets[0])
    both = list(map(binarizer.transform, sets))
    report = classification_report(*both, target_names=binarizer.classes_, zero_division=0)
    (folder / "report.txt").write_text(f"{report}{accuracy_score(*both)} {hamming_loss(*both)}")


def scikit_learn_on_scores(path, folder):
    import pandas as pd
    from sklearn.metrics import (
        average_precision_score,
        brier_score_loss,
        classification_report,
        log_loss,
        roc_auc_score,
    )

    rows = pd.read_csv(path)
    parts = [rows, *(group for column in ("region", "plan") for _, group in rows.groupby(column))]
    metrics, found = (roc_auc_score, average_precision_score, brier_score_loss, log_loss), []
    for each in parts:
        # As booleans, on which scikit-learn is far quicker than on text.
        actual, predicted = each.actual == "class_1", each.predicted == "class_1"
        found += [classification_report(actual, predicted), *(metric(actual, each.score) for metric in metrics)]
    (folder / "report.txt").write_text(str(found))


def pandas_and_scikit_learn(config, folder):
    import pandas as pd
    from sklearn.metrics import classification_report

    old, new = (pd.read_csv(each["predictions"]) for each in json.loads(config.read_text())["evaluations"])
    both = new.merge(old[["id", "predicted"]], on="id", suffixes=("", "_old"), validate="one_to_one")
    reports = [classification_report(both.actual, both[each]) for each in ("predicted", "predicted_old")]
    changes = pd.crosstab(both.predicted == both.actual, both.predicted_old == both.actual)
    (folder / "report.txt").write_text(f"{reports}{changes}")


def in_one_process(kind, folder):
    """Prints the median seconds of Marksheet and of scikit-learn, which take turns."""
    import numpy as np
    from sklearn.metrics import classification_report, confusion_matrix

    import marksheet

    rng = np.random.default_rng(0)
    actual = rng.integers(10, size=10_000)
    sides = actual, np.where(rng.random(10_000) < 0.8, actual, rng.integers(10, size=10_000))
    y, p = (np.char.add("class_", each.astype(str)) for each in sides) if kind.name == "texts" else sides
    calls = (
        lambda: marksheet.evaluate(y, p).flat(),
        lambda: (classification_report(y, p, output_dict=True), confusion_matrix(y, p)),
    )
    print(*np.median([[timeit.timeit(each, number=1) for each in calls] for _ in range(51)], axis=0))


def pycm(path, folder):
    from pycm import ConfusionMatrix

    # The csv module, as importing pandas would double PyCM's time on a small file.
    actual, predicted = [], []
    with path.open(newline="") as file:
        for row in csv.DictReader(file):
            actual.append(row["actual"])
            predicted.append(row["predicted"])
    ConfusionMatrix(actual, predicted).save_html(str(folder / "pycm"))


def evidently(path, folder):
    import pandas as pd
    from evidently import DataDefinition, Dataset, MulticlassClassification, Report
    from evidently.presets import ClassificationPreset

    task = MulticlassClassification(target="actual", prediction_labels="predicted")
    data = Dataset.from_pandas(pd.read_csv(path), data_definition=DataDefinition(classification=[task]))
    Report([ClassificationPreset()]).run(data).save_html(str(folder / "evidently.html"))


if __name__ == "__main__":
    tool, file, out = sys.argv[1:]
    tools = {
        "scikit-learn": scikit_learn,
        "scikit-learn on sets": scikit_learn_on_sets,
        "scikit-learn on scores": scikit_learn_on_scores,
        "pandas and scikit-learn": pandas_and_scikit_learn,
        "in one process": in_one_process,
        "PyCM": pycm,
        "Evidently": evidently,
    }
    tools[tool](Path(file), Path(out))
