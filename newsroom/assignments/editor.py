"""Fills an edition with the few stories that are worth a reader's time, and turns a lead into a pitch."""

import threading
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from newsroom.archive import lookup, news_queries
from newsroom.archive.database import Archive
from newsroom.archive.news_queries import PastStory
from newsroom.assignments.briefs import in_brief
from newsroom.assignments.chronicle import Chronicle
from newsroom.assignments.episodes import BLOWS
from newsroom.assignments.lead import Lead, list_of
from newsroom.assignments.leads import WORTH_A_PLAIN_STORY, LeadFinder
from newsroom.assignments.occasion import Occasion
from newsroom.assignments.ranking import BIG_NEWS, OLD_NEWS_DAYS, Ranker
from newsroom.assignments.shapes import BRIEFS, PLAIN, shapes
from newsroom.columnists import columnist_for
from newsroom.workflow.pitch import open_story
from studio_schemas.desk import Pitch, Ticket
from studio_schemas.pawn import Pawn

ACTOR = "assignment editor"

# The least score for a story, and for one that is added to a full page or leads a second edition on the same day.
_WORTH_PRINTING, _WORTH_ADDING = 42, 55
_WORTH_A_LOOK_BACK = 66
_A_FULL_PAGE = 3
_MORE_THAN_ROUTINE = 50
_A_TOPICS_RECORDS, _A_BLOW_TOPICS_RECORDS = 250, 1200
_RECENT_STORIES, _STORIES_IN_MIND, _A_PAPER_OR_TWO = 60, 14, 8
# From this news value, a story is about its main event however much else it tells.
_CARRIES_A_STORY = 50
_A_ROUND_UP = 12
_A_BACKGROUNDS_LEADS = 3

_finders: dict[Path, tuple[int, LeadFinder]] = {}
# So that a pitch waits for the leads that are being read ahead, and does not read them again.
_finding = threading.RLock()


def assign_edition(archive: Archive, count: int, reserved_for: str | None = None) -> list[Ticket]:
    with archive.transaction():
        return [open_story(archive, pitch, ACTOR, reserved_for) for pitch in plan_edition(archive, count)]


def plan_edition(archive: Archive, count: int) -> list[Pitch]:
    """Up to `count` pitches, the lead story first, and fewer if the news is thin. Stores nothing."""
    finder = finder_for(archive)
    ranker = Ranker(finder, *news_queries.reported(archive))
    past = news_queries.past_stories(archive, _RECENT_STORIES)
    last_edition_day = news_queries.last_edition_day(archive)
    has_moved_on = last_edition_day != finder.chronicle.today
    loose = (each for each in finder.unshaped() if each.value >= WORTH_A_PLAIN_STORY)
    # A long game has thousands, and most are too old to be worth gathering a context for.
    plain = (finder.plain(each) for each in loose if ranker.ceiling(BIG_NEWS, each) >= _WORTH_PRINTING)
    # Routine news that one line can tell goes In brief.
    shaped = (lead for lead in finder.leads if lead.shape.value >= _MORE_THAN_ROUTINE or not lead.shape.brief)
    leads = [lead for lead in (*shaped, *plain) if ranker.ceiling(lead.shape.value, lead.main) >= _WORTH_PRINTING]
    chosen: dict[Lead, float] = {}
    while len(chosen) < count:
        scores = _scores(leads, ranker, chosen, past)
        is_short = 0 < len(chosen) < _A_FULL_PAGE or (has_moved_on and not chosen)
        least = _WORTH_PRINTING if is_short else _WORTH_ADDING
        worthy = [lead for lead, score in scores.items() if score >= _bar(lead, least, finder, chosen, past)]
        if not worthy:
            break
        # A lead on which a reporter has failed waits its turn, so that it cannot hog every edition.
        best = max(worthy, key=lambda lead: (lead.main.id not in ranker.failed, scores[lead]))
        best = _fullest_telling(best, list(scores) if best.shape.life else worthy, ranker)
        chosen[best] = scores[best]
        ranker.take(best)
        leads = [lead for lead in scores if ranker.ceiling(lead.shape.value, lead.main) >= _WORTH_PRINTING]
    is_quiet = not chosen and has_moved_on and count and not any(story.is_waiting for story in past)
    if is_quiet and in_brief(finder, ranker, last_edition_day) is None:
        chosen = _best_of_a_quiet_week(finder, ranker, past)
    if len(chosen) < count and (chosen or has_moved_on) and (column := in_brief(finder, ranker, last_edition_day)):
        chosen[column] = 0
    return [_pitch(lead, score, past) for lead, score in chosen.items()]


