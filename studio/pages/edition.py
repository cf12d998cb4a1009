"""The next edition's running order, the press, the back numbers and their deliveries."""

from starlette.responses import Response

from frontpage.paths import edition_path
from newsroom.archive.deliveries import CHANNEL_NAMES, deliveries
from newsroom.archive.prints import editions, printed_stories
from newsroom.gazette import gazette_folder
from newsroom.publishing.deliver import channels, publish
from newsroom.workflow.edition import go_to_press
from newsroom.workflow.press import arrange, running_order
from newsroom.workflow.repeats import repeats_among
from studio.pages.gazette import is_built
from studio.requests import StudioRequest, action, page
from studio.schedule import next_edition_day
from studio_schemas.errors import Refusal
from studio_schemas.wording import counted

EDITIONS_A_PAGE = 5
DELIVERIES_SHOWN = 8


def edition_page(request: StudioRequest) -> Response:
    archive = request.archive
    settings, printed = request.settings.colony(archive.key), editions(archive)[::-1]
    shown, paging = request.paged(printed, EDITIONS_A_PAGE)
    set_up, order = channels(settings), running_order(archive)
    return request.render(
        "edition.html",
        order=order,
        repeats=repeats_among(archive, order),
        number=printed[0].number + 1 if printed else 1,
        due=settings.edition_every_days and next_edition_day(archive, settings.edition_every_days),
        back_numbers=[
            (each, edition_path(each.number), printed_stories(archive, each.number).items()) for each in shown
        ],
        paging=paging,
        is_built=is_built(request),
        folder=gazette_folder(archive),
        channels={channel: CHANNEL_NAMES[channel] for channel in set_up},
        deliveries=[each for each in deliveries(archive) if each.channel in set_up][:DELIVERIES_SHOWN],
    )


def reorder(request: StudioRequest) -> Response:
    ids = request.texts("order")
    if not all(map(str.isdecimal, ids)):
        raise Refusal("The order must be a list of story numbers.")
    arrange(request.archive, list(map(int, ids)))
    return request.done("/edition")


def run_the_press(request: StudioRequest) -> Response:
    if not running_order(request.archive):
        raise Refusal("No story is approved. Send one to press first.")
    run, _, delivered = go_to_press(request.archive)
    news = [f"No. {run.edition.number} is printed, with {counted(len(run.printed), 'story')}."] if run.edition else []
    trouble = [f"Back on your desk, overtaken by newer records: {story.title}." for story in run.returned]
    if run.returned:
        rest = "Print again to go without, or mend the edition first." if running_order(request.archive) else ""
        trouble = ["Nothing was printed.", *trouble, rest]
    if any(each.state != "delivered" for each in delivered):
        trouble.append("It has not reached every channel: see Publishing.")
    return request.done("/edition", " ".join([*news, *trouble]), "bad" if trouble else "good")


def deliver(request: StudioRequest) -> Response:
    done = publish(request.archive, resend=bool(request.text("resend")))
    if undelivered := next((each for each in done if each.state != "delivered"), None):
        return request.done("/edition", f"{CHANNEL_NAMES[undelivered.channel]}: {undelivered.detail}", "bad")
    return request.done("/edition", "Published." if done else "There was nothing new to send.")


ROUTES = [
    page("/edition", edition_page),
    action("/edition/order", reorder),
    action("/edition/print", run_the_press),
    action("/edition/publish", deliver),
]
