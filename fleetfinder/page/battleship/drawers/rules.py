"""The menu of rules, the form for house rules, and what becomes of a game when its rules change."""

from collections.abc import Callable
from dataclasses import replace

from fleetfinder.page.battleship import changing
from fleetfinder.page.battleship.computer.starting import dealt
from fleetfinder.page.battleship.drawers import touching
from fleetfinder.page.battleship.players.opponent import play_again
from fleetfinder.page.battleship.state import GameState, is_two_sided
from fleetfinder.page.forms import Answers, blaming, choice, lengths_field, size_fields, switch
from fleetfinder.page.view import Action, Button, Field, Form, Menu, Notice, Section, drawer_links
from fleetfinder.reading import read_lengths
from gameboard import InputError, Shape, limits
from gameboard.words import counted
from heatmap.game import PRESETS, Rules, Salvo, Side, preset_of
from heatmap.game.naming import CYRILLIC

DRAWER = "House rules"

_SALVO_FORMS = {
    "Salvo": "Which shots",
    "Salvo: ships named": "Which ships",
    "Salvo: hits counted": "How many",
}
_VARIANTS = (
    "Classic without touching",
    "Classic, every hit named",
    "Salvo: ships named",
    "Salvo: hits counted",
)
"""The presets that the menu leaves out, since each is one answer away from another."""
_TURNS = {
    "One shot": (None, False),
    "One shot, and a hit names its ship": (None, True),
    "Salvo, told which shots hit": (Salvo.WHICH_SHOTS, False),
    "Salvo, told which ships were hit": (Salvo.WHICH_SHIPS, False),
    "Salvo, told only how many hit": (Salvo.HOW_MANY, False),
}
_SINKINGS = {
    "Announced, with the ship's name": (True, True),
    "Announced only": (True, False),
    "Silent": (False, True),
}
_LETTERS = {
    "On the rows": (False, False),
    "On the columns": (True, False),
    f"Cyrillic: {', '.join(CYRILLIC[:3])}": (False, True),
}


def menu(side: Side) -> Menu:
    chosen = ", ".join(
        filter(None, [preset_of(side.rules) or "Your own rules", touching.habit_in_words(side)])
    )
    presets = (name for name in PRESETS if name not in _VARIANTS)
    return Menu("Rules", "preset", list(dict.fromkeys([*presets, chosen, f"{DRAWER}…"])), chosen)


def _choose(state: GameState, option: str) -> None:
    """A preset is the whole answer, so it also sets aside any habit of touching."""
    if option not in PRESETS:
        state.drawer = DRAWER
        return
    old = state.document.rules
    rules = replace(PRESETS[option], letters_on_columns=old.letters_on_columns, cyrillic=old.cyrillic)
    use_rules(state, rules, touching.Touching(rules.gap))
    if rules.salvo and not old.salvo and not state.notice:
        forms = [Button(told, Action("preset", {"option": name})) for name, told in _SALVO_FORMS.items()]
        state.notice = Notice("What are you told of the hits?", choices=forms)


def use_rules(state: GameState, rules: Rules, habit: touching.Touching | None = None) -> None:
    """A game in progress takes the new rules. One that is over, or would lose by them, is left as it is."""
    game = state.document
    changed = replace(game, mine=touching.with_habit(game.mine, habit)) if habit else game
    changed = changing.under_rules(changed, rules)
    if _for_play(rules) == _for_play(game.rules):
        state.edit(changed)
    elif game.mine.hidden and not game.mine.shots_fired:
        state.edit(dealt(changed))
        changing.announce_losses(state, game)
    elif game.mine.hidden:
        state.start(dealt(changed))
        changing.announce_new_game(state)
    elif game.is_finished or not changing.keeps_marks(game, changed):
        play_again(state, changed)
        changing.announce_new_game(state)
    else:
        state.edit(changed)
        changing.announce_losses(state, game)


def _for_play(rules: Rules) -> Rules:
    """The rules without what things are called."""
    return replace(rules, names=(), title="", letters_on_columns=False, cyrillic=False)


def with_fleet(rules: Rules, hulls: list[Shape], names: list[str]) -> Rules:
    """Raises `InputError` past the limits."""
    fleet = tuple(hull.size for hull in hulls)
    return replace(rules, fleet=fleet, shapes=tuple(hulls), names=tuple(names) if any(names) else ())


