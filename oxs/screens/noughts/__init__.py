"""The screens of noughts and crosses, Spooky included."""
