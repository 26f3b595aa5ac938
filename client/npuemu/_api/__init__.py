"""What a Python user holds: devices, tensors, streams and executors."""
