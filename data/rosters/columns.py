"""Finding a class list's heading row, and which column holds what."""

from dataclasses import dataclass

from data.rosters.roster import BadRoster
from dialogue.answers.words import words
from dialogue.authoring.faults import shown
from dialogue.authoring.sheets import Row

_ROWS_SEARCHED = 30

# Without case, spaces or punctuation. Where a list has several for one thing, the first wins.
_HEADINGS = {
    "given": "firstname firstnames givenname givennames forename forenames first legalforename "
    "studentfirstname preferredname",
    "surname": "lastname lastnames surname surnames familyname last legalsurname studentlastname",
    "name": "fullname studentname studentnames studentsname studentfullname pupilname pupilnames "
    "nameofstudent name names student students pupil pupils learner learners lastnamefirstname "
    "namelastfirst surnameforename",
    "school_id": "sisuserid identifier idnumber schoolid studentid studentidnumber pupilid sisid "
    "studentnumber studentno admissionnumber admissionno upn id",
    "email": "studentemail studentemailaddress schoolemail emailaddress email emails mail",
    "role": "role roles",
    "status": "status",
}
_KNOWN = {heading for headings in _HEADINGS.values() for heading in headings.split()}
NAME_PARTS = frozenset(["given", "surname", "name"])


@dataclass(frozen=True, slots=True)
class Columns:
    row: int
    width: int
    places: dict[str, int]  # by the keys of `_HEADINGS`, and "canvas_id"

    def pick(self, cells: list[str]) -> dict[str, str]:
        """The cells that we use and that hold anything."""
        found = {key: cells[place] for key, place in self.places.items() if place < len(cells)}
        return {key: " ".join(cell.split()) for key, cell in found.items() if cell}


def find_columns(rows: list[Row]) -> Columns | None:
    """Of the rows that could be headings, the fullest: a title may be just "Students"."""
    headed = [row for row in rows[:_ROWS_SEARCHED] if NAME_PARTS & _places(row[1]).keys()]
    if not headed:
        return None
    number, cells = max(headed, key=lambda row: (len(_places(row[1])), sum(map(bool, row[1]))))
    headings, places = list(map(_plain, cells)), _places(cells)
    for place in places.values():
        if headings.count(headings[place]) > 1:
            raise BadRoster.at(number, f"Two columns are headed {shown(cells[place])}. Keep one.")
    if "sourcedid" in headings and "role" not in places:
        raise BadRoster.at(number, "This OneRoster file has no “role” column to tell students by.")
    # Canvas finds a student by its own number, so no other system's "ID" may be taken for that.
    if "id" in headings and (
        {"sisuserid", "sisloginid"} & {*headings} or headings[:3] == ["student", "id", "section"]
    ):
        places["canvas_id"] = headings.index("id")
    return Columns(number, len(cells), places)


def is_heading(cell: str) -> bool:
    return _plain(cell) in _KNOWN


def _places(cells: list[str]) -> dict[str, int]:
    headings = list(map(_plain, cells))
    return {
        key: headings.index(found[0])
        for key, spellings in _HEADINGS.items()
        if (found := [it for it in spellings.split() if it in headings])
    }


def _plain(cell: str) -> str:
    return "".join(words(cell[:100]))
