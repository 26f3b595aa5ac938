"""Communicators, and the work that their ranks do together."""
