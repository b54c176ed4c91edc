"""From recordings to findings. No student's program is run here."""
