"""The label of a def: the game's own where it is installed, and ours where it is not."""

from ingest.install.index import Install
from ingest.install.templates import is_other_script
from studio_schemas.catalogue.labels import label_for, trait_label


class Labels:
    def __init__(self, install: Install) -> None:
        self._install = install

    def installed(self, def_type: str, def_name: str) -> str | None:
        """None too for the label of a mod that was written in another script, and has no English."""
        label = self._install.text(def_type, def_name)
        return None if label and is_other_script(label) and def_name.isascii() else label

    def of(self, def_type: str, def_name: str) -> str:
        return self.installed(def_type, def_name) or label_for(def_name)

    def trait(self, def_name: str, degree: int) -> str | None:
        fields = self._install.fields("TraitDef", def_name)
        for path, label in fields.items():
            item, _, field = path.rpartition(".")
            is_numbered = item.removeprefix("degreeDatas.").isdecimal()
            if field == "label" and is_numbered and label and fields.get(f"{item}.degree", "0") == str(degree):
                return label
        return trait_label(def_name, degree)
