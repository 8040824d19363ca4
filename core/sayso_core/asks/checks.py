"""The rules for a new ask that its form cannot hold. They read raw input, so all faults are found at once."""

from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import urlsplit

from sayso_core import items, notes, runs
from sayso_core.callers import Caller
from sayso_core.chart import HUMAN, WEB
from sayso_core.chat import web
from sayso_core.ids import number_of
from sayso_core.inputs import UNSTORABLE, Loose
from sayso_core.ports import Services, Setback
from sayso_core.refusals import Fault, quoted, suggest
from sayso_core.scopes import clean_path
from sayso_core.storage.transaction import Tx


def ask_faults(tx: Tx, caller: Caller, raw: Loose) -> Iterator[Fault]:
    yield from _addressee(tx, caller, raw["ask"], raw["need"])
    decision = raw["decision"]
    if not raw["body"].given and not decision.given:
        yield raw["body"].fault("Give a `body`, a `decision`, or both.")
    if raw["item"].text and (problem := _missing_item(tx, caller, raw["item"].text)):
        yield raw["item"].fault(problem)
    if raw["thread"].given:
        yield from _thread(tx, raw["thread"])
    if decision.given:
        yield from _options(decision)
        for evidence in list(decision["evidence"])[:8]:
            if evidence["ref"].text and (problem := _unfounded(tx, caller, evidence)):
                yield evidence["ref"].fault(problem)
        if decision["inform"].given:
            yield from _inform(tx, caller, decision["inform"])


def seat_faults(tx: Tx, named: Loose) -> Iterator[Fault]:
    if named.text and named.name != HUMAN and named.name not in tx.chart.seats:
        yield named.fault(tx.chart.no_such_seat(named.text, HUMAN))


def path_faults(path: Loose) -> Iterator[Fault]:
    try:
        clean_path(path.text)
    except ValueError as error:
        yield path.fault(str(error))


def _addressee(tx: Tx, caller: Caller, ask: Loose, need: Loose) -> Iterator[Fault]:
    if ask.given == need.given:
        yield ask.fault("Give exactly one of `ask` (a seat, or `human`) and `need` (a path).")
    if ask.name == caller.handle:
        yield ask.fault("A seat cannot ask itself. Name another seat, or `human` for the maintainers.")
    yield from seat_faults(tx, ask)
    if need.text:
        yield from path_faults(need)


def _options(decision: Loose) -> Iterator[Fault]:
    ids: dict[str, None] = {}
    for option in decision["options"]:
        if option["id"].text in ids:
            yield option["id"].fault("An earlier option has this id. Give each its own.")
        elif option["id"].text:
            ids[option["id"].text] = None
    recommended = decision["recommended"]
    if recommended.text and recommended.text not in ids:
        yield recommended.fault(f"Is not an option's id. {suggest(recommended.text, ids)}")


def _missing_item(tx: Tx, caller: Caller, written: str) -> str | None:
    try:
        items.find(tx, caller, written[:2048])
    except LookupError as error:
        return str(error)
    return None


def _unfounded(tx: Tx, caller: Caller, evidence: Loose) -> str | None:
    ref = evidence["ref"].text.strip()
    match None if UNSTORABLE.search(ref) else evidence["kind"].text:
        case "url" if not _is_https(ref):
            return "Must be an absolute https URL with a host, such as https://example.com/report."
        case "task":
            return _missing_item(tx, caller, ref)
        case "run" if not runs.is_known(tx, ref):
            return f"No run has called itself {quoted(ref)}. A run's name is its Sayso-Run header."
        case "page" if ref.startswith("note-") and number_of("note", ref) is not None:
            return None if notes.named(tx, caller, ref) else f"There is no {ref}. See GET /v1/notes."
        case "page":
            return _missing_file(tx, caller, ref)
    return None


def _is_https(url: str) -> bool:
    with suppress(ValueError):
        parts = urlsplit(url)
        return parts.scheme == "https" and bool(parts.hostname) and url.isprintable() and " " not in url
    return False


def _missing_file(tx: Tx, caller: Caller, written: str) -> str | None:
    github = tx.chart.file.github
    if github is None:
        return "Files can be cited only when the chart has `github`. Cite a note (note-3) or a `url`."
    try:
        path = clean_path(written)
    except ValueError as error:
        return str(error)

    async def problem(services: Services) -> str | None:
        try:
            found = await services.tracker.has_file(github.repo, path)
        except Setback as setback:
            return f"Cannot be checked now ({setback}). Cite it as a `url`, or try again later."
        return None if found else f"{github.repo} has no file {quoted(path)} on its default branch."

    return caller.learn(("file", path), problem)


def _surface(tx: Tx, surface: Loose) -> Iterator[Fault]:
    running = [WEB, *tx.chart.chat_services]
    if surface.name and surface.name not in running:
        yield surface.fault(f"Sayso has no bot on {quoted(surface.name)}. {suggest(surface.name, running)}")


def _inform(tx: Tx, caller: Caller, inform: Loose) -> Iterator[Fault]:
    surface, channel = inform["surface"], inform["channel"]
    if caller.seat.is_person:
        yield inform.fault("Only an agent can promise to inform: a person has no turn to hold. Leave it out.")
    elif faults := list(_surface(tx, surface)):
        yield from faults
    elif surface.name and not tx.chart.bot(caller.handle, surface.name):
        yield surface.fault(
            f"{caller.handle} has no bot on {surface.name}. Use `web`, or add one to the chart."
        )
    if channel.name and channel.name not in tx.chart.channels:
        remedy = suggest(channel.name, tx.chart.channels)
        yield channel.fault(f"No unit declares the channel {quoted(channel.name)}. {remedy}")


def _thread(tx: Tx, thread: Loose) -> Iterator[Fault]:
    yield from _surface(tx, thread["surface"])
    on_web = thread["surface"].name == WEB and thread["id"].text
    if on_web and web.root_of(tx, thread["channel"].name, thread["id"].text) is None:
        yield thread["id"].fault("That channel has no such message. Give a message's id, such as message-7.")
