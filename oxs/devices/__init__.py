"""Keyboard, pointer, gamepad, audio and screen reader."""
