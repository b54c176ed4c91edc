"""What runs inside a student's program, as the package `grader_runtime`. It cannot see the grader.

Every import here is paid for at each start, so it keeps to modules that are built in.
"""
