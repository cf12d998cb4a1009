"""Delivers editions, and remembers which went where. Nothing here can unprint a story or post an edition twice."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from filelock import FileLock

from frontpage.source import Paper, Printed
from newsroom.archive.database import Archive
from newsroom.archive.deliveries import Channel, Delivery, DeliveryState, deliveries, put_delivery
from newsroom.archive.prints import latest_edition_number
from newsroom.config.settings import ColonySettings, load_settings, settings_path, stray_tables
from newsroom.gazette import build_gazette, gazette_folder
from newsroom.gazette.output import claim_folder
from newsroom.gazette.source import reading
from newsroom.publishing.branch import push_site
from newsroom.workflow.tickets import now
from studio_schemas.errors import Refusal
from studio_schemas.story import Story

if TYPE_CHECKING:
    from newsroom.publishing.posting import Outcome

# Mending a webhook that was broken for months must not flood the channel.
MOST_CAUGHT_UP = 5


def channels(settings: ColonySettings) -> dict[Channel, str]:
    """Those that the player has set up, each with its address. An address may be a secret."""
    addresses: dict[Channel, str | None] = {
        "pages": settings.pages_remote,
        "github": settings.dispatch_repository,
        "discord": settings.discord_webhook,
    }
    return {channel: address for channel, address in addresses.items() if address}


def announce_edition(archive: Archive) -> list[Delivery]:
    """For the press to call after printing. A Pages branch alone is not enough: that waits for `publish`."""
    settings = load_settings().colony(archive.key)
    return _deliver(archive, settings, resend=False) if channels(settings).keys() - {"pages"} else []


def publish(archive: Archive, resend: bool = False) -> list[Delivery]:
    """Pushes the site, and sends what has not been sent. `resend` includes the posts that may have arrived."""
    everything = load_settings()
    settings = everything.colony(archive.key)
    if not channels(settings):
        raise Refusal(
            "Publishing is not set up. Set pages_remote, dispatch_repository or discord_webhook "
            f'under [colonies."{archive.key}"] in {settings_path()}. {stray_tables(everything)}'.strip()
        )
    if not latest_edition_number(archive):
        raise Refusal("Nothing has been printed yet.", hint="Start with `tattler run`.")
    return _deliver(archive, settings, resend)


def _deliver(archive: Archive, settings: ColonySettings, resend: bool) -> list[Delivery]:
    # Importing requests takes longer than printing an edition, and most players never need it.
    from newsroom.gazette.sharing import edition_png
    from newsroom.publishing.discord import post_edition
    from newsroom.publishing.dispatch import notify

    def post_with_picture(webhook: str, paper: Paper, stories: Sequence[Printed]) -> "Outcome":
        return post_edition(webhook, paper, stories, edition_png(archive, stories[0].edition.number))

    senders: dict[Channel, Callable[[str, Paper, Sequence[Printed]], Outcome]]
    senders = {"github": notify, "discord": post_with_picture}
    with FileLock(archive.folder / "publishing.lock"):
        with reading(archive) as source:
            paper, printed = source.paper, source.printed
        if not printed:
            return []
        latest = printed[-1].edition.number
        done = [_push(archive, settings.pages_remote, settings.pages_branch, latest)] if settings.pages_remote else []
        site_is_up = all(each.state == "delivered" for each in done)
        for channel, address in channels(settings).items():
            if channel not in senders:
                continue
            hold = None if site_is_up else "Held back until the site is pushed, so that its links will work."
            for number, earlier in _outstanding(archive, channel, latest):
                stories = [each for each in printed if each.edition.number == number and _stands(each.story)]
                if not stories:
                    continue
                if earlier and earlier.state == "unknown" and not resend:
                    done += [earlier] if number == latest else []
                elif hold:
                    done.append(_record(archive, channel, number, "failed", hold))
                else:
                    # If this process dies in mid-post, this is what the next one finds.
                    _record(archive, channel, number, "unknown", "The post was interrupted.")
                    done.append(_record(archive, channel, number, *senders[channel](address, paper, stories)))
                    hold = None if done[-1].state == "delivered" else f"Held back behind No. {number}."
        return done


def _stands(story: Story) -> bool:
    return not (story.retracted or story.undone)


def _outstanding(archive: Archive, channel: Channel, latest: int) -> list[tuple[int, Delivery | None]]:
    """The editions still to send, oldest first. Those from before the channel was set up are not sent."""
    tried: dict[int, Delivery | None] = {latest: None}
    tried |= {each.edition: each for each in deliveries(archive) if each.channel == channel}
    recent = sorted(number for number in tried if number > latest - MOST_CAUGHT_UP)
    return [(number, earlier) for number in recent if not (earlier := tried[number]) or earlier.state != "delivered"]


def _push(archive: Archive, remote: str, branch: str, latest: int) -> Delivery:
    try:
        build_gazette(archive)
        with claim_folder(gazette_folder(archive)) as site:
            changed = push_site(site, remote, branch, f"Publish No. {latest}")
    except (Refusal, OSError) as error:
        return _record(archive, "pages", latest, "failed", str(error))
    detail = f"Pushed to {branch}." if changed else f"{branch} is up to date."
    return _record(archive, "pages", latest, "delivered", detail)


def _record(archive: Archive, channel: Channel, edition: int, state: DeliveryState, detail: str) -> Delivery:
    delivery = Delivery(channel, edition, state, detail, now())
    put_delivery(archive, delivery)
    return delivery
