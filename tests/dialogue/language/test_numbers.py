"""However a number is typed, it is read as it was meant, or asked about at no cost."""

from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogue.lessons.schema.lesson import Lesson
from tests.dialogue.conftest import Student

SCRIPTS = ["0123456789", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹", "०१२३४५६७८९", "０１２３４５６７８９"]
MINUSES = ["-", "−", "–", "—", "‐", "－", "- ", "− ", "minus ", "negative "]
PARTS = {
    Fraction(1, 2): ["½", " ½", " 1/2", "¹⁄₂", " and a half", " and one half", " & 1/2"],
    Fraction(1, 4): ["¼", " 1/4", " and a quarter", " and 1/4"],
    Fraction(3, 4): ["¾", " 3/4", " and three quarters", " and three-quarters"],
    Fraction(2, 5): ["⅖", " 2/5", " and two fifths"],
    Fraction(7, 8): ["⅞", " 7/8", " and seven eighths"],
}


@st.composite
def spellings(draw, wholes, signed=False):
    """A value, and one of the ways in which people type it."""
    whole, part = draw(wholes), draw(st.sampled_from([0, *PARTS]))
    mark = draw(st.sampled_from(["", ",", ".", " ", "\u202f", "'", "’"]))
    text = f"{whole:,}".replace(",", mark)
    if part:
        decimals = [point + str(float(part))[2:] for point in ".," if point != mark]
        text += draw(st.sampled_from(PARTS[part] + decimals))
    minus = draw(st.sampled_from(["", *MINUSES])) if signed else ""
    digits = str.maketrans(SCRIPTS[0], draw(st.sampled_from(SCRIPTS)))
    return (whole + part) * (-1 if minus else 1), minus + text.translate(digits)


def made_up(steps=({"id": "hello", "kind": "tell", "text": "Hello."},), sizes=(1, 2, 3, 7, 8, 9)):
    """A student with a lesson of these steps, on one feature. Half of the sizes have each label."""
    rows = [f"R{n},{size},{'SL'[2 * n // len(sizes)]},training" for n, size in enumerate(sizes)]
    data = {
        "features": [{"id": "size", "name": "size", "unit": "cm"}],
        "labels": [{"id": "S"}, {"id": "L"}],
        "table": "\n".join(["id,size,label,set", *rows]),
    }
    ending = {"another": ["Again."], "worked": "Worked.", "own_example": "Yours?"}
    lesson = {"id": "own", "title": "Own", "summary": "Own.", "minutes": 5, "ending": ending}
    return Student({"own": Lesson.model_validate(lesson | {"data": data, "steps": steps})})


def asked(answer, question="How much?"):
    step = {"id": "q", "kind": "number", "question": question, "answer": answer, "explain": "So."}
    return made_up([step]).go_to("own", "q")


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("4.5", "4½"),
        ("4.5", "4 and a half"),
        ("4.5", "four and a half cm"),
        ("4.5", "four point five"),
        ("4.5", "45 mm"),
        ("4.5", "٤٫٥"),
        ("3/4", "75%"),
        ("3/4", "75 per cent"),
        ("3/4", "three quarters"),
        ("75%", "3/4"),
        ("2/3", "67%"),
        ("0.5", "half"),
        ("1200", "1,200"),
        ("1.2", "1,200"),
        ("1200", "1.200"),
        ("1200", "one thousand two hundred"),
        ("120000", "1,20,000"),
        ("25", "twenty-five"),
        ("-3", "- 3"),
        ("-3", "it is negative three"),
    ],
)
def test_a_right_answer_in_any_spelling(answer, typed):
    student = asked(answer)
    student.says(typed)
    assert student.verdicts("q") == ["correct"]


@pytest.mark.parametrize(("answer", "typed"), [("20.5", "4½"), ("3", "—3"), ("4.5", "4.5 mm")])
def test_a_wrong_answer_is_not_misread_as_the_right_one(answer, typed):
    student = asked(answer)
    student.says(typed)
    assert student.verdicts("q") == ["incorrect"]


