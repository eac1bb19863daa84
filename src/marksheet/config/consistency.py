"""Keys that are each valid but cannot work together."""

from collections.abc import Iterator

from marksheet import limits
from marksheet.config.schema import Config, Evaluation
from marksheet.config.slices import name_of
from marksheet.config.sources import File
from marksheet.config.values import PLACEHOLDER
from marksheet.config.yaml_text import KeyPath
from marksheet.errors import quoted, suggestion
from marksheet.stats.metrics import PSI, the_metric


def inconsistencies(config: Config) -> Iterator[tuple[KeyPath, str]]:
    names = [evaluation.name for evaluation in config.evaluations]
    if len(facts := {name for each in config.evaluations for name in each.facts}) > limits.FACTS:
        yield (
            ("evaluations",),
            f"`facts` has {len(facts)} different names, and the ranking has room for {limits.FACTS}.",
        )
    for index, evaluation in enumerate(config.evaluations):
        if evaluation.predictions is None:
            yield ("evaluations", index), "no prediction file is named. Add a line such as `predictions: results.csv`."
        if evaluation.name in names[:index]:
            yield ("evaluations", index), f"two evaluations are called {quoted(evaluation.name)}. Give each a `name`."
        for key, message in [
            *_in_settings(evaluation),
            *_in_task(evaluation),
            *_in_rule(evaluation, config),
            *_in_comparison(evaluation, config),
        ]:
            is_default = key in config.model_fields_set and getattr(config, key) == getattr(evaluation, key)
            yield (key,) if is_default else ("evaluations", index, key), message


def _in_settings(evaluation: Evaluation) -> Iterator[tuple[str, str]]:
    columns = evaluation.columns
    if isinstance(evaluation.truth, File) and evaluation.truth.matrix:
        yield "truth", "`matrix` goes with `predictions`, as a confusion matrix holds both sides."
    if columns.count and (evaluation.truth or columns.id):
        yield "columns", "with columns.count a row is not one example, so it cannot have an id or a separate truth."
    if columns.count and evaluation.examples:
        yield "examples", "with columns.count a row is not one example, so there are none to show."
    if columns.score and columns.class_scores:
        yield "columns", "give columns.score or columns.class_scores, not both."
    if columns.repeat and evaluation.files_are_repeats:
        yield "columns", "give columns.repeat or `repeats: true`, not both."
    if evaluation.padding and (evaluation.has_repeats or columns.count):
        yield "padding", "`padding` cannot be combined with repeats or columns.count. Remove the extra rows instead."
    if isinstance(evaluation.truth, File) and evaluation.truth.repeats:
        yield "truth", "`repeats: true` goes with `predictions`. The truth holds each example once."
    if evaluation.unknown_predictions == "wrong" and evaluation.labels is None:
        yield "unknown_predictions", "unknown_predictions needs `labels`, to know which predictions are unknown."
    given = evaluation.threshold
    thresholds = given.values() if isinstance(given, dict) else [given] if isinstance(given, float) else []
    if evaluation.logits and not all(0 < each < 1 for each in thresholds):
        yield "threshold", "with `logits: true`, threshold is a probability, between 0 and 1. A logit of 0 is 0.5."
    if evaluation.low_score_is_positive and (evaluation.logits or not columns.score):
        yield "low_score_is_positive", "low_score_is_positive needs columns.score, and cannot be used with `logits`."
    if evaluation.has_repeats and any(each.is_a_count for each in evaluation.targets):
        yield "operating_points", "a number of flags does not divide among repeats, so give `flagged` as a share."
    slices = evaluation.slices_by_name
    for key, listed in {
        "slices": evaluation.slices,
        "fairness": [each.columns for each in evaluation.fairness],
    }.items():
        crosses_itself = any(len({each.column for each in columns}) < len(columns) for columns in listed)
        if len(set(map(name_of, listed))) < len(listed) or crosses_itself:
            yield key, f"{key} names a column twice."
    searched = [each.column for each in evaluation.find_segments]
    if len(searched) > limits.SEGMENT_COLUMNS:
        yield "find_segments", f"find_segments has {len(searched)} columns, and the limit is {limits.SEGMENT_COLUMNS}."
    if any(
        isinstance(each.bins, list) and len(each.bins) >= limits.SEGMENT_VALUES for each in evaluation.find_segments
    ):
        yield "find_segments", f"a column of find_segments can have at most {limits.SEGMENT_VALUES} bins."
    if len(set(searched)) < len(searched):
        yield "find_segments", "find_segments names a column twice."
    if any(slices[name_of(columns)] != columns for columns in evaluation.slices):
        yield "fairness", "`slices` and `fairness` give one column different bins. List it only under `fairness`."
    for gate in evaluation.gates:
        if gate.ratio_rules and gate.slice not in evaluation.references:
            yield "gates", f"a requirement has a ratio in {quoted(gate.slice or '')}, which `fairness` does not list."
        if gate.slice is not None and gate.slice not in slices:
            hint = f" {suggestion(gate.slice, slices)}" if slices else ""
            yield "gates", f"a requirement has slice: {quoted(gate.slice)}, which `slices` does not list.{hint}"
        if gate.slice is not None and gate.compares and the_metric(gate.metric).level == "rows":
            yield "gates", f"a requirement on {gate.metric} in each group takes only min or max."


