"""A shared device in virtual time, from the server's own plans, allocator and policies. No tensor has data."""
