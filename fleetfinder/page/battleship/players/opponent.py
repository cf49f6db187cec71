"""Who hid the fleet: the question that a new game asks, and the drawers that show what was learned."""

from collections.abc import Callable
from dataclasses import replace

from fleetfinder.page.battleship import changing
from fleetfinder.page.battleship.looking import shown
from fleetfinder.page.battleship.players.earlier import (
    copies_in,
    games_against,
    known_names,
    learning_from,
    on_offer,
)
from fleetfinder.page.battleship.squares import shaded
from fleetfinder.page.battleship.state import GameState, is_two_sided
from fleetfinder.page.forms import Answers, blaming
from fleetfinder.page.view import Action, Button, Field, Form, Notice, Section, View, look_at, open_drawer
from fleetfinder.stored.games import Game, Rival
from gameboard import InputError, limits
from gameboard.text import plain
from gameboard.words import counted
from heatmap.game import Opponent, Player, Position, Side, preset_of
from heatmap.opponent.portrait import portrait_of

_NAMES_ASKED = 3
_NAMES_LISTED = 12
_HABITS_IN_A_NOTICE = 3
_PERSON = (
    "Likes the edge and the corners more than dice do, as real players did in 50,746 classic games. "
    "Somewhat fewer touching ships are assumed. The map adjusts as you find ships."
)


def first_question(state: GameState, other_starts: list[Button]) -> Notice:
    """A new game is against a random fleet, unless the player says otherwise before the first shot."""
    return Notice("Who hid the fleet?", choices=[*_choices(state, _NAMES_ASKED), *other_starts])


def _rematch(state: GameState) -> None:
    play_again(state, state.document)


def play_again(state: GameState, last: Game) -> None:
    """A new game against the same opponent, who is by now known one game better."""
    game = Game(last.mine.cleared(), rival=last.rival._replace(left_out=False))
    state.start(game.with_side(Player.THEM, Side(last.rules)) if is_two_sided(state) else game)
    if name := last.rival.name:
        state.edit(learning_from(state.document, on_offer(last, games_against(state, name))))
        _introduce(state)


def _against_nobody(game: Game) -> Game:
    """How often ships touch was that opponent's habit, and goes with them."""
    weight = 1.0 if game.mine.opponent else game.mine.touch_weight
    mine = replace(game.mine, opponent=None, touch_weight=weight)
    return replace(game, mine=mine, rival=Rival(left_out=game.rival.left_out))


def _choices(state: GameState, most_names: int) -> list[Button]:
    game = state.document
    is_stranger = bool(game.mine.opponent) and not game.rival.name
    return [
        Button("Random", Action("against-random"), say="Random fleet", pressed=not game.mine.opponent),
        Button("A person", Action("against-person"), pressed=is_stranger),
        *(
            Button(name, Action("against", {"name": name}), pressed=name == game.rival.name)
            for name in known_names(state)[:most_names]
        ),
        Button("By name…", Action("ask-name")),
    ]


def _against_random(state: GameState) -> None:
    state.edit(_against_nobody(state.document))


def _against_person(state: GameState) -> None:
    game = _against_nobody(state.document)
    person = Opponent(learns_touch=game.mine.touch_weight == 1)
    state.edit(replace(game, mine=replace(game.mine, opponent=person)))


def _ask_name(state: GameState) -> None:
    field = Field("name", "Their name", options=known_names(state))
    form = Form(Action("against-typed"), [field], "OK")
    state.notice = Notice("Who are you playing?", "Each game against them sharpens the next map.", form=form)


def _against_typed(state: GameState, answers: Answers) -> None:
    with blaming("name"):
        _against(state, answers.text("name"))


def _against(state: GameState, name: str) -> None:
    """A known name brings back their rules, if no shot is fired yet, and all that was learned."""
    typed = " ".join(plain(name).split())
    if not 0 < len(typed) <= limits.SHIP_NAME_LENGTH:
        raise InputError(f"Give your opponent a name of 1 to {limits.SHIP_NAME_LENGTH} characters.")
    name = next((known for known in known_names(state) if known.casefold() == typed.casefold()), typed)
    before = game = state.document
    saved = games_against(state, name)
    if name != game.rival.name:
        last = [*saved.values()][-1] if saved else _against_nobody(game)
        is_begun = any(side.moves or side.seen for side in (game.mine, game.side(Player.THEM)))
        game = game if is_begun else changing.under_rules(game, last.rules)
        opponent = last.mine.opponent or Opponent(learns_touch=last.mine.touch_weight == 1)
        mine = replace(game.mine, touch_weight=last.mine.touch_weight, opponent=opponent)
        rival = game.rival._replace(name=name, left_out_entries=last.rival.left_out_entries)
        state.edit(learning_from(replace(game, mine=mine, rival=rival), on_offer(last, saved)))
    state.notice = None
    if not state.drawer:
        _introduce(state)
    if state.document.rules != before.rules:
        _name_their_rules(state)
        changing.announce_losses(state, before)


