"""Read the outputs as a person does: by headings, row names and axis labels."""

import base64
import re
from dataclasses import dataclass
from xml.etree import ElementTree

import numpy as np
import tinyhtml5
from markdown_it import MarkdownIt

from helpers import words

NUMBER = re.compile(r"(?<![\w.])[+−]?\d[\d,]*(?:\.\d+)?")


def dom(page):
    return tinyhtml5.parse(page, namespace_html_elements=False)


def text_of(element):
    """Cells and blocks stand apart, and the words within them run on."""
    markup = ElementTree.tostring(element, encoding="unicode", method="html").rpartition(">")[0] + ">"
    return words(markup)


def having(element, css_class):
    return [each for each in element.iter() if css_class in each.get("class", "").split()]


def percent_in(element, side):
    return float(re.search(rf"(?<![\w-]){side}:([-\d.]+)%", element.get("style"))[1])


def ends_of(element):
    return percent_in(element, "left"), 100 - percent_in(element, "right")


def numbers(text):
    return NUMBER.findall(re.sub(r"(?i)95% CI", "", text))


def as_float(printed):
    return float(printed.replace(",", "").replace("−", "-").rstrip("%"))


def is_rounding_of(printed, value):
    return abs(as_float(printed) - value) <= 0.5 * 10 ** -len(printed.partition(".")[2]) + 1e-9


@dataclass
class Table:
    headings: list[str]
    rows: list[list[str]]
    element: object = None

    def cells(self):
        """Each as its row's name, its heading and its text. An interval joins the figure before it."""
        for name, *texts in self.rows:
            found = []
            for heading, text in zip(self.headings[1:], texts, strict=True):
                if heading == "95% CI":
                    found[-1][2] += f" {text}"
                else:
                    found.append([name, heading, text])
            yield from found


def html_tables(element):
    def texts(row):
        return [text_of(cell) for cell in row for _ in range(int(cell.get("colspan", 1)))]

    for table in element.iter("table"):
        if (head := table.find("thead/tr")) is not None:
            yield Table(texts(head), [texts(row) for row in table.findall("tbody/tr")], table)


def markdown_tables(markdown):
    return html_tables(dom(MarkdownIt("commonmark").enable("table").render(markdown)))


def terminal_tables(output):
    for head, body in re.findall(r"(?m)^(.+)\n─+\n((?:.+\n)+)", output):
        rows = [re.split(r"\s{2,}", line.strip()) for line in [head, *body.splitlines()]]
        yield Table(rows[0], rows[1:])


def part(page, heading):
    """The elements from the chapter heading that starts with this text, up to the next chapter."""
    start = re.search(rf"<h2[^>]*>{heading}", page).start()
    return dom(page[start:].split("<h2")[1].partition("</h2>")[2])


def scale(labels, side):
    """From a place along an axis, in percent, to the share that the axis's own labels put there."""
    places, values = zip(*((percent_in(each, side), as_float(text_of(each)) / 100) for each in labels), strict=True)
    return np.poly1d(np.polyfit(places, values, 1))


@dataclass
class Stroke:
    points: list[tuple[float, float]]  # in percent of the picture, from its bottom left
    style: str

    @property
    def is_dot(self):
        return "linecap: round" in self.style and "stroke: #ffffff" not in self.style


def strokes(image):
    svg = ElementTree.fromstring(base64.b64decode(image.get("src").partition(",")[2]))
    width, height = map(float, svg.get("viewBox").split()[2:])
    found = []
    for path in svg.iterfind(".//{*}path"):
        for piece in path.get("d").split("M")[1:]:
            x, y = np.array(re.findall(r"-?[\d.]+", piece), dtype=float).reshape(-1, 2).T
            found.append(Stroke(list(zip(100 * x / width, 100 - 100 * y / height, strict=True)), path.get("style")))
    return found


class Chart:
    """A plot with two axes, found by the start of its description."""

    def __init__(self, element, description, at=0):
        charts = [each for each in having(element, "chart") if each.find(".//img").get("alt").startswith(description)]
        self.element = charts[at]
        self.strokes = strokes(self.element.find(".//img"))

    def x(self, place):
        return scale(having(self.element, "ticks")[0], "left")(place)

    def y(self, place):
        return scale(having(self.element, "y"), "bottom")(place)

    def at(self, stroke):
        return np.array([(self.x(x), self.y(y)) for x, y in stroke.points])

    @property
    def dots(self):
        return np.array([self.at(stroke)[0] for stroke in self.strokes if stroke.is_dot])

    def pins(self, shape):
        """Where each pin of that shape is, in percent of the picture."""
        return [(percent_in(pin, "left"), percent_in(pin, "bottom")) for pin in having(self.element, shape)]

    @property
    def curve(self):
        return self.at(max(self.strokes, key=lambda stroke: len(stroke.points)))


def dot_plots(element):
    """Each dot as its row's name, its panel's title, and what the axis puts under it and its interval's ends."""
    for plot in having(element, "dots"):
        titles, axes = next(html_tables(plot)).headings[1:], [scale(ticks, "left") for ticks in having(plot, "ticks")]
        for name, *cells in plot.findall("tbody/tr"):
            lanes = [cell for cell in cells if having(cell, "lane")]
            for title, axis, cell in zip(titles[: len(axes)], axes, lanes, strict=True):
                (dot,), ends = having(cell, "dot"), [end for span in having(cell, "span") for end in ends_of(span)]
                yield text_of(name), title, axis([percent_in(dot, "left"), *ends])
