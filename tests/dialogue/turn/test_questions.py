"""A student's own questions in mid-lesson."""

import pytest

from dialogue.turn.replies import Text


@pytest.mark.parametrize("step", ["spot-label", "retest", "name-labels", "why-t3", "next-step"])
@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what's a feature", "Feature: something we measure"),
        ("wait what does lable mean?", "Label: the known answer"),
        ("what are centres", "Centre: the average leaf"),
        ("what is the difference between a feature and a label", "Label: the known answer"),
        ("what is a threshold?", "A threshold is a cut-off"),
        ("what is the capital of Peru?", "I can't answer that"),
    ],
)
def test_a_question_is_answered_at_no_cost(student, step, question, answer):
    student.go_to("leaves", step)
    records, first_button = len(student.records(1)), student.labels[0]
    assert answer in student.says(question)
    assert (student.step, student.attempt.state.tries) == (step, 0)
    assert (len(student.records(1)), student.labels[0]) == (records, first_button)


def test_why_it_said_so_comes_from_the_students_own_run(student):
    assert "haven't trained a model" in student.go_to("leaves", "train").says("why did it say B?")
    student.go_to("leaves", "restore")
    because = student.says("why did it say B?")
    assert "T3 has edge teeth 2, length 4 cm" in because
    assert "Type B's (edge teeth 4, length 10/3 cm)" in because
    assert "T1 has edge teeth 1" in student.says("why is t1 type a")
    assert student.step == "restore"


def test_why_in_the_lab(student):
    student.says("/lab sorter", "train", "shift 3", "test")
    assert "I has width 6.5. That is not below 5" in student.says("why did it get one wrong?")
    assert "Your point has width 4. That is below 5" in student.says("try 4", "why narrow")


@pytest.mark.parametrize(
    "answer",
    [
        "what changed was the label so the centre moved",
        "because the centre moved?",
        "how many leaves there are matters",
        "Using both runs, how did changing A2's label affect T3?",
    ],
)
def test_an_answer_is_not_taken_for_a_question(student, answer):
    student.go_to("leaves", "why-t3").says(answer)
    assert [it.answer for it in student.answers("why-t3")] == [answer]


@pytest.mark.parametrize(
    "answer",
    [
        "Only 2 leaves were tested, which is too few to trust.",
        "it checks who sent it",
        "give it more examples",
        "wouldnt prove it. no ferns were tested",
        "one bad label did it",
    ],
)
def test_an_answer_that_is_near_an_entry_is_still_an_answer(asker, answer):
    asker.go_to("leaves", "why-t3").says(answer)
    assert [it.answer for it in asker.answers("why-t3")] == [answer]


@pytest.mark.parametrize(
    "text",
    [
        "why only the one leaf",
        "i never touched it so why did it go wrong",
        "would a cactus fool it",
        "dunno what to write here",
        "i know it but i dont know how to phrase it",
        "my score dropped should i say that",
    ],
)
def test_a_question_after_a_remark_is_not_saved_as_an_explanation(asker, text):
    asker.go_to("leaves", "why-t3").says(text)
    assert asker.answers("why-t3") == []
    assert "That was my answer" in asker.labels


@pytest.mark.parametrize(
    "text", ["too hard for me", "im really confused", "im lost", "no clue at all", "bell just went"]
)
def test_a_call_for_help_in_other_words_is_followed(asker, text):
    assert asker.go_to("leaves", "why-t3").send(Text(text)).taken_as == "command"
    assert asker.answers("why-t3") == []


@pytest.mark.parametrize(
    ("lesson", "step", "text", "answer"),
    [
        ("animals", "race", "depth?", "questions"),
        ("sorter", "boundary", "baseline?", "always giving"),
    ],
)
def test_a_puzzled_word_is_explained_and_not_run(asker, lesson, step, text, answer):
    before = asker.go_to(lesson, step).attempt.state.lab
    assert answer in asker.says(text).partition("\n\n")[0].lower()
    assert (asker.step, asker.attempt.state.lab) == (step, before)


@pytest.mark.parametrize("step", ["which-changed", "why-t3"])
@pytest.mark.parametrize(
    "text", ["what were my two scores again", "can i see the first test again"]
)
def test_both_scores_can_be_asked_for_again(student, meanings, step, text):
    student.model = meanings
    reply = student.go_to("leaves", step).says(text)
    assert "4/4 right" in reply
    assert "3/4 right" in reply
    assert "give the answer away" not in reply


def test_a_less_certain_answer_comes_with_the_next_nearest(student, meanings):
    student.model = meanings
    student.go_to("leaves", "train").says("how does face unlock work")
    assert not any(offer.action.startswith("/meant") for offer in student.chat_state.offers)
    assert "speech model" in student.says("why does alexa get my words wrong")
    assert "How do Siri and Alexa work?" in student.labels


@pytest.fixture
def asker(student, meanings):
    student.model = meanings
    return student


@pytest.mark.parametrize(
    "answer",
    [
        "To see how it does on new examples.",
        "more examples",
        "give it more examples",
        "I'd check with a teacher",
        "so it gets another go",
    ],
)
def test_a_written_answer_that_sounds_like_a_request_is_saved(asker, answer):
    asker.go_to("leaves", "why-new-test").says(answer)
    assert [saved.answer for saved in asker.answers("why-new-test")] == [answer]


@pytest.mark.parametrize("text", ["show me more examples", "one more example", "im so confused"])
def test_a_request_at_a_written_question_is_not_saved(asker, text):
    asker.go_to("leaves", "why-new-test").says(text)
    assert asker.answers("why-new-test") == []


