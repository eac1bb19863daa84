"""Writing that leaves either the old file or the new one, never a part."""

import os
import secrets
from collections.abc import Mapping
from pathlib import Path

from marksheet.errors import MarksheetError


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Write every file in full before any takes its place, so that a full disk changes nothing."""
    drafts = {path: path.with_name(f".marksheet-{secrets.token_hex(6)}.tmp") for path in contents}
    try:
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_durably(draft, contents[path])
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise MarksheetError(f"{path} cannot be written: {error.strerror}.") from None
    finally:
        for draft in drafts.values():
            if draft.exists():
                draft.unlink()


def write_durably(path: Path, content: bytes) -> None:
    with path.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
