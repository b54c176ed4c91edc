"""From findings to a result."""
