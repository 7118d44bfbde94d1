"""What a host sets in the environment, read and checked for the settings."""

# Set by cli.py alone: the folder of a run that must leave the real data as it is.
THROWAWAY = "WYRDLEDGER_THROWAWAY"
