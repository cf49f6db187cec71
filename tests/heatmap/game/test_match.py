from dataclasses import replace

import pytest

from gameboard import Grid
from heatmap.game import LocatedVolley, Match, Outcome, Player, Rules, Salvo, Shot, Side

RULES = Rules(Grid(3, 4), (2, 1))
SALVO = replace(RULES, salvo=Salvo.WHICH_SHOTS, salvo_follows_ships=True)
ME, THEM = Player
square = RULES.grid.called


def played(moves, rules=RULES):
    """Moves such as `me A1 miss, them B2 hit`."""
    match = Match(Side(rules)).with_side(THEM, Side(rules))
    for who, name, outcome in (move.split() for move in moves.split(",") if move):
        player = Player(who)
        match = match.with_side(player, match.side(player).recording(Shot(square(name), Outcome(outcome))))
    return match


def fleet(*ships):
    wanted = [RULES.grid.squares(map(square, ship.split())) for ship in ships]
    return tuple(next(p for p in RULES.placements(n) if p.squares == one) for n, one in enumerate(wanted))


def volley(match, player, squares, struck="", sank=()):
    side = match.side(player)
    answer = LocatedVolley(tuple(map(square, squares.split())), tuple(map(square, struck.split())), sank)
    return match.with_side(player, side.with_volley(len(side.volleys), answer))


@pytest.mark.parametrize(
    ("moves", "by_turns", "shooting_again"),
    [
        ("", ME, ME),
        ("me A1 miss", THEM, THEM),
        ("me A1 hit", THEM, ME),
        ("them A1 hit", ME, THEM),
        ("me A1 hit, me A2 miss", THEM, THEM),
        ("me A1 miss, me A2 miss, them A1 miss", ME, ME),
    ],
)
def test_the_turn_follows_from_the_last_move(moves, by_turns, shooting_again):
    assert played(moves).turn is by_turns
    assert played(moves, replace(RULES, hit_shoots_again=True)).turn is shooting_again


def test_one_side_alone_keeps_no_order_until_the_other_joins():
    alone = Match(Side(RULES)).with_side(ME, played("me A1 miss, me A2 miss").mine)
    assert (alone.order, alone.turn, alone.theirs) == ((), ME, None)
    assert alone.with_my_fleet(fleet("A1 A2", "C4")).order == (ME, ME)


def test_a_correction_keeps_the_order_and_a_cleared_shot_leaves_it():
    match = played("me A1 miss, them B1 miss, me A2 miss, them B2 miss")
    assert match.with_side(ME, match.mine.marking(square("A1"), Outcome.HIT)).order == match.order
    assert match.with_side(THEM, match.theirs.marking(square("B2"), None)).order == (ME, THEM, ME)


def test_either_side_can_win_and_a_concession_is_a_loss():
    assert played("me A1 hit, them A1 miss").winner is None
    for player in Player:
        match = played(f"{player} A1 hit, {player} A2 sunk, {player} C4 sunk")
        assert (match.winner, match.is_finished) == (player, True)
    assert replace(played(""), conceded=True).winner is THEM


def test_under_a_limit_both_have_all_their_shots():
    limited = replace(RULES, shot_limit=2)
    match = played("me A1 miss, them A1 miss, me A2 miss", limited)
    assert (match.is_finished, match.turn) == (False, THEM)
    assert played("them A1 miss, them A2 miss, me A1 miss", limited).turn is ME
    drawn = played("me A1 miss, them A1 miss, me A2 miss, them A2 miss", limited)
    assert (drawn.is_finished, drawn.winner) == (True, None)
    assert played("me A1 miss, me A2 miss", limited).is_finished


def test_an_earlier_moment_has_the_moves_of_both_sides_so_far():
    moves = ["me A1 miss", "me A2 hit", "them B1 miss", "me A3 miss"]
    for count in range(len(moves) + 1):
        assert played(", ".join(moves)).after(count) == played(", ".join(moves[:count]))


def test_smaller_rules_drop_shots_on_both_sides_and_keep_the_order_in_step():
    match = played("me C4 miss, them A1 miss, me A1 miss, them C4 miss")
    smaller = match.with_rules(replace(RULES, grid=Grid(3, 3)))
    assert (smaller.mine.moves, smaller.theirs.moves, sorted(smaller.order)) == (1, 1, [ME, THEM])
    assert smaller.theirs.rules == smaller.rules


def test_a_volley_has_a_shot_for_each_ship_afloat():
    match = volley(played("", SALVO), ME, "A1 C4", "C4", sank=(1,))
    assert [match.side(player).shots_in_a_volley for player in Player] == [2, 1]
    assert match.after(0).theirs.shots_in_a_volley == 2
    by_hand = match.with_side(THEM, replace(match.theirs, volley_size=3))
    assert volley(by_hand, ME, "B1 B2").theirs.shots_in_a_volley == 3
    fixed = volley(played("", replace(SALVO, salvo_follows_ships=False)), ME, "A1 C4", "C4", sank=(1,))
    assert fixed.theirs.shots_in_a_volley == 2


def test_a_known_fleet_counts_its_losses_where_sinkings_are_silent():
    match = played("", replace(SALVO, sinkings_announced=False)).with_my_fleet(fleet("A1 A2", "C4"))
    assert volley(match, THEM, "A1 C4", "A1 C4").mine.shots_in_a_volley == 1
