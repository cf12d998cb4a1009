"""Stores the publishing log: where each edition stands with each channel."""

from typing import Literal, NamedTuple

from newsroom.archive.database import Archive

Channel = Literal["pages", "github", "discord"]
CHANNEL_NAMES: dict[Channel, str] = {"pages": "Pages branch", "github": "GitHub dispatch", "discord": "Discord"}
# "failed": it did not arrive, and is safe to send again. "unknown": it may have arrived.
DeliveryState = Literal["delivered", "failed", "unknown"]


class Delivery(NamedTuple):
    channel: Channel
    edition: int
    state: DeliveryState
    detail: str
    at: str

    def __str__(self) -> str:
        return f"{CHANNEL_NAMES[self.channel]}, No. {self.edition}: {self.detail}"


def deliveries(archive: Archive) -> list[Delivery]:
    """The latest edition first."""
    rows = archive.db.execute("SELECT * FROM deliveries ORDER BY edition DESC, channel DESC")
    return [Delivery(**row) for row in rows]


def put_delivery(archive: Archive, delivery: Delivery) -> None:
    archive.db.execute("INSERT OR REPLACE INTO deliveries VALUES (?, ?, ?, ?, ?)", delivery)
