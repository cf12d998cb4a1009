"""The kinds of letter and message. A notice's def is mostly a tone, so its translation keys or its wording decide.

`keys` serve any language, where the game is installed. `pattern` is a short English cue, for where it is not.
"""

from studio_schemas.catalogue.event import Event
from studio_schemas.catalogue.notices.anomaly import ANOMALY
from studio_schemas.catalogue.notices.details import DETAIL_CUES as DETAIL_CUES
from studio_schemas.catalogue.notices.details import DETAIL_KEYS as DETAIL_KEYS
from studio_schemas.catalogue.notices.details import DETAIL_PATTERNS as DETAIL_PATTERNS
from studio_schemas.catalogue.notices.health import HEALTH
from studio_schemas.catalogue.notices.losses import LOSSES
from studio_schemas.catalogue.notices.nature import NATURE
from studio_schemas.catalogue.notices.newcomers import NEWCOMERS
from studio_schemas.catalogue.notices.routine import BY_DEF, ROUTINE
from studio_schemas.catalogue.notices.society import SOCIETY
from studio_schemas.catalogue.notices.threats import THREATS
from studio_schemas.catalogue.notices.work import WORK

# Among keys, the row with the most news value wins. Among patterns, the first does.
NOTICES: dict[str, Event] = LOSSES | ANOMALY | THREATS | HEALTH | SOCIETY | NEWCOMERS | WORK | NATURE | ROUTINE | BY_DEF
