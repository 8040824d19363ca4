"""A Mattermost server for the real Mattermost clients to talk to."""

import json
import math
from copy import deepcopy
from dataclasses import dataclass
from functools import partial

from aiohttp import web

from tests.fakes import mattermost_markup as markup
from tests.fakes.mattermost_actions import Actions, Reply, call_back, option_of
from tests.fakes.mattermost_directory import invalid
from tests.fakes.mattermost_posts import MAX_PER_PAGE, EndpointCall
from tests.fakes.mattermost_sockets import EventSockets
from tests.fakes.mattermost_team import Team, bearer, refusal
from tests.fakes.service import Call, FakeChat, Fault, Refusal, locked, only

THREAD_KEYS = (
    "perPage fromPost fromCreateAt fromUpdateAt direction skipFetchThreads collapsedThreads updatesOnly"
)
# Call name: verb, path, status, and the keys of its query (GET) or body (otherwise). An array is "items".
ENDPOINTS = {
    "get_users": ("GET", "/users", 200, "page per_page in_team in_channel active"),
    "get_users_by_ids": ("POST", "/users/ids", 200, "items"),
    "get_users_by_usernames": ("POST", "/users/usernames", 200, "items"),
    "search_users": ("POST", "/users/search", 200, "term team_id in_channel_id allow_inactive limit"),
    "get_user_by_username": ("GET", "/users/username/{username}", 200, ""),
    "get_user_by_email": ("GET", "/users/email/{email}", 200, ""),
    "get_user": ("GET", "/users/{user_id}", 200, ""),
    "create_user_access_token": ("POST", "/users/{user_id}/tokens", 200, "description"),
    "create_bot": ("POST", "/bots", 201, "username display_name description"),
    "get_bots": ("GET", "/bots", 200, "page per_page include_deleted"),
    "get_team_by_name": ("GET", "/teams/name/{team_name}", 200, ""),
    "get_teams_for_user": ("GET", "/users/{user_id}/teams", 200, ""),
    "add_team_member": ("POST", "/teams/{team_id}/members", 201, "team_id user_id"),
    "get_team_member": ("GET", "/teams/{team_id}/members/{user_id}", 200, ""),
    "get_channel_by_name_for_team_name": (
        "GET",
        "/teams/name/{team_name}/channels/name/{channel_name}",
        200,
        "include_deleted",
    ),
    "get_channel_by_name": ("GET", "/teams/{team_id}/channels/name/{channel_name}", 200, "include_deleted"),
    "get_channels_for_team_for_user": (
        "GET",
        "/users/{user_id}/teams/{team_id}/channels",
        200,
        "include_deleted",
    ),
    "get_channel": ("GET", "/channels/{channel_id}", 200, ""),
    "create_channel": ("POST", "/channels", 201, "team_id name display_name type purpose header"),
    "create_direct_channel": ("POST", "/channels/direct", 201, "items"),
    "get_channel_members": ("GET", "/channels/{channel_id}/members", 200, "page per_page"),
    "get_channel_member": ("GET", "/channels/{channel_id}/members/{user_id}", 200, ""),
    "add_channel_member": ("POST", "/channels/{channel_id}/members", 201, "user_id channel_id post_root_id"),
    "create_post": ("POST", "/posts", 201, "channel_id message root_id props type pending_post_id"),
    "create_post_ephemeral": ("POST", "/posts/ephemeral", 201, "user_id post"),
    "patch_post": ("PUT", "/posts/{post_id}/patch", 200, "id message props"),
    "get_post": ("GET", "/posts/{post_id}", 200, ""),
    "get_posts_for_channel": ("GET", "/channels/{channel_id}/posts", 200, "page per_page since before after"),
    "get_post_thread": ("GET", "/posts/{post_id}/thread", 200, THREAD_KEYS),
    "save_reaction": ("POST", "/reactions", 200, "user_id post_id emoji_name create_at"),
    "get_reactions": ("GET", "/posts/{post_id}/reactions", 200, ""),
    "delete_reaction": ("DELETE", "/users/{user_id}/posts/{post_id}/reactions/{emoji_name}", 200, ""),
    "open_interactive_dialog": ("POST", "/actions/dialogs/open", 200, "trigger_id url dialog"),
}
# Every other key of a body takes a string.
TYPES = {
    "props": dict,
    "post": dict,
    "dialog": dict,
    "items": list,
    "limit": int,
    "create_at": int,
    "allow_inactive": bool,
}
NUMBERS = {"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "keycap_ten"}
SIGNS = {"+1", "-1", "eyes", "white_check_mark", "heavy_check_mark", "x", "no_entry_sign", "warning"}


@dataclass(frozen=True)
class Bot:
    username: str
    user_id: str
    token: str


class FakeMattermost(FakeChat):
    """Posts and dialogs are handed out as snapshots in Mattermost's shape.

    A post keeps the `integration` of its actions, which no client is shown. A dialog also has its `url`, the
    `user` who sees it and their `channel`. A call's `params` join its path, query and body.
    """

    def __init__(self, team="shop", tls=None):
        super().__init__(EventSockets, tls)
        self.team = team
        self.page_size = MAX_PER_PAGE
        self.since_cap = 1_000
        self.dedupe_seconds = 30
        self.trigger_seconds = 30
        self.bot_creation = True
        self.emoji = NUMBERS | SIGNS
        self.callback_tls = None
        self._team = Team(team, self._sockets, self.complaints, lambda: self.clock_skew)
        self._actions = Actions(self._team, self)
        self.team_id = self._team.id

    @locked
    def add_user(self, name, admin=False, email=None, in_team=True):
        return self._enrol(self._team.add_user(name.lower(), email, admin), in_team)

    @locked
    def add_bot(self, name, in_team=True):
        user_id = self._enrol(self._team.add_bot(name.lower()), in_team)
        return Bot(name.lower(), user_id, self.token_of(user_id))

    @locked
    def token_of(self, user_id):
        known = (token for token, owner in self._sockets.tokens.items() if owner == user_id)
        return next(known, None) or self._team.new_token(user_id)

    @locked
    def bot_named(self, name):
        """A bot, however it was created, or None."""
        user = self._team.find_user(username=name)
        return Bot(user.username, user.id, self.token_of(user.id)) if user and user.bot else None

    @locked
    def add_channel(self, name, members=(), private=False):
        return self._team.add_channel(name.lstrip("#~"), "P" if private else "O", members).id

    @locked
    def members(self, channel):
        return set(self._channel(channel).members)

    def refuse(self, name, error, times=1, *, status=400, when=None):
        self._inject(Fault(name, times, when, "never", lambda: _json(refusal(status, error).body, status)))

    def rate_limit(self, name, seconds, *, times=1, when=None):
        wait = str(math.ceil(seconds))
        headers = {"Retry-After": wait, "X-RateLimit-Reset": wait}
        headers |= {"X-RateLimit-Limit": "101", "X-RateLimit-Remaining": "0"}
        reply = partial(web.Response, status=429, text="limit exceeded\n", headers=headers)
        self._inject(Fault(name, times, when, "never", reply))

    @locked
    def restart(self):
        """Cut every socket and forget what the server keeps in memory, so that nothing can be resumed."""
        self._sockets.forget()
        self._team.pending.clear()

    @locked
    def messages(self, channel):
        return [self._team.snapshot(post) for post in self._channel(channel).posts]

    @locked
    def direct_messages(self, user_id):
        channels = [c for c in self._team.channels.values() if c.type == "D" and user_id in c.members]
        return sorted((p for c in channels for p in self.messages(c.id)), key=lambda post: post["create_at"])

    @property
    def ephemerals(self):
        return self._team.ephemerals

    @property
    @locked
    def dialogs(self):
        return deepcopy(self._actions.dialogs)

    @locked
    def pings(self, post):
        """Usernames of the channel's other members, "@channel", "@all" and "@here"."""
        return self._team.pings(post)

    def buttons(self, post):
        return [action for action in markup.actions(post) if action.get("type") != "select"]

    def menus(self, post):
        return [action for action in markup.actions(post) if action.get("type") == "select"]

    @locked
    def reactions(self, post):
        return self._team.reactions_to(post)

    @locked
    def say(self, channel, user_id, text, root_id=None):
        channel = self._channel_for(channel, user_id)
        return self._team.snapshot(self._team.post(channel, self._team.users[user_id], text, root_id or ""))

    @locked
    def direct(self, user_id, bot, text, thread=None):
        return self.say(self._team.direct_channel(user_id, bot.user_id).id, user_id, text, thread)

    @locked
    def edit(self, post, text):
        stored = self._stored(post, post["user_id"])
        self._team.change(stored, text)
        return self._team.snapshot(stored)

    @locked
    def announce_join(self, channel, user_id):
        """Join, with the system post that says so."""
        return self._team.snapshot(self._team.join(self._channel(channel), self._team.users[user_id]))

    @locked
    def react(self, post, user_id, emoji_name):
        return self._team.react(self._stored(post, user_id), user_id, emoji_name)

    @locked
    def unreact(self, post, user_id, emoji_name):
        return self._team.react(self._stored(post, user_id), user_id, emoji_name, remove=True)

    def press(self, post, button, user_id):
        """Click `button` (an action, or its id or name), and block until the integration has replied."""
        return self._click(post, _find(self.buttons(post), button), user_id)

    def choose(self, post, menu, option, user_id):
        """As `press`, for a select. `option` is a value or a label."""
        action = _find(self.menus(post), menu)
        return self._click(post, action, user_id, option_of(action, option))

    def submit(self, dialog, values, user_id):
        """Fill in `dialog` by element name and send it. The server checks nothing about who sends one."""
        return self._deliver(self._actions.submission(dialog, values, user_id))

    def replay(self, reply):
        """Send the same request again, and return the new reply."""
        return self._deliver(Reply(reply.url, deepcopy(reply.request)))

    def _enrol(self, user, in_team):
        if in_team:
            self._team.admit(user.id)
        return user.id

    def _find_channel(self, name_or_id):
        return self._team.channels.get(name_or_id) or self._team.find_channel(name_or_id.lstrip("#~"))

    def _stored(self, post, user_id):
        self._channel_for(post["channel_id"], user_id)
        return self._team.posts[post["id"]]

    def _click(self, post, action, user_id, selected=None):
        assert not action.get("disabled"), f"{action['name']} is disabled"
        with self._state:
            reply = self._actions.click(post["id"], action["id"], user_id, selected)
        return self._deliver(reply)

    def _deliver(self, reply):
        if reply.request:
            # Unlocked, because the integration may call the server before it replies.
            call_back(reply, self.callback_tls)
            with self._state:
                self._actions.settle(reply)
                self._state.notify_all()
        return reply

    def _routes(self):
        return [web.get("/api/v4/websocket", self._sockets.serve)] + [
            web.route(verb, f"/api/v4{path}", partial(self._rest_api, name))
            for name, (verb, path, _, _) in ENDPOINTS.items()
        ]

    async def _rest_api(self, name, request):
        query, body = dict(request.query), json.loads(await request.read() or "{}")
        body = {"items": body} if isinstance(body, list) else {k: v for k, v in body.items() if v is not None}
        sent, misplaced = (query, body) if request.method == "GET" else (body, query)
        # The server ignores a misspelt key, so nothing else would reveal one.
        unknown = {key for key in sent.keys() - ENDPOINTS[name][3].split() if sent[key] not in ("", "false")}
        if unknown := unknown | (misplaced.keys() - {"set_online"}):
            self.complaints.append(f"{name} was sent keys that the fake does not know: {sorted(unknown)}")
        call = Call(name, {**query, **body, **request.match_info}, bearer(request))
        return await self._serve(request, call, partial(self._apply, call, body))

    def _apply(self, call, body):
        try:
            return _json(self._answer(call, body), ENDPOINTS[call.name][2])
        except Refusal as refused:
            return _json(refused.body, refused.status)

    def _answer(self, call, body):
        user = self._team.user_with(call.token)
        if user is None and call.name != "open_interactive_dialog":
            raise refusal(401, "api.context.session_expired.app_error", "The token is missing or not valid.")
        for key in body.keys() & ENDPOINTS[call.name][3].split():
            if not isinstance(body[key], TYPES.get(key, str)):
                raise invalid(key)
        if call.name == "open_interactive_dialog":
            return self._actions.open_dialog(call.params)
        if call.name == "add_team_member" and body.get("team_id") != call.params["team_id"]:
            raise invalid("team_id")
        return getattr(EndpointCall(self._team, self, user, call.params), call.name)()


def _find(actions, wanted):
    return only(
        [action for action in actions if wanted in (action, action["id"], action.get("name"))], wanted
    )


def _json(body, status):
    # With a charset on the type, the Python driver does not decode the reply.
    return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json")
