"""The standing columns. Code sets them straight from the archive, and each line carries its receipts."""

from newsroom.archive.database import Archive
from newsroom.columns.announcements import births_marriages_and_deaths, classifieds, lonely_hearts, sick_list
from newsroom.columns.highlights import a_year_ago
from newsroom.columns.league import league_tables
from newsroom.columns.register import Register
from studio_schemas.columns import Column

_COLUMNS = (births_marriages_and_deaths, league_tables, lonely_hearts, sick_list, classifieds, a_year_ago)


def standing_columns(archive: Archive) -> list[Column]:
    """As things stand in the latest save. An empty column is left out."""
    register = Register(archive)
    return [column for make in _COLUMNS if (column := make(register)).items]