def _name_their_rules(state: GameState) -> None:
    game, notice = state.document, state.notice or Notice("The rules have changed")
    rules = (
        f"{game.rival.name}'s rules are back: {preset_of(game.rules) or f'house rules on {game.rules.grid}'}."
    )
    state.notice = replace(notice, text=f"{rules} {notice.text}".strip())


def _introduce(state: GameState) -> None:
    game = state.document
    if games := len(copies_in(game)):
        title = f"From {counted(games, 'game')} against {game.rival.name}"
        state.notice = Notice(title, leanings(game, _HABITS_IN_A_NOTICE), _their_fleets(game))


def _their_fleets(game: Game) -> list[Button]:
    has_any = game.mine.opponent and portrait_of(game.mine.position).on_this_board
    return [Button("Their fleets", look_at("their-fleets"))] if has_any else []


def _their_fleets_view(state: GameState) -> View:
    """In what share of the earlier games a ship was found on each square."""
    if not _their_fleets(state.document):
        raise InputError("There is no earlier game against them on this board.")
    portrait = portrait_of(state.document.mine.position)
    squares = shaded(portrait.heat / portrait.on_this_board, is_exact=True)
    games = f"% of {counted(portrait.on_this_board, 'game')}"
    return shown(state, "Their earlier fleets", squares, "Where you found ships", games)


def leanings(game: Game, most: int | None = None) -> str:
    """What the map leans on, in plain words."""
    if not game.mine.opponent:
        return "Every legal layout counts as the rules say."
    portrait = portrait_of(game.mine.position)
    if not portrait.games:
        return _PERSON
    return " ".join(portrait.habits[:most]) or f"No habit stands out in {counted(portrait.games, 'game')}."


def sections(state: GameState) -> list[Section]:
    game = state.document
    buttons = _their_fleets(game)
    if copies_in(game) or game.rival.left_out_entries:
        buttons.append(Button("Leave out a game", open_drawer("Earlier games")))
    return [
        Section("Who hid the fleet?", buttons=_choices(state, _NAMES_LISTED), stays=True),
        Section("What the map leans on", leanings(game), buttons=buttons),
    ]


def earlier_games(state: GameState) -> list[Section]:
    game, offered = state.document, _offered(state)
    used = copies_in(game)
    slips = {list(used)[index] for index in portrait_of(game.mine.position).impossible}
    buttons = [
        Button(
            f"Game {number}",
            Action("leave-out", {"entry": entry}),
            note="no fleet fits it" if entry in slips else _found(position) if entry in used else "left out",
            pressed=entry in used,
        )
        for number, (entry, position) in enumerate(offered.items(), 1)
    ]
    text = "Press a game to leave it out, from this map and the later ones, or to bring it back."
    return [Section(text=text, buttons=buttons[::-1], stays=True)]


def _found(position: Position) -> str:
    return f"{position.hit_count + len(position.seen)} of {sum(position.fleet)} found"


def _offered(state: GameState) -> dict[str, Position]:
    """Games that were started after this one are not earlier ones."""
    game = state.document
    saved = games_against(state, game.rival.name) if game.rival.name else {}
    known = {*copies_in(game), *game.rival.left_out_entries}
    offered = state.memory.offered | on_offer(
        game, {entry: saved[entry] for entry in saved if entry in known}
    )
    state.memory.offered = {entry: position for entry, position in offered.items() if entry in known}
    return state.memory.offered


def _leave_out(state: GameState, entry: str) -> None:
    game, offered = state.document, _offered(state)
    if entry in offered:
        rival = game.rival._replace(left_out_entries=tuple(sorted({*game.rival.left_out_entries} ^ {entry})))
        state.edit(learning_from(replace(game, rival=rival), offered))


ACTIONS: dict[str, Callable[..., None]] = {
    "rematch": _rematch,
    "against-random": _against_random,
    "against-person": _against_person,
    "ask-name": _ask_name,
    "against": _against,
    "against-typed": _against_typed,
    "leave-out": _leave_out,
}
VIEWS: dict[str, Callable[..., View]] = {"their-fleets": _their_fleets_view}
