"""Which reader a frame gets."""

from narwhals import dependencies

from marksheet.config.sources import Frame
from marksheet.readers.database import Database
from marksheet.readers.frames.local import LocalFrame
from marksheet.readers.frames.spark import SparkFrame
from marksheet.readers.reader import FrameReader


def open_frame(database: Database, frame: Frame) -> FrameReader:
    in_spark = dependencies.is_pyspark_dataframe(frame.data) or dependencies.is_pyspark_connect_dataframe(frame.data)
    return SparkFrame(database, frame) if in_spark else LocalFrame(database, frame)
