"""Reads a YAML file into a model."""

from grader.yamlfile.reading import read_yaml

__all__ = ["read_yaml"]
