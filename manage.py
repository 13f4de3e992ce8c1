#!/usr/bin/env python
import os
import sys
from pathlib import Path

from wordhub.cli import main

if __name__ == "__main__":
    checkout = Path(__file__).resolve().parent
    os.environ.setdefault("WORDHUB_DATA", str(checkout / "data"))
    sys.path.insert(1, str(checkout / "clients/python"))  # a wheel has it beside the hub
    main()
