"""A small colony, and a way to put any words in its paper, for the tests of the gazette and of publishing."""

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.prints import editions, store_print
from newsroom.archive.writing import add_records, put_colony, put_pawns
from newsroom.config.home import choose_colony, colony_folder
from newsroom.workflow.decide import EDITOR
from newsroom.workflow.file import file_draft
from newsroom.workflow.illustrate import illustrated
from newsroom.workflow.pitch import open_story
from newsroom.workflow.press import receipts_for, story_document
from newsroom.workflow.tickets import move
from studio_schemas.base import reference
from studio_schemas.catalogue import event_for, render
from studio_schemas.catalogue.meaning import derive_one
from studio_schemas.colony import Colony, Series
from studio_schemas.desk import Pitch
from studio_schemas.draft import Draft, Finding, Mention, Sentence, Verdict
from studio_schemas.names import NameIndex
from studio_schemas.pawn import Pawn, Relation
from studio_schemas.record import Record, Role, Tally
from studio_schemas.story import Edition

PRIVATE_PITCH = "private pitch about the editor's suspicions"
CHATS = [f"record-talk-{number}" for number in range(39)]
BREAKUP, FIGHT, DEATH, LETTER = "record-tale-1", "record-tale-2", "record-tale-3", "record-letter-1"


def pawn(name, thing_id, **fields):
    fields = {"status": "colonist", "age": 30, "ever_colonist": True, **fields}
    return Pawn(id=f"pawn-{thing_id}", thing_id=thing_id, name=name, short_name=name, **fields)


def record(record_id, def_name, day, *pawns, hour=7, subject=None, **fields):
    kind = record_id.split("-")[1]
    if "text" not in fields:
        fields["text"] = render(event_for(kind, def_name), *(each.name for each in pawns), subject=subject)
    slots = zip(("first", "second"), pawns, strict=False)
    made = Record(
        id=record_id,
        kind=kind,
        def_name=def_name,
        tick=day * 60_000 + hour * 2500,
        colony_day=day,
        hour=hour,
        pawns=[reference(each.id) for each in pawns],
        roles=[Role(slot=slot, role="party", pawn=each.id, name=each.name) for slot, each in slots],
        **fields,
    )
    derive_one(made, {each.id: each for each in pawns})
    return made


def found_colony(name="Lowmarsh", ada="Ada", letter="A hare is on the rampage.", invented=False):
    """Ada left Bo and married Cy. Bo fought Cy, and Dot died. A reload undid Ada's fight with Cy."""
    ada, bo, cy = pawn(ada, "Human1"), pawn("Bo", "Human2"), pawn("Cy", "Human3")
    dot = pawn("Dot", "Human4", status="dead")
    ada.relations = [Relation(key="cy", label="husband", pawn=reference(cy.id), record=reference("record-relation-1"))]
    records = [
        record(BREAKUP, "Breakup", 9, ada, bo),
        record(FIGHT, "SocialFight", 10, bo, cy, hour=21),
        record(DEATH, "KilledBy", 15, dot),
        record("record-tale-4", "SocialFight", 17, ada, cy, standing="abandoned"),
        record("record-tale-5", "Eclipse", 18),
        record(LETTER, "ThreatSmall", 11, label="Mad hare", text=letter),
        record("record-relation-1", "Spouse", 20, cy, ada, subject="husband"),
        *(record(chat, "Chitchat", 1 + index // 3, ada, cy, hour=index % 24) for index, chat in enumerate(CHATS)),
    ]
    series = [
        Series(key="wealth", interval=30_000, values=[9000 + 400 * step for step in range(40)]),
        Series(key="population", interval=30_000, values=[4] * 29 + [3] * 11),
        Series(key="mood", interval=30_000, values=[0] + [50 + step % 7 * 4 for step in range(39)]),
    ]
    archive = Archive(colony_folder("lowmarsh"))
    with archive.transaction():
        add_records(archive, records)
        put_pawns(archive, [ada, bo, cy, dot])
        put_colony(archive, Colony(name=name, current_day=20, series=series, invented=invented))
    choose_colony(archive.key)
    return archive


def claim(text, *records):
    return Sentence(text=text, records=list(records))


def aside(text):
    return Sentence(text=text, aside=True)


def brief(headline="Ada Dumps Bo", text="Ada broke up with Bo on Day 9.", record=BREAKUP):
    return Draft(
        headline=headline, dek="It is over.", paragraphs=[[claim(text, record), aside("Who gets the blanket?")]]
    )


def feature(headline="Small Talk and Hard Knocks", repeats=1):
    paragraph = [
        claim("Ada chatted with Cy 39 times.", *CHATS),
        claim("Bo started a fight with Cy on Day 10, and a hare went on the rampage.", FIGHT, LETTER),
        aside("One does wonder what was said, and who was listening at the door."),
    ]
    return Draft(headline=headline, dek="Words, then fists.", paragraphs=[paragraph] * repeats)


def tally(members, question="Chats between Ada and Cy"):
    counted = Tally(question=question, members=[reference(member) for member in members])
    return record("record-tally-1", "Count", 20, text=f"{question}: {len(members)} on record.", tally=counted)


def print_drafts(archive, *drafts, section="Hearts", approved_by=EDITOR, tallies=None):
    """Prints one edition, past the checker, so that a page can be tried on words that it would refuse."""
    names = NameIndex((each.name, each.id) for each in lookup.pawns(archive).values())
    number = len(editions(archive)) + 1
    edition = Edition(id=f"edition-{number}", number=number, colony_day=20, printed_at=f"2020-01-{number:02}T12:00:00Z")
    printed = []
    for position, draft in enumerate(drafts):
        mentions = {
            where: [Mention(start=start, end=end, pawn=min(bearers)) for start, end, bearers in names.find(each.text)]
            for where, each in draft.sentences()
        }
        finding = Finding(verdict=Verdict(passed=True), mentions=mentions, tallies=tallies or {})
        story = open_story(archive, Pitch(topic=PRIVATE_PITCH, section=section, leads=draft.cited[:1]))
        file_draft(archive, story.id, draft, "wire", "The Wire")
        story = move(archive, story.id, "printed", "press", "printed", approved_revision=1, approved_by=approved_by)
        placement = {"edition": number, "position": position, "printed_at": edition.printed_at}
        document = story_document(story, draft, finding).model_copy(update=placement)
        receipts = receipts_for(archive, draft, finding)
        printed.append(illustrated(archive, document, receipts))
        store_print(archive, story.id, printed[-1], edition, receipts)
    return printed
