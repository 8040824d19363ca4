"""How Mattermost reads a post's text and attachments, and what it wants of attachments and dialogs.

The server accepts a faulty attachment or dialog and at most logs it, so these checks end in complaints.
"""

import re
from copy import deepcopy

from markdown_it import MarkdownIt

# The server's parser knows neither HTML nor emphasis, so both are plain text to it.
MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable("emphasis")
BROADCASTS = {"@channel", "@all", "@here"}
EDGES = ":.-_"
URL = re.compile(r"https?://[^\s/]+\S*")
COLOUR = re.compile(r"good|warning|danger|#[0-9a-fA-F]{6}")
LINKS = ("author_link", "author_icon", "title_link", "image_url", "thumb_url", "footer_icon")
TEXTS = ("fallback", "color", "pretext", "author_name", "title", "text", "footer", *LINKS)
BLANK_ATTACHMENT = {"id": 0, **dict.fromkeys(TEXTS, ""), "fields": None, "ts": None}
ACTION_KEYS = {
    "id",
    "type",
    "name",
    "disabled",
    "style",
    "data_source",
    "options",
    "default_option",
    "integration",
}
DIALOG_TEXTS = {"callback_id", "title", "introduction_text", "icon_url", "submit_label", "state"}
ELEMENT_TEXTS = {
    "display_name",
    "name",
    "type",
    "subtype",
    "default",
    "placeholder",
    "help_text",
    "data_source",
}
ELEMENT_OTHERS = {"optional", "min_length", "max_length", "options"}
MAX_BY_TYPE = {"text": 150, "textarea": 3_000, "select": 3_000, "radio": 3_000, "bool": 150}
SUBTYPES = ("", "text", "email", "number", "tel", "url", "password")


def attachments(post):
    found = (post.get("props") or {}).get("attachments")
    return [each for each in found if isinstance(each, dict)] if isinstance(found, list) else []


def actions(post):
    return [action for attachment in attachments(post) for action in attachment.get("actions") or []]


def stored_props(props, new_id):
    """Attachments pass through the server's own types, which add blank fields and lose unknown ones."""
    props = deepcopy(props)
    if "attachments" in props:
        props["attachments"] = [
            BLANK_ATTACHMENT | {k: v for k, v in each.items() if v and k in (*BLANK_ATTACHMENT, "actions")}
            for each in attachments({"props": props})
        ]
    for action in actions({"props": props}):
        action["id"] = action.get("id") or new_id()
    return props


def mentions(post, usernames):
    """The names among `usernames` that the post mentions, and any of "@channel", "@all" and "@here"."""
    sources = [post.get("message", "")]
    for attachment in attachments(post):
        sources += [attachment.get("pretext"), attachment.get("text")]
        sources += [field.get("value") for field in attachment.get("fields") or []]
    known = BROADCASTS | {f"@{name}" for name in usernames}
    prose = " ".join(_prose(MARKDOWN.parse(text)) for text in sources if isinstance(text, str))
    found = {name for word in re.findall(r"[\w:.@-]+", prose.lower()) for name in _names_in(word, known)}
    return {name if name in BROADCASTS else name[1:] for name in found}


def attachment_problems(props):
    post = {"props": props}
    if props.get("attachments") and attachments(post) != props["attachments"]:
        yield "attachments must be a list of objects"
    for attachment in attachments(post):
        yield from _key_problems("an attachment", attachment, TEXTS, {"id", "fields", "ts", "actions"})
        if attachment.get("color") and not COLOUR.fullmatch(attachment["color"]):
            yield f"{attachment['color']!r} is not a colour"
        for key in LINKS:
            if attachment.get(key) and not URL.fullmatch(attachment[key]):
                yield f"{key} is not an HTTP URL"
        for link, label in (("title_link", "title"), ("author_link", "author_name")):
            if attachment.get(link) and not attachment.get(label):
                yield f"{link} needs {label}"
        for field in attachment.get("fields") or []:
            yield from _key_problems("a field", field, {"title"}, {"value", "short"})
    ids = [action["id"] for action in actions(post) if action.get("id")]
    if len(ids) != len(set(ids)):
        yield "an action id is used twice, so only its first button works"
    for action in actions(post):
        yield from _action_problems(action)


