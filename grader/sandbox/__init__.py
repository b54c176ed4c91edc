"""Confines the compiler and the program."""
