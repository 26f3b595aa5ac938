"""The sanitizer's findings, call sites and suppressions."""
