"""The check of the catalogues finds what it should."""

import pytest
from babel.messages.catalog import Catalog

from tools import catalogues
from tools.templates import NotLiteral, Template, templates, templates_in

DRAWS = Template("{name} draws")
CARDS = Template("{name} has {count} card", "{name} has {count} cards")


def faults(template, translation, **options):
    catalogue = Catalog(locale="de")
    if translation is not None:
        ids = (template.text, template.plural) if template.plural else template.text
        catalogue.add(ids, translation, **options)
    return list(catalogues.faults(catalogue, {template: []}))


def test_good_translations_pass():
    assert faults(DRAWS, "{name} zieht") == []
    assert faults(CARDS, ("{name} hat eine Karte", "{name} hat {count} Karten")) == []


@pytest.mark.parametrize(
    ("template", "translation"),
    [(DRAWS, None), (DRAWS, ""), (CARDS, ("{name} hat eine Karte", "")), (CARDS, ("{name}",))],
)
def test_a_missing_translation_fails(template, translation):
    assert faults(template, translation) == [f"{template.text!r} is not translated"]


def test_a_translation_that_is_marked_as_doubtful_fails():
    assert faults(DRAWS, "{name} zieht", flags=["fuzzy"]) == ["'{name} draws' is not translated"]


@pytest.mark.parametrize("wrong", ["zieht", "{Name} zieht", "{name zieht", "{name} {count}", "{}"])
def test_a_wrong_placeholder_fails(wrong):
    assert faults(DRAWS, wrong) == [f"{wrong!r} must use just {{name}}"]


def test_a_template_that_is_made_by_code_is_refused():
    with pytest.raises(NotLiteral, match=r"new\.py:1"):
        list(templates_in('say(f"{name} draws")', "new.py"))


def test_every_kind_of_call_is_found():
    source = 'tr_count("a", "as", 2); say_as("verb", "b"); key("k", "act", "Label", "Tip")'
    assert list(templates_in(source, "new.py")) == [
        Template("a", "as"),
        Template("b", context="verb"),
        Template("Label"),
        Template("Tip"),
    ]


def test_a_new_catalogue_lists_every_sentence_and_an_update_keeps_translations(tmp_path):
    path = tmp_path / "fr.po"
    catalogues.update(path)
    text = path.read_text("utf-8").replace('"Quit"\nmsgstr ""', '"Quit"\nmsgstr "Quitter"')
    path.write_text(text + '\nmsgid "Gone"\nmsgstr "Parti"\n', "utf-8")
    catalogues.update(path)
    catalogue, wanted = catalogues.read(path), templates()
    assert (catalogue.get("Quit").string, catalogue.get("Gone")) == ("Quitter", None)
    assert len(list(catalogues.faults(catalogue, wanted))) == len(wanted) - 1
