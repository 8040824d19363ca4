"""How Slack checks and rewrites text and blocks, and whom the result notifies."""

import json
import re
import secrets
from copy import deepcopy

from slack_sdk.errors import SlackObjectFormationError
from slack_sdk.models.blocks import Block

from tests.fakes.service import Refusal

MAX_BLOCKS = 50
MAX_BLOCKS_LENGTH = 13_000
MAX_TEXT_OBJECT = 3_000
MAX_FIELD = 2_000
MAX_INPUT = 3_000
MAX_OPTIONS = {
    "overflow": 5,
    "radio_buttons": 10,
    "checkboxes": 10,
    "static_select": 100,
    "multi_static_select": 100,
}
INTERACTIVE = {"button", "plain_text_input", "users_select", *MAX_OPTIONS}

CONTROL = re.compile(r"(<(?:[@#!]|[a-zA-Z][a-zA-Z0-9+.-]*:)[^<>]+>)")
BARE_URL = re.compile(r"\bhttps?://(?:(?!&[lg]t;)[^\s<>|`])*(?!&[lg]t;)[\w/=#%-]")
BARE_NAME = re.compile(r"(?<![^\W_])(?<!/)@([a-z0-9]+(?:[._-][a-z0-9]+)*)", re.IGNORECASE)
MENTION = re.compile(r"<(?:@([UW]\w+)|(!(?:here|channel|everyone|subteam\^\w+)))(?:\|[^<>]*)?>")
BROADCASTS = ("here", "channel", "everyone")


def refusal(error, **details):
    return Refusal(200, {"ok": False, "error": error, **details})


def nodes(tree):
    """Every JSON object in `tree`, in reading order."""
    if isinstance(tree, dict):
        yield tree
        tree = list(tree.values())
    if isinstance(tree, list):
        for child in tree:
            yield from nodes(child)


def options(element):
    return [
        option for group in element.get("option_groups", [element]) for option in group.get("options", [])
    ]


def stored_text(text, user_ids, *, link_names=False, link_urls=True):
    """Leave control sequences as they are, and escape and link the prose between them."""

    def mention(match):
        name = match[1].lower()
        if name in BROADCASTS:
            return f"<!{name}>"
        return f"<@{user_ids[name]}>" if name in user_ids else match[0]

    def rewrite(prose):
        prose = re.sub(r"&(?!(?:amp|lt|gt);)", "&amp;", prose).replace("<", "&lt;").replace(">", "&gt;")
        if link_urls:
            prose = BARE_URL.sub(r"<\g<0>>", prose)
        return _outside_controls(prose, lambda rest: BARE_NAME.sub(mention, rest)) if link_names else prose

    return _outside_controls(text, rewrite)


def stored_blocks(blocks, user_ids):
    """Refuse invalid blocks; otherwise return them with Slack's defaults and rewriting applied."""
    if problems := list(_message_problems(blocks)):
        raise refusal("invalid_blocks", errors=problems)
    if len(json.dumps(blocks, ensure_ascii=False, separators=(",", ":"))) > MAX_BLOCKS_LENGTH:
        raise refusal("msg_blocks_too_long")
    return with_defaults(blocks, user_ids)


def with_defaults(blocks, user_ids):
    blocks = deepcopy(blocks)
    for block in blocks:
        block.setdefault("block_id", secrets.token_hex(3))
    for node in nodes(blocks):
        if node.get("type") == "mrkdwn":
            link = not node.setdefault("verbatim", False)
            node["text"] = stored_text(node["text"], user_ids, link_names=link, link_urls=link)
        elif node.get("type") == "plain_text":
            node.setdefault("emoji", True)
        elif node.get("type") in INTERACTIVE:
            node.setdefault("action_id", secrets.token_hex(3))
    return blocks


