"""A scripted model behind Anthropic's streaming Messages API, for the real Claude Code program."""

import json
import os
from importlib.util import find_spec
from itertools import count
from pathlib import Path

from aiohttp import web

from tests.fakes.service import Call, FakeService

CLAUDE = str(Path(find_spec("claude_agent_sdk").origin).parent / "_bundled" / "claude")


class FakeAnthropic(FakeService):
    """Each turn takes the next of `script`: words, `(tool, input)`, or a function that returns either.

    `heard` has what the program sent for each turn: the messages since the model last spoke, as JSON.
    """

    def __init__(self):
        super().__init__()
        self.script, self.heard, self.requests = [], [], []
        self._ids = count()

    def environment(self, home):
        """All that the program is started with."""
        home.mkdir(exist_ok=True)
        return {
            "HOME": str(home),
            "PATH": os.defpath,
            "ANTHROPIC_BASE_URL": self.url,
            "ANTHROPIC_API_KEY": "not-a-key",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        }

    def _routes(self):
        return [web.post("/v1/messages", self._messages), web.route("*", "/{rest:.*}", self._other)]

    async def _other(self, request):
        return web.json_response({}, status=404)

    async def _messages(self, request):
        call = Call("messages", await request.json(), None)
        return await self._serve(request, call, lambda: self._reply(call.params))

    def _reply(self, request):
        step = "Nothing more."
        if request.get("tools"):  # Otherwise it wants a title or the like.
            roles = [message["role"] for message in request["messages"]]
            since = len(roles) - roles[::-1].index("assistant") if "assistant" in roles else 0
            self.heard.append(json.dumps(request["messages"][since:], ensure_ascii=False))
            self.requests.append(request)
            step = self.script.pop(0) if self.script else step
            step = step() if callable(step) else step
        if isinstance(step, str):
            block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": step}
        else:
            block = {"type": "tool_use", "id": f"toolu_{next(self._ids)}", "name": step[0], "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(step[1])}
        usage = {"input_tokens": 1000, "output_tokens": 100}
        message = {"id": f"msg_{next(self._ids)}", "type": "message", "role": "assistant", "content": []}
        ending = {"stop_reason": "end_turn" if isinstance(step, str) else "tool_use"}
        events = [
            {"type": "message_start", "message": message | {"model": request["model"], "usage": usage}},
            {"type": "content_block_start", "index": 0, "content_block": block},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": ending, "usage": usage},
            {"type": "message_stop"},
        ]
        text = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
        return web.Response(text=text, content_type="text/event-stream")
