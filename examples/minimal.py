#!/usr/bin/env python3
"""The loop of minimal.c from Python, with nothing but ctypes.

    python3 minimal.py [SCENARIO]

Set HM_LIBRARY to the shared library's path if the system does not know where it is.
"""
import ctypes
import ctypes.util
import os
import sys
from ctypes import byref, c_char, c_char_p, c_int32, c_uint32, c_uint64, c_void_p
from typing import Callable

HM_OK, HM_NOBODY, HM_DICE = 0, -1, -2
Action = c_int32 * 16
Rng = c_uint64 * 4


class Message(ctypes.Structure):
    _fields_ = [("size", c_uint32), ("arg_count", c_int32), ("key", c_char_p),
                ("storage", c_uint64 * 126)]


class Error(ctypes.Structure):
    _fields_ = [("size", c_uint32), ("status", c_int32), ("message", Message), ("line", c_int32),
                ("column", c_int32), ("file", c_char * 512), ("path", c_char * 256)]


class Event(ctypes.Structure):
    _fields_ = [("size", c_uint32), ("kind", c_int32), ("message", Message), ("group", c_int32),
                ("side", c_int32), ("unit", c_int32), ("target", c_int32), ("from_", c_int32),
                ("place", c_int32), ("facing", c_int32), ("value", c_int32)]


def text_of(write: Callable[..., int], subject: ctypes.Structure) -> str:
    """Calls a function that writes as snprintf does: once to measure, and once to fill."""
    buffer = ctypes.create_string_buffer(write(None, 0, byref(subject)) + 1)
    write(buffer, len(buffer), byref(subject))
    return buffer.value.decode()


def play(hm: ctypes.CDLL, name: str) -> None:
    scenario, state, events, bot = c_void_p(), c_void_p(), c_void_p(), c_void_p()
    error, event = Error(ctypes.sizeof(Error)), Event(ctypes.sizeof(Event))
    action, rng = Action(), Rng()

    def check(status: int) -> None:
        if status != HM_OK:
            sys.exit(text_of(hm.hm_error_text, error) if error.status else f"status {status}")

    try:
        check(hm.hm_scenario_load(byref(scenario), os.fsencode(name), None, byref(error)))
        check(hm.hm_state_new(byref(state), scenario))
        check(hm.hm_events_new(byref(events), scenario))
        check(hm.hm_bot_new(byref(bot), scenario, b"greedy", byref(error)))
        hm.hm_rng_seed(rng, c_uint64(42))
        while (actor := hm.hm_to_act(state)) != HM_NOBODY:
            if actor == HM_DICE:
                check(hm.hm_roll(action, state, rng))
            else:
                check(hm.hm_bot_choose(action, bot, state, rng))
            check(hm.hm_apply(state, state, action, events, byref(error)))
            for index in range(hm.hm_events_count(events)):
                check(hm.hm_events_get(byref(event), events, index))
                print(text_of(hm.hm_message_text, event.message))
    finally:
        hm.hm_bot_free(bot)
        hm.hm_events_free(events)
        hm.hm_state_free(state)
        hm.hm_scenario_free(scenario)


if __name__ == "__main__":
    path = os.environ.get("HM_LIBRARY") or ctypes.util.find_library("horsemusket")
    if not path:
        sys.exit("libhorsemusket was not found: install it, or set HM_LIBRARY to its path")
    play(ctypes.CDLL(path), sys.argv[1] if len(sys.argv) > 1 else "checkerboard/basic")
