import { packageOf } from './pypi-versions';

const KEYWORDS = `False None True and as assert async await break class continue def del elif else except finally for
from global if import in is lambda nonlocal not or pass raise return try while with yield`;

const STANDARD_LIBRARY = `abc annotationlib antigravity argparse array ast asyncio atexit base64 bdb binascii bisect
builtins bz2 cProfile calendar cmath cmd code codecs codeop collections colorsys compileall compression concurrent
configparser contextlib contextvars copy copyreg csv ctypes curses dataclasses datetime dbm decimal difflib dis doctest
email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc
genericpath getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html http idlelib imaplib importlib inspect
io ipaddress itertools json keyword linecache locale logging lzma mailbox marshal math mimetypes mmap modulefinder msvcrt
multiprocessing netrc nt ntpath nturl2path numbers opcode operator optparse os pathlib pdb pickle pickletools pkgutil
platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue
quopri random re readline reprlib resource rlcompleter runpy sched secrets select selectors shelve shlex shutil signal
site smtplib socket socketserver sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string stringprep struct
subprocess symtable sys sysconfig syslog tabnanny tarfile tempfile termios textwrap this threading time timeit tkinter
token tokenize tomllib trace traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uuid
venv warnings wave weakref webbrowser winreg winsound wsgiref xml xmlrpc zipapp zipfile zipimport zlib zoneinfo`;

/** What the SDKs import or look for, beside the packages that the page has. */
const PACKAGES = `click fsspec google httpcore orjson ormsgpack pip regex requests_toolbelt transformers zstandard`;

const setOf = (...lists: string[]): Set<string> => new Set(lists.flatMap((names) => names.split(/\s/)));
const STANDARD = setOf(STANDARD_LIBRARY, '__future__ __main__');
const TAKEN = setOf(KEYWORDS, STANDARD_LIBRARY, PACKAGES);

export const isStandard = (module: string): boolean => STANDARD.has(module);

/** Beside a program, a file called random.py would be imported in place of Python's own. */
export function moduleName(stem: string): string {
  const name = stem.replaceAll('-', '_');
  const hides = TAKEN.has(name) || packageOf(name) || /^lang(chain|graph|smith)/.test(name);
  return /^\p{ID_Start}/u.test(name) && !hides ? name : `my_${name}`;
}
