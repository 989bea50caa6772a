// In the page, Python's own file functions see nothing but the folder. An audit hook does the same on a real disk.
import { FOLDER_MODULE, WORKING_DIRECTORY, type Language } from '../language';
import { withoutLiterals } from './literals';

/** A needless guard costs little, so this errs on that side. */
const MAY_USE_FILES =
  /\b(open|eval|exec|pathlib|shutil|glob|fileinput|sqlite3|shelve|dbm|configparser|urllib|linecache|tempfile|zipfile|tarfile|gzip|bz2|lzma|langchain_community|FilesystemBackend|LocalShellBackend|from os|os as|os\.(?!environ|getenv)\w+)\b|\.(parse|write|FileIO|FileHandler)\(/;

const SOURCE = `"""Importing this keeps the program's code and LangChain's file tools in "${WORKING_DIRECTORY}", since a model chooses their paths.

It checks paths. It is no sandbox: a command that a tool starts is not held by it.
"""

import os
import sys
import tempfile
import zoneinfo
from pathlib import Path

FOLDER = Path(__file__).parent / "${WORKING_DIRECTORY}"
FOLDER.mkdir(exist_ok=True)
os.chdir(FOLDER)

scratch = tempfile.TemporaryDirectory()
tempfile.tempdir = scratch.name
ALLOWED = [os.path.realpath(place) for place in (".", scratch.name, os.devnull, *zoneinfo.TZPATH)]

ON_ONE_PATH = "chdir chmod chown listdir mkdir remove rmdir scandir truncate utime".split()
PATH_COUNTS = {
    **dict.fromkeys(["open", "sqlite3.connect", *(f"os.{name}" for name in ON_ONE_PATH)], 1),
    **dict.fromkeys(["os.rename", "os.link", "os.symlink", "_winapi.CopyFile2"], 2),
}
FILE_TOOLS = ("deepagents.backends", "langchain_community", "langchain_core.tools")
HOUSEKEEPING = {
    *("importlib", "_frozen_importlib", "_frozen_importlib_external", "zipimport"),
    *("inspect", "traceback", "warnings", "mimetypes", "platform", "zoneinfo"),
}


def is_housekeeping(frame):
    """Whether Python or an installed package wants a file of its own, such as a module or a certificate."""
    while frame:
        module = frame.f_globals.get("__name__", "")
        package = module.partition(".")[0]
        if package in HOUSEKEEPING:
            return True
        if package not in sys.stdlib_module_names:
            is_installed = {"site-packages", "dist-packages"} & set(Path(frame.f_code.co_filename).parts)
            return bool(is_installed) and not module.startswith(FILE_TOOLS)
        frame = frame.f_back
    return False


def check(event, args):
    for path in args[: PATH_COUNTS.get(event, 0)]:
        if not isinstance(path, (str, bytes, os.PathLike)):
            continue
        # With every ".." and symbolic link followed.
        real = Path(os.path.realpath(os.fsdecode(path)))
        if not any(map(real.is_relative_to, ALLOWED)) and not is_housekeeping(sys._getframe().f_back):
            raise PermissionError(f"Outside the folder: {os.fsdecode(path)}")


sys.addaudithook(check)
`;

export const folderOnly: Language['folderOnly'] = (files, hasFolder) => {
  const isNeeded = hasFolder || files.some(({ source }) => MAY_USE_FILES.test(withoutLiterals(source)));
  return isNeeded ? [{ name: `${FOLDER_MODULE}.py`, source: SOURCE }] : [];
};
