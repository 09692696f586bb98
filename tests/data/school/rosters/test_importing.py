import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from data.school.rosters.importing import import_roster, members, plan_import
from data.school.rosters.roster import Details, Roster
from data.school.validation import Invalid
from tests.data.school.rosters.lists import SAMPLES, read_roster


class Importer:
    def __init__(self, school, school_class):
        self.school, self.id = school, school_class.id

    def __call__(self, listed, linked=()):
        """Import, and return the plan."""
        roster = listed if isinstance(listed, Roster) else read_roster(listed.encode())
        with self.school.database.writing() as connection:
            plan = plan_import(connection, self.id, roster)
            import_roster(
                connection, self.id, roster, self.school.tutor.clock(), plan.digest, linked
            )
        return plan

    @property
    def members(self):
        with self.school.database.reading() as connection:
            return members(connection, self.id)


@pytest.fixture
def bring(school, school_class):
    return Importer(school, school_class)


def how(plan):
    return [(it.action, it.matched_by) for it in plan.changes]


def test_one_class_from_four_systems_has_each_student_once(bring):
    moodle, classroom, oneroster, canvas = (
        (SAMPLES / f"{name}.csv").read_text("utf-8")
        for name in ("moodle", "classroom", "oneroster", "canvas")
    )
    assert how(bring(moodle)) == [("new", None)] * 3
    assert how(bring(classroom)) == [("unchanged", "email")] * 3
    assert how(bring(oneroster)) == [("unchanged", "school id")] * 2 + [("unchanged", "email")]
    assert how(bring(canvas, linked=[6])) == [("updated", "school id")] * 2 + [("new", None)]
    assert [it.details for it in bring.members] == [
        Details("Ada Lovelace", "Lovelace", "00123", "4101", "ada@school.example"),
        Details("José Muñoz", "Muñoz", "00456", "4102", "jose@school.example"),
        Details("Zoë van der Berg", "van der Berg", "4103", "4103", "zoe@school.example"),
    ]


def test_namesakes_stay_two_and_each_keeps_their_own_row(bring):
    bring("Name,ID\nSam Lee,1\nSam Lee,2")
    plan = bring("Name,ID,Email\nSam Lee,2,two@s.example\nSam Lee,1,")
    assert how(plan) == [("updated", "school id"), ("unchanged", "school id")]
    assert [it.details.email for it in bring.members] == [None, "two@s.example"]
    plan = bring("sam lee\nSAM LEE\nSam Lee")
    assert how(plan) == [("unchanged", "name"), ("unchanged", "name"), ("new", None)]
    assert plan.notes[0].startswith("Matched by name alone")


def test_an_id_outranks_an_email_and_a_name(bring):
    bring("Name,ID,Email\nAda King,1,a@s.example\nBen Roe,2,b@s.example")
    plan = bring("Name,ID,Email\nBen Roe,,\nAda Lovelace,1,a@s.example")
    assert how(plan) == [("unchanged", "name"), ("updated", "school id")]
    assert plan.changes[1].differences == "name was “Ada King”"
    plan = bring("Name,ID,Email\nAda Lovelace,1,b@s.example", linked=[2])
    assert how(plan) == [("updated", "school id")]
    assert plan.notes == ["Not in this list, and staying in the class: Ben Roe."]


def test_a_sister_with_the_same_email_is_another_student(bring):
    bring("Name,ID,Email\nAda King,1,home@s.example")
    assert how(bring("Name,ID,Email\nBea King,2,home@s.example")) == [("new", None)]


def test_an_id_that_lost_its_zeros_in_a_spreadsheet_keeps_them(bring):
    bring("Name,ID\nAda King,007")
    assert how(bring("Name,ID\nAda King,7")) == [("unchanged", "school id")]
    assert how(bring("Name,ID\nBen Roe,7")) == [("new", None)]


def test_canvas_is_followed_with_or_without_its_sis_ids(bring):
    without = "Student,ID,SIS Login ID,Section\nAda King,41,a,7B"
    bring(without)
    plan = bring("Student,ID,SIS User ID,SIS Login ID\nBen Roe,42,41,b\nAda King,41,S1,a")
    assert how(plan) == [("new", None), ("updated", "Canvas id")]
    assert how(bring(without)) == [("unchanged", "Canvas id")]
    assert [it.details.school_id for it in bring.members] == ["S1", "41"]


@pytest.mark.parametrize("listed", ["Name\nAda King", "Name,ID\nAda King,1"])
@pytest.mark.parametrize("agreed", [False, True])
async def test_a_typed_name_gets_a_roster_row_only_if_the_teacher_agrees(
    school, school_class, bring, listed, agreed
):
    ada = await school.join(school_class, "ada kíng")
    [change] = bring(listed, linked=[2] if agreed else []).changes
    assert (change.action, change.namesake.id) == ("new", ada.id)
    assert school.student(ada.id).on_roster == agreed
    assert len(bring.members) == (1 if agreed else 2)


async def test_of_two_who_typed_one_name_neither_is_offered(school, school_class, bring):
    for _ in range(2):
        await school.join(school_class, "Ada King")
    assert bring("Ada King", linked=[1]).changes[0].namesake is None
    assert [it.on_roster for it in bring.members] == [False, False, True]


def test_another_class_is_left_alone(school, teacher, bring):
    other = school.enrol(school.add_class(teacher, "8A"), "Ada King", school_id="1")
    assert how(bring("Name,ID\nAda Lovelace,1")) == [("new", None)]
    assert school.student(other).name == "Ada King"


def test_a_preview_that_is_out_of_date_imports_nothing(school, bring):
    roster = read_roster(b"Ada King")
    seen = bring(roster).digest
    with school.database.writing() as connection, pytest.raises(Invalid, match="has changed"):
        import_roster(connection, bring.id, roster, school.tutor.clock(), seen)


_LISTS = st.lists(
    st.builds(
        Details,
        name=st.sampled_from(["Sam Lee", "SAM LEE", "Ada King"]),
        school_id=st.sampled_from([None, "1", "01", "2"]),
        email=st.sampled_from([None, "a@s.example", "b@s.example"]),
    ),
    max_size=5,
    unique_by=lambda it: it.school_id or it.email or object(),
).map(lambda rows: Roster(dict(enumerate(rows, 1))))


@settings(suppress_health_check=list(HealthCheck), max_examples=300)
@given(earlier=_LISTS, listed=_LISTS)
def test_importing_again_adds_nobody_and_nobody_is_removed(school, school_class, earlier, listed):
    with school.database.writing() as connection:
        sizes = []
        for roster in (earlier, listed, listed):
            plan = plan_import(connection, school_class.id, roster)
            if plan.is_impossible:
                connection.rollback()
                return
            vouched = [contradiction.row for contradiction in plan.contradictions]
            now = school.tutor.clock()
            import_roster(connection, school_class.id, roster, now, plan.digest, vouched)
            sizes.append(len(members(connection, school_class.id)))
        connection.rollback()
    assert len(earlier.rows) == sizes[0] <= sizes[1] == sizes[2] >= len(listed.rows)