def pings(message, user_ids):
    # Code spans give no shelter here: only escaping is known to be safe.
    texts, notified = [message.get("text", "")], set()
    for node in nodes(message.get("blocks", [])):
        match node.get("type"):
            case "mrkdwn" | "markdown":
                texts.append(stored_text(node["text"], user_ids, link_names=not node.get("verbatim")))
            case "user":
                notified.add(node["user_id"])
            case "broadcast":
                notified.add(f"!{node['range']}")
            case "usergroup":
                notified.add(f"!subteam^{node['usergroup_id']}")
    return notified | {user or group for text in texts for user, group in MENTION.findall(text)}


def problems(sent, understand, path):
    """What is wrong with blocks or a view. `understand` takes a copy through the SDK's models and back."""
    try:
        understood = understand(deepcopy(sent))
    except (SlackObjectFormationError, AttributeError, KeyError, TypeError) as error:
        yield str(error)
        return
    if discarded := list(_discarded(sent, understood, path)):
        yield from discarded
        return
    yield from repeats(sent, "block_id")
    for node in nodes(sent):
        kind = node.get("type")
        if kind in ("mrkdwn", "plain_text") and len(node["text"]) > MAX_TEXT_OBJECT:
            yield f"a text is over {MAX_TEXT_OBJECT} characters"
        if kind in ("button", "header") and node["text"]["type"] != "plain_text":
            yield f"a {kind} takes plain_text only"
        for key in ("title", "submit", "close", "label", "hint", "placeholder"):
            if isinstance(node.get(key), dict) and node[key]["type"] != "plain_text":
                yield f"a {key} takes plain_text only"
        if any(len(field["text"]) > MAX_FIELD for field in node.get("fields", [])):
            yield f"a field is over {MAX_FIELD} characters"
        if kind == "plain_text_input" and not (
            0 <= node.get("min_length", 0) <= node.get("max_length", MAX_INPUT) <= MAX_INPUT
        ):
            yield f"an input's lengths must be in order and at most {MAX_INPUT}"
        if kind in MAX_OPTIONS:
            yield from _menu_problems(node, kind)


def repeats(tree, key):
    ids = [node[key] for node in nodes(tree) if key in node]
    if len(ids) != len(set(ids)):
        yield f"a {key} is used twice"


def _outside_controls(text, rewrite):
    return "".join(part if index % 2 else rewrite(part) for index, part in enumerate(CONTROL.split(text)))


def _message_problems(blocks):
    if not isinstance(blocks, list):
        yield "blocks must be an array"
        return
    yield from problems(blocks, lambda sent: [b and b.to_dict() for b in Block.parse_all(sent)], "blocks")
    if len(blocks) > MAX_BLOCKS:
        yield f"more than {MAX_BLOCKS} blocks"
    yield from repeats(blocks, "action_id")


def _menu_problems(menu, kind):
    offered = options(menu)
    if not all(
        0 < len(group.get("options", [])) <= MAX_OPTIONS[kind] for group in menu.get("option_groups", [menu])
    ):
        yield f"a {kind} takes 1 to {MAX_OPTIONS[kind]} options"
    if kind not in ("radio_buttons", "checkboxes") and any(
        o["text"]["type"] != "plain_text" for o in offered
    ):
        yield f"the options of a {kind} take plain_text only"
    initial = [menu["initial_option"]] if "initial_option" in menu else menu.get("initial_options", [])
    if any(option not in offered for option in initial):
        yield "an initial option is not among the options"


def _discarded(sent, understood, path):
    """The SDK's models skip or repair unknown keys, empty values and wrong types. Slack refuses them."""
    if isinstance(sent, dict) and isinstance(understood, dict):
        for key, value in sent.items():
            if key in understood:
                yield from _discarded(value, understood[key], f"{path}/{key}")
            else:
                yield f"{path}/{key} is unknown or empty"
    elif isinstance(sent, list) and isinstance(understood, list) and len(sent) == len(understood):
        for index, pair in enumerate(zip(sent, understood, strict=True)):
            yield from _discarded(*pair, f"{path}/{index}")
    elif sent is None or sent != understood:
        yield f"{path} is not valid here"
