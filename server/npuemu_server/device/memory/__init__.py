"""The arena that sessions share, and each session's addresses in it."""
