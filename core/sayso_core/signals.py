"""Releases whoever waits on a topic the moment that a commit touches it. Lives on the event loop."""

from asyncio import Future

Topic = tuple[str | int, ...]
CHANGED = ("changed",)  # Anything that a page might show.


class Signals:
    def __init__(self) -> None:
        self._waiting: dict[Topic, set[Future[object]]] = {}
        self.closed = False

    def subscribe(self, topic: Topic, waiter: Future[object]) -> None:
        if self.closed:
            _release(waiter, None)
        else:
            self._waiting.setdefault(topic, set()).add(waiter)
            waiter.add_done_callback(lambda _: self._forget(topic, waiter))

    def publish(self, topic: Topic, news: object = None) -> None:
        for waiter in self._waiting.pop(topic, ()):
            _release(waiter, news)

    def close(self) -> None:
        """Lets every waiter go, now and from now on, so that the server can stop."""
        self.closed = True
        self.publish_all()

    def publish_all(self) -> None:
        for topic in list(self._waiting):
            self.publish(topic)

    def _forget(self, topic: Topic, waiter: Future[object]) -> None:
        if (waiters := self._waiting.get(topic)) is not None:
            waiters.discard(waiter)
            if not waiters:
                del self._waiting[topic]


def _release(waiter: Future[object], news: object) -> None:
    if not waiter.done():
        waiter.set_result(news)
