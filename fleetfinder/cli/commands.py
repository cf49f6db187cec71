"""The list of commands."""

import typer

from fleetfinder.cli import game, puzzles

commands = typer.Typer(
    help="True odds for Battleship, and explained solutions for Battleship solitaire and Nurikabe.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

for command in (game.heatmap, game.advise):
    commands.command(rich_help_panel="Battleship")(command)
for command in (puzzles.solve, puzzles.explain, puzzles.convert):
    commands.command(rich_help_panel="Puzzles")(command)
