"""A team's own part of the race: its dice, its cell and its place."""

from engine.classroom.classroom import Classroom
from engine.classroom.race import Run
from ui.classroom.teams import Badge, badge, die, stars
from ui.i18n import Translator
from ui.view.tags import Child, Tag, cached, flat, tag
from ui.widgets.animals import portrait
from ui.widgets.panels import GLASS
from ui.widgets.text import USERS_TEXT, name_tag

_PANEL = f"{GLASS} flex grow flex-col items-center justify-center gap-[min(1rem,2.5svh)] p-3 text-center text-lg/tight"


def heading(t: Translator, room: Classroom, team: int) -> Tag:
    is_settled = not room.frame or team not in room.race.winners  # a star is not told before the token arrives
    star_count = room.race.teams[team].stars - (not is_settled)
    return _heading(t, badge(room, team), star_count, bool(room.race.settings.seconds))


def progress(t: Translator, room: Classroom, team: int) -> Tag:
    race, content = room.race, list[Child]()
    run = race.round.runs.get(team) if race.round else None
    if room.phase in ("lobby", "ended") or not run:
        content.append(portrait(race.teams[team].look, "size-[min(10rem,30svh)] animate-stamp"))
    if room.phase == "lobby":
        content += _large(t("class.you_are_in")), tag("p", "", t("class.find_your_token"))
    elif room.phase == "ended":
        content += _large(t("class.over")), tag("p", "font-bold", whereabouts(t, room, team))
    elif not run:
        content += _large(t("class.you_are_in")), tag("p", "", t("class.next_is_yours"))
    elif room.phase == "busy":
        content += _dice(t, run), _large(t("class.look_up"))
    else:
        content += _dice(t, run), tag("p", "font-bold", _told(t, run)), _note(room, team), _figures(t, room, team)
        if team in race.winners:
            content.append(
                tag("p", "rounded-2xl bg-action px-4 py-2 font-extrabold text-on-action", t("class.you_win"))
            )
    return flat("section", _PANEL, content, data_testid="progress")


def whereabouts(t: Translator, room: Classroom, team: int) -> str:
    race = room.race
    if room.phase == "ended":
        asked = sum(team in round.present for round in race.past)
        right = t("statistics.answers", right=race.right_answers[team], count=asked)
        return f"{right} · {t('class.stars', count=race.teams[team].stars)}"
    if room.phase != "standings":
        return t("class.you_are_in")
    where = f"{t('class.cell')} {race.teams[team].cell} · {t('class.place')} {_place(room, team)}"
    return f"{where}. {_taken_note(room, team)}"


@cached
def _heading(t: Translator, team: Badge, star_count: int, has_timer: bool) -> Tag:
    name = name_tag(team.name, "min-w-0 grow font-extrabold wrap-anywhere")
    return flat(
        "h1",
        "flex items-center gap-2 px-1 text-lg/tight" + " pr-12" * has_timer,  # room for its last seconds
        portrait(team.look, "size-10"),
        name,
        stars(t, star_count),
        data_testid="own-team",
    )


def _large(text: str) -> Tag:
    return tag("h2", "text-2xl/tight font-extrabold text-heading", text)


def _dice(t: Translator, run: Run) -> Tag:
    dice = [tag("span", "", die(face), role="img", aria_label=t("table.die_shows", value=face)) for face in run.dice]
    return tag("p", "flex gap-4 text-[min(2.6rem,9svh)]", dice)


def _told(t: Translator, run: Run) -> str:
    key = "class.climbed" if run.end > run.walked_to else "class.slid" if run.end < run.walked_to else "class.walked"
    return t(key, start=run.start, middle=run.walked_to, end=run.end)


def _note(room: Classroom, team: int) -> Tag | None:
    classes = f"{USERS_TEXT} rounded-2xl border-2 border-highlight bg-sheet px-3 py-1.5 font-extrabold"
    note = _taken_note(room, team)
    return tag("p", classes, note, dir="auto") if note else None


def _taken_note(room: Classroom, team: int) -> str:
    run = room.race.round.runs.get(team) if room.race.round else None
    return room.race.board.note(run.walked_to) if run and run.end != run.walked_to else ""


def _figures(t: Translator, room: Classroom, team: int) -> Tag:
    figures = (t("class.cell"), str(room.race.teams[team].cell)), (t("class.place"), f"{_place(room, team)}")
    boxes = [
        tag(
            "p",
            "grid w-30 rounded-2xl bg-well p-2",
            label,
            " ",
            tag("b", "text-5xl font-extrabold text-heading", figure),
        )
        for label, figure in figures
    ]
    return tag("div", "flex gap-3", boxes)


def _place(room: Classroom, team: int) -> int:
    teams = room.race.teams
    return 1 + sum(other.cell > teams[team].cell for other in teams.values())
