"""A Crewlet company file: its units stay units, and its roles become seats."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from sayso.importing.documents import VARIABLE, Cell
from sayso.importing.drafts import Draft, Tree, handle_of, slug
from sayso.importing.settling import settle
from sayso_core.chart import HUMAN
from sayso_core.chart.runtimes import PRESETS
from sayso_core.refusals import quoted

_ACCOUNTS = {"slack": "slack_user_id", "mattermost": "mattermost_user_id", "github": "github_login"}
_LISTED = {"responsibilities": "Responsibilities", "behavioral_guidelines": "Guidelines"}


@dataclass
class _Role:
    written: Cell
    seat: Tree

    @property
    def handle(self) -> str:
        return str(self.seat["handle"].text)


def draft_of(root: Cell) -> Draft:
    return _Company(root).draft()


class _Company:
    def __init__(self, root: Cell) -> None:
        self._root, self._draft = root, Draft(root.document)
        self._roles: dict[str, _Role] = {}
        self._named: dict[str, list[str]] = defaultdict(list)
        self._members: dict[str, list[str]] = defaultdict(list)
        self._units: list[Tree] = []

    def draft(self) -> Draft:
        root, draft = self._root, self._draft
        seats = [self._seat(role) for role in root["roles"].entries()]
        units = [self._unit(unit) for unit in root["units"].entries()]
        if not self._roles:
            raise root.document.faulty() or root.refusal("Has no roles, and a chart needs a seat.")
        for unit in self._units:
            unit["lead"] = self._lead(unit["lead"])
        self._leave_out_budget(root)
        draft.tree = {"mattermost": self._mattermost(), "seats": seats, "units": units}
        self._add_managers()
        return draft

    def _unit(self, written: Cell) -> Tree:
        if not written["name"]:
            raise written.refusal("This unit has no `name`. Give it one.")
        before = len(self._roles)
        channel = written["channel"] or written["slack_channel"]
        unit = {
            "name": self._draft.prose(written["name"]),
            "lead": written["lead"],
            "channel": channel.holding(channel.text.lstrip("#")),
            "seats": [self._seat(role) for role in written["roles"].entries()],
            "children": [self._unit(child) for child in written["children"].entries()],
        }
        for name in {slug(written["name"].text), slug(written.peek["id"].text)} - {""}:
            self._members[name] += list(self._roles)[before:]
        self._units.append(unit)
        return unit

    def _seat(self, role: Cell) -> Tree:
        draft, name, kind = self._draft, role["name"], role["kind"].lowered()
        if not name and not role["handle"]:
            raise role.refusal("This role has no `name`. Give it one.")
        handle = draft.handle(role["handle"] or name.holding(slug(name.text)))
        is_in_handle = slug(name.text) == handle.text
        seat = {
            "handle": handle,
            "kind": kind,
            "summary": draft.prose(role["goal"] or name.holding("" if is_in_handle else name.text)),
            "escalate_to": [],
            "accounts": {service: role["contact"][key] for service, key in _ACCOUNTS.items()},
        }
        if role["goal"] and not is_in_handle:
            draft.leave_out(name, f"The seat goes by its handle, {handle.text}.")
        if kind.text != HUMAN:
            seat |= {
                "bots": self._bots(role, handle.text),
                **self._runtime(role),
                "prompt": self._prompt(role),
            }
        self._leave_out_budget(role)
        self._roles[handle.text] = _Role(role, seat)
        self._named[slug(name.text)].append(handle.text)
        return seat

    def _leave_out_budget(self, holder: Cell) -> None:
        budget = holder["token_budget"]
        if budget.value != "0":
            self._draft.leave_out(budget, "It counts tokens, and Sayso's budgets count micro-units.")

    def _prompt(self, role: Cell) -> Cell:
        prose = self._draft.prose
        parts = [prose(role["backstory"]).text]
        lists = [(title, role[key]) for key, title in _LISTED.items()]
        for title, entries in (*lists, ("Policies", self._root["policies"])):
            if lines := [f"- {prose(entry).text}" for entry in entries.entries()]:
                parts.append("\n".join([f"{title}:", *lines]))
        return role["backstory"].holding("\n\n".join(filter(None, parts)))

    def _runtime(self, role: Cell) -> Tree:
        """Only a provider that is a coding program has a preset."""
        key = role.peek["llm"].text if role.peek["llm"].given else "default"
        if self._root.peek["providers"]["llm"][key]["cli"]["agent"].text not in PRESETS:
            return {}
        provider = self._root["providers"]["llm"][role["llm"].text or key]
        return {"runtime": provider["cli"]["agent"], "model": provider["model"]}

    def _is_on(self, service: str) -> bool:
        return self._root.peek["integrations"][service]["enabled"].name not in ("false", "no", "off")

    def _bots(self, role: Cell, handle: str) -> Tree:
        bots: Tree = {}
        for service in filter(self._is_on, _ACCOUNTS):
            # Early files have `slack` on the role itself.
            bot = role[service] if role.peek[service]["bot_token"].given else role["integrations"][service]
            bots[service] = {
                key: self._draft.secret(bot[key], f"{service}_{key}_{handle}")
                for key in _credentials(service, bot)
            }
            if "private_key" in bots[service]:
                bots[service] |= {key: bot[key] for key in ("app_id", "installation_id")}
        return bots

    def _mattermost(self) -> Tree:
        has_bots = any(role.seat.get("bots", {}).get("mattermost") for role in self._roles.values())
        is_named = self._root.peek["integrations"]["mattermost"].given
        if not self._is_on("mattermost") or not (has_bots or is_named):
            return {}
        server = self._root["integrations"]["mattermost"]
        section = {"url": server["url"], "team": server["team"]}
        server.accept("enabled")
        if set("@?") & set(VARIABLE.sub("", server["url"].text)):
            section["url"] = self._draft.secret(server["url"], "MATTERMOST_URL")
        for key in (key for key, cell in section.items() if not cell):
            section[key] = server[key].holding(f"${{MATTERMOST_{key.upper()}}}")
            self._draft.say(
                server[key], f"Mattermost's {key} is not given, so it became {section[key].text}."
            )
        return section

    def _handles(self, name: Cell) -> list[str]:
        """A role is named by its handle or by its name."""
        handle = handle_of(name.text)
        return [handle] if handle in self._roles else self._named.get(slug(name.text) or "-", [])

    def _lead(self, lead: Cell) -> Cell:
        handles = self._handles(lead)
        if len(handles) > 1:
            raise lead.refusal(f"Several roles have that name. Write one of: {', '.join(handles)}.")
        return lead.holding(handles[0]) if handles else lead

    def _add_managers(self) -> None:
        """Writing `escalate_to` replaces the default edges, so those are written out before a manager."""
        managers: dict[str, dict[str, Cell]] = defaultdict(dict)
        for manager in self._roles.values():
            for name in manager.written["manages"].entries():
                managed = self._handles(name) or self._members.get(slug(name.text), [])
                for handle in set(managed) - {manager.handle}:
                    managers[handle][manager.handle] = name.holding(manager.handle)
                if not managed:
                    self._draft.leave_out(
                        name, f"No role, or unit with roles, is called {quoted(name.text)}."
                    )
        seats = settle(self._draft).chart.seats
        for handle, above in managers.items():
            role, edges = self._roles[handle], seats[handle].escalate_to
            if added := [cell for manager, cell in above.items() if manager not in edges]:
                role.seat["escalate_to"] = [*map(role.seat["handle"].holding, edges), *added]


def _credentials(service: str, bot: Cell) -> Iterator[str]:
    """The keys that make up one whole identity. The rest are left out."""
    given = {key for key, value in bot.peek.items() if value.given}
    if service == "github":
        yield from ["private_key"] if {"app_id", "private_key"} <= given else given & {"token"}
    elif "bot_token" in given:
        yield "bot_token"
        yield from given & {"app_token"} if service == "slack" else ()