def _bar(lead: Lead, least: int, finder: LeadFinder, chosen: dict[Lead, float], past: list[PastStory]) -> int:
    """Old news must be better than new, unless a colony's first paper has nothing else."""
    is_old = finder.chronicle.today - max(each.day for each in lead.core) > OLD_NEWS_DAYS
    return _WORTH_A_LOOK_BACK if is_old and (chosen or past) else least


def _fullest_telling(lead: Lead, worthy: list[Lead], ranker: Ranker) -> Lead:
    """A better story that takes this one in would otherwise have to tell it again."""
    wider = (each for each in worthy if lead.main in each.occasions and each.main.id not in ranker.failed)
    if lead.shape.life:
        # Those who died together are mourned together.
        together = (each for each in wider if lead.main in each.core and each.shape.stars == "*")
        return next((each for each in together if each.shape.value >= lead.shape.value), lead)
    return max([lead, *wider], key=ranker.merit)


def _scores(leads: list[Lead], ranker: Ranker, chosen: Iterable[Lead], past: list[PastStory]) -> dict[Lead, float]:
    """A reader tires of one shape, and more so of the same person doing the same kind of thing."""
    told = [*map(pitch_for, chosen), *(story.pitch for story in past[:_STORIES_IN_MIND])]
    shapes_used = Counter(pitch.shape for pitch in told)
    starred = {(pitch.angle, pawn) for pitch in told for pawn in pitch.pawns[:1]}
    reruns = {
        (pitch.shape, pawn) for pitch in told[:_A_PAPER_OR_TWO] for pawn in pitch.pawns[:1] if pitch.shape != PLAIN
    }
    in_this_paper = {lead.shape.key for lead in chosen} - {PLAIN}
    scores = {}
    for lead in leads:
        if score := ranker.score(lead):
            is_more_of_the_same = any((lead.shape.angle, pawn.id) in starred for pawn in lead.stars[:1])
            tiredness = 0.8 ** shapes_used[lead.shape.key] * (0.6 if is_more_of_the_same else 1)
            is_a_rerun = any((lead.shape.key, pawn.id) in reruns for pawn in lead.stars[:1]) and not lead.shape.grave
            is_tireless = lead.shape.value >= BIG_NEWS and (lead.shape.grave or not lead.shape.episodes)
            is_tireless = is_tireless and ranker.finder.chronicle.today - lead.main.day <= OLD_NEWS_DAYS
            # A twist told twice in one paper reads as a formula, but a second wedding or death is simply news.
            may_run_twice = lead.shape.grave or (is_tireless and lead.shape.brief)
            is_a_rerun = is_a_rerun or (lead.shape.key in in_this_paper and not may_run_twice)
            if not is_a_rerun:
                scores[lead] = score * (1 if is_tireless else tiredness)
    return scores


def _best_of_a_quiet_week(finder: LeadFinder, ranker: Ranker, past: list[PastStory]) -> dict[Lead, float]:
    """A player who has played on gets a paper, however small."""
    scores = _scores([*finder.leads, *map(finder.plain, finder.unshaped())], ranker, [], past)
    if not scores:
        return {}
    best = max(scores, key=scores.__getitem__)
    ranker.take(best)
    return {best: scores[best]}


