"""The studio's addresses, each of which hands its request to the API."""

import io
from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TypeVar

from flask import Flask, Response, abort, jsonify, render_template, request, send_file
from pydantic import BaseModel, ValidationError
from pymupdf_fonts import myfont
from werkzeug.exceptions import HTTPException

from dicepress import limits
from dicepress.api import previews, projector
from dicepress.api.drafts import Draft, opened_draft, shipped_draft
from dicepress.api.loading import shipped_games
from dicepress.api.previews import AGES, CLASS_LIST_BYTES, TIERS
from dicepress.errors import UserError
from dicepress.studio import jobs, orders
from dicepress.studio.answers import Part, plain, problem, stream
from dicepress.studio.guards import MOST_BYTES, guard
from dicepress.studio.lanes import Lanes

Asked = TypeVar("Asked", bound=BaseModel)

_FONTS = {"regular": "figo", "bold": "figbo"}
_A_DAY = 86_400
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(port: int, stop: Callable[[], None], font: Path | None = None) -> Flask:
    web = str(files("dicepress.templates").joinpath("web", "studio"))
    app = Flask(__name__, template_folder=web, static_folder=f"{web}/static")
    app.json.sort_keys = False  # type: ignore[attr-defined]
    previews.Build(font=font).theme  # noqa: B018 - refuses a bad font before anyone connects
    guard(app, port)
    _add_pages(app, stop)
    _add_jobs(app, font)
    _add_apologies(app)
    return app


def _add_pages(app: Flask, stop: Callable[[], None]) -> None:
    @app.get("/")
    def home() -> str:
        return render_template(
            "index.html",
            drafts=map(_shipped, shipped_games()),
            limits=limits,
            most_class_bytes=CLASS_LIST_BYTES,
            ages=AGES,
            tiers=TIERS,
        )

    @app.get("/games/<name>")
    def game(name: str) -> Response:
        return jsonify(asdict(_shipped(name)))

    @app.get("/games/<name>/board.svg")
    def board(name: str) -> Response:
        return Response(_board(name), mimetype="image/svg+xml")

    @app.get("/fonts/<any(regular, bold):weight>.ttf")
    def house_font(weight: str) -> Response:
        return send_file(io.BytesIO(myfont(_FONTS[weight])), "font/ttf", max_age=_A_DAY)

    @app.post("/api/here")
    def here() -> Response:
        return jsonify({})

    @app.post("/api/quit")
    def stop_serving() -> Response:
        _asked(orders.Nothing)
        response = jsonify({})
        response.call_on_close(stop)
        return response

    @app.after_request
    def state_type(response: Response) -> Response:
        """Python takes these from the registry on Windows, where scripts may be plain text."""
        if request.endpoint == "static" and response.status_code == 200:
            response.mimetype = _TYPES[Path(request.path).suffix]
        return response


def _add_jobs(app: Flask, font: Path | None) -> None:
    lanes = Lanes()

    def streamed(order: orders.Order, parts: Iterable[Part], draft: Draft | None) -> Response:
        lane = lanes.enter(order.lane, order.number)
        return Response(stream(parts, lane, order.number, draft), mimetype="application/x-ndjson")

    @app.post("/api/open")
    def open_config() -> Response:
        file = _asked(orders.File)
        return jsonify(asdict(opened_draft(file.data, file.name)))

    @app.post("/api/preview")
    def preview() -> Response:
        order = _asked(orders.Preview)
        draft, refusal = jobs.edited(order)
        return streamed(order, jobs.preview(order, draft, refusal, font), draft)

    @app.post("/api/sheets")
    def sheets() -> Response:
        order = _asked(orders.Sheets)
        draft = order.drafted()
        return streamed(order, jobs.every_sheet(order, draft.game, font), draft)

    @app.post("/api/sheet")
    def sheet() -> Response:
        order = _asked(orders.Sheet)
        game = order.drafted().game
        made = previews.sheet_documents(game, order.sheet, jobs.build(order, font))
        return _attached(previews.download(game.name, made, order.stem, order.format))

    @app.post("/api/class")
    def class_preview() -> Response:
        order = _asked(orders.ClassSet)
        return streamed(order, jobs.ClassJob(order, font).parts(), None)

    @app.post("/api/class-set")
    def class_set() -> Response:
        order = _asked(orders.ClassSet)
        made = jobs.ClassJob(order, font).documents()
        return _attached(previews.download(order.drafted().game.name, made, order.stem, "pdf"))

    @app.post("/api/race")
    def race() -> Response:
        order = _asked(orders.Play)
        return jsonify(plain(projector.perform(order.drafted().game, order.players, order.seed)))

    @app.post("/api/races")
    def races() -> Response:
        order = _asked(orders.Play)
        return jsonify(plain(projector.experiment(order.drafted().game, order.races, order.seed)))


def _add_apologies(app: Flask) -> None:
    def refusal(cause: str, remedy: str, status: int) -> tuple[Response, int]:
        return jsonify(problem=problem(UserError(cause, remedy))), status

    @app.errorhandler(UserError)
    def mistake(error: UserError) -> tuple[Response, int]:
        return jsonify(problem=problem(error)), 422

    @app.errorhandler(413)
    def too_large(_: HTTPException) -> tuple[Response, int]:
        return refusal(
            f"That is over {MOST_BYTES:,} bytes.", "Check that it is the right file.", 413
        )

    @app.errorhandler(HTTPException)
    def failure(error: HTTPException) -> tuple[Response, int]:
        return refusal(error.description or error.name, "Reload the page.", error.code or 500)


def _asked(model: type[Asked]) -> Asked:
    """No other site can post JSON without the browser asking first, and being refused."""
    if not request.is_json:
        abort(415)
    try:
        return model.model_validate_json(request.get_data(cache=False))
    except ValidationError:
        abort(400)


def _attached(download: previews.Download) -> Response:
    return send_file(io.BytesIO(download.data), as_attachment=True, download_name=download.name)


_shipped = cache(shipped_draft)


@cache
def _board(name: str) -> str:
    made = previews.sheet_documents(_shipped(name).game, "board", previews.Build())
    return previews.picture(made["board"]).svg
