# Build with `marksheet build`. Paths are relative to this file.
{% if problem %}
# This does not build yet:
#   {{ problem|printable|wordwrap(110, wrapstring="\n#   ") }}
{% endif %}
title: Classifier evaluation
unit: examples  # what the report calls the rows, such as tickets or images
{% if labels %}
# The classes in the report's order. For display names, use a map: {0: Billing, 1: Bug}
labels: [{% for label in labels %}{{ scalar(label) }}{{ ", " if not loop.last }}{% endfor %}]
{% endif %}
{% if truth %}
truth: {{ truth.yaml }}  # paired with the predictions {{ "by id" if "id" in columns else "by row order" }}
{% endif %}
columns:  # each a name, or a position from 1
{% for role, name in columns|dictsort %}
  {{ role }}: {{ scalar(name) }}
{% endfor %}
{% for role in ("actual", "predicted") if role not in columns %}
  # {{ role }}: COLUMN
{% endfor %}
evaluations:
{% for name, file in evaluations.items() %}
  - name: {{ scalar(name) }}
    predictions: {{ file.yaml }}
{% if not loop.first %}
    # baseline: {{ scalar(evaluations|first) }}  # compare with it
{% endif %}
{% endfor %}
