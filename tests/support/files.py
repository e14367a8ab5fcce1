"""The three readers, sound files for each, and the costliest files that could be thought of."""

import json

import seeds
from engine.brand.branding import parse_branding
from engine.core.record import MAX_ACTIONS, to_record
from engine.games.ular_tangga.board import parse_board
from engine.games.ular_tangga.definition import ULAR_TANGGA
from tests.support.games import CHALLENGE, PUBLISHED_BOARD, ULAR, parse_record, played, whole_game

READERS = {
    "record": parse_record,
    "board": lambda content: ULAR_TANGGA.setup(["A", "B"], board=parse_board(content)),
    "branding": lambda content: parse_branding(content, seeds.BRANDING.parent),
}
SOUND = {
    "record": [
        json.dumps(to_record(match)).encode()
        for match in (played(CHALLENGE, "6a3a"), whole_game(ULAR, board=PUBLISHED_BOARD, bots=[None, "random"]))
    ],
    "board": [seeds.BOARD.read_bytes(), 'title = “Kelas 3”\r\nstart = "0"\r\nladders = {03 = 22}'.encode("utf-16")],
    "branding": [seeds.BRANDING.read_bytes(), b'logo = "a\\b.png"\nteams.north = {color = "#abc", name = 7}'],
}


def costly_files(reader, size):
    """By name, each as near to `size` bytes as its pattern allows."""

    def filled(start, pattern, end=""):
        return (start + pattern * ((size - len((start + end).encode())) // len(pattern.encode())) + end).encode()

    def numbered(start, pattern, end=""):
        return (start + "".join(map(pattern.format, range((size - 200) // len(pattern.format(0))))) + end).encode()

    files = {
        "carriage returns": filled("", "\r"),
        "lines that end in carriage returns": filled("", "#\r"),
        "blank lines": filled("", "\n", "x=1"),
        "open brackets": filled("a=" * (reader != "record"), "["),
        "unclosed quotes": filled("", '"\\'),
    }
    if reader == "record":
        head = '{"format":1,"game":"board-challenge","players":["A","B","C","D"],'
        rolls = min(MAX_ACTIONS, size * MAX_ACTIONS // (512 * 1024))
        return files | {
            "most actions": filled(head + '"actions":[' + ",".join(['{"roll":1}'] * rolls) + "]", " ", "}"),
            "too many actions": filled(head + '"actions":[', '{"roll":1},', '{"roll":1}]}'),
            "empty lists": filled(head + '"actions":[],"x":[', "[],", "0]}"),
            "empty objects": filled(head + '"actions":[],"x":[', "{},", "0]}"),
            "numbers": filled(head + '"actions":[],"x":[', "1,", "0]}"),
            "many keys": numbered(head, '"{:05x}":0,', '"actions":[]}'),
            "many ladders": numbered(
                head.replace(CHALLENGE, ULAR) + '"actions":[],"board":{"ladders":{', '"{:05}":9,', '"x":0}}}'
            ),
            "accents in a name": filled('{"format":1,"game":"ular-tangga","actions":[],"players":["A","a', "̖́", '"]}'),
            "a long number": filled(head + '"actions":[],"x":', "9", "}"),
        }
    return files | {
        "a dotted key": filled("a", ".a", "=1"),
        "a dotted heading": filled("[ladders", ".a", "]"),
        "accents in the title": filled('title="a', "̖́", '"'),
        "escapes in the title": filled('title="a', "\\t", '"'),
        "many ladders": numbered("[ladders]\n", "{:08}=9\n"),
        "many headings": numbered("", "[a{:08}]\n"),
        "a long list": filled("a=[", "1,", "]"),
        "a long number": filled("title=0x", "f"),
        "comments": filled("", "#" * 10 + "\n", "x=1"),
        "equals signs": filled("", "\xa0#=0=0=0=0=\n", "x=1"),
        "words": filled("", "a "),
        "no-break spaces": filled("", "\xa0\n", "x=1"),
        "curly quotes": filled("a=“", "” "),
        "empty strings": filled("a=", '"" '),
    }
