"""`python -m fleetfinder` is the `fleetfinder` command."""

from fleetfinder.cli import main

if __name__ == "__main__":
    main()
