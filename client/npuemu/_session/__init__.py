"""One session, in addresses and handles. Both the Python objects and the C calls sit on it."""
