"""The routes of a match's own buttons."""
