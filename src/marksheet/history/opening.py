"""Find a report's place in the history."""

from pathlib import Path

from marksheet.config.schema import Config
from marksheet.errors import MarksheetError, listed
from marksheet.history.series import series_name, series_stem


def series_folder(config: Config, path: Path, recording: bool) -> Path:
    assert config.history is not None
    history = path.parent / config.history
    folder = history / (config.history_name or series_name(path, history))
    if recording:
        return folder
    if not history.is_dir():
        raise MarksheetError(f"The history folder {history} does not exist. Fetch it first, or start it with --record.")
    namesakes = sorted(each.name for each in history.glob(f"{series_stem(path)}-" + "[0-9a-f]" * 8))
    compares = any(gate.compares and not each.baseline for each in config.evaluations for gate in each.gates)
    if compares and namesakes and not config.history_name and not folder.exists():
        # Otherwise a moved config would skip its gates on every pull request.
        raise MarksheetError(
            f"{history} has no runs of this config, but has runs of one with the same name: {listed(namesakes)}. "
            f"If the config has moved, set `history_name` to its folder; if it is new, to {folder.name}."
        )
    return folder
