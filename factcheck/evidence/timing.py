"""Narrows a clause's witnesses by its days and hours, and finds what "then" and "two days later" count from."""

from itertools import pairwise

from factcheck.claim import Claim
from factcheck.evidence.receipt import Receipt, in_order
from factcheck.evidence.support import Gap, Support
from factcheck.language.clauses import Clause
from factcheck.language.times import DATES, DAYS_IN, TimeSpan
from factcheck.language.tokens import Token
from studio_schemas.clock import TICKS_PER_HOUR

ORDERING = ("before", "after")
_THE_SAME_HOUR = TimeSpan("gap", (1,), "hour", vague=True)
_AT_MOST = ("within", "inside", "in")
_EXACTLY = ("apart", "by")
_ANOTHER_TIME = ("again", "later", "earlier", "already", "another", "since")
_ONE_OF_SEVERAL = ("again", "another", "later", "earlier", "more", "latest", "last", "first")


def narrow_by_time(claim: Claim, support: Support) -> None:
    clause = support.clause
    own = [token for token in clause.times if not _belongs_to_the_link(clause, token)]
    dates = tuple(token.time.values[0] for token in own if token.time and token.time.kind == "on")
    is_dated = any(token.time and token.time.kind != "hours" for token in own)
    support.times = own if is_dated else [*_shared_times(claim, support), *own]
    if support.times and not support.narrow(support.witnesses - _only_mention_the_death(support)):
        support.gaps.append(Gap("thing", support.times[:1], support.events))
        return
    for token in support.times:
        time = token.time
        assert time
        if time.kind == "on" and len(dates) > 1:
            # "From Day 5's wedding to Day 9's funeral".
            time = TimeSpan("on", dates)
        if _is_in_the_text(claim, support, token, time):
            continue
        near = support.events or in_order(support.witnesses)
        if time.kind == "length":
            holds = _has_that_length(claim, support, time)
        else:
            holds = _narrow(claim, support, token, time) and _has_its_days(claim, support, time)
        if not holds:
            support.gaps.append(Gap("time", [token], near))


def _only_mention_the_death(support: Support) -> set[Receipt]:
    """A letter whose final straw is that Bo died does not say when he did."""
    told = (each for each in support.deeds if each.predicate.head.is_verb)
    deaths = (receipt for each in told for receipt, act in each.acts.items() if act.deed in ("die", "died_once"))
    return {each for each in deaths if "straw" in each.record.details}


def _narrow(claim: Claim, support: Support, token: Token, time: TimeSpan) -> bool:
    if support.narrow(_timely(claim, support, time, support.witnesses)):
        return True
    # "The raid of Day 5" may date something that the clause only mentions.
    is_inside = support.clause.phrase_of(token) is not None or not support.events or len(time.values) > 1
    if is_inside and _timely(claim, support, time, support.beside):
        return True
    # In "a collapse, a recovery and death on Day 9", only the last is dated.
    last = next((each for each in reversed(support.clause.phrases) if each.start < token.start), None)
    is_last_of_a_list = last is not None and last.list_members[2:] and not support.clause.verbs
    own = (found for tokens, found in support.needs if last and is_last_of_a_list and tokens[0] in last.tokens)
    return any(_timely(claim, support, time, found) for found in own)


def is_of_the_time_since(claim: Claim, clause: Clause) -> bool:
    """After a perfect, "since" gives a time and no reason: "has been rude since she lost her nose"."""
    earlier = claim.clauses[: claim.clauses.index(clause)]
    return any(each.verbs[1:] and each.verbs[0].lemma == "have" for each in earlier) and not clause.linked_by(",")


def _belongs_to_the_link(clause: Clause, token: Token) -> bool:
    """In "two days after Bo left", the two days are for the rule on order."""
    return any(link.start == token.start for link in clause.links)


