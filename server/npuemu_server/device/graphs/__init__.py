"""Graphs: capturing queued work, and queueing it again."""
