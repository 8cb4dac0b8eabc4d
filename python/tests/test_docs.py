"""Runs the examples of the docstrings and of the documents' `pycon` blocks."""

import doctest
import importlib
import inspect
import pkgutil
import re
from importlib import resources

import pytest

import accrue

MODULES = [found.name for found in pkgutil.walk_packages(accrue.__path__, "accrue.")]
MANUALS = [f"docs/python{part}.md" for part in ("", "-rolling", "-count", "-life", "-tile")]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


@pytest.mark.parametrize("name", MODULES)
def test_docstrings_show_what_happens(name):
    assert doctest.testmod(importlib.import_module(name), optionflags=FLAGS).failed == 0


@pytest.mark.parametrize("name", ["README.md", "README.ko.md", *MANUALS])
def test_documents_show_what_happens(root, name):
    blocks = re.findall(r"^```pycon\n(.*?)^```", (root / name).read_text(), re.M | re.S)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, name, name, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=FLAGS).run(examples)
    assert failed == 0 < attempted


@pytest.mark.parametrize(
    "module", [accrue, accrue.life, accrue.count, accrue.tile, accrue.recurrence]
)
def test_every_public_name_is_explained(root, module):
    manual = "".join((root / name).read_text() for name in MANUALS)
    for name in module.__all__:
        assert re.search(rf"\b{name}\b", manual), name
        assert inspect.getdoc(getattr(module, name)), name


def test_the_package_has_its_version_and_types(root):
    assert f"  VERSION {accrue.__version__}\n" in (root / "CMakeLists.txt").read_text()
    assert (resources.files(accrue) / "py.typed").is_file()