@pytest.mark.parametrize(
    ("answer", "typed", "reply"),
    [
        ("7", "1,200", "Do you mean 1200 or 1.2?"),
        ("4.5", "4.5 kg", "can't use “kg”"),
        ("${count.training}", "600%", "can't use “%”"),
        ("3", "my answer - 3", "Do you mean −3 or 3?"),
        *(("42", text, "one number") for text in ["4²", "42k", "42 million", "42万", "√42"]),
    ],
)
def test_a_doubtful_answer_is_asked_about_at_no_cost(answer, typed, reply):
    student = asked(answer)
    assert reply in student.says(typed)
    assert student.verdicts("q") == []


@pytest.mark.parametrize("answer", ["75", "75%"])
@pytest.mark.parametrize("typed", ["75", "75%", "3/4"])
def test_a_question_that_asks_for_a_percentage(answer, typed):
    student = asked(answer, "What percentage is right?")
    student.says(typed)
    assert student.verdicts("q") == ["correct"]


@given(spellings(st.integers(1, 2_000_000), signed=True))
def test_any_spelling_of_the_answer_is_right(spelling):
    value, typed = spelling
    student = asked(str(value))
    student.says(typed)
    assert student.verdicts("q") == ["correct"]


@pytest.mark.parametrize(
    ("options", "typed", "chosen"),
    [
        (["20.5", "4.5"], "4½", ["o1"]),
        (["50%", "75%"], "three quarters", ["o1"]),
        (["50%", "75%"], "75", ["o1"]),
        (["5", "6", "7"], "third", ["o2"]),
        (["2 cm", "2 mm"], "2mm", ["o1"]),
        (["(3, 4)", "(3, 4.5)"], "3, 4½", ["o1"]),
        (["t = 2", "t = 7.5"], "7,5", ["o1"]),
        (["t = 2", "t = 7.5"], "-7.5", []),
        (["Add 3", "Add −3"], "minus 3", ["o1"]),
    ],
)
def test_an_option_is_chosen_by_its_value(options, typed, chosen):
    options = [{"id": f"o{place}", "text": text} for place, text in enumerate(options)]
    student = made_up([{"id": "q", "kind": "predict", "question": "Which?", "options": options}])
    student.go_to("own", "q").says(typed)
    assert [answer.option for answer in student.answers("q")] == chosen


@pytest.mark.parametrize(
    ("lesson", "typed", "read"),
    [
        ("leaves", ["try 2 4½"], "teeth 2, length 4.5 cm"),
        ("leaves", ["try 2 4 and a half"], "teeth 2, length 4.5 cm"),
        ("leaves", ["try 4 and a half", "3"], "teeth 4.5, length 3 cm"),
        ("leaves", ["try 4", "1/2"], "teeth 4, length 0.5 cm"),
        ("leaves", ["try", "2,5", "3"], "teeth 2.5, length 3 cm"),
        ("leaves", ["try 6 2cm"], "teeth 6, length 2 cm"),
        ("leaves", ["try 6 25 millimetres"], "teeth 6, length 2.5 cm"),
        ("leaves", ["try 1,200 3"], "teeth 1.2, length 3 cm"),
        ("leaves", ["try ,5 4·5"], "teeth 0.5, length 4.5 cm"),
        ("leaves", ["add 3 4 in test a"], "test set: edge teeth 3, length 4 cm, labelled Type A"),
        ("penguins", ["try 40,5 18,2 190 3 800"], "18.2 mm, flipper length 190 mm, body mass 3800"),
        ("leaves", ["try 100 200"], "teeth 100, length 200 cm"),
        ("leaves", ["try length 2 teeth 6"], "teeth 6, length 2 cm"),
        ("leaves", ["try length=2cm, edge teeth: 6"], "teeth 6, length 2 cm"),
        ("leaves", ["try 2 cm length and 6 teeth"], "teeth 6, length 2 cm"),
        ("leaves", ["try length 2", "6"], "teeth 6, length 2 cm"),
        ("leaves", ["add length 2 teeth 6 b"], "teeth 6, length 2 cm, labelled Type B"),
        ("leaves", ["add type a length 2 teeth 6"], "teeth 6, length 2 cm, labelled Type A"),
        ("leaves", ["add a leaf with length 2 teeth 6", "b"], "length 2 cm, labelled Type B"),
        ("penguins", ["try 40 18 190 3,800"], "190 mm, body mass 3800 g"),
        ("penguins", ["try 40 18 190 3800g"], "190 mm, body mass 3800 g"),
        ("penguins", ["try 4cm 18 190 3.8 kg"], "length 40 mm, bill depth 18 mm, flipper length"),
        ("penguins", ["try 40,18,190,3800"], "190 mm, body mass 3800 g"),
        ("penguins", ["shift body mass - 0.2kg"], "body mass reads −200 g"),
        ("sorter", ["shift - 3"], "width reads −3"),
        ("sorter", ["nudge d – 2"], "D (6 reads 4)"),
        ("sorter", ["threshold 4½"], "The threshold is 4.5"),
    ],
)
def test_the_lab_reads_numbers_as_they_were_meant(student, lesson, typed, read):
    assert read in student.says(f"/lab {lesson}", "train", *typed)


