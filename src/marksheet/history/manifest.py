"""run.json: the little of a run that trends and the index need, and a check on its other files.

Every later release must open what this writes. Any change but a new optional key needs a new version number and a
migration.
"""

from pydantic import AwareDatetime, BaseModel, ConfigDict

from marksheet.history.runs import Chart, Conclusion
from marksheet.stats.estimates import Estimate

# The stored format has its own version, apart from that of report.json.
FORMAT_VERSION = 1
MANIFEST = "run.json"
CHECKSUM = "run.sha256"
REPORT = "report.json"


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class StoredFile(_Stored):
    size: int
    sha256: str


class StoredEvaluation(_Stored):
    unit: str
    examples: int
    metrics: dict[str, Estimate]
    headline: str = "accuracy"
    terms: dict[str, str] = {}  # by metric: a digest of the prices, prevalence or positive class that it rests on
    # SHA-256 digests, to tell what changed between runs.
    test_set: str
    labels: str
    prediction_files: str
    truth_files: str | None
    test_set_by_id: str | None = None
    answers: str | None  # the file that holds its predictions in order, if they were kept
    is_reference: bool
    reference: str | None  # the run that was its reference before this one was recorded
    also_replaces: tuple[str, ...] = ()  # further references, from merged histories, that this one takes over from
    baseline: str | None  # the evaluation or run that `verdict` is against
    verdict: str | None
    has_labels: bool = True
    labelled_share: float = 1
    has_biased_labels: bool = False
    min_group: int = 0
    charts: dict[str, Chart] = {}


class Manifest(_Stored):
    schema_version: int
    version: str
    config: str  # its path from the history folder
    title: str
    date: AwareDatetime
    passed: bool
    gates_checked: int
    gates_skipped: int
    evaluations: dict[str, StoredEvaluation]
    files: dict[str, StoredFile]
    conclusion: Conclusion | None = None
    supersedes: tuple[str, ...] = ()  # the earlier runs of its day, which it is used in place of
