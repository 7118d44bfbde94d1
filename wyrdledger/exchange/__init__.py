"""Ways in and out: the campaign file, the demo, imports and exports."""
