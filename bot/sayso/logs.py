"""The server's log, on stderr: lines for people, or one JSON object for each entry."""

import logging
from typing import Literal

import structlog
from structlog.typing import Processor

Format = Literal["text", "json"]


def log_to_stderr(format: Format) -> None:
    # Plain tracebacks either way: the richer ones print local variables, and so tokens.
    renderers: dict[Format, list[Processor]] = {
        "text": [
            structlog.dev.ConsoleRenderer(colors=False, exception_formatter=structlog.dev.plain_traceback)
        ],
        "json": [
            structlog.stdlib.add_logger_name,
            structlog.processors.format_exc_info,
            structlog.processors.JSONRenderer(),
        ],
    }
    *steps, last = renderers[format]
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=[
                structlog.stdlib.add_log_level,
                structlog.stdlib.ExtraAdder(["bot", "ask", "delivery", "destination"]),
                structlog.processors.TimeStamper(fmt="iso"),
                *steps,
            ],
            processor=last,
        )
    )
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.captureWarnings(True)
    for name, level in (
        ("sayso", logging.INFO),
        ("sayso_core", logging.INFO),
        ("apscheduler", logging.ERROR),
    ):
        logging.getLogger(name).setLevel(level)
