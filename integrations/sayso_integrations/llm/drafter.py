"""The drafter port, on whichever model the chart names. Its library is optional, and loads on first use."""

import asyncio
import json
import logging
from collections.abc import Sequence
from importlib import import_module

from sayso_core.drafts.sketches import DrafterFailed, Said, Sketch
from sayso_core.storage.transaction import Installation

MAX_CHARACTERS = 400_000
log = logging.getLogger(__name__)


class ModelDrafter:
    def __init__(self, installation: Installation) -> None:
        self._installation = installation

    async def sketch(self, thread: Sequence[Said]) -> Sketch:
        settings = self._installation.chart.file.drafting
        data = json.dumps([said.model_dump() for said in thread], ensure_ascii=False)
        if settings is None:
            raise DrafterFailed("the chart no longer names one.")
        if len(data) > MAX_CHARACTERS:
            raise DrafterFailed(f"the thread is over the {MAX_CHARACTERS:,} characters that it is sent.")
        try:
            await asyncio.to_thread(import_module, f"{__package__}.agent")  # That takes a second or two.
            from sayso_integrations.llm.agent import sketch

            async with asyncio.timeout(settings.timeout_seconds):
                return await sketch(settings, data)
        except ImportError:
            reason = "its library is missing. In Sayso's checkout, run `pip install '.[llm]'`."
        except TimeoutError:
            reason = f"it took over {settings.timeout_seconds:g} s."
        except DrafterFailed as failed:
            reason = str(failed)
        except Exception as error:  # Each provider's library has errors of its own.
            reason = f"{type(error).__name__}."
        log.warning("The drafting model failed: %s", reason)
        raise DrafterFailed(reason)
