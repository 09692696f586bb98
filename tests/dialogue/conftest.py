import pytest

from dialogue.turn.in_memory import InMemoryChat
from dialogue.turn.records import Answer, Run


class Student(InMemoryChat):
    """A rehearsal with a few conveniences for telling a story."""

    def go_to(self, lesson, step):
        self.type(f"/lesson {lesson}")
        for _ in range(200):  # so that a lesson that is stuck fails the test, and does not hang it
            if self.step == step:
                return self
            assert not self.attempt.state.completed
            self.type("/skip")
        raise AssertionError(f"Skipping does not lead to {step}.")

    def says(self, *texts):
        """Type each text, and return the wording of the last reply."""
        return [self.type(text) for text in texts][-1].text

    @property
    def step(self):
        return self.attempt.state.step

    @property
    def labels(self):
        return [button.label for button in self.reply.buttons]

    def answers(self, step):
        return [it for it in self._of(Answer) if it.step == step]

    def verdicts(self, step):
        return [answer.verdict for answer in self.answers(step)]

    @property
    def runs(self):
        return self._of(Run)

    def _of(self, kind):
        return [it for it in self.records(self.attempt.id) if isinstance(it, kind)]


@pytest.fixture
def student(lessons):
    return Student(lessons)
