"""The Mattermost endpoints for users, bots, teams and channels, under the default permission scheme."""

import re

from tests.fakes.mattermost_team import ID, new_id, refusal

DEFAULT_PER_PAGE = 60
USERNAME = re.compile(r"(?!(?:all|channel|matterbot|system)$)[a-z0-9._-]{1,64}")
CHANNEL_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")


def invalid(name, where="body"):
    return refusal(400, f"api.context.invalid_{where}_param.app_error", f"Bad or missing parameter: {name}")


class DirectoryCall:
    """One request. Its public methods are call names, and `settings` is the fake itself."""

    def __init__(self, team, settings, user, params):
        self._team = team
        self._settings = settings
        self._me = user
        self._params = params

    def get_user(self):
        return _user_json(self._user())

    def get_user_by_username(self):
        return self._found(
            self._team.find_user(username=self._params["username"]), "app.user.get_by_username.app_error"
        )

    def get_user_by_email(self):
        return self._found(
            self._team.find_user(email=self._params["email"]), "app.user.missing_account.const"
        )

    def get_users_by_ids(self):
        wanted = self._required("items")
        return [_user_json(user) for user in self._users() if user.id in wanted]

    def get_users_by_usernames(self):
        wanted = self._required("items")
        return [_user_json(user) for user in self._users() if user.username in wanted]

    def get_users(self):
        return [_user_json(user) for user in self._page(self._users("in_team", "in_channel"))]

    def search_users(self):
        term, limit = self._required("term").lower().lstrip("@"), self._params.get("limit") or 100
        if not 0 < limit <= 1000:
            raise invalid("limit")
        users = self._users("team_id", "in_channel_id")
        return [_user_json(u) for u in users if u.username.startswith(term) or u.email.startswith(term)][
            :limit
        ]

    def create_user_access_token(self):
        description = self._required("description")
        self._need(self._me.admin)
        user = self._user()
        token = {"id": new_id(), "token": self._team.new_token(user.id), "user_id": user.id}
        return token | {"description": description, "is_active": True}

    def create_bot(self):
        self._need(self._me.admin and not self._me.bot)
        if not self._settings.bot_creation:
            raise refusal(403, "api.bot.create_disabled")
        username = self._params.get("username", "").lower()
        if not USERNAME.fullmatch(username):
            raise refusal(400, "model.bot.is_valid.username.app_error")
        if len(self._params.get("description", "")) > 1024:
            raise refusal(400, "model.bot.is_valid.description.app_error")
        if len(self._params.get("display_name", "")) > 64:
            raise refusal(400, "model.user.is_valid.first_name.app_error")
        if self._team.find_user(username=username):
            raise refusal(400, "app.user.save.username_exists.app_error")
        details = {key: self._params[key] for key in ("display_name", "description") if self._params.get(key)}
        return self._team.add_bot(username, self._me.id, **details).bot

    def get_bots(self):
        self._need(self._me.admin)
        return self._page([user.bot for user in self._team.users.values() if user.bot])

    def get_team_by_name(self):
        self._check_team_name()
        self._need_team(self._team.id)
        return self._team_json()

    def get_teams_for_user(self):
        self._need(self._me.admin or self._id("user_id") == self._me.id)
        return [self._team_json()] if self._id("user_id") in self._team.members else []

    def add_team_member(self):
        self._need_team(self._id("team_id"))
        user = self._user("body")
        self._team.admit(user.id)
        return self._team_member(user.id)

    def get_team_member(self):
        self._need_team(self._id("team_id"))
        return self._team_member(self._id("user_id"))

    def get_channel(self):
        channel = self._channel()
        self._need(self._may_read(channel))
        return self._channel_json(channel)

    def get_channel_by_name(self):
        return self._channel_named(self._id("team_id") == self._team.id)

    def get_channel_by_name_for_team_name(self):
        self._check_team_name()
        return self._channel_named(True)

    def get_channels_for_team_for_user(self):
        user_id = self._id("user_id")
        self._need(self._me.admin or user_id == self._me.id)
        self._need_team(self._id("team_id"))
        channels = [c for c in self._team.channels.values() if user_id in c.members and self._listed(c)]
        if not channels:
            raise refusal(404, "app.channel.get_channels.not_found.app_error")
        return [self._channel_json(channel) for channel in channels]

    def create_channel(self):
        self._need_team(self._required("team_id"))
        name, kind, display_name = (
            self._params.get("name", ""),
            self._params.get("type"),
            self._required("display_name"),
        )
        if kind not in ("O", "P"):
            raise refusal(400, "model.channel.is_valid.type.app_error")
        if not CHANNEL_NAME.fullmatch(name):
            raise refusal(400, "model.channel.is_valid.1_or_more.app_error")
        if len(display_name) > 64:
            raise refusal(400, "model.channel.is_valid.display_name.app_error")
        if self._team.find_channel(name):
            raise refusal(400, "store.sql_channel.save_channel.exists.app_error")
        details = {key: self._params.get(key, "") for key in ("display_name", "purpose", "header")}
        channel = self._team.add_channel(name, kind, [], creator_id=self._me.id, **details)
        self._team.join(channel, self._me)
        return self._channel_json(channel)

    def create_direct_channel(self):
        members = self._required("items")
        if len(members) != 2 or not all(ID.fullmatch(user_id) for user_id in members):
            raise invalid("user_ids")
        self._need(self._me.admin or self._me.id in members)
        if not set(members) <= self._team.users.keys():
            raise refusal(400, "api.channel.create_direct_channel.invalid_user.app_error")
        return self._channel_json(self._team.direct_channel(*members))

    def get_channel_member(self):
        return self._channel_member(self._joined(self._id("channel_id")), self._id("user_id"))

    def get_channel_members(self):
        channel = self._joined(self._id("channel_id"))
        return [self._channel_member(channel, user_id) for user_id in self._page(sorted(channel.members))]

    def add_channel_member(self):
        channel, user = self._channel(), self._user("body")
        if channel.type == "D":
            raise refusal(400, "api.channel.add_user_to_channel.type.app_error")
        self._need(self._may_read(channel) if user is self._me else self._may_write(channel))
        if user.id not in channel.members:
            if channel.archived:
                raise refusal(400, "api.channel.add_user_to_channel.deleted.app_error")
            self._team_member(user.id)
            self._team.join(channel, user, added_by=self._me)
        return self._channel_member(channel, user.id)

    def _need(self, permitted):
        if not permitted:
            raise refusal(403, "api.context.permissions.app_error", "This account may not do that.")

    def _need_team(self, team_id):
        self._need(team_id == self._team.id and (self._me.admin or self._me.id in self._team.members))

    def _may_write(self, channel):
        return self._me.admin or self._me.id in channel.members

    def _may_read(self, channel):
        return self._may_write(channel) or (channel.type == "O" and self._me.id in self._team.members)

    def _required(self, key):
        if not self._params.get(key):
            raise invalid(key)
        return self._params[key]

    def _id(self, key, where="url"):
        value = self._params.get(key, "")
        if (key, value, where) == ("user_id", "me", "url"):
            return self._me.id
        if not ID.fullmatch(value):
            raise invalid(key, where)
        return value

    def _flag(self, key):
        return self._params.get(key) in ("1", "true", "True")

    def _per_page(self):
        asked = self._params.get("per_page", "")
        return min(int(asked) if asked.isdecimal() else DEFAULT_PER_PAGE, self._settings.page_size)

    def _page(self, rows):
        page, size = self._params.get("page", ""), self._per_page()
        return rows[size * int(page if page.isdecimal() else 0) :][:size]

    def _user(self, where="url"):
        user = self._team.users.get(self._id("user_id", where))
        if user is None:
            raise refusal(404, "app.user.missing_account.const")
        return user

    def _found(self, user, error_id):
        if user is None:
            raise refusal(404, error_id)
        return _user_json(user)

    def _users(self, team_key=None, channel_key=None):
        ids = set(self._team.users)
        if team_id := self._params.get(team_key):
            self._need_team(team_id)
            ids &= self._team.members
        if channel_id := self._params.get(channel_key):
            ids &= self._joined(channel_id).members
        return sorted((self._team.users[user_id] for user_id in ids), key=lambda user: user.username)

    def _check_team_name(self):
        if self._params["team_name"].lower() != self._team.name:
            raise refusal(404, "app.team.get_by_name.missing.app_error")

    def _team_json(self):
        team = {"id": self._team.id, "name": self._team.name, "display_name": self._team.name}
        return team | {"type": "O", "allow_open_invite": False, "delete_at": 0}

    def _team_member(self, user_id):
        if user_id not in self._team.members:
            raise refusal(404, "app.team.get_member.missing.app_error")
        return {"team_id": self._team.id, "user_id": user_id, "roles": "team_user", "delete_at": 0}

    def _channel(self):
        channel = self._team.channels.get(self._id("channel_id"))
        if channel is None:
            raise refusal(404, "app.channel.get.existing.app_error")
        return channel

    def _joined(self, channel_id):
        """Permission is checked first, so an unknown channel is a 403 too."""
        channel = self._team.channels.get(channel_id)
        self._need(channel and self._may_write(channel))
        return channel

    def _listed(self, channel):
        return not channel.archived or self._flag("include_deleted")

    def _channel_named(self, in_this_team):
        name = self._params["channel_name"].lower()
        if not CHANNEL_NAME.fullmatch(name):
            raise invalid("channel_name", "url")
        channel = self._team.find_channel(name) if in_this_team else None
        if not (channel and self._listed(channel) and (channel.type == "O" or self._may_write(channel))):
            raise refusal(404, "app.channel.get_by_name.missing.app_error")
        self._need(self._may_read(channel))
        return self._channel_json(channel)

    def _channel_json(self, channel):
        return {
            "id": channel.id,
            "team_id": self._team.team_id_of(channel),
            "type": channel.type,
            "name": channel.name,
            "display_name": channel.name,
            "header": "",
            "purpose": "",
            "creator_id": "",
            "create_at": channel.create_at,
            "update_at": channel.create_at,
            "delete_at": channel.archived * max(channel.create_at, channel.last_post_at),
            "last_post_at": channel.last_post_at,
            "total_msg_count": sum(
                not (row["delete_at"] or row["type"].startswith("system_")) for row in channel.rows
            ),
            **channel.details,
        }

    def _channel_member(self, channel, user_id):
        if user_id not in channel.members:
            raise refusal(404, "app.channel.get_member.missing.app_error")
        return {"channel_id": channel.id, "user_id": user_id, "roles": "channel_user"}


def _user_json(user):
    described = {
        "id": user.id,
        "username": user.username,
        "email": user.email,
        "first_name": (user.bot or {}).get("display_name", ""),
        "last_name": "",
        "nickname": "",
        "roles": "system_admin system_user" if user.admin else "system_user",
        "locale": "en",
        "create_at": user.create_at,
        "update_at": user.create_at,
        "delete_at": 0,
    }
    # A person has no is_bot at all.
    return described | ({"is_bot": True} if user.bot else {})
