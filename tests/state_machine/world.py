"""One run's product and model, and the choices that Hypothesis makes in it."""

from itertools import count
from random import Random

from hypothesis import strategies as st

from tests.state_machine.markers import marked_sentence
from tests.state_machine.product import Chat

_NAMES = """Ada Ben Chidi Dafydd Esme Farid Gwen Hugo Ines Jun Kofi Lena Mateo Noor Otto Priya Quinn
Rhys Sana Tomas Uma Viktor Wren Ximena Yusuf Zoë रीना रानी Олена Тарас 明 朋 Ömer Łucja Þóra Søren
Aroha Bao Cosmo Dilys Ebba Fen Gaia Hamid Ilse Joss Kit Lior Mabel Nico""".split()


class NotNow(Exception):
    """The action has nothing to act on. It must not have changed anything yet."""


class World:
    def __init__(self, product, model, data, seed):
        self.product, self.model, self.data = product, model, data
        self.backups = []  # each file, with the model as it was then
        self.erased = set()  # students' ids
        self._chats, self._markers, self._names = [], count(1), count()
        # Hypothesis's first run takes the first of all choices, which would otherwise be dull.
        self._shuffler = Random(seed)

    @property
    def now(self):
        return self.product.now

    def pick(self, choices):
        if not (choices := list(choices)):
            raise NotNow
        self._shuffler.shuffle(choices)
        return choices[self.data.draw(st.sampled_from(range(len(choices))))]

    def require(self, condition):
        if not condition:
            raise NotNow

    def new_sentence(self):
        return marked_sentence(next(self._markers))

    def new_name(self):
        round, place = divmod(next(self._names), len(_NAMES))
        return " ".join([_NAMES[place], *["Junior"] * round])

    def new_chat(self):
        """A browser that has not been here before, and its number."""
        self._chats.append(Chat(self.product))
        return len(self._chats) - 1, self._chats[-1]

    def chat(self, device):
        return self._chats[device.number]

    @property
    def signed_out(self):
        """The browsers whose students were erased, or who came after a restored backup."""
        in_use = {device.number for device in self.model.devices}
        return [chat for number, chat in enumerate(self._chats) if number not in in_use]

    def browser(self, teacher):
        return self.product.browsers[teacher]

    def class_page(self, school_class, page="", lesson=None, **query):
        query |= {"lesson": lesson.key} if lesson else {}
        return self.browser(school_class.teacher).open(school_class.address + page, **query)

    def student_page(self, student, page=""):
        return self.browser(student.school_class.teacher).open(student.address + page)

    def code_of(self, student):
        """Their personal code, as their teacher reads it out."""
        [code] = self.student_page(student, "/manage").select(".code.personal")
        return code

    def homework_page(self, school_class, lesson):
        [card] = (
            card
            for card in self.class_page(school_class, "/homework").root.cssselect("section.card")
            if card.findtext(".//h2").strip() == lesson.title
        )
        return self.browser(school_class.teacher).open(card.cssselect("a.button")[0].get("href"))
