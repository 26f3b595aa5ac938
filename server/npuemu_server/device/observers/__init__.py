"""What watches a session's commands and changes none: the debugger with its sanitizer, and the tracer."""
