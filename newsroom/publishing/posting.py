"""Posts JSON once. It tries again only where the service has said that it did not take the post.

No exception's text and no reply's body is ever passed on: either may quote the secret address or the token.
"""

import json
import ssl
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

import requests
from urllib3.exceptions import ConnectTimeoutError, ProxyError

from newsroom.archive.deliveries import DeliveryState

# To connect, and then to hear back.
TIMEOUTS = (10.0, 30.0)
ATTEMPTS = 3
LONGEST_WAIT = 20


class Outcome(NamedTuple):
    state: DeliveryState
    detail: str


class Attachment(NamedTuple):
    name: str
    content: bytes
    media_type: str


def post(
    url: str, body: object, advice: str, headers: Mapping[str, str] | None = None, file: Attachment | None = None
) -> Outcome:
    """`advice` says what the player should check if the service refuses. A file is sent as Discord takes one."""
    form: dict[str, tuple[str | None, bytes, str]] = {}
    if file:
        form = {"payload_json": (None, json.dumps(body).encode(), "application/json"), "files[0]": file}
    attempts = 0
    while True:
        attempts += 1
        try:
            # Without an `auth`, requests would put a login from ~/.netrc in place of our own header.
            reply = requests.post(
                url,
                json=None if form else body,
                files=form,
                headers=headers,
                auth=lambda request: request,
                timeout=TIMEOUTS,
                allow_redirects=False,
            )
        except ValueError:
            return Outcome("failed", f"The address or the token is malformed. {advice}")
        except requests.RequestException as error:
            if _never_connected(error):
                return Outcome("failed", "The service could not be reached.")
            return Outcome("unknown", "The post was sent, but no answer came.")
        status, wait = reply.status_code, _wait_asked(reply)
        if 200 <= status < 300:
            return Outcome("delivered", "Sent.")
        if wait is None and status >= 500:
            return Outcome("unknown", f"The service broke down over the post (HTTP {status}).")
        if wait is None:
            return Outcome("failed", f"The service refused it (HTTP {status}). {advice}")
        if attempts == ATTEMPTS or not wait <= LONGEST_WAIT:
            return Outcome("failed", f"The service is busy (HTTP {status}), and asks for a wait of {wait:.0f} seconds.")
        time.sleep(max(0, wait))


def _wait_asked(reply: requests.Response) -> float | None:
    """Seconds, if the reply means "not now". GitHub says so with a 403 as well as with a 429."""
    status, headers = reply.status_code, reply.headers
    if status not in (403, 429, 503):
        return None
    with suppress(KeyError, TypeError, ValueError):
        return float(reply.json()["retry_after"])
    with suppress(KeyError, ValueError):
        return float(headers["Retry-After"])
    if headers.get("X-RateLimit-Remaining") == "0":
        with suppress(KeyError, ValueError):
            return float(headers["X-RateLimit-Reset"]) - time.time()
    return {403: None, 429: 60, 503: 1}[status]


def _never_connected(error: requests.RequestException) -> bool:
    cause: BaseException | None = error
    while cause and not isinstance(cause, ConnectTimeoutError | ProxyError | ssl.SSLCertVerificationError):
        cause = cause.__cause__ or cause.__context__
    return cause is not None
