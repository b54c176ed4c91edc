"""The names and sheets of each course site, read once for intake and gradebook."""
