"""Checks that each part of a run works here."""
