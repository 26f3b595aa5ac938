"""The emulated device. All of its state belongs to the event loop's thread; workers only run tiles."""
