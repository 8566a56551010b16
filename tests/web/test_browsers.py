"""What users' own machines and phones can take."""

import mimetypes
import re
from pathlib import Path

import pytest

import web
from web.app import create_app

STATIC = Path(web.__file__).with_name("static")
NOT_IN_IOS_15 = {
    ".css": r"light-dark\(|color-mix\(|@container|subgrid|@scope|@starting-style|&|\([a-z-]+ [<>]=? ",
    ".js": (
        r"AbortSignal\.(timeout|any)|\(\?<[=!]|\.(toSorted|toReversed|toSpliced|groupBy|withResolvers)\("
        r"|\.(requestSubmit|showPopover|checkVisibility|canParse|union|intersection|difference)\(|static \{"
    ),
}
# Only an at-rule may hold other rules.
NESTED_RULE = re.compile(r"(?:^|[{}])\s*[^\s@{}][^{}]*\{[^{}]*\{")


def test_no_style_or_script_needs_more_than_ios_15():
    found = []
    for path in (path for path in STATIC.rglob("*") if path.suffix in NOT_IN_IOS_15):
        code = re.sub(r"/\*.*?\*/|(?m:^\s*//[^\n]*)", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
        found += [(path.name, hit[0]) for hit in re.finditer(NOT_IN_IOS_15[path.suffix], code)]
        found += [(path.name, hit) for hit in NESTED_RULE.findall(code) if path.suffix == ".css"]
    assert found == []


@pytest.mark.parametrize(("file", "kind"), [("js/dom.js", "text/javascript"), ("css/base.css", "text/css")])
def test_a_windows_registry_that_calls_scripts_plain_text_is_not_believed(service, file, kind):
    mimetypes.add_type("text/plain", Path(file).suffix)
    with create_app(service).test_client().get(f"/static/{file}") as answer:
        assert answer.mimetype == kind
