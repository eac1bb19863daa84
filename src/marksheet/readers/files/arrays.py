"""NumPy's .npy files."""

from pathlib import Path

import numpy as np

from marksheet.errors import MarksheetError
from marksheet.readers.database import Database
from marksheet.readers.reader import TypedReader, readable_array


class NumpyArray(TypedReader):
    is_array = True

    def __init__(self, database: Database, path: Path) -> None:
        self.database, self.origin = database, path
        try:
            array = np.lib.format.open_memmap(path, mode="r")
        except (ValueError, EOFError) as error:
            pickled = "It holds Python objects, which are never unpickled: save array.astype(str)"
            raise MarksheetError(f"{path} cannot be read. {pickled if 'object' in str(error) else error}.") from None
        if array.ndim not in (1, 2) or not array.size:
            raise MarksheetError(f"{path} has the shape {array.shape}. It needs one row for each example.")
        fields = array.dtype.names
        columns = [array[name] for name in fields] if fields else array.reshape(len(array), -1).T
        self.names = list(fields or [""] * len(columns))
        self._view = database.view({f"c{index}": readable_array(column) for index, column in enumerate(columns)})

    def relation(self) -> str:
        return self._view
