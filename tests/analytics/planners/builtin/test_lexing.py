from collections import Counter
from string import Formatter

import pytest

from analytics.planners.builtin.lexing import vocabulary
from analytics.planners.builtin.lexing.matching import match
from analytics.planners.builtin.lexing.senses import absorb_small_words, choose_senses
from analytics.planners.builtin.plans import Among, Field
from analytics.planners.builtin.symbols import Unclear
from knowledge.language.tokens import clean, name_words, tokenize


@pytest.fixture
def matched(situation_of):
    return lambda text: match(text, situation_of(text).terms, situation_of(text).context)


@pytest.fixture
def chosen(matched, situation_of):
    return lambda text: choose_senses(absorb_small_words(matched(text)), situation_of(text))[:-1]


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("over 1,250.5", ["word over", "number 1,250.5"]),
        ("didn't", ["word did", "word n't"]),
        ("since 2025-03-01", ["word since", "date 2025-03-01"]),
        ("3-5", ["number 3", "mark -", "number 5"]),
        ("'Casa Azul'", ["quoted 'Casa Azul'"]),
        ("Ｋ１的２０％", ["word K1", "han 的", "number 20", "mark %"]),
    ],
)
def test_tokens(text, tokens):
    assert [f"{token.kind} {token.text}" for token in tokenize(clean(text))] == tokens


@pytest.mark.parametrize("name", ["room_types", "RoomType", "Room Types", "ROOM_TYPE"])
def test_a_name_is_the_same_however_it_is_written(name):
    assert name_words(name) == ("room", "type")


def test_the_fewest_phrases_cover_the_text(matched):
    assert [symbol.text for symbol in matched("at least 3 complaint codes")] == ["at least", "3", "complaint codes"]
    assert [symbol.text for symbol in matched("各酒店平均房价")] == ["各", "酒店", "平均房价"]


def test_unknown_characters_make_one_word(matched):
    assert [symbol.text for symbol in matched("超标的订单") if symbol.kind == "UNKNOWN"] == ["超标"]


def test_small_words_become_the_lead_of_the_next(chosen):
    assert [(word.text, word.lead) for word in chosen("please list the stays in Spain")] == [
        ("stays", {"ASK", "LISTS", "THE"}),
        ("Spain", {"IN"}),
    ]


@pytest.mark.parametrize("text", ["Spain", "spain", "Spanish", "西班牙"])
def test_a_value_is_found_under_its_other_names(chosen, text):
    assert chosen(text)[0].value == Among(Field("hotels", "country"), ("Spain",))


def test_a_neighbour_settles_a_word_with_two_meanings(chosen):
    assert chosen("names of guests")[0].value == Field("guests", "name")
    with pytest.raises(Unclear, match="ambiguous"):
        chosen("names")


@pytest.mark.parametrize("word", ["not", "only", "except", "each", "without", "不", "只", "除了", "每"])
def test_words_that_change_the_meaning_are_kept(chosen, word):
    assert len(chosen(word)) == 1


def test_no_phrase_is_listed_with_two_meanings():
    listed = Counter(key for key, _ in vocabulary.listed_entries())
    assert [key for key, count in listed.items() if count > 1] == []


def test_every_language_has_every_phrase_with_the_same_blanks():
    def blanks(code):
        phrases = vocabulary.language(code).phrases
        return {name: {part[1] for part in Formatter().parse(text)} - {None} for name, text in phrases.items()}

    assert blanks("zh") == blanks("en")
