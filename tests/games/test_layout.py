"""Holds for every folder under games/, so a new game needs no line here."""

import grimp

SHARED = {"games.kit", "games.supply", "games.rooms", "games.offline"}


def test_nothing_outside_a_games_folder_imports_it():
    graph = grimp.build_graph("games", "wordhub", "api", cache_dir=None)
    games = graph.find_children("games") - SHARED
    assert len(games) >= 2
    intruders = []
    for game in games:
        own = {game, *graph.find_descendants(game)}
        for module in own:
            intruders += [(each, module) for each in graph.find_modules_that_directly_import(module) - own]
    assert intruders == []
