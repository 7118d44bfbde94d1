#!/usr/bin/env python
from wyrdledger.cli import main

if __name__ == "__main__":
    main()