def sections(state: GameState) -> list[Section]:
    game, rules = state.document, state.document.rules
    turn = (rules.salvo, rules.hits_named and not rules.salvo)
    sinkings = (rules.sinkings_announced, rules.sinkings_named or not rules.sinkings_announced)
    letters = (rules.letters_on_columns and not rules.cyrillic, rules.cyrillic)
    fields = [
        *size_fields(rules.grid),
        lengths_field(tuple(hull.size for hull in rules.hulls if hull.is_straight)),
        choice("touching", "May ships touch?", touching.options(game.mine), touching.touching_in(game.mine)),
        choice("turn", "A turn is", _TURNS, turn),
        *_turn_fields(state),
        choice("sinkings", "Sinkings are", _SINKINGS, sinkings),
        Field("limit", "Limit on shots", "number", str(rules.shot_limit or ""), example="None", half=True),
        replace(choice("letters", "Letters", _LETTERS, letters), half=True),
        switch("radar", "A radar can show a ship without a shot", rules.radar),
        Field("names", "Ship names, one to a line", "lines", "\n".join(rules.names), example="Optional"),
    ]
    form = Form(Action("house-rules"), fields, "Use these rules")
    return [Section(form=form), Section(buttons=drawer_links("Shaped ships"))]


def _turn_fields(state: GameState) -> list[Field]:
    """These rules mean something only where both sides are followed."""
    rules = state.document.rules
    if not is_two_sided(state):
        return []
    if rules.salvo:
        return [switch("follows", "A volley has a shot for each ship afloat", rules.salvo_follows_ships)]
    return [switch("again", "A hit shoots again", rules.hit_shoots_again)]


def _use_house_rules(state: GameState, answers: Answers) -> None:
    game = state.document
    grid = answers.size(limits.GAME_SIDE)
    with blaming("lengths"):
        hulls = _hulls(game.rules, answers.text("lengths"))
        rules = with_fleet(game.rules, hulls, [])
    with blaming("names"):
        rules = with_fleet(rules, hulls, _names(answers.get("names", ""), len(hulls)))
    habit = answers.choice("touching", touching.options(game.mine))
    salvo, hits_named = answers.choice("turn", _TURNS)
    announced, named = answers.choice("sinkings", _SINKINGS)
    on_columns, cyrillic = answers.choice("letters", _LETTERS)
    again = answers.is_on("again") if "again" in answers else rules.hit_shoots_again
    follows = answers.is_on("follows") if "follows" in answers else rules.salvo_follows_ships
    has_limit = answers.text("limit") not in ("", "0")
    rules = replace(
        rules,
        grid=grid,
        gap=habit.gap,
        salvo=salvo,
        hit_shoots_again=again and not salvo,
        salvo_follows_ships=follows and bool(salvo),
        hits_named=hits_named,
        sinkings_announced=announced,
        sinkings_named=named,
        letters_on_columns=on_columns,
        cyrillic=cyrillic,
        radar=answers.is_on("radar"),
        shot_limit=answers.number("limit", "The limit", 1, limits.GAME_SIDE**2) if has_limit else None,
    )
    if rules != game.rules or habit != touching.touching_in(game.mine):
        use_rules(state, rules, habit)
    state.show_board()


def _hulls(rules: Rules, lengths: str) -> list[Shape]:
    """The straight ships as typed, then the shaped ones. A fleet that is not changed keeps its order."""
    shaped = [hull for hull in rules.hulls if not hull.is_straight]
    straight = [] if shaped and not lengths else list(map(Shape.straight, read_lengths(lengths)))
    is_same = straight == [hull for hull in rules.hulls if hull.is_straight]
    return list(rules.hulls) if is_same else straight + shaped


def _names(text: str, ships: int) -> list[str]:
    names = [name.strip() for name in text.rstrip().splitlines()]
    if len(names) > ships:
        raise InputError(f"There are {len(names)} names for {counted(ships, 'ship')}.")
    return names + [""] * (ships - len(names))


ACTIONS: dict[str, Callable[..., None]] = {"preset": _choose, "house-rules": _use_house_rules}
