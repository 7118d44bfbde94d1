"""Reading the shipped data files."""

from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).parent / "data"


def read_data(path: Path) -> Any:
    # The C loader is nine times quicker, which start-up feels.
    return yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)
