"""What course sites hand out: the names in their downloads, and their sheets.

Each site has one module, which serves intake and the gradebook alike.
"""
