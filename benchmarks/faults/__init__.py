"""Real servers under a crowd, killed and doubled, with every save accounted for. See `docs/faults.md`."""
