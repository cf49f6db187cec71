"""The list of commands."""

import typer

from fleetfinder.cli import arena, game, generate, puzzles, serve

commands = typer.Typer(
    help="True odds for Battleship, and explained solutions for Battleship solitaire and Nurikabe.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

for command in (
    serve.app,
    game.heatmap,
    game.advise,
    arena.arena,
    puzzles.solve,
    puzzles.explain,
    generate.generate,
    puzzles.convert,
):
    commands.command()(command)
