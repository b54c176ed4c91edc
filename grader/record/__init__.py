"""A class's durable record, from which everything in its reports folder is made."""