@pytest.mark.parametrize(
    ("lesson", "typed", "question"),
    [
        ("leaves", "add 2 4 kg b", "can't read “4 kg”"),
        ("leaves", "add 4cm 2 b", "can't read “4cm"),
        ("leaves", "add 2 thousand 4 b", "can't read “2 thousand”"),
        ("leaves", "add 2 4² b", "can't read"),
        ("leaves", "try 2 4 5", "“5” is left over"),
        ("leaves", "shift length ±3", "can't read"),
        ("leaves", "add 2 - 4 b", "Which do you mean?"),
        ("leaves", "add length 2 length 6 b", "Edge teeth?"),
        ("penguins", "shift body mass 10%", "can't read “10%”"),
        ("penguins", "shift body mass 1,200", "Which do you mean?"),
        ("penguins", "nudge p1 body mass 100", "How much"),
    ],
)
def test_the_lab_asks_about_a_doubtful_number(student, lesson, typed, question):
    student.says(f"/lab {lesson}", "train")
    before = student.attempt.state
    assert question in student.says(typed)
    assert student.attempt.state == before


@pytest.mark.parametrize("value", ["200", "1.125", "1,125", "1 125"])
def test_twenty_numbers_that_could_each_be_read_in_two_ways(value):
    size = value.replace(",", ".").replace(" ", "")
    lesson = made_up().lessons["own"].model_dump()
    names = [f"f{column}" for column in range(20)]
    rows = [f"{label},{f'{size},' * 20}{label},training" for label in "SL"]
    lesson["data"]["features"] = [{"id": name, "name": name} for name in names]
    lesson["data"]["table"] = "\n".join([f"id,{','.join(names)},label,set", *rows])
    student = Student({"own": Lesson.model_validate(lesson)})
    student.says("/lab own", f"add 0 {f'{value} ' * 19} L")
    [added] = student.attempt.state.lab.setup.edits
    assert added.values == (0, *[Decimal(size)] * 19)


@pytest.mark.parametrize(("typed", "verdicts"), [("two", ["correct"]), ("4½", []), ("-2", [])])
def test_a_number_in_a_blank_is_matched_by_value(typed, verdicts):
    step = {"id": "q", "kind": "fill", "question": "Fill in.", "answers": ["2"], "explain": "So."}
    student = made_up([step]).go_to("own", "q")
    student.says(typed)
    assert student.verdicts("q") == verdicts


@pytest.mark.parametrize("name", ["fat %", "2d width", "PM 2.5", "x", "गति", "mass (dry)"])
def test_a_value_goes_by_any_kind_of_name(name):
    lesson = made_up().lessons["own"].model_dump()
    lesson["data"]["features"] = [{"id": "size", "name": "size"}, {"id": "other", "name": name}]
    lesson["data"]["table"] = "id,size,other,label,set\nS,1,1,S,training\nL,9,9,L,training"
    student = Student({"own": Lesson.model_validate(lesson)})
    assert f"size 2, {name} 7," in student.says("/lab own", "train", f"try {name} 7", "2")


