"""The gRPC services. They translate messages and map errors; the device does the work."""
