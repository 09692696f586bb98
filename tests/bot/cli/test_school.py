import json

import httpx
import pytest

from bot.server.process import welcome
from bot.system.addresses import network_address
from dialogue.school.context import Site


def rows(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_classes_and_teachers_beside_a_running_server(server):
    add = ("class", "add", "--timezone", "europe/london", "--json")
    (made,) = rows(server.run(*add, "7B"))
    first, second = server.start().output.splitlines()[:2]
    assert "running at" in first
    assert f"{server.url}/teacher/welcome/" in second

    (invited,) = rows(server.run("teacher", "invite", "Ms Okafor", "--json"))
    assert invited["link"].startswith(server.url)
    with httpx.Client(follow_redirects=True) as browser:
        home = browser.post(invited["link"], data={"password": "purple river lamp"})
    assert ">7B<" in home.text
    assert rows(server.run(*add, "8C"))[0]["teachers"] == ["Ms Okafor"]

    server.run("teacher", "invite", "Mr Hale")
    assert "--teacher: Mr Hale or Ms Okafor" in server.run(*add, "9A", check=False).stderr
    server.run(*add, "10A", "--teacher", "mr hale")
    listed = rows(server.run("class", "list", "--json"))
    assert [it["name"] for it in listed] == ["7B", "8C", "10A"]
    assert listed[0]["link"] == f"{server.url}/?start={made['code']}"

    server.stop()
    assert server.start().output.count("/teacher/welcome/") == 1


def test_a_link_from_a_database_that_no_server_uses_says_so(server):
    note = f"No server has used {server.database_path} yet"
    assert note in server.run("teacher", "invite", "Mr Hale").stderr
    assert note in server.run("class", "add", "7B", "--timezone", "UTC").stderr
    assert server.start().run("teacher", "invite", "Mr Hale").stderr == ""


def test_a_teacher_who_has_left_is_removed_and_their_classes_are_kept(server):
    def refusal(*words):
        return server.run("teacher", "remove", *words, "--yes", check=False).stderr

    for name in ("Ms Okafor", "Mr Hale", "Mr Reyes"):
        server.run("teacher", "invite", name)
    for name in ("Ms Okafor", "Mr Reyes"):
        server.run("class", "add", "7B", "--timezone", "UTC", "--teacher", name)
    assert "no teacher called “Ms O”. Choose Mr Hale" in refusal("Ms O")
    assert "--to, who will take over the class “7B”" in refusal("Ms Okafor")
    assert "two classes called “7B”" in refusal("Ms Okafor", "--to", "Mr Reyes")
    server.run("teacher", "remove", "ms okafor", "--to", "mr hale", input="y\n")
    assert rows(server.run("teacher", "list", "--json")) == [
        {"name": name, "can_sign_in": False, "classes": ["7B"], "lessons": []}
        for name in ("Mr Hale", "Mr Reyes")
    ]


@pytest.mark.parametrize(
    ("adapters", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"utun3": "10.8.0.2", "en5": "169.254.3.4", "en0": "10.0.4.7"}, "10.0.4.7"),
        ({"vEthernet (WSL)": "172.20.0.1", "Wi-Fi": "192.168.0.9"}, "192.168.0.9"),
        ({"lo": "127.0.0.1"}, None),
    ],
)
def test_a_classroom_is_given_the_address_on_the_local_network(adapters, chosen):
    assert network_address(adapters.items()) == chosen


@pytest.mark.parametrize(("host", "has_qr"), [("192.168.1.20", True), ("127.0.0.1", False)])
def test_the_terminal_shows_a_qr_code_for_a_classroom_only(host, has_qr):
    url = f"http://{host}:8000"
    assert ("█" in welcome(url, Site(url), None)) == has_qr
    assert ("plain HTTP" in welcome(url, Site(url), None)) == has_qr
