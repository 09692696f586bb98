"""Bringing a backup into line with the database that it replaces, before it takes its place.

A restore brings back work. It must not bring back what was erased, corrected or revoked since.

- An erasure is repeated only on the evidence of its record, never because a row is missing.
- Access is taken from the replaced database only if that is a later state of the backup.
- A row is matched by its id and the time at which it was made, so another school's never is.
"""
