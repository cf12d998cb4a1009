"""Works out who is in each story, so that everyone named in the paper has a page."""

from collections.abc import Mapping
from typing import NamedTuple

from frontpage.article import plain_text
from frontpage.source import CitedEvents, Source
from studio_schemas.names import NameIndex, fold, spellings
from studio_schemas.pawn import Pawn


class PaperCast(NamedTuple):
    pawns: dict[str, Pawn]
    # The ids of those in each story.
    by_story: dict[str, list[str]]
    # For each person who is known only by a name in some letters, the ids of those records.
    name_only: dict[str, list[str]]


def paper_cast(source: Source, cited: Mapping[str, CitedEvents]) -> PaperCast:
    """A story marks the names in its sentences. Those in its headline, and those of no pawn, come from its receipts."""
    pawns = {pawn.id: pawn for pawn in source.residents()}
    marked = {story.id: story.named_pawns for story, _, _ in source.printed}
    wanted = {id for ids in (*marked.values(), *(each.pawns for each in cited.values())) for id in ids}
    on_file = {**pawns, **source.pawns(wanted - pawns.keys())}
    names = NameIndex((name, pawn.id) for pawn in on_file.values() if pawn.named for name in spellings(pawn))
    by_story: dict[str, list[str]] = {}
    name_only: dict[str, list[str]] = {}
    for story, _, _ in source.printed:
        events, head = cited.get(story.id, CitedEvents(set(), set(), {})), f"{story.headline}\n{story.dek}"
        ids = [id for id in marked[story.id] if id in on_file]
        for match in names.find(head):
            # "Voss" is not everyone of that name, if the story has already said which.
            if match.bearers.keys().isdisjoint(ids):
                ids += sorted(events.pawns.intersection(match.bearers))
        strangers = NameIndex((name, name) for name in events.unlinked if _is_a_persons_name(name))
        text = "\n".join([head, *plain_text(story)])
        for name in sorted(events.unlinked.keys() & {text[start:end] for start, end, _ in strangers.find(text)}):
            if not any(name in spellings(on_file[id]) for id in ids):
                stranger = Pawn(id=f"name-{fold(name).encode().hex()[:150]}", thing_id="", name=name, short_name=name)
                on_file[stranger.id] = stranger
                name_only.setdefault(stranger.id, []).extend(events.unlinked[name])
                ids.append(stranger.id)
        by_story[story.id] = ids
        pawns |= {id: on_file[id] for id in ids}
    featured = {id for special in source.specials for story in special.stories for id in story.named_pawns}
    pawns |= source.pawns(featured - pawns.keys())
    return PaperCast(pawns, by_story, name_only)


def _is_a_persons_name(name: str) -> bool:
    """The game calls a nameless creature "a timber wolf" or "Muffalo 3"."""
    return name[:1].isalpha() and not name[0].islower() and not name[-1].isdigit()
