"""An assignment's spec.yaml and the course's config.yaml."""
