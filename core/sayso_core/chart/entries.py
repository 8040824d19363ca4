"""The base of every mapping in the chart."""

from pydantic import model_validator

from sayso_core.inputs import Form


class Entry(Form):
    @model_validator(mode="before")
    @classmethod
    def _without_empty_keys(cls, written: object) -> object:
        """A known key with no value counts as left out. An unknown one is still a fault."""
        if not isinstance(written, dict):
            return written
        return {
            key: value for key, value in written.items() if value is not None or key not in cls.model_fields
        }