def is_routable(action_id):
    return action_id.isascii() and action_id.isalnum()


def dialog_problems(dialog):
    yield from _key_problems("a dialog", dialog, DIALOG_TEXTS, {"elements", "notify_on_cancel"})
    yield from _size_problems(dialog, {"title": 24}, required=True)
    if dialog.get("icon_url") and not URL.fullmatch(dialog["icon_url"]):
        yield "icon_url is not an HTTP URL"
    elements = dialog.get("elements") or []
    if len({element.get("name") for element in elements}) < len(elements):
        yield "an element's name is used twice"
    for element in elements:
        yield from _element_problems(element)


def _prose(tokens):
    # Escapes and entities are resolved first, so only code and link targets shelter a mention.
    return "".join(
        token.content if token.type in ("text", "text_special") else f" {_prose(token.children or [])} "
        for token in tokens
    )


def _names_in(word, known):
    if word.startswith(":") and word.endswith(":"):
        return set()
    word = word.lstrip(EDGES)
    for end in range(len(word), len(word.rstrip(EDGES)) - 1, -1):
        if word[:end] in known:
            return {word[:end]}
    return set() if word.startswith("@") else known & set(re.split(r"[.:-]", word))


def _key_problems(what, sent, texts, others):
    if unknown := sent.keys() - {*texts, *others}:
        yield f"{what} has unknown keys: {', '.join(sorted(unknown))}"
    for key in texts:
        if not isinstance(sent.get(key), str | None):
            yield f"{key} of {what} must be a string"


def _size_problems(sent, limits, required=False):
    for key, limit in limits.items():
        # The server counts these in bytes.
        size = len(str(sent.get(key) or "").encode())
        if size > limit or (required and not size):
            yield f"{key} has {size} bytes and takes {int(required)} to {limit}"


def _option_problems(menu):
    source, options = menu.get("data_source") or "", menu.get("options") or []
    if source not in ("", "users", "channels") or bool(source) == bool(options):
        yield "a menu takes either options or a data source of users or channels"
    if not all(
        isinstance(option.get(key), str) and option[key] for option in options for key in ("text", "value")
    ):
        yield "an option needs a text and a value"


def _action_problems(action):
    yield from _key_problems("an action", action, {"id", "name"}, ACTION_KEYS)
    if action.get("id") and not is_routable(str(action["id"])):
        yield f"the action id {action['id']!r} is not just letters and digits, so its clicks are lost"
    if not action.get("name"):
        yield "an action needs a name"
    style = action.get("style") or "default"
    if style not in ("default", "primary", "success") and not COLOUR.fullmatch(style):
        yield f"{style!r} is not a style"
    if action.get("type") == "select":
        yield from _option_problems(action)
    elif action.get("type") != "button" or action.get("options") or action.get("data_source"):
        yield "an action is either a select or a button without options"
    if not URL.fullmatch((action.get("integration") or {}).get("url", "")):
        yield "an action needs an integration URL"


def _element_problems(element):
    yield from _key_problems("a dialog element", element, ELEMENT_TEXTS, ELEMENT_OTHERS)
    kind, default = element.get("type"), element.get("default")
    if kind not in MAX_BY_TYPE:
        yield f"{kind!r} is not a type of element that the fake knows"
        return
    limit = MAX_BY_TYPE[kind]
    yield from _size_problems(element, {"display_name": 24, "name": 300}, required=True)
    yield from _size_problems(element, {"help_text": 150, "default": limit, "placeholder": limit})
    if not 0 <= element.get("min_length", 0) <= element.get("max_length", 0) <= limit:
        yield f"min_length and max_length must be in order and at most {limit}"
    if element.get("subtype", "") not in SUBTYPES:
        yield f"{element['subtype']!r} is not a subtype"
    if kind in ("select", "radio"):
        yield from _option_problems(element)
    allowed = ["true", "false"] if kind == "bool" else [o.get("value") for o in element.get("options") or []]
    if default and allowed and default not in allowed:
        yield f"the default {default!r} is not among the options"