def is_apart(earlier: Receipt, later: Receipt, gap: TimeSpan) -> bool:
    """Whether the second lies this far from the first."""
    (amount,) = gap.values
    sign = -1 if amount < 0 else 1
    if gap.unit in DAYS_IN:
        days, wanted = (
            sign * ((later.began_on or later.day) - (earlier.began_on or earlier.day)),
            abs(amount) * DAYS_IN[gap.unit],
        )
        if gap.manner == "over":
            return wanted < days <= 1.25 * wanted + 1
        if gap.manner == "within":
            return 0 <= days <= wanted and later.tick > earlier.tick
        if gap.vague:
            return (1 if abs(amount) == 10 else wanted / 2) < days <= wanted or days == wanted
        return abs(days - wanted) <= DAYS_IN[gap.unit] // 7
    hours = sign * (later.tick - earlier.tick) / TICKS_PER_HOUR
    if gap.unit != "hour":
        return 0 <= hours <= 1
    if gap.vague and abs(amount) == 1:
        return abs(hours) <= 1
    if gap.vague:
        return 0.5 <= hours <= (24 if abs(amount) == 10 else abs(amount))
    return hours > 0 and abs(hours - abs(amount)) < 1


def _shared_times(claim: Claim, support: Support) -> list[Token]:
    """A clause with no day of its own may be under another's: "On Day 5 Ada cooked and Bo hunted"."""
    supports, clause = claim.supports, support.clause
    index = supports.index(support)
    if clause.kind == "description" or not support.needs or not support.events:
        return []
    following = next(
        (each.clause for each in supports[index + 1 :] if each.clause.times or each.clause.kind != "elliptical"), None
    )
    if following and _only_ends_a_list(following):
        return _dates(following.times)
    looks_back = clause.has("had") and clause.verbs[1:]
    if looks_back or clause.has(*_ANOTHER_TIME) or clause.is_relative or clause.starts_afresh:
        return []
    if clause.linked_by("but", "then", "though", "yet", "because", "until", "since", *ORDERING):
        return []
    for earlier in reversed([each for each in supports[:index] if each.clause.kind != "description"]):
        if dates := _dates(earlier.clause.times):
            first_verb = next((each.start for each in earlier.clause.verbs), len(claim.text))
            is_one_day = dates[0].time is not None and len(dates[0].time.values) == 1
            is_fronted = dates[0].start < first_verb and not earlier.clause.is_relative and is_one_day
            is_fronted = is_fronted and bool(earlier.clause.verbs or earlier.clause.tokens[0].time)
            # "Day 5 came, and Ada left": a clause that tells nothing is there to date the next.
            return (
                dates
                if is_fronted or not earlier.needs or (clause.kind == "elliptical" and earlier.clause.verbs)
                else []
            )
        if earlier.clause.linked_by("then") or not (
            earlier.clause.kind == "elliptical" or earlier.clause.linked_by("and")
        ):
            break
    return []


def _only_ends_a_list(clause: Clause) -> bool:
    """ "Made a hat, and a coat on Day 5": the day is the hat's too."""
    is_another_event = clause.has(*_ONE_OF_SEVERAL) or clause.linked_by("then", ":", ";")
    has_its_own = any(token.kind == "number" or token.senses for token in clause.tokens)
    return clause.kind == "elliptical" and not is_another_event and not has_its_own


def _dates(times: list[Token]) -> list[Token]:
    return [token for token in times if token.time and token.time.kind in ("on", "span")]


def is_within(day: int, time: TimeSpan) -> bool:
    first, last = time.values[0], time.values[-1]
    tests = {"on": day in time.values, "span": first <= day <= last, "by": day <= first, "before": day < first}
    return tests.get(time.kind, day >= first + (time.kind == "after"))


