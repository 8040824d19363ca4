"""Everything that goes wrong."""

import threading
import time
from collections import Counter


class Chaos:
    def __init__(self, world, pick):
        self._world, self._pick = world, pick
        self.done = Counter()
        chats = [
            (chat.fake, name) for chat in world.chats.values() for name in (chat.POST, chat.UPDATE, chat.READ)
        ]
        github = (
            "create_issue",
            "create_comment",
            "edit_issue",
            "edit_comment",
            "list_issues",
            "list_comments",
        )
        self._calls = chats + [(world.github, name) for name in github]
        self._posts = [
            (fake, name) for fake, name in self._calls if "create" in name or "postMessage" in name
        ]

    def disturb(self):
        fake, name = self._pick.choice(self._calls)
        poster, post = self._pick.choice(self._posts)
        chat = self._pick.choice(list(self._world.chats.values())).fake
        status, abruptly = self._pick.choice([500, 502, 503]), self._pick.random() < 0.5
        faults = {
            "replies dropped": lambda: poster.drop_reply(post),
            "5xx after a write": lambda: poster.fail_after_write(post),
            "5xx": lambda: fake.fail(name, status),
            "429s": lambda: fake.rate_limit(name, 1),
            "socket cuts": lambda: chat.cut_sockets(abruptly),
        }
        kind = self._pick.choices(list(faults), [4, 2, 3, 1, 1.5])[0]
        faults[kind]()
        self.done[kind] += 1

    def kill(self):
        """Mostly just as a service has applied a write, so that Sayso never hears so."""
        servers, (fake, name) = self._world.servers, self._pick.choice(self._posts)
        victims = servers if self._pick.random() < 0.3 else [self._pick.choice(servers)]
        killed, once = threading.Event(), threading.Lock()

        def strike(call=None):
            if (call is None or call.name == name) and once.acquire(blocking=False):
                for each in victims:
                    each.kill()
                killed.set()

        fake.on_call = strike
        killed.wait(3)
        strike()
        killed.wait()
        fake.on_call = None
        for each in victims:
            each.serve()
        self.done["kills"] += len(victims)

    def restart_postgresql(self):
        self._world.cluster.stop(self._pick.choice(["fast", "immediate"]))
        time.sleep(self._pick.random())
        self._world.cluster.start()
        self.done["PostgreSQL restarts"] += 1
