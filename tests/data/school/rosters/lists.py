"""Class lists to test with."""

from io import BytesIO
from pathlib import Path

from xlsxwriter import Workbook

from data.school.rosters.questions import examine_list
from data.school.rosters.roster import BadRoster, Choices

SAMPLES = Path(__file__).parent / "samples"


def read_roster(content, class_name=""):
    """The list as it is read with no choices made. A question left open is a refusal."""
    found = examine_list(content, class_name, Choices())
    if found.roster is None:
        raise BadRoster(found.problem)
    return found.roster


def workbook(**sheets):
    """Each sheet is a list of rows, or its cells by address."""
    content = BytesIO()
    with Workbook(content, {"strings_to_formulas": False}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for place, cells in rows.items() if isinstance(rows, dict) else enumerate(rows, 1):
                if isinstance(place, str):
                    sheet.write(place, cells)
                else:
                    sheet.write_row(f"A{place}", cells)
    return content.getvalue()
