"""Gates as JUnit XML, which CI services show as test results."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from marksheet.analysis.report import Report
from marksheet.document import gates
from marksheet.render.theme import Look
from marksheet.render.writing import PlainWriter


def to_junit(report: Report, look: Look) -> bytes:
    write = PlainWriter(look.wording)
    checks = [(owner, gate, check) for owner, gate in report.gates for check in gate.checks]
    statuses = [check.status for _, _, check in checks]
    root = Element("testsuites")
    suite = SubElement(
        root,
        "testsuite",
        name=write(report.title),
        timestamp=f"{report.date:%Y-%m-%dT%H:%M:%S}",
        tests=str(len(checks)),
        errors="0",
        failures=str(statuses.count("failed")),
        skipped=str(statuses.count("skipped")),
    )
    for owner, gate, check in checks:
        case = SubElement(suite, "testcase", classname=write(owner.name), name=write(gates.requirement(gate, check)))
        measured = write(gates.measured(gate, check))
        if check.status == "passed":
            SubElement(case, "system-out").text = measured
        elif check.status == "failed":
            SubElement(case, "failure", message=measured).text = measured
        else:
            SubElement(case, "skipped", message=measured)
    ElementTree.indent(root)
    xml: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return xml + b"\n"
