"""Keeps the colony's plan from time to time. A plan belongs to its save, and stands or falls with it on a reload."""

import json
from collections.abc import Iterable

from newsroom.archive.database import Archive
from newsroom.archive.lookup import IN_LIST
from studio_schemas.plan import Plan

DAYS_BETWEEN_PLANS = 5


def put_plan(archive: Archive, save_id: str, plan: Plan) -> bool:
    """False if the save already has one."""
    owned = plan.model_copy(update={"id": f"plan-{save_id.removeprefix('save-')}", "save": save_id})
    query = "INSERT OR IGNORE INTO plans (save, tick, day, document) VALUES (?, ?, ?, ?)"
    return archive.db.execute(query, (save_id, plan.tick, plan.colony_day, owned.to_json())).rowcount > 0


def drop_superseded_plan(archive: Archive) -> None:
    """The plan before the newest was kept only for being the newest, if it is close on the one before that."""
    rows = archive.db.execute("SELECT save, day FROM plans WHERE is_current ORDER BY tick DESC LIMIT 3").fetchall()
    if len(rows) == 3 and rows[1]["day"] - rows[2]["day"] < DAYS_BETWEEN_PLANS:
        archive.db.execute("DELETE FROM plans WHERE save = ?", (rows[1]["save"],))


def mark_current_plans(archive: Archive, save_ids: Iterable[str]) -> None:
    archive.db.execute(f"UPDATE plans SET is_current = save {IN_LIST}", (json.dumps(list(save_ids)),))


def plan_days(archive: Archive) -> dict[int, str]:
    """The days that have a plan on the line of play, oldest first, each with the save of its latest."""
    return dict(archive.db.execute("SELECT day, save FROM plans WHERE is_current ORDER BY tick, save"))


def plan_of(archive: Archive, save_id: str) -> Plan:
    (document,) = archive.db.execute("SELECT document FROM plans WHERE save = ?", (save_id,)).fetchone()
    return Plan.model_validate_json(document)


def all_plans(archive: Archive) -> list[Plan]:
    return [
        Plan.model_validate_json(row[0]) for row in archive.db.execute("SELECT document FROM plans ORDER BY tick, save")
    ]
