"""Operator declarations. Every module here is found and loaded; there is no list to keep."""
