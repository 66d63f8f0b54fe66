from harness import Match, command, script


def matches():
    board = command("build", "cycling", "--only", "board", "--format", "pdf")
    yield Match("The 60-square board", board, "bare reportlab", script("bare_board.py"), 4)
