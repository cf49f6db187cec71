"""Writes the static site: `python -m fleetfinder.hosts.browser.building`, which `make site` runs."""
