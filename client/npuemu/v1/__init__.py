"""Generated protobuf messages and gRPC stubs for the npuemu.v1 wire contract."""
