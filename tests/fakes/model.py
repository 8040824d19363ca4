"""An OpenAI-compatible server whose replies are scripted."""

import json

from aiohttp import web

from tests.fakes.service import Call, FakeService


class FakeModel(FakeService):
    """Each request takes the next of `script`: a tool call's arguments, or a text. The last repeats."""

    def __init__(self):
        super().__init__()
        self.script = []

    @property
    def base_url(self):
        return f"{self.url}/v1"

    def _routes(self):
        return [web.post("/v1/chat/completions", self._complete)]

    async def _complete(self, request):
        call = Call("complete", await request.json(), request.headers["Authorization"])
        return await self._serve(request, call, lambda: self._reply(call.params))

    def _reply(self, request):
        said = self.script.pop(0) if len(self.script) > 1 else self.script[0]
        message = {"role": "assistant", "content": said if isinstance(said, str) else None}
        if not isinstance(said, str):
            function = {"name": request["tools"][0]["function"]["name"], "arguments": json.dumps(said)}
            message["tool_calls"] = [{"id": "call_1", "type": "function", "function": function}]
        choice = {"index": 0, "message": message, "finish_reason": "stop"}
        head = {"id": "chatcmpl-1", "object": "chat.completion", "created": 1, "model": request["model"]}
        return web.json_response(head | {"choices": [choice]})