def pitch_on(
    archive: Archive, record_ids: Iterable[str], star: Pawn | None = None, topic: str | None = None
) -> Pitch | None:
    """The best story whose news is among these records. Unreported news is preferred, but anything will do."""
    record_ids = list(record_ids)
    lead = lead_on(archive, finder_for(archive, record_ids), record_ids, star)
    return _asked_for(archive, lead, topic)


def pitch_about(archive: Archive, pawn: Pawn, topic: str | None = None) -> Pitch | None:
    """Their obituary if they are dead, and otherwise the best story that stars them."""
    finder = finder_for(archive)
    ranker = Ranker(finder, *news_queries.reported(archive))
    theirs = [lead for lead in finder.leads if pawn.id in (star.id for star in lead.stars) and lead.shape.stars != "*"]
    obituaries = [lead for lead in theirs if lead.shape.life and lead.cast[lead.shape.life].id == pawn.id]
    if best := _best(obituaries or theirs, ranker):
        return _asked_for(archive, best, topic)
    records = [id for each in finder.chronicle.about(pawn) if not each.is_fact for id in each.record_ids]
    return _asked_for(archive, lead_on(archive, finder, records, pawn), topic)


def pitch_of_shape(archive: Archive, key: str) -> Pitch | None:
    finder = finder_for(archive)
    ranker = Ranker(finder, *news_queries.reported(archive))
    return _asked_for(archive, _best([lead for lead in finder.leads if lead.shape.key == key], ranker), None)


def lead_on(archive: Archive, finder: LeadFinder, record_ids: Iterable[str], star: Pawn | None = None) -> Lead | None:
    wanted = occasions_for(finder, record_ids)
    if not wanted:
        return None
    ranker = Ranker(finder, *news_queries.reported(archive))
    asked = set(wanted)
    fitting = [lead for lead in finder.leads if _is_about(lead, asked) and (star is None or _features(lead, star))]
    main = max(wanted, key=lambda each: each.value * ranker.freshness(each) * (0.5 if each.id in ranker.taken else 1))
    others = sorted(wanted, key=lambda each: (each.topic != main.topic, -each.value, -each.tick))[:_A_ROUND_UP]
    return _best(fitting, ranker) or finder.plain(main, others)


def _is_about(lead: Lead, asked: set[Occasion]) -> bool:
    """A profile or a run of bad luck may end on a small thing that was asked for, and not be about it."""
    if lead.episode and lead.episode.opener in asked:
        return True
    is_most_of_it = 2 * len(asked.intersection(lead.core)) >= len(lead.core)
    return lead.main in asked and lead.shape.key != "profile" and (is_most_of_it or lead.main.value >= _CARRIES_A_STORY)


def _features(lead: Lead, pawn: Pawn) -> bool:
    cast = (
        [each for occasion in lead.core for each in occasion.pawns]
        if lead.episode
        else [*lead.stars, lead.main.subject]
    )
    return any(each and each.id == pawn.id for each in cast)


def lead_for(archive: Archive, pitch: Pitch) -> tuple[Lead, LeadFinder] | None:
    """The lead that a pitch stands for, as the archive now has it."""
    finder = finder_for(archive, pitch.leads)
    occasions = occasions_for(finder, pitch.leads)
    if not occasions:
        return None
    main, *others = occasions
    if pitch.shape == BRIEFS:
        return list_of(shapes()[BRIEFS], main, others), finder
    if pitch.shape == PLAIN:
        return finder.plain(main, others), finder
    same = [lead for lead in finder.leads if lead.shape.key == pitch.shape and main in lead.core]
    same.sort(key=lambda lead: ([pawn.id for pawn in lead.stars] != pitch.pawns, lead.main is not main))
    lead = next(iter(same), None) or lead_on(archive, finder, pitch.leads)
    return (lead, finder) if lead else None


def occasions_for(finder: LeadFinder, record_ids: Iterable[str]) -> list[Occasion]:
    found = filter(None, map(finder.chronicle.by_record.get, record_ids))
    return [each for each in dict.fromkeys(found) if not each.is_fact]


