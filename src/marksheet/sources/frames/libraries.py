"""Which reader a frame gets."""

from narwhals import dependencies

from marksheet.config.schema import Frame
from marksheet.sources.database import Database
from marksheet.sources.frames.local import LocalFrame
from marksheet.sources.frames.spark import SparkFrame
from marksheet.sources.frames.table import FrameTable


def open_frame(database: Database, frame: Frame) -> FrameTable:
    in_spark = dependencies.is_pyspark_dataframe(frame.data) or dependencies.is_pyspark_connect_dataframe(frame.data)
    return SparkFrame(database, frame) if in_spark else LocalFrame(database, frame)
