"""A roster, the sums behind it, its limits, and how one is first put together."""
