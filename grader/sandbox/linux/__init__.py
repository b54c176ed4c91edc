"""What only Linux has. Nothing outside this folder calls a Linux-only interface."""
