"""Where the server's chart and database are: from the environment, or the `.env` beside the chart."""

from pathlib import Path
from typing import Literal

from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import URL, Engine

from sayso_core.chart.loading import ChartFault, FaultyChart, env_file, read_text
from sayso_core.storage.database import open_engine


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="SAYSO_", env_ignore_empty=True, env_file_encoding="utf-8-sig", extra="ignore"
    )

    database_url: str | None = None
    url: str | None = None
    log_format: Literal["text", "json"] = "text"

    @classmethod
    def beside(cls, chart: Path) -> "Settings":
        try:
            return cls(_env_file=env_file(chart))
        except (ValueError, OSError):
            if env_file(chart).exists():
                read_text(env_file(chart))  # If the file is at fault, this says how.
            raise FaultyChart(ChartFault("SAYSO_LOG_FORMAT", None, "", "Must be text or json.")) from None

    def has_database(self, chart: Path) -> bool:
        return bool(self.database_url) or default_file(chart).exists()

    def engine(self, chart: Path) -> Engine:
        if self.database_url:
            return open_engine(self.database_url)
        engine = open_engine(URL.create("sqlite", database=str(default_file(chart))))
        default_file(chart).with_name(".gitignore").write_text("*\n")
        return engine


def default_file(chart: Path) -> Path:
    return chart.resolve().parent / ".sayso" / "sayso.db"
