"""What watches a session's commands and changes none: the sanitizer and the tracer."""
