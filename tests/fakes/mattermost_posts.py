"""The Mattermost endpoints for posts and reactions."""

import time

from tests.fakes.mattermost_directory import DirectoryCall, invalid
from tests.fakes.mattermost_team import ID, new_id, refusal

MAX_PER_PAGE = 200


class EndpointCall(DirectoryCall):
    def create_post(self):
        params, team = self._params, self._team
        channel = self._joined(params.get("channel_id"))
        if params.get("type", "").startswith("system_"):
            raise invalid("post.type")
        # Neither the author nor the channel is part of the key.
        pending_id = params.get("pending_post_id", "")
        first, at = team.pending.get(pending_id, (None, 0))
        fresh = time.monotonic() - at < self._settings.dedupe_seconds
        if first and fresh and self._may_read(team.channels[first["channel_id"]]):
            return team.shown(first)
        content = params.get("message", ""), params.get("root_id", ""), params.get("props")
        post = team.post(channel, self._me, *content, params.get("type", ""), pending_id)
        if pending_id:
            team.pending[pending_id] = post, time.monotonic()
        return team.shown(post) | {"pending_post_id": pending_id}

    def create_post_ephemeral(self):
        user_id, post = self._required("user_id"), self._required("post")
        self._need(self._me.admin)
        self._team.whisper(post["channel_id"], user_id, post.get("message", ""), post.get("root_id", ""))
        return post | {"id": new_id(), "user_id": self._me.id, "type": "system_ephemeral"}

    def patch_post(self):
        post = self._post()
        self._joined(post["channel_id"])
        self._need(self._me.admin or post["user_id"] == self._me.id)
        self._team.change(post, self._params.get("message", post["message"]), self._params.get("props"))
        return self._team.shown(post)

    def get_post(self):
        return self._team.shown(self._post())

    def get_posts_for_channel(self):
        since, after, before = self._number("since"), self._params.get("after"), self._params.get("before")
        for key in ("after", "before"):
            if self._params.get(key):
                self._id(key, "body")
        channel = self._channel()
        self._need(self._may_read(channel))
        if since > 0:
            return self._changed_since(channel, since)
        posts = channel.posts
        if not (after or before):
            page = self._page(posts[::-1])
        elif not (anchor := self._team.posts.get(after or before)):
            page = []
        elif after:
            page = self._page([post for post in posts if post["create_at"] > anchor["create_at"]])[::-1]
        else:
            page = self._page([post for post in posts if post["create_at"] < anchor["create_at"]][::-1])
        # `posts` also holds the rest of every thread that the page touches. Only `order` is the page.
        threads = {_thread_of(post) for post in page}
        listing = self._listing(page, [post for post in posts if _thread_of(post) in threads])
        if page:
            ids = ["", *(post["id"] for post in posts), ""]
            listing["next_post_id"] = ids[ids.index(page[0]["id"]) + 1]
            listing["prev_post_id"] = ids[ids.index(page[-1]["id"]) - 1]
        if (after or before) and self._params.get("page", "0") == "0":
            listing["prev_post_id" if after else "next_post_id"] = after or before
        return listing

    def get_post_thread(self):
        size, created, updated = map(self._number, ("perPage", "fromCreateAt", "fromUpdateAt"))
        direction, from_post = self._params.get("direction", ""), self._params.get("fromPost", "")
        updates_only = self._flag("updatesOnly")
        for name, wrong in {
            "perPage": not 0 <= size <= MAX_PER_PAGE,
            "fromPost": from_post and not created,
            "fromUpdateAt": (created and updated) or (updates_only and not updated),
            "direction": direction not in ("", "up", "down") or (updates_only and direction == "up"),
        }.items():
            if wrong:
                raise invalid(name)
        post, down = self._post(), direction == "down"
        posts = self._team.channels[post["channel_id"]].posts
        if self._flag("collapsedThreads"):
            rows = [row for row in posts if row["root_id"] == post["id"]]
        elif self._flag("skipFetchThreads"):
            return self._listing([post])
        else:
            rows = [row for row in posts if _thread_of(row) == _thread_of(post)]
        if edge := created or updated:
            column = "create_at" if created else "update_at"
            rows = [row for row in rows if _is_beyond(row, column, edge, from_post, down)]
        # Without a direction the server promises no order, so the fake does not give the convenient one.
        rows.sort(
            key=lambda row: (row["update_at" if updates_only else "create_at"], row["id"]), reverse=not down
        )
        size = min(size or MAX_PER_PAGE, self._settings.page_size)
        # The post that was asked for leads every page.
        page = [post, *(row for row in rows[:size] if row is not post)]
        return self._listing(page) | {"has_next": len(rows) > size}

    def save_reaction(self):
        user_id, post_id = self._params.get("user_id", ""), self._params.get("post_id", "")
        name = self._params.get("emoji_name", "").lower()
        if not (ID.fullmatch(user_id) and ID.fullmatch(post_id) and 0 < len(name) <= 64):
            raise refusal(400, "api.reaction.save_reaction.invalid.app_error")
        if user_id != self._me.id:
            raise refusal(403, "api.reaction.save_reaction.user_id.app_error")
        post = self._reacted_to(self._may_write)
        if name not in self._settings.emoji:
            raise refusal(404, "app.emoji.get_by_name.no_result")
        return self._team.react(post, user_id, name)

    def get_reactions(self):
        return self._team.reactions_to(self._reacted_to(self._may_read)) or None

    def delete_reaction(self):
        post, user_id = self._reacted_to(self._may_write), self._id("user_id")
        self._need(self._me.admin or user_id == self._me.id)
        self._team.react(post, user_id, self._params["emoji_name"].lower(), remove=True)
        return {"status": "OK"}

    def _number(self, key):
        try:
            return int(self._params.get(key) or 0)
        except ValueError:
            raise invalid(key) from None

    def _post(self):
        post = self._team.posts.get(self._id("post_id"))
        if post is None:
            raise refusal(404, "app.post.get.app_error")
        self._need(self._may_read(self._team.channels[post["channel_id"]]))
        return post

    def _reacted_to(self, may):
        post = self._team.posts.get(self._id("post_id"))
        self._need(post and may(self._team.channels[post["channel_id"]]))
        return post

    def _changed_since(self, channel, since):
        rows, cap = [row for row in channel.rows if row["update_at"] > since], self._settings.since_cap
        if len(rows) > cap:
            # The database may return any of them. Keeping both ends puts the holes where no cursor helps.
            rows = [rows[index * (len(rows) - 1) // max(cap - 1, 1)] for index in range(cap)]
        roots = [self._team.posts[row["root_id"]] for row in rows if row["root_id"]]
        found = {row["id"]: row for row in rows + roots}.values()
        changed = [row for row in found if row["update_at"] > since]
        return self._listing(sorted(changed, key=lambda row: -row["create_at"]), roots)

    def _listing(self, ordered, others=()):
        posts = {post["id"]: post for post in (*ordered, *others)}
        return {
            "order": [post["id"] for post in ordered],
            "posts": {post_id: self._team.shown(posts[post_id]) for post_id in sorted(posts)},
            "next_post_id": "",
            "prev_post_id": "",
            "first_inaccessible_post_time": 0,
        }


def _thread_of(post):
    return post["root_id"] or post["id"]


def _is_beyond(row, column, edge, from_post, down):
    here, there = (row[column], row["id"]), (edge, from_post or row["id"])
    return here > there if down else here < there
