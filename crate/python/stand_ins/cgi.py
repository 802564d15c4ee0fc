"""Python no longer has this module, with which older editions of the autograder escape their messages."""

from html import escape

__all__ = ["escape"]
