from pathlib import Path

from django.template.loader import get_template

ROOT = Path(__file__).parents[2]


def test_every_template_compiles():
    """A page that few tests open would otherwise lose a filter or tag unnoticed."""
    folders = [ROOT / "templates", *ROOT.glob("games/*/templates")]
    names = [path.relative_to(folder) for folder in folders for path in folder.rglob("*.*")]
    assert len([get_template(name.as_posix()) for name in names]) > 100
