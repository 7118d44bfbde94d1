"""Telling whether something is still as it was. It guards against slips, not against forgery."""

import zlib


def checksum(facts: object) -> str:
    """Eight hex digits. `facts` has to print alike in every process, so it can hold no set."""
    return f"{zlib.crc32(ascii(facts).encode()):08x}"
