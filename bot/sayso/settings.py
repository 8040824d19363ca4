"""Where the server's chart and database are: from the environment, or the `.env` beside the chart."""

from pathlib import Path

from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import URL, Engine

from sayso_core.chart.loading import env_file
from sayso_core.storage.database import open_engine


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="SAYSO_", env_ignore_empty=True, env_file_encoding="utf-8-sig", extra="ignore"
    )

    database_url: str | None = None
    url: str | None = None

    @classmethod
    def beside(cls, chart: Path) -> "Settings":
        return cls(_env_file=env_file(chart))

    def has_database(self, chart: Path) -> bool:
        return bool(self.database_url) or (chart.resolve().parent / ".sayso/sayso.db").exists()

    def engine(self, chart: Path) -> Engine:
        if self.database_url:
            return open_engine(self.database_url)
        folder = chart.resolve().parent / ".sayso"
        engine = open_engine(URL.create("sqlite", database=str(folder / "sayso.db")))
        (folder / ".gitignore").write_text("*\n")
        return engine
