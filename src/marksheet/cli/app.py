"""The command line. Each command imports what it needs, so that --help is quick."""

import gc
import io
import logging
import os
import signal
import sys
import traceback
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from marksheet.cli.progress import progress
from marksheet.errors import MarksheetError, quoted
from marksheet.spelling import path_as_text
from marksheet.version import __version__

GATE_FAILED, NOT_BUILT, NOT_CHECKED = 1, 2, 3

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)


class _NotPassed(Exception):
    """Typer exits with 1 for reasons of its own, such as a closed pipe, so the verdict takes another way out."""

    def __init__(self, status: int) -> None:
        self.status = status


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"marksheet {__version__}")
        raise typer.Exit


@app.callback()
def marksheet(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Turn a classifier's prediction files into an evaluation report."""


def _column(help: str) -> Any:
    return typer.Option(metavar="COLUMN", help=help)


# How to read a prediction file, for `build FILE` and `init`. They reach the code through the context.
_Actual = Annotated[str | None, _column("The actual class: a name, or a position from 1.")]
_Predicted = Annotated[list[str] | None, _column("The model's prediction. Repeat it for several models.")]
_Score = Annotated[
    list[str] | None, _column("The positive class's score, or a pattern such as 'prob_{label}'. One for each model.")
]
_Id = Annotated[str | None, _column("The ids that join the predictions to the truth.")]
_Count = Annotated[str | None, _column("How many examples each row stands for.")]
_Models = Annotated[str | None, _column("Tells several models' rows apart.")]
_Truth = Annotated[str | None, typer.Option(metavar="FILE", help="A second file, which holds the actual class.")]
_Positive = Annotated[str | None, typer.Option(metavar="CLASS", help="The class of interest among two.")]
_LowScore = Annotated[bool, typer.Option("--low-score-is-positive", help="As with anomaly scores.")]
_Only = Annotated[
    list[str] | None, typer.Option(metavar="COLUMN=VALUE", help="Score only these rows. May be repeated.")
]
_Matrix = Annotated[
    str | None,
    typer.Option(metavar="LAYOUT", help="The file is a confusion matrix: actual_in_rows or actual_in_columns."),
]
_InputFormat = Annotated[
    str | None,
    typer.Option(
        metavar="FORMAT",
        help="csv, jsonl, json, parquet, xlsx, npy, arff, or a log: inspect, lm-eval, openai-evals, promptfoo, weka.",
    ),
]
_Encoding = Annotated[str | None, typer.Option(metavar="NAME", help="Such as cp1252. By default, UTF-8.")]
_Sheet = Annotated[str | None, typer.Option(metavar="NAME", help="The workbook's sheet.")]
_Records = Annotated[str | None, typer.Option(metavar="KEY", help="The JSON key that holds the records.")]
_Header = Annotated[str | None, typer.Option(metavar="true|false", help="Whether the first row names the columns.")]
_Keys = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Any other key of the config. May be repeated.")
]


