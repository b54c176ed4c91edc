"""Results as people read them: web pages, terminal text and a spreadsheet."""
