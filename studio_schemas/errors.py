import errno
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class Refusal(Exception):
    """Something that we will not or cannot do. Its message is for the player, and says what to do next."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        # What to type next. Only the command line shows it: the studio has pages, and a model has tools.
        self.hint = hint


_OS_ADVICE = {
    errno.ENOSPC: "Free some space on that disk, and try again.",
    errno.EDQUOT: "Free some space on that disk, and try again.",
    errno.EFBIG: "That disk cannot hold so large a file. Free some space, or use another.",
    errno.EROFS: "Use a folder that can be written to.",
    errno.EACCES: "Close any program that has it open, or use a folder that can be written to.",
    errno.EPERM: "Close any program that has it open, or use a folder that can be written to.",
    errno.ENOTDIR: "A file stands where a folder is needed. Move it, or use another folder.",
    errno.EEXIST: "A file stands where a folder is needed. Move it, or use another folder.",
    errno.EISDIR: "A folder stands where a file is needed. Move it, and try again.",
}


def describe_os_error(error: OSError) -> str:
    """What failed and what to do, without the error's number."""
    path = error.filename2 or error.filename
    place = f"{path}: " if path else ""
    return f"{place}{error.strerror or error}. {_OS_ADVICE.get(error.errno or 0, '')}".strip()


def describe(error: "ValidationError") -> str:
    """The first few faults on one line, without the input, which may be a secret."""
    faults = [(".".join(map(str, fault["loc"])), fault["msg"]) for fault in error.errors()[:3]]
    return "; ".join(f"{place}: {message}" if place else message for place, message in faults)
