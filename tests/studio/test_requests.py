import gc
import io
import socket
import sys
import zipfile
from base64 import b64encode
from contextlib import suppress
from statistics import mode
from threading import Event, Thread
from urllib.request import Request, urlopen

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicepress import UserError, analyse, load, studio
from dicepress.api.drafts import Draft, shipped_draft
from dicepress.api.forms import form
from dicepress.api.loading import shipped_games
from dicepress.progress import track
from dicepress.studio import server as serving
from dicepress.studio.answers import stream
from dicepress.studio.guards import MOST_BYTES
from dicepress.studio.lanes import Lanes

CYCLING = shipped_draft("cycling").text


def pdf_text(data):
    return " ".join(p.get_textpage().get_text_range() for p in pypdfium2.PdfDocument(data))


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example:8266"},
        {"Host": "127.0.0.1:8267"},
        {"Host": "127.0.0.1.example:8266"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:8267"},
        {"Origin": "null"},
    ],
)
def test_other_hosts_and_origins_are_refused(client, headers):
    assert client.post("/api/here").status_code == 200
    assert client.post("/api/here", headers=headers).status_code == 403
    assert client.get("/static/main.js", headers=headers).status_code == 403


def test_a_plain_form_cannot_stop_it(client):
    assert client.post("/api/quit", data="{}", content_type="text/plain").status_code == 415


def test_uploads_are_bounded(ask):
    assert ask("/api/preview", "#" * MOST_BYTES).status_code == 413
    assert "larger than" in ask("/api/preview", "#" * 600_000)["game"]["problem"]["cause"]


@pytest.mark.parametrize(
    "text",
    ["extends: {}", "game: circuit\ncircuit: {}", "extends: cycling\nworksheets:\n  class: {}"],
)
def test_a_posted_config_reads_no_file(ask, tmp_path, text):
    file = tmp_path / "private.yaml"
    file.write_text(CYCLING.replace("Dice Cycling", "Confidential"))
    text = text.format(file)
    answers = [ask("/api/preview", text, parts=["page"]), ask("/api/class", text)]
    assert "Confidential" not in str(answers)
    assert "class:" in text or "no shipped" in answers[0]["game"]["problem"]["cause"]


@pytest.mark.parametrize("name", shipped_games())
def test_every_game_has_a_form_a_board_and_odds(ask, name):
    draft = shipped_draft(name)
    order = {"edits": {"title": "Ours & <b>"}, "parts": ["page", "odds"]}
    parts = ask("/api/preview", draft.text, draft.variants, **order)
    sections = parts["draft"]["value"]["form"]["sections"]
    assert sections and all(c["editable"] for each in sections for c in each["controls"])
    assert "Ours &amp; &lt;b&gt;" in parts["page"]["value"]["svg"]
    assert parts["odds"]["value"]
    assert ("family" in draft.variants) == ("family" in draft.game.offered)


def test_a_class_list_is_not_opened_as_a_game(client):
    response = client.post("/api/open", json={"name": "7B.csv", "data": "Wm9l"})
    assert "Class set" in response.json["problem"]["remedy"]


@given(st.integers(0, len(CYCLING)), st.integers(0, 200), st.text("a1 :-[]{},#&*'\n\t", max_size=4))
def test_any_slip_of_the_keyboard_gives_a_game_or_a_users_mistake(start, length, typed):
    draft = Draft(
        "mine", CYCLING[:start] + typed + CYCLING[start + length :], ("short", "mountain")
    )
    with suppress(UserError):
        form(draft)
        assert draft.with_setting("course.length", "24").game.config.course.length == 24


def test_a_mistake_names_its_line_and_its_control(ask):
    parts = ask("/api/preview", CYCLING, edits={"dice": "2e6"}, parts=["page"])
    problem = parts["game"]["problem"]
    assert parts["draft"]["value"]["text"].splitlines()[problem["line"] - 1] == "dice: 2e6"
    assert problem["control"] == "dice"
    assert "page" not in parts


def test_several_pictures_come_as_a_zip(ask):
    response = ask("/api/sheet", CYCLING, ["grand-tour"], sheet="board", stem="board", format="svg")
    names = zipfile.ZipFile(io.BytesIO(response.data)).namelist()
    assert names == [f"mine-grand-tour-board-{n}.svg" for n in (1, 2, 3)]


def test_a_class_list_is_read_from_its_bytes_and_takes_chosen_tiers(ask):
    data = b64encode("Name;Tier\r\nZoë Hart;support\r\nBen Ito;\r\n".encode("cp1252")).decode()
    order = {"names": {"file": {"name": "7B.csv", "data": data}}, "age": 8}
    pupils = ask("/api/class", CYCLING, **order)["names"]["value"]["pupils"]
    assert pupils == [{"name": "Zoë Hart", "tier": "support"}, {"name": "Ben Ito", "tier": None}]
    key = pdf_text(
        ask("/api/class-set", CYCLING, stem="answers", tiers={1: "stretch"}, **order).data
    )
    assert "stretch" in key.lower()


