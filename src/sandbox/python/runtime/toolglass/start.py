"""Imports what every file needs, in the order and with the shortcuts that make a start quick."""

import sys
import types
import zipimport
from functools import lru_cache

from toolglass import environment, event_loop, page, threads

# The workspace imports its own files. Python must not find them in the current folder and keep them.
sys.path.remove("")
# zipimport compiles each module twice: once only to learn the name of its file.
vars(zipimport)["_get_module_code"] = lru_cache(1)(vars(zipimport)["_get_module_code"])
threads.install()
event_loop.quieten(page.Halt)
environment.supply_missing_secrets()

# langchain-core takes two names from `requests` for one helper, which would cost a hundred modules.
sys.modules["requests"] = types.SimpleNamespace(HTTPError=OSError, Response=object)  # type: ignore[assignment]
import langchain_core.utils.utils  # noqa: E402, F401

del sys.modules["requests"]

from toolglass import api, import_hook  # noqa: E402

api.warm_up()
import_hook.install()
