"""Put a question to the user: at a prompt on a terminal, and otherwise as the command that answers it."""

import shlex
import sys
from collections.abc import Callable, Sequence
from functools import reduce
from typing import TypeVar

from marksheet.cli.init.answers import Answers, as_flags, merged
from marksheet.errors import MarksheetError, Question
from marksheet.render.writers import printable

_Result = TypeVar("_Result")
_MOST_CHOICES_SHOWN = 12


def is_terminal() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))


def by_prompting(attempt: Callable[[Answers], _Result], answers: Answers) -> _Result:
    """Try again with each answer, until nothing is left to ask."""
    while True:
        try:
            return attempt(answers)
        except Question as question:
            answers = merged(answers, _prompt(question))


def with_flags_alone(attempt: Callable[[Answers], _Result], answers: Answers, command: Sequence[str]) -> _Result:
    """Stops with every question that follows from the likeliest answers, so that one command settles them all."""
    asked: list[Question] = []
    while True:
        try:
            result = attempt(_with_first_answers(answers, asked))
        except Question as question:
            if question.answers and str(question) not in map(str, asked):
                asked.append(question)
                continue
            raise unanswered(asked or [question], answers, command) from None
        except MarksheetError:
            if not asked:
                raise
        if asked:
            raise unanswered(asked, answers, command)
        return result


def unanswered(questions: Sequence[Question], answers: Answers, command: Sequence[str]) -> MarksheetError:
    if not questions[0].answers:
        return MarksheetError(str(questions[0]))
    line = f"  {shlex.join(command)} {as_flags(_with_first_answers(answers, questions))}"
    check = "each first answer is" if len(questions) > 1 else "the first answer is"
    return MarksheetError("\n\n".join([*map(_listed, questions), f"If {check} right, run:\n{line}"]))


def _with_first_answers(answers: Answers, questions: Sequence[Question]) -> Answers:
    return reduce(merged, (next(iter(each.answers.values())) for each in questions), answers)


def _listed(question: Question) -> str:
    choices = [f"  {as_flags(keys)}\n      {printable(words)}" for words, keys in question.answers.items()]
    more = [f"  and {len(choices) - _MOST_CHOICES_SHOWN:,} more"] * (len(choices) > _MOST_CHOICES_SHOWN)
    return "\n".join([str(question), *choices[:_MOST_CHOICES_SHOWN], *more])


def _prompt(question: Question) -> Answers:
    if not question.answers:
        raise question
    choices = list(question.answers.items())
    print(f"\n{question}")
    shown = choices[:_MOST_CHOICES_SHOWN]
    while True:
        for number, (words, _) in enumerate(shown, 1):
            print(f"  {number}. {printable(words)}")
        more = f", or ? for all {len(choices):,}" if len(shown) < len(choices) else ""
        try:
            # There is no default, as a guess that Enter accepts would soon go unread.
            typed = input(f"Type a number from 1 to {len(shown)}{more}: ").strip()
        except EOFError:
            raise MarksheetError("The question was not answered, so nothing was written.") from None
        if typed.isdecimal() and 1 <= int(typed) <= len(choices):
            return dict(choices[int(typed) - 1][1])
        shown = choices if typed == "?" else shown
