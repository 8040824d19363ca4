"""Templates, and the headers that keep a page to itself."""

from collections.abc import Mapping

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from sayso_core.asks.wording import seat_name
from sayso_core.durations import span
from sayso_core.ids import moment
from sayso_core.refusals import NotFound, Refusal

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; "
    "img-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_templates = Environment(
    loader=PackageLoader("sayso.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters |= {"seat_name": seat_name, "span": span, "moment": moment}


def render(
    request: Request, name: str, contents: Mapping[str, object], refusal: Refusal | None = None
) -> Response:
    frame = {
        "me": None,
        "refusal": refusal,
        "page": name,
        "theme": request.cookies.get("sayso_theme", "auto"),
    }
    html = _templates.get_template(f"{name}.html").render({**frame, **contents})
    return HTMLResponse(html, refusal.status if refusal else 200, HEADERS)


def refused(request: Request, refusal: Refusal, typed: str = "") -> Response:
    return render(request, "refused", {"typed": typed}, refusal)


def not_found(request: Request) -> Response:
    return refused(request, NotFound("There is no such page."))
