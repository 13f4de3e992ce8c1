"""Prints as JSON what the named module finds in the file on standard input."""

import gc
import json
import sys
from importlib import import_module

from wordhub.words import limits
from wordhub.words.confinement import TooCostlyError, confined

if __name__ == "__main__":
    gc.disable()  # this process is short-lived
    with confined(limits.MAX_WORKBOOK_MEMORY) as upload:
        size = 0
        for part in import_module(f"wordhub.words.documents.{sys.argv[1]}").parts(upload):
            line = json.dumps(part)
            if (size := size + len(line)) > limits.MAX_UNZIPPED_BYTES // 2:
                raise TooCostlyError
            print(line)
