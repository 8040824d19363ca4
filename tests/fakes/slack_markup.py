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
    if problems := list(_problems(blocks)):
        raise refusal("invalid_blocks", errors=problems)
    if len(json.dumps(blocks, ensure_ascii=False, separators=(",", ":"))) > MAX_BLOCKS_LENGTH:
        raise refusal("msg_blocks_too_long")
    blocks = deepcopy(blocks)
    for block in blocks:
        block.setdefault("block_id", secrets.token_hex(3))
    for node in nodes(blocks):
        if node.get("type") == "mrkdwn":
            link = not node.setdefault("verbatim", False)
            node["text"] = stored_text(node["text"], user_ids, link_names=link, link_urls=link)
        elif node.get("type") == "plain_text":
            node.setdefault("emoji", True)
        elif node.get("type") == "button":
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


def _outside_controls(text, rewrite):
    return "".join(part if index % 2 else rewrite(part) for index, part in enumerate(CONTROL.split(text)))


def _problems(blocks):
    if not isinstance(blocks, list):
        yield "blocks must be an array"
        return
    try:
        understood = [block and block.to_dict() for block in Block.parse_all(deepcopy(blocks))]
    except (SlackObjectFormationError, AttributeError, KeyError, TypeError) as error:
        yield str(error)
        return
    if discarded := list(_discarded(blocks, understood, "blocks")):
        yield from discarded
        return
    if len(blocks) > MAX_BLOCKS:
        yield f"more than {MAX_BLOCKS} blocks"
    for key in ("action_id", "block_id"):
        ids = [node[key] for node in nodes(blocks) if key in node]
        if len(ids) != len(set(ids)):
            yield f"a {key} is used twice"
    for node in nodes(blocks):
        kind = node.get("type")
        if kind in ("mrkdwn", "plain_text") and len(node["text"]) > MAX_TEXT_OBJECT:
            yield f"a text is over {MAX_TEXT_OBJECT} characters"
        if kind in ("button", "header") and node["text"]["type"] != "plain_text":
            yield f"a {kind} takes plain_text only"
        if any(len(field["text"]) > MAX_FIELD for field in node.get("fields", [])):
            yield f"a field is over {MAX_FIELD} characters"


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
