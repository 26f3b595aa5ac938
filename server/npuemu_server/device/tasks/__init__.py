"""The entries of a stream that touch memory: launches, copies and memsets."""
