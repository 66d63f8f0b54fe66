"""What this kind of game brings to the classroom."""

from typing import Any

from dicepress.classroom.syllabus import Syllabus

SYLLABUS: Syllabus[Any] = Syllabus()
