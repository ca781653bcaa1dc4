"""Turns a line, as players say it in English or Chinese, into an entry on a score sheet."""

import re
from typing import Any, get_args

from cardrules import bigtwo, erqishi, mahjong

Sheet = bigtwo.Sheet | mahjong.Sheet | erqishi.Sheet

# What a player may say, under the sheet's name for it. WHO is a name, COUNT is a number, and
# CARDS runs to the next comma. Where several fit, the one that reads furthest is taken.
SAYINGS = [
    ("undo", "undo|撤[销銷]"),
    ("draw", "draw|nobody won|流局|荒[庄莊]"),
    ("nobody_holds", "nobody holds (any)?|[没沒]人有"),
    ("holding", "WHO (holds|has|有) CARDS"),
    ("last_play", "(out on|最[后後]出) CARDS"),
    ("nobody_liable", "nobody pays for all|[没沒]人包"),
    ("liable", "WHO (pays( for)? all|(is )?liable|包[赔賠]?)"),
    ("source", "(from|off) WHO"),
    ("discarder", "WHO (discarded|[放点點抬]炮|出[铳銃])"),
    ("feeder", "WHO 放[杠槓]"),
    ("robbed", "WHO 被[抢搶][杠槓]?"),
    ("dealt_bite", "(bites as dealt|暗咬) CARDS"),
    ("bite", "(bites?|咬) CARDS"),
    ("self_draw", "self-? drawn?|自摸|on a flip|翻牌"),
    ("replacement", "(on a )?replacement|[杠槓]上[开開]?花"),
    ("robbed_kong", "(on a )?robbed kong|[抢搶][杠槓]"),
    ("last_tile", "(on the )?last tile|海底([捞撈]月)?"),
    ("heavenly", "heavenly|as dealt|天[和胡糊]|起手"),
    ("earthly", "earthly"),  # Places differ on which of these two is 地胡.
    ("humanly", "humanly"),
    ("thirteen_orphans", "thirteen orphans|十三[幺么]"),
    ("concealed", "concealed kong|暗[杠槓]"),
    ("added", "added kong|[加补補][杠槓]"),
    ("claimed", "claimed kong"),
    ("kong", "kong|明?[杠槓]"),  # Only a source shows that it was claimed.
    ("kun", "kun|坤"),
    ("piao", "piao|漂"),
    ("hits", "中? COUNT (horses?|hits?|匹?[马馬])"),
    ("hits", "no (horses?|hits?)|[没沒]中[马馬]?"),
    ("stakes", "COUNT (stakes?|分)"),
    ("count", "COUNT (fan|tai|hu|cards?|[番台臺和胡张張])?"),
    ("seat", "WHO (剩|(?P<wins>wins( with)?|[胡糊和]))?"),
]
# Only "for" or a colon starts a note. Else we would pay 3 for "3 fan", and 1 for "1,000".
PAYS = r"WHO (pays|付[给給]?) WHOM COUNT [分元块塊]? ($|for\s+|[:：](?!\d) )"
# The words for a source, and the ways of winning that each goes with. The first is the usual one.
SOURCES = {
    "source": get_args(mahjong.Way),
    "discarder": ("discard", "robbed_kong", "humanly"),
    "feeder": ("replacement",),
    "robbed": ("robbed_kong",),
}
DIGITS = dict(zip("零一二三四五六七八九两兩", [*range(10), 2, 2], strict=True))
DIGIT = f"[{''.join(DIGITS)}]"
NOBODY, SEVERAL = -1, -2


class Unreadable(Exception):
    """The line says something that we don't know, or that is not one entry."""


class Line:
    """What one line says. Each fact is taken out as it is used, so that none is passed over."""

    def __init__(self, text: str, names: list[str]) -> None:
        self.facts: dict[str, dict[int, Any]] = {}
        """Each fact's values, under the seats that they were said of."""
        self.winners: set[int] = set()
        """The seats that were said to win."""
        patterns = [(fact, pattern(saying, names)) for fact, saying in SAYINGS]
        subject = NOBODY
        while text := text.lstrip(" \t\u3000,;，；、。"):
            fits = [(fact, found) for fact, each in patterns if (found := each.match(text))]
            if not fits:
                raise Unreadable
            fact, found = max(fits, key=lambda fit: fit[1].end())
            parts, values = found.groupdict(), self.facts.setdefault(fact, {})
            seat = seat_of(parts["who"], names) if "who" in parts else subject
            if fact == "seat":
                if subject == NOBODY and "count" in self.facts:  # As in "3 Bob, 7 Cat".
                    raise Unreadable
                subject = seat
                self.winners |= {seat} if parts["wins"] else set()
            elif fact in SOURCES and len(self.facts.get("seat", ())) > 1:
                subject = SEVERAL
            elif fact == "count" and subject == NOBODY:  # With no names, they go round the table.
                seat = len(values)
            # After "Ann 1, Bob 2 from Cat", we can't tell whose "2 horses" would be.
            if seat in values or (seat == SEVERAL and fact in ("hits", "thirteen_orphans")):
                raise Unreadable
            values[seat] = number(parts["count"]) if "count" in parts else parts.get("cards", 0)
            text = text[found.end() :]

    def each(self, fact: str) -> dict[int, Any]:
        """A fact that may be said of several seats."""
        return self.facts.pop(fact, {})

    def one(self, fact: str) -> tuple[Any, Any]:
        """The seat and the value of a fact that is said once, or two `None`s."""
        if len(values := self.each(fact)) > 1:
            raise Unreadable
        return next(iter(values.items()), (None, None))

    def which(self, *facts: str) -> Any:
        """The first of these facts that was said, or `None`."""
        return next((fact for fact in facts if self.each(fact)), None)


