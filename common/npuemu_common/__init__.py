"""What the client and the server share: errors, types, layouts, signatures and protocol constants."""
