import json
import math
import random
from contextlib import suppress
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dicepress
from dicepress.api.circuit_import import circuit_from
from support.configs import load_text

# Clockwise with y downwards, from halfway along the top.
ELL = [(150, 0), (300, 0), (300, 100), (120, 100), (120, 160), (0, 160), (0, 0), (150, 0)]
ON_EARTH = [(10 + x * 2e-5, 60 - y * 1e-5) for x, y in ELL]


def geojson(points, kind="LineString"):
    geometry = {"type": kind, "coordinates": points}
    return json.dumps({"type": "Feature", "properties": {"name": "Park"}, "geometry": geometry})


def gpx(points):
    trace = "".join(f'<trkpt lat="{lat}" lon="{lon}"><ele>3</ele></trkpt>' for lon, lat in points)
    return f'<gpx xmlns="urn:gpx"><trk><name>Park</name><trkseg>{trace}</trkseg></trk></gpx>'


def svg(inside):
    return f'<svg xmlns="http://www.w3.org/2000/svg">{inside}</svg>'


def imported(text, **options):
    made = circuit_from(text if isinstance(text, bytes) else text.encode(), "park", **options)
    indented = "".join(f"  {line}\n" for line in made.yaml.split("\n"))
    return load_text(f"game: circuit\ncircuit:\n{indented}").config.opener, " ".join(made.guesses)


def assert_corners(circuit, expected):
    scale = 300 / max(point.x for point in circuit.points)
    found = [(point.x * scale, point.y * scale) for point in circuit.corners]
    assert len(found) == len(expected)
    assert max(map(math.dist, found, expected)) < 8


@pytest.mark.parametrize(
    "text",
    [
        geojson(ON_EARTH),
        geojson([ON_EARTH[:-1]], "Polygon"),
        geojson([ON_EARTH[:4], ON_EARTH[3:]], "MultiLineString"),
        geojson(ON_EARTH).encode("utf-16"),
        gpx(ON_EARTH).encode("utf-8-sig"),
        gpx(ON_EARTH * 3),
        svg('<rect width="900" height="900"/><path d="M150 0H300v100H120v60H0V0z"/>'),
        svg(
            '<g transform="scale(-1 1)"><polygon transform="scale(1 2)" '
            'points="-150,0 -300,0 -300,50 -120,50 -120,80 0,80 0,0"/></g>'
        ),
    ],
    ids=range(8),
)
def test_every_form_gives_the_same_corners(text):
    circuit, said = imported(text)
    assert_corners(circuit, ELL[1:-1])
    assert "does, clockwise" in said
    assert "begins at the start line" in said


def test_a_long_and_jittery_gps_trace():
    luck = random.Random(1)
    trace = [
        (a[0] + (b[0] - a[0]) * n / 3000 + luck.gauss(0, 2e-5), a[1] + (b[1] - a[1]) * n / 3000)
        for a, b in pairwise(ON_EARTH)
        for n in range(3000)
    ]
    assert_corners(imported(gpx(trace), corners=6)[0], ELL[1:-1])


@pytest.mark.parametrize("start", ["38%", "0.38", "390m", "-630 m", "59.999,10.004"])
def test_the_start_can_be_moved_and_the_race_reversed(start):
    circuit, said = imported(geojson(ON_EARTH), start=start, reverse=True)
    assert_corners(circuit, [ELL[n] for n in (2, 1, 6, 5, 4, 3)])
    assert "anticlockwise" in said


def test_extra_corners_and_a_guessed_start_are_owned_up_to():
    circuit, said = imported(geojson([*ON_EARTH[3:], *ON_EARTH[1:4]]), corners=10)
    assert len(circuit.corners) == 10
    assert "Found 6 bends, and put 4 more" in said
    assert "on the longest straight" in said


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("lat,lon", "not GeoJSON"),
        (geojson([10, 60], "Point"), "single point"),
        (geojson(ON_EARTH[:4]), "open"),
        (geojson([[5e5, 0], [0, 6e6], [1, 1]]), "not longitudes"),
        (geojson(ON_EARTH)[:-9], "not valid JSON"),
        ("[" * 100_000, "not well-formed"),
        ("[" * 1_000_001, "over 1,000,000 points"),
        ('<!DOCTYPE gpx [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><gpx>&b;</gpx>', "entities"),
        ('<!DOCTYPE gpx [<!ENTITY a SYSTEM "other.txt">]><gpx>&a;</gpx>', "entities"),
        ("<svg>" + "<g>" * 200, "nested"),
        (svg('<path d="M0 0h1"/>' * 5001), "over 5,000 shapes"),
        ("<kml/>", "not GPX or SVG"),
        (svg("<text>Park</text>"), "no line"),
        ('<gpx><wpt lat="north" lon="1"/></gpx>', "cannot be read"),
    ],
    ids=range(15),
)
def test_bad_files_get_a_message_and_nothing_is_written(run, tmp_path, text, cause):
    (tmp_path / "park.txt").write_text(text)
    ran = run("circuit", "import", "park.txt", "--corners", 8)
    assert ran.code == 2
    assert ran.err.startswith("park.txt: ")
    assert cause in ran.err
    assert not (tmp_path / "park.yaml").exists()


