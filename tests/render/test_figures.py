import io
import re

import numpy as np
import pytest
from PIL import Image

from marksheet.document.figures import figures
from marksheet.render.html import page

from helpers import with_everything, words

pytestmark = pytest.mark.slow


def test_every_chart_is_a_sharp_picture_with_its_own_words(project):
    stale, own = (project.write(f"reports/report-figures/{name}", "") for name in ("99-trend-plot.png", "mine.png"))
    built = with_everything(project, nights=1).build("figures", "html")
    assert (stale.exists(), own.exists()) == (False, True)
    files = {path.name: path.read_bytes() for path in built.paths["figures"].glob("[0-9]*")}
    assert files == built.figures()

    html = built.paths["html"].read_text(encoding="utf-8")
    assert len(files) == sum(
        html.count(f'class="{each}') for each in ("plot matrix", "dots panels", 'figure"', 'changes"')
    )
    for name, content in files.items():
        pixels = np.array(Image.open(io.BytesIO(content)).convert("L"))
        assert (1200 if "comparison-matrix" in name else 1500) < pixels.shape[1] < 2200  # a small matrix is trimmed
        assert 400 < pixels.shape[0] < 2600
        assert 0.01 < (pixels < 128).mean() < 0.3
    text = words(page(figures(built.report, built.look.wording), built.look))
    assert "Fraud alerts · Scores and threshold" in text
    assert re.search(r"ROC curve\D*(\d+% ){10}False positive rate", text)
