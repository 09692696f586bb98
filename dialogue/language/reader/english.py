"""The small, closed classes of English words that decide what a sentence claims."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


AUXILIARIES = _words(
    "am is are was were be been being do does did has have had can could will would should must "
    "might may"
)
PRONOUNS = _words("i you he she it we they there this that")
PEOPLE = {"he": "he", "him": "he", "she": "she", "her": "she", "they": "they", "them": "they"}
# Words that hold a sentence together, and are no evidence of what it is about.
GLUE = (
    AUXILIARIES
    | PRONOUNS
    | _words(
        "a an the 's your him his her its our their them us these those of to from in into on "
        "at by for with as than and or if whether what how who where some any one ones very quite "
        "just also get gets got getting then about basically well ok lol um type"
    )
)
NEGATIONS = _words(
    "not no never nothing none neither nor nobody without hardly barely "
    "useless pointless waste least doubt"
)
# These begin a new clause. "And" and commas do so only between clauses of some length.
JOINS = _words(
    "because so but although though since which while whereas therefore when once otherwise"
)
ASKING = _words("why how what who")

SOURCES = _words("from than instead")
TARGETS = _words("to into towards toward")
# Relations that mean the same either way round.
MUTUAL = _words("near nearer nearest close closer closest similar same match")
EARLIER = _words("before first originally earlier")

# Patterns and single words, with the plainer way to write each.
PHRASES = {
    r"(\d+) out of (\d+)": r"\1/\2",
    "(false|untrue|wrong|a lie|a myth) (that|to say)": "not true that",
    "made[- ]up": "invented",
    "i (think|reckon|guess|mean|believe)( that)?": "",
    "rather than": "instead of",
    "no longer": "not",
    "^no way|not at all|(of )?course not|(definitely|certainly|obviously) not": "no,",
    "cut[- ]?off": "cutoff",
    "used to (be|say)": "was originally",
    "at first|initially|previously|to (begin|start) with": "originally",
}
REWRITES = {
    "cant": "can not",
    "cannot": "can not",
    "wont": "will not",
    "aint": "is not",
    "dosnt": "does not",
    "dosent": "does not",
    "dusnt": "does not",
    "dint": "did not",
    "wernt": "were not",
    "arnt": "are not",
    "havnt": "have not",
    "wudnt": "would not",
    "cudnt": "could not",
    "shudnt": "should not",
    "idk": "i do not know",
    "dunno": "i do not know",
    "im": "i am",
    "id": "i would",
    "thats": "that is",
    "theres": "there is",
    "theyre": "they are",
    "u": "you",
    "ur": "your",
    "enuff": "enough",
    "rite": "right",
    "thay": "they",
    "wud": "would",
    "shud": "should",
    "cud": "could",
    "wos": "was",
    "woz": "was",
    "wot": "what",
    "wat": "what",
    "alot": "a lot",
    "cos": "because",
    "coz": "because",
    "cuz": "because",
    "cus": "because",
    "b4": "before",
    "hes": "he is",
    "shes": "she is",
    "bc": "because",
    "nope": "no",
    "nah": "no",
    "yeah": "yes",
    "yep": "yes",
    "yup": "yes",
    "ya": "yes",
    "yeh": "yes",
    "center": "centre",
    "centers": "centres",
    "leafs": "leaves",
    "->": "to",
    "→": "to",
    ">": "is more than",
    ">=": "is more than",
    "<": "is less than",
    "<=": "is less than",
    "=": "is",
    "&": "and",
    "\n": ".",
}

# Forms that a stemmer cannot trace to their words.
IRREGULAR = {
    form: word
    for word, *forms in map(
        str.split,
        "become became, begin began begun, break broke broken, bring brought, build built, "
        "buy bought, catch caught, child children, choose chose chosen, come came, "
        "draw drew drawn, eat ate eaten, "
        "find found, forget forgot forgotten, give gave given, go goes went gone, "
        "grow grew grown, half halves, hold held, keep kept, know knew known, leaf leaves, "
        "learn learnt, make made, meet met, pay paid, person people, run ran, say said, "
        "see saw seen, sell sold, send sent, show shown, take took taken, teach taught, tell told, "
        "think thought, tooth teeth, understand understood, write wrote written".split(", "),
    )
    for form in forms
}

# Language models place opposites side by side, so the reader has to be told them.
EITHER_OR = 2  # this many pairs, at the top, have no middle ground
OPPOSITES = [
    (_words(one), _words(other))
    for one, other in [
        (
            "change move shift different alter update adjust",
            "same fixed frozen stay remain keep still constant identical",
        ),
        (
            "right correct accurate properly perfectly",
            "wrong wrongly incorrect inaccurate mistake error false mislabelled fail",
        ),
        (
            "more many much lots loads plenty enough extra big bigger large larger huge "
            "greater high higher up increase rise rose raise gain above over long "
            "longer fast faster quickly quicker",
            "less few fewer little small smaller tiny low lower down decrease reduce fall fell "
            "drop lose lost below under beneath short shorter slow slowly slower",
        ),
        (
            "near nearer nearest close closer closest towards toward",
            "far further furthest farther farthest away",
        ),
        ("similar alike match resemble", "different opposite"),
        ("together", "apart separate split"),
        ("hot hotter warm warmer heat", "cold colder cool cooler freeze"),
        ("wide wider", "narrow narrower"),
        ("heavy heavier", "light lighter"),
        ("strong stronger", "weak weaker"),
        ("good better best improve", "bad worse worst"),
        ("easy easier", "hard harder difficult"),
        ("new fresh", "old"),
        ("real", "fake invented imaginary"),
        ("safe", "dangerous"),
        ("remember", "forget forgot forgotten"),
        ("positive", "negative"),
        ("attract", "repel"),
    ]
]
