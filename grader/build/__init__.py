"""From files to a program."""
