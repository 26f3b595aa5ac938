"""The C library's agent: a process that holds a C program's sessions, so that no Python runs in the program."""
