from harness import Match, command, script


def matches():
    bare = script("bare_board.py")
    yield Match("All of Dicey Road", command("build", "dicey-road"), "bare reportlab", bare, 25, 3)
    board = command("build", "dicey-road", "--only", "board", "--format", "pdf")
    yield Match("The Dicey Road board", board, "bare reportlab", bare, 4)
