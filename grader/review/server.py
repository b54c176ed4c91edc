"""The web application. It answers only at an address that holds its secret."""

import hmac
import re
import secrets
from urllib.parse import quote, unquote, urlsplit

from flask import Flask, Response, abort, g, redirect, request
from werkzeug.wrappers import Response as AnyResponse

from grader.errors import MachineError, UsageError
from grader.review import actions
from grader.review.desk import Desk
from grader.review.screens import Presence, Screens, Visitor

_THIS_MACHINE = {"127.0.0.1", "localhost", "::1"}  # on any port, since a tunnel has its own
_SCREEN = re.compile(r"(|students|mistakes|remarks|log|student/[\w%-]+)")
_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'nonce-{}'; "
    "connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_A_YEAR = 365 * 24 * 3600


def application(desk: Desk, secret: str, default_name: str) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=5 << 20, MAX_FORM_MEMORY_SIZE=5 << 20)
    home = f"/{secret}/"
    presence = Presence()
    app.before_request(desk.request_begins)
    app.teardown_request(desk.request_ends)

    @app.before_request
    def admit() -> None:
        g.nonce = secrets.token_hex(12)
        given = request.path.split("/")[1]
        if not hmac.compare_digest(given.encode(), secret.encode()):
            abort(403, "Use the whole address that `grader review` printed.")
        host = request.headers.get("Host", "")
        if not re.fullmatch(r"[\w.:\[\]]+", host) or _hostname(host) not in _THIS_MACHINE:
            abort(403, "This page is served to 127.0.0.1 alone. From elsewhere, use an SSH tunnel.")
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            abort(403, "Another site may not use this page.")
        browser = re.sub(r"[^0-9a-f]", "", request.cookies.get("grader-browser", ""))[:8]
        name = " ".join(unquote(request.cookies.get("grader-name", "")).split())[:60]
        g.visitor = Visitor(
            name or default_name, browser if len(browser) == 8 else secrets.token_hex(4)
        )

    @app.after_request
    def guard(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = _POLICY.format(g.nonce)
        response.headers.update(_HEADERS)
        if "visitor" in g:
            _keep(response, "grader-browser", g.visitor.browser)
        return response

    @app.errorhandler(UsageError)
    @app.errorhandler(MachineError)
    @app.errorhandler(OSError)
    def refuse(error: Exception) -> Response:
        return Response(str(error), 409, mimetype="text/plain")

    @app.get(home, defaults={"screen": "queue"})
    @app.get(f"{home}<any(students, mistakes, remarks, log):screen>")
    @app.get(f"{home}<any(student, page, next):screen>/<key>")
    def show(screen: str, key: str = "") -> AnyResponse | str:
        with desk.reading() as grades:
            if key and screen != "next" and key not in {each.id for each in grades.graded()}:
                abort(404, "That student is no longer in the class.")
            screens = Screens(desk, grades, g.visitor, presence, home=home, nonce=g.nonce)
            if screen == "next":
                return redirect(home + screens.after(key))
            return screens.show(screen, key)

    @app.post(f"{home}do/<name>")
    def act(name: str) -> AnyResponse:
        back = request.form.get("back", "")
        response = redirect(home + (back if _SCREEN.fullmatch(back) else ""), 303)
        if name == "sign":
            _keep(response, "grader-name", quote(request.form.get("name", "")[:60]))
        elif name in actions.ACTIONS:
            desk.act(actions.ACTIONS[name], request.form, g.visitor.name, g.visitor.browser)
        else:
            abort(404)
        return response

    return app


def _hostname(host: str) -> str | None:
    try:
        return urlsplit(f"//{host}").hostname
    except ValueError:
        return None


def _keep(response: AnyResponse, name: str, value: str) -> None:
    response.set_cookie(name, value, max_age=_A_YEAR, httponly=True, samesite="Lax")
