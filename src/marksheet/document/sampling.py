"""How the rows were drawn, in words."""

from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.text import Text, say

_HARDLY_WIDER = 1.1


def counted(evaluation: EvaluationReport) -> Text:
    """What the counts are counts of."""
    answers = say("words.counted.answers") if evaluation.performance.tally.distinct else evaluation.unit
    return say("words.counted.weighted", unit=answers) if evaluation.sampling.has_weights else answers


def clusters(evaluation: EvaluationReport) -> Text:
    """What the clusters are called."""
    sampling = evaluation.sampling
    if not sampling.has_named_clusters:
        return evaluation.unit
    by_column = say("words.clusters.named", noun=sampling.cluster_noun) if sampling.cluster_noun else None
    return sampling.cluster_unit or by_column or say("words.clusters.unnamed")


def tested_on(evaluation: EvaluationReport) -> Text:
    """The examples, with their clusters and repeats."""
    performance = evaluation.performance
    text: Text = say("page_one.sample.plain", n=performance.examples, unit=evaluation.unit)
    if evaluation.sampling.has_named_clusters:
        text = say(
            "page_one.sample.clustered", sample=text, n=performance.tally.clusters, clusters=clusters(evaluation)
        )
    return text


def widened(factor: float, by_both: bool) -> Text:
    cause = say(f"findings.widening.cause.{'both' if by_both else 'one'}")
    if factor < _HARDLY_WIDER:
        return say("findings.widening.little", cause=cause)
    return say("findings.widening.much", cause=cause, times=numbers.decimal(factor, 1 if factor < 10 else 0))
