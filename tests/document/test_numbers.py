import re

import pytest

from marksheet.document.numbers import change, decimal, p_value, percent
from marksheet.render.theme import Appearance
from marksheet.render.writers import PlainWriter


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        (percent(0.99996), "99.996%"),
        (percent(1e-7, 0), "0.00001%"),
        (percent(0.9991), "99.9%"),
        (percent(0.001), "0.1%"),
        (percent(1), "100%"),
        (percent(0), "0%"),
        (percent(0.125, 0), "13%"),
        (percent(None), "–"),
        (decimal(-0.0001), "−0.0001"),
        (change(0.89 - 0.9), "−1.0"),
        (change(1e-17), "0.0"),
        (p_value(0.05004), "0.05004"),
    ],
)
def test_nothing_rounds_to_a_false_end(printed, expected):
    assert PlainWriter(Appearance().wording)(printed) == expected


def test_a_line_cannot_break_inside_an_amount_of_money(project):
    project.table(y_true=[1, 0] * 50, y_pred=[1, 0, 0, 1] * 25)
    page = project.configure(positive=1, costs={"false_positive": 1, "false_negative": 20, "unit": "€"}).document(
        "html"
    )
    assert '<span class="amount">€525</span>' in page
    assert re.search(r"\.amount ?\{ ?white-space: ?nowrap", page)
