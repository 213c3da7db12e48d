"""The computer player of Ultimate."""
