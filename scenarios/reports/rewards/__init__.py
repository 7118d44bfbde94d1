"""A scenario's rewards, taken as a step of the post-battle sequence."""
