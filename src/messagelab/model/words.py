"""Sentences, questions, and which words mean the same."""

import re
import tomllib
import unicodedata
from functools import lru_cache
from pathlib import Path

ENGLISH = tomllib.loads(Path(__file__).with_name("english.toml").read_text(encoding="utf-8"))
LISTS = {name: set(words.lower().split()) for name, words in ENGLISH["lists"].items()}
ASKING, HELPING = ("|".join(sorted(LISTS[name])) for name in ("asking", "helping"))
_EMPTY = LISTS["empty"] | LISTS["asking"] | LISTS["helping"] | LISTS["requests"]
VERBS = LISTS["requests"] | LISTS["acting"] | LISTS["undoing"] | LISTS["orders"]
_OPENERS = re.compile(
    r"(?i)^(?:(?:hi|hello|hey|oh|oops|ok|okay|well|so|also|and|but|now|then|please|thanks|actually|sorry|wait|fyi|btw"
    r"|correction|by the way|just so you know|just|(?:no|great|cool|perfect)(?=,| wait)|yes|i mean|i changed my mind"
    r"|(?:remember|note)(?: that|(?= (?:i|my|we|our)\b)|:))\b[\s,:!.-]*)+"
)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<![\s.][A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St)\.)(?<!Mrs\.)(?<!e\.g\.)\s+|\n+")
_NEW_CLAUSE = re.compile(
    rf"(?i)(?:,? (?:and|but|so)|[,;]) (?=(?:i|my|we|our|{ASKING})\b(?<!, who)(?<!, which)(?<!, where))"
    rf"|,? and (?=(?:{HELPING}) (?:i|you|my)\b)"
)
QUESTION = re.compile(rf"(?i)(?:{ASKING}|{HELPING}|whats|wheres|whos)\b(?! not\b|n't)")
OPEN_QUESTION = re.compile(rf"(?i)(?:{ASKING})\b")
_PRONOUN = re.compile(
    r"(?i)(?:i|im|my|we|our|you|your|he|his|she|her|it|its|they|their|this|that|there|the|call me|make that)\b"
)
_SUBJECT = re.compile(
    rf"(?i)(?:[\w'.-]+ ){{1,4}}(?<!\bme )(?:{HELPING}|(?:cost|live|work|like|open|close|start|leave)s?)\b"
)
_ORDER = re.compile(
    rf"(?i)(?:{'|'.join(VERBS)})(?![\w-]| (?:{HELPING})\b)|(?:\w+ ){{1,4}}(?:that|if|whether|{ASKING})\b"
)
LONGEST = 2000  # The mock reads no more of one sentence than this, which bounds the time that its patterns take.
_SIGNS = {"+": "plus", "-": "minus", "/": "divide", "÷": "divide"}
OPERATOR = re.compile(r"(?<=\d)(?: ?([+*×÷]) ?| ([-/x]|times) )(?=-?[\d(])")


def _root(word: str) -> str:
    word = "".join(c for c in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(c))
    word = re.sub(r"(?<=\w{3})(?:ing|ed|(?<![su])s)$|(?<=^go)(?:ing|es)$", "", word)
    return re.sub(r"(?<=\w\w)([b-z])\1$", r"\1", re.sub(r"(?<=\w{3})(?:ie|[eyi])$", "", word))


_SAME = {_root(word): _root(head) for head, words in ENGLISH["synonyms"].items() for word in words.split()}


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """One spelling for a word's forms and synonyms; empty for a word that says nothing."""
    word = re.sub(r"(?:n't|'\w{0,2})$", "", word.lower())
    return "" if word in _EMPTY else _SAME.get(root := _root(word), root)


STEMS = {name: frozenset(map(stem, words)) for name, words in LISTS.items()}
_TOPICS = {stem(head): set(map(stem, words.split())) for head, words in ENGLISH["topics"].items()}
_SIGN_OF = {sign: {t for t in _TOPICS if sign in _TOPICS[t]} for signs in _TOPICS.values() for sign in signs}
words = re.compile(r"[^\W_]+(?:'\w+)?").findall


@lru_cache(maxsize=50_000)
def _stems_in(token: str) -> frozenset[str]:
    return frozenset(filter(None, map(stem, words(token))))


def stems(text: str) -> frozenset[str]:
    # Scanning for a plain string is far quicker than for a pattern, and most text holds none of these.
    if any(sign in text for sign in (*"+-*/×÷", " x ", " times ", "heck", " say")):
        text = re.sub(r"(?i)how (?:do|would) (?:you|i) say", "translate", text)
        text = OPERATOR.sub(lambda found: f" {_SIGNS.get(found[1] or found[2], 'multiply')} ", text)
        text = re.sub(r"(?<=heck)[- ](?=(?:in|out)\b)|(?<=[Tt]o)-(?=do)", "", text)
    return frozenset().union(*map(_stems_in, set(text.split())))


def spaced(identifier: str) -> str:
    """A tool's or parameter's name as words, whether it is in snake case or camel case."""
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", identifier)


def topics(found: frozenset[str]) -> frozenset[str]:
    """The stems, and the topics that they are signs of."""
    return found.union(*map(_SIGN_OF.__getitem__, found & _SIGN_OF.keys()))


def sentences(text: str) -> list[str]:
    return [part.strip()[:LONGEST] for part in _SENTENCE_END.split(text.replace("’", "'")) if part.strip()]


def clauses(text: str) -> list[str]:
    return [clause for sentence in sentences(text) for clause in _NEW_CLAUSE.split(sentence)]


def bare(clause: str) -> str:
    """The clause without its opening "Hi," or "Actually,"."""
    return _OPENERS.sub("", clause)


def is_statement(clause: str, loosely: bool = False) -> bool:
    """False for questions and orders. A fragment such as "No nuts for me." is a statement only loosely."""
    text = bare(clause)
    thanks = re.match(r"(?i)thank(?:s for| you)", clause)
    if text.endswith(("?", ":")) or " " not in text or QUESTION.match(text) or thanks:
        return False
    order = re.match(r"\w+ (?:an?|the|me|my|us|it|this|that|some|about|yourself)\b", text)
    fragment = loosely and text.endswith((".", "!")) and not order
    return bool(_PRONOUN.match(text) or ((fragment or _SUBJECT.match(text)) and not _ORDER.match(text)))


def full_stop(text: str) -> str:
    return text if not text or text[-1] in '.!?"' else f"{text}."


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