def enter(sheet: Sheet, text: str, names: list[str]) -> Sheet:
    """The sheet after one line. Raises `Unreadable`, or the sheet's own `cardrules.Error`."""
    if paid := pattern(PAYS, names).match(text):
        payer, payee = seat_of(paid["who"], names), seat_of(paid["whom"], names)
        return sheet.pay(payer, payee, number(paid["count"]), text[paid.end() :])
    line = Line(text, names)
    if line.which("undo"):
        sheet = sheet.undo()
    elif isinstance(sheet, bigtwo.Sheet):
        sheet = enter_bigtwo(sheet, line)
    elif line.which("draw"):
        sheet = sheet.draw()
    elif isinstance(sheet, mahjong.Sheet):
        sheet = enter_mahjong(sheet, line)
    else:
        sheet = enter_erqishi(sheet, line)
    if line.facts:
        raise Unreadable
    return sheet


def enter_bigtwo(sheet: bigtwo.Sheet, line: Line) -> Sheet:
    """The counts, and what doubles them. A seat that is named with no count has gone out."""
    counts, held = line.each("seat") | line.each("count"), line.each("holding")
    if not counts or any(counts[seat] for seat in line.winners):
        raise Unreadable
    return sheet.add(
        [count for _, count in sorted(counts.items())],
        holding=held or ({} if line.which("nobody_holds") else None),
        last_play=line.one("last_play")[1],
        liable=line.one("liable")[0],
    )


def enter_mahjong(sheet: mahjong.Sheet, line: Line) -> Sheet:
    """A bite, a kong or a win."""
    seats, fans = list(line.each("seat")), line.each("count")
    if len(seats) == 1 and not fans:
        for fact in ("bite", "dealt_bite"):
            if tiles := line.one(fact)[1]:
                return sheet.bite(seats[0], tiles, dealt=fact == "dealt_bite")
    said = next((word for word in SOURCES if word in line.facts), "source")
    source, liable = line.one(said)[0], line.one("liable")[0]
    if len(seats) == 1 and not fans and liable in (None, source) and said != "robbed":
        if source is not None and line.each("kong"):
            return sheet.kong(seats[0], "claimed", source, pays_all=liable is not None)
        if sort := line.which("claimed", "added", "concealed"):
            return sheet.kong(seats[0], sort, source, pays_all=liable is not None)
    # A win that names no source and no way may be a line cut short, so the sheet asks for a source.
    by = line.which(*reversed(get_args(mahjong.Way))) or SOURCES[said][0]
    if by in ("replacement", "last_tile", "heavenly", "earthly"):
        line.each("self_draw")
    if not fans or seats != list(fans) or by not in SOURCES[said]:
        raise Unreadable
    if source is not None and liable not in (None, source):
        raise Unreadable
    return sheet.add(
        fans,
        source=source,
        by=by,
        hits=line.each("hits") or None,
        pays_all=True if liable is not None else False if line.which("nobody_liable") else None,
        liable=liable,
        thirteen_orphans=list(line.each("thirteen_orphans")),
    )


def enter_erqishi(sheet: erqishi.Sheet, line: Line) -> Sheet:
    """A win, by its hu or its stakes. The line must say where the winning card came from."""
    winner = line.one("seat")[0]
    discarder = line.one("source" if "source" in line.facts else "discarder")[0]
    is_paid_by_both = line.which("self_draw", "heavenly") is not None
    if winner is None or is_paid_by_both == (discarder is not None):
        raise Unreadable
    return sheet.add(
        line.one("stakes")[1],
        winner=winner,
        discarder=discarder,
        hu=line.one("count")[1],
        kun=bool(line.each("kun")),
        piao=bool(line.each("piao")),
    )


def can_be_told_apart(names: list[str]) -> bool:
    """Whether each name, on a line, can mean only its own seat."""
    if not all(re.fullmatch(r"[^\d\s][^,;，；\x00-\x1f]*", name) for name in names):
        return False
    if any(pattern("WHO COUNT", [one]).fullmatch(other) for one in names for other in names):
        return False
    try:
        said = [Line(name, names).facts for name in names]
    except Unreadable:
        return False
    return said == [{"seat": {seat: 0}} for seat in range(len(names))]


def pattern(saying: str, names: list[str]) -> re.Pattern[str]:
    """A saying as a regular expression. It never ends in the middle of an English word."""
    anyone = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    parts = {
        "WHO": f"(?P<who>{anyone})",
        "WHOM": f"(?P<whom>{anyone})",
        "COUNT": rf"(?P<count>\d{{1,9}}(?!\d)|{DIGIT}?十{DIGIT}?|{DIGIT})",
        "CARDS": "(?P<cards>[^,;，；]+)",
        " ": r"\s*",
    }
    body = re.sub("WHOM?|COUNT|CARDS| ", lambda part: parts[part[0]], saying)
    return re.compile(f"(?:{body})(?!(?<=[a-z])[a-z])", re.IGNORECASE)


def seat_of(said: str, names: list[str]) -> int:
    """The seat of a name, in capitals or not."""
    fits = [re.fullmatch(re.escape(name), said, re.IGNORECASE) is not None for name in names]
    return fits.index(True)


def number(said: str) -> int:
    """Read 15 or 十五."""
    if said.isdecimal():
        return int(said)
    tens, ten, ones = said.rpartition("十")
    return (10 * DIGITS.get(tens, 1) if ten else 0) + DIGITS.get(ones, 0)
