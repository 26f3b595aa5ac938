"""What operators are declared and planned with."""
