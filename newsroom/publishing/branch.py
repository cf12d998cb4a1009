"""Pushes the gazette to a branch, as one commit on top of what is there. It never forces a push."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from newsroom.config.home import home_folder
from newsroom.config.programs import without_a_window
from newsroom.gazette.output import MANIFEST, Output, listed_files
from studio_schemas.errors import Refusal

TIMEOUT = 300
# A new Pages repository often starts with these. They stay as they are.
_STARTERS = re.compile(r"CNAME|\.nojekyll|\.gitignore|(README|LICEN[CS]E)(\.\w+)?|\.github/.*", re.IGNORECASE)
# These would point git at whichever repository the player happens to be working in.
_INHERITED = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR")
# The branch is public, so the player's own name and address stay out of it.
_AUTHOR = {
    f"GIT_{role}_{field}": value
    for role in ("AUTHOR", "COMMITTER")
    for field, value in (("NAME", "Tattler"), ("EMAIL", "press@tattler.invalid"))
}


def push_site(site: Output, remote: str, branch: str, message: str) -> bool:
    """Commits and pushes the site. False if the branch already held the same files."""
    program = shutil.which("git")
    if not program:
        raise Refusal(
            "Publishing to GitHub Pages needs git, which is not on this computer. Install it from https://git-scm.com,"
            " start Tattler again, and publish. Or share the edition as one file or a picture, which needs nothing."
        )
    folder = home_folder() / remote
    is_folder = ":" not in remote and not remote.startswith("~")
    if is_folder and not (folder.exists() or Path(f"{folder}.git").exists()):
        raise Refusal(f"There is no repository at {folder}. Give pages_remote an address, or a folder's full path.")
    environment = {name: value for name, value in os.environ.items() if name not in _INHERITED}
    environment |= {**_AUTHOR, "GIT_TERMINAL_PROMPT": "0"}
    head = f"refs/heads/{branch}"

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as repository:

        def git(*arguments: str, lines: list[str] | None = None, inside: Path | None = None) -> str:
            options = ["--git-dir", repository, "-c", "core.autocrlf=false", "-c", "core.safecrlf=false"]
            try:
                done = subprocess.run(
                    [program, *options, *(["--work-tree", str(inside)] if inside else []), *arguments],
                    input="".join(f"{line}\0" for line in lines or []).encode(),
                    capture_output=True,
                    cwd=inside or home_folder(),
                    env=environment,
                    timeout=TIMEOUT,
                    creationflags=without_a_window(),
                )
            except subprocess.TimeoutExpired:
                raise Refusal(f"git {arguments[0]} took more than {TIMEOUT} seconds.") from None
            if done.returncode:
                complaint = _without_secrets(done.stderr.decode(errors="replace"), remote)
                raise Refusal(f"git {arguments[0]} failed. {complaint or 'Check the pages_branch setting.'}")
            return done.stdout.decode(errors="replace").strip()

        git("init", "--quiet", "--bare")
        git("check-ref-format", head)
        parent, old_files = [], []
        if head in git("ls-remote", "--", remote, head).split():
            git("fetch", "--quiet", "--depth=1", "--no-tags", "--", remote, f"{head}:refs/heads/published")
            git("read-tree", "published")
            parent, held = ["-p", "published"], git("ls-tree", "-rz", "--name-only", "published").split("\0")
            if MANIFEST in held:
                old_files = git("cat-file", "blob", f"published:{MANIFEST}").splitlines()
            elif foreign := next((path for path in held if path and not _STARTERS.fullmatch(path)), None):
                raise Refusal(
                    f"The branch {branch} holds {foreign!r} and no gazette. Set pages_branch to a new branch."
                )
        git("update-index", "--force-remove", "-z", "--stdin", lines=old_files, inside=site.folder)
        git("update-index", "--add", "-z", "--stdin", lines=[MANIFEST, *listed_files(site.folder)], inside=site.folder)
        tree = git("write-tree")
        if parent and tree == git("rev-parse", "published^{tree}"):
            return False
        commit = git("commit-tree", "--no-gpg-sign", *parent, "-m", message, tree)
        git("push", "--quiet", "--", remote, f"{commit}:{head}")
        return True


def _without_secrets(complaint: str, remote: str) -> str:
    """Git's message, less any password or token from the remote's address."""
    login = re.match(r"https?://(.+)@", remote, re.IGNORECASE)
    secrets = login[1].split(":") if login else []
    for secret in sorted(filter(None, secrets), key=len, reverse=True):
        complaint = complaint.replace(secret, "***")
    return " ".join(re.sub(r"://\S+@", "://***@", complaint).split())[:500]
