"""Loaded before an exported program. It exits, since LangChain would swallow an exception and carry on."""

import os
import sys


def refuse_other_hosts(event: str, args: tuple[object, ...]) -> None:
    if event == "socket.getaddrinfo":
        host = args[0]
    elif event == "socket.connect" and isinstance(args[1], tuple):
        host = args[1][0]
    else:
        return
    if host not in ("127.0.0.1", b"127.0.0.1"):
        print(f"The program tried to reach {host!r}.", file=sys.stderr, flush=True)
        os._exit(9)


sys.addaudithook(refuse_other_hosts)
