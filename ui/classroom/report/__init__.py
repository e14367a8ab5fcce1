"""What the teacher takes away."""
