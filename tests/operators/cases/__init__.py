"""Each operator's samples and reference, by topic. harness/opinfo.py has the fields, and finds these files."""