def read_ahead(archive: Archive) -> list[Lead]:
    """Does the slow part of the next plan or pitch, which takes seconds in a very long game."""
    with _finding:
        return finder_for(archive).leads


def finder_for(archive: Archive, needed: Iterable[str] = ()) -> LeadFinder:
    """Kept until the archive changes. It holds each topic's latest records, and any older ones that are `needed`."""
    with _finding:
        version = lookup.version(archive)
        kept_version, finder = _finders.get(archive.folder, (None, None))
        if finder is None or kept_version != version:
            limits = dict.fromkeys(BLOWS, _A_BLOW_TOPICS_RECORDS)
            latest = news_queries.newest_by_topic(archive, _A_TOPICS_RECORDS, limits)
            moods = news_queries.newest_moods(archive, _A_TOPICS_RECORDS)
            finder = LeadFinder(Chronicle(lookup.colony(archive), lookup.pawns(archive), latest, moods))
            _finders[archive.folder] = version, finder
    chronicle = finder.chronicle
    missing = lookup.records(archive, [id for id in needed if id not in chronicle.by_record]).values()
    if older := [record for record in missing if record.standing == "current"]:
        held = (record for each in chronicle.occasions for record in each.records)
        return LeadFinder(Chronicle(chronicle.colony, chronicle.pawns, [*held, *older], chronicle.moods))
    return finder


def _best(leads: list[Lead], ranker: Ranker) -> Lead | None:
    return max(leads, key=lambda lead: ranker.merit(lead) + 2 * ranker.score(lead), default=None)


def _asked_for(archive: Archive, lead: Lead | None, topic: str | None) -> Pitch | None:
    if lead is None:
        return None
    pitch = _pitch(lead, lead.shape.value, news_queries.past_stories(archive, _RECENT_STORIES))
    return pitch.model_copy(update={"topic": topic}) if topic else pitch


def _pitch(lead: Lead, score: float, past: list[PastStory]) -> Pitch:
    pitch = pitch_for(lead)
    stars = set(pitch.pawns)
    printed = (story for story in past if story.stage == "printed" and not story.is_retracted)
    earlier = (story for story in printed if stars and stars <= set(story.pitch.pawns))
    told = set(pitch.leads)
    pitch.follows_story = next((story.id for story in earlier if not told.isdisjoint(story.pitch.leads)), None)
    pitch.value = round(score)
    return pitch


def pitch_for(lead: Lead) -> Pitch:
    names = ", ".join(pawn.short_name for pawn in lead.stars)
    days = sorted({each.day for each in lead.core})
    when = f"Day {days[0]}" if len(days) == 1 else f"Days {days[0]} to {days[-1]}"
    about = (lead.shape.angle if lead.shape.key == PLAIN else lead.shape.key).replace("_", " ").capitalize()
    context = sorted(lead.context, key=lambda each: (each.topic == "wound", -each.value))
    # A model reporter gets the wire's background too. A plain story is rebuilt from its leads, so they stay bare.
    background = [] if lead.shape.key == PLAIN else lead.background or []
    context += [each for one in background for each in one.found[-_A_BACKGROUNDS_LEADS:] if each not in lead.occasions]
    context += [each for one in lead.lately if lead.shape.key != PLAIN for each in one.occasions]
    pitch = Pitch(
        topic="In brief" if lead.shape.key == BRIEFS else f"{about}{f': {names}' if names else ''} ({when})",
        section=lead.shape.section,
        leads=[id for each in dict.fromkeys((*lead.core, *context)) for id in each.record_ids],
        news=[id for each in (lead.occasions if lead.shape.key == BRIEFS else lead.news) for id in each.record_ids],
        pawns=[pawn.id for pawn in lead.stars if pawn.thing_id],
        angle=lead.shape.angle,
        shape=lead.shape.key,
    )
    return pitch.model_copy(update={"columnist": columnist_for(pitch)})
