"""What each heading means, as a place in the JSON. A heading that is not here fails the tests."""

import re

import pytest

METRIC_NAMES = {
    "Accuracy": "accuracy",
    "Balanced accuracy": "balanced_accuracy",
    "Majority-class accuracy": "majority_accuracy",
    "Cohen’s kappa": "kappa",
    "Matthews correlation (MCC)": "mcc",
    "Macro precision": "macro_precision",
    "Macro recall": "macro_recall",
    "Macro F1": "macro_f1",
    "Weighted precision": "weighted_precision",
    "Weighted F1": "weighted_f1",
    "ROC AUC": "roc_auc",
    "Average precision": "average_precision",
    "Log loss": "log_loss",
    "Cost of errors per case": "cost",
    "Brier score": "brier",
    "Precision": "precision",
    "Recall": "recall",
    "F1": "f1",
    "Specificity": "specificity",
    "NPV": "npv",
}
NOT_SHARES = {"cost", "kappa", "mcc", "roc_auc", "average_precision", "log_loss", "brier"}
COUNTS = {
    "Support": "support",
    "True positives": "tp",
    "False positives": "fp",
    "False negatives": "fn",
    "True negatives": "tn",
}


def figure(metrics, name):
    """The value and its interval, on the scale that a reader sees."""
    factor = 1 if name in NOT_SHARES else 100
    return [factor * metrics[name][end] for end in ("value", "low", "high") if metrics[name][end] is not None]


def result_of(gate):
    """Its value and interval, on the reader's scale. The JSON has a drop where a reader sees a change."""
    if gate["rule"] in ("min", "max") or gate["metric"] in ("log_loss", "brier"):
        values = [gate[end] for end in ("value", "low", "high")]
    else:
        values = [-gate[end] for end in ("value", "high", "low")]
    return [each * (1 if gate["metric"] in NOT_SHARES else 100) for each in values]


def plain(heading):
    """Without any explanation in brackets or after a comma or colon."""
    return heading if heading in METRIC_NAMES else re.split(r" \(|[,:]", heading)[0]


class Meanings:
    """Each method takes a row's name and a heading, and gives the numbers that the cell may show, in order."""

    def __init__(self, ours, theirs=None, comparison=None):
        self.ours, self.theirs, self.comparison = ours, theirs, comparison or ours["comparison"]
        self.labels = {each["name"]: each["label"] for each in ours["classes"]}

    def of_class(self, holder, name):
        return next(each for each in holder["classes"] if each["label"] == self.labels[name])

    def classes(self, row, heading):
        if row in self.labels:
            found = self.of_class(self.ours, row)
            return [found[COUNTS[heading]]] if heading in COUNTS else figure(found["metrics"], METRIC_NAMES[heading])
        if heading == "Support":
            return [self.ours["rows"]["scored"]]
        average = row.split()[0].lower()
        return figure(self.ours["metrics"], f"{average}_{METRIC_NAMES[heading]}")

    def measures(self, row, heading):
        if heading in ("What it measures", "Conclusion"):
            return None
        holders = {"Result": self.ours, "New": self.ours, "Baseline": self.theirs, "Change": self.comparison}
        return figure(holders[heading]["metrics"], METRIC_NAMES[row])

    def recall_changes(self, row, heading):
        if heading == "Conclusion":
            return None
        holder = {"Baseline": self.theirs, "New": self.ours, "Change": self.comparison}[heading]
        return figure(self.of_class(holder, row)["metrics"], "recall")

    def class_changes(self, row, heading):
        return figure(self.of_class(self.comparison, row)["metrics"], METRIC_NAMES[heading])

    def cell(self, holder, actual, predicted):
        wanted = self.labels[actual], self.labels[predicted]
        return sum(each["count"] for each in holder["confusion"] if (each["actual"], each["predicted"]) == wanted)

    def matrix(self, row, heading):
        support = self.of_class(self.ours, row)["support"]
        if heading == "Found":
            return [100 * self.cell(self.ours, row, row) / support, support]
        return [self.cell(self.ours, row, heading)]

    def matrix_changes(self, row, heading):
        return [self.cell(self.ours, row, heading) - self.cell(self.theirs, row, heading)]

    def groups(self, row, heading):
        groups = [*self.ours["slices"], self.ours | {"value": "All groups"}]
        group = next(each for each in groups if row == f"{each['value']} ({each['rows']['scored']:,})")
        if heading == "Accuracy":
            return figure(group["metrics"], "accuracy")
        positive = next(each for each in group["classes"] if each["label"] == self.ours["positive"])
        opposite = {"False negative rate": "recall", "False positive rate": "specificity"}[heading]
        value, low, high = figure(positive["metrics"], opposite)
        return [100 - value, 100 - high, 100 - low]

    def group_changes(self, row, heading):
        change = next(each for each in self.comparison["slices"] if row == f"{each['value']} ({each['examples']:,})")
        if heading in ("Baseline", "New"):
            holder = self.theirs if heading == "Baseline" else self.ours
            own = next(each for each in holder["slices"] if each["value"] == change["value"])
            value = change["before" if heading == "Baseline" else "now"]
            assert value == own["metrics"]["accuracy"]["value"]
            return [100 * value]
        return figure(change["metrics"], "accuracy") if heading == "Change" else None

    def thresholds(self, row, heading):
        cut = next(each for each in self.ours["scores"]["thresholds"] if each["threshold"] == float(row.split()[0]))
        tp, fp, fn, costs = cut["tp"], cut["fp"], cut["fn"], self.ours["costs"]
        derived = {
            "Recall": 100 * tp / (tp + fn),
            "Precision": 100 * tp / (tp + fp),
            "Cost": fp * costs["false_positive"] + fn * costs["false_negative"],
        }
        return [derived[heading] if heading in derived else cut[COUNTS[heading]]]

    def calibration(self, row, heading):
        band = min(self.ours["scores"]["calibration"], key=lambda each: abs(100 * each["stated"] - float(row[:-1])))
        assert float(row[:-1]) == pytest.approx(100 * band["stated"], abs=0.05)
        observed = [100 * band["hits"] / band["examples"], None, None]
        return {"Count": [band["examples"]], "Observed frequency": observed}[heading]
