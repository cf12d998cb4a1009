"""Publishing, against a local bare repository and a loopback stand-in for Discord and GitHub."""

import email
import json
import socket
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frontpage.source import Paper, Printed
from newsroom.archive.database import Archive
from newsroom.archive.deliveries import deliveries
from newsroom.archive.stories import stage_counts
from newsroom.config.settings import change_settings
from newsroom.gazette import gazette_folder
from newsroom.gazette.sharing import edition_png
from newsroom.publishing import discord, posting
from newsroom.publishing.deliver import announce_edition, publish
from newsroom.workflow.correct import retract
from printshop import BREAKUP, brief, claim, feature, found_colony, print_drafts
from studio_schemas.draft import Draft
from studio_schemas.story import Edition, Story, portable_text

SECRET = "dummy-secret"


def discord_would_take(body):
    def size(text):
        return len(text.encode("utf-16-le")) // 2

    parts = [(each["title"], each["description"], each["footer"]["text"]) for each in body["embeds"]]
    return (
        size(body["content"]) <= 2000
        and len(parts) <= 10
        and all(size(title) <= 256 and size(description) <= 4096 for title, description, _ in parts)
        and sum(size(text) for part in parts for text in part) <= 6000
    )


class Service(BaseHTTPRequestHandler):
    """Plays `server.script`, a list of (status, headers, body), and then accepts what the real one would."""

    def do_POST(self):
        content = self.rfile.read(int(self.headers["Content-Length"]))
        if self.headers.get_content_type() == "multipart/form-data":
            form = email.message_from_bytes(f"Content-Type: {self.headers['Content-Type']}\n\n".encode() + content)
            parts = {part.get_param("name", header="Content-Disposition"): part for part in form.get_payload()}
            content = parts["payload_json"].get_payload(decode=True)
            self.server.files.append((parts["files[0]"].get_filename(), parts["files[0]"].get_payload(decode=True)))
        body = json.loads(content)
        self.server.posts.append((self.path, self.headers, body))
        if "dispatches" in self.path:
            status = 204 if self.headers["Authorization"] == f"Bearer {SECRET}" else 401
        else:
            status = 200 if discord_would_take(body) else 400
        status, headers, reply = self.server.script.pop(0) if self.server.script else (status, {}, "")
        if status in ("hang up", "stall"):
            time.sleep(0.5 * (status == "stall"))
            return
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(reply)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def service(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Service) as server:
        server.files = []
        server.posts, server.script, server.url = [], [], f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("TATTLER_GITHUB_API", server.url)
        monkeypatch.setenv("TATTLER_GITHUB_TOKEN", SECRET)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def archive(service):
    with found_colony() as archive:
        print_drafts(archive, brief(), feature())
        yield archive


@pytest.fixture
def hooked(archive, service):
    change_settings({"discord_webhook": f"{service.url}/api/webhooks/1/{SECRET}?thread_id=5"}, archive.key)
    return archive


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def remote(archive, tmp_path, needs_git):
    git(tmp_path, "init", "--bare", "pages.git")
    change_settings({"pages_remote": str(tmp_path / "pages.git")}, archive.key)
    return tmp_path / "pages.git"


def git(folder, *arguments):
    command = ["git", "-C", folder, "-c", "user.name=Player", "-c", "user.email=player@example.invalid", *arguments]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout.strip()


def start_branch(remote, name):
    work = remote.with_name("work")
    git(remote.parent, "init", "work")
    (work / name).write_text("mine", encoding="utf-8")
    git(work, "add", name)
    git(work, "commit", "-m", "Start")
    git(work, "push", remote, "HEAD:refs/heads/gh-pages")


def states(found):
    return [(each.channel, each.edition, each.state) for each in found]


def test_nothing_goes_out_until_it_is_set_up(archive, service, tattler):
    assert announce_edition(archive) == []
    assert "not set up" in tattler("publish", status=1).stderr
    assert service.posts == []