def test_no_name_outlives_its_request(ask):
    letters = ["Quillo", "n Vantrease"]
    assert "value" in ask("/api/class", CYCLING, names={"text": "".join(letters)}, age=8)["set"]
    gc.collect()
    held = gc.get_referents(*gc.get_objects())
    name = "".join(letters)
    assert not [text for text in held if isinstance(text, str) and name in text]


def test_work_that_is_overtaken_stops_and_holds_up_no_other_part_or_tab():
    lanes, started, newer, steps, old = Lanes(), Event(), Event(), [], []

    def slow():
        for step in track(range(100), "Working", 100):
            steps.append(step)
            started.set()
            newer.wait()

    thread = Thread(target=old.extend, args=[stream([("odds", slow)], lanes.enter("a", 1), 1)])
    thread.start()
    started.wait()
    queued = stream([("odds", pytest.fail)], lanes.enter("a", 2), 2)
    assert list(stream([("page", str)], lanes.enter("a", 3), 3))
    assert list(stream([("odds", str)], lanes.enter("b", 1), 1))
    newer.set()
    thread.join()
    assert (steps, old, list(queued)) == ([0], [], [])


def test_the_projector_plays_by_the_printed_chart(ask):
    (scene,) = ask("/api/race", CYCLING, seed=5, players=3).json["scenes"]
    moves = {2: 0, 3: 2, 4: 2, 10: 6, 11: 6, 12: 8}
    squares, punctured = [0, 0, 0], set()
    for turn, step in enumerate(scene["steps"]):
        seat, total = step["seat"], sum(step["faces"])
        assert (seat, not total) == (turn % 3, seat in punctured)
        move = moves.get(total, 4) if total else 0
        assert step["path"] == [squares[seat] + n + 1 for n in range(move)]
        squares[seat] += move
        punctured = punctured | {seat} if total == 2 else punctured - {seat}
    assert max(squares) >= 60
    assert str(squares.index(max(squares)) + 1) in scene["result"]


def test_the_projector_plays_every_stage_in_teams(ask):
    played = ask("/api/race", CYCLING, ["grand-tour", "team-time-trial", "short"], seed=1).json
    assert (len(played["names"]), len(played["scenes"])) == (4, 3)
    results = [scene["result"] for scene in played["scenes"]]
    most_stages = mode(result.split()[1] for result in results)
    assert results[-1].endswith(f"Team {most_stages} wins overall.")


def test_the_projector_drives_round_a_circuit(ask):
    (scene,) = ask("/api/race", "extends: f1\nlaps: 2", seed=2, players=3).json["scenes"]
    corners, driven = load("f1").config.corners, [0, 0, 0]
    for step in scene["steps"]:
        assert max(driven) <= 2 * corners
        start, (face,) = driven[step["seat"]], step["faces"]
        assert step["path"] == [(start + n) % corners for n in range(face)]
        driven[step["seat"]] += face
    assert f"Car {driven.index(max(driven)) + 1} wins lap 2" in scene["steps"][-1]["sentence"]
    assert max(driven) > 2 * corners


@pytest.mark.parametrize("name", ["cycling", "snakes-and-ladders", "f1"])
def test_many_races_fall_under_the_exact_curve(ask, name):
    found = ask("/api/races", shipped_draft(name).text, seed=3, races=1000).json
    assert found["mean"] == analyse(load(name)).turns.mean.value
    assert sum(bar["chance"] for bar in found["bars"]) == pytest.approx(1)
    for number, bar in enumerate(found["bars"]):
        count, expected = sum(run["bar"] == number for run in found["runs"]), 1000 * bar["chance"]
        assert abs(count - expected) < 4 * expected**0.5 + 2


def test_a_double_click_needs_no_console_nor_the_usual_port_and_can_quit(monkeypatch, tmp_path):
    def click_again_then_quit(url):
        opened.append(url)
        if len(opened) == 1:
            studio.main()
            urlopen(Request(f"{url}api/quit", b"{}", {"Content-Type": "application/json"})).read()

    opened = []
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        monkeypatch.setattr(studio, "get_app_dir", lambda name: tmp_path / name)
        monkeypatch.setattr(serving, "USUAL_PORT", taken)
        monkeypatch.setattr(serving.webbrowser, "open", click_again_then_quit)
        monkeypatch.setattr(sys, "stdout", None)
        monkeypatch.setattr(sys, "stderr", None)
        studio.main()
    first, second = opened
    assert first == second
    assert first.startswith("http://127.0.0.1:") and f":{taken}/" not in first


def test_it_stops_when_left_alone():
    thread = Thread(target=serving.Server(0).run, kwargs={"patience": 0.01}, daemon=True)
    thread.start()
    thread.join(30)
    assert not thread.is_alive()


def test_a_port_that_was_asked_for_and_is_taken_is_a_users_mistake(run):
    with socket.create_server(("127.0.0.1", 0)) as other:
        ran = run("studio", "--no-browser", "--port", other.getsockname()[1])
    assert ran.code == 2
    assert "Cannot listen on port" in ran.err
