"""What a test reads from a player's game and panel."""


def evidence(player):
    rules = ("size", "fleet", "gap", "touch_weight", "sinkings_announced")
    return {key: value for key, value in player.document.mine.position.to_json().items() if key not in rules}


def _squares(player):
    return zip(player.view["names"], player.view["squares"], strict=True)


def wreck(player):
    return {name for name, square in _squares(player) if "shape" in square}


def marked(player, mark):
    return {name for name, square in _squares(player) if square.get("mark") == mark}


def sunk(player):
    return [hull["done"] for group in player.view["fleet"] for hull in group["hulls"]]


def button(player, label):
    return next(one for one in player.buttons if one.get("label") == label)