def _in_task(evaluation: Evaluation) -> Iterator[tuple[str, str]]:
    columns = evaluation.columns
    if evaluation.task == "multilabel" and (key := not_for_sets(evaluation)):
        yield "task", f"{key} has no meaning where an example has several labels (task: multilabel)."
    if not evaluation.has_labels and (evaluation.task == "multilabel" or evaluation.rule or evaluation.has_repeats):
        yield (
            "columns",
            "`actual: false` cannot be combined with `task: multilabel`, repeats or a rule for `threshold`.",
        )
    if evaluation.task != "multilabel" and any(
        PLACEHOLDER in (each or "") for each in (columns.actual, columns.predicted)
    ):
        yield "columns", "a 0/1 column for each label needs `task: multilabel`."
    if evaluation.top_k and not (columns.ranked or columns.class_scores or _is_an_array(evaluation)):
        yield "top_k", "top_k needs columns.class_scores or columns.ranked."
    if columns.ranked and (columns.class_scores or columns.score):
        yield "columns", "give columns.ranked or scores, not both."
    if evaluation.abstain and not columns.confidence:
        yield "abstain", "abstain needs columns.confidence, the model's confidence in its own prediction."
    if evaluation.abstain and evaluation.top_k:
        yield "abstain", "top_k has no meaning for a prediction that was withheld. Give abstain or top_k."


def _in_rule(evaluation: Evaluation, config: Config) -> Iterator[tuple[str, str]]:
    if (rule := evaluation.rule) is None:
        return
    name, columns = quoted(evaluation.name), evaluation.columns
    if columns.predicted or not (columns.score or columns.class_scores or _is_an_array(evaluation)):
        yield (
            "threshold",
            (
                f"to choose a threshold, {name} needs columns.score and no columns.predicted. Otherwise, give it "
                "`threshold: null`."
            ),
        )
    if rule.best == "cost" and evaluation.costs is None:
        yield "threshold", "`best: cost` needs `costs`."
    if evaluation.has_repeats and rule.flagged and rule.target.is_a_count:
        yield "threshold", "a number of flags does not divide among repeats, so give `flagged` as a share."
    sharing = [each for each in config.evaluations if each.predictions == evaluation.predictions]
    for column, values in (evaluation.only or {}).items() if rule.chosen_on and not rule.chosen_on.path else ():
        tells_apart = any((each.only or {}).get(column) != values and each.columns == columns for each in sharing)
        if tells_apart and column not in evaluation.choosing_rows.only:
            yield (
                "threshold",
                (
                    f"`chosen_on` picks from the whole file, where {quoted(column)} tells {name} from other "
                    "evaluations. Add that column to `chosen_on`, with the values that should choose."
                ),
            )


def not_for_sets(evaluation: Evaluation) -> str | None:
    """The first key in use that needs one class for each example."""
    keys = (
        "ordinal",
        "top_k",
        "background",
        "abstain",
        "positive",
        "costs",
        "prevalence",
        "operating_points",
        "fairness",
    )
    used = [f"`{key}`" for key in keys if getattr(evaluation, key)]
    used += ["a rule for `threshold`"] * bool(evaluation.rule)
    used += [f"columns.{role}" for role in ("score", "ranked", "confidence") if getattr(evaluation.columns, role)]
    return used[0] if used else None


def _is_an_array(evaluation: Evaluation) -> bool:
    source = evaluation.predictions
    return isinstance(source, File) and (source.format == "npy" or source.path[0].lower().endswith(".npy"))


def _in_comparison(evaluation: Evaluation, config: Config) -> Iterator[tuple[str, str]]:
    others = {other.name: other for other in config.evaluations if other is not evaluation}
    comparing = [gate for gate in evaluation.gates if gate.compares]
    is_a_baseline = bool(config.candidates_of(evaluation))
    if evaluation.partial and not (
        (evaluation.truth and evaluation.columns.id) or evaluation.baseline or is_a_baseline
    ):
        yield "partial", "partial needs `truth` and columns.id, or a `baseline`."
    if evaluation.baseline is None:
        shared_with_candidate = is_a_baseline and evaluation.gates == config.gates
        if (
            any(gate.needs_a_baseline for gate in evaluation.gates)
            and config.history is None
            and not shared_with_candidate
        ):
            yield (
                "gates",
                (
                    f"{'max_drop and no_clear_drop have' if comparing else 'psi has'} nothing to compare "
                    f"{quoted(evaluation.name)} with. "
                    "Give it a `baseline`, or keep a `history`."
                ),
            )
    elif evaluation.baseline not in others:
        hint = suggestion(evaluation.baseline, others) if others else "Add it to `evaluations`."
        yield "baseline", f"the baseline {quoted(evaluation.baseline)} is not another evaluation's name. {hint}"
    else:
        baseline = others[evaluation.baseline]
        has_counts = evaluation.columns.count or baseline.columns.count
        if bool(evaluation.columns.weight) != bool(baseline.columns.weight):
            yield "baseline", "weighted figures cannot be compared with unweighted ones. Give both a columns.weight."
        for key in ("ordinal", "background"):
            if getattr(evaluation, key) != getattr(baseline, key) and evaluation.has_labels and baseline.has_labels:
                yield "baseline", f"a model and its baseline need the same `{key}`. Put it at the top of the config."
        if evaluation.paired and has_counts:
            yield "paired", "rows with columns.count are not examples, so they cannot be paired."
        for gate in evaluation.gates:
            if gate.measured is PSI and gate.slice is not None and gate.slice not in baseline.slices_by_name:
                yield "gates", f"the baseline needs {quoted(gate.slice)} in its `slices` too, to measure psi by group."
        # Paired rows take their groups from this evaluation alone.
        is_never_paired = has_counts or evaluation.paired is False
        for gate in comparing:
            if is_never_paired and gate.slice is not None and gate.slice not in baseline.slices_by_name:
                yield "gates", f"the baseline needs {quoted(gate.slice)} in its `slices` too, to compare by group."
