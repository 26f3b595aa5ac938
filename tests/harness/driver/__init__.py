"""Runs any operator's cases, and names none.

`schedule` turns an OpInfo into calls, `runner` puts them through an API, and `comparison` judges what comes back.
"""