def test_answering_a_doubt_keeps_the_rest_of_the_command():
    student = made_up(sizes=(1, 2, 3000, 4000))
    student.says("/lab own", "add 1,125 L test")
    assert student.labels[:2] == ["Size 1125 cm", "Size 1.125 cm"]
    assert "test set: size 1.125 cm, labelled L" in student.tap("Size 1.125 cm").text


@pytest.mark.parametrize("typed", ["d - 2", "d — 2", "D minus two"])
def test_a_minus_sign_is_recorded(student, typed):
    student.go_to("sorter", "counterexample").says(typed)
    assert student.runs[-1].trial.shift.amount == -2


@pytest.mark.parametrize("typed", ["shift - 3", "shift 3%", "shift 3²"])
def test_another_number_is_not_taken_for_the_steps_own(student, typed):
    student.go_to("sorter", "apply-shift").says(typed)
    assert student.step == "apply-shift"


@given(
    spellings(st.integers(30, 60)),
    spellings(st.integers(2500, 6500)),
    st.sampled_from(["", "g", " g", " grams"]),
    st.none() | st.permutations(range(4)),
    st.sampled_from([" ", ", ", "; "]),
)
def test_any_spelling_in_any_order_adds_that_penguin(lessons, bill, mass, unit, order, between):
    parts = [bill[1], "18mm", "190", f"{mass[1]}{' ' * mass[1][-1].isalpha()}{unit}"]
    if order:
        names = ["bill length", "depth", "flipper", "body mass"]
        parts = [f"{names[place]} {parts[place]}" for place in order]
    student = Student(lessons)
    student.says("/lab penguins", f"add {between.join(parts)} gentoo")
    [added] = student.attempt.state.lab.setup.edits
    assert added.values == (bill[0], 18, 190, mass[0])


@given(spellings(st.integers(1, 9), signed=True))
def test_any_spelling_shifts_by_that_much(lessons, spelling):
    student = Student(lessons)
    student.says("/lab sorter", f"shift {spelling[1]}")
    assert student.attempt.state.lab.shift.amount == spelling[0]


@pytest.mark.parametrize(
    ("sizes", "centre"),
    [
        ([*[3] * 28, *[2] * 9, *[9] * 37], "2.76"),
        ([Decimal("5.1"), Decimal("4.9"), 7, 8, 9, 10], "5.67"),
        ([2, 4, 4, 8, 9, 10], "10/3"),
    ],
)
def test_a_fraction_is_shown_only_where_a_child_would_write_one(sizes, centre):
    steps = [
        {"id": "train", "kind": "do", "question": "Train.", "actions": "train"},
        {"id": "look", "kind": "tell", "text": "It is ${model.centre.S.size}."},
    ]
    student = made_up(steps, sizes).go_to("own", "train")
    reply = student.tap()
    assert f"size {centre} cm" in reply.text
    assert f"It is {centre}." in reply.text
    assert f"size {centre} cm" in reply.picture.alt
    assert f"= {centre}" in student.says("/detail")


def test_a_lesson_may_give_a_result_as_the_fraction_that_it_is():
    fact = "model.centre.S.size"
    options = [{"id": "a", "text": "3", "feedback": "No."}, {"id": "b", "text": "102/37"}]
    train = {"id": "train", "kind": "do", "question": "Train.", "actions": "train"}
    choose = {"id": "q", "kind": "choice", "question": "Where?", "explain": "So."}
    steps = [
        train | {"until": {fact: "102/37"}},
        choose | {"options": options, "answer": f"${{{fact}}}"},
    ]
    student = made_up(steps, [*[3] * 28, *[2] * 9, *[9] * 37]).go_to("own", "train")
    student.says("train", "102/37")
    assert student.verdicts("q") == ["correct"]
