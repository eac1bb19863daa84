"""Gates as JUnit XML, which CI services show as test results."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from marksheet.analysis.report import Report
from marksheet.document.requirements import checklist
from marksheet.render.theme import Appearance
from marksheet.render.writers import PlainWriter


def to_junit(report: Report, look: Appearance) -> bytes:
    write, in_english = PlainWriter(look.wording), PlainWriter(Appearance().wording)
    tests = list(checklist(report))
    statuses = [test.status for test in tests]
    root = Element("testsuites")
    suite = SubElement(
        root,
        "testsuite",
        name=write(report.title),
        timestamp=f"{report.date:%Y-%m-%dT%H:%M:%S}",
        tests=str(len(tests)),
        errors="0",
        failures=str(statuses.count("failed")),
        skipped=str(statuses.count("skipped")),
    )
    for test in tests:
        case = SubElement(suite, "testcase", classname=write(test.evaluation), name=in_english(test.name))
        outcome = write(test.outcome)
        if test.status == "passed":
            SubElement(case, "system-out").text = outcome
        elif test.status == "failed":
            SubElement(case, "failure", message=outcome).text = "\n".join(map(write, test.failures)) or outcome
        else:
            SubElement(case, "skipped", message=outcome)
    ElementTree.indent(root)
    xml: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return xml + b"\n"
