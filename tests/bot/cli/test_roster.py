import json

from tests.data.rosters.lists import SAMPLES, workbook


def rows(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_import_previews_asks_and_adds_nobody_twice(server, school_class):
    command = ("roster", "import", "7b science", SAMPLES / "moodle.csv")
    declined = server.run(*command, input="n\n", check=False)
    assert declined.returncode == 1
    assert "José Muñoz" in declined.stdout
    assert "Imported 3 students: 3 new." in server.run(*command, input="y\n").stdout
    again = rows(server.run(*command, "--yes", "--json"))
    assert [(it["action"], it["matched_by"]) for it in again] == [
        ("unchanged", "school id"),
        ("unchanged", "school id"),
        ("unchanged", "email"),
    ]
    listed = rows(server.run("roster", "list", "7B Science", "--json"))
    assert [(it["name"], it["school_id"], it["email"]) for it in listed] == [
        ("Ada Lovelace", "00123", "ada@school.example"),
        ("José Muñoz", "00456", "jose@school.example"),
        ("Zoë van der Berg", None, "zoe@school.example"),
    ]


def test_a_small_workbook_with_a_vast_sheet_is_refused_in_one_line(server, school_class, tmp_path):
    file = tmp_path / "vast.xlsx"
    file.write_bytes(workbook(List={"A1": "Ada", "Z1000000": "Ben"}))
    result = server.run("roster", "import", "7B Science", file, "--yes", check=False)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert "stray cell" in line
    assert line.endswith("Nothing was changed.")
