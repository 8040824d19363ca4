"""How work that keeps trying, such as listening or polling, tells of a failure."""

from logging import Logger

from sayso_core.ports import Setback
from sayso_core.refusals import Unavailable


def noted(
    log: Logger, lead: str, error: Exception, known: str | None = None, **about: str
) -> tuple[str, float]:
    """Logs the trouble unless it is the known one. Returns it, and the pause that the service asked for."""
    is_expected = isinstance(error, Setback | Unavailable)
    trouble = str(error) if is_expected else f"Sayso failed ({type(error).__name__})."
    if trouble != known:
        log.warning("%s %s", lead, trouble, exc_info=not is_expected, extra=about)
    return trouble, getattr(error, "retry_after", None) or 0
