from harness import Match, command, script


def matches():
    season = command("build", "f1", "--set", "circuit=all", "--only", "board", "--format", "pdf")
    yield Match("The season's 17 boards", season, "bare reportlab", script("bare_board.py"), 8)