def test_the_command_that_it_suggests_works(run, tmp_path):
    (tmp_path / "park.gpx").write_text(gpx(ON_EARTH[:-1]))
    suggested = run("circuit", "import", "park.gpx", "--close").out.split("dicepress ")[-1]
    assert run(*suggested.split(), "--only", "board", "--format", "pdf").code == 0
    assert (tmp_path / "output/f1-park/board.pdf").exists()
    assert "already there" in run("circuit", "import", "park.gpx", "--close").err


numbers = st.integers(-80, 80) | st.floats(-80, 80) | st.floats()
lines = st.lists(st.tuples(numbers, numbers), max_size=12)
anything = st.recursive(numbers | st.none() | st.text(max_size=3), st.lists, max_leaves=12)
path_data = st.lists(st.sampled_from("MmLlHVCcSQTAaZz,") | numbers.map(str), max_size=30)
transforms = st.sampled_from(["", "scale(0)", "rotate(", "matrix(1 2)", "translate(1cm 5%)"])
whole_files = st.one_of(
    lines.map(geojson),
    lines.map(gpx),
    st.builds(geojson, anything, st.sampled_from(["Point", "Polygon", "MultiLineString"])),
    st.builds(
        lambda d, t: svg(f'<path transform="{t}" d="M0 0 {" ".join(d)}"/>'), path_data, transforms
    ),
    st.builds(
        lambda t, n: svg(f'<{t} r="{n}" rx="{n}" width="{n}" height="9" points="{n}"/>'),
        st.sampled_from(["rect", "circle", "ellipse", "polyline"]),
        numbers,
    ),
).map(lambda text: text.encode(errors="replace"))
damaged = st.builds(
    lambda data, at, junk: data[:at] + junk + data[at + 2 :],
    whole_files,
    st.integers(0, 200),
    st.binary(max_size=4),
)


@pytest.mark.filterwarnings("error::RuntimeWarning")
@given(
    whole_files | damaged,
    st.none() | st.integers(3, 32),
    st.none() | st.sampled_from(["50%", "3m", "1,2", "x"]),
    st.booleans(),
)
def test_any_file_gives_a_circuit_or_a_message(data, corners, start, reverse):
    options = {"corners": corners, "start": start, "reverse": reverse, "close": True}
    made = None
    with suppress(dicepress.UserError):
        made = circuit_from(data, "park", **options)
    if made:
        circuit, _ = imported(data, **options)
        assert len(circuit.corners) == corners or not corners


@pytest.mark.parametrize(("laps", "home_again"), [(1, True), (3, True), (3, False)])
def test_a_noisy_walk_from_home_gives_just_the_park(laps, home_again):
    luck, home = random.Random(laps), (150, -90)
    route = [home, *ELL, *ELL[1:] * (laps - 1), *[home] * home_again]
    walked = [
        (
            a + (c - a) * step / steps + luck.gauss(0, 1.5),
            b + (d - b) * step / steps + luck.gauss(0, 1.5),
        )
        for (a, b), (c, d) in pairwise(route)
        for steps in [int(math.dist((a, b), (c, d)) / 2.5)]
        for step in range(steps)
    ]
    circuit, guesses = imported(gpx([(10 + x * 2e-5, 60 - y * 1e-5) for x, y in walked]), corners=6)
    assert "way to the loop is left out" in guesses
    found = [(point.x, point.y) for point in circuit.corners]
    scale = 300 / max(x for x, _ in found)
    assert all(
        min(math.dist((x * scale, y * scale), corner) for x, y in found) < 15
        for corner in ELL[1:-1]
    )
