import argparse
from pathlib import Path

from fitting.english import English
from fitting.fit import fit
from fitting.korean import Korean
from fitting.ratings import glasgow_ages, glasgow_scale, nikl_ages

parser = argparse.ArgumentParser(prog="python -m fitting", description="Refit the grader's shipped files.")
parser.add_argument("--glasgow", type=Path, help="the Glasgow Norms as CSV; refits English")
parser.add_argument("--nikl", type=Path, help="the Korean graded vocabulary as CSV; refits Korean")
parser.add_argument("--wordnet", type=Path, default="/usr/share/wordnet", help="WordNet's database folder")
options = parser.parse_args()
if not (options.glasgow or options.nikl):
    parser.error("give --glasgow, --nikl or both")

if options.glasgow:
    scales = [
        glasgow_scale(options.glasgow, name) for name in ("concreteness", "imageability", "familiarity")
    ]
    fit("en", English(options.wordnet), glasgow_ages(options.glasgow), scales)
if options.nikl:
    fit("ko", Korean(), nikl_ages(options.nikl))
