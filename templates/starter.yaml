{% set meanings = {
  "truth": "the file of actual classes",
  "labels": "in the report's order. For display names, use a map: {0: Billing, 1: Bug}",
  "task": "an example can have any number of labels",
  "separator": "between the labels of a set",
  "top_k": "how often the true class is among the first so many",
  "blank": "these mean no value",
  "positive": "the class of interest",
  "unknown_predictions": "a reply that is none of the labels counts as wrong",
  "extract": "the answer is this pattern's first group",
  "logits": "the scores are turned into probabilities",
  "only": "score only these rows",
  "slices": "break the results down by these columns",
} %}
{% macro comment(text) %}
#   {{ text|printable|wordwrap(110, wrapstring="\n#     ", break_long_words=false, break_on_hyphens=false) }}
{%- endmacro %}
{% macro line(key, value) %}
{{ key }}: {{ flow(value) }}{{ "  # " ~ meanings[key] if key in meanings }}
{%- endmacro %}
{% macro lines(evaluation, indent) %}
{% for key, value in evaluation.keys.items() if key not in ("name", "predictions", "columns") %}
{{ indent }}{{ line(key, value) }}
{% endfor %}
{% if "columns" in evaluation.keys %}
{{ indent }}columns:  # each a name, or a position from 1
{% for role, name in evaluation.keys.columns.items() %}
{{ indent }}  {{ role }}: {{ flow(name) }}
{% endfor %}
{% endif %}
{% for key, value in evaluation.offers.items() %}
{{ indent }}# {{ line(key, value) }}
{% endfor %}
{% endmacro %}
# Build with `marksheet build`. Paths are relative to this file.
{% if problem %}
# This does not build yet:
{{ comment(problem) }}
{% endif %}
{% if note %}
{{ comment(note) }}
{% endif %}
# title: Ticket routing  # without one, the title says what was evaluated
{% if "unit" not in shared.keys %}
unit: examples  # what the report calls the rows, such as tickets or images
{% endif %}
{{ lines(shared, "") -}}
evaluations:
{% for evaluation in evaluations %}
  - name: {{ flow(evaluation.keys.name) }}
    predictions: {{ flow(evaluation.keys.predictions) }}
{% if not loop.first %}
    # baseline: {{ flow(evaluations[0].keys.name) }}  # compare with it
{% endif %}
{{ lines(evaluation, "    ") -}}
{% endfor %}
