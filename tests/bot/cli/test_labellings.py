"""Every way to label the four training leaves, against arithmetic that shares no code with ours."""

from fractions import Fraction
from itertools import product

TRAINING = {"A1": (0, 2), "A2": (0, 4), "B1": (6, 2), "B2": (6, 4)}
TEST = {"T1": (1, 3), "T2": (5, 3), "T3": (2, 4), "T4": (7, 4)}
KNOWN = {"T1": "A", "T2": "B", "T3": "A", "T4": "B"}


def predict(labels, leaf):
    def distance(label):
        members = [TRAINING[id] for id in labels if labels[id] == label]
        centre = [Fraction(sum(values), len(members)) for values in zip(*members, strict=True)]
        return sum((x - c) ** 2 for x, c in zip(leaf, centre, strict=True))

    if distance("A") == distance("B"):
        return None
    return min("AB", key=distance)


def test_all_fourteen_trainable_labellings(server):
    every = (dict(zip(TRAINING, labels, strict=True)) for labels in product("AB", repeat=4))
    labellings = [labels for labels in every if len(set(labels.values())) == 2]
    lines = ["/lab leaves"]
    for labels in labellings:
        lines += [*(f"/relabel {id} {label}" for id, label in labels.items()), "/train", "/test"]
    server.run("chat", input="\n".join(lines))

    runs = server.export("runs")
    assert [run["number"] for run in runs] == list(range(1, 15))
    for run, labels in zip(runs, labellings, strict=True):
        predictions = {id: predict(labels, leaf) for id, leaf in TEST.items()}
        assert run["labels"] == labels
        assert run["predictions"] == predictions
        assert run["correct"] == sum(predictions[id] == KNOWN[id] for id in TEST)
        assert run["ties"] == list(predictions.values()).count(None)
        assert run["total"] == 4