def test_the_site_is_pushed_once_and_later_editions_build_on_it(archive, remote, tattler):
    assert announce_edition(archive) == [] and git(remote, "branch") == ""
    change_settings({"site_url": "http://127.0.0.1:9"}, archive.key)
    assert "Pushed to gh-pages" in tattler("publish").stdout
    assert "up to date" in tattler("publish").stdout
    change_settings({"site_url": None}, archive.key)
    print_drafts(archive, brief("Second Thoughts"))
    tattler("publish")
    site = gazette_folder(archive)
    built = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    assert set(git(remote, "ls-tree", "-r", "--name-only", "gh-pages").splitlines()) == built
    assert "Second Thoughts" in git(remote, "show", "gh-pages:index.html")
    assert git(remote, "log", "--format=%an %s", "gh-pages") == "Tattler Publish No. 2\nTattler Publish No. 1"


def test_a_custom_domain_is_kept(archive, remote, tattler):
    start_branch(remote, "CNAME")
    tattler("publish")
    assert git(remote, "show", "gh-pages:CNAME") == "mine"


def test_a_branch_that_holds_something_else_is_refused(archive, remote, tattler):
    start_branch(remote, "index.html")
    assert "holds 'index.html' and no gazette" in tattler("publish", status=1).stderr
    assert git(remote, "show", "gh-pages:index.html") == "mine"


def test_a_player_without_git_is_told_where_to_get_it(archive, tattler, tmp_path, monkeypatch):
    change_settings({"pages_remote": str(tmp_path / "pages.git")}, archive.key)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs git" in tattler("publish", status=1).output
    assert "https://git-scm.com" in deliveries(archive)[0].detail


def test_a_misspelt_branch_is_refused(archive, remote, tattler):
    change_settings({"pages_branch": "gh pages"}, archive.key)
    assert "pages_branch" in tattler("publish", status=1).stderr


def test_a_failed_push_hides_its_password_and_holds_back_the_post(hooked, remote, service, closed_port, tattler):
    change_settings({"pages_remote": f"http://player:{SECRET}@127.0.0.1:{closed_port}/pages.git"}, hooked.key)
    output = tattler("publish", status=1).output
    assert "git ls-remote failed" in output and SECRET not in output + repr(deliveries(hooked))
    assert service.posts == []
    change_settings({"pages_remote": str(remote)}, hooked.key)
    assert states(publish(hooked)) == [("pages", 1, "delivered"), ("discord", 1, "delivered")]


def test_discord_gets_the_edition_once_with_mentions_off(hooked, service):
    change_settings({"site_url": "http://127.0.0.1:9/paper"}, hooked.key)
    print_drafts(hooked, brief("@everyone **Look** [here](x)"), brief("Withdrawn"))
    retract(hooked, 4)

    def announce(_):
        with Archive(hooked.folder) as own:
            return states(announce_edition(own))

    with ThreadPoolExecutor(3) as pool:
        assert sorted(pool.map(announce, range(3))) == [[], [], [("discord", 2, "delivered")]]
    assert publish(hooked, resend=True) == []
    ((path, _, body),) = service.posts
    (embed,) = body["embeds"]
    assert path.endswith("?thread_id=5&wait=true") and body["allowed_mentions"] == {"parse": []}
    assert embed["title"] == r"\@everyone \*\*Look\*\* \[here\](x)"
    assert embed["description"] == "**It is over.**\n\nAda broke up with Bo on Day 9. *Who gets the blanket?*"
    assert embed["url"] == "http://127.0.0.1:9/paper/stories/story-3.html"


@given(
    st.lists(st.tuples(st.sampled_from("a*😀Ж"), st.integers(1, 900), st.integers(1, 5000)), min_size=1, max_size=14)
)
def test_any_edition_fits_discords_limits(shapes):
    edition, stories = Edition(id="edition-1", number=1, colony_day=1, printed_at=""), []
    for letter, dek, length in shapes:
        body = portable_text(Draft(headline="", paragraphs=[[claim(letter * length, BREAKUP)]]))
        story = Story(id="story-1", headline=letter * 90, dek=letter * dek, byline=letter * dek, body=body)
        stories.append(Printed(story, edition, ""))
    assert discord_would_take(discord.message(Paper("*" * 3000, "Lowmarsh", "lowmarsh"), stories))


