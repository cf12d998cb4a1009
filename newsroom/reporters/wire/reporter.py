import re
from collections import Counter
from collections.abc import Iterator

from newsroom.archive.database import Archive
from newsroom.assignments.angles import ANGLES, angle_of
from newsroom.assignments.happenings import happenings_of
from newsroom.checks.checking import check
from newsroom.reporters.interface import Assignment, Filing, NoDraft
from newsroom.reporters.wire.background import background_for
from newsroom.reporters.wire.cast import Cast
from newsroom.reporters.wire.introductions import appositions
from newsroom.reporters.wire.memory import recall
from newsroom.reporters.wire.pen import Pen
from newsroom.reporters.wire.story import Story
from studio_schemas.draft import Draft, Verdict
from studio_schemas.record import EVENT_KINDS

BYLINE = "The Tattler Wire, a rule-based writer"

_REWRITES = 12
_ASKS_FOR_LESS = re.compile(r"\b(short(er|en)?|brief(er)?|trim|too long)\b", re.IGNORECASE)


class WireReporter:
    name = "wire"
    # One at a time, so that each story can see what the last one said.
    side_by_side = 1

    def write(self, archive: Archive, assignment: Assignment) -> Filing:
        *_, (draft, _) = attempts(archive, assignment)
        return Filing(draft, BYLINE)


def attempts(archive: Archive, assignment: Assignment) -> Iterator[tuple[Draft, Verdict]]:
    """The first draft, and then one with other words wherever the checker objects, until it has no objection."""
    story = assignment.story
    events = [record for record in assignment.leads if record.kind in EVENT_KINDS]
    if not events:
        raise NoDraft("The wire writes from events on record, and this story has none. Write it by hand.")
    place = {record.id: index for index, record in enumerate(events)}
    news = sorted(happenings_of(archive, events), key=lambda each: min(place[id] for id in each.ids))
    angle = story.pitch.angle if story.pitch.angle in ANGLES else angle_of(news[0])
    background = background_for(archive, story.pitch, news)
    memory = recall(archive, story.id)
    everyone = [party for happening in news for account in happening.accounts for party in account.parties]
    # A reader knows the whole colony, so a name must be clear beyond this story.
    everyone += background.colonists
    is_brief = bool(_ASKS_FOR_LESS.search((story.note or "").replace("too short", "")))
    setbacks: Counter[str] = Counter()
    for _ in range(_REWRITES):
        pen = Pen(Cast(everyone, appositions(background, angle)), memory, f"{events[0].id} {story.revision}", setbacks)
        writer = Story(pen, angle, news, background, is_brief)
        writer.write()
        draft = pen.draft()
        if setbacks and set(writer.main[-1].ids).isdisjoint(draft.cited) and angle != "profile":
            # No wording of the news itself will pass. A story without it would be worse than a failed draft.
            return
        verdict = check(archive, draft)
        yield draft, verdict
        faulted = {pen.spots[problem.where] for problem in verdict.problems if problem.where in pen.spots}
        if not faulted:
            return
        setbacks.update(faulted)