def _timely(claim: Claim, support: Support, time: TimeSpan, receipts: set[Receipt]) -> set[Receipt]:
    events = {each for each in receipts if not each.is_standing_fact}
    first, last = time.values[0], time.values[-1]
    if time.kind in DATES:
        facts = {each for each in receipts - events if _fact_fits(claim, support.clause, each, time)}
        return facts | {each for each in events if is_within(each.day, time)}
    if time.kind == "hours":
        clock = 12 if time.vague else 24
        return {each for each in events if (each.record.hour - first) % clock <= (last - first) % 24}
    if time.kind == "ago":
        today, days = claim.story.directory.colony.current_day, first * DAYS_IN.get(time.unit, 0)
        is_present = not days and all(verb.tag in ("present", "base") for verb in support.clause.verbs[:1])
        timely = receipts if is_present else events
        return {each for each in timely if today - each.day == days or (time.vague and 0 < today - each.day <= days)}
    if first != 0:
        anchors = [anchor for told in anchors_of(claim, support) for anchor in told] or claim.receipts
        found = {each for each in events if any(is_apart(anchor, each, time) for anchor in anchors)}
        if time == _THE_SAME_HOUR and support.clause.subject[1:] and support.deeds:
            return _in_one_hour(support)
        return found | _began_then(claim, time, receipts, anchors)
    earlier = _earlier_clause(claim, support)
    days_meant = {each.day for each in earlier.events} if earlier else set()
    days_meant |= claim.story.last_days if not (earlier and earlier.times) else set()
    return {each for each in events if each.day in days_meant} if days_meant else _on_one_day(support)


def _began_then(claim: Claim, gap: TimeSpan, receipts: set[Receipt], anchors: list[Receipt]) -> set[Receipt]:
    """ "Who had joined six days before" may count from the line's own event too."""
    anchors = [each for each in (*anchors, *claim.receipts) if not each.is_standing_fact and gap.unit in DAYS_IN]
    return {each for each in receipts if each.began_on and any(is_apart(anchor, each, gap) for anchor in anchors)}


def _in_one_hour(support: Support) -> set[Receipt]:
    """In "Ada and Bo died in the same hour", it is the same as each other's."""
    events = support.events
    hours = ({each for each in events if is_apart(first, each, _THE_SAME_HOUR)} for first in events)
    return next((same for same in hours if all(backers & same for _, backers in support.needs)), set())


def _fact_fits(claim: Claim, clause: Clause, fact: Receipt, time: TimeSpan) -> bool:
    """A fact is dated by the save that showed it, which is not when it came about."""
    if (since := fact.record.since_day) is not None:
        # A change may have come on any day from the one save to the other.
        return all(is_within(day, time) for day in (since + (time.kind == "after"), fact.day))
    # Its own words may give a day: "joined the colony on Day 5".
    prepositions = ("on", "from", "by") if time.kind == "by" else ("on", "from") if time.kind in ("on", "since") else ()
    written = f" {' '.join(fact.written)} "
    if any(f" {word} day {time.values[0]:g} " in written for word in prepositions):
        return True
    is_a_state = bool(clause.verbs) and all(verb.tag == "present" or verb.is_auxiliary for verb in clause.verbs)
    return (time.kind == "by" or (is_a_state and claim.kind != "headline")) and is_within(fact.day, time)


def _on_one_day(support: Support) -> set[Receipt]:
    by_day = [{each for each in support.witnesses if each.day == receipt.day} for receipt in support.events]
    return next((same for same in by_day if all(backers & same for _, backers in support.needs)), set())


def _earlier_clause(claim: Claim, support: Support) -> Support | None:
    earlier = [each for each in claim.supports[: claim.supports.index(support)] if each.tells_an_event]
    return earlier[-1] if earlier else None


def anchors_of(claim: Claim, support: Support) -> list[list[Receipt]]:
    """The events that a reader may take this clause to count from, the likeliest first."""
    earlier = [each for each in claim.supports[: claim.supports.index(support)] if each.tells_an_event]
    main = [each for each in earlier if each.clause.is_main]
    return [each.events for each in dict.fromkeys([*earlier[-1:], *main[-1:]])] + ([] if main else claim.story.anchors)


