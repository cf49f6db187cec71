"""The list of commands."""

from typing import Annotated

import typer

from fleetfinder.cli.commands import arena, game, generate, puzzles, serve

commands = typer.Typer(
    help="True odds for Battleship, and explained solutions for Battleship solitaire and Nurikabe.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"fleetfinder {version('fleetfinder')}")
        raise typer.Exit


@commands.callback()
def _common_options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the release and exit.")
    ] = False,
) -> None:
    pass


for command in (
    serve.app,
    game.heatmap,
    game.advise,
    game.race,
    arena.arena,
    puzzles.solve,
    puzzles.explain,
    generate.generate,
    puzzles.convert,
):
    commands.command()(command)
commands.command("print")(puzzles.print_puzzles)
commands.command("compile")(serve.compile_ahead)
