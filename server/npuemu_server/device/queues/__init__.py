"""Streams, events, and the scheduler that gives them turns."""
