"""How often the search for segments is wrong or right, and how well the ratios between groups are covered."""

from multiprocessing import Pool
from typing import NamedTuple

import numpy as np
from scipy.special import expit

import marksheet

VALUES = (2, 3, 4, 5, 8)  # in each column that is searched, beside one of numbers


class Design(NamedTuple):
    name: str
    size: int
    error: float = 0.1
    cluster_size: int = 1  # a cluster has one value in each column, and its own luck
    has_weights: bool = False


DESIGNS = [
    Design("1,000 rows", 1000),
    Design("10,000 rows", 10_000),
    Design("10,000 rows, 1% wrong", 10_000, error=0.01),
    Design("400 clusters of 10", 4000, cluster_size=10),
    Design("4,000 rows, weights of 1 to 20", 4000, has_weights=True),
]


def sampled(rng, design):
    """Rows, and two uniform draws for each, which are alike within a cluster."""
    cluster = np.arange(design.size) // design.cluster_size
    rows = {f"c{at}": rng.integers(n, size=design.size)[cluster] for at, n in enumerate(VALUES)}
    rows |= {"amount": rng.random(design.size)[cluster].round(4), "who": cluster, "w": rng.uniform(1, 20, design.size)}
    # One value has more of the positive class, which is the harder.
    rows["y_true"] = (rng.random(design.size) < np.where(rows["c1"] == 0, 0.4, 0.2)).astype(int)
    own, shared, which = rng.random((3, 2, design.size))
    return rows, np.where(which < 0.6, shared[:, cluster], own)


def _keys(design):
    return {"cluster": "who" if design.cluster_size > 1 else False, "weight": "w" if design.has_weights else None}


def searched(rng, design, gap=0.0):
    """Both searches, where a tenth of the rows has so many more errors, in the new model alone."""
    rows, (luck, change) = sampled(rng, design)
    chance = design.error * np.where(rows["y_true"], 1.55, 0.8)
    was_wrong = luck < chance
    is_wrong = np.where(change < 0.3, rng.random(design.size) < chance, was_wrong)
    is_wrong |= (rows["c0"] == 0) & (rows["c3"] == 0) & (change > 1 - gap / (1 - design.error))
    models = {"old": rows["y_true"] ^ was_wrong, "new": rows["y_true"] ^ is_wrong}
    columns = [*(f"c{at}" for at in range(len(VALUES))), "amount"]
    found = marksheet.compare("y_true", models, data=rows, find_segments=columns, **_keys(design))
    return found.to_dict()["evaluations"][1]["segments"]


def search_rates(design, trials):
    """The false rates: of either search, and of each. Then each one's power at the gap that it says it would see."""
    rng = np.random.default_rng(0)
    untrue = [searched(rng, design) for _ in range(trials)]
    is_false = np.array([[bool(each[name]["found"]) for name in ("weak", "worse")] for each in untrue])
    powers = []
    for name in ("weak", "worse"):
        gap = np.median([each[name]["visible_gap"] or 1 - design.error for each in untrue])
        true = (searched(rng, design, gap)[name]["found"] for _ in range(trials // 4))
        powers.append(
            (gap, np.mean([bool(found) and {"c0", "c3"} >= set(found[0]["column"].split(" × ")) for found in true]))
        )
    return is_false.any(axis=1).mean(), is_false.mean(axis=0), powers


def ratio_coverage(design, trials, reference="0"):
    """The lowest coverage and the median width, over the five ratios of a group of a fifth. The groups are alike."""
    rng, ends = np.random.default_rng(0), []
    for _ in range(trials):
        rows, (luck, _) = sampled(rng, design)
        predicted = rows["y_true"] ^ (luck < expit(np.log(design.error) + rows["y_true"]))
        fairness = [{"column": "c3", "reference": reference}]
        groups = marksheet.evaluate("y_true", predicted, data=rows, fairness=fairness, **_keys(design)).to_dict()[
            "slices"
        ]
        ratios = next(each for each in groups if not each["is_reference"])["ratios"]
        ends.append([[np.nan if each is None else each for each in ratio.values()] for ratio in ratios.values()])
    value, low, high = np.array(ends).T
    with np.errstate(divide="ignore", invalid="ignore"):
        ideal = np.log(np.divide(*np.nanquantile(value, [0.975, 0.025], axis=1)))
        widths = np.nanmedian(np.log(high / low), axis=1) / ideal
    return (~(low > 1) & ~(high < 1)).mean(axis=1).min(), np.median(widths)


def _row(design, trials=400):
    either, (weak, worse), powers = search_rates(design, trials)
    (named, width), (highest, _) = ratio_coverage(design, trials), ratio_coverage(design, trials, None)
    seen = " | ".join(f"{power:.0%} at {100 * gap:.1f}" for gap, power in powers)
    false = f"{either:.1%} ({weak:.1%}, {worse:.1%})"
    return f"| {design.name} | {false} | {seen} | {named:.1%}, {width:.2f} | {highest:.1%} |"


if __name__ == "__main__":
    print(
        "| design | false (weak, worse) | power, weak | power, worse | ratios | to the highest "
        "|\n|---|--:|--:|--:|--:|--:|"
    )
    with Pool() as pool:
        print(*pool.imap(_row, DESIGNS), sep="\n")
