"""What a column's name suggests. A build trusts only the usual names, and `init` may guess from these words."""

from enum import IntEnum

from marksheet.commands.starter.samples import Column
from marksheet.sources.names import Wanted, is_index

_TRUE = {"true", "truth", "actual", "gold", "gt", "real", "expected", "ideal", "reference", "observed", "obs"}
_CLASS = {"label", "labels", "target", "class", "answer", "y", "category", "outcome"}
_PREDICTED = {"pred", "preds", "predict", "predicted", "prediction", "predictions", "hat", "guess", "estimate"}
_REPLY = {"response", "reply", "output", "completion", "generation", "generated", "sampled", "resps", "llm", "model"}
_SCORE = {"p", "prob", "probs", "proba", "probas", "probability", "probabilities", "score", "scores"}
_LOGIT = {"logit", "logits", "logprob", "logprobs", "resps"}
_CONFIDENCE = {"confidence", "conf"}
_VERDICT = {"correct", "error", "wrong", "match", "acc", "hit", "hash"}
_ID = {"id", "uid", "uuid", "guid", "idx", "index", "row", "key", "file", "filename", "path", "image"}


class Hint(IntEnum):
    """How strongly a name speaks for a role."""

    NONE = 0
    WEAK = 1
    STRONG = 2
    USUAL = 3


def actual_hint(column: Column) -> Hint:
    if Wanted("actual").among([column.heading]):
        return Hint.USUAL
    if column.words & (_PREDICTED | _REPLY | _SCORE):
        return Hint.NONE
    if column.words & _TRUE or ("correct" in column.words and column.words & _CLASS):
        return Hint.STRONG
    return Hint.WEAK if column.words & _CLASS else Hint.NONE


def predicted_hint(column: Column) -> Hint:
    if Wanted("predicted").among([column.heading]):
        return Hint.USUAL
    if column.words & (_TRUE | _SCORE | _CONFIDENCE | _VERDICT) or column.words <= {"model", "name", "id"}:
        return Hint.NONE
    # lm-evaluation-harness scores `filtered_resps`, and not the raw `resps`.
    if column.words & _PREDICTED or column.words & {"filtered", "extracted", "parsed"}:
        return Hint.STRONG
    return Hint.WEAK if (names_reply(column) or "choice" in column.words) and not names_id(column) else Hint.NONE


def model_words(column: Column) -> set[str]:
    """Those that are left to name a model, as `forest` is in `pred_forest` and `prob_forest`."""
    return column.words - _PREDICTED - _SCORE - _LOGIT - _CLASS - {"choice"}


def names_reply(column: Column) -> bool:
    return bool(column.words & _REPLY)


def names_score(column: Column) -> bool:
    return bool(column.words & (_SCORE | _LOGIT | _CONFIDENCE | _PREDICTED | {"decision"}))


def names_probability(column: Column) -> bool:
    return any(word.startswith("prob") for word in column.words & _SCORE)


def names_logit(column: Column) -> bool:
    return bool(column.words & _LOGIT)


def names_confidence(column: Column) -> bool:
    """As PyCaret, Hugging Face and Weka call the probability of whichever class was predicted."""
    return bool(column.words & _CONFIDENCE) or column.words <= {"prediction", "score"}


def names_verdict(column: Column) -> bool:
    """Whether it seems to say if the answer was right. Its 0 and 1 would pass for classes."""
    return bool(column.words & _VERDICT) and not column.words & _CLASS


def names_id(column: Column) -> bool:
    return bool(column.words & _ID) and not is_index(column.heading)