def _has_its_days(claim: Claim, support: Support, time: TimeSpan) -> bool:
    """Each day that it names is a receipt's, though a looser bound would be as true."""
    if time.kind not in DATES or time.vague or not support.events:
        return True
    if time.kind == "on" and len(set(time.values)) < len(time.values):
        # "Day 3, Day 5 and Day 5" needs two events on the one day.
        return all(sum(each.day == day for each in support.events) >= time.values.count(day) for day in time.values)
    receipts = support.witnesses | support.beside if time.kind == "on" else set(claim.receipts_with_the_storys)
    if time.kind == "span" and not any(each.kind == "number" for each in support.clause.tokens):
        # With a count, any true bounds will do. Without one, the span says when it began and ended.
        receipts = {each for each in receipts if not each.is_standing_fact}
    today = claim.story.directory.colony.current_day
    return set(time.values) <= {each.day for each in receipts} | ({today} if time.kind == "by" else set())


def _is_in_the_text(claim: Claim, support: Support, token: Token, time: TimeSpan) -> bool:
    """The letter's own "in 3 days", and the "night" of a "night owl"."""
    if time.kind == "hours":
        return any(claim.text[token.start : token.end].lower().split()[-1] in each.words for each in claim.receipts)
    if time.kind not in ("length", "gap"):
        return False
    ticks = {each.tick for each in support.events}
    for receipt in support.witnesses | support.beside | {each for each in claim.receipts if each.tick in ticks}:
        if any(amount.value == abs(time.values[0]) and time.unit in amount.after for amount in receipt.amounts):
            return True
        said = (before for before, after in pairwise(receipt.written) if after.removesuffix("s") == time.unit)
        if time.kind == "length" and any(time.vague or (time.values[0] == 1 and word in ("a", "an")) for word in said):
            return True
    return False


def _has_that_length(claim: Claim, support: Support, time: TimeSpan) -> bool:
    every = [each for other in claim.supports for each in other.events]
    pools = [support.events] if not support.clause.has("all") else []
    pools += [every, *([*told[-1:], *support.events[:1]] for told in anchors_of(claim, support))]
    if claim.sums_up or time.manner == "after" or (time.manner == "by" and not support.clause.verbs):
        pools += [[other, *support.events[-1:]] for other in claim.receipts if not other.is_standing_fact]
    fair = [pool for pool in pools if len({each.record.occasion for each in pool}) > 1]
    is_own = len({each.day for each in support.events}) > 1 and bool(support.deeds) and time.manner != "after"
    return any(_lasts(time, pool) for pool in (fair[:1] if is_own else fair or [support.events]))


def _lasts(time: TimeSpan, pool: list[Receipt]) -> bool:
    (amount,) = time.values
    days, ticks = sorted({each.day for each in pool}), [each.tick for each in pool]
    if not pool:
        return False
    is_several = len(set(ticks)) > 1
    is_at_most = time.vague or time.manner in _AT_MOST
    if time.unit not in DAYS_IN:
        hours, limit = (max(ticks) - min(ticks)) / TICKS_PER_HOUR, amount if time.unit == "hour" else 1
        if time.vague:
            return is_several and hours <= (24 if limit == 10 else limit + 0.5)
        return is_several and (abs(hours - limit) <= 1 if not is_at_most else limit / 2 - 1 <= hours <= limit + 0.5)
    span, unit = days[-1] - days[0], DAYS_IN[time.unit]
    if time.vague or unit > 1:
        if time.manner in _EXACTLY and not time.vague:
            return abs(span - amount * unit) <= unit // 7
        least = 0.6 * unit * (unit > 1) if time.vague else (0.8 if time.manner == "for" else 0.6) * amount * unit
        least = 0 if time.manner in _AT_MOST else least
        return is_several and least <= span + 1 and span <= amount * unit + unit // 7
    if time.manner in ("running", "straight", "in a row"):
        return len(days) == span + 1 == amount
    if time.manner in _EXACTLY:
        return {later - earlier for earlier, later in pairwise(days)} == {amount} or span == amount
    if time.manner in ("within", "inside"):
        return amount / 2 <= span + 1 and span <= amount
    if amount == 1 and time.manner not in ("for", "after"):
        return span == 0
    return is_several and amount in (span, span + 1, len(days))
