"""The little English that the mock knows: sentences, questions, and which words mean the same."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path

ASKING = "what|which|who|whom|whose|where|when|why|how"
HELPING = "am|is|are|was|were|do|does|did|can|could|will|would|should|shall|may|have|has|had"
ORDERS = "tell|give|show|say|remind|list|describe|explain|recommend|suggest|get|check|look|help|make|use|let|recall"
EMPTY = set(
    f"{ASKING}|{HELPING}|{ORDERS}".replace("remind|list|", "").split("|")
    + """a an the i me my mine myself we us our you your he him his she her it its they them their this that these those
    there here of in on at to for from with by about as into and or but if so not no yes be been being please now then
    again just also too very really any some all up out much many know remember want need hi hello hey thanks thank ok
    okay actually currently current right got im whats wheres whos dont said told user tool function value""".split()
)
_OPENERS = re.compile(
    r"^(?:(?:hi|hello|hey|oh|ok|okay|well|so|also|and|but|now|then|please|thanks|actually|sorry|wait|correction|fyi|btw"
    r"|by the way|just so you know|no(?=,)|yes|i mean"
    r"|(?:remember|note)(?: that|(?= (?:i|my|we|our)\b)|:))\b[\s,:!.-]*)+",
    re.I,
)
_SENTENCE_END = re.compile(r"(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St)\.)(?<!Mrs\.)(?<!e\.g\.)(?<=[.!?])\s+|\n+")
_NEW_CLAUSE = re.compile(
    rf"(?:,? (?:and|but|so)|[,;]) (?=(?:i|my|we|our|{ASKING})\b(?<!, who)(?<!, which)(?<!, where))"
    rf"|,? and (?=(?:{HELPING}) (?:i|you|my)\b)",
    re.I,
)
_QUESTION = re.compile(rf"(?:{ASKING}|{HELPING}|whats|wheres|whos)\b(?! not\b|n't)", re.I)
_STATEMENT = re.compile(
    rf"(?:i|im|my|we|our|you|your|he|his|she|her|it|its|they|their|this|that|there|the|call me|make that)\b"
    rf"|(?:[\w'-]+ ){{1,4}}(?<!\bme )(?:{HELPING}|costs?|lives?|works?|likes?|opens?|closes?|starts?|leaves?)\b",
    re.I,
)
_ORDER = re.compile(rf"(?:{ORDERS}|find|search)\b|(?:\w+ ){{1,4}}(?:that|if|whether|{ASKING})\b", re.I)


def _root(word: str) -> str:
    word = "".join(c for c in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(c))
    word = re.sub(r"(?<=\w{3})(?:ing|ed|(?<![su])s)$|(?<=^go)(?:ing|es)$", "", word)
    return re.sub(r"(?<=\w\w)([b-z])\1$", r"\1", re.sub(r"(?<=\w{3})(?:ie|[eyi])$", "", word))


def read_lines(name: str) -> list[str]:
    return Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()


_ROWS = [line.split() for line in read_lines("thesaurus.txt")[1:]]
_SAME = {_root(word): _root(head) for head, sign, *words in _ROWS if sign == "=" for word in words}
_SIGNS = {"+": "plus", "*": "multiply", "×": "multiply", "x": "multiply", "times": "multiply", "/": "divide"}
_SIGNS |= {"÷": "divide", "-": "minus"}
OPERATOR = re.compile(r"(?<=\d)(?: ?([+*×÷]) ?| ([-/x]|times) )(?=-?[\d(])")


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """One spelling for a word's forms and synonyms; empty for a word that says nothing."""
    word = re.sub(r"(?:n't|'\w{0,2})$", "", word.lower())
    return "" if word in EMPTY else _SAME.get(root := _root(word), root)


_TOPICS = {stem(head): {stem(word) for word in words} for head, sign, *words in _ROWS if sign == "<"}


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'\w+)?", text)


def stems(text: str) -> frozenset[str]:
    text = OPERATOR.sub(lambda found: f" {_SIGNS[found[1] or found[2]]} ", text)
    return frozenset(filter(None, map(stem, words(text))))


def name_stems(identifier: str) -> frozenset[str]:
    return stems(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", identifier))


def topics(found: frozenset[str]) -> frozenset[str]:
    """The stems, and the topics that they are signs of."""
    return found.union(topic for topic, signs in _TOPICS.items() if not signs.isdisjoint(found))


def sentences(text: str) -> list[str]:
    return [part.strip() for part in _SENTENCE_END.split(text.replace("’", "'")) if part.strip()]


def clauses(text: str) -> list[str]:
    return [clause for sentence in sentences(text) for clause in _NEW_CLAUSE.split(sentence)]


def bare(clause: str) -> str:
    """The clause without its opening "Hi," or "Actually,"."""
    return _OPENERS.sub("", clause)


def is_statement(clause: str) -> bool:
    """False for questions, orders and fragments, which all want an answer."""
    text = bare(clause)
    if text.endswith("?") or _QUESTION.match(text):
        return False
    found = _STATEMENT.match(text)
    return found is not None and (" " not in found[0] or not _ORDER.match(text) or "that" in found[0][:9])


def full_stop(text: str) -> str:
    return text if not text or text[-1] in '.!?"' else f"{text}."


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
