"""Run `init` as a user does. In the files made from these arrays, the model is right in 30 of 40 rows."""

import shlex

import numpy as np
import pytest
import typer
import yaml

from marksheet.cli.app import app
from marksheet.errors import MarksheetError

ROWS = np.arange(40)
IS_WRONG = ROWS % 8 >= 6
TRUE = ROWS % 2
SAID = TRUE ^ IS_WRONG
CONFIDENCE = np.round(0.55 + ROWS * 7 % 40 / 100, 2)
P1 = np.round(np.where(SAID, CONFIDENCE, 1 - CONFIDENCE), 2)
TRUE3 = ROWS % 3
SAID3 = (TRUE3 + IS_WRONG) % 3
P3 = np.where(np.eye(3)[SAID3], CONFIDENCE[:, None], (1 - CONFIDENCE[:, None]) / 2)
PETS = np.array(["cat", "dog", "fox"])
MAIL = np.array(["ham", "spam"])
LETTERS = np.array(list("ABC"))
IDS = np.array([f"case-{row * 7 % 40}" for row in ROWS])
REGION = np.where(ROWS % 5 < 2, "north", "south")


def spread(pattern, labels, scores=P3):
    return {pattern.format(label): scores[:, at] for at, label in enumerate(labels)}


def command(*arguments):
    typer.main.get_command(app).main(list(arguments), standalone_mode=False)


def refusal(*arguments):
    with pytest.raises(MarksheetError) as error:
        command(*arguments)
    return str(error.value)


def suggested(message):
    """The arguments of the command that a message ends with."""
    program, *arguments = shlex.split(message.partition(" right, run:\n")[2])
    assert program == "marksheet"
    return arguments


class Started:
    """The config that `init` wrote, and what it builds."""

    def __init__(self, project, *arguments):
        command("init", *arguments)
        self.project = project
        self.text = project.config.read_text(encoding="utf-8")
        self.keys = yaml.load(self.text, yaml.BaseLoader)
        self.evaluations = project.report()["evaluations"]
        self.names = [each["name"] for each in self.evaluations]

    def values(self, metric="accuracy"):
        return [each["metrics"].get(metric, {}).get("value") for each in self.evaluations]

    def uncomment(self, key):
        self.project.config.write_text(self.text.replace(f"# {key}:", f"{key}:"), encoding="utf-8")
        return self.project.report()["evaluations"][-1]
