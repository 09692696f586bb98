"""A whole lesson on an installed copy: `installed.py COMMAND FOLDER`. `.ci/installed` runs this."""

import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx

command, folder = sys.argv[1], Path(sys.argv[2])
settings = {name: it for name, it in os.environ.items() if not name.startswith("LABELTUTOR_")}
settings["LABELTUTOR_DATABASE_URL"] = f"sqlite:///{folder / 'school.db'}"
settings["XDG_DATA_HOME"] = str(folder)  # away from the user's own settings
there = {"cwd": folder, "env": settings, "stdout": subprocess.PIPE, "text": True}


def run(*words, typed=""):
    return subprocess.run([command, *words], input=typed, check=True, **there).stdout


def take_the_lesson(browser):
    pictures, input = 0, {"text": "/lesson leaves"}
    for turn in range(150):
        answer = browser.post("/chat/inputs", json={"id": str(turn), **input}).raise_for_status()
        reply = answer.json()["html"].rpartition("<li ")[2]
        for address in re.findall(r'<img src="([^"]+)"', reply):
            pictures += browser.get(address).content.startswith(b"\x89PNG")
        if "Lesson complete" in reply:
            return pictures
        input = {"tap": re.search(r'data-tap="([^"]+)"', reply)[1]}
    raise AssertionError("The lesson did not end.")


with subprocess.Popen([command, "serve", "--port", "0"], **there) as server:
    try:
        address = re.search(r"http://\S+", server.stdout.readline())[0]
        with httpx.Client(base_url=address, timeout=60, trust_env=False) as browser:
            for page in ("/", "/static/style.css", "/static/chat.js"):
                browser.get(page).raise_for_status()
            assert take_the_lesson(browser) >= 3
    finally:
        server.terminate()

assert json.loads(run("export", "--all", "--table", "summary"))["completed"]
assert "data:image/png" in run("export", "--all", "--format", "html")
for name in ("work.xlsx", "record.docx"):
    run("export", "--student", "1", "--output", name)
    assert zipfile.is_zipfile(folder / name)
assert "centre-moved" in run("lesson", "read", "leaves", "why-t3", typed="the centres moved")
run("lesson", "new", "rocks.yaml")
run("lesson", "check", "rocks.yaml")
print("The installed copy served a whole lesson.")
