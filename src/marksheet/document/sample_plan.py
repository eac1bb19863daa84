"""A plan for a test, in words."""

from collections.abc import Iterator

from marksheet.analysis.planning import SamplePlan
from marksheet.document.phrases import exact_limit
from marksheet.document.text import Text, say
from marksheet.stats.metrics import ACCURACY


def plan_in_words(plan: SamplePlan) -> Iterator[Text]:
    """The answer, and then what it rests on."""
    study = plan.study
    yield say("plan.needed", n=plan.needed, of=study.metric.name)
    if plan.clusters:
        yield say("plan.clusters", n=plan.clusters, size=study.cluster_size, correlation=study.within_clusters)
    if plan.examples and study.metric is not ACCURACY:
        yield say("plan.examples", n=plan.examples, prevalence=study.prevalence)
    aim = next(name for name in ("min", "max", "max_drop", "baseline") if getattr(study, name) is not None)
    yield say(f"plan.aim.{aim}", **vars(study), drop=exact_limit(study.max_drop or 0, study.metric, is_change=True))
    if study.baseline is not None:
        yield say(
            f"plan.disagreement.{'assumed' if study.disagreement is None else 'stated'}", share=study.share_changed
        )
