"""`grader review`"""

import logging
import secrets
import signal
import socket
import sys
import threading
import webbrowser
from argparse import Namespace
from contextlib import redirect_stdout, suppress

from werkzeug.serving import make_server

from grader.cli import main
from grader.cli.classes import chosen_folder, user_name
from grader.cli.console import say
from grader.errors import UsageError
from grader.record.opening import opened
from grader.review.desk import Desk
from grader.review.server import application

_HOST = "127.0.0.1"


def run(arguments: Namespace) -> int:
    folder = chosen_folder(arguments.reports)
    with opened(folder) as record:
        is_from_before_records = record.course.options is None
    if is_from_before_records:
        with redirect_stdout(sys.stderr):
            say(f"{folder} has no record yet, so its class is graded again first.")
            if code := main(["grade", str(folder)]):
                return code
    desk, secret = Desk(folder), secrets.token_urlsafe(24)
    app = application(desk, secret, arguments.name or user_name())
    try:
        listener = socket.create_server((_HOST, arguments.port))
    except (OSError, OverflowError) as error:
        raise UsageError(
            f"Port {arguments.port} cannot be used ({error}). Choose another."
        ) from error
    port = listener.getsockname()[1]
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # its lines would hold the secret
    server = make_server(_HOST, port, app, threaded=True, fd=listener.fileno())
    address = f"http://{_HOST}:{port}/{secret}/"
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    threading.Thread(target=desk.keep_up, daemon=True).start()
    with suppress(KeyboardInterrupt):
        say(f"Open {address}")
        say(f"From another computer, first run there: ssh -L {port}:{_HOST}:{port} THIS-ONE")
        say("Every action is saved at once. Ctrl-C stops.")
        if not arguments.no_open:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
    desk.finish()
    return 0