def test_the_discord_post_carries_the_front_page(hooked, service):
    announce_edition(hooked)
    ((name, picture),), (attachment,) = service.files, service.posts[0][2]["attachments"]
    assert picture == edition_png(hooked) and attachment["filename"] == name and "Ada" in attachment["description"]


def test_a_rate_limit_is_waited_out(hooked, service):
    service.script += [(429, {}, '{"retry_after": 0.2}'), (503, {"Retry-After": "0"}, "")]
    started = time.monotonic()
    assert states(announce_edition(hooked)) == [("discord", 1, "delivered")]
    assert len(service.posts) == 3 and time.monotonic() - started >= 0.2


@pytest.mark.parametrize(
    "script", [[(404, {}, SECRET)], [(429, {"Retry-After": "3600"}, "")], [(429, {"Retry-After": "0"}, "")] * 3]
)
def test_a_refused_post_unprints_nothing_and_is_sent_in_order_later(hooked, service, tattler, script):
    service.script += script
    assert SECRET not in tattler("publish", status=1).output
    assert len(service.posts) == len(script) and stage_counts(hooked)["printed"] == 2
    print_drafts(hooked, brief())
    assert states(announce_edition(hooked)) == [("discord", 1, "delivered"), ("discord", 2, "delivered")]
    assert "nothing new" in tattler("publish").stdout


def test_an_unreachable_service_is_a_plain_failure(hooked, closed_port):
    change_settings({"discord_webhook": f"http://127.0.0.1:{closed_port}/{SECRET}"}, hooked.key)
    (delivery,) = announce_edition(hooked)
    assert delivery.state == "failed" and SECRET not in str(delivery)


@pytest.mark.parametrize("status", ["hang up", "stall", 500])
def test_a_post_that_may_have_arrived_is_sent_again_only_on_request(hooked, service, tattler, monkeypatch, status):
    service.script.append((status, {}, ""))
    with monkeypatch.context() as patch:
        patch.setattr(posting, "TIMEOUTS", (5, 0.2 if status == "stall" else 5))
        assert states(announce_edition(hooked)) == [("discord", 1, "unknown")]
    assert "--resend" in tattler("publish", status=1).stderr and len(service.posts) == 1
    tattler("publish", "--resend")
    assert len(service.posts) == 2


def test_a_crash_in_mid_post_does_not_lead_to_a_second(hooked, service, monkeypatch):
    def interrupted(*arguments, **options):
        posting.post(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(discord, "post", interrupted)
        announce_edition(hooked)
    assert states(publish(hooked)) == [("discord", 1, "unknown")] and len(service.posts) == 1


def test_github_is_told_with_the_token_from_the_environment(archive, service, monkeypatch):
    change_settings({"dispatch_repository": "player/paper"}, archive.key)
    for token, advice in (("", "TATTLER_GITHUB_TOKEN"), (f"{SECRET}\nmore", "malformed"), ("wrong", "HTTP 401")):
        monkeypatch.setenv("TATTLER_GITHUB_TOKEN", token)
        (delivery,) = announce_edition(archive)
        assert delivery.state == "failed" and advice in delivery.detail and SECRET not in delivery.detail
    monkeypatch.setenv("TATTLER_GITHUB_TOKEN", SECRET)
    service.script.append((403, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": str(int(time.time()))}, ""))
    assert states(announce_edition(archive)) == [("github", 1, "delivered")]
    path, _, body = service.posts[-1]
    assert (path, body["event_type"]) == ("/repos/player/paper/dispatches", "tattler-edition")
    assert body["client_payload"]["headlines"] == ["Ada Dumps Bo", "Small Talk and Hard Knocks"]