@app.command(short_help="Build the report from a config or a prediction file.")
def build(
    context: typer.Context,
    config: Annotated[
        Path, typer.Argument(help="A YAML config, or predictions: a file, a folder, or - for standard input.")
    ] = Path("report.yaml"),
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="The folder to write to.")] = None,
    formats: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="LIST",
            help="Any of html, pdf, md, json, junit, docx, xlsx, card, mistakes and figures, with commas.",
        ),
    ] = None,
    date: Annotated[str | None, typer.Option(metavar="ISO", help="The report's date.")] = None,
    quiet: Annotated[bool, typer.Option("--quiet", help="Print only failures.")] = False,
    predictions: Annotated[
        list[str] | None, typer.Option(metavar="NAME=PATH", help="Point an evaluation at another file.")
    ] = None,
    record: Annotated[bool, typer.Option("--record", help="Store this run in the history.")] = False,
    accept: Annotated[bool, typer.Option("--accept", help="With --record: make this run the reference.")] = False,
    supersede: Annotated[
        bool, typer.Option("--supersede", help="With --record and --date: replace that day's run.")
    ] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with 3 if a requirement was not checked.")] = False,
    actual: _Actual = None,
    predicted: _Predicted = None,
    score: _Score = None,
    positive: _Positive = None,
    low_score_is_positive: _LowScore = False,
    truth: _Truth = None,
    id: _Id = None,
    count: _Count = None,
    only: _Only = None,
    models: _Models = None,
    matrix: _Matrix = None,
    input_format: _InputFormat = None,
    encoding: _Encoding = None,
    sheet: _Sheet = None,
    records: _Records = None,
    header: _Header = None,
    keys: _Keys = None,
) -> None:
    """Build the report. Exit status: 0 built, 1 a requirement failed, 2 not built, 3 one was not checked (--strict)."""
    from marksheet.config.loading import CONFIG_SUFFIXES, load_config
    from marksheet.render.pdf_process import print_here, second_process

    chosen = None if formats is None else [name.strip().lower() for name in formats.split(",")]
    loaded = load_config(config, dict(map(_name_and_path, predictions or [])))
    # Only the command starts a second Python: from a notebook or a cluster, it might not find the same modules.
    has_pdf = "pdf" in (chosen or loaded.output.formats)
    with second_process() if has_pdf else nullcontext(print_here) as printer, progress(quiet) as say:
        from marksheet.cli.init import build_from_file
        from marksheet.cli.init.answers import from_flags
        from marksheet.pipeline import Options, run
        from marksheet.render.terminal import show

        notes: list[str] = []
        answers, options = from_flags(context.params), Options(out, chosen, date, record, accept, printer, supersede)
        if config.suffix.lower() not in CONFIG_SUFFIXES and not predictions:
            built = build_from_file(config, answers, loaded, partial(run, options=options, say=say), notes.append)
        elif answers:
            raise MarksheetError(f"Options such as --actual are for a prediction file. Put their keys in {config}.")
        else:
            built = run(loaded, config, options, say)
    show(built.report, built.look, only_failures=quiet)
    if not quiet:
        for note in notes:
            print(note)
        for path in built.paths.values():
            print(f"Wrote {os.path.normpath(path)}")
        if built.recorded:
            print(f"Recorded {os.path.normpath(built.recorded)}")
    if built.failures:
        raise MarksheetError("\n".join(built.failures))
    if not built.passed:
        raise _NotPassed(GATE_FAILED)
    if strict and built.report.has_skipped:
        raise _NotPassed(NOT_CHECKED)


@app.command(short_help="Write a report.yaml for prediction files.")
def init(
    context: typer.Context,
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="FILE", help="Prediction files, and any file of true classes.")
    ] = None,
    ci: Annotated[
        Literal["github", "gitlab"] | None, typer.Option(help="Write workflows for pull requests and nightly builds.")
    ] = None,
    predict: Annotated[
        str | None, typer.Option(metavar="COMMAND", help="With --ci: makes the predictions. Default: make predictions")
    ] = None,
    source: Annotated[
        str | None, typer.Option(metavar="URL", help="With --ci: Marksheet's repository, with any @REF.")
    ] = None,
    actual: _Actual = None,
    predicted: _Predicted = None,
    score: _Score = None,
    positive: _Positive = None,
    low_score_is_positive: _LowScore = False,
    truth: _Truth = None,
    id: _Id = None,
    count: _Count = None,
    only: _Only = None,
    models: _Models = None,
    matrix: _Matrix = None,
    input_format: _InputFormat = None,
    encoding: _Encoding = None,
    sheet: _Sheet = None,
    records: _Records = None,
    header: _Header = None,
    keys: _Keys = None,
) -> None:
    """Write a report.yaml for prediction files. It asks about whatever their names and the options leave open."""
    from marksheet.cli.init import write_starter
    from marksheet.cli.init.answers import from_flags
    from marksheet.cli.init.ci import PREDICT, Home, refuse_inner_folder, write_ci

    config = Path("report.yaml")
    if ci:
        refuse_inner_folder()
        home = Home.find(source, ci)
    elif predict or source:
        raise MarksheetError("--predict and --source are for the workflows, so they need --ci.")
    elif not files:
        raise MarksheetError("Name the prediction files, as in: marksheet init predictions.csv")
    if files:
        print(*write_starter(files, from_flags(context.params), config), sep="\n")
        print("Wrote report.yaml. Next: marksheet build")
    if ci:
        print(*write_ci(ci, config, predict or PREDICT, home), sep="\n")


def _share(help: str) -> Any:
    return typer.Option(metavar="SHARE", help=help)


