"""Carries any game's commands and views over Panda3D's distributed objects."""
