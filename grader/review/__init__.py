"""`grader review`: a class's record in the browser."""