def test_the_same_words_get_the_answer_of_their_lesson(asker):
    question = "what are the bars showing"
    assert "one threshold" in asker.go_to("sorter", "boundary").says(question)
    assert "one group" in asker.go_to("digits", "what-changed").says(question)


def test_an_entry_about_a_result_waits_for_its_step(asker):
    question = "how is it still 24/24 with wrong labels"
    assert "loses that vote" not in asker.go_to("animals", "predict-prank").says(question)
    assert "loses that vote" in asker.go_to("animals", "predict-training").says(question)


def test_both_questions_of_a_message_are_answered(asker):
    reply = asker.go_to("leaves", "train").says("what is a deepfake and who invented ai")
    assert "fake" in reply
    assert "Alan Turing" in reply


def test_why_follows_the_last_answer_or_else_the_step(asker):
    asker.go_to("leaves", "train").says("why?")
    assert {"Explain this step", "Why do the leaves sit there?"} <= {*asker.labels}
    asker.says("how does face unlock work", "why?")
    assert "Explain this step" not in asker.labels
    assert "Why does it suit some people more?" in asker.labels


def test_a_definition_leaves_out_its_example_at_a_question(student):
    assert "such as Type A" in student.go_to("leaves", "train").says("what is a label")
    assert "such as" not in student.go_to("leaves", "a1-label").says("what is a label")


def test_an_everyday_word_is_defined_but_never_guessed(asker):
    assert "leaning to one side" in asker.go_to("leaves", "train").says("what does slanted mean")
    assert "Advert:" not in asker.says("whats an adverb")


@pytest.mark.parametrize(
    ("question", "answer"),
    [("what if i took 2 off D", "width 4, the model says Narrow"),
     ("what if i added 3 to B", "width 6, the model says Wide")],
)  # fmt: skip
def test_an_example_can_be_tried_with_more_or_less(student, question, answer):
    student.says("/lab sorter", "train")
    assert answer in student.says(question)


def test_a_question_about_a_project_is_not_taken_for_an_example(asker):
    asker.says("/project new words Pets", "cats, dogs")
    assert "Made-up ones are fine" in asker.says("do they have to be true")
    assert "Added 1" in asker.says("does it want its dinner")


@pytest.mark.parametrize("text", ["how many examples is enough", "can i put emojis in them"])
def test_a_question_about_the_task_can_still_be_made_an_example(asker, text):
    assert "Added" not in asker.says("/project new words Pets", "cats, dogs", text)
    assert "Added 1" in asker.tap("That was my answer").text


@pytest.mark.parametrize("start", [(), ("Write my own",)], ids=["at once", "when prompted"])
def test_a_question_about_the_task_is_not_tried_on_the_model(asker, start):
    text = "can i put my friends phone number in it"
    assert "made-up details" in asker.go_to("messages", "fool").says(*start, text)
    assert f"For “{text}”" in asker.tap("That was my answer").text


@pytest.mark.parametrize(
    "text",
    [
        "my score got worse does that mean i failed",
        "i skipped that bit so what do i put",
        "i forgot which one t3 was",
        "how come the other leaves were fine then",
        "which run was the one with the wrong label",
        "i dont get how it can be better and worse at once",
        "does my cats microchip flap count as one",
        "if an alien showed it a purple leaf would it still say type a",
        "i dont know what write for this, you can give example?",
    ],
)
def test_a_worry_is_saved_only_if_the_student_says_so(asker, text):
    asker.go_to("leaves", "why-t3").says(text)
    assert asker.answers("why-t3") == []
    asker.tap("That was my answer")
    assert [saved.answer for saved in asker.answers("why-t3")] == [text]


def test_a_question_about_an_options_word_does_not_choose_it(asker):
    asker.go_to("penguins", "decide").says("freeze is because antarctica is cold?")
    assert asker.step == "decide"


def test_a_doubt_about_the_task_is_not_tried_on_the_model(asker):
    asker.go_to("messages", "fool").says("isnt this just teaching us how to scam people")
    assert "That was my answer" in asker.labels


def test_a_question_for_a_yes_or_a_no_gets_no_mere_definition(asker):
    assert "People disagree" in asker.go_to("digits", "what-it-knows").says("can ai actually think")


@pytest.mark.parametrize(
    ("before", "text"),
    [
        (["/project new drawings Shapes"], "do the labels have to be shapes"),
        (["/project new photos Bins"], "could this sort recycling for real"),
        (["/project new words Pets", "/add cats"], "is 4 enough"),
        (["/project new words Pets", "/add cats"], "oops i put a dog one in how do i delete it"),
        (["/project starter fruit", "/test", "/card write"], "can other kids see my model"),
    ],
)
def test_a_question_at_a_projects_prompt_is_used_only_if_the_student_says_so(asker, before, text):
    asker.says(*before, text)
    assert "That was my answer" in asker.labels


def test_a_loose_match_that_lacks_a_very_rare_word_is_only_offered(asker):
    reply = asker.go_to("animals", "predict-teach").says("is a platypus poisonous")
    assert "furry swimmer" not in reply
    assert "furry swimmer" in asker.tap("What is a platypus?").text


def test_a_question_that_starts_like_a_lab_command_is_not_refused_as_one(asker):
    reply = asker.go_to("digits", "fool-it").says("shift like the key on the keyboard?")
    assert "does not apply" not in reply
    assert "does not apply" in asker.says("shift 3")


@pytest.mark.parametrize(
    "text", ["how does face unlock work for 250 people", "is face unlock the same as a fingerprint"]
)
def test_an_entry_that_overlooks_part_of_a_question_is_only_offered(asker, text):
    assert "not sure what you're asking" in asker.go_to("leaves", "train").says(text)
    assert any(offer.action == "/meant face-unlock" for offer in asker.chat_state.offers)
    assert "Explain this step" in asker.labels
