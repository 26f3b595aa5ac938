"""The channel, the command stream and its batches, and the private server."""
