"""The built-in rubrics keep to the targets on the development answers."""

from collections import Counter

from benchmarks.reader import DEVELOPMENT, outcomes, trials


def test_the_development_answers_are_read_well(reader):
    _, answers = next(trials(DEVELOPMENT))
    counts = Counter(
        outcome
        for answer in answers
        for outcome in outcomes(answer, reader.read(*answer.question, answer.text))
    )

    def share(measure):
        return counts[measure, True] / (counts[measure, True] + counts[measure, False])

    assert share("unstated ideas confirmed") <= 0.002
    assert share("stated ideas confirmed") >= 0.65
    assert share("stated misconceptions noticed") >= 0.8
