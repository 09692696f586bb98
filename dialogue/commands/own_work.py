"""A student's view of their own work."""

from collections.abc import Sequence

from dialogue.chat import Chat
from dialogue.learning_record import HAND_IN, own_words, question_of, sections
from dialogue.records import Answer, Record
from dialogue.schema.steps import Write
from dialogue.state import Attempt
from dialogue.wording import bold, bullets, clip, count, quote

_DOTS = {"needs work": "●○○", "getting there": "●●○", "secure": "●●●"}
_PAGE = 1400  # characters, so that a page and the open question fit a message even as emoji


def progress(chat: Chat, _: str) -> None:
    latest = {(it.lesson.key, it.kind): it for it in chat.facts.attempts() if it.kind != "practice"}
    chat.say(bullets(map(_standing, latest.values())) or "You haven't started a lesson yet.")
    if skills := chat.facts.skills():
        lines = (
            f"{_DOTS[it.level]} {it.name}: {it.level} ({it.right}/{it.asked})" for it in skills
        )
        chat.say("\n".join([f"{bold('Your skills')} (right first time)", *lines]))
        if any(it.due <= chat.facts.now for it in skills):
            chat.offer("Review what is due", "/review", minor=True)


def record(chat: Chat, page: str) -> None:
    paragraphs = [bold(f"Your learning record: {chat.lesson.title}")]
    history = chat.history()
    for title, entries in sections(chat.lesson, history).items():
        lines = [
            f"• {it.about.rstrip('.')}{'' if it.about.endswith(('?', '…')) else ':'} "
            + (quote(it.text) if it.is_own_words else it.text)
            for it in entries
        ]
        paragraphs += [f"\n{bold(title)}", *lines]
    pages = _pages([*paragraphs, "", HAND_IN if history else "There is nothing in it yet."])
    index = min(int(page[:4]), len(pages)) - 1 if page[:4].isdecimal() and int(page[:4]) else 0
    chat.say(pages[index])
    if history and not page:
        chat.document = chat.current.id
    elif history:
        chat.offer("Get it as a document", "/record", minor=True)
    if index + 1 < len(pages):
        chat.offer(f"More (page {index + 2} of {len(pages)})", f"/record {index + 2}", minor=True)
    if _written_steps(chat, history):
        chat.offer("Revise an answer", "/revise", minor=True)


def revise(chat: Chat, argument: str) -> None:
    """Store a new version of a written answer: `/revise STEP the new words`."""
    step, _, words = argument.partition(" ")
    step = _follow_comment(chat, step) or step
    history = chat.history()
    written = _written_steps(chat, history)
    if step not in written:
        if not written:
            chat.say("You haven't written an answer in this lesson yet.")
            return
        questions = [question_of(chat.lesson, id) for id in written]
        chat.say(bold("Which answer would you like to revise?"))
        chat.say("\n".join(f"{n}. {clip(it, 150)}" for n, it in enumerate(questions, 1)))
        for place, id in enumerate(written, 1):
            chat.offer(str(place), f"/revise {id}")
        chat.offer("Cancel", "/cancel", minor=True)
    elif not words.strip():
        if earlier := own_words(history).get(step):
            chat.say(f"You wrote: {quote(earlier, 600)}")
        chat.say(bold(question_of(chat.lesson, step)), "Type your new version. Both are kept.")
        chat.ask_for_text(f"/revise {step}", "Your new version", way_out="Keep it as it is")
    else:
        asked = chat.lesson.step(step)
        reading = chat.facts.read(asked, words) if isinstance(asked, Write) else None
        tries = written[step] + 1
        chat.records.append(Answer(step, "written", words, "unmarked", tries, reading=reading))
        chat.say("Your new version is saved.")


def _follow_comment(chat: Chat, reference: str) -> str | None:
    """Go to the attempt that a teacher commented on, given as ATTEMPT.PLACE, and name its step."""
    id, _, place = reference.partition(".")
    for attempt in chat.facts.attempts() if place else ():
        steps = {str(place): step for step, place in attempt.lesson.position.items()}
        if attempt.kind == "lesson" and str(attempt.id) == id and place in steps:
            chat.enter(attempt)
            return steps[place]
    return None


def _written_steps(chat: Chat, history: Sequence[Record]) -> dict[str, int]:
    """The written questions that the student has reached, each with its number of tries."""
    return {
        it.step: it.try_number
        for it in history
        if isinstance(it, Answer) and isinstance(chat.lesson.step(it.step), Write)
    }


def _standing(attempt: Attempt) -> str:
    lesson, state = attempt.lesson, attempt.state
    if state.step is None:
        return f"{bold(lesson.title)} lab: {count(state.runs, 'run')}"
    if state.completed:
        return f"{bold(lesson.title)}: ✓ complete"
    part = f" ({lesson.parts[state.step]})" if lesson.parts[state.step] else ""
    where = f"step {lesson.position[state.step] + 1} of {len(lesson.sequence) - 1}{part}"
    return f"{bold(lesson.title)}: {where}, about {lesson.minutes_left(state.step)} min to go"


def _pages(lines: list[str]) -> list[str]:
    pages = [""]
    for line in lines:
        for start in range(0, len(line) or 1, _PAGE):
            piece = line[start : start + _PAGE]
            if len(pages[-1]) + len(piece) > _PAGE:
                pages.append("")
            pages[-1] += f"{piece}\n"
    return [page.strip() for page in pages]
