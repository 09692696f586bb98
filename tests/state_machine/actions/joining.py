"""The ways into a chat."""

from tests.state_machine.actions import action
from tests.state_machine.actions.working import work_on
from tests.state_machine.model import Device, Student

MOST_DEVICES = 8  # so that a few students have long histories, and the checks stay quick


@action()
def join_by_class_code(world):
    school_class = world.pick(world.model.open_classes)
    number, chat = _new_chat(world)
    chat.say(f"/start {school_class.code}", name := world.new_name())
    world.model.students.append(student := Student(chat.student, name, school_class))
    world.model.devices.append(Device(number, student))


@action(weight=2)
def sign_in_by_slip(world):
    """On a student's first device, or on another."""
    student = _pick_slip(world)
    number, chat = _new_chat(world)
    chat.say(f"/start {_code_of(world, student)}")
    is_first = all(device.student is not student for device in world.model.devices)
    world.model.devices.append(Device(number, student))
    return "first device" if is_first else "second device"


@action()
def work_as_a_guest(world):
    number, chat = _new_chat(world)
    chat.say("/start")
    world.model.students.append(guest := Student(chat.student, f"Guest {number}"))
    world.model.devices.append(device := Device(number, guest))
    work_on(world, device, *world.model.offered(None))


@action()
def join_from_a_guest_chat(world):
    device, school_class = _pick_guest(world), world.pick(world.model.open_classes)
    chat, name = world.chat(device), world.new_name()
    chat.say(f"/start {school_class.code}")
    brings_work = _decide_about_work(world, chat)
    chat.say(name)
    if not brings_work:
        world.model.students.append(student := Student(chat.student, name))
        device.student = student
    device.student.name, device.student.school_class = name, school_class
    return "with the work" if brings_work else "without it"


def _new_chat(world):
    world.require(len(world.model.devices) < MOST_DEVICES)
    return world.new_chat()


def _pick_slip(world):
    model = world.model
    return world.pick(student for student in model.enrolled if not student.school_class.is_archived)


def _code_of(world, student):
    [code] = world.student_page(student, "/manage").select(".code.personal")
    return code


def _pick_guest(world):
    return world.pick(device for device in world.model.devices if not device.student.school_class)


def _decide_about_work(world, chat):
    brings_work = world.pick([True, True, False])
    chat.tap("Yes, bring it along" if brings_work else "No, leave it behind")
    return brings_work
