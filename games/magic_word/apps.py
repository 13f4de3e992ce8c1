from django.apps import AppConfig


class MagicWordConfig(AppConfig):
    name = "games.magic_word"
    label = "live"  # which its released migration and tables are named after
