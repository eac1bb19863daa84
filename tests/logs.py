"""Logs with the fields that each tool writes. In each, the model is right on 30 of 40 samples."""

import json
import math

import numpy as np

ROWS = range(40)
TRUE = [row % 3 for row in ROWS]
SAID = [(true + (row % 8 >= 6)) % 3 for row, true in enumerate(TRUE)]
PETS, LETTERS = ["cat", "dog", "red fox"], "ABC"
CHANCES = np.where(np.eye(3)[SAID], 0.6, 0.2)


def json_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def inspect_log(scorer="choice", epochs=1, accuracy=0.75):
    def sample(row, epoch):
        names = LETTERS if scorer == "choice" else PETS
        answer = names[SAID[row]] if scorer == "choice" else f"Ann, it is a {names[SAID[row]]}."
        score = {"value": "C" if SAID[row] == TRUE[row] else "I", "answer": answer}
        return {"id": row + 1, "epoch": epoch, "input": "?", "target": names[TRUE[row]], "scores": {scorer: score}}

    results = {"scores": [{"name": scorer, "scorer": scorer, "metrics": {"accuracy": {"value": accuracy}}}]}
    samples = [sample(row, epoch + 1) for epoch in range(epochs) for row in ROWS]
    return {"version": 2, "status": "success", "eval": {"task": "pets"}, "results": results, "samples": samples}


def harness_choices(choices=lambda row: PETS, target=lambda row: TRUE[row], metrics=("acc",)):
    """The likelihoods favour SAID, and once divided by the choices' lengths favour it too unless `acc` is reported."""

    def sample(row):
        texts = choices(row)
        likelihoods = [math.log(chance) for chance in CHANCES[row]] + [-9.0] * (len(texts) - 3)
        if "acc" not in metrics:
            likelihoods = [each * len(text) for each, text in zip(likelihoods, texts, strict=True)]
        return {
            **{"doc_id": row, "doc": {}, "target": str(target(row)), "filter": "none", "metrics": list(metrics)},
            "arguments": {f"gen_args_{at}": {"arg_0": "?", "arg_1": f" {text}"} for at, text in enumerate(texts)},
            "filtered_resps": [[str(each), "False"] for each in likelihoods],
            **dict.fromkeys(metrics, float(SAID[row] == TRUE[row])),
        }

    return list(map(sample, ROWS))


def harness_replies(are_named=True):
    """The second filter finds no answer in half of the replies."""
    return [
        {"doc_id": row, "target": f"({LETTERS[TRUE[row]]})", "arguments": {}, "filtered_resps": [reply]}
        | {"exact_match": float(reply == f"({LETTERS[TRUE[row]]})")}
        | ({"filter": name} if are_named else {})
        for name in ("flexible-extract", "strict-match")
        for row in ROWS
        for reply in [f"({LETTERS[SAID[row]]})" if name != "strict-match" or row % 8 < 4 else "[invalid]"]
    ]


def openai_events(accuracy=0.75):
    events = [
        {"spec": {"completion_fns": ["small"], "eval_name": "pets.dev.v0"}},
        {"final_report": {"accuracy": accuracy}},
    ]
    for row, true, said in zip(ROWS, TRUE, SAID, strict=True):
        reply, ideals = PETS[said].title() + (", I think" if said == true else ""), [PETS[true], PETS[true].title()]
        match = {
            "correct": true == said,
            "expected": ideals,
            "picked": ideals[1] if true == said else None,
            "sampled": reply,
        }
        for kind, data in (("sampling", {"sampled": [reply]}), ("match", match)):
            events.append({"event_id": len(events), "sample_id": f"pets.dev.{row}", "type": kind, "data": data})
    return events


def promptfoo_output():
    """The provider `large` is right on every test but one, in which its answer has a capital. All are too slow."""

    def result(provider, row):
        reply = PETS[SAID[row]] if provider == "small" else PETS[TRUE[row]] if row else "Cat"
        marks = [
            {"pass": reply == PETS[TRUE[row]], "assertion": {"type": "equals", "value": "{{ pet }}"}},
            {"pass": False, "assertion": {"type": "latency", "threshold": 1}},
        ]
        return {
            **{"provider": {"id": provider, "label": ""}, "promptIdx": int(provider == "large"), "testIdx": row},
            **{"vars": {"pet": PETS[TRUE[row]]}, "response": {"output": reply}, "success": False},
            "gradingResult": {"componentResults": marks},
        }

    results = [result(provider, row) for row in ROWS for provider in ("small", "large")]
    return {"evalId": "eval-1", "results": {"results": results, "stats": {"successes": 0, "failures": 80}}}


def weka_output(is_csv=False, has_distribution=False, correct=30):
    def line(row):
        true, said = TRUE[row], SAID[row]
        chances = ",".join("*" * (at == said) + str(each) for at, each in enumerate(CHANCES[row]))
        actual = f"'{PETS[true]}'" if " " in PETS[true] else PETS[true]
        fields = [str(row % 10 + 1), f"{true + 1}:{actual}", f"{said + 1}:{PETS[said]}", "+" * (true != said)]
        fields.append(chances if has_distribution else "0.6")
        return ",".join(fields) if is_csv else " ".join(each.rjust(9) for each in fields) + " "

    names = ["inst#", "actual", "predicted", "error", "distribution" if has_distribution else "prediction"]
    table = "\n".join([("," if is_csv else "   ").join(names), *map(line, ROWS)])
    return f"""=== Run information ===

Scheme:       weka.classifiers.trees.J48

=== Predictions on test data ===

{table}

=== Summary ===

Correctly Classified Instances          {correct}               75      %
Incorrectly Classified Instances        {40 - correct}               25      %
"""
