{% import "phrases/gates.j2" as gates %}
{% set checks = report.gates|map(attribute="1.checks")|sum(start=()) %}
<?xml version="1.0" encoding="utf-8"?>
<testsuites>
<testsuite name="{{ report.title|text|e }}" timestamp="{{ report.date.strftime('%Y-%m-%dT%H:%M:%S') }}" tests="{{ checks|length }}" errors="0" failures="{{ checks|selectattr('status', 'eq', 'failed')|list|length }}" skipped="{{ checks|selectattr('status', 'eq', 'skipped')|list|length }}">
{% for owner, gate in report.gates %}
{% for check in gate.checks %}
{% set measured = gates.measured(gate, check)|flow|e %}
<testcase classname="{{ owner.name|text|e }}" name="{{ gates.requirement(gate, check)|e }}">
{% if check.status == "passed" %}<system-out>{{ measured }}</system-out>
{% elif check.status == "failed" %}<failure message="{{ measured }}">{{ measured }}</failure>
{% else %}<skipped message="{{ measured }}"/>
{% endif %}
</testcase>
{% endfor %}
{% endfor %}
</testsuite>
</testsuites>
