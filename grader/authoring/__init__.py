"""Tools for writing an assignment: templates, schemas, and edits to spec.yaml."""
