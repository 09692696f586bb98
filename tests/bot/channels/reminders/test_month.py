"""A month of homework in three zones, with all that can go wrong.

New York's clocks go forward on 14 March 2027 and London's on 28 March. Lord Howe Island's go back
half an hour on 4 April.
"""

from collections import defaultdict
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from data.school.homework.assignments import arrange, cancel
from data.school.homework.class_schedule import add_holiday
from data.school.homework.dates import read_deadline
from data.school.homework.nudging import nudge
from tests.bot.channels.reminders.conftest import reminders_on

EXPECTED = {
    # New York: due on 15 March, and then on 31 March, which is cancelled on the 29th.
    "Nia": [
        "8 Mar 07:00",
        "12 Mar 17:00",
        "14 Mar 17:00",
        "16 Mar 17:00",
        "25 Mar 08:00",
        "28 Mar 17:00",
    ],
    "Ned, who finishes": ["8 Mar 07:00", "12 Mar 17:00", "25 Mar 08:00", "28 Mar 17:00"],
    "Noor, who blocks the bot": ["8 Mar 07:00"],
    # The mail server is down from the 12th until the 13th. The whole server is down from the
    # 17th until the 23rd, which hides two of the reminders for the extension.
    "Nate, by email, extended": [
        *["8 Mar 07:00", "13 Mar 09:00", "14 Mar 12:00"],
        *["23 Mar 08:00", "25 Mar 08:00", "28 Mar 17:00", "29 Mar 08:00"],
    ],
    # London: due on 29 March, with a holiday on the 26th, and a nudge late on the 30th.
    "Lola": ["8 Mar 09:00", "28 Mar 17:00", "30 Mar 17:00", "31 Mar 07:00"],
    "Leo, on the web, excused": ["8 Mar 09:00", "28 Mar 17:00", "29 Mar 11:00"],
    # Lord Howe: two lessons due on 4 April, and one whose reminders all fall in the downtime.
    "Hana": ["9 Mar 07:00", "24 Mar 07:00", "1 Apr 17:00", "3 Apr 17:00", "5 Apr 17:00"],
}


async def test_a_month(world, school, teacher):
    world.now = datetime(2027, 3, 8, 9, tzinfo=UTC)
    york = school.add_class(teacher, "New York", "America/New_York")
    london = school.add_class(teacher, "London", "Europe/London")
    howe = school.add_class(teacher, "Lord Howe", "Australia/Lord_Howe")
    async with world.on_telegram():
        nia, ned, noor = [await world.with_phone(york, name) for name in ("Nia", "Ned", "Noor")]
        lola, hana = await world.with_phone(london, "Lola"), await world.with_phone(howe, "Hana")
        await ned.say("/lesson leaves")
    nate = school.enrol(york, "Nate", email="nate@school.example")
    leo = await school.join(london, "Leo")
    inboxes = [
        (york, lambda: reminders_on(nia)),
        (york, lambda: reminders_on(ned)),
        (york, lambda: reminders_on(noor)),
        (york, lambda: world.mail.inbox("nate@school.example")),
        (london, lambda: reminders_on(lola)),
        (london, lambda: world.notes(leo.id)),
        (howe, lambda: reminders_on(hana)),
    ]

    first, londons = world.assign(york, due="15 March"), world.assign(london, due="29 March")
    for lesson, due in ("leaves", "4 April"), ("sorter", "4 April"), ("penguins", "22 March"):
        world.assign(howe, lesson, due)
    world.write(add_holiday, london.id, date(2027, 3, 26), date(2027, 3, 26), world.now.date())
    extension, later = read_deadline("21 March", york.timezone, world.now), []
    events = {  # in UTC
        "03-10 12:00": lambda: world.telegram.blocked.add(noor.id),
        "03-12 12:00": lambda: setattr(world.mail, "is_down", True),
        "03-13 14:00": lambda: setattr(world.mail, "is_down", False),
        "03-14 16:00": lambda: world.write(arrange, first, [nate], world.now, extension),
        "03-14 20:30": lambda: world.finish(ned.id),
        "03-25 12:00": lambda: later.append(world.assign(york, "sorter", "31 March")),
        "03-29 10:00": lambda: world.write(arrange, londons, [leo.id], world.now, excused=True),
        "03-29 12:00": lambda: world.write(cancel, *later, world.now),
        "03-30 21:00": lambda: world.write(nudge, london.id, world.now),
    }
    received = defaultdict(list)

    async def run_until(month, day):
        world.restart()
        async with world.on_telegram():
            while world.now < datetime(2027, month, day, 12, tzinfo=UTC):
                if event := events.pop(f"{world.now:%m-%d %H:%M}", None):
                    event()
                await world.wait()
                for name, (group, inbox) in zip(EXPECTED, inboxes, strict=True):
                    local = world.now.astimezone(ZoneInfo(group.timezone))
                    news = len(inbox()) - len(received[name])
                    received[name] += [f"{local.day} {local:%b %H:%M}"] * news
                world.now += timedelta(minutes=30)

    await run_until(3, 13)
    await run_until(3, 17)
    world.now += timedelta(days=6)
    await run_until(4, 1)
    await run_until(4, 8)
    assert received == EXPECTED
    assert events == {}
    assert "has cancelled the homework Package sorter" in nia.messages[-1].text
    assert len(reminders_on(hana)[-1].buttons) == 3  # two lessons in the one message
