"""What the `strong` bot sees of a position: for each team, the numbers of the features that are present."""

from engine.core.state import State
from engine.games.board_challenge.rules import GOAL, HOME, RING, BoardChallenge

# Where each group of features begins.
_POSITION = 1  # by position, from HOME
_IN_REACH = 45  # an opponent is 1 to 6 behind: by position, then again for the team that rolls next
_CHASED = _IN_REACH + 2 * RING  # an opponent is 7 to 12 behind: by stretch of four positions
_ON_ENTRY = _CHASED + 10  # on the entry cell of an opponent with a pawn at home: by quarter, twice as above
_WAIT = _ON_ENTRY + 8  # turns until the team rolls
_SEATS = _WAIT + 4
_PAWNS_TO_WIN = _SEATS + 3
_GOAL_MOVES = _PAWNS_TO_WIN + 4
_LEADER = _GOAL_MOVES + 1  # in games to fewer than four pawns: the furthest pawn that is not in the goal
COUNT = _LEADER + RING + 1


def features(rules: BoardChallenge, state: State) -> list[list[int]]:
    shared = [_SEATS + rules.seats - 2, _PAWNS_TO_WIN + rules.pawns_to_win - 1]
    if rules.goal_moves:
        shared.append(_GOAL_MOVES)
    on_ring = [
        (seat, position, position + 10 * side)
        for seat, side in enumerate(rules.sides)
        for position in state.positions[seat]
        if HOME < position < GOAL
    ]
    entries = {10 * side: seat for seat, side in enumerate(rules.sides) if HOME in state.positions[seat]}

    teams = []
    for seat, pawns in enumerate(state.positions):
        team = [*shared, _WAIT + (seat - state.current) % rules.seats, *[_POSITION + position for position in pawns]]
        if rules.pawns_to_win < 4:
            team.append(_LEADER + 1 + max((position for position in pawns if position < GOAL), default=HOME))
        teams.append(team)

    for seat, position, cell in on_ring:
        team, rolls_next = teams[seat], seat == state.current
        if entries.get(cell % RING, seat) != seat:
            team.append(_ON_ENTRY + 4 * rolls_next + position // 10)
        for other, theirs, their_cell in on_ring:
            gap = (cell - their_cell) % RING
            if gap <= 12 and other != seat and theirs + gap < GOAL:
                team.append(_IN_REACH + RING * rolls_next + position if gap <= 6 else _CHASED + position // 4)
    return teams
