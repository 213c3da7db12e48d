"""Sends Objective-C messages on a Mac."""

import ctypes
from collections.abc import Callable
from ctypes import c_char_p, c_double, c_void_p
from functools import cache
from typing import Any

_replacements: list[object] = []  # the runtime calls these for as long as the program runs


@cache
def _runtime() -> ctypes.CDLL:
    return ctypes.CDLL("/usr/lib/libobjc.A.dylib")


def _call(function: str, result: Any, *arguments: Any) -> Any:
    """On Apple Silicon a call must be made with its exact signature, which the arguments' own types give."""
    kinds = {float: c_double, bytes: c_char_p}
    signature = ctypes.CFUNCTYPE(result, *(kinds.get(type(each), c_void_p) for each in arguments))
    return signature((function, _runtime()))(*arguments)


def class_named(name: str) -> int:
    found: int = _call("objc_getClass", c_void_p, name.encode())
    return found


def send(receiver: int, selector: str, *arguments: Any, result: Any = c_void_p) -> Any:
    """An argument is an object, a whole number, a float or bytes. A point is its two floats."""
    name = _call("sel_registerName", c_void_p, selector.encode())
    return _call("objc_msgSend", result, receiver, name, *arguments)


def rectangle(receiver: int, key: str) -> tuple[float, float, float, float]:
    """Through an NSValue, because the two kinds of processor return a structure differently."""
    name = send(class_named("NSString"), "stringWithUTF8String:", key.encode())
    numbers = (c_double * 4)()
    send(send(receiver, "valueForKey:", name), "getValue:size:", numbers, ctypes.sizeof(numbers))
    return numbers[0], numbers[1], numbers[2], numbers[3]


def preferred_language() -> str:
    """Such as `de-AT`."""
    first = send(send(class_named("NSLocale"), "preferredLanguages"), "firstObject")
    return (send(first, "UTF8String", result=c_char_p) or b"").decode()


def replace_method(instance: int, selector: str, handler: Callable[[int], None]) -> None:
    """For every object of the instance's class. The method takes one object, and returns nothing."""
    method = ctypes.CFUNCTYPE(None, *[c_void_p] * 3)(lambda _self, _selector, argument: handler(argument))
    _replacements.append(method)
    name = _call("sel_registerName", c_void_p, selector.encode())
    owner = _call("object_getClass", c_void_p, instance)
    _call("class_replaceMethod", c_void_p, owner, name, ctypes.cast(method, c_void_p), b"v@:@")
