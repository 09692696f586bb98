"""Inputs that are nearly right, which go further into a parser than noise does."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from dialogue.commands import COMMANDS
from dialogue.lab.grammar import VERBS
from dialogue.turn.replies import MAX_TEXT
from tests.faults.sizes import size

NAMES = [*COMMANDS, *(verb.name for verb in VERBS)]
NUMBERS = (
    "0 1 2 3 7 -1 −3 4,5 .5 0.000000000001 999999999999 99999999999999999999999999999999 1e999 nan "
    "inf 3/0 10/3 1_0 ² ½ ① ٣ ३.५ 𝟗 ㊿ 00 +0 -0 24:00 17:30 5pm 12am five none"
).split()
WORDS = [
    *NAMES,
    *NUMBERS,
    *"A2 B a1 T3 C J p7 W type test training spare length teeth all dream sensor off on to as and "
    "with without not idk next yes no why what is how did it say centre threshold mean model run "
    "pause at for days week tomorrow email leaves sorter penguins ABCD2345 ABCD-2345-EFGH".split(),
    *"/ = ? . , - ' @ < ${x} {0} %s ** \x02 \n ß İ ǆ ﷺ \u200b \u202e \u0301 🍃".split(" "),
]


def fuzzing(short):
    """The settings for a test that runs so many examples, or many more in full."""
    return settings(max_examples=size(short, 10 * short), suppress_health_check=list(HealthCheck))


def phrases(words):
    word = st.one_of(st.sampled_from(words), st.sampled_from(words), st.text(max_size=4))
    return st.builds(str.join, st.sampled_from([" ", " ", " ", ""]), st.lists(word, max_size=5))


def longest(unit, end=""):
    return (unit * MAX_TEXT)[: MAX_TEXT - 40] + end


_ARGUMENTS = phrases(WORDS) | st.builds(longest, phrases(WORDS))
texts = st.one_of(
    phrases(WORDS),
    st.builds("{}{} {}".format, st.sampled_from(["/", ""]), st.sampled_from(NAMES), phrases(WORDS)),
    st.builds("/{} {}".format, st.sampled_from(NAMES), _ARGUMENTS),
    st.builds("{} {} {}".format, st.sampled_from(NAMES), *[st.sampled_from(NUMBERS)] * 2),
    _ARGUMENTS,
)


@st.composite
def damaged(draw, pieces, replacements):
    """A copy of the list, with a few pieces changed, dropped, doubled or moved."""
    pieces = list(pieces)
    for _ in range(draw(st.integers(1, 3))):
        here, there = (draw(st.sampled_from(range(len(pieces)))) for _ in range(2))
        nothing = pieces[here][:0]
        pieces[here] = draw(
            replacements | st.sampled_from([nothing, pieces[here] * 2, pieces[there]])
        )
    return pieces
