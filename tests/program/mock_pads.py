"""Runs a command with mock gamepads, which it sees through udev and evdev as it would real ones.

Start it under umockdev-wrapper. Each line of standard input is `plug N`, `unplug N`, or
`N TYPE CODE VALUE` for an evdev event. What the command does to a pad is added to pads.log.
"""
import os
import struct
import subprocess
import sys
import threading

import gi

gi.require_version("UMockdev", "1.0")
from gi.repository import UMockdev

# What Linux's driver says of an Xbox 360 pad: its keys, its axes' ranges and its rumble effects.
IDENTITY = struct.pack("4H", 3, 0x045E, 0x028E, 0x0114)
STICK, TRIGGER, HAT = (-32768, 32767), (0, 255), (-1, 1)
AXES = {0: STICK, 1: STICK, 2: TRIGGER, 3: STICK, 4: STICK, 5: TRIGGER, 16: HAT, 17: HAT}
KEYS = [304, 305, 307, 308, 310, 311, 314, 315, 316, 317, 318]
CAPABILITIES = {0x01: KEYS, 0x03: AXES, 0x15: [80, 81, 88, 89, 90, 96]}


def log(line):
    with open("pads.log", "a") as file:
        print(line, file=file)


def answer(_, client):
    number, size = client.get_request() & 0xFF, client.get_request() >> 16 & 0x3FFF
    pad = client.get_devnode()[-1]
    if number == 0x81:  # EVIOCRMFF has no buffer.
        client.complete(0, 0)
        return True
    buffer, reply = client.get_arg().resolve(0, size), b""
    if number == 0x02:  # EVIOCGID
        reply = IDENTITY
    elif number == 0x06:  # EVIOCGNAME
        reply = b"Mock pad"
    elif 0x20 <= number < 0x40:  # EVIOCGBIT
        reply = sum(1 << bit for bit in CAPABILITIES.get(number - 0x20, [])).to_bytes(size, "little")
    elif 0x40 <= number < 0x80:  # EVIOCGABS
        reply = struct.pack("3i", 0, *AXES.get(number - 0x40, (0, 0)))
    elif number == 0x80:  # EVIOCSFF
        strength = struct.unpack_from("H", bytes(buffer.retrieve()), 16)[0]
        log(f"rumble {pad}" if strength else f"open {pad}")
    buffer.update(0, reply.ljust(size, b"\0"))
    client.complete(0, 0)
    return True


def obey(lines):
    paths = {}
    for first, *rest in map(str.split, lines):
        if first == "plug":
            pad = rest[0]
            paths[pad] = f"/sys/devices/pad{pad}/event{pad}"
            testbed.attach_ioctl(f"/dev/input/event{pad}", handler)
            testbed.add_from_string(
                f"P: /devices/pad{pad}/event{pad}\nN: input/event{pad}\nE: SUBSYSTEM=input\n"
                f"E: DEVNAME=/dev/input/event{pad}\nE: ID_INPUT_JOYSTICK=1\nA: dev=13:{64 + int(pad)}\n"
            )
        elif first == "unplug":
            testbed.uevent(paths[rest[0]], "remove")
        else:
            event = struct.pack("llHHi", 0, 0, *map(int, rest))
            os.write(testbed.get_dev_fd(f"/dev/input/event{first}"), event)
    game.terminate()


testbed, handler = UMockdev.Testbed.new(), UMockdev.IoctlBase()
handler.connect("handle-ioctl", answer)
game = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
# Standard error is the game's alone. umockdev complains if the game exits in the middle of a request.
os.dup2(os.open("umockdev.log", os.O_WRONLY | os.O_CREAT), 2)
threading.Thread(target=obey, args=[sys.stdin], daemon=True).start()
sys.exit(game.wait())
