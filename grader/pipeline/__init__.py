"""Takes submissions through the stages. Every command is a thin caller of this."""
