"""The screens of Ultimate."""
