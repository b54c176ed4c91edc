"""From a program to recordings of what it does."""
