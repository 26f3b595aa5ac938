"""Debugging in the client: options, call stacks, findings, suppressions and dumps."""
