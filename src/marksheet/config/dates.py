"""The report's date."""

import os
from datetime import UTC, date, datetime

from marksheet.errors import MarksheetError, quoted


def report_date(given: str | date | None = None) -> datetime:
    """The given date, else SOURCE_DATE_EPOCH, else now. A time without a zone is UTC."""
    epoch = os.environ.get("SOURCE_DATE_EPOCH")
    try:
        if given is None:
            return datetime.fromtimestamp(int(epoch), UTC) if epoch else datetime.now(UTC).replace(microsecond=0)
        moment = datetime.fromisoformat(str(given))
    except (ValueError, OverflowError):
        if given is None:
            raise MarksheetError(f"SOURCE_DATE_EPOCH is {quoted(epoch or '')}, not a number of seconds.") from None
        raise MarksheetError(f"--date is {quoted(str(given))}. Write 2026-03-31 or 2026-03-31T02:00:00Z.") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
