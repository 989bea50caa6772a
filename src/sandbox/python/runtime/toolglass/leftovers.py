"""Python outlives an edit, so what the text before it did to the interpreter is undone here."""

import linecache
import logging
import os
import sys
from types import ModuleType

from langchain_core.globals import set_debug, set_llm_cache, set_verbose

from toolglass import console, environment, failures, threads

#: The user's modules are in this package, so that a file called json.py cannot replace a library's json.
PACKAGE = "workspace"


def clear() -> None:
    for name in [name for name in sys.modules if name.startswith(f"{PACKAGE}.")]:
        del sys.modules[name]
    sys.modules[PACKAGE] = ModuleType(PACKAGE)

    linecache.clearcache()
    threads.abandon()

    logging.root.setLevel(logging.WARNING)
    for logger in [logging.root, *logging.root.manager.loggerDict.values()]:
        if isinstance(logger, logging.Logger):
            logger.handlers = [old for old in logger.handlers if isinstance(old, logging.NullHandler)]

    set_debug(False)
    set_verbose(False)
    set_llm_cache(None)
    environment.reset()
    os.environ["HOME"] = str(failures.FOLDER)
    console.connect()
