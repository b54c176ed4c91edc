"""From recordings to findings. Nothing here touches the outside."""
