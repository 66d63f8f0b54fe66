"""The elements checked here are those that Moodle's importer, qformat_xml, reads."""

import base64
import html
import io
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from PIL import Image

from dicepress import UserError, load
from dicepress.api.worksheets import WorksheetJob, read_class_list

TITLE = "Up/down <b> & ]]>"


@pytest.fixture(scope="module")
def job():
    game = load("cycling", overrides={"title": TITLE, "chart.1.name": "<script>"})
    types = "roll-log,list-ways,tree,averages"
    return WorksheetJob(game, types=types, class_list=read_class_list("Zebedee\nYolanda"))


@pytest.fixture(scope="module")
def quiz(job):
    data = job.moodle()
    assert data.startswith(b"<?xml") and b"Zebedee" not in data
    return ElementTree.fromstring(data)


def questions(quiz, kind):
    found = quiz.findall(f"question[@type='{kind}']")
    assert found
    return found


def test_each_question_has_a_name_a_text_and_one_right_answer(quiz):
    assert quiz.tag == "quiz" and quiz[0].get("type") == "category"
    assert quiz[0].findtext("category/text").startswith("$course$/top/Up//down &lt;b&gt; &amp; ")
    for kind in ("numerical", "shortanswer", "multichoice"):
        for question in questions(quiz, kind):
            assert question.findtext("name/text") and question.findtext("generalfeedback/text")
            assert "<script>" not in question.findtext("questiontext[@format='html']/text")
            assert [answer.get("fraction") for answer in question.iter("answer")].count("100") == 1
    assert {question.findtext("single") for question in questions(quiz, "multichoice")} == {"true"}


def test_pictures_travel_with_their_questions(quiz):
    for question in questions(quiz, "numerical"):
        file = question.find("questiontext/file[@encoding='base64']")
        assert f'src="@@PLUGINFILE@@/{file.get("name")}"' in question.findtext("questiontext/text")
        assert Image.open(io.BytesIO(base64.b64decode(file.text))).format == "PNG"


def test_the_keys_answer_is_within_the_tolerance_and_its_neighbour_is_not(job, quiz):
    key = {
        f"{question['type']} {part['letter']} {sheet['code']}": part
        for sheet in job.json()["sheets"]
        for question in sheet["questions"]
        for part in question["parts"]
    }
    for question in questions(quiz, "numerical"):
        part, typed = key[question.findtext("name/text")], question.findtext("answer/text")
        assert part["text"] in html.unescape(question.findtext("questiontext/text"))
        tolerance = Fraction(question.findtext("answer/tolerance"))
        assert abs(Fraction(part["answer"].rstrip("%")) - Fraction(typed)) <= tolerance
        assert tolerance < Fraction(1, 10 ** len(typed.partition(".")[2]))


def test_nothing_to_mark_is_refused():
    with pytest.raises(UserError, match="marked by a machine"):
        WorksheetJob(load("cycling"), types="pips").moodle()