@app.command(short_help="Say how many examples a test needs.")
def plan(
    context: typer.Context,
    metric: Annotated[str, typer.Option(metavar="NAME", help="accuracy, recall, specificity, precision or npv.")],
    expected: Annotated[float, _share("What you believe its true value to be, such as 0.9.")],
    min: Annotated[float | None, _share("The minimum that it must be shown to meet.")] = None,
    max: Annotated[float | None, _share("Or the maximum.")] = None,
    baseline: Annotated[float | None, _share("Or the value of a model that it must be shown to beat.")] = None,
    max_drop: Annotated[float | None, _share("With --baseline: only rule out a drop this large.")] = None,
    disagreement: Annotated[float | None, _share("With --baseline: the share that only one model gets right.")] = None,
    power: Annotated[float, _share("The chance that the test should have of showing it.")] = 0.8,
    prevalence: Annotated[float | None, _share("The class's share, to get the number of examples in all.")] = None,
    cluster_size: Annotated[
        float | None, typer.Option(metavar="N", help="Examples for each patient or the like.")
    ] = None,
    correlation: Annotated[float | None, _share("Within a cluster. Default: 0.5.")] = None,
) -> None:
    """Say how many examples it takes to show, with 95% confidence, that a metric meets a limit or beats a baseline."""
    from marksheet.api.planning import plan

    print(plan(**context.params))


_Timeout = Annotated[float, typer.Option(min=0.01, help="Seconds to wait for each answer.")]


@app.command(short_help="Post the summary on a pull request.")
def comment(
    summary: Annotated[Path, typer.Argument(help="The Markdown that build wrote.")] = Path("reports/report.md"),
    gitlab: Annotated[bool, typer.Option("--gitlab", help="Post to a merge request, using GITLAB_TOKEN.")] = False,
    link: Annotated[str | None, typer.Option(metavar="URL", help="Where the HTML report can be opened.")] = None,
    label: Annotated[str | None, typer.Option(help="A line above the summary, to say which report it is.")] = None,
    repo: Annotated[str | None, typer.Option(metavar="OWNER/NAME", help="Default: the job's repository.")] = None,
    pr: Annotated[int | None, typer.Option(min=1, help="Default: the job's pull request.")] = None,
    key: Annotated[str | None, typer.Option(help="Tells this report's comment from others. Default: the path.")] = None,
    author: Annotated[str | None, typer.Option(help="The token's login. Default: GitHub is asked.")] = None,
    save_to: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where a fork's workflow leaves the comment for `relay`.")
    ] = None,
    timeout: _Timeout = 20,
    print_only: Annotated[bool, typer.Option("--print", help="Print the comment, and post nothing.")] = False,
) -> None:
    """Post or update the summary on a GitHub pull request, using GITHUB_TOKEN."""
    from marksheet.cli.comments.posting import Posting
    from marksheet.cli.comments.thread import comment_text

    text = comment_text(summary.read_text(encoding="utf-8"), link, label)
    if print_only:
        sys.stdout.buffer.write(text.encode())
    else:
        posting = Posting(text, key or summary.as_posix(), repo, pr, timeout, os.environ)
        print(posting.to_gitlab() if gitlab else posting.to_github(author, save_to))


@app.command(short_help="Post the comments that a fork's workflow saved.")
def relay(
    folder: Annotated[Path, typer.Argument(help="What `comment --save-to` left.")], timeout: _Timeout = 20
) -> None:
    """In a GitHub workflow_run workflow, post the comments that a fork's workflow saved."""
    from marksheet.cli.comments.relay import relay

    for line in relay(folder, os.environ, timeout):
        print(line)


@app.command()
def schema() -> None:
    """Print the config's JSON Schema, for editors."""
    import json

    from marksheet.config.schema import Config

    print(json.dumps(Config.model_json_schema(), indent=2))


def _name_and_path(argument: str) -> tuple[str, str]:
    name, _, path = argument.partition("=")
    if not name or not path:
        raise MarksheetError(f"--predictions takes NAME=PATH, not {quoted(argument)}.")
    return path_as_text(name), path


def main() -> None:
    _set_up_process()
    try:
        app(prog_name="marksheet")
    except SystemExit as stop:
        # Typer turns Ctrl-C into 130, as a shell would.
        if stop.code == 130:
            print("Interrupted.", file=sys.stderr)
        sys.exit(NOT_BUILT if stop.code else 0)
    except _NotPassed as verdict:
        sys.exit(verdict.status)
    except (MarksheetError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
    except Exception as error:
        if os.environ.get("MARKSHEET_DEBUG"):
            traceback.print_exc()
        print(f"Unexpected error: {error!r}. Set MARKSHEET_DEBUG=1 for details.", file=sys.stderr)
    finally:
        # Spares a last collection of everything on the way out.
        gc.freeze()
    sys.exit(NOT_BUILT)


def _set_up_process() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Libraries warn of things that do not touch the report, such as a home folder with no room for a font cache.
    logging.captureWarnings(True)
    logging.getLogger().addHandler(logging.NullHandler())
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A build is short and keeps most of what it allocates, so frequent collections only cost time.
    gc.set_threshold(2_000_000)
    # NumPy does no large algebra here, and its idle threads would spin on the cores that DuckDB needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
