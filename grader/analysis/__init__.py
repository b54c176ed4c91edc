"""What the source alone shows: its style, and how alike two submissions are."""
